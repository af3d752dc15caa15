"""What is wrong with a pack, and where."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from msgspec import Struct


class Spot(NamedTuple):
    """A line of a file, named relative to its pack."""

    pack: str
    file: str
    line: int


class Problem(Struct, frozen=True):
    level: Literal["error", "warning"]
    file: str
    line: int
    message: str
    pack: str = ""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.level}: {self.message}"


def problem(spot: Spot, message: str, level: Literal["error", "warning"] = "error") -> Problem:
    return Problem(level, spot.file, spot.line, message, spot.pack)


class Refused(Exception):
    """A request that cannot be carried out. The message names the cause and the remedy."""


class BrokenPack(Refused):
    """Packs with errors cannot be played."""

    def __init__(self, problems: list[Problem]) -> None:
        shown = "\n".join(map(str, problems[:10]))
        super().__init__(f"{shown}\nThe pack has {len(problems)} error(s). `spellterm check` lists them all.")
        self.problems = problems


def nearest(word: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    return next(iter(get_close_matches(word[:60], list(known), 1, 0.65)), None)


def suggestion(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A sentence that offers the closest known word or, failing that, lists a short vocabulary."""
    choices = list(known)
    if close := nearest(word, choices):
        return f"Did you mean '{close}'?"
    return f"Use one of: {', '.join(choices)}." if 0 < len(choices) <= 16 else otherwise
