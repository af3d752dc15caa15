"""Packs that say nothing, and files that look like part of a pack but are never read."""

import contextlib
import os
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from game.content.folders import MAX_FILES, pack_files
from game.content.loader import Loaded
from game.content.problems import Problem, Spot, problem
from game.content.schema.pack import SECTIONS, SETTINGS

_MISNAMED = re.compile(r"(.+?)(?:\.ya?ml(?:\.(?:txt|text|rtf|docx?|odt|md)|[ .]+)|\.(?:yam|ymal|yalm|yamll|ym))", re.I)
_FIRST_KEY = re.compile(r"(?:\s*+(?:#.*|---))*+\s*+(\w+):")
_HEAD = 2000


def _starts_like_a_pack(path: Path) -> bool:
    with contextlib.suppress(OSError), path.open(encoding="utf-8-sig", errors="replace") as file:
        found = _FIRST_KEY.match(file.read(_HEAD))
        return bool(found and found[1] in (*SECTIONS, *SETTINGS))
    return False


def _unread(path: Path) -> str:
    """Why something in a pack's folder is not read, if it looks as if it were meant to be."""
    if path.is_symlink():
        return "A link to a folder is not followed. Copy the folder in instead." if path.is_dir() else ""
    misnamed = _MISNAMED.fullmatch(path.name)
    if misnamed or (path.suffix.casefold() in ("", ".txt") and path.is_file() and _starts_like_a_pack(path)):
        name = f"{misnamed[1] if misnamed else path.stem}.yaml"
        return f"This file is not read, because its name does not end in .yaml. Save it as plain text called {name}."
    return ""


def _contents(pack: Path) -> Iterator[Path]:
    for folder, folders, names in os.walk(pack):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (Path(folder, name) for name in (*folders, *names) if not name.startswith((".", "~$")))


def problems(packs: Sequence[Path], loaded: Loaded) -> Iterator[Problem]:
    for pack in packs:
        for path in islice(_contents(pack), 10 * MAX_FILES):
            if why := _unread(path):
                yield problem(Spot(str(pack), path.relative_to(pack).as_posix(), 1), why, "warning")
    for pack in loaded.empty:
        if not any(each.pack == str(pack) for each in loaded.problems):
            message = "The pack is empty. Write a section such as `scenes:` with an entry under it, and save the file."
            yield problem(Spot(str(pack), next(iter(pack_files(pack))), 1), message)
