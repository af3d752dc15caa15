"""Working back from goals to what could bring them about: conditions to their sources, and those to theirs."""

from collections import defaultdict
from functools import lru_cache, partial

from game.authoring.analysis.distance import negated, shortfall
from game.authoring.analysis.graph import ContentGraph
from game.authoring.playtest import sleuthing
from game.content.conditions import OPERATORS, Clause, Expression, clauses, parse, requirements, terms
from game.content.facts import SUM
from game.content.schema.magic import Recipe
from game.content.schema.school import Answer, Secret
from game.content.schema.scripts import WORD, Scene
from game.content.walk import Route
from game.mechanics import facts, tallies
from game.rules.dice import Chance
from game.world.play import Play

SOURCES_FOLLOWED = 4
DEEPEST = 150
_ENCOUNTERS = {"won": "win", "lost": "loss", "spared": "peace"}
_FOUND_OUT = Secret, Answer
_LASTING = ("flag", "clue", "has", "trait")


def _asks_only_draws(need: Expression) -> bool:
    return all(each.fact == "draw" for each in clauses(need))


@lru_cache(maxsize=8192)
def _draws_needed(graph: ContentGraph, route: Route) -> list[Expression]:
    around = dict.fromkeys((route, graph.choice_above(route) or route, route[:2]))
    return [need for each in around for need in graph.requirements(each) if _asks_only_draws(need)]


