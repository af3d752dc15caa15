"""The checks that statuses call for, on the grid and away from it."""

from game.content.schema.definitions import Status
from game.mechanics import events, rolls, stats
from game.rules.dice import Chance
from game.world.person import Person
from game.world.play import Play


def _passes(play: Play, person: Person, status: Status, luck: Chance) -> bool:
    """A status with no check is never got past."""
    return bool(status.check) and rolls.automatic(play, person, rolls.status_test(play, status), status.id, luck)


def shake_off(play: Play, person: Person, status: Status, luck: Chance) -> None:
    """The check that starts a turn, for a status that a pass or a failure ends."""
    if (
        status.check
        and status.ends_on != "neither"
        and _passes(play, person, status, luck) == (status.ends_on == "pass")
    ):
        _end(play, person, status, luck)


def fade(play: Play, person: Person, status: Status, luck: Chance) -> None:
    """As a turn ends, a status loses a stack or one of its turns."""
    if status.fades and status.id in person.statuses:
        person.statuses[status.id] -= 1
        if not person.statuses[status.id]:
            _end(play, person, status, luck)


def _end(play: Play, person: Person, status: Status, luck: Chance) -> None:
    del person.statuses[status.id]
    _report(play, events.StatusEnds(person.id, status.id), luck)


def _report(play: Play, notice: events.Status, luck: Chance) -> None:
    """What is rolled with the classmates' dice happens out of the player's sight."""
    if luck is not play.crowd:
        play.emit(notice)


def stopped_by(play: Play, person: Person, violent: bool, luck: Chance) -> str | None:
    """Make the check of each status that hinders an action, and return the first that is failed."""
    for status in rolls.hindrances(play, person, violent):
        if not _passes(play, person, status, luck):
            return status.id
    return None


def falters(play: Play, person: Person, violent: bool, luck: Chance) -> bool:
    """Whether a status stops an action away from the grid, where each action is a turn for those that hinder."""
    if not person.statuses:
        return False
    hindering = [status for status in stats.statuses(play, person) if status.hinders != "nothing"]
    for status in hindering:
        shake_off(play, person, status, luck)
    stopper = stopped_by(play, person, violent, luck)
    if stopper:
        _report(play, events.HeldBack(person.id, stopper), luck)
    for status in hindering:
        fade(play, person, status, luck)
    return stopper is not None
