"""What a player has met in their saved games, so that a new one can deal them something else."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from game.console.history import Origin
from game.content.index import Campaign
from game.content.schema.pack import Content
from game.storage import catalogue, packs
from game.storage.slots import Slot
from game.world import luck

MOST_SAVES = 12
"""How many of the latest games are read."""


class Past(NamedTuple):
    scenes: set[str]
    draws: Counter[tuple[str, str]]
    """How many terms had each word of each draw."""


def read(folder: Path, campaign: Campaign) -> Past:
    """Only real games at the same school count, and their draws only once they have got past the first week."""
    past, content, base = Past(set(), Counter()), campaign.content, packs.base_of(campaign)
    headers = ((each.name, each.header) for each in catalogue.listings(folder))
    names = [name for name, h in headers if h and h.base == base and h.kind in (None, "game") and not h.author]
    for name in names[:MOST_SAVES]:
        if state := next((save.state for _, save in Slot(folder, name).versions(with_history=False)), None):
            past.scenes.update(state.played.keys() & content.scenes.keys())
            if state.date >= min(len(campaign.setting.days), campaign.ticks // campaign.per_day // 2):
                past.draws.update((key, state.draws.get(key, draw.among[0])) for key, draw in content.draws.items())
    return past


def unmet_draws(past: Past, content: Content, seed: int) -> dict[str, str]:
    """For each `fresh` draw, its first word if that is new, or else one of those met least often."""
    chosen = {}
    for name, draw in content.draws.items():
        if draw.fresh:
            fewest = min(past.draws[name, word] for word in draw.dealt)
            words = [word for word in draw.dealt if past.draws[name, word] == fewest]
            pick = words[int(luck.fraction(f"{seed} draw {name}") * len(words))]
            chosen[name] = pick if past.draws[name, draw.dealt[0]] else draw.dealt[0]
    return chosen


def vary(origin: Origin, folder: Path, campaign: Campaign) -> None:
    """Steer a new game away from what the games saved in a folder have met. Draws that are fixed already stay."""
    past = read(folder, campaign)
    origin.draws = unmet_draws(past, campaign.content, origin.seed) | origin.draws
    origin.met = sorted(past.scenes)
