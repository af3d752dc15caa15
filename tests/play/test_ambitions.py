from random import Random

import pytest

from game.activities.ambitions.page import page
from game.activities.report.card import report_card
from game.activities.social import talk
from game.authoring.playtest import aspirants
from game.fsm.game import Game
from game.mechanics import grades
from game.text.page import Table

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
    assert talk.blocks_owed(term, pim) == 3
    spend_a_block_with(term, pim, "evening")
    assert "2 more full blocks" in talk.step_note(term, pim) and term.holds("stories.2 == 1 and stories.3 == 0")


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
