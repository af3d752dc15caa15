"""A fault in merged content, before it is given a file and a line."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content.problems import Level
from game.content.walk import Route


class Fault(NamedTuple):
    """An error breaks a game. A warning is content that will never do what it was written to do."""

    route: Route
    message: str
    level: Level = "warning"
    also: tuple[Route, ...] = ()
    """Other values that share the blame, for when the first is not in a pack being checked."""


Faults = Iterator[Fault]
