import pytest

from tests.play.table import LESSONS

PACK = LESSONS


def sit(t, *faces):
    """Attend a class whose d20s show these faces, and let every failure stand."""
    return t.do("standing", "reroll", "never").do("attend", "", dice=list(faces))


@pytest.mark.parametrize(("passed", "points"), [(0, 0), (1, 0), (2, 1), (3, 1), (4, 2)])
def test_four_medium_intellect_checks_earn_points(start, passed, points):
    t = sit(start(), *[8] * passed, *[7] * (4 - passed))
    assert t.told("lesson")[0]["successes"] == passed and t.me.points == 20 + points
    assert t.play.now.block.id == "lunch"


def test_a_check_that_passes_pays_its_own_reward(start):
    t = sit(start(), 8, 1, 1, 1)
    assert (t.rolls[0].stat, t.rolls[0].total, t.rolls[0].target, t.me.money) == ("intellect", 18, 18, 13)


def test_a_reroll_replaces_a_check_and_does_not_add_one(start):
    record = start().do("attend", "", dice=[1]).do("reroll", dice=[20] * 4).me.courses["charms"]
    assert (record.passed, record.checks) == (4, 4)


def test_checks_that_cannot_fail_ask_nothing(start):
    t = start(attributes={"intellect": 16}).do("attend", "", dice=[1, 1, 1, 1])
    assert t.told("lesson")[0]["successes"] == 4


def test_studying_adds_two_to_all_four_checks_of_one_lesson(start):
    t = start().until("afternoon").do("study", "charms", "")
    assert "already" in t.refused("study", "charms", "")
    t.until("morning").do("attend", "at_once")
    assert [roll.modifiers["studied"] for roll in t.rolls if roll.reason == "lesson"] == [2] * 4
    assert not t.me.courses["charms"].studied


def test_books_let_you_study_outside_the_library(start):
    t = start().until("afternoon")
    assert t.do("study", "charms", "").me.place == "dorm"
    t = start().do("stow", "books").until("afternoon")
    assert t.do("study", "charms", "").me.place == "library"


def test_a_lesson_may_set_its_own_points(start):
    t = start("lessons: [{id: plain, rewards: {0: 0, 4: 7}}]").do("attend", "at_once")
    assert t.me.points == 27


def test_half_the_tasks_pass_an_exam_and_the_week_earns_an_attribute_point(start):
    t = start(essence=0).do("standing", "usual", "").do("skip", "week").do("attend", "")
    t.choose("think", dice=[(6, 8)]).choose("ponder")
    assert "Passed." in t.prose and (t.me.courses["charms"].solved, t.me.courses["charms"].tasks) == (1, 2)
    assert t.do("skip", "week").game.over and t.me.attribute_points == 1


def test_nobody_lends_essence_in_an_exam(start):
    t = start(essence=2).stage("lessons", "finals")
    t.meet("pim", feeling=30)
    t.choose("think", dice=[(6, 8)]).choose("ponder")
    assert "borrow" not in t.do("roll", dice=[(1, 8)]).verbs


def test_falling_in_a_class_is_not_also_an_absence(start):
    t = start("lessons: [{id: plain, closing: {text: Bang., hp: -99}}]").do("attend", "at_once")
    record = t.me.courses["charms"]
    assert t.told("knocked_out") and (record.attended, record.meetings, record.checks) == (1, 1, 4)
