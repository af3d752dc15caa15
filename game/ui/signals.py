"""Ctrl-C, a request to end and a closed terminal all mean the same: finish the command, save it and leave."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

_LEAVING = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


@contextmanager
def _handled_by(handler: Callable[[int, Any], None]) -> Iterator[None]:
    """A signal that is being ignored, as under nohup, stays so."""
    earlier = {each: signal.signal(each, handler) for each in _LEAVING if signal.getsignal(each) != signal.SIG_IGN}
    try:
        yield
    finally:
        for each, was in earlier.items():
            signal.signal(each, was)


def fall_silent() -> None:
    """Send whatever is still to be shown nowhere, since the terminal has closed."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _notice_hangup(number: int) -> None:
    if signal.Signals(number).name == "SIGHUP":
        fall_silent()


def _interrupt(number: int, _: Any) -> None:
    _notice_hangup(number)
    raise KeyboardInterrupt


def interrupting() -> AbstractContextManager[None]:
    """Each of the signals raises KeyboardInterrupt."""
    return _handled_by(_interrupt)


@contextmanager
def held(on_arrival: Callable[[], None] = lambda: None) -> Iterator[list[int]]:
    """The signals wait in the list given. Only a second Ctrl-C interrupts, for a command that will not finish."""
    waiting: list[int] = []

    def hold(number: int, _: Any) -> None:
        if number == signal.SIGINT and number in waiting:
            raise KeyboardInterrupt
        _notice_hangup(number)
        waiting.append(number)
        on_arrival()

    with _handled_by(hold):
        yield waiting
