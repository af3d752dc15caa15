"""Looking subjects up in the packs' `lore`: what one person says of them, and what everybody knows."""

import math
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from game.activities.social.talk import doing
from game.content import grammar
from game.content.index import Campaign
from game.content.phrases import folded
from game.content.schema.talk import Lore
from game.mechanics import speech, voices
from game.mechanics.voices import Owner
from game.text import names
from game.world.person import Person
from game.world.play import Play

_TELLING = "{who} tells you what everybody here knows."
_MOST_SUGGESTED = 3
_PLACING = frozenset(("in", "on", "at", "under", "behind", "near", "into", "with", "without"))


class Match(NamedTuple):
    """A line, and how well some words fit one of the names that it is listed under."""

    length: int
    """The number of words in the name."""
    central: bool
    """It does not just say where the subject is, as `roof` does in `the cat on the roof`."""
    end: int
    """Where in the words the name ends. Of two nouns, the later is usually the subject: `Leif's jacket`."""
    text: str


@lru_cache(maxsize=8192)
def _word(word: str) -> str:
    return word.removesuffix("s").removesuffix("e") if len(word) > 3 else word


@lru_cache(maxsize=4096)
def _names(listed: str) -> list[frozenset[str]]:
    return [frozenset(map(_word, folded(name).split())) - {"the"} for name in listed.split(",")]


def _best(tables: Iterable[Mapping[str, str]], words: Iterable[str], whole: bool) -> Match | None:
    """The line whose name has most words, all of them among these. If `whole`, it must leave none over."""
    places = {_word(word): place for place, word in enumerate(words) if word != "the"}
    aside = min((place for word, place in places.items() if place and word in _PLACING), default=math.inf)
    found = (
        Match(len(name), (end := max(map(places.__getitem__, name))) < aside, end, text)
        for table in tables
        for listed, text in table.items()
        if not listed.isascii() or any(word in listed.lower() for word in places)
        for name in _names(listed)
        if name and name <= places.keys() and not (whole and len(name) < len(places))
    )
    return max(found, key=lambda each: each[:3], default=None)


def _by_owner(campaign: Campaign) -> dict[Owner, list[Lore]]:
    return voices.by_owner(reversed(campaign.content.lore.values()))


def _entries(play: Play, owners: Iterable[Owner]) -> Iterator[Lore]:
    """Those whose conditions hold. A later pack's come first."""
    index = play.campaign.derived(_by_owner)
    return (entry for owner in owners for entry in index.get(owner, ()) if play.holds(entry.when))


def own(play: Play, person: Person) -> Iterator[Lore]:
    """Somebody's own entries, and then their temperament's."""
    return _entries(play, (owner for owner in voices.owners(person) if owner != voices.ANYBODY))


def common(play: Play) -> Iterator[Lore]:
    return _entries(play, [voices.ANYBODY])


def saying(play: Play, person: Person, words: Iterable[str], whole: bool = False) -> Match | None:
    """What somebody says about a subject that is among some folded words."""
    return _best((entry.says for entry in _entries(play, voices.owners(person))), words, whole)


def fact(play: Play, words: Iterable[str], whole: bool = False) -> Match | None:
    """What everybody knows about a subject that is among some folded words."""
    return _best((entry.facts for entry in common(play)), words, whole)


def reply(play: Play, person: Person, cue: str) -> str:
    return next((entry.replies[cue] for entry in own(play, person) if cue in entry.replies), "")


def telling(play: Play, person: Person) -> str:
    """The sentence that introduces a fact when it comes from this person."""
    return next((entry.telling for entry in own(play, person) if entry.telling), _TELLING)


def authority(play: Play, words: list[str]) -> str:
    """Who has most to say about some words: one of the staff, or a classmate with a subject of just that name."""
    found = [(match.length, each.id) for each in play.staff if (match := saying(play, each, words))]
    for person in play.students if not found else ():
        tables = ({key.split(",")[0]: text for key, text in entry.says.items()} for entry in own(play, person))
        found += [(match.length, person.id)] if (match := _best(tables, words, whole=False)) else []
    return max(found, key=lambda each: each[0], default=(0, ""))[1]


def subjects(play: Play, person: Person) -> list[str]:
    """The first few things that somebody has a line about."""
    return [key.split(",")[0] for entry in own(play, person) for key in entry.says][:_MOST_SUGGESTED]


def particulars(play: Play, person: Person) -> dict[str, str]:
    """What a cue's text may say of its hearer. A value is empty if it does not apply to them."""
    content, character = play.content, play.content.characters.get(person.sheet)
    taught = [course for course in content.courses.values() if course.teacher == person.id]
    teaching = [f"teaching {course.name}" for course in taught if course.id in play.now.classes]
    kind, pet = content.familiars.get(person.familiar), person.familiar_name
    lists = {
        "spells": [play.spell(name).name for name in person.spells][-_MOST_SUGGESTED:],
        "teaches": [course.name for course in taught],
        "takes": [content.courses[name].name for name in person.courses if not content.courses[name].core],
        "likes": [names.noun(play, "item", name) for name in (character.likes if character else ())],
        "haunts": [names.noun(play, "place", name) for name in (character.haunts if character else ())],
    }
    values = {name: names.listed(each) if each else "" for name, each in lists.items()} | {
        "doing": next(iter(teaching), "") or doing(play, person),
        "goal": grammar.uncapitalised(speech.goal_of(play, person.id)).removesuffix("."),
        "fear": names.fill(play, content.fears[person.fear].name) if person.fear in content.fears else "",
        "familiar": grammar.a(kind.name) + (f" called {pet}" if pet else "") if kind else "",
        "element": names.noun(play, "element", person.element).lower() if person.element in content.elements else "",
    }
    return {f"who.{name}": value for name, value in values.items()}
