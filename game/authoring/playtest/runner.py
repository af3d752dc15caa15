"""Sharing runs among processes or a cluster, and folding what comes back into one tally."""

import gc
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import msgspec

from game.authoring.analysis.graph import ContentGraph, graph_of
from game.authoring.playtest import cluster, endings, material, staged
from game.authoring.playtest.plan import Plan
from game.authoring.playtest.semester import play_semester
from game.authoring.playtest.tally import Tally
from game.authoring.playtest.watching import play_watched
from game.content.index import Campaign
from game.content.problems import Refused
from game.content.schema.pack import Content
from game.content.walk import Route

Job = tuple[bytes, Plan, bytes, endings.Hurdles]
"""The encoded content, the plan, the game that any material starts from, and what can lose each ending."""
Batch = range | staged.Programme
"""Some runs, or some lines to stage."""
Spread = Callable[[frozenset[Route], Sequence[Batch]], Iterable[Tally]]
Map = Callable[..., Iterable[Any]]
OBJECTS_BETWEEN_COLLECTIONS = 20_000
_MOST_ON_WINDOWS = 61


_latest: dict[bytes, ContentGraph] = {}
"""The graph of the content that this process last played, by its encoding."""


def _graph(encoded: bytes, known: ContentGraph | None = None) -> ContentGraph:
    graph = known or _latest.get(encoded) or ContentGraph(Campaign(msgspec.msgpack.decode(encoded, type=Content)))
    _latest.clear()
    _latest[encoded] = graph
    return graph


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """Play makes few cycles, so looking for them often only goes over the content again and again."""
    usual = gc.get_threshold()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@_collecting_seldom()
def play_batch(
    encoded: bytes, plan: Plan, start: bytes, hurdles: endings.Hurdles, seen: frozenset[Route], batch: Batch
) -> Tally:
    tally, began = Tally(), time.thread_time()
    graph = _graph(encoded)
    for run in batch if isinstance(batch, range) else ():
        if plan.material:
            material.play_material(graph, plan, start, seen, run, tally)
        elif plan.watch:
            play_watched(graph, plan, run, tally)
        else:
            play_semester(graph, plan, hurdles, seen, run, tally)
    if not isinstance(batch, range):
        staged.perform(graph, plan.seed, batch, tally)
        tally.branch_seconds = time.thread_time() - began
    tally.cpu_seconds = time.thread_time() - began
    return tally


def _start_worker() -> None:
    """A worker leaves Ctrl-C to the main process, and ends when that process does, however it was stopped."""

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=end_with_parent, daemon=True).start()


@contextmanager
def processes(jobs: int) -> Iterator[Map]:
    """A `map` that shares its work among so many processes."""
    if jobs == 1:
        yield map
        return
    pool = ProcessPoolExecutor(min(jobs, _MOST_ON_WINDOWS) if os.name == "nt" else jobs, initializer=_start_worker)
    try:
        yield pool.map
    except BrokenExecutor:
        raise Refused("A worker process was stopped from outside. If memory ran out, try fewer --jobs.") from None
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _here(job: Job, jobs: int) -> Iterator[Spread]:
    with processes(jobs) as share:
        yield lambda seen, batches: share(partial(play_batch, *job, seen), batches)


def play_all(
    campaign: Campaign,
    plan: Plan,
    jobs: int,
    address: str,
    progress: Callable[[int], None],
    lines: Sequence[Route] = (),
) -> Tally:
    """Play every run, and then stage whichever of the lines they left. On Ctrl-C, return what has finished."""
    encoded = msgspec.msgpack.encode(campaign.content)
    graph = _graph(encoded, graph_of(campaign))
    start = material.starting_game(campaign, plan) if plan.material else b""
    job = encoded, plan, start, {} if plan.material or plan.watch else endings.hurdles_of(graph)
    gc.collect()  # Reading and analysis leave cycles, whose memory the runs can use.
    workers = cluster.connected(address, play_batch, job) if address else _here(job, min(jobs, plan.runs))
    total = Tally()
    with suppress(KeyboardInterrupt), workers as spread:
        for batches in plan.generations():
            for tally in spread(total.covered(), batches):
                total.add(tally)
                progress(total["runs"]["started"])
        covered = total.covered()
        left = [line for line in lines if line not in covered]
        for tally in spread(frozenset(), staged.programmes(graph, left, total)) if left else ():
            total.add(tally)
        total["runs"]["all done"] = 1
    return total
