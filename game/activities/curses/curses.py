"""Laying a curse on a classmate or an object."""

from collections.abc import Iterator

from game.activities.curses import events
from game.activities.errand.errands import roll_for
from game.activities.errand.results import NoLuck, extras
from game.mechanics import inventory, relationships, rolls, stats
from game.mechanics.arithmetic import odds_of
from game.mechanics.verbs import Slot, Verbs
from game.mechanics.walking import out_of_reach, seek
from game.rules.books import BAMOMAKI
from game.world.events import Roll
from game.world.frames import Test
from game.world.person import PLAYER
from game.world.play import Play
from game.world.refs import Ref, ref

FREE_TIME = Verbs()


def curse_test(play: Play, curse: str) -> Test:
    return rolls.use_test(play, "cursing", "curse", play.content.traits[curse].difficulty)


def _cursable(play: Play) -> list[str]:
    """Classmates, and as `item:id` whatever is carried and has no enchantment or curse yet."""
    plain = inventory.names([held for held in play.player.bag if not held.enchantment])
    return [*(person.id for person in play.students), *(ref("item", item) for item in plain)]


def _curses(play: Play) -> Iterator[tuple[str, str]]:
    """Those worth listing: on someone here who dislikes the player, or on a present."""
    foes = [person.id for person in relationships.classmates_here(play) if person.feelings.get(PLAYER, 0) < 0]
    gifts = [
        ref("item", h.item) for h in play.player.bag if play.content.items[h.item].kind == "gift" and not h.enchantment
    ]
    return ((target, curse.id) for target in dict.fromkeys(foes + gifts) for curse in play.campaign.curses)


def _cursed_item(play: Play, roll: Roll, item: str, trait: str) -> None:
    held = next((held for held in play.player.bag if held.item == item and not held.enchantment), None)
    if roll.success and held:
        play.emit(events.CursedItem(item, trait))
        inventory.enchant(play, play.player, held, trait, play.content.traits[trait].days)
    else:
        play.emit(NoLuck())


def _cursed(play: Play, roll: Roll, name: str, trait: str) -> None:
    hidden = roll.success and extras(play, roll) > 0
    if roll.success:
        stats.gain_trait(play, play.person(name), trait)
    play.emit(events.Cursed(name, trait, roll.success, hidden))
    if not hidden:
        relationships.be_seen(play, "cursing", play.player, play.person(name))


@FREE_TIME.add(
    "curse",
    Slot("person", _cursable),
    Slot("trait", lambda play: [curse.id for curse in play.campaign.curses], "with"),
    time="short",
    refuse=lambda play, name, curse: None if Ref.parse(name).kind == "item" else out_of_reach(play, name),
    offers=_curses,
    then={"curse_item": _cursed_item, "curse": _cursed},
    use="cursing",
    book=BAMOMAKI,
    heading="people",
    note=lambda play, name, trait="": odds_of(play, curse_test(play, trait)) if trait else "",
)
def curse(play: Play, name: str, trait: str) -> None:
    """Lay a curse on a classmate or an object. Do it well, or through a present, and nobody knows."""
    play.spend_block("curse")
    if item := Ref.parse(name).id_if("item"):
        roll_for(play, curse_test(play, trait), "curse_item", item, trait)
    else:
        seek(play, name)
        roll_for(play, curse_test(play, trait), "curse", name, trait)
