"""Sharing runs among processes or a cluster, and folding what comes back into one tally."""

import gc
import signal
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from typing import Any

import msgspec

from game.authoring.playtest import table
from game.authoring.playtest.atlas import Atlas
from game.authoring.playtest.plan import Plan
from game.authoring.playtest.semester import play_semester
from game.authoring.playtest.tally import Tally
from game.content.index import Campaign
from game.content.problems import Refused
from game.content.schema.pack import Content
from game.content.walk import Route

Job = tuple[bytes, Plan, bytes]
"""The encoded content, the plan and, for material, the game that it starts from."""
Spread = Callable[[frozenset[Route], list[range]], Iterable[Tally]]
CONNECT_SECONDS = 10
OBJECTS_BETWEEN_COLLECTIONS = 20_000


@lru_cache(maxsize=2)
def _atlas(encoded: bytes) -> Atlas:
    return Atlas(Campaign(msgspec.msgpack.decode(encoded, type=Content)))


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
def play_batch(encoded: bytes, plan: Plan, start: bytes, seen: frozenset[Route], runs: range) -> Tally:
    tally, began = Tally(), time.thread_time()
    atlas = _atlas(encoded)
    for run in runs:
        if plan.material:
            table.play_material(atlas, plan, start, seen, run, tally)
        else:
            play_semester(atlas, plan, seen, run, tally)
    tally.cpu_seconds = time.thread_time() - began
    return tally


@contextmanager
def _here(job: Job, jobs: int) -> Iterator[Spread]:
    if jobs == 1:
        yield lambda seen, batches: map(partial(play_batch, *job, seen), batches)
        return
    pool = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        yield lambda seen, batches: pool.map(partial(play_batch, *job, seen), batches)
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _on_cluster(job: Job, address: str) -> Iterator[Spread]:
    try:
        import distributed
    except ImportError:
        raise Refused("--cluster needs Dask. Install it with: pip install 'spellterm[cluster]'") from None
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise Refused(f"No Dask scheduler answers at {address} ({error}). Check the address.") from None

    def spread(seen: frozenset[Route], batches: list[range]) -> Iterator[Tally]:
        (known,) = client.scatter([seen], hash=False)
        futures = deque(client.submit(play_batch, *sent, known, runs, pure=False) for runs in batches)
        while futures:
            yield futures.popleft().result()

    with client:
        try:
            sent = client.scatter(list(job), hash=False, timeout=CONNECT_SECONDS)
        except TimeoutError:
            raise Refused(f"The scheduler at {address} has no workers. Start one with `dask worker`.") from None
        yield spread


def play_all(campaign: Campaign, plan: Plan, jobs: int, cluster: str, progress: Callable[[int], None]) -> Tally:
    """Play every run or, on Ctrl-C, return those that have finished."""
    job = msgspec.msgpack.encode(campaign.content), plan, table.set_table(campaign, plan) if plan.material else b""
    workers = _on_cluster(job, cluster) if cluster else _here(job, min(jobs, plan.runs))
    total = Tally()
    with suppress(KeyboardInterrupt), workers as spread:
        for batches in plan.generations():
            for tally in spread(frozenset(total["seen"]), batches):
                total.add(tally)
                progress(total["runs"]["started"])
    return total
