"""A console with a save slot behind it: autosave, saving elsewhere, quitting, and surviving an internal error."""

import contextlib
import os
import shlex
from functools import lru_cache
from pathlib import Path

from msgspec.structs import replace

from game.content.index import Campaign
from game.content.problems import Refused, printable
from game.fsm.game import Stuck
from game.fsm.repair import timetable_of
from game.fsm.retiming import Calendar
from game.storage import packs
from game.storage.record import FORMAT, Header, Save
from game.storage.slots import Slot, default_folder
from game.text import names
from game.text.console import Command, Console, Reply
from game.text.page import Page, Para
from game.ui import signals

_ELSEWHERE = "`save to DIR` saves somewhere else."


@lru_cache(maxsize=1)
def _header_for(campaign: Campaign) -> Header:
    return Header(
        format=FORMAT, campaign=campaign.setting.title, signature=campaign.signature, base=packs.base_of(campaign),
        packs=[str(pack) for pack in campaign.packs], calendar=Calendar.of(campaign), timetable=timetable_of(campaign),
        fingerprints={str(pack): packs.fingerprint(pack) for pack in campaign.packs},
    )  # fmt: skip


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error)


class Session:
    def __init__(self, console: Console, slot: Slot) -> None:
        self.console, self.slot = console, slot
        self.finished = False
        self._obstacle = ""
        """Why the latest action could not be saved, if it could not."""
        self._warned = False
        self._leading_up: list[str] = []
        """The lines that brought up the question now being asked."""
        console.commands |= {
            "save": Command(
                self._save_as, "The game saves itself. `save NAME` keeps a copy; `save to DIR` moves it.", True
            ),
            "quit": Command(self._quit, "Leave. Your game is saved."),
        }

    @property
    def unsaved(self) -> bool:
        return bool(self._obstacle)

    def _record(self) -> Save:
        game, play = self.console.game, self.console.game.play
        when = f"week {play.now.week}, {names.day_and_block(play, play.tick)}"
        when = "finished" if game.over else "enrolling" if game.frame.activity == "enrolment" else when
        header = replace(_header_for(game.campaign), student=play.player.name, when=when)
        return Save(header, game.state, self.console.history)

    def save(self) -> Page:
        """Says nothing unless saving has just stopped, or started, working."""
        was_unsaved = self.unsaved
        try:
            self.slot.write(self._record())
        except (OSError, Refused) as error:
            self._obstacle = _cause(error)
            advice = f"Any earlier save is intact and you can play on. {_ELSEWHERE}"
            return [] if was_unsaved else [Para(f"{self._trouble()} {advice}", "error")]
        self._obstacle = ""
        return [Para("Saving works again.", "good")] if was_unsaved else []

    def _trouble(self) -> str:
        return f"Cannot save in {self.slot.folder} ({self._obstacle})."

    def saved(self, reply: Reply) -> Reply:
        self._warned &= not reply.changed
        return reply._replace(page=self.save() + reply.page) if reply.changed else reply

    def handle(self, line: str) -> Reply:
        """One line of input, with its autosave. A signal to leave waits for both."""
        with signals.held() as waiting:
            try:
                reply = self.console.handle(line)
            except Exception as error:
                reply = self._survive(line, error)
            reply = self.saved(reply)
            self._leading_up = [*self._leading_up, *[line] * reply.ok] if self.console.prompt.question else []
        if waiting and not self.finished:
            self.finished = True
            return reply._replace(page=reply.page + self.farewell())
        return reply

    def _survive(self, line: str, error: Exception) -> Reply:
        """The console has already put the game back as it was."""
        fault = f"{error} in the campaign" if isinstance(error, Stuck) else f"An internal error ({error!r})"
        said = f"{fault} stopped that. The game is as it was before, and you can play on. {self._write_script(line)}"
        page: Page = [Para(printable(said), "error")]
        self.console.adopt(self.console.game)
        with contextlib.suppress(Exception):
            page += self.console.menu.page()
        return Reply(page, ok=False)

    def _write_script(self, line: str) -> str:
        try:
            from game.authoring.script import export

            path = self.slot.beside("error", ".txt")
            path.write_text(export(self.console, [*self._leading_up, line], path.parent), encoding="utf-8")
        except Exception as error:
            return f"A script that reproduces it could not be written ({_cause(error)})."
        return f"This reproduces it: `spellterm replay {shlex.quote(str(path))}`"

    def _write_to(self, slot: Slot) -> None:
        try:
            slot.write(self._record())
        except OSError as error:
            slot.close()
            raise Refused(f"Cannot save in {slot.folder} ({_cause(error)}). Try another folder.") from None

    def _save_as(self, words: str) -> Page:
        first, _, rest = words.partition(" ")
        if first.casefold() == "to":
            return self._move(rest.strip("'\""))
        name = rest if first.casefold() == "as" and rest else words
        slot = Slot(self.slot.folder, name or self.slot.name)
        if slot.name == self.slot.name:
            return self._save_here()
        if not slot.reserve():
            raise Refused(f"There is already a save called '{slot.name}'. Choose another name.")
        self._write_to(slot)
        slot.close()
        return [*self.save(), Para(f"Copied. `{_opening(slot)}` opens the copy.")]

    def _save_here(self) -> Page:
        if self.unsaved:
            self.save()
        if self.unsaved:
            raise Refused(f"{self._trouble()} {_ELSEWHERE}")
        return [Para(f"Saved as '{self.slot.name}' in {self.slot.folder}.")]

    def _move(self, place: str) -> Page:
        if not place:
            raise Refused("Name a folder: `save to DIR`.")
        folder = Path(os.path.realpath(os.path.expanduser(place)))  # noqa: PTH111 (Path raises on an unknown ~user)
        if folder == Path(os.path.realpath(self.slot.folder)):
            return self._save_here()
        slot = Slot(folder, self.slot.name)
        slot = slot if slot.reserve() else Slot.unused(folder)
        self._write_to(slot)
        self.slot.close()
        self.slot, self._obstacle = slot, ""
        return [Para(f"Saved, and the game saves there from now on. `{_opening(slot)}` opens it.")]

    def _quit(self, _: str) -> Reply:
        farewell = self.farewell()
        if self.unsaved and not self._warned:
            self._warned = True
            raise Refused(f"{self._trouble()} {_ELSEWHERE} `quit` again leaves without saving.")
        self.finished = True
        return Reply(farewell)

    def farewell(self) -> Page:
        """Make a last try at saving, if one is needed, and say how things stand."""
        if self.unsaved:
            self.save()
        if self.unsaved:
            return [Para(f"{self._trouble()} What you did since the last save is lost.", "error")]
        return [Para(f"Saved as '{self.slot.name}'. `{_opening(self.slot)}` carries on from here.", "dim")]


def _opening(slot: Slot) -> str:
    """The command that opens a slot."""
    folder = [] if slot.folder == default_folder() else ["--saves", str(slot.folder)]
    return shlex.join(["spellterm", "play", *folder, "--slot", slot.name])
