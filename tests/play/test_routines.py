import pytest

from tests.play.table import LESSONS

PACK = LESSONS
RECIPE = """
recipes: [{id: tonic, name: tonic, craft: alchemy, difficulty: 4, ingredients: salt, makes: tonic, common: true}]
"""
FAIR = """
scenes:
  - {id: fair, title: Fair, kind: event, weeks: 1, days: wednesday, blocks: evening, at: hall, text: Stalls.,
     notice: Come., missed: Gone.}
"""


def usual(start, more="", **sheet):
    return start(more, **sheet).do("standing", "usual", "")


def test_skipping_goes_to_classes_and_to_bed(start):
    t = usual(start).do("skip", "week")
    assert (t.play.now.week, t.me.absences, len(t.told("slept"))) == (2, 0, 7) and "glow" in t.me.spells


def test_a_skip_still_asks_what_has_no_standing_answer(start):
    assert start().do("skip", "day", dice=[1]).verbs == {"reroll", "accept"}


@pytest.mark.parametrize(("reply", "rerolls"), [("always", 1), ("never", 0)])
def test_a_standing_answer_settles_rerolls(start, reply, rerolls):
    t = start().do("standing", "reroll", reply).do("skip", "day", dice=[1, 20, 20])
    assert sum(roll.reroll for roll in t.rolls) == rerolls and t.play.now.day == "tuesday"


def test_standing_answers_choose_the_approach_and_can_decline_the_extra_task(start):
    t = usual(start).do("standing", "approach", "help").do("standing", "extra", "never").do("skip", "week")
    assert "Helped." in t.prose and "Further." not in t.prose
    assert "The answers for extra" in t.refused("standing", "extra", "help")
    assert not t.do("standing", "none", "").state.answers


def test_a_plan_fills_its_blocks_but_never_displaces_a_class(start):
    t = usual(start).do("plan", "weekday morning", "word:forage").do("plan", "friday morning", "word:nothing")
    assert len(t.do("skip", "week").told("foraged")) == 2 and not t.me.absences


def test_a_planned_recipe_goes_to_the_workshop_and_buys_what_it_lacks(start):
    t = usual(start, RECIPE).do("plan", "evening", "recipe:tonic").do("skip", "day")
    assert (t.count("tonic"), t.me.money) == (1, 9)


def test_a_standing_skill_takes_the_points(start):
    t = usual(start).do("standing", "train", "healing").do("skip", "")
    assert (t.me.skills["healing"], t.me.points) == (30, 0)


def test_a_skip_stops_for_an_event_unless_told_to_ignore_them(start):
    t = usual(start, FAIR).do("skip", "week")
    assert (t.play.now.day, t.play.now.block.id) == ("wednesday", "evening")
    assert t.do("join", "scene:fair").prose == ["Stalls."]
    assert "Gone." in usual(start, FAIR).do("standing", "events", "ignore").do("skip", "week").prose
