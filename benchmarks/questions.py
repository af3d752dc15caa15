"""How long an author waits for `spellterm reach` on the shipped campaign: whole processes, by the clock."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator

from benchmarks.measuring import Effort, Row
from game.content.cache import load

REACH_SECONDS = 20
GOALS = {"an easy goal": "week >= 2", "a hard ending": "ending == good_morning"}


def _reach(what: str, goal: str) -> Row:
    """Both goals can be reached, so any other verdict misses the target, however soon it comes."""
    command, start = [sys.executable, "-m", "game", "reach", goal, "--json"], time.perf_counter()
    answer = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    seconds, verdict = time.perf_counter() - start, json.loads(answer.stdout)["verdict"]
    return Row(
        f"`reach` {what}, `{goal}`",
        f"reached in {REACH_SECONDS} s",
        f"{verdict} in {seconds:.1f} s",
        verdict == "reached" and seconds <= REACH_SECONDS,
    )


def measure(effort: Effort) -> Iterator[Row]:
    load()  # So that the content is cached for both goals alike.
    for what, goal in GOALS.items():
        yield _reach(what, goal)
