"""Taking the player to the place or the person that an action needs. Walking is free."""

from collections.abc import Callable

from game.mechanics import relationships
from game.text.notices import Told
from game.world.person import PLAYER
from game.world.play import Play


class Walked(Told):
    says = "You go to {place}."
    style = "dim"
    place: str


def walk(play: Play, place: str) -> None:
    """Go to a place, or to wherever its business has moved this week."""
    place = play.open_place(place)
    if place and place != play.player.place:
        play.player.place = place
        play.emit(Walked(place))


def lacks(facility: str, what: str) -> Callable[[Play], str | None]:
    return lambda play: None if play.campaign.place_for(facility) else f"This school has no {what}."


def is_at(play: Play, facility: str) -> bool:
    return play.is_at(play.player, play.campaign.offering(facility))


def walk_to(play: Play, facility: str) -> None:
    if not is_at(play, facility):
        walk(play, play.campaign.place_for(facility))


def out_of_reach(play: Play, name: str) -> str | None:
    """Why the player cannot go and find someone."""
    person = play.person(name)
    if not relationships.awake(play, person):
        return f"{person.called} is in the infirmary and is not allowed visitors."
    if name != PLAYER and (not relationships.whereabouts(play, person) or person.doing == "sleep"):
        return f"{person.called} is asleep." if play.now.curfew else f"{person.called} is nowhere to be found."
    return None


def seek(play: Play, name: str) -> None:
    walk(play, relationships.whereabouts(play, play.person(name)))
