"""A progress bar for commands that may take a while."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tqdm import tqdm

QUIET_SECONDS = 1
_LAYOUT = "{desc} {percentage:3.0f}% |{bar}| {elapsed}"


@contextmanager
def bar(label: str) -> Iterator[Callable[[float, float], None]]:
    """Gives a function to call with how much is done, and out of how much.

    The bar appears on standard error after a second, only in a terminal, and is wiped when the work ends.
    """
    with tqdm(
        desc=label, total=1, file=sys.stderr, disable=None, delay=QUIET_SECONDS, leave=False, bar_format=_LAYOUT
    ) as shown:

        def advance(done: float, total: float) -> None:
            shown.update(min(done / total, 1) - shown.n)

        yield advance
