"""What must have happened before a condition can hold, and whether it can all happen in one game.

Everything is a `Need`: so many of its parts, which are other needs. A fact that is not in the tables below can be
anything at any time, so "impossible" is always a proof and "possible" only a hope.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from math import comb, inf

from game.authoring.analysis import grants
from game.authoring.analysis.distance import negated
from game.authoring.analysis.graph import RESULTS, ContentGraph
from game.authoring.analysis.logic import Logic
from game.authoring.analysis.timeline import Timeline
from game.authoring.analysis.visits import Visits
from game.content import deduction
from game.content.conditions import OPERATORS, Clause, Expression, parse
from game.content.facts import FACTS
from game.content.schema.casebook import Clue, Question, Solution
from game.content.schema.scripts import WORD, Choice, Scene, Step
from game.content.timing import CLOCK_FACTS
from game.content.walk import Route

GRANTED = ("flag", "clue", "found", "has", "trait")
"""Facts that stand at zero until an outcome moves them, unless the campaign supplies them some other way."""
MARKED: dict[str, Callable[[str], Route]] = {
    "seen": lambda name: ("scenes", name),
    "missed": lambda name: ("scenes", name, "missed"),
    "won": lambda name: ("encounters", name, "win"),
    "lost": lambda name: ("encounters", name, "loss"),
    "spared": lambda name: ("encounters", name),
    "felled": lambda name: ("encounters", name),
    "failed": lambda name: ("scenes", name),
}
"""Facts that the game marks, and what must have happened first."""
LASTING = ("flag", "clue", "found", "seen", "missed", "won", "lost")
"""Facts that each of their sources is sure to make true, and that only an outcome can undo."""
SETTLED = ("draw",)
"""Words that never change during a game."""
THEORY = ("right", "proved", "solved")
"""Facts about the player's theory of a mystery."""
_MOST_CLUE_SETS = 2000
"""With more sets of clues than this to try, a proof is not held to the number that can be attached."""
_PLAYERS_ALONE = ("scenes", "things", "topics")


@dataclass(eq=False, slots=True)
class Need:
    """Met when the weights of its met parts come to `least`. It may stand for a route, or a clause of `owner`."""

    least: float = 0
    parts: list[tuple["Need", float]] = field(default_factory=list)
    route: Route = ()
    clause: Clause | None = None
    owner: Route = ()
    excludes: frozenset[Route] = frozenset()
    """What cannot have happened, if this is met."""
    built: bool = True


def all_of(parts: Iterable[Need]) -> Need:
    weighted = [(part, 1.0) for part in dict.fromkeys(parts)]
    return Need(len(weighted), weighted)


def any_of(parts: Iterable[Need]) -> Need:
    return Need(1, [(part, 1) for part in dict.fromkeys(parts)])


def least_value(clause: Clause) -> int:
    """How high a fact must have been for a clause to hold, or zero if it need not have risen."""
    if isinstance(clause.value, str) or OPERATORS[clause.op](0, clause.value):
        return 0
    return {">=": clause.value, ">": clause.value + 1, "==": max(clause.value, 0), "!=": 1}.get(clause.op, 0)


def wants_nothing(clause: Clause) -> bool:
    """Whether a clause is false for every number above zero."""
    return (clause.op, clause.value) in (("==", 0), ("<=", 0), ("<", 1))


