"""Bamomaki's body: weight, action points, attacks and damage."""

from collections.abc import Collection, Mapping
from typing import Literal

from game.rules.tables import Tables

Burden = Literal["free", "burdened", "overloaded"]
Weaknesses = Mapping[str, Collection[str]]
"""The elements that each element is weak to."""


def burden(tables: Tables, grams: int, endurance: int) -> Burden:
    """Burdened from 90% of the limit; overloaded only above it."""
    limit = endurance * tables.kg_per_endurance * 1000
    if grams > limit:
        return "overloaded"
    return "burdened" if grams * 100 >= limit * tables.burden_percent else "free"


def banked(tables: Tables, unspent: int, per_turn: int) -> int:
    """What carries over to the next turn: all of it, unless a house rule sets a cap."""
    return min(unspent, max(per_turn, tables.least_ap_bank))


def grid_distance(width: int, one: int, other: int) -> int:
    """The steps between two squares, numbered row by row. A diagonal is one step."""
    across, down = abs(one % width - other % width), abs(one // width - other // width)
    return across if across > down else down


def hits(attack: int, defence: int) -> bool:
    """An attack fails only if the defence is higher."""
    return attack >= defence


def is_crit(tables: Tables, natural: int) -> bool:
    return natural >= tables.crit_roll


def is_weak(weaknesses: Weaknesses, defender: str, attack: str) -> bool:
    return attack in weaknesses.get(defender, ())


def damage(tables: Tables, power: int, weak: bool = False, crit: bool = False, warded: bool = False) -> int:
    """At least 1; weakness and a critical hit each multiply it; a ward divides it."""
    dealt = power if power > 1 else 1
    dealt *= (tables.weakness_multiplier if weak else 1) * (tables.crit_multiplier if crit else 1)
    return through_ward(tables, dealt, warded)


def through_ward(tables: Tables, amount: int, warded: bool) -> int:
    """A ward divides damage, healing and shields alike, rounding up."""
    return -(-amount // tables.ward_divisor) if warded else amount
