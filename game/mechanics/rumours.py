"""Stories that somebody sets going, true or false, and putting a stop to the false ones."""

from game.mechanics import events, relationships
from game.rules import dice
from game.world.person import Memory, Person
from game.world.play import Play
from game.world.state import Rumour


def start(play: Play, memory: Memory, source: str, true: bool) -> None:
    """Tell a few classmates of a deed. They judge it as if they had seen it, and pass it on."""
    if not true:
        play.state.rumours.append(Rumour(memory, source))
    outsiders = [person for person in play.students if person.id not in (memory.actor, memory.target, source)]
    for person in dice.shuffled(lambda: play.fate("rumour"), outsiders)[: play.minds.rumour_hearers]:
        relationships.remember(play, person, memory, source, heard=True)
    play.emit(events.RumourStarted(memory, source, true))


def about(play: Play, name: str) -> list[Rumour]:
    """The false stories that are going round about somebody."""
    return [rumour for rumour in play.state.rumours if rumour.memory.actor == name]


def believers(play: Play, name: str) -> set[str]:
    """Those who think less of somebody because of a false story."""
    return {believer for rumour in about(play, name) for believer, felt in rumour.believers.items() if felt < 0}


def scotch(play: Play, person: Person) -> None:
    """Everybody who believed a false story about someone forgets it, and takes back what they thought."""
    for rumour in about(play, person.id):
        play.state.rumours.remove(rumour)
        for name, judgement in rumour.believers.items():
            believer = play.person(name)
            believer.memories = [memory for memory in believer.memories if memory != rumour.memory]
            if (held := believer.grievances.get(person.id)) and held.memory == rumour.memory:
                del believer.grievances[person.id]
            if judgement:
                relationships.feel(play, believer, person.id, -judgement)
        play.emit(events.RumourScotched(rumour.memory))
