"""One graph of the content: every outcome by its route, with what it requires, what it grants and what leads to it."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property
from typing import Any

from game.authoring.analysis import grants
from game.content import conditions, walk
from game.content.conditions import Clause, Expression
from game.content.grammar import singular
from game.content.index import Campaign, question_before
from game.content.schema.casebook import ANY_CLUE, Reply
from game.content.schema.magic import Recipe
from game.content.schema.school import Answer, Secret
from game.content.schema.scripts import Choice, Outcome, Scene, Step
from game.content.schema.values import Row
from game.content.walk import Route
from game.content.ways import demands

RESULTS = ("win", "loss", "flight", "draw")
_NUMBERED = ("asides", "rows", "secrets", "answers")


def step_route(section: str, name: str, step: str) -> Route:
    if section == "scenes":
        return (section, name) if step == "start" else (section, name, "steps", step)
    if section == "lessons" and step not in ("approach", "extra"):
        return section, name, "steps", step
    return (section, name, "tasks", step) if section == "exams" else (section, name, step)


def branches(choice: Choice) -> dict[Route, Outcome]:
    """A choice's written branches, by the end of their routes."""
    written: dict[Route, Outcome | None] = {("pass",): choice.passed, ("fail",): choice.failed}
    written |= {("bands", band): branch for band, branch in choice.bands.items()}
    return {end: branch for end, branch in written.items() if branch}


