"""The arguments that the verbs of several activities take."""

from game.mechanics import inventory, relationships, stats
from game.mechanics.verbs import Slot
from game.world.play import Play

PERSON = Slot("person", lambda play: play.others)
CLASSMATE = Slot("person", lambda play: [person.id for person in play.students])
ANYONE = Slot("person", lambda play: play.state.people)
CARRIED = Slot("item", lambda play: inventory.names(play.player.bag))
KNOWN_SPELL = Slot("spell", lambda play: stats.known_spells(play, play.player))


def people_here(play: Play) -> list[tuple[str]]:
    return [(person.id,) for person in relationships.present(play)]


def classmates_here(play: Play) -> list[tuple[str]]:
    return [(person.id,) for person in relationships.classmates_here(play)]
