"""Save slots: one TinyDB file, one last good copy and one lock each."""

import contextlib
import os
import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from game.content.problems import Refused
from game.storage import disk, files
from game.storage.locking import FileLock, Timeout
from game.storage.record import Header, Save

MAX_NAME = 40
_SUFFIXES = (".json", ".bak", ".spellterm.bak")
"""The save, the one before it, and where that goes if NAME.bak is somebody else's file."""
_DEVICE = re.compile("con|prn|aux|nul|(com|lpt)[0-9¹²³]")
_BACKUP = re.compile(r"\.backup-[0-9]{1,9}$")
_CHECKOUT = Path(__file__).resolve().parents[2]


def default_folder() -> Path:
    in_checkout = (_CHECKOUT / "pyproject.toml").is_file() and (_CHECKOUT / "saves").is_dir()
    return _CHECKOUT / "saves" if in_checkout else user_data_path("spellterm") / "saves"


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", "-".join(text.casefold().split()))


def is_name(name: str) -> bool:
    letters = all(each in "-_" or unicodedata.category(each)[0] in "LMN" for each in name)
    return letters and 0 < len(name) <= MAX_NAME and name[0] != "-" and name == _folded(name)


def slot_name(text: str) -> str:
    """Names ignore letter case, and cannot lead out of the folder. A backup is named as `NAME.backup-N`."""
    if not is_name(_BACKUP.sub("", name := _folded(text))):
        raise Refused(f"A slot's name is 1 to {MAX_NAME} letters, digits, hyphens or underscores. Choose another.")
    return name


def read(folder: Path, name: str) -> tuple[Save, bool]:
    """A slot's game, and whether it had to come from the last good copy. Nothing is written."""
    slot = Slot(folder, name)
    for path, save in slot.versions():
        return save, path != slot.path
    raise slot.ruined()


class Slot:
    """A name in a saves folder. This process holds it from when it is claimed until it is closed."""

    def __init__(self, folder: Path, name: str) -> None:
        self.folder, self.name = folder, slot_name(name)
        self.paths = [folder / f"{self.name}{suffix}" for suffix in _SUFFIXES]
        self.path = self.paths[0]
        self._lock_file = folder / f".{self.name}.spellterm-lock"
        self._owed: dict[Path, bytes] = {}
        """Files that must be on the disk before the save may be replaced."""
        self._damaged = False

    @classmethod
    def unused(cls, folder: Path, stem: str = "game") -> "Slot":
        """A slot that holds no game and that nobody else has open."""
        return next(slot for number in count(1) if (slot := cls(folder, f"{stem}-{number}")).reserve())

    # Reading

    @property
    def is_backup(self) -> bool:
        return bool(_BACKUP.search(self.name))

    @property
    def exists(self) -> bool:
        """Whether there is a save here, however damaged, and not just some other file of the same name."""
        if any(map(files.begins_as_a_save, self.paths)) or self.header():
            return True
        was_played = os.path.lexists(self._lock_file) or os.path.lexists(self.paths[1])
        return was_played and os.path.lexists(self.path) and not files.is_json(self.path)

    def header(self) -> Header | None:
        return next(filter(None, map(files.read_header, self.paths)), None)

    def versions(self, with_history: bool = True) -> Iterator[tuple[Path, Save]]:
        """The undamaged files, newest first."""
        for path in self.paths:
            if (path == self.path or path.is_file()) and (save := files.read_save(path, with_history)):
                yield path, save

    def ruined(self) -> Refused:
        return Refused(
            f"The save {self.path} is damaged and has no good copy. It is unchanged; `play --new` starts afresh."
        )

    # Holding

    @cached_property
    def _lock(self) -> FileLock:
        return FileLock(self._lock_file)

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

    def obstacle(self) -> str:
        """Why a new save cannot have this name, if it cannot."""
        if self.is_backup:
            return "Names like that are kept for backups."
        if _DEVICE.fullmatch(self.name):
            return f"Windows keeps the name '{self.name}' for itself, so no save may have it."
        if self.exists:
            return f"There is already a save called '{self.name}'."
        return f"{self.path} is not a save, and is left alone." if os.path.lexists(self.path) else ""

    def reserve(self) -> bool:
        """Claim the slot for a new save, if it is free. It is looked at again once nobody else can fill it."""
        with contextlib.suppress(Refused):
            if not self.obstacle():
                self.claim()
                if not self.obstacle():
                    return True
        self.close()
        return False

    def insist(self) -> None:
        """Reserve the slot, or raise Refused."""
        if not self.reserve():
            cause = self.obstacle() or f"The save '{self.name}' is open in another Spellterm."
            raise Refused(f"{cause} Choose another name.")

    def close(self) -> None:
        self._lock.release()

    # Writing

    def write(self, save: Save) -> None:
        """Raises OSError, leaving the earlier save as it was, if the disk will not take it."""
        self._take_lock()
        self._pay()
        if not self._damaged:
            try:
                files.write_save(self.path, save, self._previous())
                return
            except files.Damaged:
                self.keep_damaged()
                self._pay()
        files.write_over_damage(self.path, save)
        self._damaged = False

    def _previous(self) -> Path:
        """Where the save that is being replaced goes."""
        _, usual, spare = self.paths
        return usual if files.begins_as_a_save(usual) or not os.path.lexists(usual) else spare

    def beside(self, label: str, suffix: str = ".json") -> Path:
        """An unused path next to the save, with a name that no game can have."""
        paths = (self.folder / f"{self.name}.{label}-{number}{suffix}" for number in count(1))
        return next(path for path in paths if not os.path.lexists(path) and path not in self._owed)

    def keep(self, source: Path, label: str) -> Path:
        """Make a numbered copy of a file. If the disk will not take it now, nothing is saved here until it has."""
        copy = self.beside(label)
        self._owed[copy] = source.read_bytes()
        with contextlib.suppress(OSError):
            self._pay()
        return copy

    def keep_damaged(self) -> Path:
        """Copy the save aside, and do not let it take the place of the last good one."""
        copy = self.keep(self.path, "damaged")
        self._damaged = True
        return copy

    def _pay(self) -> None:
        for path in list(self._owed):
            disk.write(path, self._owed[path])
            del self._owed[path]
