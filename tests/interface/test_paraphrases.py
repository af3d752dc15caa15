"""An option put in a player's own words is taken if that is clear, and asked about if it is only likely."""

import pytest

from game.authoring import staging
from game.world import frames
from tests.interface.conftest import SCHOOL

SCENES = """
  - id: pan
    title: Mind the pan
    kind: action
    text: The honey is still to go in the pan.
    choices:
      - {label: Add it while the pan bubbles, text: BURNT}
      - {label: "Douse the flame, then add it", text: MELTED}
      - {label: Fetch the lid with the long tongs, text: LID}
      - {label: Save the spoon, text: SPOON}
      - {label: Show what is at the bottom, tag: light, text: SEEN}
      - {label: Outlast the cook, takes_block: true, text: TIRED}
      - {label: Bribe the porter, money: -99, text: PAID}
  - id: where
    title: Find the cat
    kind: action
    text: Where shall we look?
    choices:
      - {label: "Overhead, among the rafters", text: UP}
      - {label: Behind the butt, text: BUTT}
      - {label: Ask where it was last seen, text: ASKED}
      - {label: Something gone cold, also: [the larder], text: COLD}
  - id: offer
    title: Hear the offer
    kind: action
    text: Well?
    choices:
      - {label: Carry the lamp, text: CARRIED}
      - {label: Leave it for somebody else, text: LEFT}
thesaurus:
  - {id: skimmer, words: spoon dipper, near: whisk}
"""


@pytest.fixture
def player(player_of, small_campaign):
    player = player_of(small_campaign(SCHOOL + SCENES), attributes="10,10,10,10,10,10,10,10")
    player.game.play.player.spells["glim"] = "twinkle"
    return player


@pytest.mark.parametrize(
    ("scene", "line", "told"),
    [
        ("mind the pan", "turn off the fire and add the honey", "MELTED"),
        ("mind the pan", "ok I'll put out the flames because they scare me", "MELTED"),
        ("mind the pan", "use the tongs", "LID"), ("mind the pan", "rescue the dipper", "SPOON"),
        ("mind the pan", "use twinkle on the pan", "SEEN"), ("find the cat", "look up at the rafters", "UP"),
        ("find the cat", "something colder, I think", "COLD"), ("find the cat", "is it the larder?", "COLD"),
        ("find the cat", "I'll take the second", "BUTT"), ("hear the offer", "no thanks", "LEFT"),
        ("hear the offer", "yeah, go for it", "CARRIED"),
    ],
)  # fmt: skip
def test_a_clear_paraphrase_is_taken(player, scene, line, told):
    assert told in player(f"do {scene}", line)


def test_the_label_is_shown_before_a_paraphrase_is_taken(player):
    assert player("do mind the pan", "rescue the spoon").startswith("(Save the spoon)")


@pytest.mark.parametrize(
    ("scene", "line", "offered"),
    [
        ("mind the pan", "rescue the whisk", "Save the spoon"), ("mind the pan", "bend the tongs", "Fetch the lid"),
        ("mind the pan", "wear the cook out", "Outlast the cook"), ("find the cat", "in the butt", "Behind the butt"),
        ("hear the offer", "don't carry the lamp", "Leave it"),
    ],
)  # fmt: skip
def test_a_likely_one_or_one_that_takes_the_block_is_confirmed(player, scene, line, offered):
    assert "Did you mean this?" in player(f"do {scene}", line) and not player.reply.changed
    assert player.console.menu.entries[0].label.startswith(offered)


@pytest.mark.parametrize(
    "line", ["don't save the spoon", "light the flame", "why douse the flame?", "x spoon", "save the spoon or the lid"]
)
def test_a_line_with_something_contrary_in_it_takes_nothing(player, line):
    player("do mind the pan", line)
    assert not player.reply.changed


@pytest.mark.parametrize("line", ["yeah, that one", "that's what I meant", "do it"])
def test_a_guess_is_confirmed_in_plain_words(player, line):
    assert "SPOON" in player("do mind the pan", "rescue the whisk", line)


@pytest.mark.parametrize("line", ["get the butt", "can I go to the larder", "try my new larder", "light the rafters"])
def test_doing_something_to_an_answer_is_not_giving_it(player, line):
    player("do find the cat", line)
    assert not player.reply.changed


def test_asking_about_something_else_is_not_the_option_that_asks(player):
    assert "Did you mean" not in player("do find the cat", "ask tam about marmalade")


def test_a_paraphrase_of_a_locked_choice_is_told_why_it_is_locked(player):
    assert "'Bribe the porter' is locked" in player("do mind the pan", "bribe that porter somehow")


@pytest.mark.parametrize(
    ("line", "done"), [("i give up", "accept"), ("oh well, leave it", "accept"), ("one more go", "reroll")]
)
def test_a_failed_roll_is_answered_in_plain_words(player_of, shipped, line, done):
    player = player_of(shipped, attributes="3,3,3,3,3,3,3,3")
    player("attend")
    while not (isinstance(player.game.frame, frames.Attempt) and player.game.frame.state == "reroll"):
        assert player.game.activity == "class"
        player("1")
    player(line)
    assert player.console.history.commands[-1] == done


@pytest.fixture
def drill(player_of, shipped):
    player = player_of(shipped)
    staging.stage(player.game, "encounters", "first_drill")
    player.game.settle()
    player.console.adopt(player.game)
    player("fight")
    return player


def test_a_foe_is_known_by_an_ordinal_and_then_by_a_pronoun(drill):
    drill("run at the first one")
    assert drill.console.history.commands[-1] == "move to sandbag soldier 1"
    assert drill.console.attention.names(drill.game.play)["HIM"][-1] == "1"


def test_a_blow_at_a_foe_out_of_reach_does_not_fall_on_another(drill):
    fight = drill.game.frame
    own, far, near = (next(each for each in fight.fighters if each.id.endswith(end)) for end in ("player", "1", "2"))
    own.ap = next(ap for ap in range(99) if not setattr(own, "ap", ap) and not drill.game.refusal(("attack", near.id)))
    assert drill.game.refusal(("attack", far.id))
    drill("hit the first one")
    assert not drill.reply.changed
