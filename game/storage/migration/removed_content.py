"""Setting aside whatever a state holds that the content no longer names, and bringing it back when it does."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

import msgspec
from msgspec.structs import replace

from game.content.facts import FACTS
from game.content.schema.magic import Spell
from game.content.schema.pack import Content
from game.content.walk import ids_in
from game.mechanics import inventory
from game.rules.names import NO_ELEMENT
from game.world.person import Held, Memory, Person
from game.world.state import Bed, State

Needs = Iterable[tuple[str, str]]
"""The ids that something depends on, each with its section. An empty id needs nothing."""
_PLANNED = {"course": "courses", "person": "people", "recipe": "recipes", "pastime": "pastimes"}
_COUNTED_MARKS = {fact.counts: FACTS[fact.counts].ids for fact in FACTS.values() if fact.counts}
_BLANKS = {"element": NO_ELEMENT}
"""What a lone id becomes when it is taken out, where that is not the empty string."""
_MAGIC = "magic in the "


class Known:
    """The ids that can be used in a game, by section."""

    def __init__(self, content: Content, state: State) -> None:
        self._content, self._state = content, state
        self._secrets = set(ids_in(content, "secrets"))

    def has(self, section: str, name: str) -> bool:
        content, state = self._content, self._state
        match section:
            case "people":
                return name in state.people
            case "fighters":
                return name in state.people or name in state.guests
            case "spells":
                return name in state.designs or name in content.spells
            case "secrets":
                return name in self._secrets
            case "elements":
                return name == NO_ELEMENT or name in content.elements
            case "seeds":
                return name in content.items and bool(content.items[name].grows)
            case "wilds":
                return name in content.places and bool(content.places[name].forage)
        return name in getattr(content, section)

    def lacks(self, needs: Needs) -> str:
        """The first thing needed that is not there, as `section.id`."""
        return next((f"{section}.{name}" for section, name in needs if name and not self.has(section, name)), "")


def _one(section: str) -> Callable[..., Needs]:
    return lambda name, *_: [(section, name)]


def design_needs(spell: Spell) -> Needs:
    parts = [*(("components", each) for each in spell.components), *(("tags", each) for each in spell.tags)]
    parts += [("statuses", each) for each in (*spell.status, *spell.cure)]
    parts += [("skills", each) for shares in ([spell.skill or ""], *spell.shares.values()) for each in shares]
    return [*parts, ("elements", spell.element), ("items", spell.conjure), ("traits", spell.trait)]


def memory_needs(memory: Memory) -> Needs:
    return ("deeds", memory.deed), ("people", memory.actor), ("people", memory.target)


def _mark_needs(mark: str, _: int) -> Needs:
    kind, _dot, name = mark.partition(".")
    return [(_COUNTED_MARKS[kind], name)] if kind in _COUNTED_MARKS else []


def _stack_needs(held: Held) -> Needs:
    return [("items", held.item)]


def _bed_needs(bed: Bed) -> Needs:
    return ("items", bed.seed), ("seeds", bed.seed)


# What each field's entries need: a function of a list's item, a mapping's key and value, or a lone id.
_OF_THE_STATE: dict[str, Callable[..., Needs]] = {
    "people": lambda _, person: [("characters", person.sheet)],
    "designs": lambda _, spell: design_needs(spell),
    "marks": _mark_needs,
    "played": _one("scenes"),
    "steps": _one("people"),
    "party": _one("people"),
    "feuds": lambda pair: [("people", name) for name in pair],
    "due": lambda due: [("scenes", due.scene), *(("people", each) for each in (due.who, *due.roles.values()))],
    "rumours": lambda each: [
        *memory_needs(each.memory),
        *(("people", name) for name in (each.source, *each.believers)),
    ],
    "promises": lambda each: [("people", each.who), ("places", each.place), ("items", each.item)],
    "charms": lambda charm: [("tags", charm.tag)],
    "garden": _bed_needs,
    "routine": lambda _, plan: [(_PLANNED[plan[0]], plan[1])] if plan[0] in _PLANNED else [],
    "ending": _one("endings"),
}
_OF_A_PERSON: dict[str, Callable[..., Needs]] = {
    "skills": _one("skills"),
    "element": _one("elements"),
    "study": _one("subjects"),
    "fear": _one("fears"),
    "familiar": _one("familiars"),
    "ancestry": _one("traits"),
    "temperament": _one("temperaments"),
    "traits": _one("traits"),
    "spells": _one("spells"),
    "unlearned": _one("spells"),
    "recipes": _one("recipes"),
    "components": _one("components"),
    "bag": _stack_needs,
    "trunk": _stack_needs,
    "courses": _one("courses"),
    "feelings": _one("people"),
    "memories": memory_needs,
    "grievances": lambda name, held: [("people", name), ("people", held.source), *memory_needs(held.memory)],
}


def _sift(holder: State | Person, field: str, needs: Callable[..., Needs], known: Known) -> list[tuple[str, Any]]:
    """Take out the entries of a field that lack something, and return each with what it lacks."""
    value, taken = getattr(holder, field), list[tuple[str, Any]]()
    if isinstance(value, dict):
        for key, each in list(value.items()):
            if lack := known.lacks(needs(key, each)):
                taken.append((lack, {key: value.pop(key)}))
    elif isinstance(value, list):
        for each in list(value):
            if lack := known.lacks(needs(each)):
                value.remove(each)
                taken.append((lack, [each]))
    elif lack := known.lacks(needs(value)):
        setattr(holder, field, _BLANKS.get(field, ""))
        taken.append((lack, value))
    return taken


def _plain(held: Held) -> Held:
    return replace(held, enchantment="", fades=0, spell="")


def _strip_magic(stacks: list[Held], known: Known) -> list[tuple[str, Any]]:
    """An object outlasts the enchantment or spell that was in it."""
    taken = []
    for position, held in enumerate(stacks):
        if lack := known.lacks([("traits", held.enchantment), ("spells", held.spell)]):
            stacks[position] = _plain(held)
            taken.append((lack, held))
    return taken


def shelve(state: State, known: Known) -> None:
    """Move to the shelf everything that lacks its content. An encounter's creatures just do without."""
    found = [("", field, _sift(state, field, needs, known)) for field, needs in _OF_THE_STATE.items()]
    for person in (*state.people.values(), *state.guests.values()):
        own = [(person.id, field, _sift(person, field, needs, known)) for field, needs in _OF_A_PERSON.items()]
        own += [(person.id, _MAGIC + field, _strip_magic(getattr(person, field), known)) for field in ("bag", "trunk")]
        inventory.refresh_worn(person)
        found += own if person.id in state.people else []
    state.shelved += [
        (owner, field, lack, msgspec.json.decode(msgspec.json.encode(value)))
        for owner, field, taken in found
        for lack, value in taken
    ]


