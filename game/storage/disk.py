"""Writing a file so that it is always whole, and so that no file is ever changed in place."""

import contextlib
import os
import time
from pathlib import Path

_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)
"""Seconds between tries at a rename, which Windows refuses while a virus scanner is reading the file."""


def _draft_of(path: Path) -> Path:
    """Where a file is made ready. Whatever a killed process left there is cleared away."""
    draft = path.with_name(f".{path.name}.spellterm-draft")
    draft.unlink(missing_ok=True)
    return draft


def _rename(draft: Path, path: Path) -> None:
    for pause in _PAUSES:
        with contextlib.suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


def _discard(draft: Path) -> None:
    with contextlib.suppress(OSError):
        draft.unlink()


def _duplicate(source: Path, path: Path) -> None:
    """Give a file a second name or, where there are no hard links, a copy."""
    draft = _draft_of(path)
    try:
        draft.hardlink_to(source)
    except (OSError, NotImplementedError):
        write(path, source.read_bytes())
        return
    try:
        _rename(draft, path)
    finally:
        _discard(draft)


def write(path: Path, data: bytes, previous: Path | None = None) -> None:
    """Write beside the file, sync and rename. The file that is replaced, if any, is kept as `previous`."""
    draft = _draft_of(path)
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if previous and path.exists():
            _duplicate(path, previous)
        _rename(draft, path)
    except BaseException:
        _discard(draft)
        raise
