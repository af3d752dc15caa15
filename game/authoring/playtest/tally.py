"""What runs leave behind. Tallies add up to the same thing in any order, and do not grow with the number of runs."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from msgspec import Struct

from game.content.walk import Route


class Mishap(NamedTuple):
    kind: str
    route: Route
    message: str
    source: tuple[str, int] = ("", 0)
    """The line of the program that crashed."""


class Miss(Struct, frozen=True, order=True):
    """How far a requirement was from holding, the clause most to blame, and what its name stood at."""

    gap: int
    clause: str = ""
    value: str = ""


@dataclass
class Tally:
    counts: defaultdict[str, Counter[Any]] = field(default_factory=lambda: defaultdict(Counter))
    closest: dict[tuple[Route, int], Miss] = field(default_factory=dict)
    first_run: dict[Mishap, int] = field(default_factory=dict)
    cpu_seconds: float = 0

    def __getitem__(self, name: str) -> Counter[Any]:
        return self.counts[name]

    def came_within(self, requirement: tuple[Route, int], miss: Miss) -> None:
        closest = self.closest.get(requirement)
        if closest is None or miss < closest:
            self.closest[requirement] = miss

    def fail(self, mishap: Mishap, run: int) -> None:
        self.first_run[mishap] = min(run, self.first_run.get(mishap, run))

    def add(self, other: "Tally") -> None:
        for name, counts in other.counts.items():
            self.counts[name].update(counts)
        for requirement, miss in other.closest.items():
            self.came_within(requirement, miss)
        for mishap, run in other.first_run.items():
            self.fail(mishap, run)
        self.cpu_seconds += other.cpu_seconds
