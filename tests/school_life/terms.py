"""Ways to live through a term, and to read what happened."""

from hashlib import sha256

from game.activities.routine import routines
from game.fsm.game import Game
from game.world.events import Notice

HANDS_OFF = routines.HANDS_OFF


def begin(campaign, seed=1):
    game = Game.new(campaign, seed, quick=True, quiet=True)
    game.state.answers = dict(HANDS_OFF)
    game.settle()
    return game


def told(events, kind):
    return [event.data for event in events if isinstance(event, Notice) and event.type == kind]


def doze(game):
    """Sleep through a block, or take the first option if something will not let the player."""
    return game.apply(("sleep",) if game.activity == "free" else game.options()[0])


def skip_to(game, tick):
    events = []
    while game.play.tick < tick:
        events += game.apply(("skip", ""))
    return events


def fortnight(campaign):
    """A digest of the whole state after two weeks."""
    game = begin(campaign, 5)
    skip_to(game, 2 * campaign.per_week)
    return sha256(game.snapshot()).hexdigest()