@cache
def _types(kind: type[State | Person]) -> dict[str, Any]:
    return {field.name: field.type for field in msgspec.structs.fields(kind)}


def _put_back(holder: State | Person, field: str, shelved: Any) -> bool:
    """Whether there was room for it."""
    if isinstance(holder, Person) and field.removeprefix(_MAGIC) in ("bag", "trunk", "traits"):
        holder.expiring = True
    if field.startswith(_MAGIC):
        stacks, held = getattr(holder, field.removeprefix(_MAGIC)), msgspec.convert(shelved, Held)
        if fits := _plain(held) in stacks:
            stacks[stacks.index(_plain(held))] = held
        return fits
    present, value = getattr(holder, field), msgspec.convert(shelved, _types(type(holder))[field])
    if isinstance(present, list):
        present += value
    elif isinstance(present, dict) and present.keys().isdisjoint(value):
        present |= value
    elif not present or present == _BLANKS.get(field):
        setattr(holder, field, value)
    else:
        return False
    return True


def unshelve(state: State, known: Known) -> None:
    """Put everything back that has room, people first. Call `shelve` afterwards for what still lacks its content.

    A field that holds a lone id keeps its room for one that can be used.
    """
    shelve(state, known)
    waiting, state.shelved = sorted(state.shelved, key=lambda entry: entry[1] != "people"), []
    for owner, field, lack, value in waiting:
        holder = state.people.get(owner) if owner else state
        useless = isinstance(value, str) and not known.has(*lack.split(".", 1))
        if holder is None or useless or not _put_back(holder, field, value):
            state.shelved.append((owner, field, lack, value))
