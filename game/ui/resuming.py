"""Opening a save: finding its packs, falling back from damage, and fitting it to content that has changed."""

import shutil
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.content import cache
from game.content.index import Campaign
from game.content.problems import printable
from game.fsm.game import Game
from game.fsm.repair import repair
from game.storage import packs, slots
from game.storage.record import Save
from game.storage.slots import Slot
from game.text.console import Console, Reply
from game.text.page import Para
from game.text.views import student


class _Opened(NamedTuple):
    path: Path
    console: Console
    recap: Reply
    changes: list[str]
    altered: bool
    consistent: bool
    """False if it needed repair although its content is what it was."""


def _try(path: Path, save: Save, campaign: Campaign) -> _Opened | None:
    """None if the save's parts contradict each other so badly that its first prompt cannot be shown."""
    before, header = msgspec.msgpack.encode(save.state), save.header
    try:
        changes = repair(campaign, save.state, header.calendar, header.timetable)
        console = Console(Game(campaign, save.state), save.history)
        recap = console.resume()
        student.status_line(console.game.play)
        if not (console.prompt.options or console.game.over):
            return None
    except Exception:
        return None
    edited = header.signature != campaign.signature
    consistent = edited or not changes or save.history.origin.author
    return _Opened(path, console, recap, changes, edited and console.game.snapshot() != before, consistent)


def _keep_damaged(slot: Slot) -> str:
    lost = "so the game goes on from the last good copy, which may be one action behind"
    if not slot.path.exists():
        return f"The latest save is missing, {lost}."
    try:
        kept = slot.path.rename(slot.beside("damaged"))
    except OSError:
        kept = slot.path
    return f"The latest save is damaged, {lost}. The damaged file is kept as {kept}."


def back_up(slot: Slot, path: Path) -> str:
    """Keep a numbered copy of one of a slot's files, and say how that went."""
    copy = slot.beside("backup")
    try:
        shutil.copyfile(path, copy)
    except OSError as error:
        return f"The save could not be backed up ({error.strerror})."
    return f"The save as it was is kept as {copy}."


def resume(slot: Slot, given: Sequence[Path], do_without: Callable[[list[Path]], None]) -> tuple[Console, Reply]:
    """A console on a slot's game, and its recap. Raises Refused, or lets `do_without` do so, with nothing changed."""
    slot.claim()
    best, found, agreed = None, None, list[Path]()
    for path, save in slots.copies(slot.folder, slot.name):
        theirs = packs.find(save.header, given)
        if theirs.missing and theirs.missing != agreed:
            do_without(agreed := theirs.missing)
        opened = _try(path, save, cache.load(theirs.packs))
        if opened and (opened.consistent or not best):
            best, found = opened, theirs
            if opened.consistent:
                break
    if best is None or found is None:
        raise slots.ruined(slot.folder, slot.name)
    notes = [_keep_damaged(slot)] if best.path != slot.path else []
    notes += [*found.notes, *(f"The game goes on without the pack at {pack}." for pack in found.missing)]
    if best.changes:
        edited = "The campaign has changed since this game was saved."
        notes += [edited if best.consistent else "The save was damaged, and has been mended.", *best.changes]
    if best.changes or best.altered or found.missing or found.guessed:
        notes.append(back_up(slot, best.path))
    said = [Para(printable(note), "tip") for note in notes]
    return best.console, best.recap._replace(page=[*said, *best.recap.page], changed=True)
