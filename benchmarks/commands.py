"""How long a player waits, from Enter or Tab until the answer is laid out and the game is safe on disk."""

import gc
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from benchmarks.measuring import HANDS_OFF, Effort, Row, milliseconds, wall_seconds
from game.authoring import starting
from game.cli import OBJECTS_BETWEEN_COLLECTIONS
from game.console.completion import completions as complete
from game.console.history import Origin
from game.content.cache import load
from game.storage.slots import Slot
from game.text.page import lay_out
from game.ui.session import Session

VIEWS = ("look", "who", "sheet", "inventory", "journal", "timetable", "grades", "rankings", "spells", "hint", "more")
VIEW_SHARE, CLASS_SHARE = 0.2, 0.9
COMMAND_MS, SKIP_MS = 16, 50
Timings = dict[int, list[float]]


@contextmanager
def new_session(seed: int) -> Iterator[Session]:
    """A game that saves beside the checkout's own files, since a temporary folder may not be on a disk."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)  # as the program does
    with TemporaryDirectory(prefix=".saves-", dir=Path(__file__).parent) as folder:
        session = Session(starting.start(load(), Origin(seed=seed, quick=True))[0], Slot(Path(folder), "benchmark"))
        yield session
        session.slot.close()


def enter(session: Session, line: str) -> float:
    start = time.perf_counter()
    reply = session.handle(line)
    lines = list(lay_out(reply.page, 79))
    seconds = time.perf_counter() - start
    if not reply.ok or session.unsaved:
        raise RuntimeError(f"'{line}' did not work: {lines[:3]}")
    return seconds


def _next_line(session: Session, luck: Random) -> str:
    """Look at something, go to class, or use any verb that is on offer."""
    game = session.console.game
    if game.activity == "free":
        if luck.random() < VIEW_SHARE:
            return luck.choice(VIEWS)
        if game.options("attend") and luck.random() < CLASS_SHARE:
            return "attend"
    options = [action for action in game.options() if action[0] != "skip"]
    verb = luck.choice(list(dict.fromkeys(action[0] for action in options)))
    return session.console.prompt.lexicon.command(luck.choice([action for action in options if action[0] == verb]))


def type_a_term(seed: int) -> tuple[Timings, Timings]:
    """The seconds that each command took, and each completion of a part of it, by week."""
    commands: Timings = defaultdict(list)
    completions: Timings = defaultdict(list)
    luck = Random(seed)
    with new_session(seed) as session:
        console = session.console
        while not console.game.over:
            line, week = _next_line(session, luck), console.game.play.now.week
            completions[week].append(wall_seconds(partial(complete, console, line[: luck.randint(0, len(line))])))
            commands[week].append(enter(session, line))
    return commands, completions


def skip_a_term(seed: int) -> list[float]:
    """The seconds that each `skip week` took, with a standing answer for everything so that none stops short."""
    with new_session(seed) as session:
        session.console.game.state.answers = dict(HANDS_OFF)
        return [enter(session, "skip week") for _ in range(session.console.game.campaign.setting.weeks)]


def measure(effort: Effort) -> Iterator[Row]:
    terms = [type_a_term(seed) for seed in range(effort.times(3))]
    for position, what in enumerate(("A command with its autosave", "Completion")):
        timings = [term[position] for term in terms]
        for week in 1, max(timings[0]):
            slow = quantiles([each for timing in timings for each in timing[week]], n=100, method="inclusive")[-1]
            yield milliseconds(f"{what}, week {week}, 99th percentile", COMMAND_MS, slow)
    weeks = zip(*(skip_a_term(seed) for seed in range(effort.times(5))), strict=True)
    yield milliseconds("`skip week`, the slowest week", SKIP_MS, max(map(median, weeks)))