class Prerequisites:
    def __init__(self, graph: ContentGraph) -> None:
        self.graph, self.content, self.visits = graph, graph.content, Visits(graph)
        self.moves: dict[str, list[tuple[Route, grants.Change]]] = defaultdict(list)
        for route, changes in graph.changes.items():
            for change in changes:
                self.moves[change.name].append((route, change))
        self.supplied = {supply.name for supply in graph.supplies} | set(self._carried())
        self.of = cache(lambda route: Need(route=route, built=False))
        """The need for a route to have happened. Its parts are filled in by `build`."""
        self._fact = cache(self._work_out_fact)

    def _carried(self) -> Iterator[str]:
        """What people other than the player can come by, and so might pass on."""
        for each in *self.content.creatures.values(), *self.content.characters.values():
            yield from (*(f"has.{name}" for name in each.items), *(f"trait.{name}" for name in each.traits))
        for name, moves in self.moves.items():
            if name.startswith("has.") and any(c.grants and route[0] not in _PLAYERS_ALONE for route, c in moves):
                yield name

    @cached_property
    def timeline(self) -> Timeline:
        timeline = Timeline(self.graph, self.graph.campaign.derived(Logic))
        for name in self._carried():
            timeline.suppose(name)
        timeline.spread()
        return timeline

    def is_shut(self, route: Route) -> bool:
        """Whether the calendar, or a condition in itself, keeps a route from ever happening."""
        gate = self.timeline.gates.holders.get(route)
        return gate is not None and gate not in self.timeline.opened

    def _sources(self, fact: str, key: str) -> list[Route]:
        if fact in MARKED:
            return [MARKED[fact](key)]
        return [route for route, change in self.moves.get(f"{fact}.{key}", ()) if change.grants]

    def spoilers(self, clause: Clause) -> frozenset[Route]:
        """The routes after which a clause is false for good."""
        changes = [change for _, change in self.moves.get(clause.name, ())]
        undone = any(not change.up or (clause.fact == "flag" and change.amount is None) for change in changes)
        if clause.fact not in LASTING or not wants_nothing(clause) or undone or clause.name in self.supplied:
            return frozenset()
        if clause.fact == "clue" and clause.key in self.content.clues and self.content.clues[clause.key].when:
            return frozenset()  # With some draws, its sources give nothing.
        return frozenset(self._sources(clause.fact, clause.key))

    def _most(self, route: Route, change: grants.Change) -> float:
        """The most that an outcome can add to a fact in a whole game."""
        if change.amount is None:
            return inf
        return inf if change.amount > 0 and not self.visits.happens_once(route) else max(change.amount, 0)

    def _work_out_fact(self, clause: Clause) -> Need:
        least, fact = least_value(clause), clause.fact
        if fact == "ending" and clause.op == "==":
            return self.of(("endings", clause.value))
        if fact in SETTLED and clause.op == "==":
            return Need(route=("draws", clause.key, clause.value), excludes=self.other_words(clause))
        if fact in SETTLED and clause.op == "!=" and (draw := self.content.draws.get(clause.key)):
            return any_of(self._fact(Clause(fact, draw.id, "==", each)) for each in draw.among if each != clause.value)
        if least and fact in THEORY:
            asked = (each for name, each in self.content.questions.items() if clause.key in ("", name))
            return all_of(self._answered(question, proved=fact != "right") for question in asked)
        if least and fact == "clue" and (clue := self.content.clues.get(clause.key)) and clue.when:
            return all_of([*self._written(clue.when), any_of(map(self.of, self._sources(fact, clue.id)))])
        if fact == WORD and clause.op == "==":
            return any_of(map(self.of, self._sources(fact, f"{clause.key}={clause.value}")))
        if least and fact in FACTS and (counted := FACTS[fact].counts) in GRANTED:
            names = (name.partition(".") for name in self.moves)
            return Need(
                least, [(self._fact(Clause(kind, key, "!=", 0)), 1) for kind, _, key in names if kind == counted]
            )
        if not least or clause.name in self.supplied or not (fact in GRANTED or fact in MARKED):
            return Need()
        if least == 1 or fact not in ("flag", "has"):
            return any_of(map(self.of, self._sources(fact, clause.key)))
        moves = self.moves.get(clause.name, ())
        return Need(least, [(self.of(route), self._most(route, change)) for route, change in moves if change.grants])

    def _written(self, *texts: str) -> list[Need]:
        return [self.condition(parse(text), ()) for text in texts if text]

    def _answered(self, question: Question, proved: bool) -> Need:
        """Some answer is on offer and right and, to be proved, has clues that leave no other."""
        ways = []
        for answer in (each for each in question.answers if each.right or each.right_if):
            offered = self._written(question.when, answer.when, "" if answer.right else answer.right_if)
            ways.append(all_of([*offered, self._evidence(question, answer)] if proved else offered))
        return any_of(ways)

    def _evidence(self, question: Question, answer: Solution) -> Need:
        groups = deduction.telling(question, answer.id, self.content.clues.values())
        held = {
            left: any_of(self.condition(Clause("clue", clue.id, "!=", 0), ()) for clue in alike)
            for left, alike in groups.items()
        }
        rivals = [each.id for each in question.answers if each is not answer]
        most = min(question.evidence, len(groups))
        if most >= len(rivals) or sum(comb(len(groups), size + 1) for size in range(most)) > _MOST_CLUE_SETS:
            return all_of(any_of(need for left, need in held.items() if rival not in left) for rival in rivals)
        enough: list[tuple[Clue, ...]] = []
        for clues in deduction.proofs(question, answer.id, [alike[0] for alike in groups.values()]):
            if not any(all(clue in clues for clue in fewer) for fewer in enough):
                enough.append(clues)
        return any_of(all_of(held[deduction.standing(question, [clue])] for clue in clues) for clues in enough)

    def follows(self, clause: Clause) -> bool:
        """Whether all that can make a clause true or false is known here, apart from the passing of time."""
        fact, least = clause.fact, least_value(clause)
        if fact in (*CLOCK_FACTS, *SETTLED, "claimed", *THEORY) or (fact, clause.op) == ("ending", "=="):
            return True
        if fact in FACTS and FACTS[fact].counts in LASTING:
            return bool(least)
        if clause.name in self.supplied or not (fact in GRANTED or fact in MARKED):
            return False
        changes = [change for _, change in self.moves.get(clause.name, ())]
        if not all(change.up for change in changes):
            return False
        if not least:
            return fact in LASTING and wants_nothing(clause)
        return clause.op != "==" and (least == 1 or all(change.amount is not None for change in changes))

    def other_words(self, clause: Clause) -> frozenset[Route]:
        """What a draw cannot also have been, if it is as a clause says."""
        draw = self.content.draws.get(clause.key)
        return frozenset(("draws", clause.key, each) for each in (draw.among if draw else ()) if each != clause.value)

    def condition(self, expression: Expression, owner: Route, wanted: bool = True, last: bool = False) -> Need:
        """With `last`, the condition is asked after everything else, so nothing may have spoilt it."""
        if isinstance(expression, Clause):
            clause = expression if wanted else negated(expression)
            mid_scene = clause.fact == "seen" and not owner  # A scene is not marked as seen until it ends.
            spoilers = self.spoilers(clause) if last and not mid_scene else frozenset()
            return Need(1, [(self._fact(clause), 1)], clause=clause, owner=owner, excludes=spoilers)
        if expression.join == "not":
            return self.condition(expression.parts[0], owner, not wanted, last)
        parts = [self.condition(part, owner, wanted, last) for part in expression.parts]
        return all_of(parts) if (expression.join == "and") == wanted else any_of(parts)

    def _requirements(self, route: Route, last: bool = False) -> list[Need]:
        return [self.condition(each, route, last=last) for each in self.graph.requirements(route)]

    def _leads(self, route: Route) -> list[Need]:
        return [self.of(lead) for lead in self.graph.leads.get(route, ())]

    def opening(self, scene: Scene, last: bool = True) -> Need:
        """What a scene needs in order to start: to be called, or to come up by itself."""
        route = "scenes", scene.id
        unasked = [] if scene.kind == "called" else [all_of(self._requirements(route, last))]
        return any_of([*unasked, *self._leads(route)])

    def _ending(self, route: Route) -> Iterator[Need]:
        """Its own condition holds, and no earlier ending's does."""
        for ending in self.content.endings.values():
            own = ending.id == route[1]
            if ending.when:
                yield self.condition(parse(ending.when), route, own, last=True)
            elif not own:
                yield any_of(())
            if own:
                return

    def _encounter(self, route: Route) -> Need:
        leads = self.graph.leads.get(route[:2], ())
        if f"encounter.{route[1]}" in self.supplied:
            return Need()
        if route[2:]:
            return any_of(self.of(end) for lead in leads for end in self.visits.endings_of(lead, str(route[2])))
        return any_of(map(self.of, leads))

    def _parts(self, route: Route) -> Iterable[Need]:
        outcome, section = self.graph.outcomes.get(route), route[0]
        if isinstance(outcome, Scene):
            return [self.opening(outcome, last=False)]
        if section == "tables" and len(route) == 2:
            return [any_of(self._leads(route))]
        if section == "replies":
            return self._requirements(route)
        if section == "endings":
            return self._ending(route)
        if section == "encounters" and (len(route) == 2 or route[2] in RESULTS):
            return [self._encounter(route)]
        if section == "scenes" and route[2:] == ("missed",):
            return self._requirements(route[:2])
        if section == "scenes" and isinstance(outcome, Step):
            return [any_of(self._leads(route))]
        around = (route[:end] for end in range(len(route) - 1, 1, -1))
        parent = next((each for each in around if each in self.graph.outcomes or len(each) == 2), None)
        asked = self._requirements(route) if isinstance(outcome, Choice) or section in ("things", "topics") else []
        asked += self._requirements(route) if section == "pastimes" and not parent else []
        return [self.of(parent), *asked] if parent and section not in ("things", "topics") else asked

    def build(self, need: Need) -> None:
        whole = all_of(self._parts(need.route))
        need.least, need.parts, need.built = inf if self.is_shut(need.route) else whole.least, whole.parts, True
        need.excludes = self.visits.rivals(need.route)


@lru_cache(maxsize=2)
def prerequisites_of(graph: ContentGraph) -> Prerequisites:
    return Prerequisites(graph)


def routes_of(needs: Collection[Need]) -> set[Route]:
    return {need.route for need in needs if need.route}
