"""The round of one block of the day, at the bottom of every stack.

open     an urgent scene, the infirmary, long work or detention may claim the player
free     the player chooses, or their routine does while they skip, until something spends the block
curfew   they were out of bounds, and are rolling to get away with it
close    the classmates take their turn, and the clock moves on
between  the next block begins, or the term ends
"""

from game.activities.block import calendar, claims, discipline, events, free_time
from game.activities.block.menu import menu
from game.activities.campus import tiredness
from game.activities.errand.errands import roll_for
from game.activities.registry import FREE_TIME
from game.fsm import clock
from game.fsm.flow import Flow, Prompt, first_of, row
from game.minds import classmates, director
from game.world.frames import BlockFrame
from game.world.play import Play
from game.world.records import Cooldown
from game.world.state import TERM_OVER

WANDER = Cooldown("wander")


def has_begun(play: Play) -> bool:
    """Whether the first block of term has been opened."""
    return play.free.state != "start"


def begin_term(play: Play, frame: BlockFrame) -> None:
    play.say(play.campaign.setting.opening)
    play.rekey_crowd()
    begin_block(play, frame)


def begin_block(play: Play, frame: BlockFrame) -> None:
    calendar.start_block(play)
    classmates.plan(play)
    play.emit(events.Block(play.tick))
    frame.spent = frame.ended = frame.noticed = frame.tried = frame.walked = False
    play.player.doing = "held"


def scene_called(play: Play, frame: BlockFrame) -> bool:
    return bool(play.state.due and director.next_due(play, at_once=True))


def play_called_scene(play: Play, frame: BlockFrame) -> None:
    director.run_due(play, at_once=True)


def scene_urgent(play: Play, frame: BlockFrame) -> bool:
    return director.next_urgent(play) is not None


def play_urgent_scene(play: Play, frame: BlockFrame) -> None:
    director.run_urgent(play)


def scene_due(play: Play, frame: BlockFrame) -> bool:
    return bool(play.state.due and director.next_due(play, at_once=False))


def play_due_scene(play: Play, frame: BlockFrame) -> None:
    director.run_due(play, at_once=False)


def recover(play: Play, frame: BlockFrame) -> None:
    claims.recover(play)
    director.run_special(play, "infirmary")


def serve_detention(play: Play, frame: BlockFrame) -> None:
    discipline.serve_detention(play, play.player)
    play.spend_block("detention")
    director.run_special(play, "detention")


def release_player(play: Play, frame: BlockFrame) -> None:
    play.player.doing = "wait"
    if play.tick and not play.tick % play.campaign.per_day:
        director.approach(play)
    if not play.quiet and not free_time.is_skipping(play, frame):
        director.give_tip(play)


def chance_meeting(play: Play, frame: BlockFrame) -> None:
    """The first walk of a block may run into a scene."""
    frame.walked = False
    if WANDER.ready(play, play.player):
        WANDER.start(play, play.player)
        director.maybe_interrupt(play)


def skip_must_stop(play: Play, frame: BlockFrame) -> bool:
    return free_time.is_skipping(play, frame) and not frame.noticed and director.needs_attention(play)


def stop_skipping(play: Play, frame: BlockFrame) -> None:
    director.warn_of_deadline(play)
    play.state.skip_until = 0


def spent_out_of_bounds(play: Play, frame: BlockFrame) -> bool:
    return frame.spent and not play.state.closing and discipline.breaks_curfew(play, play.player)


def roll_for_curfew(play: Play, frame: BlockFrame) -> None:
    frame.ended = True
    play.emit(events.Curfew())
    roll_for(play, discipline.curfew_test(play), "curfew")


def judge_curfew(play: Play, frame: BlockFrame) -> None:
    roll, frame.roll = frame.roll, None
    if roll and discipline.judge_curfew(play, play.player, roll):
        director.run_special(play, "curfew")


def is_spent(play: Play, frame: BlockFrame) -> bool:
    return frame.spent


def chance_scene(play: Play, frame: BlockFrame) -> None:
    frame.ended = True
    if not play.state.closing and play.player.doing not in ("recover", "detention"):
        director.maybe_interrupt(play)


def end_block(play: Play, frame: BlockFrame) -> None:
    play.rekey_crowd(1)
    calendar.end_block(play)
    if play.now.block.kind == "night" and not play.state.closing:
        for person in play.player, *play.students:
            tiredness.end_night(play, person)
    classmates.act(play)
    if (play.tick + 1) % play.campaign.per_week == 0 or play.state.closing:
        calendar.end_week(play)
        classmates.take_stock(play)
    clock.advance(play)


def term_is_over(play: Play, frame: BlockFrame) -> bool:
    return play.state.block == TERM_OVER


def next_block(play: Play, frame: BlockFrame) -> None:
    if play.state.date != play.now.date:
        frame.intent = ()
    play.state.drawn.clear()
    play.sync_clock()
    begin_block(play, frame)


FLOW = Flow(
    BlockFrame,
    [
        row("start", "next", "open", before=begin_term),
        first_of(
            ["open", "free", "close"],
            (claims.perk_owed, claims.grant_perk),
            (scene_called, play_called_scene),
            (claims.has_fallen, claims.knock_out),
        ),
        row(["open", "free"], "next", "curfew", when=spent_out_of_bounds, do=roll_for_curfew),
        row(["open", "free"], "next", "close", when=is_spent, do=chance_scene),
        first_of(
            "open",
            (scene_urgent, play_urgent_scene),
            (claims.in_infirmary, recover),
            (claims.work_unfinished, claims.keep_working),
            (claims.detention_due, serve_detention),
            (scene_due, play_due_scene),
        ),
        row("open", "next", "free", do=release_player),
        first_of(
            "free",
            (free_time.has_walked, chance_meeting),
            (free_time.has_intent, free_time.follow_intent),
            (skip_must_stop, stop_skipping),
            (free_time.is_skipping, free_time.follow_routine),
        ),
        row("curfew", "next", "close", do=judge_curfew),
        row("close", "next", "between", do=end_block),
        row("between", "next", "done", when=term_is_over, do=calendar.end_term),
        row("between", "next", "open", do=next_block),
    ],
    {"free": Prompt(FREE_TIME, menu)},
)
