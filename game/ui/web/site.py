"""Writing the static site: the page, the game's archive and, if wanted, a copy of Pyodide."""

import gzip
import hashlib
import os
import sys
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined

from game.content import cache
from game.content.index import Campaign
from game.content.problems import Refused
from game.storage import disk
from game.text import shell
from game.ui.web import bundle

PYODIDE = "314.0.8"
DISTRIBUTION = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE}/full/"
"""Where Pyodide's makers serve that version."""
WHEEL_TAG = "cp314-cp314-pyemscripten_2026_0_wasm32"
PINNED = {
    "pyodide.mjs": 17_758,
    "pyodide.asm.mjs": 1_250_259,
    "pyodide.asm.wasm": 9_597_892,
    "pyodide-lock.json": 119_077,
    "python_stdlib.zip": 2_545_550,
    f"msgspec-0.20.0-{WHEEL_TAG}.whl": 140_000,
}
"""What a page needs from the distribution, with rough sizes for the progress bar."""
LISTING = ".spellterm-site"
"""Marks a folder as made by `publish`, and names the files in it that `publish` may replace."""
_PAGE = Path(__file__).parent / "page"


class Download(NamedTuple):
    """One file that the page fetches before it can start."""

    name: str
    url: str
    size: int
    gzipped: bool = False


def _stamped(name: str, data: bytes) -> str:
    """A name that changes with the contents, so that no browser mixes the files of two editions."""
    stem, _, suffix = name.rpartition(".")
    return f"{stem}-{hashlib.sha256(data).hexdigest()[:10]}.{suffix}"


def _role(name: str) -> str:
    return "msgspec.whl" if name.endswith(".whl") else name


def _runtime(folder: Path) -> dict[str, bytes]:
    """The files of a local Pyodide. Raises Refused if one is missing."""
    found = {}
    for name in PINNED:
        pattern = f"msgspec-*-{WHEEL_TAG}.whl" if name.endswith(".whl") else name
        if not (paths := sorted(folder.glob(pattern))):
            raise Refused(
                f"There is no {pattern} in {folder}. --runtime takes a folder that holds Pyodide {PYODIDE} and"
                " msgspec's wheel for it; docs/publishing.md says how to make one."
            )
        found[_role(name)] = paths[-1].read_bytes()
    return found


def _heading(campaign: Campaign) -> str:
    """The campaign's title and, if they have left the shipped one unchanged, the names of the author's packs."""
    title = campaign.setting.title
    borrowed = campaign.packs and title == cache.load().setting.title
    return " + ".join([title, *(pack.stem for pack in campaign.packs if borrowed)])


def _files(campaign: Campaign, runtime: Path | None) -> dict[str, bytes]:
    files: dict[str, bytes] = {}

    def add(name: str, data: bytes) -> str:
        files[stamped := _stamped(name, data)] = data
        return stamped

    downloads = [] if runtime else [Download(_role(name), DISTRIBUTION + name, size) for name, size in PINNED.items()]
    for name, data in ((_runtime(runtime) if runtime else {}) | {"game.zip": bundle.archive(campaign)}).items():
        gzipped = not name.endswith((".zip", ".whl"))  # Not every host compresses what it sends.
        sent = gzip.compress(data, 6, mtime=0) if gzipped else data
        downloads.append(Download(name, add(f"{name}.bin" if gzipped else name, sent), len(sent), gzipped))
    assets = {name: add(name, (_PAGE / name).read_bytes()) for name in ("page.css", "draw.js", "page.js", "worker.js")}
    template = Environment(autoescape=True, undefined=StrictUndefined).from_string(
        (_PAGE / "index.html").read_text(encoding="utf-8")
    )
    page = template.render(
        title=campaign.setting.title,
        heading=_heading(campaign),
        assets=assets,
        downloads=[each._asdict() for each in downloads],
    )
    return files | {"index.html": page.encode()}


def _own_files(folder: Path) -> set[str]:
    """What an earlier `publish` wrote there. Raises Refused if the folder is somebody else's."""
    if not os.path.lexists(folder):
        return set()
    if not folder.is_dir():
        raise Refused(f"{folder} is a file, and is left alone. Name a new or empty folder.")
    present = {path.name for path in folder.iterdir()}
    if LISTING in present:
        return present & set((folder / LISTING).read_text(encoding="utf-8", errors="replace").splitlines())
    if present:
        raise Refused(f"{folder} holds files that `publish` did not write, and is left alone. Name a new folder.")
    return set()


def _list(folder: Path, names: set[str]) -> None:
    (folder / LISTING).write_text("".join(f"{name}\n" for name in sorted(names)), encoding="utf-8")


def publish(campaign: Campaign, folder: Path, runtime: Path | None = None) -> int:
    """Write the site, or bring it up to date, and return its size. Files that others have added to it stay."""
    earlier = _own_files(folder)
    files = _files(campaign, runtime)
    folder.mkdir(parents=True, exist_ok=True)
    _list(folder, earlier | files.keys())
    for name, data in files.items():
        disk.write(folder / name, data)
    for name in earlier - files.keys():
        (folder / name).unlink()
    _list(folder, set(files))
    return sum(map(len, files.values()))


def serving(folder: Path) -> str:
    """A command that serves the site to this computer alone."""
    words = [sys.executable, "-m", "http.server", "--bind", "127.0.0.1", "--directory", str(folder.absolute())]
    return shell.join(words)
