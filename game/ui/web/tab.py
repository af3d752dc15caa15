"""The front end that runs in a browser tab, on Pyodide. The page calls a method, keeps the saves, shows `view`."""

import secrets
import tempfile
from importlib import import_module
from pathlib import Path

import msgspec

from game.activities.enrolment import sheet_page
from game.authoring import starting
from game.console.completion import completions
from game.console.console import Reply
from game.console.history import Origin
from game.content import cache
from game.content.index import Campaign
from game.content.names import LOCALES
from game.content.problems import Refused, printable
from game.content.schema.pack import Content
from game.storage import catalogue, disk, files, past_terms
from game.storage.record import FORMAT, Filing
from game.storage.slots import Slot
from game.text.menu import MenuLine
from game.text.page import Block, Page, Para, Picture
from game.ui.opening import Opened, Wishes, open_save
from game.ui.web import blocks
from game.ui.web.session import UNSAVED, BrowserSession

EDITION = "edition.msgpack"
REMEMBERED = 200
_BACK = MenuLine("Back", "", ("back",))


def _has_map(page: Page) -> bool:
    return any(isinstance(block, Picture) and block.squares for block in page)


class Edition(msgspec.Struct):
    """A campaign as it was published: checked already, so that a page needs no pack reader."""

    content: Content
    packs: list[str]
    signature: str


