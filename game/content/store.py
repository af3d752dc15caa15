"""The user's cache folder. Each file is named after a digest of what it was made from, so none is ever out of date."""

import contextlib
import hashlib
import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

from game.content.folders import ALONE, CAMPAIGN, CORE, pack_files

MOST_KEPT = 16


@cache
def code_digest() -> str:
    digest = hashlib.sha256()
    content = Path(__file__).parent
    code = [*content.rglob("*.py"), *content.parent.glob("rules/*.py")]
    for path in sorted(code, key=str):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:32]


def signature(packs: Sequence[Path]) -> str:
    """Changes with the packs and with the code that reads them."""
    digest = hashlib.sha256(code_digest().encode())
    for pack in (CORE, CAMPAIGN, *ALONE.values(), *packs):
        for name, found in pack_files(pack).items():
            digest.update(os.fsencode(f"\0{name}\0{found is None}"))
            with contextlib.suppress(OSError):
                digest.update(found.read_bytes() if found else b"")
        digest.update(b"\1")
    return digest.hexdigest()[:32]


def _folder() -> Path:
    return user_cache_path("spellterm") / "packs"


def fetch(name: str) -> bytes:
    """Empty if there is no such file."""
    path, data = _folder() / name, b""
    with contextlib.suppress(OSError):
        data = path.read_bytes()
        os.utime(path)  # What is in use is the last to be dropped.
    return data


def keep(name: str, data: bytes) -> None:
    """The name starts with a digest and a dot. A folder that cannot be written to only costs time."""
    folder = _folder()
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        draft = folder / f"{name}.{os.getpid()}"
        draft.write_bytes(data)
        draft.replace(folder / name)
        entries = folder.glob("[0-9a-f]" * len(code_digest()) + ".*")
        for stale in sorted(entries, key=lambda each: -each.stat().st_mtime)[MOST_KEPT:]:
            stale.unlink()
