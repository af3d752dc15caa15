"""What crafting reports."""

from typing import ClassVar

from game.text.notices import Told, sentence
from game.world.play import Play


class _Result(Told):
    recipe: str
    items: list[str]
    """The ingredients that went into it."""


class Crafted(_Result):
    says, style, brief = "You have made: {recipe}.", "good", "made {recipe}"


class _Failure(_Result):
    style, brief = "bad", "no luck with {recipe}"
    ingredients: ClassVar[str]
    """What became of them, which is told only if there were any."""

    def phrase(self, play: Play) -> str:
        return sentence(play, f"It has not worked{self.ingredients if self.items else ''}.", self.data)


class CraftFailed(_Failure):
    ingredients = ", but you still have your {items}"


class Spoiled(_Failure):
    ingredients = ", and you lose your {items}"

    def summary(self, play: Play) -> str:
        return sentence(play, "spoiled {recipe}, losing {items}" if self.items else self.brief, self.data)


class Quality(Told):
    says, style = "Its quality is {number}%.", "dim"
    number: int


class Assisted(Told):
    says = "{who} gives up the block to hold things for you, and will remember it."
    who: str


class Drained(Told):
    style = "bad"

    def phrase(self, play: Play) -> str:
        return f"That took all your mana. You can cast nothing {'but cards ' * play.books.bamomaki}until you rest."


class StillWorking(Told):
    says, style = "The work takes up this block as well.", "dim"


class Enchanted(Told):
    says, style = "{trait} will stay on your {item} for {number} day(s).", "good"
    item: str
    trait: str
    number: int


class EnchantedPerson(Told):
    says, style = "{who} [carry|carries] {trait} for {number} days.", "good"
    who: str
    trait: str
    number: int


class Developed(Told):
    says, style = "The ninth page of crossings-out has one line left standing. New recipe: {recipe}.", "good"
    recipe: str


class Undeveloped(Told):
    says = "You now know several things that {recipe} is not made of."
    recipe: str
