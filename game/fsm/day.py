"""The round of a block: what claims the player first, their break, what follows it, and the clock moving on."""

from game.fsm import machines
from game.minds import classmates, gm
from game.school import body, calendar, campus, crafting, discipline, routines, talk
from game.school.free import FREE, walk
from game.school.play import Play
from game.world.events import Action
from game.world.frames import Break
from game.world.person import PLAYER


def _take(play: Play, action: Action) -> None:
    verb = FREE.verbs[action[0]]
    if verb.refusal(play, action[1:]) is None:
        verb.run(play, *action[1:])


def _first_block(play: Play, frame: Break) -> None:
    play.say(play.campaign.setting.opening)
    play.rekey_crowd()
    _begin_block(play, frame)


def _begin_block(play: Play, frame: Break) -> None:
    calendar.start_block(play)
    classmates.plan(play)
    play.tell("block", tick=play.tick)
    frame.phase, frame.noticed, frame.tried, frame.walked = "open", False, False, False
    play.player.doing = "held"


def _confined(play: Play, frame: Break) -> bool:
    """The infirmary, long work and detention each take the block before the player can choose."""
    player = play.player
    if player.down_until > play.tick:
        crafting.abandon_work(play, player)
        walk(play, play.campaign.place_for("infirmary"))
        play.spend_block("recover")
        play.tell("recovering", amount=body.recover(play, player, 100))
        gm.run_special(play, "infirmary")
    elif crafting.keep_working(play, player):
        play.spend_block("craft")
    elif discipline.serve_detention(play, player):
        play.spend_block("detention")
        gm.run_special(play, "detention")
    return frame.phase == "spent"


def _open(play: Play, frame: Break) -> None:
    if gm.run_urgent(play) or _confined(play, frame) or (play.state.due and gm.run_due(play, at_once=False)):
        return
    frame.phase, play.player.doing = "free", "wait"
    if play.tick and not play.tick % play.campaign.per_day:
        gm.approach(play)
    if not play.quiet and play.state.skip_until <= play.tick:
        gm.give_tip(play)


def _free(play: Play, frame: Break) -> str | None:
    state = play.state
    if frame.walked:
        frame.walked = False
        if play.ready(play.player, "wander"):
            play.wait(play.player, "wander")
            gm.maybe_interrupt(play)
    elif frame.intent:
        intent, frame.intent = frame.intent, ()
        if intent[0] == "attend" or not campus.happening(play):
            _take(play, intent)
    elif state.skip_until <= play.tick:
        return PLAYER
    elif not frame.noticed and gm.deadline(play):
        state.skip_until = 0
    else:
        _take(play, routines.routine(play))
    return None


def _spent(play: Play, frame: Break) -> None:
    frame.phase = "close"
    if not play.state.closing and not gm.check_curfew(play) and play.player.doing not in ("recover", "detention"):
        gm.maybe_interrupt(play)


def _close(play: Play, frame: Break) -> None:
    state, campaign = play.state, play.campaign
    play.rekey_crowd(1)
    calendar.end_block(play)
    classmates.act(play)
    if (play.tick + 1) % campaign.per_week == 0 or state.closing:
        calendar.end_week(play)
        classmates.take_stock(play)
    clock = machines.clock_machine(tuple(campaign.blocks), campaign.ticks // campaign.per_day)
    clock.events["break_up" if state.closing else "advance"].trigger(state, state)
    if state.block == machines.TERM_OVER:
        calendar.end_term(play)
        return
    if frame.intent and state.date != play.now.date:
        frame.intent = ()
    state.drawn.clear()
    play.sync_clock()
    _begin_block(play, frame)


_PHASES = {"start": _first_block, "open": _open, "free": _free, "spent": _spent, "close": _close}


@FREE.steps
def proceed(play: Play, frame: Break) -> str | None:
    player = play.player
    if frame.stepped:
        friend, frame.stepped = play.person(frame.stepped), ""
        talk.grant_perk(play, friend)
    if play.state.due and gm.run_due(play, at_once=True):
        return None
    if not player.hp:
        body.knock_out(play, player)
        play.spend_block("recover")
        play.tell("knocked_out")
    return _PHASES[frame.phase](play, frame)
