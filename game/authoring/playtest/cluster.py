"""Running batches on a Dask cluster, all of whose processes must have the same Spellterm as ours."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

from game.authoring.playtest.tally import Tally
from game.content.problems import Refused, printable

CONNECT_SECONDS = 10
_INSTALL = "In a copy of Spellterm's source, run: pip install '.[cluster]'"


def _probe() -> Callable[[], str]:
    """A function that digests the source of the Spellterm where it runs, and gives "" if there is none.

    It is nested, and imports for itself, so that Dask sends it whole to a process that lacks this module.
    """

    def digest() -> str:
        from hashlib import sha256
        from importlib.util import find_spec
        from pathlib import Path

        spec = find_spec("game")
        if not (spec and spec.origin):
            return ""
        sources = sorted(path.read_text(encoding="utf-8") for path in Path(spec.origin).parent.rglob("*.py"))
        return sha256("".join(sources).encode()).hexdigest()

    return digest


@cache
def _own_digest() -> str:
    return _probe()()


def _require(wanted: str, found: str, who: str) -> None:
    if found != wanted:
        fault = "has another version of Spellterm" if found else "does not have Spellterm"
        raise Refused(printable(f"{who} {fault}. Install this version there and restart it. {_INSTALL}"))


def _checked(digest: str, play: Callable[..., Tally], *arguments: object) -> Tally:
    """Play a batch on a worker, which may have joined since the others were checked."""
    _require(digest, _own_digest(), "A worker")
    return play(*arguments)


@contextmanager
def connected(
    address: str, play: Callable[..., Tally], job: Sequence[object]
) -> Iterator[Callable[..., Iterator[Tally]]]:
    """Gives a function that runs `play(*job, seen, runs)` on the cluster for each batch of runs, in order."""
    try:
        import distributed
    except ImportError:
        raise Refused(f"--cluster needs Dask. {_INSTALL}") from None
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise Refused(f"No Dask scheduler answers at {address} ({error}). Check the address.") from None

    def spread(seen: object, batches: Sequence[object]) -> Iterator[Tally]:
        (known,) = client.scatter([seen], hash=False)
        futures = deque(client.submit(_checked, ours, play, *sent, known, runs, pure=False) for runs in batches)
        while futures:
            yield futures.popleft().result()

    with client:
        try:
            ours = _own_digest()
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
            for worker, digest in client.run(_probe()).items():
                _require(ours, digest, f"The worker at {worker}")
            _require(ours, client.run_on_scheduler(_probe()), f"The scheduler at {address}")
            sent = client.scatter(list(job), hash=False, timeout=CONNECT_SECONDS)
            yield spread
        except Refused:
            raise
        except TimeoutError:
            raise Refused(f"The scheduler at {address} has no workers. Start one with `dask worker`.") from None
        except Exception as error:
            remedy = "Check that all of it is running, with the same Python, Dask and Spellterm as here."
            raise Refused(printable(f"The cluster could not play the runs ({error!r}). {remedy}")) from None
