"""Moving things between the bag and the trunk."""

from game.activities.shop import events
from game.mechanics import inventory
from game.mechanics.slots import CARRIED
from game.mechanics.verbs import Slot, Verbs
from game.mechanics.walking import walk
from game.rules.books import BAMOMAKI
from game.world.person import Held
from game.world.play import Play

FREE_TIME = Verbs()


def _at_home(play: Play) -> bool:
    return play.player.place == play.open_place(play.campaign.home)


def _repack(play: Play, item: str, source: list[Held], destination: list[Held]) -> None:
    walk(play, play.campaign.home)
    for held in [held for held in source if held.item == item]:
        source.remove(held)
        inventory.add(play.player, held, destination)
    inventory.refresh_worn(play.player)


@FREE_TIME.add(
    "stow",
    CARRIED,
    offers=lambda play: [(item,) for item in inventory.names(play.player.bag)] if _at_home(play) else [],
    book=BAMOMAKI,
    heading="shopping",
    takes_all=True,
)
def stow(play: Play, item: str) -> None:
    """Leave something in your trunk."""
    _repack(play, item, play.player.bag, play.player.trunk)
    play.emit(events.Stowed(item))


@FREE_TIME.add(
    "take",
    Slot("item", lambda play: inventory.names(play.player.trunk)),
    offers=lambda play: [(item,) for item in inventory.names(play.player.trunk)] if _at_home(play) else [],
    book=BAMOMAKI,
    heading="shopping",
    takes_all=True,
)
def take(play: Play, item: str) -> None:
    """Take something out of your trunk."""
    _repack(play, item, play.player.trunk, play.player.bag)
    play.emit(events.Unpacked(item))
