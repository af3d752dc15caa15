"""Mistakes in counters, flags, draws and tables, and in the outcomes that use them."""

from collections.abc import Iterator

from game.content.problems import LIKELY_TYPO, nearest
from game.content.schema.pack import Content
from game.content.schema.scripts import Outcome
from game.content.schema.values import TIE, Counter
from game.content.walk import Route, ids_in, outcomes

Faults = Iterator[tuple[Route, str]]
MAX_TABLE_DEPTH = 8


def faults(content: Content) -> Faults:
    for counter in content.counters.values():
        yield from _counter(content, counter)
    for draw in content.draws.values():
        if len(set(draw.among)) < len(draw.among):
            yield ("draws", draw.id, "from"), "A word is listed twice. List each once; they are equally likely."
    yield from _tables(content)
    written = list(outcomes(content))
    yield from _counted_words(content, written)
    if content.counters:
        yield from _uses(content, written)


def _counter(content: Content, counter: Counter) -> Faults:
    route, (least, most) = ("counters", counter.id), counter.limits
    if least >= most:
        yield (*route, "max"), f"The counter has no room to move between {least} and {most}. Raise `max`."
    elif not least <= counter.start <= most:
        yield (
            (*route, "start"),
            f"The counter starts at {counter.start}, outside its limits. Give a `start` within them.",
        )
    if counter.group in content.counters:
        yield (*route, "group"), f"'{counter.group}' is also a counter's id. Give the group a name of its own."
    if counter.group and counter.id == TIE:
        yield (*route, "id"), f"'{TIE}' is what `leader.{counter.group}` says of a tie. Choose another id."
    for key in "yours", "members":
        if getattr(counter, key) and not counter.group:
            yield (*route, key), f"`{key}` says who earns for a counter of a group. Add a group, as in `group: houses`."
    earlier = (each for each in content.counters.values() if each.group == counter.group and each.id < counter.id)
    taken = {name: each.id for each in earlier for name in each.members} if counter.members else {}
    for name in counter.members:
        if name in taken:
            yield (*route, "members"), f"'{name}' is also a member of '{taken[name]}'. Keep them in one."


def _tables(content: Content) -> Faults:
    """Each round sets aside the tables that lead only to tables already set aside."""
    left = dict(content.tables)
    for _ in range(MAX_TABLE_DEPTH):
        left = {name: table for name, table in left.items() if any(row.table in left for row in table.rows)}
    for name, table in list(left.items())[:1]:
        position = next(n for n, row in enumerate(table.rows) if row.table)
        cause = f"The table '{name}' leads round in a circle, or through more than {MAX_TABLE_DEPTH} tables"
        yield ("tables", name, "rows", position, "table"), f"{cause}. Take `table:` out of one of the rows."


def _counted_words(content: Content, written: list[tuple[Route, Outcome]]) -> Faults:
    """Adding to a flag wipes its word. So does giving it a number, which may be meant unless a counter is like it."""
    words = {flag: word for _, outcome in written for flag, word in outcome.set_word.items()}
    meant = [*content.counters, *ids_in(content, "groups")]
    for route, outcome in written if words else ():
        for key, flags in ("add", outcome.add), ("set", outcome.set_number):
            for flag in filter(words.__contains__, flags):
                if (close := nearest(flag, meant, LIKELY_TYPO)) or key == "add":
                    cause = f"The flag '{flag}' holds a word, such as '{words[flag]}', and a number would wipe it."
                    remedy = f"Did you mean '{close}'?" if close else "Count with a flag of another name."
                    yield (*route, key), f"{cause} {remedy}"


def _uses(content: Content, written: list[tuple[Route, Outcome]]) -> Faults:
    groups = set(ids_in(content, "groups"))
    joinable = {each.group for each in content.counters.values() if each.yours}
    for route, outcome in written:
        for name in (*outcome.set, *outcome.set_counter):
            if name in groups:
                yield (
                    (*route, "set"),
                    f"'{name}' is a group of counters. Set one of them, or write `add: {{{name}: 1}}`.",
                )
            elif name in content.counters and name in outcome.set:
                yield (*route, "set"), f"'{name}' is a counter, so it takes a number. Write `set: {{{name}: 1}}`."
        for group in outcome.add_own:
            if group not in joinable:
                remedy = "Give one of them `yours: true`, or a condition such as `yours: flag.house == heron`."
                yield (*route, "add"), f"The player belongs to none of the counters in '{group}'. {remedy}"
