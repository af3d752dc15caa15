"""The packs that a save was played with: noting them, and finding them again."""

import hashlib
import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.content import cache
from game.content.folders import pack_files
from game.content.index import Campaign
from game.content.problems import Refused, printable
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
    left_out: list[Path]
    """The save's add-ons that are missing or unwanted."""
    tried: list[Path]
    """Those given that do more than stand in for one that has gone."""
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


def _meant(header: Header, unwanted: Path) -> Path:
    """The save's add-on that has this path or, failing that, this folder name."""
    own = [Path(pack) for pack in header.packs]
    fits = [pack for pack in own if pack == unwanted.resolve()] or [pack for pack in own if pack.name == str(unwanted)]
    if len(fits) != 1:
        has = f"Give one of these: {', '.join(header.packs)}." if own else "It has none."
        raise Refused(printable(f"{unwanted} does not name one of this game's packs. {has}"))
    if str(fits[0]) == header.base:
        raise Refused(printable(f"This game is set in {header.campaign}, so it cannot do without {header.base}."))
    return fits[0]


def _loads(packs: list[Path]) -> bool:
    try:
        cache.load(packs)
    except Refused:
        return False
    return True


def broken(header: Header, packs: list[Path]) -> list[Path]:
    """The save's add-ons that keep these packs from loading. None, if the fault lies in another pack."""
    suspects = [pack for pack in packs if str(pack) in header.packs and str(pack) != header.base]

    def loads_without(left_out: list[Path]) -> bool:
        return _loads([pack for pack in packs if pack not in left_out])

    if alone := next(([pack] for pack in reversed(suspects) if loads_without([pack])), None):
        return alone
    if not loads_without(suspects):
        return []
    for pack in list(suspects):
        if loads_without(others := [each for each in suspects if each != pack]):
            suspects = others
    return suspects


def find(header: Header, given: Sequence[Path], unwanted: Sequence[Path] = ()) -> Found:
    """A save's packs in their order, with those given standing in or added. Raises Refused if its base has gone."""
    dropped = list(dict.fromkeys(_meant(header, pack) for pack in unwanted))
    now, notes = {pack: fingerprint(pack) for pack in map(Path, header.packs) if pack not in dropped}, []
    tried: list[Path] = []
    strangers = []
    for pack in dict.fromkeys(pack.resolve() for pack in given):
        if pack in now:
            continue
        pack_files(pack)
        if old := _replaced(header, pack, now):
            tried += [pack] * bool(now[old])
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
            tried.append(pack)
            notes.append(f"The pack at {pack} has been added. `--without-pack {pack.name}` takes it off.")
    missing = [pack for pack in now if not now[pack]]
    if header.base and Path(header.base) in missing:
        raise Refused(
            f"This game is set in {header.campaign}, which is no longer at {header.base}. Put it back, or give its new"
            " place with --pack. The save has not been changed."
        )
    return Found([pack for pack in now if now[pack]], missing, [*dropped, *missing], tried, notes, bool(guess))
