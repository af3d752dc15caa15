"""Curfew and detention, for any student."""

from game.activities.block import events
from game.activities.lesson import lessons
from game.mechanics import rolls
from game.world.events import Roll
from game.world.frames import Test
from game.world.person import Person
from game.world.play import Play

_ALLOWED_AFTER_CURFEW = ("attend", "event", "held", "recover", "detention", "sleep")


def breaks_curfew(play: Play, person: Person) -> bool:
    """Whether someone is out of bounds. Classes, events and errands set by the school do not count."""
    if not play.now.curfew or person.doing in _ALLOWED_AFTER_CURFEW:
        return False
    return person.place != play.open_place(play.campaign.home)


def curfew_test(play: Play) -> Test:
    return rolls.attribute_test(play, "luck", play.tables.curfew_level, "curfew")


def judge_curfew(play: Play, person: Person, roll: Roll) -> bool:
    """Whether they were caught, which earns a demerit."""
    if not roll.success:
        person.demerits += 1
        play.emit_for(person, events.Caught())
    return not roll.success


def has_detention(play: Play, person: Person) -> bool:
    """Whether a detention takes this block. It never displaces a class."""
    return (
        person.demerits >= play.tables.demerits_per_detention
        and play.now.block.id == play.campaign.detention_block
        and not lessons.due(person, play.now)
    )


def serve_detention(play: Play, person: Person) -> None:
    """Work off the demerits that earned it."""
    person.demerits -= play.tables.demerits_per_detention
    play.emit_for(person, events.Detention())
