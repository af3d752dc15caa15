"""The published page in Chromium, from 127.0.0.1: its size, its first prompt and its commands."""

import statistics
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks import browsing
from benchmarks.measuring import Effort, Row, milliseconds, wall_seconds
from game.content.cache import load
from game.ui.web import site

_READING_MS = 1500


def _first_visit(browser: Any, address: str) -> tuple[float, Any]:
    page = browser.new_context().new_page()
    return wall_seconds(lambda: (page.goto(f"{address}?seed=1"), browsing.ready(page))), page


def measure(effort: Effort) -> Iterator[Row]:
    if lacking := browsing.lacking():
        yield Row("The published page", "", f"not measured: needs {lacking}", True)
        return
    with TemporaryDirectory() as folder, browsing.served(Path(folder)) as address, browsing.chromium() as browser:
        megabytes = site.publish(load(), Path(folder), browsing.RUNTIME) / 1e6
        yield Row("Published page: download, with Pyodide", "10 MB", f"{megabytes:.1f} MB", megabytes < 10)
        visits = [_first_visit(browser, address) for _ in range(effort.times(5))]
        yield milliseconds("Published page: first prompt, nothing cached", 5000, min(each for each, _ in visits))
        page = visits[-1][1]
        page.wait_for_timeout(_READING_MS)
        taps = [page.evaluate(browsing.TAP_THE_FIRST_OPTION)["seconds"] for _ in range(effort.times(500))]
        yield milliseconds("Published page: tap to saved reply, median", 50, statistics.median(taps))
        yield milliseconds(
            "Published page: tap to saved reply, 95th percentile", 50, statistics.quantiles(taps, n=20)[-1]
        )