class GoalSearch:
    """What the goals call for in the game as it stands. Where two conflict, the earlier goal wins."""

    def __init__(self, graph: ContentGraph, play: Play, chance: Chance, preferences: dict[object, float]) -> None:
        self.graph, self.play, self.chance = graph, play, chance
        self.preferences = preferences
        """Where there are several ways, a run keeps to the same ones."""
        self.worth: dict[Route, int] = defaultdict(int)
        """How much each outcome would help or harm."""
        self.stops: dict[Route, None] = {}
        """The scenes, secrets, answers and other entries to seek out."""
        self.needs: dict[Clause, bool] = {}
        """Clauses that do not hold yet, and whether each name must go up."""
        self.shunned: set[str] = set()
        self._visited: set[Route] = set()
        self._weight = self._depth = 0

    def pursue(self, goal: Route, weight: int) -> None:
        self._weight = weight
        if goal[0] != "endings":
            self._reach(goal)
            return
        for ending in self.graph.content.endings.values():
            if ending.when:
                self._want(parse(ending.when), ending.id == goal[1], goal)
            if ending.id == goal[1]:
                break

    def pursue_condition(self, condition: Expression, weight: int) -> None:
        self._weight = weight
        self._want(condition, True, ("", ""))

    def _preference(self, way: object) -> float:
        if way not in self.preferences:
            self.preferences[way] = self.chance()
        return self.preferences[way]

    def _is_drawn_out(self, route: Route) -> bool:
        """Whether it, or what it is part of, needs another draw than this game's."""
        return any(shortfall(self.play, need).gap for need in _draws_needed(self.graph, route))

    def is_past(self, route: Route) -> bool:
        """Whether this run has had its chance."""
        play = self.play
        if self._is_drawn_out(route):
            return True
        if route[0] == "scenes":
            scene = play.content.scenes[str(route[1])]
            if any(lead[0] == "replies" for lead in self.graph.leads.get(route[:2], ())):
                return False
            if scene.id in play.state.played:
                return not tallies.AGAIN.until(play.player, scene.id)
            return bool(scene.weeks) and max(scene.weeks) < play.now.week
        if route[0] in ("lessons", "exams"):
            return bool(getattr(play.content, str(route[0]))[route[1]].week < play.now.week)
        outcome = self.graph.outcomes.get(route)
        return isinstance(outcome, Secret) and bool(tallies.FOUND.of(play, outcome.id))

    def _follow(self, routes: list[Route], most: int) -> None:
        for route in sorted([each for each in routes if not self.is_past(each)], key=self._preference)[:most]:
            self._reach(route)

    def _reach(self, route: Route) -> None:
        if route in self._visited or self._depth > DEEPEST or self.is_past(route):
            return
        self._visited.add(route)
        self._depth += 1
        graph, outcome = self.graph, self.graph.outcomes.get(route)
        self.worth[route] += self._weight
        for requirement in graph.requirements(route):
            self._want(requirement, True, route)
        if route[0] == "tables":
            self._follow(graph.leads.get(route[:2], []), 2)
        elif choice := graph.choice_above(route):
            self._reach(graph.step_of(route) if choice == route else choice)
        elif len(route) == 2 or isinstance(outcome, _FOUND_OUT):
            self.stops[route] = None
            if route[0] == "encounters" or (isinstance(outcome, Scene) and outcome.kind == "called"):
                self._follow(graph.leads.get(route, []), 2)
        elif route[-1] == "missed":
            self.shunned.add(str(route[1]))
        else:
            self._follow(graph.leads.get(route, []), 1)
            self._reach(route[:2])
        self._depth -= 1

    def _want(self, expression: Expression, wanted: bool, owner: Route) -> None:
        if isinstance(expression, Clause):
            self._want_clause(expression if wanted else negated(expression), owner)
        elif expression.join == "not":
            self._want(expression.parts[0], not wanted, owner)
        elif (expression.join == "and") == wanted:
            for part in expression.parts:
                self._want(part, wanted, owner)
        else:
            met = [part for part in expression.parts if not shortfall(self.play, part, wanted).gap]
            self._want(min(met or self._hopeful(expression.parts, wanted, owner), key=self._preference), wanted, owner)

    def _hopeful(self, parts: tuple[Expression, ...], wanted: bool, owner: Route) -> tuple[Expression, ...]:
        """The alternatives that this game could still meet or, if it could meet none, all of them."""
        hopeless = partial(self._is_hopeless, owner)
        return tuple(part for part in parts if not (wanted and any(map(hopeless, requirements(part))))) or parts

    def _is_hopeless(self, owner: Route, need: Expression) -> bool:
        """It needs another draw, or a flag or clue that only what is past gives, or that its owner gives."""
        if isinstance(need, Clause) and need.fact in ("flag", "clue") and not facts.value(self.play, need):
            sources = self.graph.sources.get((need.name, True), ())
            return bool(shortfall(self.play, need).gap) and (owner in sources or all(map(self.is_past, sources)))
        return _asks_only_draws(need) and bool(shortfall(self.play, need).gap)

    def _want_clause(self, clause: Clause, owner: Route) -> None:
        if clause.fact == "ending" and clause.op == "==" and not owner[0]:
            self.pursue(("endings", clause.value), self._weight)
            return
        value = facts.value(self.play, clause)
        met = OPERATORS[clause.op](value, clause.value)
        up = clause.op in (">", ">=") or (clause.op == "!=" and not clause.value)
        if clause.op == "==" and isinstance(value, int) and isinstance(clause.value, int):
            up = clause.value > value or (met and clause.value > 0)
        if met and up and clause.fact in sleuthing.PROOF_FACTS:
            self.needs[clause] = True  # Or a lesser goal would undo it.
        if met:
            self._guard(clause, up, owner)
            return
        self.needs.setdefault(clause, up)
        self._follow(self._sources(clause, up), SOURCES_FOLLOWED)
        if not up:
            return
        for clue in sleuthing.clues_for(self.play, clause):
            self._want_clause(clue, owner)
        if clause.fact in ("seen", "failed"):
            self._reach(("scenes", clause.key))
            self._follow(self.graph.failures.get(clause.key, []) if clause.fact == "failed" else [], 2)
        elif clause.fact == "achieved":
            self._want(parse(self.graph.content.ambitions[clause.key].when), True, owner)
        elif clause.fact == "missed":
            self.shunned.add(clause.key)
        elif clause.fact == "attended":
            self._reach(("lessons" if clause.key in self.graph.content.lessons else "exams", clause.key))
        elif clause.fact in ("has", "made") and (recipe := self.graph.recipe_for(clause)):
            self._prepare(recipe, owner)
        elif clause.fact in _ENCOUNTERS:
            self._reach(("encounters", clause.key, _ENCOUNTERS[clause.fact]))

    def _sources(self, clause: Clause, up: bool) -> list[Route]:
        """The outcomes that would move a clause towards holding."""
        sources, counters = self.graph.sources, self.graph.content.counters
        if clause.fact == SUM:
            return [route for sign, name in terms(clause) for route in self._sources(name, up == (sign > 0))]
        if clause.fact == WORD:
            return sources.get((f"{clause.name}={clause.value}", clause.op == "=="), [])
        if clause.fact == "leader" and clause.value in counters:
            return self._sources(Clause("counter", str(clause.value), "!=", 0), clause.op == "==")
        own = sources.get((f"group.{counters[clause.key].group}", up), []) if clause.fact == "counter" else []
        return [*sources.get((clause.name, up), []), *own] if clause.fact != "bond" else []

    def _prepare(self, recipe: Recipe, owner: Route) -> None:
        if ("recipes", recipe.id) not in self._visited:
            self._visited.add(("recipes", recipe.id))
            for fact, key in ("recipe", recipe.id), ("has", recipe.key_ingredient), ("has", recipe.tool):
                if key:
                    self._want_clause(Clause(fact, key, "!=", 0), owner)

    def _guard(self, clause: Clause, up: bool, owner: Route) -> None:
        """Keep what already holds from being undone, except by the very scene that asks for it."""
        if clause.fact == "seen" and not up and clause.key != owner[1]:
            self.shunned.add(clause.key)
        elif clause.fact in _LASTING:
            for route in self.graph.sources.get((clause.name, not up), ()):
                if route[:2] != owner[:2]:
                    self.worth[route] -= self._weight
