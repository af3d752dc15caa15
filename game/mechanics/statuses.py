"""The checks that statuses call for, on the grid and away from it."""

from game.mechanics import events, rolls, stats
from game.rules.dice import Chance
from game.rules.names import Status
from game.world.person import Person
from game.world.play import Play


def shake_off(play: Play, person: Person, status: Status, luck: Chance) -> None:
    """The check that starts a turn. Bravery ends when it fails; Wet, Slippery and Fear when it passes."""
    if status not in person.statuses:
        return
    if status in ("wet", "slippery"):
        passed = rolls.check(play, person, "dexterity", play.tables.footing_level, status, luck)
    else:
        passed = rolls.check(play, person, "will", play.tables.nerve_level, status, luck)
    if passed != (status == "bravery"):
        _end(play, person, status, luck)


def fade(play: Play, person: Person, luck: Chance) -> None:
    """Poison and Rage lose a stack as a turn ends."""
    for status in stats.STACKING:
        if status in person.statuses:
            person.statuses[status] -= 1
            if not person.statuses[status]:
                _end(play, person, status, luck)


def _end(play: Play, person: Person, status: Status, luck: Chance) -> None:
    del person.statuses[status]
    _report(play, events.StatusEnds(person.id, status), luck)


def _report(play: Play, notice: events.Status, luck: Chance) -> None:
    """What is rolled with the classmates' dice happens out of the player's sight."""
    if luck is not play.crowd:
        play.emit(notice)


def stopped_by(play: Play, person: Person, violent: bool, luck: Chance) -> Status | None:
    """Fear makes every action take a Will check, and Rage every peaceable one. Returns the first that is failed."""
    for status in rolls.hindrances(person, violent):
        if not rolls.check(play, person, "will", play.tables.nerve_level, status, luck):
            return status
    return None


def falters(play: Play, person: Person, violent: bool, luck: Chance) -> bool:
    """Whether Fear or Rage stops an action away from the grid, where each action is a whole turn for them."""
    if not person.statuses:
        return False
    shake_off(play, person, "fear", luck)
    status = stopped_by(play, person, violent, luck)
    if status:
        _report(play, events.HeldBack(person.id, status), luck)
    fade(play, person, luck)
    return status is not None
