import pytest

from game.activities.enrolment.enrolment import BUILD, STEPS
from game.fsm.game import Game
from tests.play.table import Table


@pytest.fixture
def arrival(shipped, script_dice):
    game = Game.new(shipped, seed=3)
    return Table(game, script_dice(game))


def at(t, step):
    t.do("choose", BUILD)
    while t.game.frame.state != step:
        t.do("accept")
    return t


def test_each_ready_made_student_is_three_choices_from_the_first_morning(shipped):
    for name, sheet in shipped.content.students.items():
        game = Game.new(shipped, seed=3)
        game.apply(("choose", f"student:{name}"))
        game.apply(("accept",))
        game.apply(("accept",))
        assert game.play.player.attributes == sheet.attributes and game.activity != "enrolment"


def test_accepting_every_suggestion_makes_a_whole_student(arrival):
    rolled = arrival.game.frame.rolled
    me = at(arrival, "sign").do("accept").me
    assert sorted(me.attributes.values()) == sorted(rolled) and sorted(me.dice.values()) == [4, 6, 8, 10, 12, 20]
    assert (sum(me.skills.values()), sum(me.study.values()), me.points, me.study_points, me.essence) == (
        140,
        3,
        0,
        0,
        3,
    )


def test_every_step_can_be_taken_back_and_nothing_chosen_is_lost(arrival):
    t = at(arrival, "sign")
    sheet = t.game.frame.sheet
    assert [t.do("back").game.frame.state for _ in STEPS[1:]] == list(reversed(STEPS[:-1]))
    assert "first step" in t.refused("back") and at(t, "sign").game.frame.sheet == sheet


@pytest.mark.parametrize(
    ("step", "field"), [("element", "element"), ("fear", "fear"), ("familiar", "familiar"), ("ancestry", "ancestry")]
)
def test_going_back_lets_you_choose_differently(arrival, step, field):
    first, *_, last = at(arrival, step).game.options("choose")
    assert getattr(arrival.do(*first).do("back").do(*last).me, field) == last[1].partition(":")[2]


def test_scores_can_be_the_array_or_typed_in_and_swapped_and_the_dice_follow(arrival):
    t = at(arrival, "attributes").do("choose", "word:fixed_array")
    assert sorted(t.me.attributes.values()) == [4, 6, 8, 10, 12, 13, 15, 17]
    assert "eight numbers" in t.refused("assign", "1 2 3") and t.refused("assign", "21 1 1 1 1 1 1 1")
    t.do("assign", "1 2 3 4 5 6 7 20").do("swap", "will", "strength")
    assert (t.me.attributes["strength"], t.me.attributes["will"], t.me.dice["tussle"]) == (20, 7, 20)


def test_the_dice_can_be_rearranged(arrival):
    before = at(arrival, "dice").me.dice
    assert arrival.do("swap", "smart", "flight").me.dice == before | {
        "smart": before["flight"],
        "flight": before["smart"],
    }


def test_there_are_twenty_skill_points_and_they_can_be_cleared(arrival):
    t = at(arrival, "skills").do("train", "curses", "20")
    assert t.me.skills["curses"] == 30 and "0 points left" in t.refused("train", "healing", "1")
    assert t.do("clear").me.points == 20


def test_an_elective_can_be_dropped_and_a_full_timetable_takes_no_more(arrival):
    t = at(arrival, "calling").do("back")
    taken = t.game.frame.sheet.electives
    assert [pick for _, pick in t.game.options("choose")] == [
        f"course:{c}" for c in t.play.content.courses if c in taken
    ]
    assert taken[0] not in t.do("choose", f"course:{taken[0]}").me.courses


def test_names_and_pronouns_are_your_own_but_not_blank(arrival):
    t = at(arrival, "name")
    assert "characters" in t.refused("name", " ")
    assert (t.do("name", "Zoë & Co").do("pronouns", "xe/xem/xyr").me.called, t.me.pronouns) == ("Zoë", "xe/xem/xyr")
