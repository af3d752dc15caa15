"""A flow: one activity's `transitions` machine, with the verbs that each of its states allows.

Every game shares the machines, and they hold no models, because `add_model` leaks and resets a loaded state. As the
library's FAQ advises, a trigger is fired at the frame that it should move. Guards and callbacks get `(play, frame)`.
"""

import logging
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from transitions import Machine, MachineError

from game.mechanics.prompts import MenuMaker
from game.mechanics.verbs import Verbs
from game.world.events import Action
from game.world.frames import Frame
from game.world.person import PLAYER
from game.world.play import Play

F = TypeVar("F", bound=Frame)
Row = dict[str, Any]
NEXT = "next"
"""The trigger that moves a machine on when nobody has anything to decide."""
logging.getLogger("transitions.core").disabled = True  # It would otherwise ask a dozen times a trigger whether to log.


def row(
    source: str | list[str],
    trigger: str,
    dest: str | None,
    when: Callable[[Play, F], bool] | None = None,
    unless: Callable[[Play, F], bool] | None = None,
    do: Callable[[Play, F], object] | None = None,
    before: Callable[[Play, F], object] | None = None,
) -> Row:
    """One transition, as the library takes it. With no `dest`, the state stays as it is.

    Of the rows for a state and a trigger, the first whose guard passes is taken. A trigger is `next`, or the name of a
    verb that has just been carried out. `before` is called in the old state, and `do` in the new.
    """
    return {
        "trigger": trigger,
        "source": source,
        "dest": dest,
        "conditions": when,
        "unless": unless,
        "before": before,
        "after": do,
    }


def close(play: Play, frame: Frame) -> None:
    """The callback that ends an activity which has no result to hand back."""
    play.close()


def first_of(source: str | list[str], *cases: tuple[Callable[[Play, F], bool], Callable[[Play, F], object]]) -> Row:
    """One row for several (guard, callback) pairs that leave the state as it is. The first guard to pass is obeyed.

    The library spends longer on a row than most guards take, so a busy state lists its rare cases this way.
    """

    def any_case(play: Play, frame: F) -> bool:
        for guard, _ in cases:  # noqa: SIM110 (a generator would double the cost)
            if guard(play, frame):
                return True
        return False

    def obey(play: Play, frame: F) -> None:
        next(callback for guard, callback in cases if guard(play, frame))(play, frame)

    any_case.__name__ = " or ".join(guard.__name__ for guard, _ in cases)
    return row(source, NEXT, None, when=any_case, do=obey)


class Prompt(NamedTuple):
    """A state in which somebody must decide: what they may do, and how the player is asked."""

    verbs: Verbs
    menu: MenuMaker


class Flow(Generic[F]):
    """`decider` says who must answer a prompt, and `mind` answers for anyone but the player."""

    def __init__(
        self,
        frame: type[F],
        rows: Sequence[Row],
        prompts: Mapping[str, Prompt] = {},
        decider: Callable[[Play, F], str] = lambda play, frame: PLAYER,
        mind: Callable[[Play, F], Action] | None = None,
    ) -> None:
        self.frame, self.rows, self.prompts = frame, rows, prompts
        self.decider, self.mind = decider, mind
        self.machine = self.build(Machine, model=None)
        self._triggers = {state: self.machine.get_triggers(state) for state in self.machine.states}

    def build(self, kind: type[Machine], **options: Any) -> Machine:
        """The table as a machine of the library's. Its states are those that the rows and prompts name."""
        ends = [end for each in self.rows for end in (each["source"], each["dest"]) if isinstance(end, str)]
        states = list(dict.fromkeys([*ends, *self.prompts]))
        return kind(states=states, transitions=self.rows, initial=states[0], auto_transitions=False, **options)

    def fire(self, trigger: str, play: Play, frame: F) -> bool:
        """Take the first transition that the trigger and the guards allow, and return whether there was one."""
        return trigger in self._triggers[frame.state] and self.machine.events[trigger].trigger(frame, play, frame)

    def advance(self, play: Play, frame: F) -> str | None:
        """Move on a step if the machine can. If it cannot, return the id of whoever must decide."""
        if self.fire(NEXT, play, frame):
            return None
        if frame.state not in self.prompts:
            raise MachineError(f"{self.frame.__name__} has no way on from the state '{frame.state}'")
        return self.decider(play, frame)

    def verbs(self, frame: F) -> Verbs:
        """What may be done in the frame's state."""
        return self.prompts[frame.state].verbs if frame.state in self.prompts else Verbs()

    @property
    def every_verb(self) -> Verbs:
        return Verbs({name: verb for prompt in self.prompts.values() for name, verb in prompt.verbs.items()})

    def perform(self, play: Play, frame: F, action: Action) -> None:
        """Carry out a legal action, and then any transition that its verb triggers."""
        self.verbs(frame)[action[0]].run(play, *action[1:])
        self.fire(action[0], play, frame)
