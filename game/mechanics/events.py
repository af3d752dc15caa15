"""The events that the mechanics report, and those that several activities share. What people say is in `speech`."""

from game.content.grammar import stopped
from game.text import names, traits
from game.text.names import counted, noun
from game.text.notices import Gain, Line, Told, sentence
from game.text.page import Page, Para, item
from game.world.events import Notice
from game.world.person import Memory
from game.world.play import Play
from game.world.refs import Ref

_UNITS = {
    "points": ("skill point", ""), "study_points": ("study point", ""), "attribute_points": ("attribute point", ""),
    "money": ("penny", "pennies"), "demerits": ("demerit", ""), "marks": ("mark", ""),
    "essence": ("essence", "essence"), "focus": ("on this lesson's remaining checks",) * 2,
}  # fmt: skip
_SUMMARISED = {
    ("money", False): "parted with", ("money", True): "came by", ("demerits", True): "was given",
    ("demerits", False): "was let off", ("attribute_points", True): "earned",
}  # fmt: skip
"""The changes that the summary of skipped days tells, by whether they are rises."""


def health_change(play: Play, amount: int) -> str:
    """HP won or lost or, where there are none, steps between unhurt and out of action."""
    return f"{amount} HP" if play.books.bamomaki else f"{counted(amount, 'step')} of health"


class Change(Gain):
    """One of the player's numbers has gone up or down."""

    what: str
    amount: int

    def phrase(self, play: Play) -> str:
        if self.what == "hp":
            return ("+" if self.amount > 0 else "−") + health_change(play, abs(self.amount))
        return ("+" if self.amount > 0 else "−") + counted(abs(self.amount), *_UNITS[self.what])

    def summary(self, play: Play) -> str:
        verb = _SUMMARISED.get((self.what, self.amount > 0))
        return f"{verb} {self.phrase(play)[1:]}" if verb else ""


class MarksIn(Change):
    """Marks have been won or lost outside class."""

    courses: list[str]

    def phrase(self, play: Play) -> str:
        return f"{super().phrase(play)} in {names.listed([noun(play, 'course', each) for each in self.courses])}"


class AmountRolled(Gain):
    says = "{dice} rolls {total}"
    dice: str
    total: int


class SkillChanged(Gain):
    skill: str
    amount: int

    def phrase(self, play: Play) -> str:
        return f"{noun(play, 'skill', self.skill)} {names.signed(self.amount)}"


class SkillUsed(Gain):
    says = "+{amount} skill point for using {skill}"
    skill: str
    amount: int


class Studied(Gain):
    says, brief = "{course} studied: +{amount} on its next lesson", "studied {course}"
    course: str
    amount: int


# Belongings


class ItemGained(Gain):
    says = "+ {item}"
    item: str


class Conjured(ItemGained):
    says = "+ {item} (for a day)"


class ItemLost(Gain):
    says, brief = "− {item}", "parted with the {item}"
    item: str


class Vanished(ItemLost):
    says = brief = "your {item}, being conjured, vanished"


class Faded(Gain):
    says, brief = "{trait} wears off your {item}", "{trait} wore off your {item}"
    item: str
    trait: str


class Dealt(Told):
    says, style = "Your deck deals {items}.", "dim"
    items: list[str]

    def phrase(self, play: Play) -> str:
        lesson = " A card is a spell that anyone can `use`, once." if play.now.week <= 2 else ""
        return super().phrase(play) + lesson


# Magic


class SpellMet(Gain):
    says = "you can `practise` {spell}"
    spell: str


class SpellLearned(Told):
    says, style, brief = "You have learned {spell}.", "good", "learned {spell}"
    spell: str


class SpellFizzles(Line):
    says = "{spell} fizzles out."
    who: str
    spell: str

    def page(self, play: Play) -> Page:
        return [item(self.phrase(play), "dim")]


class Fizzled(Told):
    says = "The magic gets as far as your wrist and goes home."


class RecipeGained(Gain):
    says = "new recipe: {recipe}"
    recipe: str


class ComponentGained(Gain):
    says = "new spell component: {component}"
    component: str


