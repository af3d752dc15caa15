"""How early in the term each fact can be true, and which gates never open."""

import heapq
from collections import defaultdict

from game.authoring.analysis.gates import START, Gate, Gates
from game.authoring.analysis.graph import ContentGraph
from game.authoring.analysis.logic import Logic, first_date, from_date
from game.content import conditions
from game.content.facts import FACTS

EARNED = frozenset(name for name, fact in FACTS.items() if fact.earned)
"""Facts that stand at zero until some content changes them."""


class Timeline:
    """The first date on which each fact can be true."""

    def __init__(self, graph: ContentGraph, logic: Logic) -> None:
        self.graph, self.logic, self.gates = graph, logic, Gates(graph, logic)
        self.parsed = {gate: [conditions.parse(text) for text in gate.conditions] for gate in self.gates}
        self.granted = {fact for gate in self.gates for fact in gate.grants}
        self.watching: dict[str, dict[Gate, None]] = defaultdict(dict)
        for gate in self.gates:
            for fact in gate.after, *self.asked(gate):
                self.watching[fact][gate] = None
        self.since: dict[str, int] = {}
        self.opened: dict[Gate, int] = {}
        self.forgiven: set[Gate] = set()
        self.queue = [(0, START)]

    def asked(self, gate: Gate) -> list[str]:
        return [each.name for part in self.parsed[gate] for each in conditions.clauses(part) if each.fact in EARNED]

    def first(self, name: str) -> int | None:
        return self.since.get(name) if name.partition(".")[0] in EARNED and "." in name else 0

    def suppose(self, fact: str) -> None:
        heapq.heappush(self.queue, (0, fact))

    def forgive(self, gate: Gate) -> None:
        self.forgiven.add(gate)
        self.try_gate(gate)

    def try_gate(self, gate: Gate) -> None:
        if gate.after not in self.since:
            return
        dates = from_date(gate.window.dates, self.since[gate.after]) or gate.window.dates
        date: int | None = first_date(dates)
        if gate.conditions and gate not in self.forgiven:
            date = self.logic.earliest(self.parsed[gate], gate.window._replace(dates=dates), self.first)
        if date is not None and date < self.opened.get(gate, self.logic.length):
            self.opened[gate] = date
            for fact in gate.grants:
                heapq.heappush(self.queue, (date, fact))

    def spread(self) -> None:
        while self.queue:
            date, fact = heapq.heappop(self.queue)
            if date < self.since.get(fact, self.logic.length):
                self.since[fact] = date
                for gate in self.watching[fact]:
                    self.try_gate(gate)
