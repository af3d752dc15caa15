"""Whose lines are whose: a person's own first, then their temperament's, then those that any classmate may use."""

from collections.abc import Iterable
from typing import TypeVar

from game.content.index import Campaign
from game.content.schema.people import Mood
from game.content.schema.talk import Owned
from game.world.person import Person
from game.world.play import Play

Owner = tuple[str, str]
"""A character's id and a temperament's, of which at most one is given."""
ANYBODY: Owner = ("", "")
E = TypeVar("E", bound=Owned)


def owners(person: Person) -> list[Owner]:
    """Whose entries somebody may use, nearest first. Staff use only their own."""
    own = [(person.sheet, "")] if person.sheet else []
    alike = [("", person.temperament)] if person.temperament else []
    return [*own, *alike, ANYBODY] if person.role == "student" else own


def by_owner(entries: Iterable[E]) -> dict[Owner, list[E]]:
    found: dict[Owner, list[E]] = {}
    for entry in entries:
        found.setdefault((entry.who, "" if entry.who else entry.temperament), []).append(entry)
    return found


def _voices(campaign: Campaign) -> dict[tuple[Owner, Mood], tuple[str, ...]]:
    content = campaign.content
    written = [((each.id, ""), each.voice) for each in content.characters.values()]
    written += [(("", each.id), each.voice) for each in content.temperaments.values()]
    written += [(owner, each.voice) for owner, more in by_owner(content.voices.values()).items() for each in more]
    found: dict[tuple[Owner, Mood], tuple[str, ...]] = {}
    for owner, voice in written:
        for mood, said in voice.items():
            found[owner, mood] = found.get((owner, mood), ()) + said
    return found


def lines(play: Play, person: Person, mood: Mood) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The lines in somebody's own voice or, if they have none, in their temperament's; and the lines for anybody."""
    voices, usable = play.campaign.derived(_voices), owners(person)

    def of(owner: Owner) -> tuple[str, ...]:
        return voices.get((owner, mood), ()) + (voices.get((owner, "greet"), ()) if mood == "warm" else ())

    own = next((said for owner in usable if owner != ANYBODY and (said := of(owner))), ())
    if not own and (temperament := play.content.temperaments.get(person.temperament)):
        own = temperament.voice.get(mood, ())
    return own, of(ANYBODY) if ANYBODY in usable else ()
