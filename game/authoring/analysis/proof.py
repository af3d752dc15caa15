"""Searching a need's prerequisites for a set that one game could hold, or showing that there is none."""

from collections.abc import Collection, Iterable
from itertools import count
from math import inf

from game.authoring.analysis.prerequisites import Need, Prerequisites
from game.content.grammar import listed
from game.content.walk import Route

EFFORT = 60
"""How many sets of prerequisites are tried before a need is given the benefit of the doubt."""

Way = dict[Need, Need | None]
"""The needs that one way to a goal meets, each with the need that it serves."""


class Proof:
    """Everything that some goals could depend on."""

    def __init__(self, prerequisites: Prerequisites, *goals: Need) -> None:
        self.prerequisites, self.graph = prerequisites, prerequisites.graph
        self.users: dict[Need, list[tuple[Need, float]]] = {}
        self.least: dict[Need, float] = {}
        self.free: list[Need] = []
        self.by_route: dict[Route, Need] = {}
        self.clashes: list[tuple[Way, Need, Need]] = []
        """The pairs of needs that stood in each other's way in the last search."""
        self.add(*goals)

    def add(self, *goals: Need) -> None:
        waiting = [goal for goal in dict.fromkeys(goals) if goal not in self.users]
        self.users.update((goal, []) for goal in waiting)
        while waiting:
            need = waiting.pop()
            if not need.built:
                self.prerequisites.build(need)
            if need.route:
                self.by_route[need.route] = need
            self.least[need] = need.least or inf
            if not need.least:
                self.free.append(need)
            for part, weight in need.parts:
                if part not in self.users:
                    self.users[part] = []
                    waiting.append(part)
                self.users[part].append((need, weight))

    def met(self, barred: Collection[Need] = (), goal: Need | None = None) -> dict[Need, int]:
        """The needs that could be met if none excluded another, numbered in order. It stops at the goal."""
        lacking, users = self.least | dict.fromkeys(barred, inf), self.users
        queue = [need for need in self.free if need not in barred]
        for need in queue:
            if need is goal:
                break
            for user, weight in users[need]:
                if (left := lacking[user] - weight) <= 0:
                    queue.append(user)
                    left = inf
                lacking[user] = left
        return dict(zip(queue, count()))

    @staticmethod
    def _way(goals: Iterable[Need], order: dict[Need, int]) -> Way:
        way: Way = dict.fromkeys(goals)
        waiting = list(way)
        while waiting:
            need, total = waiting.pop(), 0.0
            earlier = [pair for pair in need.parts if pair[1] and order.get(pair[0], inf) < order[need]]
            for part, weight in sorted(earlier, key=lambda pair: (pair[0] not in way, order[pair[0]])):
                if total < need.least and part not in way:
                    way[part] = need
                    waiting.append(part)
                total += weight
        return way

    def excluded_by(self, needs: Iterable[Need]) -> set[Need]:
        return {self.by_route[route] for need in needs for route in need.excludes if route in self.by_route}

    def way(self, *goals: Need, barred: Collection[Need] = ()) -> Way | None:
        """A way to all the goals at once, or None if there is certainly none.

        Where a way holds two needs that exclude each other, any real game lacks one of them, so both are tried.
        """
        self.add(*goals)
        self.clashes, tries = [], [frozenset({*barred, *self.excluded_by(goals)})]
        for _ in range(EFFORT):
            if not tries:
                return None
            without = tries.pop()
            order = self.met(without, goals[0] if len(goals) == 1 else None)
            if not all(goal in order for goal in goals):
                continue
            way = self._way(goals, order)
            clash = next(((need, other) for need in way for other in self._against(need, way)), None)
            if clash is None:
                return way
            self.clashes.append((way, *clash))
            tries += [without | {each} for each in clash]
        return self.clashes[-1][0] if tries else None

    def _against(self, need: Need, way: Way) -> list[Need]:
        if not need.excludes:
            return []
        rivals = self.excluded_by([need])
        return [each for each in way if each in rivals] if not rivals.isdisjoint(way) else []

    def _named(self, need: Need, way: Way) -> str:
        """A need as an author knows it: the clause that wants it, and where that comes from."""
        served: Need | None = need
        while served and not served.clause:
            served = way[served]
        if served is need:
            return f"`{shown(need)}`"
        source = self.graph.title(need.route) if need.route[0] != "draws" else ""
        return f"`{shown(served)}`" + f" (from {source})" * bool(source) if served else source

    def why_not(self, goal: Need, barred: Collection[Need] = ()) -> str:
        """Why `way` has just found none."""
        if self.clashes:
            way, *pair = self.clashes[0]
            both = listed(sorted(self._named(each, way) for each in pair))
            if len(self.clashes) == 1:
                return f"it needs {both}, which exclude each other"
            return f"every way there needs things that exclude each other, such as {both}"
        order, trail = self.met(barred), [goal]
        while trail[-1].least != inf and trail[-1] not in barred and not _is_short(trail[-1]):
            unmet = [part for part, _ in trail[-1].parts if part not in order and part not in trail]
            if not unmet:
                break
            trail.append(unmet[0])
        return self._dead_end(trail, order, barred)

    def _dead_end(self, trail: list[Need], order: dict[Need, int], barred: Collection[Need]) -> str:
        last, asked = trail[-1], next((shown(need) for need in reversed(trail) if need.clause), "")
        if last.route:
            cause = "can never come up" if last.least == inf or last in barred else "waits on itself"
            return f"{self.graph.title(last.route)} {cause}"
        if not asked:
            return "nothing leads to it"
        if most := sum(weight for part, weight in last.parts if part in order):
            return f"it needs `{asked}`, and the most that a game can gather is {most:.0f}"
        return f"it needs `{asked}`, which nothing in play can bring about"


def _is_short(need: Need) -> bool:
    """Whether all its parts together would not be enough."""
    return sum(weight for _, weight in need.parts) < need.least


def shown(need: Need) -> str:
    clause = need.clause
    return f"not {clause.name}" if clause and (clause.op, clause.value) == ("==", 0) else str(clause)
