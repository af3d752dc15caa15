"""Writing what happens into the journal, and noticing which of its threads open and close."""

from typing import NamedTuple

from game.activities.block.events import Dawn
from game.activities.casebook import leads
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


class Open(NamedTuple):
    """The names of the open threads, and the ids of the open leads."""

    threads: list[str]
    leads: list[str]


def open_threads(game: Game) -> Open:
    play = game.play
    if not (play.tick or (play.students and not isinstance(game.frame, frames.Enrolment))):
        return Open([], [])
    threads = [names.noun(play, "thread", thread.id) for thread in director.open_threads(play)]
    return Open(threads, leads.open_leads(play))


def thread_news(play: Play, before: Open, after: Open) -> Page:
    news = {
        "New in your `journal`": [name for name in after.threads if name not in before.threads],
        "Closed": [name for name in before.threads if name not in after.threads],
    }
    said = [stopped(f"{label}: {', '.join(found)}") for label, found in news.items() if found]
    gone = (play.content.scenes.get(name) for name in before.leads if name not in after.leads)
    for scene in filter(None, gone):
        if reason := leads.why_closed(play, scene):
            said.append(f"'{names.noun(play, 'scene', scene.id)}' has closed. {reason}")
    return [Para(" ".join(said), "dim")]
