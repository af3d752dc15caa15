"""The archive that a page unpacks into Pyodide: the engine, the libraries that it imports, and the checked campaign."""

import io
import zipfile
from collections.abc import Iterator
from importlib import import_module, metadata
from pathlib import Path

import msgspec

from game.content.folders import pack_files
from game.content.index import Campaign
from game.content.names import LOCALES
from game.ui.web.tab import EDITION, Edition

_LIBRARIES = {
    "platformdirs": "platformdirs/*.py",
    "pyyaml": "yaml/*.py",
    "six": "six.py",
    "tinydb": "tinydb/*.py",
    "transitions": "transitions/*.py",
    "wcwidth": "wcwidth/**/*.py",
    "faker": "faker/*.py faker/utils/*.py faker/providers/__init__.py",
}
"""Each distribution's pure Python, as patterns. The one compiled library, msgspec, comes with the runtime."""

Files = Iterator[tuple[str, bytes]]


def _source(module: str) -> Path:
    return Path(str(import_module(module).__file__))


def _matching(module: str, patterns: str) -> Files:
    """The files that match in the folder where a module or package is installed."""
    source = _source(module)
    root = source.parents[source.name == "__init__.py"]
    for path in sorted(path for pattern in patterns.split() for path in root.glob(pattern)):
        yield path.relative_to(root).as_posix(), path.read_bytes()


def _name_lists() -> Files:
    """Of Faker's providers, only those that name classmates, and what they inherit from."""
    for locale in LOCALES:
        for ancestor in import_module(f"faker.providers.person.{locale}").Provider.__mro__:
            if ancestor.__module__.startswith("faker.providers.person"):
                yield f"{ancestor.__module__.replace('.', '/')}/__init__.py", _source(ancestor.__module__).read_bytes()


def _libraries() -> Files:
    for distribution, patterns in _LIBRARIES.items():
        yield from _matching(patterns.partition("/")[0].removesuffix(".py"), patterns)
        for file in metadata.files(distribution) or ():
            if file.name.startswith("LICENSE"):
                yield f"licences/{distribution}/{file.name}", file.read_binary()
    yield from _name_lists()


def _campaign(campaign: Campaign) -> Files:
    """The author's packs go too, so that a save knows them again by their files when it reaches the terminal."""
    places: list[str] = []
    for pack in campaign.packs:
        place = f"packs/{pack.name}"
        places.append(place := f"packs/{len(places)}/{pack.name}" if place in places else place)
        for name, path in pack_files(pack).items():
            if path:
                yield f"{place}/{name}" if pack.is_dir() else place, path.read_bytes()
    yield EDITION, msgspec.msgpack.encode(Edition(campaign.content, places, campaign.signature))


def archive(campaign: Campaign) -> bytes:
    """A zip file, which is the same whenever its contents are."""
    engine = _matching("game", "game/**/*.py")
    written = io.BytesIO()
    with zipfile.ZipFile(written, "w") as bundle:
        for name, data in dict([*engine, *_libraries(), *_campaign(campaign)]).items():
            bundle.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return written.getvalue()
