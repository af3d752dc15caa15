"""Free time: the table that the other modules add their verbs to, and the slots those verbs share."""

from collections.abc import Callable
from typing import TypeVar

from game.activities.attempt import attempts
from game.mechanics import inventory, relationships, stats
from game.mechanics.verbs import Activity, Slot
from game.world.events import Action, Roll
from game.world.frames import Errand, Test
from game.world.person import PLAYER
from game.world.play import Play

ERRAND = Activity()
Sequel = TypeVar("Sequel", bound=Callable[..., None])
_sequels: dict[str, Callable[..., None]] = {}

PERSON = Slot("person", lambda play: play.others)
CLASSMATE = Slot("person", lambda play: [person.id for person in play.students])
ANYONE = Slot("person", lambda play: play.state.people)
CARRIED = Slot("item", lambda play: inventory.names(play.player.bag))
KNOWN_SPELL = Slot("spell", lambda play: stats.known_spells(play, play.player))


def roll_for(play: Play, test: Test, *action: str) -> None:
    """Roll, with all the usual questions, and then call the action's sequel."""
    play.open(Errand(action=action))
    attempts.begin(play, test)


def sequel(verb: str) -> Callable[[Sequel], Sequel]:
    """Declare what follows a verb's roll: a function of the game, the roll and the verb's arguments."""

    def declare(run: Sequel) -> Sequel:
        _sequels[verb] = run
        return run

    return declare


@ERRAND.steps
def _finish(play: Play, frame: Errand) -> None:
    roll: Roll | None = frame.roll
    action: Action = frame.action
    play.close()
    _sequels[action[0]](play, roll, *action[1:])


def walk(play: Play, place: str) -> None:
    """Go wherever something is done. Walking is free."""
    place = play.open_place(place)
    if place and place != play.player.place:
        play.player.place = place
        play.tell("walked", place=place)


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


def people_here(play: Play) -> list[tuple[str]]:
    return [(person.id,) for person in relationships.present(play)]


def classmates_here(play: Play) -> list[tuple[str]]:
    return [(person.id,) for person in relationships.classmates_here(play)]
