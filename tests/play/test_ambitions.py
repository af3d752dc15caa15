from random import Random

import pytest
from msgspec.structs import replace

from game.activities.ambitions.page import page
from game.activities.lesson import lessons
from game.activities.report.card import report_card
from game.activities.social import talk
from game.authoring.analysis.graph import graph_of
from game.authoring.playtest import aspirants
from game.console.views.term import grade_sheet
from game.fsm.game import Game
from game.mechanics import effects, grades, relationships, rolls
from game.text.page import Table
from game.world.frames import LessonFrame
from game.world.person import Record

PACK = """
campaign: {weeks: 2}
ambitions:
  - id: rich
    name: Get rich
    if: money >= 100
    hopeless: flag.robbed
    progress: [{if: money >= 50, text: Half way.}, {text: Poor.}]
    milestones: [{week: 1, text: Have fifty., if: money >= 50}, {week: 2, text: Have eighty., if: money >= 80}]
    success: You jingle.
    failure: You do not jingle.
  - {id: spotless, name: Keep out of trouble, if: not flag.robbed, final: true}
scenes:
  - {id: mugging, title: Mugging, kind: action, text: Ow., set: robbed}
"""


def text_of(blocks):
    return " ".join(str(block.rows) if isinstance(block, Table) else block.text for block in blocks)


def skip_to_week(t, week):
    """Everything that happens on the way is kept as the last events."""
    t.state.answers |= {"scenes": "safest", "events": "ignore", "approach": "diligent", "extra": "never"}
    t.state.answers |= {"reroll": "never", "essence": "never", "classes": "once"}
    events = []
    while not t.game.over and t.play.now.week < week:
        events += t.do("skip", "week").events
    t.events = events
    return t


def test_an_ambition_once_achieved_stays_achieved(start):
    t = start()
    t.me.money = 100
    assert t.do("wait").told("achieved") == [{"id": "rich"}]
    t.me.money = 0
    assert not t.do("wait").told("achieved") and t.play.holds("achieved.rich")


def test_a_final_ambition_waits_for_the_end_of_term_and_is_on_the_report(start):
    t = start()
    assert not t.do("wait").play.holds("achieved.spotless")
    assert skip_to_week(t, 3).told("report")[0]["ambitions"] == ["spotless"]
    assert "Achieved: Keep out of trouble" in text_of(report_card(t.play)) and "You do not jingle." not in t.prose


def test_a_calling_is_reminded_of_and_answered_for(start):
    t = start()
    t.state.calling = "rich"
    skip_to_week(t, 3)
    assert t.told("milestone") == [{"id": "rich", "number": 0, "success": False}]
    assert t.told("reminders") == [{"milestones": [("rich", 1)]}]
    assert "You do not jingle." in t.prose and "Not achieved: Get rich" in text_of(report_card(t.play))


@pytest.mark.parametrize(("money", "reminded"), [(60, True), (0, False)])
def test_meeting_a_milestone_brings_reminders_of_an_ambition_that_is_not_the_calling(start, money, reminded):
    t = start()
    t.me.money = money
    assert bool(skip_to_week(t, 2).told("reminders")) == reminded


def test_someone_with_a_calling_sees_it_first_and_is_not_reminded_of_others(start):
    t = start()
    t.me.money, t.state.calling = 60, "spotless"
    assert not skip_to_week(t, 2).told("reminders")
    assert text_of(page(t.play)).startswith("Keep out of trouble (your calling)")


def test_the_page_shows_progress_and_verdicts_until_an_ambition_is_hopeless(start):
    t = start()
    t.me.money = 60
    shown = text_of(page(skip_to_week(t, 2).play))
    assert "Half way." in shown and "'met'" in shown
    t.state.flags["robbed"] = 1
    assert "Out of reach" in text_of(page(t.play))


def test_enrolment_asks_for_a_calling_and_a_quick_start_has_none(shipped):
    game = Game.new(shipped, seed=3)
    for action in game.options("choose")[0], ("choose", "ambition:cup"), ("back",), ("choose", "ambition:wall"):
        game.apply(action)
    game.apply(("accept",))
    assert game.play.holds("calling == wall") and not Game.new(shipped, seed=3, quick=True).state.calling


@pytest.fixture
def term(shipped):
    game = Game.new(shipped, seed=3, quick=True, quiet=True)
    game.settle()
    return game.play


def spend_a_block_with(play, person, block):
    play.state.block = block
    play.sync_clock()
    before = person.feelings["player"]
    talk.pass_time(play, person, 3)
    return person.feelings["player"] - before


def test_a_step_of_friendship_waits_for_full_blocks_together(term):
    pim = term.person("pim")
    term.state.steps["pim"], pim.feelings["player"] = 2, 40
    spend_a_block_with(term, pim, "lunch")
    assert talk.blocks_owed(term, pim) == 2
    spend_a_block_with(term, pim, "evening")
    assert "1 more full block" in talk.step_note(term, pim) and term.holds("stories.2 == 1 and stories.3 == 0")


