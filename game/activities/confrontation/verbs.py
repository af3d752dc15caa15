"""The moves of a confrontation."""

from game.activities.attempt import attempts
from game.activities.confrontation import confrontation
from game.mechanics import rolls
from game.mechanics.arithmetic import percent
from game.mechanics.verbs import Slot, Verbs
from game.text import names
from game.world.frames import Confrontation
from game.world.person import PLAYER
from game.world.play import Play

VERBS = Verbs()
_SPELL = Slot("spell", lambda play: confrontation.spells_left(play, play.top(Confrontation)))


def _contest(play: Play, verb: str, spell: str = "") -> None:
    """Begin the player's roll in a contest. If the mover falters there is none."""
    frame = play.top(Confrontation)
    frame.roll = None
    if not confrontation.falters(play, frame, verb, spell):
        attempts.begin(play, confrontation.open_contest(play, frame, verb, spell))


def _odds(play: Play, verb: str, spell: str = "") -> str:
    frame = play.top(Confrontation)
    move = confrontation.move_for(frame, verb)
    test = confrontation.tests_for(play, frame, move, spell)[PLAYER]
    chance = confrontation.chance(play, frame, move, spell)
    aim = {"stand": "to act first", "attack": "to land it"}.get(move, "to get away")
    die = f"{names.stat(test.stat)} d{rolls.sides(play.player, test)}{' + magic' if spell else ''}"
    return f"{die}: {percent(chance if frame.turn == PLAYER else 1 - chance)} {aim}"


@VERBS.add("stand", note=lambda play: _odds(play, "stand"))
def stand(play: Play) -> None:
    """Stand your ground (Grit). Whoever wins the engagement acts first."""
    _contest(play, "stand")


@VERBS.add("attack", note=lambda play: _odds(play, "attack"))
def attack(play: Play) -> None:
    """Go for them (Tussle)."""
    _contest(play, "attack")


@VERBS.add("cast", _SPELL, note=lambda play, spell: _odds(play, "cast", spell), implied="name")
def cast(play: Play, spell: str) -> None:
    """Uses up a harmful spell for this confrontation, adding the magic die to the die for its tag."""
    _contest(play, "cast", spell)


def _cannot_flee(play: Play) -> str | None:
    runner = play.person(confrontation.decider(play, play.top(Confrontation)))
    return None if confrontation.can_run(play, runner) else "You are carrying too much to run."


@VERBS.add("flee", refuse=_cannot_flee, note=lambda play: _odds(play, "flee"))
def flee(play: Play) -> None:
    """Try to get away (Flight)."""
    _contest(play, "flee")


@VERBS.add("yield")
def give_up(play: Play) -> None:
    """Give up. It counts as a loss."""
    confrontation.concede(play, play.top(Confrontation))


@VERBS.add("choose", Slot("flourish", confrontation.flourishes), implied="part")
def narrate(play: Play, name: str) -> None:
    """Say how it went."""
    confrontation.narrate(play, play.top(Confrontation), name)
