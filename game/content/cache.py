"""Loading packs quickly, by keeping the checked result until a file changes."""

import contextlib
import hashlib
import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import msgspec
from platformdirs import user_cache_path

from game.content.folders import ALONE, CAMPAIGN, CORE, pack_files
from game.content.index import Campaign
from game.content.names import NameList, name_lists
from game.content.problems import BrokenPack
from game.content.schema.pack import Content

_Kept = tuple[Content, list[NameList]]
_MOST_KEPT = 12
_provided: dict[tuple[Path, ...], Campaign] = {}


@cache
def _code_digest() -> bytes:
    digest = hashlib.sha256()
    content = Path(__file__).parent
    code = [*content.rglob("*.py"), *content.parent.glob("rules/*.py")]
    for path in sorted(code, key=str):
        digest.update(path.read_bytes())
    return digest.digest()


def _signature(packs: Sequence[Path]) -> str:
    """Changes with the packs and with the code that reads them."""
    digest = hashlib.sha256(_code_digest())
    for pack in (CORE, CAMPAIGN, *ALONE.values(), *packs):
        for name, found in pack_files(pack).items():
            digest.update(os.fsencode(f"\0{name}\0{found is None}"))
            with contextlib.suppress(OSError):
                digest.update(found.read_bytes() if found else b"")
        digest.update(b"\1")
    return digest.hexdigest()[:32]


def _keep(path: Path, kept: _Kept) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}")
    draft.write_bytes(msgspec.msgpack.encode(kept))
    draft.replace(path)
    entries = path.parent.glob("[0-9a-f]" * len(path.stem) + ".*")
    for stale in sorted(entries, key=lambda each: -each.stat().st_mtime)[_MOST_KEPT:]:
        stale.unlink()


def provide(campaign: Campaign) -> None:
    """From now on, loading this campaign's packs gives it without reading them. A published page cannot read any."""
    _provided[campaign.packs] = campaign


def load(packs: Sequence[Path] = ()) -> Campaign:
    """The shipped campaign with these packs on top. Raises Refused if they cannot be played."""
    packs = [pack.resolve() for pack in packs]
    if provided := _provided.get(tuple(packs)):
        return provided
    signature = _signature(packs)
    path = user_cache_path("spellterm") / "packs" / f"{signature}.msgpack"
    try:
        content, names = msgspec.msgpack.decode(path.read_bytes(), type=_Kept)
    except (OSError, msgspec.DecodeError):
        from game.content.loader import read_packs

        loaded = read_packs(packs)
        if _signature(packs) != signature:  # A file was saved meanwhile, so this may be either text.
            return load(packs)
        if errors := [each for each in loaded.problems if each.level == "error"]:
            raise BrokenPack(errors) from None
        content, names = loaded.content, name_lists()
        with contextlib.suppress(OSError):
            _keep(path, (content, names))
    with contextlib.suppress(OSError):
        os.utime(path)  # What is in use is the last to be dropped.
    campaign = Campaign(content, tuple(packs), signature)
    campaign.name_lists = names
    return campaign
