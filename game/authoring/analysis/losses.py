"""The choices and results after which a goal can no longer be met."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from itertools import product
from math import prod
from typing import NamedTuple

from game.authoring.analysis.graph import ContentGraph
from game.authoring.analysis.prerequisites import LASTING, Need, Prerequisites, all_of, least_value, routes_of
from game.authoring.analysis.proof import Proof, Way, shown
from game.authoring.analysis.visits import spread
from game.content.conditions import Clause
from game.content.grammar import listed, singular
from game.content.schema.scripts import Scene
from game.content.walk import Route

_UNRECORDED = ("things", "topics", "pastimes")
_ON_TIME = 0.9
"""An end that cannot come before this much of the term has gone is the story's last act, and no setback."""
_MOST_CASES = 16
"""With more combinations of draws than this, each draw is tried by itself."""

Case = tuple[Clause, ...]
"""A word for each of some draws."""


class Loss(NamedTuple):
    route: Route
    reason: str
    unless: tuple[Route, ...] = ()
    """If any of these has happened first, it may do no harm."""
    case: Case = ()
    """The draws with which it does harm, if not all."""

    def struck(self, happened: Mapping[Route, int]) -> bool:
        """Whether it lost the goal in a game, given the order in which routes first happened."""
        at = happened.get(self.route)
        if at is None or any(each[0] in _UNRECORDED for each in self.unless):
            return False
        return not any(happened.get(each, at) < at for each in self.unless)


def deed(graph: ContentGraph, route: Route) -> str:
    """What the player did, to begin a sentence: failing “Pick the lock” in scene vault."""
    where, choice = f"{singular(str(route[0]))} {route[1]}", graph.choice_above(route)
    if choice:
        how = {"pass": "passing", "fail": "failing"}.get(str(route[-1]), f"a {route[-1]} result on")
        return f"{'choosing' if choice == route else how} “{graph.choices[choice].label}” in {where}"
    return f"missing {where}" if route[-1] == "missed" else f"reaching {graph.title(route)}"


