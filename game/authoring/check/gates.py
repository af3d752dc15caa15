"""A campaign as gates: each waits for one fact and some conditions, and then makes other facts possible.

Facts are named as conditions name them (`flag.x`, `knows.x`), with a few more that no condition can ask about.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from game.authoring.check.logic import Logic, Window
from game.content.schema.scripts import Aside, Choice, Lesson, Outcome, Scene, Step
from game.content.walk import Route, powers, steps_of

START = "start"


@dataclass(eq=False)
class Gate:
    """`route` leads to its first condition."""

    route: Route
    after: str
    window: Window
    conditions: tuple[str, ...] = ()
    grants: list[str] = field(default_factory=list)


def step_fact(scene: str, step: str = "start") -> str:
    return f"stop.{scene}.{step}"


def _named(**kinds: Iterable[str]) -> Iterator[str]:
    return (f"{kind}.{name}" for kind, names in kinds.items() for name in names if name)


def _grants(route: Route, outcome: Outcome) -> Iterator[str]:
    yield from _named(
        flag=(*outcome.set, *outcome.add), clue=outcome.clue, has=(*outcome.give, *outcome.conjure),
        knows=(*outcome.teach, *outcome.learn), recipe=outcome.recipe, component=outcome.component, trait=outcome.trait,
    )  # fmt: skip
    yield from (step_fact(each.scene) for each in (outcome, outcome.later) if each and each.scene)
    if outcome.goto:
        yield step_fact(str(route[1]), outcome.goto)
    if isinstance(outcome, Choice):
        yield from _named(encounter=[outcome.encounter])
        if route[0] == "scenes" and (outcome.check or outcome.tag or outcome.encounter):
            yield f"failed.{route[1]}"


class Gates(list[Gate]):
    def __init__(self, logic: Logic) -> None:
        self.logic, self.content = logic, logic.content
        self.start = self.add((), START, logic.always)
        self._supplies()
        self._sessions()
        self._surroundings()
        for scene in self.content.scenes.values():
            self._scene(scene)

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

    def outcome(self, gate: Gate, route: Route, outcome: Outcome | None) -> None:
        if outcome is None:
            return
        if isinstance(outcome, Choice):
            gate = self.behind(gate, route, outcome.when, outcome.needs)
            self.branches(gate, route, outcome.passed, outcome.failed)
            for band, branch in outcome.bands.items():
                self.outcome(gate, (*route, "bands", band), branch)
        elif isinstance(outcome, Step):
            for position, choice in enumerate(outcome.choices):
                self.outcome(gate, (*route, "choices", position), choice)
        gate.grants += _grants(route, outcome)
        self.asides(gate, (*route, "asides"), outcome.asides)

    def branches(self, gate: Gate, route: Route, passed: Outcome | None, failed: Outcome | None) -> None:
        self.outcome(gate, (*route, "pass"), passed)
        self.outcome(gate, (*route, "fail"), failed)

    def _supplies(self) -> None:
        """What can be had without any scene or lesson."""
        content, campaign, grants = self.content, self.logic.campaign, self.start.grants
        classmates = [each for each in content.characters.values() if each.role == "student"]
        for sheet in content.students.values():
            grants += _named(knows=sheet.spells, recipe=sheet.recipes, has=sheet.items, trait=sheet.traits)
        for character in content.characters.values():
            grants += _named(trait=[character.perk])
        for recipe in content.recipes.values():
            grants += _named(has=recipe.makes, trait=[recipe.enchants])
            self.branches(self.start, ("recipes", recipe.id), recipe.passed, recipe.failed)
        for power in powers(content):
            grants += _named(has=[power.conjure], trait=[power.trait])
        grants += _named(
            knows=[spell for each in classmates for spell in each.spells],
            recipe=content.recipes,
            component=[each.id for each in content.components.values() if each.basic],
            encounter=[campaign.setting.duel, campaign.setting.scuffle],
            has=[
                *campaign.setting.kit,
                *(card.id for card in campaign.cards),
                *(campaign.wares if campaign.place_for("shop") else ()),
                *(item for place in content.places.values() for item in place.forage),
            ],
            trait=[
                *(each.id for each in content.traits.values() if each.kind in ("ancestry", "curse")),
                *(each.trait for each in content.upheavals.values()),
            ],
        )
        follows = [(f"trait.{each.id}", _named(knows=[each.spell])) for each in content.traits.values()]
        follows += [(f"knows.{each.id}", _named(component=each.components)) for each in content.spells.values()]
        if campaign.place_for("garden"):
            follows += [(f"has.{each.id}", _named(has=[each.grows])) for each in content.items.values()]
        for fact, others in follows:
            self.add((), fact, self.logic.always).grants += others

    def _sessions(self) -> None:
        logic = self.logic
        for session in logic.campaign.sessions.values():
            course = self.content.courses.get(session.course)
            days = [meeting.split()[0] for meeting in course.meets[session.meeting - 1 :][:1]] if course else []
            dates = logic.dates([session.week], days) or logic.always.dates
            route = ("lessons" if isinstance(session, Lesson) else "exams", session.id)
            gate = self.add(route, START, logic.always._replace(dates=dates))
            gate.grants.append(f"attended.{session.id}")
            self.asides(gate, (*route, "asides"), session.asides)
            if isinstance(session, Lesson):
                gate.grants += _named(knows=[session.spell])
                for position, beat in enumerate(session.checks):
                    self.branches(gate, (*route, "checks", position), beat.passed, beat.failed)
                for key in "approach", "extra", "closing":
                    self.outcome(gate, (*route, key), getattr(session, key))
            else:
                self.branches(gate, route, session.passed, session.failed)
                for name, task in session.tasks.items():
                    self.outcome(gate, (*route, "tasks", name), task)
        for name, encounter in self.content.encounters.items():
            route = ("encounters", name)
            gate = self.add(route, f"encounter.{name}", logic.always)
            gate.grants += _named(won=[name], lost=[name], spared=[name])
            self.asides(gate, (*route, "asides"), encounter.asides)
            for position, choice in enumerate(encounter.peace):
                self.outcome(gate, (*route, "peace", position), choice)
            for key in "win", "loss", "flight", "draw":
                self.outcome(gate, (*route, key), getattr(encounter, key))

    def _surroundings(self) -> None:
        content = self.content
        for section in "places", "endings", "epilogues", "missed", "tips", "headlines", "traits":
            for name, entry in getattr(content, section).items():
                gate = self.behind(self.start, (section, name), getattr(entry, "when", ""))
                self.asides(gate, (section, name, "asides"), getattr(entry, "asides", ()))
        for name, thread in content.threads.items():
            gate = self.behind(self.start, ("threads", name), thread.when)
            self.asides(gate, ("threads", name, "hints"), thread.hints)
            self.add(("threads", name, "until"), START, self.logic.always, thread.until)
        for name, twist in content.twists.items():
            self.outcome(self.behind(self.start, ("twists", name), twist.when), ("twists", name), twist)
        for name, pastime in content.pastimes.items():
            gate = self.behind(self.start, ("pastimes", name), pastime.when)
            self.branches(gate, ("pastimes", name), pastime.passed, pastime.failed)
        for name, topic in content.topics.items():
            gate = self.behind(self.start, ("topics", name), topic.when)
            for position, answer in enumerate(topic.answers):
                route = ("topics", name, "answers", position)
                self.outcome(self.behind(gate, route, answer.when), route, answer)
        for name, thing in content.things.items():
            gate = self.behind(self.start, ("things", name), thing.when)
            self.asides(gate, ("things", name, "asides"), thing.asides)
            for position, secret in enumerate(thing.secrets):
                route = ("things", name, "secrets", position)
                inner = self.behind(gate, route, secret.when)
                inner.grants.append(f"found.{secret.id}")
                self.outcome(inner, route, secret)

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
            self.outcome(self.add(route, f"missed.{scene.id}", logic.always), (*route, "missed"), scene.missed)
        elif scene.kind == "called":
            self.add((*route, "if"), step_fact(scene.id), logic.always, scene.when)
        else:
            self.add((*route, "if"), START, window, scene.when).grants.append(step_fact(scene.id))
        played = logic.played(scene)
        self.add(route, step_fact(scene.id), logic.always).grants.append(f"seen.{scene.id}")
        for where, name, step in steps_of(scene):
            self.outcome(self.add(where, step_fact(scene.id, name), played), where, step)
