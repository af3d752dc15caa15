"""Bringing a save in an older format up to date."""

from collections.abc import Callable
from typing import Any

from game.storage.migration import format_1
from game.storage.record import FORMAT

STEPS: dict[int, Callable[[dict[str, Any]], None]] = {1: format_1.upgrade}
"""For each older format, what changes one of its documents, as plain JSON data, into one of the next format."""


def migrate(document: dict[str, Any]) -> None:
    for number in range(document["header"]["format"], FORMAT):
        STEPS[number](document)
        document["header"]["format"] = number + 1
