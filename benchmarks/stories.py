"""How much of a term's story is cast from the simulation, and how much two terms have in common."""

from collections.abc import Iterator
from itertools import combinations
from statistics import mean

from benchmarks.measuring import HANDS_OFF, Effort, Row
from game.activities.scene.events import Scene
from game.content.cache import load
from game.content.index import Campaign
from game.fsm.game import Game

LEAST_SCENES = 15
Casting = tuple[str, tuple[str, ...]]
"""A scene, and the ids of the people in its roles."""


def castings(campaign: Campaign, seed: int) -> list[Casting]:
    """The scenes with roles in a term lived by routine, which seeks nobody out."""
    game = Game.new(campaign, seed, quick=True, quiet=True)
    game.state.answers = dict(HANDS_OFF)
    events = list(game.settle())
    while not game.over:
        events += game.apply(("skip", "week"))
    return [(each.id, tuple(each.roles.values())) for each in events if isinstance(each, Scene) and each.roles]


def shared(one: list[Casting], other: list[Casting]) -> float:
    """The share of the shorter term's castings that the other has too."""
    return len(set(one) & set(other)) / max(1, min(len(set(one)), len(set(other))))


def measure(effort: Effort) -> Iterator[Row]:
    campaign = load()
    terms = [castings(campaign, seed) for seed in range(effort.times(20))]
    counts = [len(term) for term in terms]
    yield Row(
        "Scenes cast from the simulation in a term",
        f"at least {LEAST_SCENES}",
        f"{min(counts)} to {max(counts)}, mean {mean(counts):.0f}, in {len(terms)} terms",
        min(counts) >= LEAST_SCENES,
    )
    overlaps = [shared(*pair) for pair in combinations(terms, 2)]
    yield Row(
        "Scene-and-cast pairs that two seeds share",
        "under a third",
        f"at most {max(overlaps):.0%}, mean {mean(overlaps):.0%}",
        max(overlaps) < 1 / 3,
    )
    content = campaign.content
    written = sum(character.role == "student" for character in content.characters.values())
    fair = campaign.setting.crowd / (campaign.setting.crowd + written)
    share = mean(name not in content.characters for term in terms for _, cast in term for name in cast)
    yield Row("Roles that go to made-up classmates", f"at least {fair:.0%}", f"{share:.0%}", share >= fair)
