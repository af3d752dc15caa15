"""A session in a browser, where files are downloads and there is no folder to choose or program to leave."""

import time
from pathlib import Path
from typing import NamedTuple

from game.authoring import script
from game.console.console import Command, Console, Reply
from game.content.phrases import plain_words
from game.content.problems import Refused
from game.storage import catalogue
from game.storage.record import Filing
from game.storage.slots import Slot, is_name
from game.text.menu import MenuLine
from game.text.page import Page, Para, title
from game.ui.session import Session

UNSAVED = (
    "This browser will not keep your game: its storage is full or turned off. Any earlier save is intact and you can"
    " play on. `download` gives you the game as a file."
)
_YES_OR_NO = [MenuLine("Yes", "", ("yes",)), MenuLine("No", "", ("no",))]


class File(NamedTuple):
    name: str
    text: str


class BrowserSession(Session):
    def __init__(self, console: Console, slot: Slot, filing: Filing, packs: Path) -> None:
        self.packs = packs
        """The folder that holds the published packs. A script names them as if it were kept there."""
        self.kept = True
        """Whether the browser took the latest save."""
        self.file: File | None = None
        """What the last line asked to download."""
        self._saves: list[MenuLine] = []
        super().__init__(console, slot, filing)

    def _attach(self, console: Console) -> None:
        super()._attach(console)
        console.cautious = True
        console.dormant = {word: f"`{word}` is for author mode, in the terminal game." for word in console.dormant}
        sheet, save = console.commands["sheet"], console.commands["save"]
        console.commands |= {
            "download": Command(self._download, "Download your save, for another browser or the terminal game."),
            "export": Command(self._export, "Download this game as a script, to send to its author."),
            "sheet": sheet._replace(run=lambda words: self._export_party() if words else sheet.run("")),
            "save": save._replace(summary="The game saves itself. `save NAME` keeps a copy."),
        }

    def handle(self, line: str) -> Reply:
        self.file, self._saves = None, []
        return super().handle(line)

    @property
    def aside(self) -> list[MenuLine]:
        """What to offer in place of the game's options. Each action is the words of a line to type."""
        return _YES_OR_NO if self._to_replace else self._saves

    # Downloads

    def _file_name(self, suffix: str) -> str:
        """One that suits a slot, and will not replace a game when it is put among the terminal's saves."""
        student = plain_words(self.console.game.play.player.called).replace(" ", "-")[:20]
        return f"{student if is_name(student) else 'game'}-{time.strftime('%m%d-%H%M%S')}{suffix}"

    def _download(self, _: str) -> Page:
        self.file = File(self._file_name(".json"), self.slot.path.read_text(encoding="utf-8"))
        return [
            Para(
                f"Your browser is downloading {self.file.name}. To play it here or in another browser, choose Open a"
                ' save from the menu. For the terminal game, put it in the folder that "spellterm saves" names.'
            )
        ]

    def _export(self, _: str) -> Page:
        self.file = File(self._file_name(".txt"), script.export(self.console, folder=self.packs))
        return [Para(f"Your browser is downloading {self.file.name}. With it, the author can replay your whole game.")]

    def _export_party(self) -> Page:
        from game.authoring.exporting import party_text

        self.file = File(self._file_name(".yaml"), party_text(self.console))
        return [Para(f"Your browser is downloading {self.file.name}, which is your sheet as a party file.")]

    def _write_script(self, line: str) -> str:
        self.file = File("error.txt", script.export(self.console, [*self._leading_up, line], self.packs))
        return f"Your browser is downloading {self.file.name}, which shows the author what happened."

    # Saving and leaving

    def _loadable(self, folders: list[Path]) -> Page:
        others = [each for each in catalogue.listings(self.slot.folder) if each.name != self.slot.name]
        if not others:
            return super()._loadable([self.slot.folder])
        self._saves = [MenuLine(each.name, catalogue.describe(each), ("load", each.name)) for each in others]
        self._saves.append(MenuLine("Back", "", ("options",)))
        return [title("Saved games")]

    def _save_here(self) -> Page:
        return [Para(f"Saved as '{self.slot.name}' in this browser.") if self.kept else Para(UNSAVED, "error")]

    def _move(self, place: str) -> Page:
        raise Refused("A browser has no folders to choose from. `download` gives you the game as a file.")

    def _quit(self, _: str) -> Reply:
        leave = [Para("Close the tab when you like, and come back to this page to carry on.")] if self.kept else []
        return Reply(self._save_here() + leave)
