"""Reading a save: finding its packs, falling back from damage, and fitting it to content that has changed."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.activities.enrolment import sheet_page
from game.console.console import Console, Reply
from game.content import cache
from game.content.index import Campaign
from game.content.problems import BrokenPack, Refused
from game.fsm.game import Game
from game.storage import packs
from game.storage.migration.repair import repair
from game.storage.record import Header, Save
from game.storage.slots import Slot
from game.text.names import listed

DoWithout = Callable[[str], None]
"""Is told why some add-ons cannot be used, and raises Refused unless the game may go on without them."""


class Resumed(NamedTuple):
    path: Path
    """The file that the game came from, which is the last good copy if the save is damaged."""
    header: Header
    found: packs.Found
    console: Console
    recap: Reply
    changes: list[str]
    altered: bool
    consistent: bool
    """False if it needed repair although its content is what it was."""

    @property
    def notes(self) -> list[str]:
        """How the game differs from its save."""
        notes = [*self.found.notes, *(f"The game goes on without the pack at {pack}." for pack in self.found.left_out)]
        if self.changes:
            edited = "The campaign has changed since this game was saved."
            notes += [edited if self.consistent else "The save was damaged, and has been mended.", *self.changes]
        return notes

    @property
    def differs(self) -> bool:
        return bool(self.changes or self.altered or self.found.left_out or self.found.guessed)


def _try(path: Path, save: Save, found: packs.Found, campaign: Campaign) -> Resumed | None:
    """None if the save's parts contradict each other so badly that its first prompt cannot be shown."""
    before, header = msgspec.msgpack.encode(save.state), save.header
    try:
        changes = repair(campaign, save.state, header.calendar, header.timetable)
        console = Console(Game(campaign, save.state), save.history)
        recap = console.resume()
        sheet_page.status_line(console.game.play)
        if not (console.prompt.options or console.game.over):
            return None
    except Exception:
        return None
    edited = header.signature != campaign.signature
    consistent = edited or not changes or save.history.origin.author
    altered = edited and console.game.snapshot() != before
    return Resumed(path, header, found, console, recap, changes, altered, consistent)


def _campaign(header: Header, found: packs.Found, do_without: DoWithout) -> tuple[packs.Found, Campaign]:
    """The packs that can be played, if the player will do without the save's other add-ons."""
    if found.missing:
        do_without(f"This game was played with {listed([str(pack) for pack in found.missing])}, which cannot be found.")
    try:
        return found, cache.load(found.packs)
    except BrokenPack as error:
        broken = packs.broken(header, found.packs)
        if not broken:
            raise
        names = listed([str(pack) for pack in broken])
        do_without(f"{error}\nThis game was played with {names}, which cannot be played until that is mended.")
    sound = [pack for pack in found.packs if pack not in broken]
    return found._replace(packs=sound, left_out=[*found.left_out, *broken]), cache.load(sound)


def resume(slot: Slot, given: Sequence[Path], do_without: DoWithout, unwanted: Sequence[Path] = ()) -> Resumed:
    """A console on a slot's game. Nothing is written. Raises Refused, or lets `do_without` do so."""
    best, agreed = None, set[str]()

    def ask_once(trouble: str) -> None:
        if trouble not in agreed:
            do_without(trouble)
            agreed.add(trouble)

    for path, save in slot.versions():
        resumed = _try(path, save, *_campaign(save.header, packs.find(save.header, given, unwanted), ask_once))
        if resumed and resumed.consistent:
            return resumed
        best = best or resumed
    if best is None:
        raise slot.ruined()
    return best


def back_up(slot: Slot, path: Path) -> str:
    """Keep a numbered copy of one of a slot's files, and say where."""
    try:
        copy = slot.keep(path, "backup")
    except FileNotFoundError:
        return "There was no earlier save to back up."
    except OSError as error:
        raise Refused(f"Cannot read {path} to back it up ({error.strerror}), so nothing has been changed.") from None
    kept = "is kept" if copy.exists() else "will be kept, before anything else is saved,"
    return f"The save as it was {kept} as {copy}; `load {copy.stem}` goes back to it."
