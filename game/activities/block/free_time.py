"""What the player does in free time without being asked."""

from game.activities.campus import campus
from game.activities.registry import FREE_TIME
from game.activities.routine import routines
from game.world.events import Action
from game.world.frames import BlockFrame
from game.world.play import Play


def _take(play: Play, action: Action) -> None:
    verb = FREE_TIME[action[0]]
    if verb.refusal(play, action[1:]) is None:
        verb.run(play, *action[1:])


def has_walked(play: Play, frame: BlockFrame) -> bool:
    return frame.walked


def has_intent(play: Play, frame: BlockFrame) -> bool:
    return bool(frame.intent)


def follow_intent(play: Play, frame: BlockFrame) -> None:
    """Do what was asked for in the last block. Only a class comes before an event or an invitation."""
    intent, frame.intent = frame.intent, ()
    if intent[0] == "attend" or not campus.happening(play):
        _take(play, intent)


def is_skipping(play: Play, frame: BlockFrame) -> bool:
    return play.state.skip_until > play.tick


def follow_routine(play: Play, frame: BlockFrame) -> None:
    _take(play, routines.routine(play, FREE_TIME))
