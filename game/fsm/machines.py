"""The two machines: the clock, built from a campaign's blocks, and the activity.

Both are shared by every game and hold no models; a trigger is fired at the state or frame that it should move.
"""

from functools import cache
from itertools import pairwise

from transitions import EventData, Machine, Transition

from game.world.frames import AnyFrame
from game.world.state import State

TERM_OVER = "term over"
NESTING = {
    "enrolment": ["free"],
    "class": ["free"],
    "exam": ["free"],
    "practice": ["free"],
    "crafting": ["free"],
    "improvising": ["free"],
    "designing": ["free"],
    "errand": ["free"],
    "scene": ["free"],
    "encounter": ["free", "scene"],
    "combat": ["encounter"],
    "confrontation": ["encounter"],
    "over": ["free"],
}
"""Each activity, and those from which it can be opened. When it ends, the one beneath it carries on."""


class _Bare(Transition):
    """A transition with no guard or callback only has to move its model. The states here have no hooks to run."""

    def execute(self, event_data: EventData) -> bool:
        if self.conditions or self.prepare or self.before or self.after:
            return super().execute(event_data)
        setattr(event_data.model, event_data.machine.model_attribute, self.dest)
        return True


class _Machine(Machine):
    transition_cls = _Bare


@cache
def activity_machine() -> Machine:
    transitions = [{"trigger": f"open_{name}", "source": sources, "dest": name} for name, sources in NESTING.items()]
    return _Machine(
        model=None, states=["free", *NESTING], transitions=transitions, initial="free", auto_transitions=False,
        model_attribute="activity",
    )  # fmt: skip


def enter(frame: AnyFrame, activity: str) -> None:
    """Move a new frame from its parent's activity to its own. Raises MachineError if it cannot nest there."""
    activity_machine().events[f"open_{activity}"].trigger(frame)


def _next_day(state: State) -> None:
    state.date += 1


@cache
def clock_machine(blocks: tuple[str, ...], days: int) -> Machine:
    def term_goes_on(state: State) -> bool:
        return state.date + 1 < days

    machine = _Machine(
        model=None, states=[*blocks, TERM_OVER], initial=blocks[0], auto_transitions=False, model_attribute="block"
    )
    for earlier, later in pairwise(blocks):
        machine.add_transition("advance", earlier, later)
    machine.add_transition("advance", blocks[-1], blocks[0], conditions=term_goes_on, after=_next_day)
    machine.add_transition("advance", blocks[-1], TERM_OVER)
    machine.add_transition("break_up", list(blocks), TERM_OVER)
    return machine


def diagram(machine: Machine) -> str:
    """A machine as a Mermaid state diagram."""
    lines = ["stateDiagram-v2", f"    [*] --> {machine.initial}"]
    for trigger, event in machine.events.items():
        for source, transitions in event.transitions.items():
            lines += [f"    {source} --> {str(each.dest).replace(' ', '_')}: {trigger}" for each in transitions]
    return "\n".join(lines)
