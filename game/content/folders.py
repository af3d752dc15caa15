"""Finding the files of a pack without leaving its folder."""

import os
from pathlib import Path

from game.content.problems import Refused
from game.rules.books import BOOKS

CORE = Path(__file__).resolve().parent / "packs" / "core"
CAMPAIGN = CORE.parent / "campaign"
ALONE = {book: CORE.parent / "alone" / book for book in BOOKS}
"""What changes in the core pack when each rulebook is played without the other."""
STARTER = CORE.parent / "starter"
MAX_FILES = 2000
MAX_PACK_BYTES = 40_000_000
_SUFFIXES = (".yaml", ".yml")


def pack_files(pack: Path) -> dict[str, Path | None]:
    """A pack's YAML by relative name, in a stable order. A link that leads out of the pack maps to None."""
    if pack.is_file():
        return {pack.name: pack}
    if not pack.is_dir():
        raise Refused(f"There is no pack at {pack}. Give a folder of YAML files; `spellterm new DIR` writes one.")
    root, found, size = pack.resolve(), {}, 0
    for folder, folders, names in os.walk(pack):
        folders[:] = [name for name in folders if not name.startswith(".")]
        inner = Path(folder).relative_to(pack).parts
        for name in names:
            if name.casefold().endswith(_SUFFIXES) and not name.startswith((".", "~$")):
                path = Path(folder, name)
                inside = path.is_file() and (not path.is_symlink() or path.resolve().is_relative_to(root))
                found["/".join((*inner, name))] = path if inside else None
                size += path.stat().st_size if inside else 0
        if len(found) > MAX_FILES or size > MAX_PACK_BYTES:
            limits = f"{MAX_FILES} files or {MAX_PACK_BYTES // 1_000_000} MB"
            raise Refused(f"The pack at {pack} is over the limit of {limits}. Split it, or name a smaller folder.")
    if not found:
        raise Refused(f"There are no .yaml files in {pack}. `spellterm new DIR` writes a pack to start from.")
    return dict(sorted(found.items()))
