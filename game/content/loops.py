"""Finding loops with no way out, by following scenes from step to step with the facts that their choices ask about.

`check` asks this of every way in which a scene could begin, and play asks it of the game in hand.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple, TypeVar

from game.content import conditions, ways
from game.content.conditions import OPERATORS, Clause, Expression
from game.content.facts import SAME, SUM
from game.content.schema.pack import Content
from game.content.schema.scripts import ANYTHING, Choice
from game.content.walk import steps_of
from game.content.ways import Call, Change, Way

MAX_POSITIONS = 20_000
WORKED_OUT = (SUM, SAME, "yours")
"""Facts that follow from others, and so are unknown after any change."""
Stop = tuple[str, str]
"""A scene and one of its steps."""
Values = dict[str, int | str | None]
"""What each name stands at. None is unknown, and gets the benefit of the doubt."""
_Node = TypeVar("_Node", bound=Hashable)


class Trap(NamedTuple):
    """A loop from which nothing leads out."""

    stops: list[Stop]
    """Once round, from the step that was written first."""
    asks: bool
    """Whether the player is offered a choice on the way."""
    values: Values


class _Position(NamedTuple):
    """A step about to begin, and the scenes that will follow its own."""

    stop: Stop
    pending: tuple[Call, ...]
    values: tuple[int | str | None, ...]


def flood(starts: Iterable[_Node], onward: Callable[[_Node], Iterable[_Node]]) -> dict[_Node, None]:
    """Everything that can be reached from some starting points."""
    reached: dict[_Node, None] = {}
    stack = list(starts)
    while stack:
        if (node := stack.pop()) not in reached:
            reached[node] = None
            stack += onward(node)
    return reached


def could_be(expression: Expression, values: Values, wanted: bool = True) -> bool:
    """Whether a condition could come out as wanted."""
    if isinstance(expression, Clause):
        value = values[expression.name]
        return value is None or OPERATORS[expression.op](value, expression.value) == wanted
    if expression.join == "not":
        return could_be(expression.parts[0], values, not wanted)
    every = all if (expression.join == "and") == wanted else any
    return every(could_be(part, values, wanted) for part in expression.parts)


class Loops:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.steps = {(scene.id, name): step for scene in content.scenes.values() for _, name, step in steps_of(scene)}
        self.ways = cache(self._ways)
        self.onward = cache(self._onward)
        self.doubtful = cache(self._doubtful)
        self.asked = cache(self._asked)

    def _ways(self, stop: Stop) -> list[Way]:
        return list(ways.ways_on(stop[0], self.steps[stop], self.content))

    def _targets(self, stop: Stop, way: Way) -> list[Stop]:
        called = ((call.scene, "start") for call in (*ways.calls(self.steps[stop]), *way.calls))
        return [each for each in ((stop[0], way.goto), *called) if each in self.steps]

    def _onward(self, stop: Stop) -> list[Stop]:
        return [target for way in self.ways(stop) for target in self._targets(stop, way)]

    def _doubtful(self, scene: str) -> set[Stop]:
        """The steps, of a scene and those it calls, that have no way to the end which is open to everybody."""
        found = set(flood([(scene, name) for name in ("start", *self.content.scenes[scene].steps)], self.onward))
        before = defaultdict(list)
        for stop in found:
            for target in self.onward(stop):
                before[target].append(stop)
        stack = list(found)
        while stack:
            if (stop := stack.pop()) in found and self._leads_out(stop, found):
                found.remove(stop)
                stack += before[stop]
        return found

    def _leads_out(self, stop: Stop, doubtful: set[Stop]) -> bool:
        every = True
        for _, group in groupby(self.ways(stop), lambda way: id(way.choice)):
            results = list(group)
            out, choice = [doubtful.isdisjoint(self._targets(stop, way)) for way in results], results[0].choice
            if choice and not ways.demands(choice) and (all(out) if results[0].odds else any(out)):
                return True
            every &= all(out)
        return every

    def _asked(self, start: Stop) -> list[Clause]:
        """Every comparison that decides the way from a step onwards."""
        found: list[Expression] = []
        for stop in flood([start], self.onward):
            for way in self.ways(stop):
                found += [*way.odds, *(ways.demands(way.choice) if way.choice else ())]
                waiting = (call.scene for call in (*ways.calls(self.steps[stop]), *way.calls) if call.waits)
                found += [each for scene in waiting for each in self.condition(scene)]
        return list(dict.fromkeys(clause for each in found for clause in conditions.clauses(each)))

    def condition(self, scene: str) -> list[Expression]:
        when = self.content.scenes[scene].when if scene in self.content.scenes else ""
        return [conditions.parse(when)] if when else []

    def open_choices(self, stop: Stop, values: Values) -> list[Choice]:
        """What a step would offer, once its own effects had been applied."""
        search = _Search(self, stop, values)
        return [way.choice for way, _ in search.moves(search.first) if way.choice]

    def traps(self, start: Stop, values: Values, limit: int = MAX_POSITIONS) -> tuple[list[Trap], bool, int]:
        """The loops that could catch a player, whether there is any way to the end, and how many positions it took."""
        search = _Search(self, start, values)
        return *search.run(limit), len(search.onward)


class _Search:
    """Every position that can follow from one."""

    def __init__(self, loops: Loops, start: Stop, values: Values) -> None:
        self.loops, self.names = loops, list(values)
        self.worked_out: Values = {name: None for name in values if name.partition(".")[0] in WORKED_OUT}
        self.first = _Position(start, (), tuple(values.values()))
        self.onward: dict[_Position, list[tuple[Way, _Position | None]]] = {}
        self.ceiling: dict[str, int] = defaultdict(int)
        """How far from zero a number is worth counting: past every comparison, with room to come back."""
        for clause in loops.asked(start):
            if isinstance(clause.value, int):
                self.ceiling[clause.name] = max(self.ceiling[clause.name], abs(clause.value) + 1)
        for stop in flood([start], loops.onward):
            for change in *ways.changes(loops.steps[stop]), *(c for way in loops.ways(stop) for c in way.changes):
                self.ceiling[change.name] += abs(change.amount)

    def changed(self, values: Values, changes: Iterable[Change]) -> Values:
        values = dict(values)
        for how, name, amount in changes:
            values |= self.worked_out
            if how == "blur":
                values |= {each: None for each in values if name in (ANYTHING, each.partition(".")[0])}
            elif name in values and how != "add":
                values[name] = (values[name] or 1) if how == "raise" else 0
            elif isinstance(value := values.get(name), int):
                top = max(self.ceiling[name], abs(value))
                values[name] = min(top, max(value + amount, -top if name.startswith("flag.") else 0))
        return values

    def open_ways(self, stop: Stop, values: Values) -> Iterator[Way]:
        all_shut = True
        for way in self.loops.ways(stop):
            if way.choice is None:
                yield from [way] if all_shut else []
                continue
            demands = ways.demands(way.choice)
            all_shut &= any(could_be(each, values, False) for each in demands)
            if all(could_be(each, values) for each in (*demands, *way.odds)):
                yield way

    def moves(self, position: _Position) -> Iterator[tuple[Way, _Position | None]]:
        """Each way on, with the position that it leads to, or None at the end."""
        (scene, _), step = position.stop, self.loops.steps[position.stop]
        entered = self.changed(dict(zip(self.names, position.values, strict=True)), ways.changes(step))
        for way in self.open_ways(position.stop, entered):
            values, stop = self.changed(entered, way.changes), (scene, way.goto)
            latest_first = reversed((*position.pending[::-1], *ways.calls(step), *way.calls))
            pending = sorted(dict.fromkeys(latest_first), key=lambda call: call.waits)
            if stop not in self.loops.steps:
                values = self.changed(values, [Change("add", f"seen.{scene}", 1)])
            while stop not in self.loops.steps and pending:
                call = pending.pop(0)
                if not (call.waits and any(could_be(each, values, False) for each in self.loops.condition(call.scene))):
                    stop = call.scene, "start"
            yield way, _Position(stop, tuple(pending), tuple(values.values())) if stop in self.loops.steps else None

    def run(self, limit: int) -> tuple[list[Trap], bool]:
        """A position beyond the limit is taken to have a way out."""
        before: dict[_Position | None, list[_Position]] = defaultdict(list)
        queue = [self.first]
        for position in queue:
            if position not in self.onward and len(self.onward) < limit:
                self.onward[position] = list(self.moves(position))
                for _, target in self.onward[position]:
                    before[target].append(position)
                    queue += [target] if target else []
        settled = set(flood([each for each in before if each not in self.onward], before.__getitem__))
        escapes, traps = self.first in settled, []

        def unsettled(position: _Position) -> list[_Position]:
            return [target for _, target in self.onward[position] if target and target not in settled]

        for position in self.onward:
            if position not in settled:
                traps.append(self.trap(position))
                caught = flood([position], unsettled)
                settled.update(caught)
        return traps, escapes

    def trap(self, position: _Position) -> Trap:
        trail: dict[_Position, Way] = {}
        while position not in trail:
            trail[position], target = self.onward[position][0]
            assert target is not None
            position = target
        loop = list(trail)[list(trail).index(position) :]
        stops = list(dict.fromkeys(each.stop for each in loop))
        first = stops.index(next(stop for stop in self.loops.steps if stop in stops))
        values = dict(zip(self.names, position.values, strict=True))
        return Trap(stops[first:] + stops[:first], any(trail[each].choice for each in loop), values)