class Means(Told):
    """A spell, item, charm or familiar has been put to use outside a fight."""

    style = "dim"
    means: str
    tag: str = ""

    def phrase(self, play: Play) -> str:
        kind, name = Ref.parse(self.means)
        if kind == "spell":
            keyword, spell = play.player.spells.get(name, ""), play.spell(name).name
            said = f'"{stopped(keyword, ",")}" you say, and' if keyword not in ("", spell) else "You"
            return f"{said} cast {stopped(spell)}"
        helper = noun(play, "means", self.means)
        return f"{helper} sees to it." if kind == "familiar" else f"You use: {stopped(helper)}"

    def page(self, play: Play) -> Page:
        return [Para(self.phrase(play), self.style)]


class NearMiss(Told):
    says = "It is going wrong, and you feel it in time to stop. It has not worked, but no harm is done."


class LetOff(Told):
    says, style = "You only just failed, so it looks worse than it is. No real harm is done.", "dim"


# Traits, statuses and health


class TraitGained(Gain):
    brief = "gained {trait}"
    trait: str

    def phrase(self, play: Play) -> str:
        return traits.trait_with_summary(play, self.trait)


class TraitGiven(Line):
    """Someone other than the player has gained a trait."""

    says = "{who} [gain|gains] "
    who: str
    trait: str

    def phrase(self, play: Play) -> str:
        return sentence(play, self.says, self.data) + stopped(traits.trait_with_summary(play, self.trait))


class TraitLost(Gain):
    says = "{trait} wears off"
    trait: str


class Status(Line):
    says = "{who} [gain|gains] {status}."
    who: str
    status: str


class StatusEnds(Status):
    says, style = "{who} [lose|loses] {status}.", "dim"


class HeldBack(Status):
    says, style = "{status} stops {who}.", "bad"


class Poisoned(Gain):
    """A status has dealt all its damage in one go."""

    says = "{status} takes {amount} HP"
    amount: int
    status: str


class Healed(Line):
    says, style = "{who} [get|gets] ", "good"
    who: str
    amount: int

    def phrase(self, play: Play) -> str:
        healed = f"{self.says}{health_change(play, self.amount)} back."
        return sentence(play, healed if self.amount else "{who} [are|is] unhurt already.", self.data)


# People


class Bond(Notice):
    """How someone feels about the player has changed. The narrator adds these up for each person."""

    who: str
    amount: int


class Deed(Gain):
    """The player has done something in front of these people. `amount` is how its target took it."""

    deed: str
    target: str
    people: list[str]
    amount: int

    def phrase(self, play: Play) -> str:
        return f"seen by {names.listed([names.who(play, name) for name in self.people])}" if self.people else ""


class Feud(Gain):
    says, brief = "{who} and {target} are now feuding", "{who} and {target} fell out"
    who: str
    target: str


class Peace(Feud):
    says, brief = "{who} and {target} have made it up", "{who} and {target} made it up"


class ChangeFor(Change):
    """One of a classmate's numbers has gone up or down."""

    who: str

    def phrase(self, play: Play) -> str:
        return f"{names.who(play, self.who)}: {super().phrase(play)}"

    def summary(self, play: Play) -> str:
        return ""


class Feeling(Gain):
    """How one classmate feels about another has changed."""

    who: str
    target: str
    amount: int

    def phrase(self, play: Play) -> str:
        change = "[warm|warms] to" if self.amount > 0 else "[think|thinks] less of"
        return sentence(play, f"{{who}} {change} {{target}}", self.data)


class RumourStarted(Gain):
    memory: Memory
    source: str
    true: bool

    def phrase(self, play: Play) -> str:
        return f"{'word gets round' if self.true else 'a false story gets round'} that {names.deed(play, self.memory)}"


class RumourScotched(Gain):
    memory: Memory

    def phrase(self, play: Play) -> str:
        return f"nobody now believes that {names.deed(play, self.memory)}"


# The story


class Clue(Told):
    says, brief = "Clue: {clue}.", "found a clue: {clue}"
    clue: str

    def page(self, play: Play) -> Page:
        return [Para(f"{self.phrase(play)} {names.fill(play, play.content.clues[self.clue].text)}", "tip")]


class KnownClue(Told):
    says, style = "It is what you have in your `casebook` already: {clue}.", "dim"
    clue: str


class Weather(Gain):
    says = "the weather turns: {weather}"
    weather: str


class Growth(Gain):
    says = "your garden gains {amount} day(s)"
    amount: int


class Calm(Gain):
    says = "beasts will let you by for {amount} day(s)"
    amount: int


class PutBack(Told):
    says, style = "You can come back to this tomorrow.", "dim"
    id: str
