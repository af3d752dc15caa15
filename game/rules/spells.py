"""Pricing a personal spell from its components."""

from collections.abc import Sequence

from game.rules.combat import Weaknesses, is_weak
from game.rules.names import ComponentKind
from game.rules.tables import Tables


def base_cost(tables: Tables, kinds: Sequence[ComponentKind]) -> tuple[int, int]:
    """The components' total AP, and the longest wait among them."""
    turns = max((tables.component_turns[kind] for kind in kinds), default=0)
    return sum(tables.component_ap[kind] for kind in kinds), turns


def traded_ap(tables: Tables, ap: int, shift: int) -> int:
    """Each turn cut (a negative shift) adds to the base AP, and one added turn takes some off. Rounds up."""
    percent = 100 - tables.patience_percent if shift > 0 else 100 - shift * tables.haste_percent
    return -(-ap * max(1, percent) // 100)


def design_rating(tables: Tables, base_ap: int, rank_bonus: int) -> int:
    return max(1, tables.design_rating_base + base_ap - rank_bonus)


def opposed(weaknesses: Weaknesses, elements: Sequence[str]) -> bool:
    """Whether the mix holds both an element and its weakness."""
    return any(is_weak(weaknesses, one, other) for one in elements for other in elements)


def obstacle_potency(tables: Tables, base: int, skill: int) -> int:
    """The potency that something with a `potency` of its own brings to an obstacle."""
    return base + skill // tables.skill_per_potency


def potency(base: int, share: int, skill: int) -> int:
    """The base plus a percentage of the governing skill. A part the spell lacks stays at 0."""
    return base + skill * share // 100 if base else 0
