"""Classmates' shifts on a project, and rallying them to it."""

from game.activities.projects import projects
from game.content.schema.projects import Project
from game.mechanics import relationships, rolls
from game.world.frames import Test
from game.world.person import PLAYER, Person
from game.world.play import Play
from game.world.records import Cooldown, Tally

ASKED = Cooldown("rally")
_PLEDGED = Cooldown("pledge")
SHIFTS = Tally("project_shifts")
"""How many shifts classmates have worked on each project."""


def is_pledged(play: Play, project: Project, person: Person) -> bool:
    return not _PLEDGED.ready(play, person, project.id)


def pledged_until(project: Project, person: Person) -> int:
    return _PLEDGED.until(person, project.id)


def members(play: Play, project: Project) -> list[Person]:
    return [person for person in play.students if is_pledged(play, project, person)]


def keenness(play: Play, person: Person, pledged: bool) -> int:
    """The chance in a hundred that they give a free block to a project. A grudge against the player voids a pledge."""
    nature = play.content.temperaments.get(person.temperament)
    own = nature.volunteers if nature else 0
    if pledged and person.feelings.get(PLAYER, 0) > play.minds.grudge:
        return min(100, play.minds.pledged_percent + play.minds.pledged_keenness * own)
    return own


def rally_test(play: Play, person: Person) -> Test:
    feeling = person.feelings.get(PLAYER, 0)
    friend, acquainted = feeling >= play.minds.friend, feeling >= play.minds.bond_steps[0]
    return rolls.attribute_test(play, "diplomacy", "easy" if friend else "medium" if acquainted else "hard", "rally")


def pledge(play: Play, project: Project, person: Person) -> None:
    _PLEDGED.start(play, person, project.id, days=project.pledge_days)
    relationships.bond(play, play.player, person, -play.minds.favour_cost)


def work_shift(play: Play, person: Person) -> None:
    """A classmate's block of work on the project that they are `about`."""
    if project := play.content.projects.get(person.about):
        SHIFTS.add(play, project.id)
        projects.build(play, project, round(project.shift * projects.TENTHS))
