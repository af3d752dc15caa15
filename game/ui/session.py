"""A console with a save slot behind it: autosave, saving elsewhere, quitting, and surviving an internal error."""

from pathlib import Path

from game.content.problems import Refused
from game.storage.record import FORMAT, Header, Save
from game.storage.slots import Slot
from game.text import names
from game.text.console import Command, Console, Reply
from game.text.page import Page, Para


class Session:
    def __init__(self, console: Console, slot: Slot) -> None:
        self.console, self.slot = console, slot
        self.finished = False
        self.unsaved = False
        console.commands |= {
            "save": Command(
                self._save_as, "The game saves itself. `save NAME` keeps a copy; `save to DIR` moves it.", True
            ),
            "quit": Command(self._quit, "Leave. Your game is saved."),
        }

    def _record(self) -> Save:
        game = self.console.game
        play, campaign = game.play, game.campaign
        when = f"week {play.now.week}, {names.day_and_block(play, play.tick)}"
        header = Header(
            format=FORMAT, student=play.player.name, campaign=campaign.setting.title, signature=campaign.signature,
            when="finished" if game.over else "enrolling" if game.frame.activity == "enrolment" else when,
            packs=[str(pack) for pack in campaign.packs],
        )  # fmt: skip
        return Save(header, game.state, self.console.history)

    def save(self) -> Page:
        """Says nothing unless saving has just stopped, or started, working."""
        was_unsaved = self.unsaved
        try:
            self.slot.write(self._record())
        except OSError as error:
            self.unsaved = True
            advice = "Your earlier save is intact and you can play on. `save to DIR` saves somewhere else."
            return (
                []
                if was_unsaved
                else [Para(f"Cannot save in {self.slot.folder} ({error.strerror}). {advice}", "error")]
            )
        self.unsaved = False
        return [Para("Saving works again.", "good")] if was_unsaved else []

    def saved(self, reply: Reply) -> Reply:
        return reply._replace(page=self.save() + reply.page) if reply.changed else reply

    def handle(self, line: str) -> Reply:
        """One line of input, with its autosave."""
        try:
            return self.saved(self.console.handle(line))
        except Exception as error:
            return Reply([Para(f"Spellterm tripped over its own feet ({error!r}).", "error")], ok=False)

    def _save_as(self, words: str) -> Page:
        if not words:
            return self.save() if self.unsaved else [Para(f"Saved as '{self.slot.name}' in {self.slot.folder}.")]
        moving = words.casefold().startswith("to ")
        slot = (
            Slot(Path(words[3:].strip()).expanduser(), self.slot.name)
            if moving
            else Slot(self.slot.folder, words.removeprefix("as "))
        )
        if slot.exists:
            raise Refused(f"There is already a save at {slot.path}. Choose another name or folder.")
        try:
            slot.write(self._record())
        except OSError as error:
            raise Refused(f"Cannot save in {slot.folder} ({error.strerror}). Try another folder.") from None
        if moving:
            self.slot, slot, self.unsaved = slot, self.slot, False
        slot.close()
        where = f"--saves {self.slot.folder}" if moving else f"--slot {slot.name}"
        return [*self.save(), Para(f"Saved. `spellterm play {where}` opens it.")]

    def _quit(self, _: str) -> Reply:
        self.finished = True
        return Reply(self.farewell())

    def farewell(self) -> Page:
        if self.unsaved and not self.save() and self.unsaved:
            return [Para(f"The game could not be saved in {self.slot.folder}.", "error")]
        return [Para(f"Saved as '{self.slot.name}'. `spellterm play` carries on from here.", "dim")]
