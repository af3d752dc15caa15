"""Loading packs quickly, by keeping the checked result until a file changes."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import msgspec

from game.content import store
from game.content.index import Campaign
from game.content.names import NameList, name_lists
from game.content.problems import BrokenPack
from game.content.schema.pack import Content

_provided: dict[tuple[Path, ...], Campaign] = {}


@cache
def _name_lists() -> list[NameList]:
    name = f"{store.code_digest()}.names"
    try:
        return msgspec.msgpack.decode(store.fetch(name), type=list[NameList])
    except msgspec.DecodeError:
        store.keep(name, msgspec.msgpack.encode(name_lists()))
        return name_lists()


def provide(campaign: Campaign) -> None:
    """From now on, loading this campaign's packs gives it without reading them. A published page cannot read any."""
    _provided[campaign.packs] = campaign


def load(packs: Sequence[Path] = ()) -> Campaign:
    """The shipped campaign with these packs on top. Raises Refused if they cannot be played."""
    packs = [pack.resolve() for pack in packs]
    if provided := _provided.get(tuple(packs)):
        return provided
    signature = store.signature(packs)
    name = f"{signature}.msgpack"
    try:
        content = msgspec.msgpack.decode(store.fetch(name), type=Content)
    except msgspec.DecodeError:
        from game.content.loader import read_packs

        loaded = read_packs(packs, keep_shipped=bool(packs))
        if store.signature(packs) != signature:  # A file was saved meanwhile, so this may be either text.
            return load(packs)
        if errors := [each for each in loaded.problems if each.level == "error"]:
            raise BrokenPack(errors) from None
        content = loaded.content
        store.keep(name, msgspec.msgpack.encode(content))
    campaign = Campaign(content, tuple(packs), signature)
    campaign.name_lists = _name_lists
    return campaign
