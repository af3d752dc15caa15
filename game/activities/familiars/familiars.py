"""Caring for the player's familiar."""

from math import ceil

from game.activities.errand.errands import roll_for
from game.activities.errand.results import extras
from game.activities.familiars import events
from game.mechanics import rolls
from game.mechanics.arithmetic import odds_of
from game.mechanics.tallies import CARED
from game.mechanics.verbs import Verbs
from game.rules.books import BAMOMAKI
from game.world.events import Roll
from game.world.frames import Test
from game.world.play import Play
from game.world.records import Tally

FREE_TIME = Verbs()
_TIMES_CARED = Tally("cared")


def care_test(play: Play) -> Test:
    return rolls.use_test(play, "caring", "care")


def _familiar(play: Play) -> list[str]:
    player = play.player
    kind = play.content.familiars.get(player.familiar)
    return ["familiar", player.familiar_name, kind.name, *kind.also] if kind else []


def _cared(play: Play, roll: Roll) -> None:
    kind = play.content.familiars[play.player.familiar]
    if lines := kind.content if roll.success else kind.cross:
        play.say(lines[_TIMES_CARED.of(play) % len(lines)])
    _TIMES_CARED.add(play)
    days = play.tables.care_days + extras(play, roll) if roll.success else 1
    if (play.now.date + days) * play.campaign.per_day > CARED.until(play.player):
        CARED.start(play, play.player, days=days)
    days_left = ceil((CARED.until(play.player) - play.tick) / play.campaign.per_day)
    play.emit(events.Cared(days_left, kind.knack))


@FREE_TIME.add(
    "care",
    acts_on=_familiar,
    time="short",
    barred=lambda play: None if play.player.familiar else "You have no familiar.",
    then=_cared,
    use="caring",
    book=BAMOMAKI,
    heading="making",
    note=lambda play: odds_of(play, care_test(play)),
)
def care(play: Play) -> None:
    """Feed and groom your familiar. A content familiar lends its knack once a day."""
    play.spend_block("care")
    roll_for(play, care_test(play), "care")
