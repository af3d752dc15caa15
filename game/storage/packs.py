"""The packs that a save was played with: noting them, and finding them again."""

import hashlib
import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.content import cache
from game.content.folders import pack_files
from game.content.index import Campaign
from game.content.problems import Refused
from game.storage.record import Header


def fingerprint(pack: Path) -> str:
    """The same for any copy of a pack, and empty if there is no pack there."""
    digest = hashlib.sha256()
    try:
        for name, path in pack_files(pack).items():
            digest.update(os.fsencode(f"\0{name * pack.is_dir()}\0") + (path.read_bytes() if path else b""))
    except (Refused, OSError):
        return ""
    return digest.hexdigest()[:16]


def _title_alone(pack: Path) -> str:
    """The title of a stand-alone pack, or nothing for an add-on."""
    try:
        setting = cache.load([pack]).setting
    except Refused:
        return ""
    return setting.title if setting.standalone else ""


def base_of(campaign: Campaign) -> str:
    """The stand-alone pack that a campaign is set in, or nothing for the shipped one."""
    packs = campaign.packs if campaign.setting.standalone else ()
    if len(packs) > 1:
        return str(next(filter(_title_alone, packs), packs[0]))
    return str(packs[0]) if packs else ""


class Found(NamedTuple):
    packs: list[Path]
    missing: list[Path]
    notes: list[str]
    guessed: bool
    """Whether a pack stands in only because it is the one new pack and one has gone."""


def _replaced(header: Header, pack: Path, now: dict[Path, str]) -> Path | None:
    """The save's pack that this one is: a copy of it or, if it has gone, one with its files, its name or its school."""
    own, gone = fingerprint(pack), [old for old in now if not now[old]]
    same = [old for old in now if own and own == (now[old] or header.fingerprints.get(str(old)))]
    same += [old for old in gone if old.name == pack.name]
    if not same and Path(header.base) in gone and _title_alone(pack) == header.campaign:
        return Path(header.base)
    return next(iter(same), None)


def _only_candidate(header: Header, strangers: list[Path], now: dict[Path, str]) -> Path | None:
    """The one pack that has gone, if the one stranger is of its sort: a campaign for a campaign, or two add-ons."""
    gone = [old for old in now if not now[old]]
    if len(gone) == len(strangers) == 1 and (str(gone[0]) == header.base) == bool(_title_alone(strangers[0])):
        return gone[0]
    return None


def _swapped(now: dict[Path, str], old: Path, pack: Path) -> dict[Path, str]:
    return dict((pack, fingerprint(pack)) if each == old else (each, now[each]) for each in now)


def find(header: Header, given: Sequence[Path]) -> Found:
    """A save's packs in their order, with those given standing in or added. Raises Refused if its base has gone."""
    now, notes = {Path(pack): fingerprint(Path(pack)) for pack in header.packs}, []
    strangers = []
    for pack in dict.fromkeys(pack.resolve() for pack in given):
        if pack in now:
            continue
        pack_files(pack)
        if old := _replaced(header, pack, now):
            now = _swapped(now, old, pack)
            notes.append(f"The pack at {pack} stands in for {old}.")
        else:
            strangers.append(pack)
    guess = _only_candidate(header, strangers, now)
    for pack in strangers:
        if old := guess or _replaced(header, pack, now):
            now = _swapped(now, old, pack)
            notes.append(f"The pack at {pack} stands in for {old}{', which has gone' * bool(guess)}.")
        elif _title_alone(pack):
            raise Refused(f"{pack} is a campaign of its own, not an add-on for this game. Add --new to play it.")
        else:
            now[pack] = fingerprint(pack)
            notes.append(f"The pack at {pack} has been added to this game.")
    missing = [pack for pack in now if not now[pack]]
    if header.base and Path(header.base) in missing:
        raise Refused(
            f"This game is set in {header.campaign}, which is no longer at {header.base}. Put it back, or give its new"
            " place with --pack. The save has not been changed."
        )
    return Found([pack for pack in now if now[pack]], missing, notes, bool(guess))