class Tab:
    def __init__(self, root: str, saves: str, seed: str = "") -> None:
        """`root` is the unpacked archive. `seed` comes from the page's address, and fixes the dice of new games."""
        self.root, self.folder = Path(root), Path(saves)
        edition = msgspec.msgpack.decode((self.root / EDITION).read_bytes(), type=Edition)
        self.campaign = Campaign(edition.content, tuple(self.root / pack for pack in edition.packs), edition.signature)
        cache.provide(self.campaign)
        self.seed = int(seed) if seed.isdecimal() and len(seed) < 19 else None
        self._fresh = False
        """Whether the next view opens a game, and so starts a clean page."""
        self._echo = ""
        self._carry_on()

    # Opening a game

    def _carry_on(self) -> None:
        if not (latest := catalogue.latest(self.folder)):
            self._take(self._new())
            return
        try:
            opened = self._open(Slot(self.folder, latest.name))
        except Refused as refusal:
            opened = self._new().noting(f"Your game '{latest.name}' cannot be opened, so here is a new one. {refusal}")
        self._take(opened)

    def _new(self) -> Opened:
        origin = Origin(seed=secrets.randbelow(1_000_000) if self.seed is None else self.seed)
        if self.seed is None:
            past_terms.vary(origin, self.folder, self.campaign)
        return Opened(Slot.unused(self.folder), *starting.start(self.campaign, origin), Filing(kind="game"))

    def _open(self, slot: Slot) -> Opened:
        """A page has only the packs that were published, so a save is fitted to those, and backed up if it differs."""
        return open_save(slot, Wishes(lambda trouble: None, lambda question: True, self.campaign.packs, author=False))

    def _take(self, opened: Opened) -> None:
        self.session = BrowserSession(opened.console, opened.slot, opened.filing, self.root / "packs")
        self.reply, self._fresh = self.session.saved(opened.reply), True

    def _change_to(self, opened: Opened) -> None:
        left = self.session.slot
        left.close()
        self._take(opened.noting(f"The game that you left is kept; `load {left.name}` returns to it."))

    def _admit(self, text: str) -> Opened:
        """Copy a save into a slot of its own, and open it. Raises Refused, with nothing changed."""
        with tempfile.TemporaryDirectory() as scratch:
            (path := Path(scratch, "save.json")).write_bytes(text.encode())
            header = files.read_header(path)
            if header and header.format > FORMAT:
                raise Refused("That save comes from a newer Spellterm than this page has.")
            if not (header and files.read_save(path)):
                raise Refused("That file is not a Spellterm save, or is damaged. A save's name ends in .json.")
        if header.campaign != self.campaign.setting.title:
            raise Refused(f"That save is from {header.campaign}, and this page plays {self.campaign.setting.title}.")
        slot = Slot.unused(self.folder)
        disk.write(slot.path, text.encode())
        try:
            return self._open(slot)
        except Refused:
            slot.path.unlink()
            raise Refused("That save is damaged, or needs a pack that this page does not have.") from None

    # What the page asks for

    def warm_up(self) -> None:
        """Import what later commands will need, while the first page is being read."""
        for module in (
            "wcwidth",
            "game.console.interpreter",
            *(f"faker.providers.person.{locale}" for locale in LOCALES),
        ):
            import_module(module)

    def enter(self, line: str) -> None:
        """A line that picks an option is echoed as its label."""
        if not line.strip() and self.session.console.menu.enter_picks_first and not self.session.aside:
            line = "1"
        self._echo = next((each["label"] for each in self._options() if line and each["line"] == line), line.strip())
        self.reply = self.session.handle(line)

    def restart(self, _: str = "") -> None:
        self._change_to(self._new())

    def upload(self, text: str) -> None:
        try:
            self._change_to(self._admit(text))
        except Refused as refusal:
            self.reply = Reply([Para(printable(f"{refusal} Your game is as it was."), "error")], ok=False)

    def complete(self, start: str) -> str:
        """JSON pairs of a command and its odds or cost."""
        return msgspec.json.encode([*completions(self.session.console, start).items()]).decode()

    def _options(self) -> list[blocks.Data]:
        return blocks.lines(self.session.aside) or blocks.options(self.session.console.menu)

    def _toolbar(self) -> list[blocks.Data]:
        """The prompt's own or, under a further list, that list's and a way back."""
        prompt = self.session.console.prompt
        if self.session.aside or not prompt.question:
            return [] if self.session.aside else blocks.toolbar(prompt.menu)
        has_back = any(each.label == "Back" for each in prompt.question.entries)
        return blocks.toolbar(prompt.question) + ([] if has_back else blocks.lines([_BACK]))

    def _above(self) -> Page:
        """What stands over the options and goes when they do: a fight's map, and a further list's heading."""
        prompt = self.session.console.prompt
        asked = prompt.question.above if prompt.question else []
        if self.session.aside:
            return []
        return prompt.menu.above + asked if _has_map(prompt.menu.above) and not _has_map(asked) else asked

    def _without_folders(self, block: Block) -> Block:
        """Notes on saves name files by their paths, which mean nothing in a browser."""
        if not isinstance(block, Para):
            return block
        return block._replace(text=block.text.replace(f"{self.folder}/", "").replace(f"{self.root}/packs/", ""))

    def view(self, kept: bool) -> str:
        """The latest reply as JSON, once the browser has said whether it kept the saves."""
        session, console = self.session, self.session.console
        news: Page = []
        if kept != session.kept:
            news = [Para("Saving works again.", "good") if kept else Para(UNSAVED, "error")]
        session.kept = kept
        *_, listed, below = console.menu.page()
        above = self._above()
        shown_apart = *above, listed, below, console.menu.reminder(), Para(f"({self._echo})", "dim")
        page = [self._without_folders(block) for block in news + self.reply.page if block not in shown_apart]
        enrolling = console.game.activity == "enrolment"
        toolbar = self._toolbar()
        in_toolbar = {each["line"] for each in toolbar if each["line"]}
        view = {
            "echo": blocks.text(self._echo),
            "page": list(blocks.blocks(page)),
            "above": list(blocks.blocks(above)),
            "stays": console.menu.stays_open and self.reply.changed,
            "options": [each for each in self._options() if each["line"] not in in_toolbar],
            "toolbar": toolbar,
            "below": [] if session.aside else list(blocks.blocks([below])),
            "status": [] if enrolling else sheet_page.status_line(console.game.play).split("  "),
            "verbs": [*console.game.verbs],
            "kept": kept,
            "history": console.history.commands[-REMEMBERED:] if self._fresh else None,
            "file": session.file and session.file._asdict(),
        }
        self._fresh, self._echo, session.file = False, "", None
        return msgspec.json.encode(view).decode()
