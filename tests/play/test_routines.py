import pytest

from game.activities.routine.routines import upcoming_courses
from game.activities.scene import scenes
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


def test_a_planned_recipe_is_not_begun_if_it_would_run_into_a_class(start):
    t = usual(start, RECIPE.replace("common: true", "common: true, blocks: 3")).until("evening")
    t.do("plan", "night", "recipe:tonic").do("skip", "day")
    assert [told["name"] for told in t.told("plan_dropped")] == [
        t.play.content.courses[upcoming_courses(t.play)[0]].name
    ]
    assert not t.count("tonic") and not t.play.free.busy


def test_a_plan_that_an_early_curfew_cancels_is_mentioned(start):
    t = usual(start, "upheavals: [{id: early, name: Early bed, text: Bed., weeks: 1, curfew: evening}]")
    t.do("plan", "evening", "word:forage").do("skip", "day")
    assert [told["name"] for told in t.told("plan_dropped")] == ["the curfew"] and not t.told("foraged")


@pytest.mark.parametrize("kind", ["kind: event, notice: Come.", "urgent: true"])
@pytest.mark.parametrize("calling", ["", "fame"])
def test_a_milestone_of_the_calling_stops_a_skip_whatever_the_standing_answers(start, kind, calling):
    pack = f"""
scenes:
  - {{id: gala, title: Gala, {kind}, weeks: 1, days: wednesday, blocks: evening, at: hall, text: Lights.,
     choices: [{{label: Sing, text: La., set: sang}}, {{label: Hum, text: Mm.}}]}}
ambitions:
  - {{id: fame, name: Fame, if: flag.sang, milestones: [{{week: 1, text: Sing., if: flag.sang, scenes: gala}}]}}
"""
    t = usual(start, pack).do("standing", "events", "ignore").do("standing", "scenes", "safest")
    t.state.calling = calling
    assert t.do("skip", "week").play.now.day == ("wednesday" if calling else "monday")
    if calling:
        assert "choose" in (t.do("join", "scene:gala") if "event" in kind else t).verbs and not t.state.skip_until


def test_a_plan_that_cannot_be_followed_says_why(start):
    t = usual(start).do("plan", "evening", "person:pim")
    t.play.person("pim").down_until = t.play.campaign.per_week
    assert "infirmary" in t.do("skip", "day").told("plan_failed")[0]["name"]


def test_planning_over_a_class_gets_a_warning(start):
    assert start().do("plan", "monday morning", "word:rest").told("plan_clashes")


SMALL = """
scenes:
  - id: side
    title: Sides
    kind: everyday
    text: Pick.
    choices:
      - {label: Drop Pim, text: Dropped., bond: {bea: 5, pim: -7}%s}
      - {label: Refuse, check: luck hard, pass: Kept., fail: {text: Kept., hp: -1}}
"""


@pytest.mark.parametrize("sequel", ["", ", later: {scene: side}"])
def test_a_small_scene_that_plays_itself_drops_no_friend_and_starts_no_story(start, sequel):
    t = usual(start, SMALL % sequel).do("standing", "scenes", "everyday")
    scenes.start(t.play, t.play.content.scenes["side"])
    t.game.settle()
    assert (t.game.activity == "scene") == bool(sequel) and t.play.person("pim").feelings.get("player", 0) >= 0
