"""The round of a block: what claims the player first, their break, what follows it, and the clock moving on."""

from game.activities.block import calendar, discipline
from game.activities.campus import campus
from game.activities.crafting import crafting
from game.activities.errand.errands import roll_for
from game.activities.registry import FREE_TIME
from game.activities.routine import routines
from game.activities.social import talk
from game.fsm import clock as machines
from game.fsm.flow import LegacyFlow
from game.mechanics import stats
from game.mechanics.walking import walk
from game.minds import classmates, director
from game.world.events import Action
from game.world.frames import BlockFrame
from game.world.person import PLAYER
from game.world.play import Play
from game.world.state import TERM_OVER


def _take(play: Play, action: Action) -> None:
    verb = FREE_TIME[action[0]]
    if verb.refusal(play, action[1:]) is None:
        verb.run(play, *action[1:])


def _first_block(play: Play, frame: BlockFrame) -> None:
    play.say(play.campaign.setting.opening)
    play.rekey_crowd()
    _begin_block(play, frame)


def _begin_block(play: Play, frame: BlockFrame) -> None:
    calendar.start_block(play)
    classmates.plan(play)
    play.tell("block", tick=play.tick)
    frame.state, frame.noticed, frame.tried, frame.walked = "open", False, False, False
    play.player.doing = "held"


def _confined(play: Play, frame: BlockFrame) -> bool:
    """The infirmary, long work and detention each take the block before the player can choose."""
    player = play.player
    if player.down_until > play.tick:
        crafting.abandon_work(play, player)
        walk(play, play.campaign.place_for("infirmary"))
        play.spend_block("recover")
        play.tell("recovering", amount=stats.recover(play, player, 100))
        director.run_special(play, "infirmary")
    elif crafting.keep_working(play, player):
        play.spend_block("craft")
    elif discipline.serve_detention(play, player):
        play.spend_block("detention")
        director.run_special(play, "detention")
    return frame.state == "spent"


def _open(play: Play, frame: BlockFrame) -> None:
    if (
        director.run_urgent(play)
        or _confined(play, frame)
        or (play.state.due and director.run_due(play, at_once=False))
    ):
        return
    frame.state, play.player.doing = "free", "wait"
    if play.tick and not play.tick % play.campaign.per_day:
        director.approach(play)
    if not play.quiet and play.state.skip_until <= play.tick:
        director.give_tip(play)


def _free(play: Play, frame: BlockFrame) -> str | None:
    state = play.state
    if frame.walked:
        frame.walked = False
        if play.ready(play.player, "wander"):
            play.wait(play.player, "wander")
            director.maybe_interrupt(play)
    elif frame.intent:
        intent, frame.intent = frame.intent, ()
        if intent[0] == "attend" or not campus.happening(play):
            _take(play, intent)
    elif state.skip_until <= play.tick:
        return PLAYER
    elif not frame.noticed and director.deadline(play):
        state.skip_until = 0
    else:
        _take(play, routines.routine(play, FREE_TIME))
    return None


def _spent(play: Play, frame: BlockFrame) -> None:
    frame.state = "close"
    if not play.state.closing and discipline.breaks_curfew(play, play.player):
        play.tell("curfew")
        roll_for(play, discipline.curfew_test(play), "curfew")
    elif not play.state.closing and play.player.doing not in ("recover", "detention"):
        director.maybe_interrupt(play)


def _close(play: Play, frame: BlockFrame) -> None:
    state, campaign = play.state, play.campaign
    play.rekey_crowd(1)
    calendar.end_block(play)
    classmates.act(play)
    if (play.tick + 1) % campaign.per_week == 0 or state.closing:
        calendar.end_week(play)
        classmates.take_stock(play)
    clock = machines.clock_machine(tuple(campaign.blocks), campaign.ticks // campaign.per_day)
    clock.events["break_up" if state.closing else "advance"].trigger(state, state)
    if state.block == TERM_OVER:
        calendar.end_term(play)
        return
    if frame.intent and state.date != play.now.date:
        frame.intent = ()
    state.drawn.clear()
    play.sync_clock()
    _begin_block(play, frame)


_PHASES = {"start": _first_block, "open": _open, "free": _free, "spent": _spent, "close": _close}


def proceed(play: Play, frame: BlockFrame) -> str | None:
    player = play.player
    if frame.roll and frame.roll.reason == "curfew":
        roll, frame.roll, frame.result = frame.roll, None, ""
        if discipline.judge_curfew(play, player, roll):
            director.run_special(play, "curfew")
        return None
    if frame.stepped:
        friend, frame.stepped = play.person(frame.stepped), ""
        talk.grant_perk(play, friend)
    if play.state.due and director.run_due(play, at_once=True):
        return None
    if not player.hp:
        stats.knock_out(play, player)
        play.spend_block("recover")
        play.tell("knocked_out")
    return _PHASES[frame.state](play, frame)


FLOW = LegacyFlow(BlockFrame, FREE_TIME, proceed)
