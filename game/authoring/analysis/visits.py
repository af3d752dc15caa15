"""What one visit to a scene rules out: the choices and results that no game can have both of."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from game.authoring.analysis.graph import RESULTS, ContentGraph, branches, step_route
from game.content.schema.school import Answer, Secret
from game.content.schema.scripts import Choice, Scene, Step
from game.content.walk import Route

_LESSON_PASSAGES = ("approach", "extra")


def is_rolled(choice: Choice) -> bool:
    return bool(choice.check or choice.tag or choice.encounter)


def results(route: Route, choice: Choice) -> list[Route]:
    """The ways a choice can go. A roll can pass and can fail, whether or not either is written."""
    ends = [("pass",), ("fail",), *branches(choice)] if is_rolled(choice) else list(branches(choice))
    return [(*route, *end) for end in dict.fromkeys(ends)]


def spread(starts: Iterable[Route], links: Mapping[Route, list[Route]]) -> set[Route]:
    """Everything that can be got to in one link or more."""
    found: set[Route] = set()
    waiting = list(starts)
    while waiting:
        fresh = [each for each in links.get(waiting.pop(), ()) if each not in found]
        found.update(fresh)
        waiting += fresh
    return found


class Visits:
    """Errs towards "both could happen": two routes that it calls rivals are never in one game."""

    def __init__(self, graph: ContentGraph) -> None:
        self.graph = graph
        self.next: dict[Route, list[Route]] = {}
        """What can come straight after each step, choice or result, in the same visit."""
        self.previous: dict[Route, list[Route]] = defaultdict(list)
        self.parts: dict[Route, list[Route]] = defaultdict(list)
        """All the steps, choices and results of each passage."""
        for route, outcome in graph.outcomes.items():
            if isinstance(outcome, Step):
                self._link(route, [*graph.offered.get(route, ()), *self._goto(route, outcome.goto)])
            elif isinstance(outcome, Choice):
                self._link_choice(route, outcome)
        self.order = {route: number for number, route in enumerate(self.next)}
        """Where each comes as written, which is mostly before what follows from it."""
        self.reopening = set(self._reopening())
        """The routes that put their scene back on offer."""
        self.after, self.rivals = cache(self._after), cache(self._rivals)
        self._plays_once: dict[Route, bool] = {}

    @staticmethod
    def _goto(route: Route, step: str) -> list[Route]:
        return [step_route(str(route[0]), str(route[1]), step)] if step else []

    @staticmethod
    def passage(route: Route) -> Route:
        if route[0] == "lessons" and route[2] == "steps":
            return *route[:2], "approach"
        return route[:3] if route[0] == "lessons" else route[:2]

    def _link(self, route: Route, following: list[Route]) -> None:
        self.next[route] = following
        self.parts[self.passage(route)].append(route)
        for each in following:
            self.previous[each].append(route)

    def _link_choice(self, route: Route, choice: Choice) -> None:
        ends = results(route, choice)
        self._link(route, ends + ([] if is_rolled(choice) else self._goto(route, choice.goto)))
        for end in ends:
            branch = self.graph.outcomes.get(end)
            self._link(end, self._goto(route, (branch.goto if branch else "") or choice.goto))

    def endings_of(self, lead: Route, result: str) -> list[Route]:
        """The results that a choice which starts an encounter can have, when the encounter ends in some way."""
        shunned = (*lead, "fail" if result == "win" else "pass")
        return [end for end in self.next[lead] if end != shunned]

    def _reopening(self) -> Iterator[Route]:
        for route, outcome in self.graph.outcomes.items():
            if route[0] == "scenes" and route not in self.next and route[2] != "missed":
                yield route[:2]  # A kind of outcome that this module does not know.
            elif not outcome.again or route[0] in ("lessons", "exams", "things", "topics", "pastimes", "recipes"):
                continue
            elif route[0] == "scenes":
                yield route
            elif route[0] == "encounters":
                for lead in self.graph.leads.get(route[:2], ()):
                    yield from self.endings_of(lead, str(route[2])) if route[2] in RESULTS else [lead]
            else:
                yield from (("scenes", name) for name in self.graph.content.scenes)

    def _starts_once(self, passage: Route) -> bool:
        """Whether only an `again` could bring a passage round a second time."""
        scene, leads = self.graph.outcomes.get(passage), self.graph.leads.get(passage, [])
        if not isinstance(scene, Scene):
            return passage[0] == "lessons" and passage[-1] in _LESSON_PASSAGES
        calls = [lead for lead in leads if self._calls(lead, scene.id)]
        if scene.kind != "called":
            return scene.kind != "everyday" and not calls
        if passage not in self._plays_once:
            self._plays_once[passage] = False  # A scene that calls itself, however indirectly, can repeat.
            self._plays_once[passage] = len(set(calls)) == len(calls) and all(
                self.happens_once(call) and all(other == call or other in self.rivals(call) for other in calls)
                for call in calls
            )
        return self._plays_once[passage]

    def _calls(self, lead: Route, scene: str) -> bool:
        outcome = self.graph.outcomes[lead]
        return scene in (outcome.scene, outcome.later and outcome.later.scene) or not outcome.goto

    def _after(self, route: Route) -> frozenset[Route]:
        """Everything in the same passage that could happen later, on this visit or another."""
        passage, later = self.passage(route), spread([route], self.next)
        visit = {route, *later, *spread([route], self.previous)}
        repeats = not self._starts_once(passage) or not self.reopening.isdisjoint(visit)
        return frozenset(self.parts[passage] if repeats else later)

    def _rivals(self, route: Route) -> frozenset[Route]:
        """What cannot happen in the same game."""
        scene = self.graph.outcomes.get(route[:2])
        missable = isinstance(scene, Scene) and scene.kind == "event" and route[:2] not in self.graph.leads
        if route not in self.next:
            return frozenset([route[:2]] if missable and route[2:] == ("missed",) else [])
        others = (each for each in self.parts[self.passage(route)] if each != route and each not in self.after(route))
        rivals = [each for each in others if route not in self.after(each)]
        return frozenset([*rivals, (*route, "missed")] if missable and len(route) == 2 else rivals)

    def happens_once(self, route: Route) -> bool:
        if route in self.next:
            return route not in self.after(route)
        return isinstance(self.graph.outcomes.get(route), Secret | Answer)
