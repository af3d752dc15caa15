"""The console's own commands, as opposed to the game's verbs, and its reply to a line."""

from collections.abc import Callable
from typing import NamedTuple

from game.text.page import Page
from game.world.events import Event


class Reply(NamedTuple):
    page: Page
    ok: bool = True
    events: tuple[Event, ...] = ()
    changed: bool = False


class Command(NamedTuple):
    """Something typed that is not one of the game's own verbs. It may raise Refused."""

    run: Callable[[str], Page | Reply]
    summary: str
    takes_words: bool = False
    claims: Callable[[str], bool] | None = None
    """Where the game could also mean the word: whether these words after it are this command's."""
    looks: bool = False
    """It only shows something, so the start of it is enough. Without `claims`, it may be tried on any words."""
