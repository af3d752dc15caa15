"""The saves in a folder as one TinyDB table, and the questions that are asked of it."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from tinydb import Query, TinyDB, where
from tinydb.queries import QueryLike
from tinydb.storages import Storage

from game.content.problems import Refused, printable, suggestion
from game.storage import files, slots
from game.storage.record import FORMAT, Header
from game.storage.slots import Slot

_TABLE = "saves"
_ANY = Query().noop()


class Listing(NamedTuple):
    name: str
    header: Header | None
    modified: float


def _documents(folder: Path) -> Iterator[dict[str, Any]]:
    names = {path.name.partition(".")[0] for suffix in ("json", "bak") for path in folder.glob(f"*.{suffix}")}
    for slot in (Slot(folder, name) for name in sorted(names) if slots.is_name(name)):
        with contextlib.suppress(FileNotFoundError):  # It has just been deleted.
            if slot.exists:
                header, newest = slot.header(), next(filter(os.path.exists, slot.paths), slot.path)
                yield {
                    "listing": Listing(slot.name, header, newest.stat().st_mtime),
                    "kind": header.kind if header else None,
                    "trial_of": header.trial_of if header else "",
                }


class _FolderStorage(Storage):
    """Has a document for each save. It is read from the saves themselves, so it cannot fall out of step with them."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def read(self) -> files.Tables:
        return {_TABLE: {str(number): each for number, each in enumerate(_documents(self.folder), 1)}}

    def write(self, data: files.Tables) -> None:
        raise PermissionError("A save is written through its slot.")


def listings(folder: Path, query: QueryLike = _ANY) -> list[Listing]:
    """The saves that match, latest first."""
    found = TinyDB(folder, storage=_FolderStorage).table(_TABLE, cache_size=0).search(query)
    return sorted((each["listing"] for each in found), key=lambda each: -each.modified)


def latest(folder: Path) -> Listing | None:
    """What `play` carries on: the latest game or, if there is none, the latest copy or trial."""
    games = listings(folder, ~where("kind").one_of(["copy", "trial"]))
    return next(iter(games or listings(folder)), None)


def trials_since(game: Slot) -> list[Listing]:
    """The trials made from a game that have been played more lately than it has."""
    played = next(filter(os.path.exists, game.paths)).stat().st_mtime
    return [each for each in listings(game.folder, where("trial_of") == game.name) if each.modified >= played]


def named(name: str, *folders: Path) -> Slot:
    """The save of this name in the first folder that has one. Raises Refused if none has."""
    for folder in folders:
        if (slot := Slot(folder, name)).exists:
            return slot
    name, known = slots.slot_name(name), [each.name for folder in folders for each in listings(folder)]
    raise Refused(f"There is no save called '{name}'. {suggestion(name, known, '`spellterm saves` lists them.')}")


def _seed(slot: Slot) -> int | None:
    return next((save.state.seed for _, save in slot.versions()), None)


def followed(slot: Slot) -> Slot:
    """Where a game is now, after every `save to DIR` whose folder can be reached and still holds it."""
    seen = {slot.path}
    while (header := slot.header()) and header.moved_to and not slot.is_backup:
        path = Path(header.moved_to)
        if path in seen or not (os.path.lexists(path.parent) and slots.is_name(path.stem)):
            break
        there = Slot(path.parent, path.stem)
        if not there.exists or _seed(there) not in (_seed(slot), None):
            break
        seen.add(path)
        slot = there
    return slot


def describe(listing: Listing) -> str:
    header = listing.header
    if header is None:
        return "cannot be read"
    newer = ", from a newer Spellterm" * (header.format > FORMAT)
    kind = {"copy": ", a copy", "trial": f", a trial from {header.trial_of}"}.get(header.kind or "", "")
    moved = f", moved to {header.moved_to}" * bool(header.moved_to)
    return printable(f"{header.student}, {header.when} ({header.campaign}){kind}{moved}{newer}")
