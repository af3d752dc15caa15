"""Storing a spell in an object or a person."""

from collections.abc import Iterator
from itertools import islice

from game.activities.combat.blows import has_fight_use
from game.activities.errand.errands import roll_for
from game.activities.errand.results import NoLuck
from game.activities.infusion import events
from game.mechanics import inventory, rolls, tag_solutions
from game.mechanics.arithmetic import odds_of
from game.mechanics.slots import KNOWN_SPELL
from game.mechanics.verbs import Slot, Verbs
from game.mechanics.walking import out_of_reach, seek
from game.rules.books import BAMOMAKI
from game.world.events import Roll
from game.world.frames import Test
from game.world.person import PLAYER, Held
from game.world.play import Play
from game.world.refs import Ref, ref

FREE_TIME = Verbs()


def infuse_test(play: Play, spell: str) -> Test:
    return rolls.use_test(play, "infusing", "infuse", play.tables.infuse_target + play.spell(spell).rating)


def _vessels(play: Play) -> Iterator[str]:
    return (held.item for held in play.player.bag if not inventory.usable(play, held))


def _infusible(play: Play) -> list[str]:
    """Whatever is carried, and as `person:id` the player and their classmates."""
    return [*inventory.names(play.player.bag), *(ref("person", each.id) for each in (play.player, *play.students))]


def _cannot_infuse(play: Play, spell: str, vessel: str) -> str | None:
    name = Ref.parse(vessel).id_if("person")
    if not name:
        return None if vessel in _vessels(play) else "That already has magic in it."
    if not has_fight_use(play.campaign, play.spell(spell)):
        return "A spell in a person goes off in a fight, and that one would be no use there."
    return "There is a spell in there already." if play.person(name).infused else out_of_reach(play, name)


def _infusions(play: Play) -> list[tuple[str, str]]:
    return [
        (spell, into) for into in (*islice(_vessels(play), 1), ref("person", PLAYER)) for spell in play.player.spells
    ]


def _infused_person(play: Play, roll: Roll, spell: str, name: str) -> None:
    if roll.success:
        play.person(name).infused = Held("", skill=play.player.skills[roll.stat], spell=spell)
    play.emit(events.InfusedPerson(spell, name) if roll.success else NoLuck(spell, name))


def _infused(play: Play, roll: Roll, spell: str, item: str) -> None:
    player = play.player
    if not roll.success:
        play.emit(NoLuck())
        return
    one = inventory.split(player, next(held for held in player.bag if held.item == item and not held.spell))
    one.spell, one.skill = spell, player.skills[roll.stat]
    inventory.add(player, one)
    play.emit(events.Infused(spell, item))


@FREE_TIME.add(
    "infuse",
    KNOWN_SPELL,
    Slot("item", _infusible, "into"),
    time="main",
    barred=lambda play: tag_solutions.no_mana(play.player),
    refuse=_cannot_infuse,
    offers=_infusions,
    then={"infuse_person": _infused_person, "infuse": _infused},
    use="infusing",
    book=BAMOMAKI,
    heading="making",
    note=lambda play, spell, *_: odds_of(play, infuse_test(play, spell)),
)
def infuse(play: Play, spell: str, vessel: str) -> None:
    """Store a spell in an object or a person. It comes out once, quickly and for nothing."""
    play.spend_block("infuse")
    if name := Ref.parse(vessel).id_if("person"):
        seek(play, name)
        roll_for(play, infuse_test(play, spell), "infuse_person", spell, name)
    else:
        roll_for(play, infuse_test(play, spell), "infuse", spell, vessel)
