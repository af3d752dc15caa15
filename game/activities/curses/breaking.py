"""Breaking a curse on a person, or on something that they carry."""

from game.activities.confrontation.confrontation import defences
from game.activities.curses.events import CurseBroken, CurseHolds
from game.activities.errand.errands import roll_for
from game.content.schema.magic import Trait
from game.mechanics import effects, inventory, relationships, stats, tag_solutions
from game.mechanics.arithmetic import odds_of
from game.mechanics.slots import ANYONE, classmates_here
from game.mechanics.verbs import Verbs
from game.mechanics.walking import out_of_reach, seek
from game.rules import casts
from game.rules.books import TEENS_ON_MANA
from game.world.events import Roll
from game.world.frames import Test
from game.world.person import PLAYER, Person
from game.world.play import Play
from game.world.records import Cooldown

FREE_TIME = Verbs()
_GRATEFUL = Cooldown("uncursed")
"""While this runs, breaking another curse on the same person earns no more goodwill."""


def curse_on(play: Play, person: Person) -> Trait | None:
    """The first curse on someone or, failing that, in their bag."""
    traits = (play.content.traits[name] for name in (*person.traits, *person.worn))
    return next((trait for trait in traits if trait.kind == "curse"), None)


def break_test(play: Play, name: str) -> Test:
    """A Tussle spell against the curse on the person named, or on the player."""
    curse = curse_on(play, play.person(name or PLAYER))
    assert curse is not None
    target = casts.curse_difficulty(play.tables, curse.difficulty)
    return Test(rule="cast", stat="tussle", target=target, reason="curse", subjects=defences(play), magic=True)


def lift(play: Play, person: Person, curse: str) -> None:
    stats.lose_trait(play, person, curse)
    for held in person.bag:
        if held.enchantment == curse:
            held.enchantment, held.fades = "", 0
    inventory.refresh_worn(person)


def _cannot_break(play: Play, name: str) -> str | None:
    if not curse_on(play, play.person(name or PLAYER)):
        return "There is no curse to break."
    return tag_solutions.no_mana(play.player) or out_of_reach(play, name or PLAYER)


def _broken(play: Play, roll: Roll, name: str) -> None:
    person = play.person(name)
    if curse := curse_on(play, person):
        play.emit(CurseBroken(curse.id) if roll.success else CurseHolds(curse.id))
        if roll.success:
            lift(play, person, curse.id)
            if person is not play.player and _GRATEFUL.ready(play, person):
                _GRATEFUL.start(play, person, days=play.minds.scene_rest_days)
                relationships.be_seen(play, "helping", play.player, person)
    effects.twist(play, roll.band)


@FREE_TIME.add(
    "break curse",
    ANYONE.after("on", optional=True),
    time="short",
    refuse=_cannot_break,
    offers=lambda play: [("",), *classmates_here(play)],
    then=_broken,
    book=TEENS_ON_MANA,
    heading="people",
    note=lambda play, name="": odds_of(play, break_test(play, name)),
)
def break_curse(play: Play, name: str) -> None:
    """Break a curse on yourself or someone else, or on a thing carried (Tussle, with the magic die)."""
    seek(play, name or PLAYER)
    play.spend_block("heal")
    roll_for(play, break_test(play, name), "break curse", name or PLAYER)
