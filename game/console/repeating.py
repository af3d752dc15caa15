"""`cast spark x3`: one line for several of the same action, within one turn of a fight."""

import re

from game.activities.combat import turns
from game.fsm.game import Game
from game.world.events import Action, Event
from game.world.frames import Fight

_TIMES = re.compile(r"[x×]([1-9][0-9]?)", re.IGNORECASE)


def split(game: Game, typed: list[str]) -> tuple[list[str], int]:
    """The words without their count, and the count."""
    count = isinstance(game.frame, Fight) and len(typed) > 1 and _TIMES.fullmatch(typed[-1])
    return (typed[:-1], int(count[1])) if count else (typed, 1)


def apply(game: Game, action: Action, times: int) -> list[Event]:
    """Take an action up to so many times, stopping when it cannot be taken or the turn ends."""
    fight = game.frame
    if not isinstance(fight, Fight):
        return game.apply(action)
    round_ = fight.round
    events = game.apply(action)
    for _ in range(times - 1):
        if not turns.may_repeat(game.play, fight, round_, action) or game.refusal(action):
            break
        events += game.apply(action)
    return events
