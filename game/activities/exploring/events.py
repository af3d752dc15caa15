"""What exploring reports."""

from game.text.notices import Gain, Told
from game.world.events import Notice
from game.world.play import Play


class Examined(Notice):
    thing: str


class Secret(Gain):
    says = "a secret found"
    id: str
    thing: str


class Hint(Told):
    """An examined thing has a secret left. Each subclass suggests one way of finding it."""

    style = "tip"
    thing: str
    tag: str


class MoreBySearch(Hint):
    says = "There may be more here. You could `search {thing}`."


class MoreByTag(Hint):
    says = "It might answer to magic. You could `cast {tag} on {thing}`."


class MoreByItem(Hint):
    says = "The right object might do something here: `use ... on {thing}`."


class MoreByLook(Hint):
    says = "It would bear a second look."


class Searched(Told):
    """A search has found nothing."""

    thing: str
    success: bool

    def phrase(self, play: Play) -> str:
        if self.success:
            return "You are thorough, and there is nothing hidden."
        return "You find nothing, but you were not thorough."


class Used(Told):
    says, style = "You use: {item}.", "dim"
    item: str


class NothingHappens(Told):
    says = "You learn nothing new."
    thing: str
