"""Moving secrets, replies and passages into the things, topics and endings that they were written for."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from game.content.problems import Spot
from game.content.walk import Route

Sections = dict[str, dict[str, Any]]


class _Addition(NamedTuple):
    """Entries of `section` name, under `key`, entries of `hosts`, and go to the front of their `field`."""

    section: str
    key: str
    hosts: str
    field: str


_ADDITIONS = (
    _Addition("secrets", "thing", "things", "secrets"),
    _Addition("replies", "topic", "topics", "answers"),
    _Addition("passages", "ending", "endings", "asides"),
)
SECTIONS = tuple(addition.section for addition in _ADDITIONS)


def _guests(sections: Sections, addition: _Addition) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each host's id with an entry that is meant for it, higher priorities first."""
    for entry in sorted(sections[addition.section].values(), key=lambda entry: -entry.get("priority", 0)):
        named = entry.get(addition.key, ())
        hosts = [named] if isinstance(named, str) else named
        yield from ((host, entry) for host in hosts if host in sections[addition.hosts])


def fold(sections: Sections, spots: dict[Route, Spot]) -> None:
    """Replace each host with a copy that holds its additions, and give them the lines on which they were written."""
    moves: dict[Route, list[Route]] = defaultdict(list)
    for addition in _ADDITIONS:
        guests = defaultdict(list)
        for host, entry in _guests(sections, addition):
            guests[host].append(entry)
        for host, entries in guests.items():
            route, whole = (addition.hosts, host, addition.field), sections[addition.hosts][host]
            own = whole.get(addition.field, ())
            sections[addition.hosts][host] = whole | {addition.field: [*entries, *own]}
            for position, entry in enumerate(entries):
                moves[addition.section, entry["id"]].append((*route, position))
                sections[addition.section].pop(entry["id"], None)
            for position in range(len(own)):
                moves[*route, position].append((*route, position + len(entries)))
            spots[route] = spots[addition.section, entries[-1]["id"]]
    moved = {}
    touched = {route[0] for route in moves}
    for old, spot in [each for each in spots.items() if each[0] and each[0][0] in touched]:
        for depth in 2, 4:
            moved.update({(*new, *old[depth:]): spot for new in moves.get(old[:depth], ())})
        if len(old) > 3 and old[:4] in moves:
            del spots[old]
    spots.update(moved)