class _Search:
    def __init__(self, prerequisites: Prerequisites, goal: Need, case: Case, known: Collection[Route]) -> None:
        self.dealt = [prerequisites.condition(each, ()) for each in case]
        self.undealt = frozenset(route for each in case for route in prerequisites.other_words(each))
        goal = self._as_dealt(goal) if case else goal
        self.known = known
        """The routes that are already known to lose it, and need not be tried."""
        self.prerequisites, self.graph, self.visits = prerequisites, prerequisites.graph, prerequisites.visits
        self.goal, self.proof = goal, Proof(prerequisites, goal)
        self.asked = [need for need in self.proof.users if need.clause]
        self.certain: list[Route] = []
        self.shut: dict[Route, set[Need]] = {}
        """What each loss found so far puts out of reach."""
        self.way = self.proof.way(goal)

    def _as_dealt(self, need: Need) -> Need:
        return replace(all_of([*self.dealt, need]), excludes=self.undealt)

    def _way_to(self, route: Route, barred: frozenset[Need] = frozenset()) -> Way | None:
        need = self._as_dealt(self.prerequisites.of(route))
        return Proof(self.prerequisites, need).way(need, barred=barred)

    def missing(self, barred: set[Need], way: Way) -> str:
        """The clause on a way to the goal that is nearest to what has been barred, and can no longer be met."""
        met = self.proof.met(barred)
        lost = [need for need in way if need.clause and need not in met and need.clause.fact != "ending"]
        roots = [need for need in lost if need in barred or not any(self._serves(each, need, way) for each in lost)]
        return f"`{shown(roots[0])}` can no longer be true" if roots else "it shuts out something that the goal needs"

    @staticmethod
    def _serves(need: Need, other: Need, way: Way) -> bool:
        served = way[need]
        while served and served is not other:
            served = way[served]
        return served is other

    def exclusions(self, way: Way) -> Iterator[Loss]:
        """What no game that meets the goal can hold. A route is left out if the harm was done on the way to it."""
        ways, trial = [way], Proof(self.prerequisites, self.goal)
        rivals = {each for need in way for each in need.excludes if each[0] != "draws"}
        for route in sorted(rivals, key=lambda each: (self.visits.order.get(each, 0), str(each))):
            if route in self.known or not all(any(route in need.excludes for need in each) for each in ways):
                continue
            if self._already_lost(route):
                continue
            if other := trial.way(self.goal, self.prerequisites.of(route)):
                ways.append(other)
            elif self._way_to(route):
                self.certain.append(route)
        for route in (each for each in self.certain if not self._already_lost(each)):
            self.shut[route] = {each for each in self.proof.users if route in each.excludes}
            yield Loss(route, self.missing(self.shut[route], way))

    def _already_lost(self, route: Route) -> bool:
        """Whether every way through its passage to a route passes another that loses the goal."""
        passage = self.visits.passage(route)
        if route == passage or passage not in self.visits.next or route not in self.visits.next:
            return False
        fatal = {*self.certain, *self.known}
        links = {each: self.visits.next[each] for each in self.visits.parts[passage] if each not in fatal}
        return route not in spread([passage], links)

    def _spoilers(self, need: Need) -> frozenset[Route]:
        """What makes a clause false for good: a lasting fact where it wants none, or using up the only one there is."""
        assert need.clause
        moves = self.prerequisites.moves.get(need.clause.name, [])
        sources = [(route, change) for route, change in moves if change.grants]
        if not least_value(need.clause):
            return self.prerequisites.spoilers(need.clause)
        only_one = len(sources) == 1 and sources[0][1].amount == 1 and self.visits.happens_once(sources[0][0])
        if not only_one or need.clause.name in self.prerequisites.supplied:
            return frozenset()
        source = self.prerequisites.of(sources[0][0])
        downs = (route for route, change in moves if not change.up)
        return frozenset(route for route in downs if self._way_to(route, frozenset([source])) is None)

    def spoilings(self, way: Way) -> Iterator[Loss]:
        """What shuts a scene or choice that the goal needs, and so loses it by coming too soon."""
        spoilers = {need: self._spoilers(need) for need in self.asked if not need.excludes}
        for route in sorted(
            {each for need in way for each in spoilers.get(need, ())} - {*self.certain, *self.known}, key=str
        ):
            shut = {need for need, routes in spoilers.items() if route in routes and not _within(route, need.owner)}
            if not shut or self._already_lost(route) or self.proof.way(self.goal, barred=shut):
                continue
            if self._way_to(route, frozenset(shut)):
                owners = dict.fromkeys(need.owner for need in self.asked if need in shut)
                unless = tuple(each for each in owners if each and each[0] != "endings")
                self.shut[route] = shut
                yield Loss(route, self.missing(shut, way), unless)

    def early_ends(self, way: Way) -> Iterator[Loss]:
        """What ends the term, and can be come to without all that the goal needs."""
        timeline = self.prerequisites.timeline
        for route, outcome in self.graph.outcomes.items():
            if not outcome.end_term or route not in timeline.gates.holders:
                continue
            if route in self.certain or route in self.known or self._already_lost(route):
                continue
            late = timeline.opened.get(timeline.gates.holders[route], 0) >= _ON_TIME * timeline.logic.length
            if not late and (before := self._way_to(route)):
                done = routes_of(before) | self._played_out(route)
                barred = {need for each, need in self.proof.by_route.items() if each not in done and each[2:]}
                barred |= {
                    need for each, need in self.proof.by_route.items() if each not in done and each[0] == "scenes"
                }
                if self.goal not in self.proof.met(barred):
                    last = [need.route for need in way if need in barred][:1]
                    yield Loss(route, "it ends the term", tuple(last))

    def losses(self) -> list[Loss]:
        """Nothing, if the goal was never possible."""
        if (way := self.way) is None:
            return []
        found = [*self.exclusions(way), *self.spoilings(way), *self.early_ends(way)]
        return list({loss.route: loss for loss in reversed(found)}.values())[::-1]

    def _played_out(self, route: Route) -> set[Route]:
        """All that could still be played in the block: the rest of the scene, and the scenes and fights it starts."""
        found, waiting = {route}, [route]
        while waiting:
            outcome = self.graph.outcomes.get(at := waiting.pop())
            called: list[Route] = [("scenes", outcome.scene)] if outcome and outcome.scene else []
            if fight := getattr(outcome, "encounter", ""):
                called += [each for each in self.proof.by_route if each[:2] == ("encounters", fight)]
            waiting += (fresh := [each for each in (*self.visits.next.get(at, ()), *called) if each not in found])
            found.update(fresh)
        return found


