"""What runs leave behind. Tallies add up to the same thing in any order, and do not grow with the number of runs."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.authoring.analysis.distance import Miss
from game.content.walk import Route


class RunFailure(NamedTuple):
    kind: str
    route: Route
    message: str
    source: tuple[str, int] = ("", 0)
    """The line of the program that crashed."""


@dataclass
class Tally:
    counts: defaultdict[str, Counter[Any]] = field(default_factory=lambda: defaultdict(Counter))
    closest: dict[tuple[Route, int], Miss] = field(default_factory=dict)
    first_run: dict[RunFailure, int] = field(default_factory=dict)
    not_staged: dict[Route, str] = field(default_factory=dict)
    """Why staging could not run a line."""
    cpu_seconds: float = 0
    branch_seconds: float = 0
    """The part of `cpu_seconds` that went on branches and on staging."""

    def __getitem__(self, name: str) -> Counter[Any]:
        return self.counts[name]

    def came_within(self, requirement: tuple[Route, int], miss: Miss) -> None:
        closest = self.closest.get(requirement)
        if closest is None or miss < closest:
            self.closest[requirement] = miss

    def fail(self, failure: RunFailure, run: int) -> None:
        self.first_run[failure] = min(run, self.first_run.get(failure, run))

    def add(self, other: "Tally") -> None:
        for name, counts in other.counts.items():
            self.counts[name].update(counts)
        for requirement, miss in other.closest.items():
            self.came_within(requirement, miss)
        for failure, run in other.first_run.items():
            self.fail(failure, run)
        self.not_staged |= other.not_staged
        self.cpu_seconds += other.cpu_seconds
        self.branch_seconds += other.branch_seconds

    def covered(self) -> frozenset[Route]:
        """What was seen in a run, or in a branch from one."""
        return frozenset((*self["seen"], *self["branched"]))
