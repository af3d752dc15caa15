"""Calling something from the trunk."""

from game.activities.errand.errands import roll_for
from game.activities.errand.results import NoLuck
from game.mechanics import inventory, rolls
from game.mechanics.arithmetic import odds_of
from game.mechanics.events import ItemGained
from game.mechanics.verbs import Slot, Verbs
from game.mechanics.walking import is_at
from game.rules.books import BAMOMAKI
from game.world.events import Roll
from game.world.frames import Test
from game.world.play import Play
from game.world.records import Cooldown

FREE_TIME = Verbs()
_TRIED = Cooldown("summon")


def summon_test(play: Play, item: str) -> Test:
    """Summoning takes no time, so it has nothing at stake and earns no point."""
    target = play.tables.summon_target + int(play.content.items[item].weight)
    test = rolls.use_test(play, "summoning", "fetch", target)
    test.stakes = False
    return test


def _cannot_summon(play: Play) -> str | None:
    if is_at(play, "sleep"):
        return "Your trunk is right here: `take` it."
    return None if _TRIED.ready(play, play.player) else "You can try that once a day."


def _summoned(play: Play, roll: Roll, item: str) -> None:
    player = play.player
    if roll.success and (held := inventory.find(player.trunk, item)):
        inventory.add(player, inventory.split(player, held, player.trunk))
        play.emit(ItemGained(item))
    else:
        play.emit(NoLuck())


@FREE_TIME.add(
    "summon",
    Slot("item", lambda play: inventory.names(play.player.trunk)),
    barred=_cannot_summon,
    then=_summoned,
    use="summoning",
    book=BAMOMAKI,
    heading="making",
    note=lambda play, item: odds_of(play, summon_test(play, item)),
)
def summon(play: Play, item: str) -> None:
    """Call something from your trunk to wherever you are, once a day."""
    _TRIED.start(play, play.player, days=1)
    roll_for(play, summon_test(play, item), "summon", item)
