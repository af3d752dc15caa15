"""Writing what happens into the journal, and noticing which of its threads open and close."""

from game.activities.block.events import Dawn
from game.console import narrator
from game.console.history import History, JournalEntry
from game.content.grammar import stopped
from game.fsm.game import Game
from game.minds import director
from game.text import names
from game.text.page import Page, Para, as_text
from game.world import frames
from game.world.events import Event
from game.world.play import Play


def record(history: History, play: Play, command: str, tick: int, events: list[Event]) -> Page:
    """Add an entry for each day that a command, given at `tick`, ran through. Return the whole text."""
    dawns = [n for n, event in enumerate(events) if isinstance(event, Dawn) and command]
    date, whole = play.campaign.moment(tick).date, []
    for day, (start, end) in enumerate(zip((0, *dawns), (*dawns, len(events)), strict=True)):
        page = narrator.narrate(play, events[start:end])
        if day and isinstance(dawn := events[start], Dawn):
            date = play.campaign.moment(dawn.tick).date
        history.journal.append(JournalEntry(date, "" if day else command, as_text(page)))
        whole += page
    return whole


def last_told(history: History) -> str:
    return next((entry.text for entry in reversed(history.journal) if entry.text), "")


def open_threads(game: Game) -> list[str]:
    play = game.play
    begun = play.tick or (play.students and not isinstance(game.frame, frames.Enrolment))
    return [names.noun(play, "thread", thread.id) for thread in director.open_threads(play)] if begun else []


def thread_news(before: list[str], after: list[str]) -> Page:
    news = {
        "New in your `journal`": [name for name in after if name not in before],
        "Closed": [name for name in before if name not in after],
    }
    return [Para(" ".join(stopped(f"{label}: {', '.join(found)}") for label, found in news.items() if found), "dim")]
