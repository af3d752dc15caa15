"""What people type when they guess, and what they are told before a choice goes wrong."""

import pytest

from game.activities.combat import field
from game.authoring import staging
from game.text import names
from game.world.events import Roll
from game.world.person import Memory
from tests.interface.conftest import SCHOOL

MORE = """
  - id: boat
    title: Help with the boat
    kind: action
    text: A boat.
    choices:
      - {label: Stitch the sail, needs: has.toffee, check: enchantment 45, pass: Done., fail: Torn.}
      - {label: Leave it, again: true}
  - {id: fete, title: The Fete, kind: event, weeks: 1, days: monday, blocks: morning, at: hall, notice: Go., text: Jam.}
"""


@pytest.fixture
def player(player_of, small_campaign):
    return player_of(small_campaign(SCHOOL + MORE), attributes="10,10,10,10,10,10,10,10")


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("hint please", "A class is due"),
        ("sheet of paper", "Just type `sheet`"),
        ("read the timetable", "Monday"),
        ("wear hat", "You can see no 'hat' here"),
        ("buy toffee from the shop", "Buy toffee"),
        ("help with the boat", "A boat."),
        ("ask about tam", "Ask Orrin about Tam"),
    ],
)
def test_a_reasonable_guess_works_or_is_told_what_would(player, line, told):
    player("go red room" if line.startswith("ask") else "look")
    assert told in player(line)


def test_undo_takes_a_filler_word(player):
    assert "Undone" in player("go red tower", "undo it")


def test_a_misspelt_option_gets_a_suggestion(player):
    assert "Did you mean this?" in player("do door", "knok")
    assert player.console.menu.entries[0].label == "Knock with both fists"


def test_a_locked_choice_shows_the_check_that_lies_behind_the_lock(player):
    assert "needs toffee; then Enchantment v 45: 0%" in " ".join(player("do boat").split())


def test_a_scene_left_for_later_says_when_it_is_back(player):
    assert "come back to this tomorrow" in player("do boat", "leave it")
    assert "Come back tomorrow" in player("do boat") and not player.reply.ok
    assert "`do Help with the boat` (from tomorrow)" in player("journal")
    assert "A boat." in player(*["wait"] * 6, "do boat")


def test_joining_an_event_instead_of_a_class_needs_a_yes(player):
    player.console.cautious = True
    assert "you would miss S&S" in " ".join(player("wait").split())
    assert "anyway" in player("join") and player.game.play.tick == 1
    assert "Jam." in player("yes")


def test_a_standing_order_to_train_lapses_aloud_at_the_top(player):
    me = player.game.play.player
    me.skills["alchemy"], me.points = 99, 30
    assert "Alchemy can go no higher" in player("standing train alchemy", "skip")
    assert (me.skills["alchemy"], me.points) == (100, 25) and "train" not in player.game.state.answers


def test_no_deed_makes_its_target_the_subject_of_a_verb(player_of, shipped):
    play = player_of(shipped).game.play
    told = {
        names.deed(play, Memory(deed, "teo", "pim", tick), "pim")
        for deed in shipped.content.deeds
        for tick in range(60)
    }
    assert len(told) > 40 and not [text for text in told if "sure me " in text or "that me " in text]


@pytest.fixture
def duel(player_of, shipped):
    player = player_of(shipped, attributes="10,10,10,20,10,10,10,20")
    staging.fast_forward(player.game, 2)
    player.game.play.player.spells.setdefault("prod", "Prod")
    staging.clear_the_way(player.game)
    staging.perform(player.game, "encounters", "school_duel")
    player.game.settle()
    player.console.adopt(player.game)
    player("fight")
    return player


def test_a_count_repeats_an_action_for_as_long_as_the_ap_last_and_is_one_undo_step(duel):
    duel.game.play.person(field.enemies(duel.game.frame, field.acting(duel.game.play)[1])[0].id).hp = 500
    before, ap = duel.game.snapshot(), field.acting(duel.game.play)[1].ap
    assert duel("prod x3").count("You cast Prod") == 3
    duel("undo")
    assert duel.game.snapshot() == before
    assert 3 < duel("prod x99").count("You cast Prod") <= ap // 2
    assert field.named(duel.game.frame, "player").casting is None


@pytest.mark.parametrize("line", ["y", "fl", "no", "use", "move from cosmo"])
def test_in_a_fight_a_letter_or_a_guess_does_nothing(duel, line):
    duel(line)
    assert not duel.reply.changed


def test_a_surge_leaves_the_dice_of_the_next_blow_alone(duel):
    def blow(*lines):
        duel(*lines, "prod")
        faces = [event.dice for event in duel.reply.events if isinstance(event, Roll)]
        duel(*["undo"] * (len(lines) + 1))
        return faces

    duel.game.state.answers["surge"] = "off"
    field.acting(duel.game.play)[1].surged = False
    assert blow() and blow() == blow("surge")


def test_a_shield_is_not_shown_as_an_attack_and_a_hint_is_about_the_fight(duel):
    assert "Casting  d20" in duel("cast oilskin") and "`auto fight`" in duel("hint")
