"""The clock: a machine whose states are the campaign's blocks."""

from functools import cache
from itertools import pairwise

from transitions import Machine

from game.world.play import Play
from game.world.state import TERM_OVER, State


def _next_day(state: State) -> None:
    state.date += 1


@cache
def clock_machine(blocks: tuple[str, ...], days: int) -> Machine:
    def term_goes_on(state: State) -> bool:
        return state.date + 1 < days

    machine = Machine(
        model=None, states=[*blocks, TERM_OVER], initial=blocks[0], auto_transitions=False, model_attribute="block"
    )
    for earlier, later in pairwise(blocks):
        machine.add_transition("advance", earlier, later)
    machine.add_transition("advance", blocks[-1], blocks[0], conditions=term_goes_on, after=_next_day)
    machine.add_transition("advance", blocks[-1], TERM_OVER)
    machine.add_transition("break_up", list(blocks), TERM_OVER)
    return machine


def advance(play: Play) -> None:
    """Move the state's block and date on, or end the term early if an outcome has asked for that."""
    campaign, state = play.campaign, play.state
    machine = clock_machine(tuple(campaign.blocks), campaign.ticks // campaign.per_day)
    machine.events["break_up" if state.closing else "advance"].trigger(state, state)
