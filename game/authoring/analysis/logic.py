"""Whether a condition could ever hold, and how early in the term."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from game.content import conditions
from game.content.conditions import OPERATORS, Clause, Expression
from game.content.effects import moves
from game.content.facts import FACTS, SUM
from game.content.index import Campaign
from game.content.schema.pack import Content
from game.content.schema.scripts import Outcome, Scene
from game.content.timing import CLOCK_FACTS, in_block
from game.content.walk import ids_in, outcomes

CALENDAR = tuple(fact for fact in CLOCK_FACTS if fact != "block")
"""The facts that stay the same all day."""
_HUGE = 10**10
_EFFORT = 400
"""How many branches of one condition are tried before it is given the benefit of the doubt."""

Values = frozenset[int | str]
Since = Callable[[str], int | None]
"""The first date on which a name can stand at anything but zero, or None if it never can."""
_Agenda = tuple[tuple[Expression, bool], ...]


class Window(NamedTuple):
    """When something can happen. Bit n of `dates` is day n of the term, from 0."""

    dates: int
    blocks: Values


def first_date(dates: int) -> int:
    return (dates & -dates).bit_length() - 1


def from_date(dates: int, date: int) -> int:
    return dates >> date << date


def _moved_counters(content: Content, everything: list[Outcome]) -> tuple[set[str], set[str]]:
    """The counters that an outcome or a project can take above their start, and those that one can take below it."""
    rising = {project.counter for project in content.projects.values()}
    falling = {project.counter for project in content.projects.values() if project.wear}
    for outcome in everything if content.counters else ():
        either = [
            *outcome.set_counter,
            *(each.id for each in content.counters.values() if each.group in outcome.add_own),
        ]
        added = [move for move in moves(outcome) if move.key == "add_counter"] if outcome.add_counter else []
        rising.update(either, (move.about for move in added if move.amount > 0))
        falling.update(either, (move.about for move in added if move.amount < 0))
    return rising, falling


class Logic:
    """Errs towards "it could": what it rules out is certainly impossible."""

    def __init__(self, campaign: Campaign) -> None:
        content = campaign.content
        self.campaign, self.content, self.days = campaign, content, content.campaign.days
        self.length = content.campaign.weeks * len(self.days)
        self.always = Window((1 << self.length) - 1, frozenset(block.id for block in content.campaign.blocks))
        everything = [outcome for _, outcome in outcomes(content)]
        self.numbered_flags = {flag for outcome in everything for flag in (*outcome.add, *outcome.set_number)}
        self.rising, self.falling = _moved_counters(content, everything)
        self.called = {each.scene for outcome in everything for each in (outcome, outcome.later) if each}
        self.dates_of = cache(self._dates_of)
        self.candidates = cache(self._candidates)

    def _dates_of(self, clause: Clause) -> int:
        if clause.fact == "during" and clause.key not in self.content.upheavals:
            return self.always.dates
        read, compare, dates = CLOCK_FACTS[clause.fact], OPERATORS[clause.op], 0
        for date in range(self.length):
            dawn = self.campaign.moment(date * self.campaign.per_day)
            dates |= compare(read(self.content, dawn, clause.key), clause.value) << date
        return dates

    def dates(self, weeks: Iterable[int], days: Iterable[str] = ()) -> int:
        """The days of term in some weeks and on some days. None of either means any, and so does an unknown day."""
        in_weeks = sum(self.dates_of(Clause("week", "", "==", week)) for week in set(weeks))
        on_days = sum(self.dates_of(Clause("day", "", "==", day)) for day in set(days))
        return (in_weeks if weeks else self.always.dates) & (on_days or self.always.dates)

    def offered(self, scene: Scene) -> Window:
        """When a scene's own keys, apart from its condition, let it start."""
        blocks = frozenset(block.id for block in self.content.campaign.blocks if in_block(scene, block))
        return Window(self.dates(scene.weeks, scene.days), blocks or self.always.blocks)

    def played(self, scene: Scene) -> Window:
        """When a scene's steps can be on the screen."""
        if scene.kind == "called" or scene.id in self.called:
            return self.always
        dates, blocks = self.offered(scene)
        if scene.when and scene.kind != "event":
            for part in conditions.requirements(conditions.parse(scene.when)):
                if isinstance(part, Clause) and part.fact in CALENDAR:
                    dates &= self.dates_of(part)
        return Window(dates or self.always.dates, blocks)

    def bounds(self, clause: Clause) -> tuple[int, int]:
        """The least and most that a number can be."""
        content, fact = self.content, clause.fact
        if fact == "flag":
            reported = clause.key in content.counters
            return (-_HUGE, _HUGE) if clause.key in self.numbered_flags or reported else (0, 1)
        if fact == SUM:
            ends = [sorted(sign * end for end in self.bounds(name)) for sign, name in conditions.terms(clause)]
            return sum(low for low, _ in ends), sum(high for _, high in ends)
        if fact == "counter" and (counter := content.counters.get(clause.key)):
            (least, most), start = counter.limits, counter.start
            return least if clause.key in self.falling else start, most if clause.key in self.rising else start
        if fact == "takes" and clause.key in content.courses and content.courses[clause.key].core:
            return 1, 1
        bounds = FACTS[fact].bounds if fact in FACTS else None
        return bounds(content) if bounds else (0, _HUGE)

    def _candidates(self, expressions: tuple[Expression, ...], blocks: Values) -> dict[str, Values]:
        """For each name, a value from every stretch that its comparisons can tell apart."""
        found: dict[str, set[int | str]] = {}
        for clause in (each for expression in expressions for each in conditions.clauses(expression)):
            if clause.fact == "block":
                found["block"] = {*blocks} | {clause.value} - self.always.blocks
            elif clause.fact in ("draw", "leader") and clause.value in (words := ids_in(self.content, clause.words)):
                found.setdefault(clause.name, set()).update(words)
            elif isinstance(clause.value, str):
                found.setdefault(clause.name, {""}).add(clause.value)
            elif clause.fact not in CALENDAR:
                low, high = self.bounds(clause)
                near = (0, clause.value - 1, clause.value, clause.value + 1)
                found.setdefault(clause.name, {low, high}).update(n for n in near if low <= n <= high)
        return {name: frozenset(values) for name, values in found.items()}

    def earliest(self, expressions: Sequence[Expression], window: Window, since: Since = lambda name: 0) -> int | None:
        """The first date in the window on which all of them could hold together, or None."""
        best: int | None = None
        values = dict(self.candidates(tuple(expressions), window.blocks))
        stack: list[tuple[_Agenda, int, dict[str, Values]]] = [
            (tuple((each, True) for each in expressions), window.dates, values)
        ]
        for _ in range(_EFFORT):
            if not stack:
                return best
            agenda, dates, values = stack.pop()
            if best is not None:
                dates &= (1 << best) - 1
            while agenda and dates:
                (part, wanted), agenda = agenda[0], agenda[1:]
                if isinstance(part, Clause):
                    dates = self._narrow(part, wanted, dates, values, since)
                elif part.join == "not" or (part.join == "and") == wanted:
                    agenda = (*((each, wanted != (part.join == "not")) for each in part.parts), *agenda)
                else:
                    stack += [(((each, wanted), *agenda), dates, dict(values)) for each in reversed(part.parts)]
                    dates = 0
            if dates:
                best = first_date(dates)
        return first_date(window.dates)

    def _narrow(self, clause: Clause, wanted: bool, dates: int, values: dict[str, Values], since: Since) -> int:
        if clause.fact in CALENDAR:
            if clause.fact == "day" and clause.value not in self.days:
                return dates
            return dates & (self.dates_of(clause) if wanted else ~self.dates_of(clause))
        compare, name = OPERATORS[clause.op], clause.name
        left = values[name] = frozenset(each for each in values[name] if compare(each, clause.value) == wanted)
        date = None if not left else 0 if 0 in left else since(name)
        return 0 if date is None else from_date(dates, date)
