"""What goes into the engine and what comes out."""

from typing import Any, final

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


@final
class Notice(Data):
    """Anything else that happened. `text/` has a sentence for each type."""

    type: str
    data: dict[str, Any]


Event = Roll | Notice
