"""What dealings with other people report, apart from what they say."""

from game.rules.books import BAMOMAKI, TEENS_ON_MANA, Book
from game.text import names
from game.text.notices import Told
from game.world.events import Notice
from game.world.play import Play

_PERKS = {
    1: "will lend you essence", 2: "will come to your side in a fight", 3: "has rubbed off on you",
    4: "will answer the register for you once a week", 5: "has changed you for good",
}  # fmt: skip
_PERK_BOOKS: dict[int, Book] = {1: TEENS_ON_MANA, 2: BAMOMAKI}


class BondStep(Told):
    style, in_summary = "good", "sentence"
    who: str
    number: int

    def phrase(self, play: Play) -> str:
        perk = _PERKS.get(self.number) if play.books.has(_PERK_BOOKS.get(self.number)) else None
        return f"Friendship, step {self.number}: {names.who(play, self.who)} {perk or 'is closer'}."


class Answer(Notice):
    """Someone has given one of a topic's answers for the first time."""

    topic: str
    who: str


class Company(Told):
    says = "You spend the time with {who} in {place}."
    brief = "time with {who}"
    who: str
    place: str


class Gave(Told):
    says = "You hand {who} the {item}."
    item: str
    who: str


class TipOff(Told):
    says = '{who} checks that nobody is listening. "Try {place}. Have a proper look: {thing}."'
    who: str
    thing: str
    place: str


class MediationFailed(Told):
    says = "{who} and {target} turn out to agree on one thing, which is that it is not your affair."
    who: str
    target: str


class QuarrelSeen(Told):
    says = "Nearby, {who} and {target} are having words."
    style = "dim"
    who: str
    target: str


class Invited(Told):
    says = "{who} will be at {place} {tick}. `join` when the time comes."
    style = "tip"
    in_summary = "sentence"
    who: str
    place: str
    tick: int


class AskedFor(Told):
    says = "{who} hopes for {item} by {date}. `buy` it, then `give` it."
    style = "tip"
    in_summary = "sentence"
    who: str
    item: str
    tick: int


class Revenge(Told):
    says = "{who} has been waiting for a chance at you. (`ask {who} about me` will tell you why.)"
    style = "bad"
    brief = "{who} came after you"
    who: str


class CursedBy(Told):
    who: str
    trait: str
    success: bool

    def phrase(self, play: Play) -> str:
        result = "mutters something at you, and it sticks" if self.success else "tries a curse, which slides off"
        return f"{names.who(play, self.who)} {result}."
