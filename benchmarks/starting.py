"""Whole processes, by the clock: from launch to the first prompt, and `check`."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pexpect

from benchmarks.measuring import Effort, Row, milliseconds, wall_seconds

PROMPT_BEGUN, PROMPT_DRAWN = "\x1b[?2004h", "\x1b[?7h"
"""The codes with which prompt-toolkit starts and finishes drawing a prompt. The second can also come earlier."""


def _environment(folder: Path, cache: str) -> dict[str, str]:
    """Python keeps its bytecode, as it has for an installed copy. Each name gives a cache of content of its own."""
    return dict(os.environ) | {
        "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
        "XDG_CACHE_HOME": str(folder / cache), "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1",
    }  # fmt: skip


def to_first_prompt(folder: Path, cache: str, *flags: str) -> float:
    """In a real terminal of 80 by 24."""
    command, start = ["-m", "game", "play", "--saves", str(folder / "saves"), *flags], time.perf_counter()
    with pexpect.spawn(sys.executable, command, env=_environment(folder, cache)) as game:
        game.expect_exact(PROMPT_BEGUN)
        game.expect_exact(PROMPT_DRAWN)
        seconds = time.perf_counter() - start
        game.sendeof()
        game.expect(pexpect.EOF)
    return seconds


def measure(effort: Effort) -> Iterator[Row]:
    tries = range(1 + effort.times(5))
    with TemporaryDirectory() as name:
        folder = Path(name)
        for what, flags in ("a new game", ["--new"]), ("`--quick`", ["--new", "--quick"]), ("resuming", []):
            seconds = min(to_first_prompt(folder, "kept", *flags) for _ in tries)
            yield milliseconds(f"Start to first prompt, content cached: {what}", 250, seconds)
        seconds = min(to_first_prompt(folder, f"empty {number}", "--new") for number in tries)
        yield milliseconds("Start to first prompt, the first time", 1000, seconds)
        command, environment = [sys.executable, "-m", "game", "check"], _environment(folder, "kept")
        check = partial(subprocess.run, command, env=environment, check=True, capture_output=True)
        yield milliseconds("`check` on the shipped campaign", 1500, min(wall_seconds(check) for _ in tries))
