"""Turning the tables' entries into words."""

from collections.abc import Iterable, Mapping
from typing import Any

from game.rules.casts import STAND_INS
from game.rules.names import Attribute, Level
from game.rules.tables import Tables
from game.text.page import Page, Para, Table
from game.world.play import Play


def named(word: str) -> str:
    return word.replace("_", " ").title()


def listed(things: Iterable[object]) -> str:
    return ", ".join(map(str, things))


def entries(table: Mapping[Any, int]) -> str:
    """A short table as a phrase: "subtle 1, plain 3"."""
    return listed(f"{name.replace('_', ' ')} {number}" for name, number in table.items())


def check(tables: Tables, level: Level, attribute: str) -> str:
    """Such as "a Hard Will check (25)"."""
    return f"{'an' if level == 'easy' else 'a'} {named(level)} {attribute} check ({tables.attribute_targets[level]})"


def school_roll(play: Play, level: Level, attribute: Attribute) -> str:
    """A check that the school calls for or, with Teens on Mana alone, the cast that stands in for it."""
    if play.books.bamomaki:
        return check(play.tables, level, named(attribute))
    return f"a {named(STAND_INS[attribute])} cast ({play.tables.cast_levels[level]})"


def steps(table: dict[int, int], last: int | None = None) -> list[tuple[str, int]]:
    """The rows of a table keyed by lowest value, each with its range in words. `last` is the highest value there is."""
    starts = sorted(table)
    starts = [start for start in starts if last is None or start <= last] or starts[:1]
    ends = [*(start - 1 for start in starts[1:]), last]
    return [(_span(start, end), table[start]) for start, end in zip(starts, ends, strict=True)]


def margins(lowest: Mapping[Any, int], best_first: Iterable[str]) -> list[tuple[str, str]]:
    """Each result with the margins that give it. The last result takes whatever is left."""
    *names, worst = best_first
    rows, end = [], None
    for name in names:
        start = lowest[name]
        if end is None or start <= end:
            rows.append((name, _span(start, end, "+")))
            end = start - 1
    return [*rows, (worst, f"{end:+} or less")]


def _span(start: int, end: int | None, sign: str = "") -> str:
    first = f"{start:{sign if start else ''}}"
    if end is None:
        return f"{first} or more"
    return first if end <= start else f"{first} to {end:{sign if end else ''}}"


def columns(rows: Iterable[Iterable[object]]) -> Table:
    return Table([[str(cell) for cell in row] for row in rows], ("option",))


def by_week(table: dict[int, int], lead: str) -> Page:
    """A sentence on a number that rises through the term, if it does."""
    rows = [f"{number} from week {week}" for week, number in sorted(table.items()) if number]
    return [Para(f"{lead} {listed(rows)}.")] if rows else []
