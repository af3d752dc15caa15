"""Writing the game that met a goal as a script."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.authoring import script, starting
from game.authoring.reach.seeker import Attempt
from game.console.console import Console, Reply
from game.console.history import JournalEntry, Origin
from game.content.index import Campaign
from game.text import names
from game.world.events import Event


class Written(NamedTuple):
    script: str
    when: str


class _Unread(Console):
    """A console that reads and carries out lines as any does, but shows nothing and cannot undo."""

    def change(self, command: str, alter: Callable[[], list[Event]]) -> Reply:
        self.history.commands.append(command)
        self.history.journal.append(JournalEntry(self.game.play.now.date, command, ""))
        alter()
        self.adopt(self.game)
        return Reply([])


def written(campaign: Campaign, goal: str, won: Attempt, folder: Path | None) -> Written | None:
    """Type the game again as a replay would, and keep it only if it meets the goal that way too."""
    begun, _ = starting.start(campaign, Origin(seed=won.seed, quick=True, party=won.party, draws=won.draws))
    console, play = _Unread(begun.game, begun.history), begun.game.play
    for action in won.actions:
        if console.game.refusal(action) or not console.handle(console.prompt.lexicon.command(action)).ok:
            return None
    if not play.holds(goal):
        return None
    when = "the end of term" if console.game.over else f"{names.stat(play.now.day)} of week {play.now.week}"
    return Written(script.export(console, [f"expect {goal}"], folder), when)
