"""Curfew and detention, for any student."""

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
        play.tell_of(person, "caught")
    return not roll.success


def serve_detention(play: Play, person: Person) -> bool:
    """Whether a detention takes this block. It works off the demerits that earned it, and never displaces a class."""
    sentence = play.tables.demerits_per_detention
    if (
        person.demerits < sentence
        or play.now.block.id != play.campaign.detention_block
        or lessons.due(person, play.now)
    ):
        return False
    person.demerits -= sentence
    play.tell_of(person, "detention")
    return True
