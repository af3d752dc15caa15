"""How long an author waits for `spellterm reach`, and for every line to be run: whole processes."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.measuring import Effort, Row
from game.content.cache import load

REACH_SECONDS, SMALL_SECONDS, LINES_SECONDS, RUNS = 20, 2, 60, 28
SMALL_PACK = Path(__file__).parent.parent / "examples" / "echo_farm"


def _ask(*words: object) -> Any:
    command = [sys.executable, "-m", "game", *map(str, words), "--json"]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)


def _reach(what: str, limit: int, goals: list[str], *flags: object) -> Row:
    """The slowest of some goals. All can be reached, so any other verdict misses the target, however soon it comes."""
    results = []
    for goal in goals:
        start = time.perf_counter()
        verdict = _ask("reach", goal, *flags)["verdict"]
        results.append((verdict != "reached", time.perf_counter() - start, verdict))
    missed, seconds, verdict = max(results)
    met = not missed and seconds <= limit
    return Row(f"`reach` {what}", f"reached in {limit} s", f"{verdict} in {seconds:.1f} s", met)


def _every_line() -> Row:
    before = os.times()
    kinds = _ask("playtest", "--runs", RUNS, "--jobs", 1)["coverage"].values()
    seconds = (
        (after := os.times()).children_user + after.children_system - before.children_user - before.children_system
    )
    total, seen, branched, staged = (
        sum(each[key] for each in kinds) for key in ("total", "seen", "branched", "staged")
    )
    ways = f"{seen - branched:,} in play, {branched:,} in branches, {staged:,} staged"
    return Row(
        f"Lines run by a playtest of {RUNS} runs",
        f"all, in {LINES_SECONDS} s of CPU",
        f"{seen + staged:,} of {total:,} in {seconds:.0f} s ({ways})",
        seen + staged == total and seconds <= LINES_SECONDS,
    )


def measure(effort: Effort) -> Iterator[Row]:
    content = load().content
    yield _reach("in a small pack", SMALL_SECONDS, ["ending == all_gathered"], "--pack", SMALL_PACK)
    yield _reach("an easy goal, `week >= 2`", REACH_SECONDS, ["week >= 2"])
    yield _reach("each ending, the slowest", REACH_SECONDS, [f"ending == {name}" for name in content.endings])
    hard = [f"ending == good_morning and draw.culprit == {name}" for name in content.draws["culprit"].among]
    yield _reach("the hardest ending with each culprit, the slowest", REACH_SECONDS, hard)
    yield _every_line()