def _within(route: Route, owner: Route) -> bool:
    return bool(owner) and route[: len(owner)] == owner


def dead_scenes(prerequisites: Prerequisites, way: Way) -> dict[Need, str]:
    """The scenes on a way whose conditions are spoilt by the very things that they wait for, and why."""
    dead = {}
    for need in way:
        if isinstance(scene := prerequisites.graph.outcomes.get(need.route), Scene) and scene.when:
            proof = Proof(prerequisites, opening := prerequisites.opening(scene))
            if proof.way(opening) is None:
                dead[need] = proof.why_not(opening)
    return dead


def cases(prerequisites: Prerequisites, goal: Need) -> dict[Case, Need]:
    """The goal with each deal of the draws that bear on it."""
    asked = {route[1] for route in Proof(prerequisites, goal).by_route if route[0] == "draws"}
    draws = [each for each in prerequisites.content.draws.values() if each.id in asked]
    words = [[Clause("draw", draw.id, "==", word) for word in draw.dealt] for draw in draws]
    deals = product(*words) if prod(map(len, words)) <= _MOST_CASES else ((each,) for some in words for each in some)
    return {case: all_of([*(prerequisites.condition(each, ()) for each in case), goal]) for case in deals if case}


def in_words(case: Case) -> str:
    return " and ".join(map(str, case))


def _by_draw(reasons: dict[Case, str]) -> str:
    """One reason for every deal or, if they differ, each with the words of the draw that decides among them."""
    if len(distinct := dict.fromkeys(reasons.values())) == 1:
        return next(iter(distinct))
    for draw in dict.fromkeys(word.key for case in reasons for word in case):
        pairs = dict.fromkeys((word, why) for case, why in reasons.items() for word in case if word.key == draw)
        if len(pairs) == len(dict(list(pairs))) and {why for _, why in pairs} == set(distinct):
            words = {why: [f"`{word}`" for word, own in pairs if own == why] for why in distinct}
            return "; ".join(f"with {listed(words[why], 'or')}, {why}" for why in distinct)
    return f"depending on the draws, {listed(list(distinct), 'or')}"


def losses(prerequisites: Prerequisites, goal: Need) -> list[Loss]:
    """What loses the goal whatever is drawn, and then what loses it only with some draws."""
    undealt = _Search(prerequisites, goal, (), ())
    always, found = {loss.route: loss for loss in undealt.losses()}, []
    reasons: dict[Route, dict[Case, str]] = defaultdict(dict)
    for case in cases(prerequisites, goal):
        search = _Search(prerequisites, goal, case, always)
        for loss in search.losses():
            found.append(loss._replace(reason=f"with `{in_words(case)}`, {loss.reason}", case=case))
        for route, shut in undealt.shut.items():
            if search.way:
                reasons[route][case] = search.missing(shut, search.way)
    always |= {route: always[route]._replace(reason=_by_draw(each)) for route, each in reasons.items()}
    return [*always.values(), *found]


def unfollowed(prerequisites: Prerequisites, goal: Need) -> list[str]:
    """The clauses behind a goal whose loss the analysis could miss. Those on the shortest way there come first."""
    proof = Proof(prerequisites, goal)
    needs = (*(proof.way(goal) or ()), *proof.users)
    return list(dict.fromkeys(shown(each) for each in needs if each.clause and not prerequisites.follows(each.clause)))


def milestones(prerequisites: Prerequisites, goal: Need) -> list[Clause]:
    """The lasting facts without which a goal cannot be met, earliest first."""
    proof = Proof(prerequisites, goal)
    way, order = proof.way(goal) or {}, proof.met()
    asked = dict.fromkeys(need.clause for need in sorted(way, key=order.__getitem__))
    return [
        clause
        for clause in asked
        if clause and clause.fact in LASTING and least_value(clause)
        if all(change.up for _, change in prerequisites.moves.get(clause.name, ()))
        if goal not in proof.met({need for need in proof.users if need.clause == clause}, goal)
    ]
