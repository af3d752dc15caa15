"""The game does what was typed, or asks. It never acts on a guess."""

import re

import pytest

from game.authoring.check import check
from game.text import names
from game.text.page import as_text
from tests.conftest import BARE_SCHOOL
from tests.interface.conftest import SCHOOL

LABELS = """
  - id: talk
    title: Face the porter
    kind: action
    text: He waits.
    choices:
      - {label: Say you are not ready, text: NOT READY}
      - {label: Pretend to drink the tea, text: PRETEND}
      - {label: Refuse the money, text: REFUSE}
      - {label: Let him run, text: LET}
      - {label: Hand over, text: HAND}
      - {label: Smash the lock, text: SMASH}
      - {label: Don't ring the bell, text: BELL}
      - {label: Borrow the brass key, text: KEY}
      - {label: Follow Tam to Orrin, text: FOLLOW}
  - id: count
    title: Count the jars
    kind: action
    text: How many?
    choices:
      - {label: "3", text: THREE}
      - {label: Guess, text: GUESS}
      - {label: "1", text: ONE}
      - {label: "40", text: FORTY}
"""
SAMS = "characters: [{id: sam_a, name: Sam Alder}, {id: sam_b, name: Sam Birch}, {id: zoe, name: Zoé Lefèvre}]"


@pytest.fixture
def player(player_of, small_campaign):
    return player_of(small_campaign(SCHOOL + LABELS, SAMS))


@pytest.fixture
def student(player_of, shipped):
    return player_of(shipped)


def unchanged_by(player, *lines):
    before = player.game.snapshot()
    screen = player(*lines)
    assert player.game.snapshot() == before, screen
    return screen


@pytest.mark.parametrize(
    "line",
    [
        "say you are ready", "say you are", "ready", "choose say ready", "drink the tea", "tea", "the money", "run",
        "hand", "pick the lock", "ring the bell", "do ring the bell", "follow orrin", "follow orrin to tam", "borrow",
    ],
)  # fmt: skip
def test_words_that_may_not_mean_what_a_label_does_never_take_it(player, line):
    player("face the porter")
    unchanged_by(player, line)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("say you are not", "NOT READY"), ("dont ring", "BELL"), ("refuse", "REFUSE"), ("smash", "SMASH"),
        ("borrow key", "KEY"), ("brass key", "KEY"), ("follow tam", "FOLLOW"),
    ],
)  # fmt: skip
def test_part_of_a_label_that_means_the_same_takes_it(player, line, told):
    assert told in player("face the porter", line)


def test_a_doubt_is_settled_by_the_next_line(player):
    assert "Say you are not ready" in player("face the porter", "say you are ready")
    assert "Smash the lock" in unchanged_by(player, "no")
    unchanged_by(player, "say you are ready", "yes but later")
    assert "NOT READY" in player("yes")


@pytest.mark.parametrize(("line", "told"), [("1", "ONE"), ("2", "GUESS"), ("3", "THREE"), ("40", "FORTY")])
def test_a_label_that_is_a_number_stands_at_that_number(player, line, told):
    player("count the jars")
    assert [entry.label for entry in player.console.menu.entries] == ["1", "Guess", "3", "40"]
    assert told in player(line)


@pytest.mark.parametrize("verb", ["visit", "talk", "who", "x", "ask"])
def test_two_people_of_one_name_are_told_apart_by_asking(player, verb):
    screen = unchanged_by(player, f"{verb} sam" + " about me" * (verb == "ask"))
    assert "Which one?" in screen and "Sam Alder" in screen and "Sam Birch" in screen
    player("birch")
    assert player.reply.ok and not player.console.prompt.question
    assert "Birch" in " ".join([*player.console.history.commands, as_text(player.reply.page[:1])])


def test_accents_may_be_left_out(player):
    assert "Zoé Lefèvre" in player("who lefevre")


@pytest.mark.parametrize(
    "line",
    [
        "listen", "sit", "pull", "cut", "turn", "see", "run", "wash", "oil", "blast", "drill", "socks", "feed", "bed",
        "pet the dragon", "feed salt to pim", "buy turnip", "buy lamp", "go in", "go from yard", "talk about pim",
        "sle", "ski week", "res", "forage in gard", "sell every chalk", "search it", "give it to pim",
        "go yard\nwait", "wait for pim", "buy no salt", "u", "und", "exit",
    ],
)  # fmt: skip
def test_a_stray_word_or_a_guess_changes_nothing(student, line):
    student("wait")
    unchanged_by(student, line)


