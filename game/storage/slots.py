"""Save slots: one TinyDB file, one last good copy and one lock each."""

import contextlib
import os
import unicodedata
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

import msgspec
from filelock import FileLock, Timeout
from platformdirs import user_data_path
from tinydb import TinyDB

from game.content.problems import Refused
from game.storage import files
from game.storage.record import Header, Save

MAX_NAME = 40
_SUFFIXES = (".json", ".bak")
_CHECKOUT = Path(__file__).resolve().parents[2]


def default_folder() -> Path:
    in_checkout = (_CHECKOUT / "pyproject.toml").is_file() and (_CHECKOUT / "saves").is_dir()
    return _CHECKOUT / "saves" if in_checkout else user_data_path("spellterm") / "saves"


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", "-".join(text.casefold().split()))


def _is_name(name: str) -> bool:
    letters = all(each in "-_" or unicodedata.category(each)[0] in "LMN" for each in name)
    return letters and 0 < len(name) <= MAX_NAME and name[0] != "-" and name == _folded(name)


def slot_name(text: str) -> str:
    """Names ignore letter case, and cannot lead out of the folder."""
    if not _is_name(name := _folded(text)):
        raise Refused(f"A slot's name is 1 to {MAX_NAME} letters, digits, hyphens or underscores. Choose another.")
    return name


class Listing(NamedTuple):
    name: str
    header: Header | None
    modified: float


def _latest_first(folder: Path) -> dict[str, float]:
    found = []
    for path in (path for suffix in _SUFFIXES for path in folder.glob(f"*{suffix}") if _is_name(path.stem)):
        with contextlib.suppress(FileNotFoundError):  # another game may be saving
            found.append((path.stat().st_mtime, path.stem))
    latest = {name: modified for modified, name in sorted(found)}
    return dict(sorted(latest.items(), key=lambda pair: -pair[1]))


def names(folder: Path) -> list[str]:
    """The slots in a folder, latest first."""
    return list(_latest_first(folder))


def _paths(folder: Path, name: str) -> list[Path]:
    return [folder / f"{name}{suffix}" for suffix in _SUFFIXES]


def listings(folder: Path) -> list[Listing]:
    return [
        Listing(name, next(filter(None, map(files.read_header, _paths(folder, name))), None), modified)
        for name, modified in _latest_first(folder).items()
    ]


def copies(folder: Path, name: str) -> Iterator[tuple[Path, Save]]:
    """A slot's undamaged files, newest first. Nothing is written."""
    for path in _paths(folder, name):
        if save := files.read_save(path):
            yield path, save


def ruined(folder: Path, name: str) -> Refused:
    path = _paths(folder, name)[0]
    return Refused(f"The save {path} is damaged and has no good copy. It is unchanged; `play --new` starts afresh.")


def read(folder: Path, name: str) -> tuple[Save, bool]:
    """A slot's game, and whether it had to come from the last good copy. Nothing is written."""
    for path, save in copies(folder, slot_name(name)):
        return save, path.suffix == ".bak"
    raise ruined(folder, name)


class Slot:
    """A slot held by this process from when it is claimed until it is closed."""

    def __init__(self, folder: Path, name: str) -> None:
        self.folder, self.name = folder, slot_name(name)
        self.path = folder / f"{self.name}.json"
        self._lock = FileLock(self.path.with_suffix(".lock"))
        self._table = TinyDB(self.path, storage=files.AtomicStorage).table(files.TABLE, cache_size=0)

    @classmethod
    def unused(cls, folder: Path, stem: str = "game") -> "Slot":
        """A slot that holds no game and that nobody else has open."""
        return next(slot for number in count(1) if (slot := cls(folder, f"{stem}-{number}")).reserve())

    @property
    def exists(self) -> bool:
        return any(map(os.path.exists, _paths(self.folder, self.name)))

    def _take_lock(self) -> None:
        if not self._lock.is_locked:
            self.folder.mkdir(parents=True, exist_ok=True)
            try:
                self._lock.acquire(timeout=0)
            except Timeout:
                raise Refused(
                    f"The save '{self.name}' is open in another Spellterm. Close that, or use another --slot."
                ) from None

    def claim(self) -> None:
        """Raises Refused if another process has the slot. An unwritable folder is left for `write` to find."""
        with contextlib.suppress(OSError):
            self._take_lock()

    def reserve(self) -> bool:
        """Claim the slot for a new game, if it is empty. It is looked at again once nobody else can fill it."""
        with contextlib.suppress(Refused):
            if not self.exists:
                self.claim()
                if not self.exists:
                    return True
        self.close()
        return False

    def write(self, save: Save) -> None:
        """Raises OSError, leaving the earlier save as it was, if the disk will not take it."""
        self._take_lock()
        self._table.update(msgspec.structs.asdict(save))

    def beside(self, label: str, suffix: str = ".json") -> Path:
        """An unused path next to the save, with a name that no slot can have."""
        paths = (self.folder / f"{self.name}.{label}-{number}{suffix}" for number in count(1))
        return next(path for path in paths if not os.path.lexists(path))

    def close(self) -> None:
        if self._lock.is_locked:
            with contextlib.suppress(OSError):
                self.path.with_suffix(".tmp").unlink()
        self._lock.release()
