"""How much a campaign holds."""

from functools import cache

from game.content.loader import Loaded
from game.content.schema.pack import SECTIONS
from game.content.walk import texts

_FIRST = ("lessons", "exams", "scenes", "spells", "recipes", "encounters", "characters", "places", "words")


def tally(loaded: Loaded, packs: set[str]) -> tuple[dict[str, int], dict[str, int]]:
    """The entries and words of the whole campaign, and of those that some packs wrote or changed."""
    whole, own = dict.fromkeys((*_FIRST, *SECTIONS), 0), dict.fromkeys((*_FIRST, *SECTIONS), 0)
    for section in SECTIONS:
        for name in getattr(loaded.content, section):
            whole[section] += 1
            own[section] += loaded.spot((section, name)).pack in packs
    spot = cache(loaded.spot)
    for route, text in texts(loaded.content, ("prose", "line")):
        words, key = len(text.split()), route[: 3 if route[0] in SECTIONS else 2]
        whole["words"] += words
        own["words"] += words if spot(key).pack in packs else 0
    return whole, own
