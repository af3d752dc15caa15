"""Save slots: one TinyDB file, one last good copy and one lock each."""

import os
import re
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from filelock import FileLock, Timeout
from platformdirs import user_data_path
from tinydb import TinyDB
from tinydb.storages import Storage

from game.content.problems import Refused
from game.storage.record import FORMAT, Header, Save

Tables = dict[str, dict[str, Any]]
MAX_NAME = 40
_CHECKOUT = Path(__file__).resolve().parents[2]


def default_folder() -> Path:
    in_checkout = (_CHECKOUT / "pyproject.toml").is_file() and (_CHECKOUT / "saves").is_dir()
    return _CHECKOUT / "saves" if in_checkout else user_data_path("spellterm") / "saves"


def slot_name(text: str) -> str:
    """Names ignore letter case, and cannot lead out of the folder."""
    name = "-".join(text.casefold().split())
    if not re.fullmatch(rf"\w[\w-]{{0,{MAX_NAME - 1}}}", name):
        raise Refused(f"A slot's name is 1 to {MAX_NAME} letters, digits, hyphens or underscores. Choose another.")
    return name


class AtomicStorage(Storage):
    """Writes beside the file, syncs and renames, keeping the file it replaces as the last good copy."""

    def __init__(self, path: Path) -> None:
        self.path, self.backup = path, path.with_suffix(".bak")
        self.sound = False
        """Whether the file on disk is known to be good, and so fit to become the backup."""
        self._tables: Tables | None = None

    def read(self) -> Tables | None:
        return self._tables

    def write(self, data: Tables) -> None:
        draft = self.path.with_suffix(".tmp")
        try:
            with draft.open("wb") as file:
                file.write(msgspec.json.encode(data))
                file.flush()
                os.fsync(file.fileno())
        except OSError:
            draft.unlink(missing_ok=True)
            raise
        if self.sound and self.path.exists():
            self.path.replace(self.backup)
        draft.replace(self.path)
        self._tables, self.sound = data, True


class _Headed(msgspec.Struct):
    header: Header


def _document(path: Path, kind: type[Any]) -> Any:
    """The one document of a slot's one table. Raises ValueError or OSError if there is none to be had."""
    try:
        return msgspec.json.decode(path.read_bytes().removeprefix(b"\xef\xbb\xbf"), type=dict[str, dict[str, kind]])[
            "game"
        ]["1"]  # type: ignore[valid-type]
    except (KeyError, msgspec.DecodeError, RecursionError) as error:
        raise ValueError(error) from None


class Listing(NamedTuple):
    name: str
    header: Header | None
    modified: float


def names(folder: Path) -> list[str]:
    """The slots in a folder, latest first."""
    files = [path for suffix in ("json", "bak") for path in folder.glob(f"*.{suffix}") if "." not in path.stem]
    return list(dict.fromkeys(path.stem for path in sorted(files, key=lambda path: -path.stat().st_mtime_ns)))


def listings(folder: Path) -> list[Listing]:
    found = []
    for name in names(folder):
        paths = [path for suffix in ("json", "bak") if (path := folder / f"{name}.{suffix}").exists()]
        header = next(filter(None, map(_header, paths)), None)
        found.append(Listing(name, header, paths[0].stat().st_mtime))
    return found


def _header(path: Path) -> Header | None:
    try:
        header: Header = _document(path, _Headed).header
    except (OSError, ValueError):
        return None
    return header


def read(folder: Path, name: str) -> tuple[Save, bool]:
    """A slot's game, and whether it had to come from the last good copy. Nothing is written."""
    main = folder / f"{name}.json"
    for path in main, main.with_suffix(".bak"):
        header = _header(path)
        if header and header.format > FORMAT:
            raise Refused(
                f"The save '{name}' comes from a newer Spellterm. Upgrade to open it; it has not been changed."
            )
        try:
            return _document(path, Save), path != main
        except (OSError, ValueError):
            continue
    raise Refused(
        f"The save {main} is damaged and has no good copy. It has not been changed; `play --new` starts afresh."
    )


class Slot:
    """A slot held by this process until it is closed."""

    def __init__(self, folder: Path, name: str) -> None:
        self.folder, self.name = folder, slot_name(name)
        self.path = folder / f"{self.name}.json"
        self._lock = FileLock(self.path.with_suffix(".lock"))
        self._database = TinyDB(self.path, storage=AtomicStorage)

    @classmethod
    def unused(cls, folder: Path, stem: str = "game") -> "Slot":
        """A slot that holds no game and that nobody else has open."""
        for number in count(1):
            slot = cls(folder, f"{stem}-{number}")
            try:
                if not slot.exists:
                    slot.claim()
                    return slot
            except Refused:
                continue
            except OSError:
                return slot
        raise AssertionError

    @property
    def exists(self) -> bool:
        return os.path.exists(self.path) or os.path.exists(self.path.with_suffix(".bak"))  # noqa: PTH110

    def claim(self) -> None:
        """Raises Refused if another process has the slot, and OSError if the folder cannot be written."""
        if not self._lock.is_locked:
            self.folder.mkdir(parents=True, exist_ok=True)
            try:
                self._lock.acquire(timeout=0)
            except Timeout:
                raise Refused(
                    f"The save '{self.name}' is open in another Spellterm. Close that, or use another --slot."
                ) from None

    def read(self) -> tuple[Save, bool]:
        save, fell_back = read(self.folder, self.name)
        storage = self._database.storage
        assert isinstance(storage, AtomicStorage)
        storage.sound = not fell_back
        return save, fell_back

    def write(self, save: Save) -> None:
        """Raises OSError, leaving the earlier save as it was, if the disk will not take it."""
        self.claim()
        table, document = self._database.table("game", cache_size=0), msgspec.structs.asdict(save)
        if len(table):
            table.update(document)
        else:
            table.clear_cache()
            table.upsert(table.document_class(document, doc_id=1))

    def set_aside(self, label: str) -> Path:
        """Keep a copy of the file as it now is, under a name that no slot can have."""
        copy = next(path for n in count(1) if not (path := self.folder / f"{self.name}.{label}-{n}.json").exists())
        copy.write_bytes((self.path if self.path.exists() else self.path.with_suffix(".bak")).read_bytes())
        return copy

    def close(self) -> None:
        self._lock.release()