def test_a_close_friend_warms_to_one_full_block_a_week(term):
    pim = term.person("pim")
    term.state.steps["pim"], pim.feelings["player"] = 2, 40
    assert [spend_a_block_with(term, pim, block) for block in ("lunch", "afternoon", "evening")] == [0, 3, 0]


def test_the_idler_passes_in_the_lower_half_while_nkechi_comes_top(shipped):
    game = Game.new(shipped, seed=2, quick=True, quiet=True)
    game.settle()
    bot = aspirants.Idler(game, Random(2))
    while not game.over:
        game.apply(bot.decide())
    play = game.play
    assert grades.average(play, play.player) >= 50 and grades.standing(play, play.player) > 10
    assert "nkechi" in play.state.ranking[:2] and not any(key.startswith("achieved") for key in play.state.marks)
    assert all(record.asked and not record.right for record in play.player.courses.values())
    assert all(record.right for record in play.person("nkechi").courses.values())


def test_a_question_in_class_counts_toward_the_mark_and_one_let_go_by_counts_as_wrong(shipped):
    play = Game.new(shipped, seed=1, quick=True).play
    lesson = next(each for each in shipped.content.lessons.values() if each.course in play.player.courses)
    beat = next(number for number, each in enumerate(lesson.checks) if each.answers)
    for answered in True, False, None:
        frame = LessonFrame(lesson=lesson.id, beat=beat, answered=answered)
        roll = rolls.throw(play, play.player, lessons.next_check(play, play.player, frame), play.dice)
        lessons.judge_check(play, effects.of_player(play), frame, lesson, roll)
    record = play.player.courses[lesson.course]
    assert (record.right, record.asked) == (1, 3)


def test_a_drop_in_rank_is_broken_down_against_whoever_went_past(shipped):
    play = Game.new(shipped, seed=1, quick=True).play
    perfect = Record(checks=1, credit=1000, attended=1, meetings=1, solved=2, tasks=2, right=5, asked=5)
    play.player.courses = {"basics": replace(perfect, solved=1)}
    play.person("nkechi").courses = {"basics": replace(perfect, right=4)}
    play.state.last_ranking, play.state.ranking = ["player", "nkechi"], ["nkechi", "player"]
    assert grades.explain_drop(play) == (
        "You were 1st. Against Nkechi, you are −10.0 on exam tasks and +3.0 on right answers."
    )
    play.state.last_ranking = play.state.ranking
    assert not grades.explain_drop(play)


def test_the_grades_page_names_the_skills_that_the_next_exams_ask_for(shipped):
    play = Game.new(shipped, seed=1, quick=True).play
    midterms = text_of(grade_sheet(play))
    play.state.date = 7 * 7
    play.sync_clock()
    assert "exams of week 6" in midterms and "Alchemy 67" not in midterms
    assert "Alchemy 67" in text_of(grade_sheet(play))


def test_the_bot_that_tries_for_everything_takes_turns_and_drops_what_is_settled(start):
    game = start(PACK).game
    bot = aspirants.Allrounder(game, Random(1), graph_of(game.campaign))
    game.play.player.courses.clear()
    assert {id(bot.next_leader()) for _ in range(2)} == {id(each) for each in bot.bots.values()}
    game.play.state.flags["robbed"] = 1
    assert [bot.next_leader() for _ in range(2)] == [bot.bots["spotless"]] * 2


def test_a_liking_that_was_never_taken_up_cools_twice_as_fast(term):
    term.state.steps["pim"] = 1
    for name in "pim", "teo":
        term.person(name).feelings["player"] = 20
        relationships.fade(term, term.person(name))
    assert [term.person(name).feelings["player"] for name in ("pim", "teo")] == [18, 16]


FINAL = """
ambitions:
  - {id: cup, name: Win, if: seen.final, milestones: [{week: 1, text: Play., if: seen.final, scenes: final}]}
scenes:
  - {id: final, title: Final, kind: event, at: hall, weeks: 1, days: monday, blocks: evening, text: Play.}
"""


def test_a_detention_waits_for_the_day_after_an_event_that_decides_a_milestone(start):
    t = start(FINAL)
    t.me.demerits = 3
    while t.play.now.block.id != "evening":
        t.do("wait")
    t.me.demerits = 3
    t.do("join", "scene:final")
    assert "Play." in t.prose and t.me.demerits == 3
    while not t.told("detention"):
        t.do("wait")
    assert t.play.now.day == "tuesday"


def test_a_detention_scene_from_an_earlier_term_is_not_shown_again(start):
    for met, shown in ([], True), (["lines"], False):
        t = start("scenes: [{id: lines, title: Lines, kind: detention, text: Write it out.}]")
        t.play.state.met, t.me.demerits = met, 3
        while not t.told("detention"):
            t.do("wait")
        assert ("Write it out." in t.prose) is shown
