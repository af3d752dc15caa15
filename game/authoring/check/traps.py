"""Loops that some player could enter and never leave."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from math import prod
from random import Random

from game.authoring.analysis.logic import Logic
from game.authoring.check.faults import Fault, Faults
from game.content import conditions, ways
from game.content.conditions import Clause, Expression
from game.content.loops import MAX_POSITIONS, WORKED_OUT, Loops, Stop, Trap, Values, flood
from game.content.phrases import parse_check
from game.content.schema.scripts import WORD, Scene
from game.content.walk import Route, outcomes
from game.rules import checks
from game.rules.tables import Tables

_MAX_STARTS = 200
"""How many ways of beginning one scene are tried."""
_MAX_WORK = 10 * MAX_POSITIONS
_D20 = 20


def _odds(check: str, rules: Tables) -> list[int | str]:
    """How a check stands for an ordinary student, and for the weakest and strongest if that differs."""
    written = parse_check(check)
    bonuses = [rules.skill_start, rules.skill_max]
    if written.rule == "attribute":
        bonuses = [value + checks.attribute_modifier(rules, value) for value in range(1, rules.attribute_max + 1)]
    target = written.target(rules)
    weakest, strongest = min(bonuses), max(bonuses)
    possible = {
        ways.UNCERTAIN: weakest + 1 < target <= strongest + _D20,
        ways.HOPELESS: weakest + _D20 < target,
        ways.CERTAIN: strongest + 1 >= target,
    }
    return [odds for odds, can in possible.items() if can]


class _Finder:
    def __init__(self, logic: Logic) -> None:
        self.logic, self.content, self.loops = logic, logic.content, Loops(logic.content)
        self.writers: dict[str, set[Route]] = defaultdict(set)
        self.repeating: set[str] = set()
        self.called_from_afar: set[str] = set()
        for route, outcome in outcomes(self.content):
            for flag in *outcome.set, *outcome.add, *outcome.set_number:
                self.writers[flag].add(route[:2])
            counters = self.content.counters.values()
            own = (each.id for each in counters if each.group in outcome.add_own)
            for name in *outcome.set_counter, *outcome.add_counter, *own:
                self.writers[name].add(route[:2])
            in_scene = route[0] == "scenes" and route[2:3] != ("missed",)
            self.repeating.update([str(route[1])] if outcome.again and in_scene else [])
            self.repeating.update(self.content.scenes if outcome.again and route[0] == "tables" else [])
            self.called_from_afar.update([] if in_scene else [outcome.scene])
            self.called_from_afar.update([outcome.later.scene] if outcome.later and outcome.later.days else [])
        self.work = 0

    def is_fresh(self, scene: Scene, clause: Clause) -> bool:
        """Whether a name is untouched when a scene begins, because the scene plays once and nothing else changes it."""
        once = scene.kind != "everyday" and scene.id not in self.repeating and scene.id not in self.logic.called
        if clause.fact in ("flag", "counter"):
            return self.writers[clause.key] <= ({("scenes", scene.id)} if once else set())
        return once and clause.fact in ("seen", "failed") and clause.key == scene.id

    def starts(self, scene: Scene) -> Iterator[Values]:
        """For each name that the scene asks about, a value from every stretch that its comparisons tell apart."""
        found: dict[str, list[int | str | None]] = defaultdict(list)
        for clause in self.loops.asked((scene.id, "start")):
            if clause.fact == ways.ODDS:
                found[clause.name] += _odds(clause.key, self.content.rules)
            elif clause.fact in (*WORKED_OUT, WORD):
                found[clause.name] += [None]
            elif isinstance(clause.value, str):
                found[clause.name] += ["", clause.value]
            elif self.is_fresh(scene, clause):
                counter = self.content.counters.get(clause.key) if clause.fact == "counter" else None
                found[clause.name] += [counter.start if counter else 0]
            else:
                low, high = (0, 1) if clause.fact == ways.IMPROVISE else self.logic.bounds(clause)
                near = [0, 1, clause.value - 1, clause.value, clause.value + 1]
                entry = (c for part in self.entry(scene) for c in conditions.clauses(part) if c.name == clause.name)
                near += [int(each.value) + step for each in entry for step in (-1, 0, 1)]
                least = max(low, 0) if clause.value >= 0 else low
                found[clause.name] += [min(max(each, least), high) for each in near]
                found[clause.name] += [*scene.weeks] if clause.fact == "week" else []
        values = [list(dict.fromkeys(each)) for each in found.values()]
        chance = Random(0)
        sampled = ([chance.choice(each) if n else each[0] for each in values] for n in range(_MAX_STARTS))
        for start in product(*values) if prod(map(len, values)) <= _MAX_STARTS else sampled:
            yield dict(zip(found, start, strict=True))

    def entry(self, scene: Scene) -> list[Expression]:
        """What is known as a scene begins. One that is called begins whatever its `if` says."""
        return [] if scene.id in self.called_from_afar else self.loops.condition(scene.id)

    def can_begin(self, scene: Scene, start: Values) -> bool:
        known = self.entry(scene)
        for clause in self.loops.asked((scene.id, "start")):
            if clause.fact not in (ways.ODDS, ways.IMPROVISE) and (value := start[clause.name]) is not None:
                other = Clause(clause.fact, clause.key, "!=", clause.value)
                known.append(other if value == "" else Clause(clause.fact, clause.key, "==", value))
        return self.logic.earliest(known, self.logic.played(scene)) is not None

    def traps(self) -> Iterator[Trap]:
        """A scene that only other scenes call is followed from them, since they decide how it begins."""
        followed: set[str] = set()
        for scene in sorted(self.content.scenes.values(), key=lambda each: each.kind == "called"):
            if scene.kind == "called" and scene.id in followed - self.called_from_afar:
                continue
            followed.update(name for name, _ in flood([(scene.id, "start")], self.loops.onward))
            spent = 0
            for start in self.starts(scene) if self.loops.doubtful(scene.id) else ():
                if spent < MAX_POSITIONS and self.work < _MAX_WORK and self.can_begin(scene, start):
                    traps, _, positions = self.loops.traps((scene.id, "start"), start)
                    spent, self.work = spent + positions, self.work + positions
                    yield from traps

    def circumstances(self, trap: Trap) -> str:
        """What keeps the ways out of a loop shut."""
        found: dict[str, None] = {}
        for way in (way for stop in trap.stops for way in self.loops.ways(stop) if way.choice):
            assert way.choice is not None
            for clause in (c for each in (*ways.demands(way.choice), *way.odds) for c in conditions.clauses(each)):
                value = trap.values[clause.name]
                if clause.fact == ways.ODDS and value in (ways.HOPELESS, ways.CERTAIN):
                    found[f"the player cannot {'pass' if value == ways.HOPELESS else 'fail'} '{clause.key}'"] = None
                elif clause.fact == ways.IMPROVISE and value == 0:
                    found["the player cannot improvise"] = None
                elif clause.fact not in (ways.ODDS, ways.IMPROVISE) and value is not None:
                    holds = conditions.OPERATORS[clause.op](value, clause.value)
                    found[f"'{clause}' is {str(holds).lower()}"] = None
        return f" when {' and '.join(list(found)[:3])}" if found else ""


def _route(stop: Stop) -> Route:
    return ("scenes", stop[0]) if stop[1] == "start" else ("scenes", stop[0], "steps", stop[1])


def faults(logic: Logic, damaged: set[Route]) -> Faults:
    """A scene that could not all be read may have lost its way out, and is left until it is mended."""
    finder, reported = _Finder(logic), set[Stop]()
    for trap in finder.traps():
        first, keys = trap.stops[0], ("goto", "choices", "scene", "later")
        if reported.isdisjoint(trap.stops) and not any(("scenes", scene) in damaged for scene, _ in trap.stops):
            reported.update(trap.stops)
            names = " → ".join(name if scene == first[0] else scene for scene, name in (*trap.stops, first))
            message = f"The scene '{first[0]}' has no way out{finder.circumstances(trap)}: {names} goes round for ever."
            fix = "Give a step an outcome that anybody can reach, with no `goto`, `scene` or `later` of 0 days."
            others = tuple((*_route(each), key) for each in trap.stops for key in keys)
            yield Fault(_route(first), f"{message} {fix}", "error", others)
