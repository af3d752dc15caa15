"""A console with a save slot behind it: autosave, copies, moving, quitting, and surviving an internal error."""

import contextlib
import os
from functools import lru_cache
from pathlib import Path

from msgspec.structs import asdict, replace

from game.authoring import commands
from game.console.console import Command, Console, Reply
from game.content.index import Campaign
from game.content.phrases import plain_words
from game.content.problems import Refused, printable
from game.fsm.game import Stuck
from game.mechanics.verbs import NO, YES
from game.storage import catalogue, disk, packs
from game.storage.catalogue import describe
from game.storage.migration.repair import timetable_of
from game.storage.record import FORMAT, Calendar, Filing, Header, Save
from game.storage.slots import Slot
from game.text import names
from game.text.page import Page, Para, Table, title
from game.ui import launcher, opening, resuming, signals
from game.ui.opening import Opened, Wishes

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


def _refuse(trouble: str) -> None:
    raise Refused(f"{trouble} To go on without it, `quit` and open that save with --slot and --without-missing.")


class Session:
    def __init__(self, console: Console, slot: Slot, filing: Filing | None = None) -> None:
        self.slot, self.filing = slot, filing or Filing(kind="game")
        self.finished = False
        self._obstacle = ""
        """Why the latest action could not be saved, if it could not."""
        self._warned = False
        self._leading_up: list[str] = []
        """The lines that brought up the question now being asked."""
        self._to_replace: Slot | None = None
        """The copy that the player has just been asked about."""
        self._attach(console)

    def _attach(self, console: Console) -> None:
        self.console = console
        commands.install(console, lambda: resuming.back_up(self.slot, self.slot.path))
        console.commands |= {
            "save": Command(
                self._save_as, "The game saves itself. `save NAME` keeps a copy; `save to DIR` moves it.", True
            ),
            "load": Command(self._load, "`load NAME` goes back to a copy, and keeps the game that you leave.", True),
            "restore": Command(self._load, "The same as `load`.", True),
            "quit": Command(self._quit, "Leave. Your game is saved."),
        }

    @property
    def unsaved(self) -> bool:
        return bool(self._obstacle)

    def _record(self, filing: Filing | None = None) -> Save:
        game, play = self.console.game, self.console.game.play
        when = f"week {play.now.week}, {names.day_and_block(play, play.tick)}"
        when = "finished" if game.over else "enrolling" if game.activity == "enrolment" else when
        header = replace(
            _header_for(game.campaign), student=play.player.name, when=when,
            author=self.console.history.origin.author, **asdict(filing or self.filing),
        )  # fmt: skip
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
                reply = self._answered(line)
            except Exception as error:
                reply = self._survive(line, error)
            reply = self.saved(reply)
            self._leading_up = [*self._leading_up, *[line] * reply.ok] if self.console.prompt.question else []
        if waiting and not self.finished:
            self.finished = True
            return reply._replace(page=reply.page + self.farewell())
        return reply

    def _answered(self, line: str) -> Reply:
        """Only a yes replaces a copy. A command given in place of an answer is carried out."""
        copy, self._to_replace = self._to_replace, None
        if copy is None:
            return self.console.handle(line)
        answer = plain_words(line)
        if answer in YES:
            try:
                return Reply(self._copy_to(copy) + self.console.menu.page())
            except Refused as refusal:
                return Reply([Para(printable(str(refusal)), "error")], ok=False)
        kept = Para(f"The copy '{copy.name}' stays as it was.", "dim")
        reply = Reply(self.console.menu.page()) if answer in NO or answer.isdecimal() else self.console.handle(line)
        return reply._replace(page=[kept, *reply.page])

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
            disk.write(path, export(self.console, [*self._leading_up, line], path.parent).encode())
        except Exception as error:
            return f"A script that reproduces it could not be written ({_cause(error)})."
        return f"This reproduces it: `{launcher.command('replay', str(path))}`"

    # Copies

    def _write_to(self, slot: Slot, filing: Filing) -> None:
        try:
            slot.write(self._record(filing))
        except OSError as error:
            slot.close()
            raise Refused(f"Cannot save in {slot.folder} ({_cause(error)}). {_ELSEWHERE}") from None

    def _copy_to(self, slot: Slot) -> Page:
        self._write_to(slot, Filing(kind="copy"))
        slot.close()
        return [Para(f"Copied. `load {slot.name}` comes back to this moment.")]

    def _save_as(self, words: str) -> Page | Reply:
        first, _, rest = words.partition(" ")
        if first.casefold() == "to":
            return self._move(rest.strip("'\""))
        name = rest if first.casefold() == "as" and rest else words
        slot = Slot(self.slot.folder, name.strip("'\"") or self.slot.name)
        if slot.name == self.slot.name:
            return self._save_here()
        if (header := slot.header()) and header.kind == "copy" and header.format <= FORMAT and not slot.is_backup:
            self._to_replace = slot
            held = printable(f"There is already a copy called '{slot.name}': {header.student}, {header.when}.")
            return Reply([Para(f"{held} Replace it with the game as it is now? (yes or no)", "tip")])
        slot.insist()
        return self._copy_to(slot)

    def _load(self, words: str) -> Page | Reply:
        folders = [self.slot.folder, *map(Path, reversed(self.filing.moved_from))]
        if not words:
            return self._loadable(folders)
        source = catalogue.followed(catalogue.named(words.strip("'\""), *folders))
        if source.path.resolve() == self.slot.path.resolve():
            raise Refused(f"'{source.name}' is the game that you are playing. `load` lists the others.")
        self._save_here()
        opened = self._go_back(source) if opening.may_be_copy(source) else opening.open_save(source, Wishes(_refuse))
        if opened.slot is not self.slot:
            opened = opened.noting(f"The game that you left is saved; `load {self.slot.name}` returns to it.")
            self.slot.close()
        opened.console.cautious = self.console.cautious
        self.slot, self.filing = opened.slot, opened.filing
        self._attach(opened.console)
        return opened.reply

    def _go_back(self, copy: Slot) -> Opened:
        """A copy of this game takes its place, once that has been copied in turn. Any other gets a slot of its own."""
        resumed = resuming.resume(copy, [], _refuse)
        if resumed.console.game.state.seed != self.console.game.state.seed or not self._is_like(resumed.header):
            return opening.from_copy(copy, resumed, self.slot.folder)
        notes = [f"Back at '{copy.name}', which stays as it is."]
        if resumed.console.game.snapshot() != self.console.game.snapshot():
            left = Slot.unused(self.slot.folder, "before-load")
            self._copy_to(left)
            notes[0] += f" The game that you left is kept; `load {left.name}` returns to it."
        return opening.carried_on(self.slot, resumed, self.filing).noting(
            *notes, *opening.notes_on_reading(copy, resumed)
        )

    def _is_like(self, header: Header) -> bool:
        """Whether a save has this game's student and packs, and is in the same mode."""
        own = self._record().header
        return (header.student, header.packs, header.author) == (own.student, own.packs, own.author)

    def _loadable(self, folders: list[Path]) -> Page:
        saves = {each.name: each for folder in reversed(folders) for each in catalogue.listings(folder)}
        rows = [(name, describe(each)) for name, each in saves.items() if name != self.slot.name]
        if not rows:
            return [Para("There is nothing to load yet. `save NAME` keeps a copy to come back to.")]
        return [title("Type `load NAME`"), Table(rows, ("", "dim"))]

    # Saving and leaving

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
        filing = replace(self.filing, moved_from=[*self.filing.moved_from, str(self.slot.folder.absolute())])
        self._write_to(slot, filing)
        said = "Saved, and the game saves there from now on."
        try:
            self.slot.write(self._record(replace(self.filing, moved_to=str(slot.path))))
        except (OSError, Refused):
            said += f" No note of that could be left in {self.slot.folder}, so any save there is an earlier one."
        self.slot.close()
        self.slot, self.filing, self._obstacle = slot, filing, ""
        return [Para(printable(said)), Para(printable(f"`{launcher.opening(slot)}` opens it."))]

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
        lines = f"Saved as '{self.slot.name}'. This carries on from here:", f"`{launcher.opening(self.slot)}`"
        return [Para(printable(line), "dim", tight=True) for line in lines]
