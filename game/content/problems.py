"""What is wrong with a pack, and where."""

import heapq
import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice, pairwise
from typing import Literal, NamedTuple

from msgspec import Struct

from game.content.grammar import counted

Level = Literal["error", "warning", "note"]
MAX_PROBLEMS = 1000
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
"""Characters that would act on a terminal instead of showing on it."""
_MAX_MESSAGE = 500
_MAX_COMPARED = 3000
LIKELY_TYPO = 0.75
"""How alike two words are when one is a slip of the finger for the other."""
_SHORTLIST = 8


class Spot(NamedTuple):
    """A line of a file, named relative to its pack."""

    pack: str
    file: str
    line: int


class Problem(Struct, frozen=True):
    level: Level
    file: str
    line: int
    message: str
    pack: str = ""

    def position(self) -> tuple[str, str, int]:
        return self.pack, self.file, self.line

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.level}: {self.message}"


def printable(text: str) -> str:
    """One line that is safe to show, whatever a pack put in it."""
    return CONTROL.sub("?", text).replace("\n", " ")


def problem(spot: Spot, message: str, level: Level = "error") -> Problem:
    if len(message) > _MAX_MESSAGE:
        message = f"{message[: _MAX_MESSAGE // 2]}…{message[-_MAX_MESSAGE // 2 :]}"
    return Problem(level, printable(spot.file), spot.line, printable(message), printable(spot.pack))


class Refused(Exception):
    """A request that cannot be carried out. The message names the cause and the remedy."""


class Unknown(Refused):
    """The request names something that is not in the packs that were read."""


class BrokenPack(Refused):
    """Packs with errors cannot be played."""

    def __init__(self, problems: list[Problem]) -> None:
        shown = "\n".join(map(str, problems[:10]))
        super().__init__(f"{shown}\nThe pack has {counted(len(problems), 'error')}. `spellterm check` lists them all.")
        self.problems = problems


@lru_cache(maxsize=8192)
def _letter_pairs(word: str) -> frozenset[tuple[str, str]]:
    return frozenset(pairwise(f" {word} "))


def nearest(word: str, known: Iterable[str], likeness: float = 0.65) -> str | None:
    """The known word most like this one, if any is close. Only those with most letter pairs in common are weighed."""
    from difflib import get_close_matches

    pairs = _letter_pairs(word[:60])
    shortlist = heapq.nsmallest(
        _SHORTLIST,
        islice(known, _MAX_COMPARED),
        key=lambda other: len(other) - 3 * len(pairs & _letter_pairs(other)),
    )
    return next(iter(get_close_matches(word[:60], shortlist, 1, likeness)), None)


def unknown_id(name: str, section: str, known: Iterable[str], otherwise: str) -> str:
    """The message for an id that names nothing."""
    hint = suggestion(name, known, otherwise)
    return f"Unknown id '{name[:60]}' among the {section}. {hint} `spellterm list {section}` shows the ids."


def suggestion(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A sentence that offers the closest known word or, failing that, lists a short vocabulary."""
    choices = list(islice(known, _MAX_COMPARED))
    if close := nearest(word, choices):
        return f"Did you mean '{close}'?"
    return f"Use one of: {', '.join(choices)}." if 0 < len(choices) <= 16 else otherwise
