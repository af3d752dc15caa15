"""How early in the term each fact can be true, and which gates never open."""

import heapq
from collections.abc import Collection

from game.authoring.analysis.gates import EARNED, START, Gate, Gates
from game.authoring.analysis.graph import ContentGraph
from game.authoring.analysis.logic import Logic, first_date, from_date
from game.content.conditions import Expression


class Timeline:
    """The first date on which each fact can be true."""

    def __init__(self, graph: ContentGraph, logic: Logic) -> None:
        self.graph, self.logic, self.gates = graph, logic, graph.campaign.derived(Gates)
        self.since: dict[str, int] = {}
        self.opened: dict[Gate, int] = {}
        self.forgiven: set[Gate] = set()
        self.closed: Collection[Gate] = ()
        """Gates that are never tried."""
        self.given: dict[Gate, tuple[Expression, ...]] = {}
        """What must hold at some gates, as well as their own conditions."""
        self.queue = [(0, START)]

    def first(self, name: str) -> int | None:
        return self.since.get(name) if name.partition(".")[0] in EARNED and "." in name else 0

    def suppose(self, fact: str) -> None:
        heapq.heappush(self.queue, (0, fact))

    def forgive(self, gate: Gate) -> None:
        self.forgiven.add(gate)
        self.try_gate(gate)

    def try_gate(self, gate: Gate) -> None:
        if gate.after not in self.since or gate in self.closed:
            return
        dates = from_date(gate.window.dates, self.since[gate.after]) or gate.window.dates
        date: int | None = first_date(dates)
        if self.opened.get(gate) == date:
            return
        if gate.conditions and gate not in self.forgiven:
            date = self.gates.earliest(gate, self.given.get(gate, ()), dates, tuple(map(self.first, gate.asked)))
        if date is not None and date < self.opened.get(gate, self.logic.length):
            self.opened[gate] = date
            for fact in gate.grants:
                if date < self.since.get(fact, self.logic.length):
                    heapq.heappush(self.queue, (date, fact))

    def spread(self) -> None:
        while self.queue:
            date, fact = heapq.heappop(self.queue)
            if date < self.since.get(fact, self.logic.length):
                self.since[fact] = date
                for gate in self.gates.watching.get(fact, ()):
                    self.try_gate(gate)
