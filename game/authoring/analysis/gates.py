"""The content graph as gates: each waits for one fact and some conditions, and then makes other facts possible.

Facts are named as conditions name them (`flag.x`, `knows.x`), with a few more that no condition can ask about.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property

from game.authoring.analysis.graph import ContentGraph
from game.authoring.analysis.logic import Logic, Window
from game.content import conditions
from game.content.conditions import Expression
from game.content.facts import FACTS
from game.content.index import Campaign
from game.content.schema.scripts import Aside, Choice, Lesson, Outcome, Scene
from game.content.walk import Route, steps_of

START = "start"
EARNED = frozenset(name for name, fact in FACTS.items() if fact.earned)
"""Facts that stand at zero until some content changes them."""
_SURROUNDINGS = (
    "places", "endings", "epilogues", "missed", "tips", "headlines", "traits", "threads", "pastimes", "topics",
    "things", "talks", "moments", "lore",
)  # fmt: skip
"""The sections whose entries wait for nothing but their own `if`."""


@dataclass(eq=False)
class Gate:
    """`route` leads to its first condition."""

    route: Route
    after: str
    window: Window
    conditions: tuple[str, ...] = ()
    grants: list[str] = field(default_factory=list)

    @cached_property
    def parsed(self) -> list[Expression]:
        return [conditions.parse(text) for text in self.conditions]

    @cached_property
    def asked(self) -> list[str]:
        return [each.name for part in self.parsed for each in conditions.clauses(part) if each.fact in EARNED]


def step_fact(scene: str, step: str = "start") -> str:
    return f"stop.{scene}.{step}"


class Gates(list[Gate]):
    def __init__(self, campaign: Campaign) -> None:
        graph, logic = campaign.derived(ContentGraph), campaign.derived(Logic)
        self.logic, self.content, self.changes = logic, graph.content, graph.changes
        self.earliest = cache(self._earliest)
        self.start = self.add((), START, logic.always)
        self.holders: dict[Route, Gate] = {("recipes",): self.start, ("twists",): self.start}
        self.holders["replies",] = self.start
        """The gate that must open before anything at or under each route can be played."""
        for supply in graph.supplies:
            (self.add((), supply.needs, logic.always) if supply.needs else self.start).grants.append(supply.name)
        for name in self.content.tables:
            self.holders["tables", name] = self.add(("tables", name), f"table.{name}", logic.always)
        self._sessions()
        self._surroundings()
        for scene in self.content.scenes.values():
            self._scene(scene)
        for route, outcome in graph.outcomes.items():
            self._outcome(route, outcome)
        self.watching: dict[str, dict[Gate, None]] = defaultdict(dict)
        """The gates that each fact bears on."""
        for gate in self:
            for fact in gate.after, *gate.asked:
                self.watching[fact][gate] = None

    def _earliest(
        self, gate: Gate, given: tuple[Expression, ...], dates: int, firsts: tuple[int | None, ...]
    ) -> int | None:
        """The first of some dates on which a gate can open, from the first date of each fact that it asks about."""
        since, window = dict(zip(gate.asked, firsts, strict=True)), Window(dates, gate.window.blocks)
        return self.logic.earliest([*given, *gate.parsed], window, lambda name: since.get(name, 0))

    def add(self, route: Route, after: str, window: Window, *conditions: str) -> Gate:
        self.append(gate := Gate(route, after, window, tuple(filter(None, conditions))))
        return gate

    def behind(self, outer: Gate, route: Route, when: str, needs: str = "") -> Gate:
        """The gate for something inside another, which is the same gate if it has no condition of its own."""
        if not when and not needs:
            return outer
        outer.grants.append(fact := f"gate.{len(self)}")
        return self.add((*route, "if" if when else "needs"), fact, outer.window, when, needs)

    def asides(self, gate: Gate, route: Route, asides: Iterable[Aside]) -> None:
        for position, aside in enumerate(asides):
            self.behind(gate, (*route, position), aside.when)

    def _outcome(self, route: Route, outcome: Outcome) -> None:
        """An outcome that nothing holds, such as one in a lesson that has lost its slot, grants nothing."""
        holder = next((route[:end] for end in range(len(route), 0, -1) if route[:end] in self.holders), None)
        if holder is None:
            return
        when = "" if isinstance(outcome, Scene) else getattr(outcome, "when", "")
        gate = self.holders[route] = self.behind(self.holders[holder], route, when, getattr(outcome, "needs", ""))
        gate.grants += [change.name for change in self.changes[route] if change.grants]
        gate.grants += [step_fact(each.scene) for each in (outcome, outcome.later) if each and each.scene]
        if outcome.goto:
            gate.grants.append(step_fact(str(route[1]), outcome.goto))
        if route[0] == "scenes" and isinstance(outcome, Choice) and (outcome.check or outcome.tag or outcome.encounter):
            gate.grants.append(f"failed.{route[1]}")
        self.asides(gate, (*route, "asides"), outcome.asides)

    def _sessions(self) -> None:
        logic = self.logic
        for session in logic.campaign.sessions.values():
            course = self.content.courses.get(session.course)
            days = [meeting.split()[0] for meeting in course.meets[session.meeting - 1 :][:1]] if course else []
            dates = logic.dates([session.week], days) or logic.always.dates
            route = ("lessons" if isinstance(session, Lesson) else "exams", session.id)
            gate = self.holders[route] = self.add(route, START, logic.always._replace(dates=dates))
            gate.grants.append(f"attended.{session.id}")
            self.asides(gate, (*route, "asides"), session.asides)
            if isinstance(session, Lesson) and session.spell:
                gate.grants.append(f"knows.{session.spell}")
        for name, encounter in self.content.encounters.items():
            route = ("encounters", name)
            gate = self.holders[route] = self.add(route, f"encounter.{name}", logic.always)
            gate.grants += [f"won.{name}", f"lost.{name}", f"spared.{name}", f"felled.{name}"]
            self.asides(gate, (*route, "asides"), encounter.asides)

    def _surroundings(self) -> None:
        for section in _SURROUNDINGS:
            for name, entry in getattr(self.content, section).items():
                gate = self.holders[section, name] = self.behind(
                    self.start, (section, name), getattr(entry, "when", "")
                )
                for key in "asides", "hints":
                    self.asides(gate, (section, name, key), getattr(entry, key, ()))
        for name, ambition in self.content.ambitions.items():
            route = ("ambitions", name)
            self.add((*route, "if"), START, self.logic.always, ambition.when).grants.append(f"achieved.{name}")
            self.asides(self.start, (*route, "progress"), ambition.progress)
            for number, milestone in enumerate(ambition.milestones):
                self.behind(self.start, (*route, "milestones", number), milestone.when)
        for name, thread in self.content.threads.items():
            self.add(("threads", name, "until"), START, self.logic.always, thread.until)

    def _scene(self, scene: Scene) -> None:
        logic, route = self.logic, ("scenes", scene.id)
        window = logic.offered(scene)
        window = window if window.dates else logic.always
        if scene.kind == "event":
            first = logic.dates(scene.weeks, logic.days[:1]) or logic.always.dates
            posting = Window(first, frozenset([self.content.campaign.blocks[0].id]))
            self.add((*route, "if"), START, posting, scene.when).grants.append(f"posted.{scene.id}")
            gate = self.add(route, f"posted.{scene.id}", window)
            gate.grants += [step_fact(scene.id), f"missed.{scene.id}"]
        elif scene.kind == "called":
            self.add((*route, "if"), step_fact(scene.id), logic.always, scene.when)
        else:
            self.add((*route, "if"), START, window, scene.when).grants.append(step_fact(scene.id))
        self.holders[*route, "missed"] = self.add(route, f"missed.{scene.id}", logic.always)
        played = logic.played(scene)
        self.add(route, step_fact(scene.id), logic.always).grants.append(f"seen.{scene.id}")
        for where, name, _ in steps_of(scene):
            self.holders[where] = self.add(where, step_fact(scene.id, name), played)