class ContentGraph:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.content = campaign, campaign.content
        self.outcomes = dict(walk.outcomes(self.content))
        self.routes = {id(outcome): route for route, outcome in self.outcomes.items()}
        self.choices = {route: each for route, each in self.outcomes.items() if isinstance(each, Choice)}
        self.offered: dict[Route, list[Route]] = defaultdict(list)
        """The choices of each step."""
        for route in self.choices:
            self.offered[self.step_of(route)].append(route)
        self.requirements = cache(self._requirements)
        self.choice_above = cache(self._choice_above)

    @staticmethod
    def step_of(choice: Route) -> Route:
        return choice[:-2] if choice[-2] == "choices" else choice[:3]

    @cached_property
    def changes(self) -> dict[Route, list[grants.Change]]:
        """The facts that each outcome moves."""
        return {route: list(grants.changes(outcome)) for route, outcome in self.outcomes.items()}

    @cached_property
    def coverable(self) -> dict[str, list[Route]]:
        """Everything that coverage counts, by kind."""
        rolled = {route: each for route, each in self.choices.items() if each.check or each.tag or each.encounter}
        found: dict[str, list[Route]] = {
            section: [(section, name) for name in getattr(self.content, section)]
            for section in ("scenes", "lessons", "exams", "endings", "encounters")
        }
        found["choices"] = list(self.choices)
        found["outcomes"] = [(*route, *end) for route, choice in rolled.items() for end in branches(choice)]
        fought = ((section, str(name), result) for section, name in found["encounters"] for result in RESULTS)
        found["outcomes"] += [route for route in fought if route in self.outcomes or not self.why_never(*route[1:])]
        found["answers"] = list(self.answers.values())
        found["passages"] = list(self.passages.values())
        return found

    @cached_property
    def passages(self) -> dict[int, Route]:
        """Each aside, epilogue and outcome, by its id(), apart from steps, choices and the results of their rolls."""
        rolled = {
            (*route, *end)
            for route, each in self.choices.items()
            for end in branches(each)
            if each.check or each.tag or each.encounter
        }
        found = {
            id(each): route
            for route, each in self.outcomes.items()
            if not isinstance(each, Step | Choice) and route not in rolled and route[-1] not in RESULTS
        }
        found |= {id(each): ("epilogues", name) for name, each in self.content.epilogues.items()}
        hosts: dict[Route, Any] = {
            (section, name): each
            for section in ("lessons", "exams", "encounters", "endings", "things")
            for name, each in getattr(self.content, section).items()
        }
        for route, host in (hosts | self.outcomes).items():
            found |= {id(aside): (*route, "asides", number) for number, aside in enumerate(host.asides)}
        return found

    @cached_property
    def lines(self) -> frozenset[Route]:
        """Every choice, outcome and answer."""
        return frozenset(route for kind in ("choices", "outcomes", "answers") for route in self.coverable[kind])

    @cached_property
    def answers(self) -> dict[int, Route]:
        """The answers to teachers' questions, by the id() of the choice that each is played as."""
        lessons, exams = self.content.lessons.items(), self.content.exams.items()
        asked: list[Route] = [("lessons", name, "checks", n) for name, each in lessons for n in range(len(each.checks))]
        asked += [("exams", name, "tasks", task) for name, each in exams for task in each.tasks]
        return {
            id(choice): (*route, "answers", number)
            for route in asked
            if (step := self.campaign.script(*route[:2]).steps.get(question_before(route[3])))
            for number, choice in enumerate(step.choices)
        }

    @cached_property
    def branching(self) -> dict[Route, list[Outcome]]:
        return {route: list(branches(choice).values()) for route, choice in self.choices.items()}

    @cached_property
    def failures(self) -> dict[str | int, list[Route]]:
        """The ways to fail in each scene, lesson, exam or encounter, by its id."""
        failures = defaultdict(list)
        for route in self.coverable["outcomes"]:
            if route[-1] == "fail":
                failures[route[1]].append(route)
        return dict(failures)

    def _choice_above(self, route: Route) -> Route:
        """The choice that a route is, or is a branch of, if any."""
        return next((each for each in (route, route[:-1], route[:-2]) if each in self.choices), ())

    @cached_property
    def leads(self) -> dict[Route, list[Route]]:
        """The outcomes that go to each step, call each scene or start each encounter."""
        leads: dict[Route, list[Route]] = defaultdict(list)
        for route, outcome in self.outcomes.items():
            if outcome.goto:
                leads[step_route(str(route[0]), str(route[1]), outcome.goto)].append(route)
            for scene in filter(None, (outcome.scene, outcome.later.scene if outcome.later else "")):
                leads["scenes", scene].append(route)
            if outcome.table:
                leads["tables", outcome.table].append(route)
            if isinstance(outcome, Choice) and outcome.encounter:
                leads["encounters", outcome.encounter].append(route)
        return dict(leads)

    @cached_property
    def sources(self) -> dict[tuple[str, bool], list[Route]]:
        """The outcomes that move each name up, and those that move it down."""
        sources: dict[tuple[str, bool], list[Route]] = defaultdict(list)
        for route, outcome in self.outcomes.items():
            for change in grants.changes(outcome):
                sources[change.name, change.up].append(route)
        return dict(sources)

    @cached_property
    def flags(self) -> list[str]:
        """The flags that some outcome sets or adds to."""
        moved = (change for changes in self.changes.values() for change in changes if change.grants)
        return list(dict.fromkeys(each.name.removeprefix("flag.") for each in moved if each.name.startswith("flag.")))

    @cached_property
    def supplies(self) -> list[grants.Supply]:
        return list(grants.supplies(self.campaign))

    def why_never(self, name: str, result: str) -> str:
        """Why an encounter cannot have a result, if the rules forbid it."""
        encounter = self.content.encounters[name]
        if result == "draw" and encounter.aim and encounter.aim.rounds <= self.campaign.tables.last_round:
            return "its aim settles the fight before it can be drawn"
        if result == "flight" and encounter.map and ">" not in self.content.maps[encounter.map].grid:
            return "its map has no exit to flee by"
        return ""

    @cached_property
    def everything(self) -> frozenset[Route]:
        """All that coverage counts. A bot that takes it as seen is drawn aside by nothing."""
        return frozenset(route for routes in self.coverable.values() for route in routes)

    def recipe_for(self, clause: Clause) -> Recipe | None:
        """The recipe that `made.ID` names, or one that makes the item in `has.ID`."""
        if clause.fact == "made":
            return self.content.recipes[clause.key]
        return next((recipe for recipe in self.content.recipes.values() if clause.key in recipe.makes), None)

    def _scene_conditions(self, scene: Scene) -> Iterator[str]:
        yield scene.when
        written, steps = scene.who in self.content.characters, self.campaign.minds.bond_steps
        if scene.kind == "bond" and written and 0 < scene.step <= len(steps):
            yield f"bond.{scene.who} >= {steps[scene.step - 1]} and step.{scene.who} >= {scene.step - 1}"
        elif scene.who in ("friend", "rival") and scene.kind not in ("bond", "called"):
            yield f"{scene.who}s >= 1"
        if scene.kind != "called":
            yield from (need for role in scene.roles.items() for need in self._implied_by_role(*role))

    def _implied_by_role(self, role: str, condition: str) -> Iterator[str]:
        """What must be true of the player before anybody can fit a role."""
        minds = self.campaign.minds
        for part in conditions.requirements(conditions.parse(condition)) if condition else ():
            if not isinstance(part, Clause) or isinstance(part.value, str):
                continue
            if conditions.OPERATORS[part.op](0, part.value):
                continue
            person, fact, key = conditions.about_someone(part.name)
            if person == role and fact == "saw":
                yield f"did.{key}"
            elif part.name == f"bond.{role}" and part.op in (">", ">=") and part.value >= minds.friend:
                yield "friends >= 1"
            elif part.name == f"bond.{role}" and part.op in ("<", "<=") and part.value <= minds.grudge:
                yield "rivals >= 1"

    def _overriding(self, choice: Route) -> Iterator[str]:
        """The conditions under which an automatic choice is sure to be taken instead of this one."""
        own = self.choices[choice]
        for other in (self.choices[each] for each in self.offered[self.step_of(choice)]):
            if other is own and own.automatic:
                return
            if other.automatic and other.when and len(demands(other)) == 1:
                yield other.when

    def _conditions(self, route: Route) -> Iterator[str]:
        outcome, name = self.outcomes.get(route), str(route[1])
        if isinstance(outcome, Scene):
            yield from self._scene_conditions(outcome)
        elif isinstance(outcome, Choice):
            yield from (outcome.when, outcome.needs)
            yield from (f"not ({when})" for when in self._overriding(route))
            yield from (f"{key} >= {-cost}" for key in ("money", "essence") if (cost := getattr(outcome, key)) < 0)
            yield from (f"has.{item} >= {outcome.take.count(item)}" for item in dict.fromkeys(outcome.take))
        elif isinstance(outcome, Secret):
            yield from (self.content.things[name].when, outcome.when, outcome.item and f"has.{outcome.item}")
        elif isinstance(outcome, Row):
            yield outcome.when
        elif isinstance(outcome, Reply):
            yield from (outcome.when, " or ".join(f"clue.{each}" for each in outcome.shown if each != ANY_CLUE))
        elif isinstance(outcome, Answer):
            yield from (self.content.topics[name].when, outcome.when)
        elif route[0] in ("endings", "pastimes") or (
            route[0] == "epilogues" and not self.content.epilogues[name].for_friend
        ):
            yield getattr(self.content, str(route[0]))[name].when
        elif route[0] in ("lessons", "exams"):
            yield f"takes.{getattr(self.content, str(route[0]))[name].course}"

    def _requirements(self, route: Route) -> tuple[Expression, ...]:
        """All that must hold before something can be seen, whether written or implied."""
        parsed = map(conditions.parse, filter(None, self._conditions(route)))
        return tuple(part for each in parsed for part in conditions.requirements(each))

    def title(self, route: Route) -> str:
        """What an author would call it."""
        section, name = str(route[0]), route[1]
        words = f"{singular(section)} {name}"
        if route[-2] in _NUMBERED and len(route) > 3 and (route[0] == "topics" or route[-2] != "answers"):
            return f"{self.title(route[:-2])}, {singular(str(route[-2]))} {int(route[-1]) + 1}"
        if route[2:3] == ("checks",) and route[-1] in ("pass", "fail"):
            return f"{words}, check {int(route[3]) + 1}, {route[-1]}"
        if section in ("lessons", "exams") and route[4:5] == ("answers",):
            question = self.campaign.script(section, name).steps[question_before(route[3])]
            return f"{words}, answer “{question.choices[int(route[5])].label}”"
        if choice := self.choice_above(route):
            words += f", “{self.choices[choice].label}”"
            return words if choice == route else f"{words}, {route[-1]}"
        return f"{words}, {'step ' * isinstance(self.outcomes.get(route), Step)}{route[-1]}" if route[2:] else words


def graph_of(campaign: Campaign) -> ContentGraph:
    return campaign.derived(ContentGraph)
