"""What goes into the engine and what comes out."""

import re
from functools import cache
from typing import Any, final

from msgspec.structs import asdict

from game.world.data import Data

Action = tuple[str, ...]
"""A verb and its arguments, such as ("give", "toffee", "pim")."""


@final
class Roll(Data, kw_only=True):
    """Dice and their arithmetic."""

    rule: str
    actor: str
    stat: str = ""
    value: int = 0
    die: int = 20
    dice: list[int]
    magic: list[int] = []
    modifiers: dict[str, int] = {}
    total: int = 0
    target: int = 0
    success: bool = False
    band: str = ""
    took_time: bool = False
    reason: str = ""
    reroll: bool = False
    forced: str = ""
    """For an attack, the result that an author has fixed against every defence."""


class Notice(Data):
    """Anything else that happened. Each kind is a subclass, kept with the activity that reports it."""

    @property
    def type(self) -> str:
        """Its name for programs: `SpellLearned` is `spell_learned`."""
        return _name_of(type(self).__name__)

    @property
    def data(self) -> dict[str, Any]:
        """Its fields by name, for templates and for `--json`."""
        return asdict(self)


@cache
def _name_of(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


@final
class Prose(Notice):
    """An author's text, with the people and the course that its placeholders mean."""

    text: str
    who: str
    course: str
    roles: dict[str, str] = {}


Event = Roll | Notice
