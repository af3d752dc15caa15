"""What a typed line can turn out to be."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeGuard

from game.text.page import Page
from game.world.events import Action


class Sight(NamedTuple):
    """`kind` is thing, scenery, mention, carried, person, me, here or, for what is known but not at hand, far."""

    kind: str
    name: str
    ref: str = ""
    """The `kind:id` of whatever has one."""
    text: str = ""
    responses: Mapping[str, str] = {}
    magic: Mapping[str, str] = {}


class Which(NamedTuple):
    """The command could mean several things. Each is an action, the start of one, or a console command."""

    candidates: list[Action]
    doubted: bool = False
    """The words may mean none of them."""
    why: str = ""
    """What to say before asking."""
    then: tuple[tuple[str, ...], ...] = ()
    """Commands that follow once one is chosen."""


class Meant(NamedTuple):
    """An option that was surely meant, though in other words. Its label is shown before it is taken."""

    action: Action
    label: str


class Puzzled(NamedTuple):
    message: str
    fault: Literal["", "object", "moment", "noun", "verb"] = ""
    """What was missing, ill-timed or not understood. With none, the command was understood and refused."""


class Answer(NamedTuple):
    """Text that changes nothing."""

    page: Page
    about: Sight | None = None


class Run(NamedTuple):
    """One of the console's own commands."""

    name: str
    words: str = ""


class Several(NamedTuple):
    """Commands to be carried out in turn."""

    lines: list[tuple[str, ...]]


Parsed = Action | Which | Puzzled
Reading = Parsed | Meant | Answer | Run | Several


def is_action(reading: Reading | None) -> TypeGuard[Action]:
    return type(reading) is tuple


def is_sure(reading: Reading | None) -> bool:
    """Whether the words were understood, even if they leave a choice."""
    return not (reading is None or isinstance(reading, Puzzled) or (isinstance(reading, Which) and reading.doubted))
