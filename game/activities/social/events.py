"""What dealings with other people report, apart from what they say."""

from game.content.grammar import first_sentence
from game.rules.books import BAMOMAKI, TEENS_ON_MANA, Book
from game.text import names
from game.text.notices import Told
from game.text.page import Page, prose
from game.world.events import Notice
from game.world.person import Memory
from game.world.play import Play

_PERKS = {
    1: "will lend you essence", 2: "will come to your side in a fight", 3: "has rubbed off on you",
    4: "will answer the register for you once a week", 5: "has changed you for good",
}  # fmt: skip
_TONES = {"kind": "sympathy", "frank": "plain speaking", "funny": "jokes", "curious": "questions"}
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


class Referred(Told):
    says = "{who} thinks that {target} would be the one to ask."
    style = "dim"
    who: str
    target: str


class NoView(Told):
    """Somebody has no strong feeling about a person, and says what can be seen of them."""

    who: str
    target: str

    def page(self, play: Play) -> Page:
        target = play.person(self.target)
        written = play.content.characters.get(target.sheet)
        seen = names.fill(play, first_sentence(written.text if written else target.look), self.target)
        view = "{who} has no strong view of {target}, but tells you what everybody has noticed."
        return prose(f"{names.fill(play, view, self.who, target=target.called)} {seen}".strip())


class StepWaits(Told):
    says = "{who} has something for you that cannot be hurried. {name}"
    style = "tip"
    who: str
    name: str


class Company(Told):
    says = "You spend the time with {who}."
    brief = "spent time with {who}"
    who: str


class Said(Told):
    """A passage of a written talk. `target` is whoever it mentions."""

    who: str
    text: str
    target: str

    def page(self, play: Play) -> Page:
        return prose(
            names.fill(play, self.text, self.who, target=names.called(play, self.target) if self.target else "")
        )


class Taste(Told):
    """The player finds out how somebody takes one way of talking."""

    style = "dim"
    who: str
    tone: str
    amount: int

    def phrase(self, play: Play) -> str:
        takes = "likes" if self.amount > 0 else "has little patience with"
        return f"{names.who(play, self.who)} {takes} {_TONES[self.tone]}."


class ToldOf(Told):
    who: str
    memory: Memory

    def phrase(self, play: Play) -> str:
        return f"You tell {names.who(play, self.who)} that {names.deed(play, self.memory)}."


class NoNews(Told):
    says = "You know nothing that {who} has not heard already."
    who: str


class NeedlessThanks(Told):
    says = "{who} says that it was nothing, and is visibly trying to think what it was."
    who: str


class CoolApology(Told):
    says = "{who} hears you out. There is no one thing to forgive; a `visit` or a present would do more."
    who: str


class Postponed(Told):
    says = "{who} would rather be told than kept waiting, and says that there will be other days."
    who: str


class NeedlessApology(Told):
    says = "{who} cannot think of anything that you have done, and now wonders."
    who: str


class StaleApology(Told):
    says = "{who} had an apology from you less than a week ago, and is waiting to see if it was any good."
    who: str


class AskedEnough(Told):
    says = "You picked somebody's brains less than a week ago. You could `study` with {who}, which takes a block."
    who: str


class NoHelp(Told):
    says = "{who} is ahead of you in nothing that you still need to study. For other favours, try `persuade`."
    who: str


class Teased(Told):
    says = "You do your impression of {who}, with the walk."
    who: str


class Sided(Told):
    says = "You say, loudly enough to be quoted, that {who} is in the right and {target} is not."
    who: str
    target: str


class ShownItem(Told):
    says = "You hold out the {item} for {who} to see."
    item: str
    who: str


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


class _Request(Told):
    """Somebody wants something of the player by a tick. A summary tells of it only if there is still time."""

    style = "tip"
    who: str
    tick: int

    def summary(self, play: Play) -> str:
        waiting = any((each.who, each.tick) == (self.who, self.tick) for each in play.state.promises)
        return self.phrase(play) if waiting else ""


class Invited(_Request):
    says = "{who} will be at {place} {tick}. `join` when the time comes."
    place: str


class AskedFor(_Request):
    says = "{who} hopes for {item} by {date}. `buy` it, then `give` it."
    item: str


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
