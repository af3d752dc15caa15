"""One save file: a TinyDB database whose table `game` holds one document, always replaced whole."""

import contextlib
import os
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
from tinydb.storages import Storage

from game.content.problems import Refused
from game.storage import soundness
from game.storage.record import FORMAT, Header, Save

Tables = dict[str, dict[str, Any]]
TABLE = "game"
T = TypeVar("T")


class AtomicStorage(Storage):
    """Writes beside the file, syncs and renames, keeping the file it replaces as the last good copy."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self) -> Tables:
        """A blank document, so that an update writes the whole save in one go and keeps nothing of the last."""
        return {TABLE: {"1": {}}}

    def write(self, data: Tables) -> None:
        draft = self.path.with_suffix(".tmp")
        try:
            with draft.open("r+b" if draft.exists() else "wb") as file:
                file.write(msgspec.json.encode(data))
                file.truncate()
                file.flush()
                os.fsync(file.fileno())
        except OSError:
            draft.unlink(missing_ok=True)
            raise
        self._rotate(draft)

    def _rotate(self, draft: Path) -> None:
        """The oldest copy becomes the next draft, since freeing a file's blocks costs a third of the time of a save."""
        backup, spare = self.path.with_suffix(".bak"), self.path.with_suffix(".old")
        if self.path.exists():
            with contextlib.suppress(FileNotFoundError):
                backup.replace(spare)
            self.path.replace(backup)
        draft.replace(self.path)
        with contextlib.suppress(FileNotFoundError):
            spare.replace(draft)


class _Database(msgspec.Struct, Generic[T]):
    game: dict[str, T]


class _Version(msgspec.Struct):
    format: int


class _Headed(msgspec.Struct, Generic[T]):
    header: T


def _document(data: bytes, kind: Any) -> Any:
    try:
        return msgspec.json.decode(data.removeprefix(b"\xef\xbb\xbf"), type=_Database[kind]).game["1"]
    except (KeyError, ValueError, msgspec.DecodeError, RecursionError):
        return None


def read_header(path: Path) -> Header | None:
    try:
        headed = _document(path.read_bytes(), _Headed[Header])
    except OSError:
        return None
    return headed.header if headed else None


def read_save(path: Path) -> Save | None:
    """None if the file is absent or damaged. Raises Refused if it is from a newer version, or may not be read."""
    try:
        data = path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise Refused(f"Cannot read {path} ({error.strerror}). Put that right, or use another --slot.") from None
    save: Save | None = _document(data, Save)
    headed = save or _document(data, _Headed[_Version])
    if headed and headed.header.format > FORMAT:
        raise Refused(f"The save {path} comes from a newer Spellterm. Upgrade to open it; it has not been changed.")
    return save if save and soundness.is_sound(save) else None