def test_a_preposition_that_says_something_else_is_queried(student):
    student.game.play.player.points = 50
    assert "Did you mean" in unchanged_by(student, "train healing to 2")


@pytest.mark.parametrize("line", ["feed my familiar", "groom {name}", "care for the {animal}", "care"])
def test_the_familiar_answers_to_its_names(student, line):
    play = student.game.play
    student(line.format(name=play.player.familiar_name, animal=play.content.familiars[play.player.familiar].name))
    assert student.console.history.commands == ["care"]


def test_a_word_too_loose_to_act_on_still_picks_from_a_list(student):
    assert "You buy turnip seed" in student("buy seed", "turnip")


def test_the_shops_wares_are_not_mistaken_for_what_is_here(student):
    assert "herring" not in student("x her")
    assert "folding door" not in student("go yard", "x doors")
    assert "folding door" in student("x folding door")


def test_an_unclear_command_is_put_as_a_question(student):
    assert "2.  Undo" in student("go yard", "u")
    assert "Undone" in student("2")
    assert "Thursday" in student("journal t") and not student.console.history.commands


def test_no_does_not_accept_and_yes_does_not_decline(player_of, shipped, student, script_dice):
    newcomer = player_of(shipped, quick=False)
    newcomer("build your own")
    unchanged_by(newcomer, "no")
    script_dice(student.game).load((1, 4))
    student("wait at table")
    if student.game.frame.state == "pace":
        student("roll")
    assert student.game.frame.state == "essence"
    unchanged_by(student, "yes")


def test_a_class_played_at_once_stops_for_the_approach_unless_it_has_a_standing_answer(player_of, shipped):
    lines = "standing classes once", "attend"
    asked, settled = player_of(shipped, seed=2), player_of(shipped, seed=2)
    asked(*lines)
    assert asked.game.frame.step == "approach"
    while asked.game.activity == "class":
        assert asked.game.frame.step in ("approach", *shipped.content.lessons["basics_1"].steps)
        asked("1")
    settled("standing approach diligent", *lines)
    assert all(each.game.play.player.courses["basics"].attended == 1 for each in (asked, settled))


@pytest.mark.parametrize(
    ("typed", "shown", "told"),
    [
        ("she/they", "she/they", "she her her"), ("They/Them or he/him", "they/he", "they them their"),
        ("he/she/they", "he/she/they", "he him his"), ("it/its", "it/its", "it it its"),
        ("she/her/hers", "she/her", "she her her"), ("he/hir/hirs", "he/hir", "he hir hirs"),
    ],
)  # fmt: skip
def test_pronouns_are_kept_as_given(player_of, shipped, typed, shown, told):
    newcomer = player_of(shipped, quick=False)
    assert f"Robin Test ({shown})" in newcomer("build your own", "Robin Test", typed, "sheet")
    assert names.fill(newcomer.game.play, "so {they} {them} {their}") == f"so {told}"


def test_check_warns_of_labels_that_are_other_numbers_and_of_namesakes(tmp_path):
    (tmp_path / "pack.yaml").write_text(BARE_SCHOOL + SAMS + "\nscenes:" + LABELS, encoding="utf-8")
    warnings = " ".join(each.message for each in check([tmp_path]).problems if each.level == "warning")
    assert re.findall(r"The label '(\d+)' is also another option's number", warnings) == ["3", "1"]
    assert "Sam Birch and Sam Alder both go by 'Sam'" in warnings


CHORES = """
  - id: mend
    title: See the hole
    kind: action
    text: A hole.
    choices:
      - {label: Say that it will have to do as it is, text: LEAVE}
      - {label: Say it needs practice, text: PRACTICE}
      - {label: Make a toffee plug, text: PLUG}
"""


@pytest.mark.parametrize("line", ["eat", "train artificing by 2", "craft toffee"])
def test_a_command_of_free_time_is_not_offered_as_a_scenes_option(small_campaign, player_of, line):
    assert "not the moment" in player_of(small_campaign(SCHOOL + CHORES))("do see the hole", line)


def test_giving_what_you_do_not_have_offers_nothing_else(player):
    assert "carrying no toffee" in player("give toffee to tam")


def test_a_packs_one_word_phrase_comes_before_titles_that_have_the_word(small_campaign, player_of):
    pastime = "{{id: {0}, place: hall, name: {0} the roof, short: true, check: luck easy}}"
    pastimes = ", ".join(map(pastime.format, ("tar", "pat")))
    more = f"pastimes: [{pastimes}]\nphrases: [{{id: roof, typed: roof, means: sheet}}]"
    assert "Which one" not in player_of(small_campaign(SCHOOL, more))("roof")
