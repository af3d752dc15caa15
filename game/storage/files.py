"""One save file: a TinyDB database whose table `game` holds one document."""

import codecs
import re
from pathlib import Path
from typing import Any

import msgspec
from tinydb import TinyDB
from tinydb.middlewares import CachingMiddleware
from tinydb.storages import Storage
from tinydb.table import Document

from game.console.history import History, JournalEntry
from game.content.problems import CONTROL, Refused, printable
from game.storage import disk, soundness
from game.storage.migration import formats
from game.storage.record import FORMAT, Header, Save

Tables = dict[str, dict[str, Any]]
TABLE = "game"
_DOCUMENT = 1
_AS_WRITTEN = b'{"game":{"1":{"header"'
_OPENING = re.compile(rb'\s*\{\s*"game"\s*:\s*\{\s*"1"\s*:\s*\{\s*"(header|history|state)"')
_MALFORMED = (ValueError, msgspec.DecodeError, RecursionError)


class Damaged(Exception):
    """A file is not a TinyDB database."""


class AtomicStorage(Storage):
    """A JSON file that is replaced whole, keeping the one before as `previous`.

    A document's fields are read as raw JSON, so that listing or replacing a save does not decode its game.
    """

    def __init__(self, path: Path, previous: Path | None = None) -> None:
        self.path, self.previous = path, previous

    def read(self) -> Tables | None:
        try:
            return msgspec.json.decode(_bytes(self.path), type=dict[str, dict[str, dict[str, msgspec.Raw]]])
        except FileNotFoundError:
            return None
        except _MALFORMED:
            raise Damaged from None

    def write(self, data: Tables) -> None:
        disk.write(self.path, msgspec.json.encode(data), self.previous)


class _ReplacingStorage(AtomicStorage):
    """Starts an empty database in place of a damaged one."""

    def read(self) -> None:
        return None


class _Version(msgspec.Struct):
    format: int


def _bytes(path: Path, most: int = -1) -> bytes:
    with path.open("rb") as file:
        return file.read(most).removeprefix(codecs.BOM_UTF8)


def _write(storage: type[AtomicStorage], path: Path, save: Save, previous: Path | None = None) -> None:
    """The middleware makes one write of the two changes, as the database closes."""
    with TinyDB(path, previous, storage=CachingMiddleware(storage)) as database:  # type: ignore[no-untyped-call]
        table = database.table(TABLE, cache_size=0)
        table.truncate()
        table.insert(Document(msgspec.structs.asdict(save), _DOCUMENT))


def write_save(path: Path, save: Save, previous: Path | None = None) -> None:
    """Raises OSError or Damaged, with the file as it was."""
    _write(AtomicStorage, path, save, previous)


def write_over_damage(path: Path, save: Save) -> None:
    _write(_ReplacingStorage, path, save)


def _document(path: Path) -> dict[str, msgspec.Raw]:
    """Empty if the file is absent or damaged."""
    try:
        found = TinyDB(path, storage=AtomicStorage).table(TABLE, cache_size=0).get(doc_id=_DOCUMENT)
    except Damaged:
        return {}
    return found if isinstance(found, Document) else {}


def begins_as_a_save(path: Path) -> bool:
    """True even of a save that has been cut short."""
    try:
        start = _bytes(path, 200) if path.is_file() else b""
    except OSError:
        return False
    return bool(start and (_AS_WRITTEN.startswith(start) or _OPENING.match(start)))


def is_json(path: Path) -> bool:
    try:
        msgspec.json.decode(_bytes(path), type=msgspec.Raw)
    except (OSError, *_MALFORMED):
        return False
    return True


def read_header(path: Path) -> Header | None:
    try:
        return msgspec.json.decode(_document(path)["header"], type=Header) if path.is_file() else None
    except (OSError, KeyError, *_MALFORMED):
        return None


def _made_safe(history: History) -> None:
    """Saves are passed around, and what they tell of is shown again, so it may hold no escape codes."""
    history.commands = [printable(command) for command in history.commands]
    history.journal = [JournalEntry(e.date, printable(e.command), CONTROL.sub("?", e.text)) for e in history.journal]


def read_save(path: Path, with_history: bool = True) -> Save | None:
    """None if the file is absent or damaged. Raises Refused if it is from a newer version, or may not be read."""
    try:
        document = _document(path) | ({} if with_history else {"history": msgspec.Raw(b"{}")})
        number = msgspec.json.decode(document["header"], type=_Version).format
        if number > FORMAT:
            raise Refused(f"The save {path} comes from a newer Spellterm. Upgrade to open it; it has not been changed.")
        encoded = msgspec.json.encode(document)
        if number < FORMAT:
            formats.migrate(older := msgspec.json.decode(encoded))
            encoded = msgspec.json.encode(older)
        save = msgspec.json.decode(encoded, type=Save)
    except OSError as error:
        raise Refused(f"Cannot read {path} ({error.strerror}). Put that right, or use another --slot.") from None
    except (LookupError, TypeError, AttributeError, *_MALFORMED):  # A migration may meet a document of any shape.
        return None
    _made_safe(save.history)
    return save if soundness.is_sound(save) else None
