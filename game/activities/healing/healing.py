"""Treating wounds, curses and lasting hurts."""

from game.activities.errand.errands import roll_for
from game.activities.errand.results import NoLuck
from game.content.schema.magic import Trait
from game.mechanics import relationships, rolls, stats
from game.mechanics.arithmetic import odds_of
from game.mechanics.events import Healed
from game.mechanics.slots import ANYONE
from game.mechanics.verbs import Verbs
from game.mechanics.walking import out_of_reach, seek
from game.rules.books import BAMOMAKI
from game.world.events import Roll
from game.world.frames import Test
from game.world.person import PLAYER, Person
from game.world.play import Play

FREE_TIME = Verbs()


def ailment(play: Play, person: Person) -> Trait | None:
    known = play.content.traits
    return next((known[name] for name in person.traits if known[name].kind in ("curse", "hurt")), None)


def heal_test(play: Play, person: Person) -> Test:
    trouble = ailment(play, person)
    return rolls.use_test(play, "healing", "heal", trouble.difficulty if trouble else play.tables.heal_target)


def _cannot_heal(play: Play, name: str) -> str | None:
    person = play.person(name)
    if person.hp >= stats.max_hp(play, person) and not ailment(play, person):
        return "There is nothing to heal."
    return out_of_reach(play, name)


def _healed(play: Play, roll: Roll, name: str) -> None:
    person = play.person(name)
    if not roll.success:
        play.emit(NoLuck())
        return
    play.emit(Healed(name, stats.change_hp(play, person, roll.total * play.tables.heal_percent // 100)))
    if trouble := ailment(play, person):
        stats.lose_trait(play, person, trouble.id)
    if person is not play.player:
        relationships.be_seen(play, "healing", play.player, person)


@FREE_TIME.add(
    "heal",
    ANYONE,
    time="short",
    refuse=_cannot_heal,
    offers=lambda play: [(PLAYER,), *((person.id,) for person in relationships.classmates_here(play))],
    then=_healed,
    use="healing",
    book=BAMOMAKI,
    heading="people",
    note=lambda play, name: odds_of(play, heal_test(play, play.person(name))),
)
def heal(play: Play, name: str) -> None:
    """Treat wounds, a curse or a lasting hurt."""
    seek(play, name)
    play.spend_block("heal")
    roll_for(play, heal_test(play, play.person(name)), "heal", name)
