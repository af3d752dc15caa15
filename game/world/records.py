"""Typed handles on the state's two open-ended records: what has been done, and what may not be done again yet.

Each is declared once, beside the code that uses it, so that a misspelling is an error and not a new key.
"""

from typing import NamedTuple

from game.world.person import Person
from game.world.play import Play


class Tally(NamedTuple):
    """A count of something that the player has done, kept in `State.marks`: one count, or one for each id."""

    name: str

    def key(self, about: str = "") -> str:
        return f"{self.name}.{about}" if about else self.name

    def of(self, play: Play, about: str = "") -> int:
        return play.state.marks.get(self.key(about), 0)

    def add(self, play: Play, about: str = "") -> None:
        marks, key = play.state.marks, self.key(about)
        marks[key] = marks.get(key, 0) + 1

    def set(self, play: Play, about: str, count: int) -> None:
        """A count of 0 is kept as no entry."""
        if count:
            play.state.marks[self.key(about)] = count
        else:
            play.state.marks.pop(self.key(about), None)


class Cooldown(NamedTuple):
    """A limit on how often someone may do something, kept in `Person.waits`: one limit, or one for each id."""

    name: str

    def key(self, about: str = "") -> str:
        return f"{self.name}.{about}" if about and self.name else self.name or about

    def until(self, person: Person, about: str = "") -> int:
        """The tick from which it may be done again, or 0 if it has never been started."""
        return person.waits.get(self.key(about), 0)

    def ready(self, play: Play, person: Person, about: str = "") -> bool:
        return person.waits.get(self.key(about), 0) <= play.tick

    def start(self, play: Play, person: Person, about: str = "", days: int = 0) -> None:
        """Bar it for the rest of the block, or until the dawn so many days on."""
        person.waits[self.key(about)] = (play.now.date + days) * play.campaign.per_day if days else play.tick + 1

    def set(self, person: Person, tick: int, about: str = "") -> None:
        person.waits[self.key(about)] = tick

    def clear(self, person: Person, about: str = "") -> None:
        person.waits.pop(self.key(about), None)
