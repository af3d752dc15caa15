"""`cast spark x3`: one line for several of the same action, within one turn of a fight."""

import re

from game.activities.combat import field
from game.fsm.game import Game
from game.world.events import Action, Event
from game.world.frames import Fight

_TIMES = re.compile(r"[x×]([1-9][0-9]?)", re.IGNORECASE)


def split(game: Game, typed: list[str]) -> tuple[list[str], int]:
    """The words without their count, and the count."""
    count = isinstance(game.frame, Fight) and len(typed) > 1 and _TIMES.fullmatch(typed[-1])
    return (typed[:-1], int(count[1])) if count else (typed, 1)


def _can_repeat(game: Game, fight: Fight, round_: int, action: Action) -> bool:
    """A spell is not begun unless it can be paid for now."""
    if game.frame is not fight or fight.round != round_ or game.refusal(action):
        return False
    return action[0] != "cast" or game.play.spell(action[1]).ap <= field.acting(game.play)[1].ap


def apply(game: Game, action: Action, times: int) -> list[Event]:
    """Take an action up to so many times, stopping when it cannot be taken or the turn ends."""
    fight = game.frame
    if not isinstance(fight, Fight):
        return game.apply(action)
    round_ = fight.round
    events = game.apply(action)
    for _ in range(times - 1):
        if not _can_repeat(game, fight, round_, action):
            break
        events += game.apply(action)
    return events
