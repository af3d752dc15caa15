"""Resident memory, each time in a process of its own. It reads /proc, so it needs Linux."""

import re
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path

from benchmarks.measuring import Effort, Row
from game.content.cache import load

PLAY_MB, FLAT_PERCENT = 100, 5


def _megabytes(field: str) -> float:
    return int(re.findall(rf"{field}:\s+(\d+)", Path("/proc/self/status").read_text())[0]) * 1024 / 1e6


def _peak_in_play() -> float:
    import_module("game.ui.repl")
    import_module("benchmarks.commands").type_a_term(seed=1)
    return _megabytes("VmHWM")


def _during_playtest(runs: int) -> tuple[list[float], float]:
    from game.authoring.playtest import Request, playtest

    sizes: list[float] = []
    playtest(Request(runs=runs, jobs=1), lambda done, total: sizes.append(_megabytes("VmRSS")))
    return sizes, _megabytes("VmHWM")


def measure(effort: Effort) -> Iterator[Row]:
    runs = 2000 if effort.long else 20 if effort.quick else 50
    load()  # so that the player's process finds the content cached
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        peak = fresh.submit(_peak_in_play).result()
        yield Row("Memory at its peak in a whole term of play", f"{PLAY_MB} MB", f"{peak:.0f} MB", peak <= PLAY_MB)
        sizes, peak = fresh.submit(_during_playtest, runs).result()
    yield Row("Memory at its peak in a playtest, in one process", f"{PLAY_MB} MB", f"{peak:.0f} MB", peak <= PLAY_MB)
    early, late = sizes[len(sizes) // 4], sizes[-1]
    yield Row(
        f"Memory over {runs:,} playtest runs, from a quarter of the way to the end",
        f"flat, within {FLAT_PERCENT}%",
        f"{early:.0f} MB to {late:.0f} MB",
        late <= early * (1 + FLAT_PERCENT / 100),
    )
