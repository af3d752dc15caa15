"""What every benchmark shares."""

import time
from collections.abc import Callable
from typing import NamedTuple

from game.activities.routine import routines
from game.content.index import Campaign
from game.fsm.game import Game

HANDS_OFF = routines.HANDS_OFF


class Row(NamedTuple):
    measure: str
    target: str
    result: str
    met: bool


class Effort(NamedTuple):
    quick: bool
    long: bool

    def times(self, usual: int) -> int:
        """How often to repeat something that is usually repeated so often."""
        return max(1, usual // 5) if self.quick else usual


def cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def wall_seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def milliseconds(measure: str, limit: int, seconds: float) -> Row:
    taken = seconds * 1000
    return Row(measure, f"{limit:,} ms", f"{taken:,.{taken < 20:d}f} ms", taken <= limit)


def by_routine(campaign: Campaign, seed: int, weeks: int = 0) -> Game:
    """Live so many weeks, or the whole term, going to every class and making the safest choices."""
    game = Game.new(campaign, seed, quick=True, quiet=True)
    game.state.answers = dict(HANDS_OFF)
    game.settle()
    while not game.over and not 0 < weeks < game.play.now.week:
        game.apply(("skip", "week"))
    return game
