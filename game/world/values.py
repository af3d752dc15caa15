"""What a game's draws, counters and flags stand at, and how text prints them.

A state holds only what has been drawn or changed, and each value is fitted to the content as it is read. So a save
needs no repair when a counter or a draw comes or goes.
"""

import re
from collections.abc import Mapping
from typing import Protocol

from game.content import grammar
from game.content.phrases import VALUE_PLACEHOLDER, VALUE_SECTIONS, as_id
from game.content.problems import Refused, printable, suggestion
from game.content.schema.pack import Content
from game.content.schema.values import TIE, Counter
from game.content.timing import Moment
from game.content.walk import ids_in
from game.world import luck
from game.world.person import Person
from game.world.state import State


class Playing(Protocol):
    """The part of `Play` that values are read from. `Play` itself needs this module, to tell prose."""

    content: Content
    state: State
    now: Moment
    player: Person
    students: list[Person]

    def holds(self, condition: str) -> bool: ...


def settle_draws(content: Content, seed: int, fixed: Mapping[str, str] | None = None) -> dict[str, str]:
    """Every draw of a new game. Each has dice of its own. Raises Refused if one is fixed at what it cannot be."""
    for name, word in (fixed or {}).items():
        if name not in content.draws:
            hint = suggestion(name, content.draws, "A pack lists them under `draws:`.")
            raise Refused(printable(f"There is no '{name}' among the draws. {hint}"))
        if word not in (among := content.draws[name].among):
            raise Refused(printable(f"draw.{name} cannot be '{word}'. {suggestion(word, among)}"))
    return {
        name: draw.dealt[int(luck.fraction(f"{seed} draw {name}") * len(draw.dealt))]
        for name, draw in content.draws.items()
    } | dict(fixed or {})


def read_draw(text: str) -> tuple[str, str]:
    """The id and the word of `ID=VALUE`. Raises ValueError if it is anything else."""
    name, _, word = (as_id(part) for part in text.partition("="))
    if not (name and word):
        raise ValueError("A draw is fixed as ID=VALUE, such as culprit=cook.")
    return name.removeprefix("draw."), word


def drawn(play: Playing, name: str) -> str:
    """A draw that the game began without, or whose word has gone, is its first word."""
    among, word = play.content.draws[name].among, play.state.draws.get(name, "")
    return word if word in among else among[0]


def count(play: Playing, name: str) -> int:
    counter = play.content.counters[name]
    least, most = counter.limits
    return min(most, max(least, play.state.counters.get(name, counter.start)))


def in_group(play: Playing, group: str) -> list[Counter]:
    return [each for each in play.content.counters.values() if each.group == group]


def leaders(play: Playing, group: str) -> list[Counter]:
    """The highest counter of a group, or all that share the lead."""
    counters = in_group(play, group)
    best = max(count(play, each.id) for each in counters)
    return [each for each in counters if count(play, each.id) == best]


def leader(play: Playing, group: str) -> str:
    first, *others = leaders(play, group)
    return TIE if others else first.id


def own_counter(play: Playing, person: Person, group: str) -> str:
    """The counter of a group for which someone earns, if any.

    The player's party shares the player's. Students whom no counter lists are dealt out evenly, in order of arrival.
    """
    counters = in_group(play, group)
    if person is play.player or person.id in play.state.party:
        return next((each.id for each in counters if each.yours and play.holds(each.yours)), "")
    listed = {name: each.id for each in counters for name in each.members}
    others = [each.id for each in play.students if each.id not in listed and each.id not in play.state.party]
    return counters[others.index(person.id) % len(counters)].id if person.id in others else listed.get(person.id, "")


def daily_chance(play: Playing, name: str) -> int:
    """A roll from 1 to 100 that stays the same all day, however often it is asked."""
    return int(luck.fraction(f"{play.state.seed} chance {play.now.date} {name}") * 100) + 1


def _worded(play: Playing, word: str) -> str:
    """A word that is the id of somebody or something is printed as its name."""
    content = play.content
    if character := content.characters.get(word):
        return character.goes_by
    named = content.counters.get(word) or content.places.get(word) or content.items.get(word)
    return named.name if named else word.replace("_", " ")


def _printed(play: Playing, kind: str, name: str) -> str:
    match kind:
        case "counter":
            return str(count(play, name))
        case "draw":
            return _worded(play, drawn(play, name))
        case "leader":
            return grammar.listed([each.name for each in leaders(play, name)])
        case "yours":
            return _worded(play, own_counter(play, play.player, name) or "nobody")
    return _worded(play, play.state.words[name]) if name in play.state.words else str(play.state.flags.get(name, 0))


def fill(play: Playing, text: str) -> str:
    """Text with `{counter.x}`, `{flag.x}` and the like as they stand now. Other placeholders are left."""

    def printed(found: re.Match[str]) -> str:
        kind, name = found[1].casefold(), as_id(found[2])
        if kind != "flag" and name not in ids_in(play.content, VALUE_SECTIONS[kind]):
            return found[0]  # A save or a party file can hold text from a pack that has since changed.
        value = _printed(play, kind, name)
        raised = found[1][0].isupper() or grammar.starts_sentence(text[: found.start()])
        return grammar.capital(value) if raised else value

    return VALUE_PLACEHOLDER.sub(printed, text) if "{" in text else text
