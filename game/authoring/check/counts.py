"""How much a campaign holds."""

from typing import Any

from msgspec import inspect as mi

from game.content.loader import Loaded
from game.content.schema.pack import SECTIONS, Content

_FIRST = ("lessons", "exams", "scenes", "spells", "recipes", "encounters", "characters", "places", "words")


def _words(value: Any, kind: Any) -> int:
    """Words of prose, in every branch."""
    match kind:
        case mi.Metadata():
            return len(value.split()) if (kind.extra or {}).get("read") in ("prose", "line") else 0
        case mi.StructType():
            return sum(_words(part, each.type) for each in kind.fields if (part := getattr(value, each.name)))
        case mi.VarTupleType():
            return sum(_words(part, kind.item_type) for part in value)
        case mi.DictType():
            return sum(_words(part, kind.value_type) for part in value.values())
        case mi.UnionType():
            return _words(value, kind.types[0])
    return 0


def tally(loaded: Loaded, packs: set[str]) -> tuple[dict[str, int], dict[str, int]]:
    """The entries and words of the whole campaign, and of those that some packs wrote or changed."""
    whole, own = dict.fromkeys((*_FIRST, *SECTIONS), 0), dict.fromkeys((*_FIRST, *SECTIONS), 0)
    info: Any = mi.type_info(Content)
    for section in info.fields:
        value, listed = getattr(loaded.content, section.name), section.name in SECTIONS
        entries = {(section.name, name): entry for name, entry in value.items()} if listed else {(section.name,): value}
        for route, entry in entries.items():
            if listed:
                whole[section.name] += 1
                own[section.name] += loaded.spot(route).pack in packs
            for key in (section.type.value_type if listed else section.type).fields:
                if (part := getattr(entry, key.name)) and (words := _words(part, key.type)):
                    whole["words"] += words
                    own["words"] += words if loaded.spot((*route, key.encode_name)).pack in packs else 0
    return whole, own
