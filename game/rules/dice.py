"""Dice, drawn from `random()` alone because nothing else is promised stable across Python versions."""

from collections.abc import Callable, Sequence
from math import floor
from typing import TypeVar

Chance = Callable[[], float]
T = TypeVar("T")


def roll(chance: Chance, sides: int = 20) -> int:
    return floor(chance() * sides) + 1


def explode(chance: Chance, sides: int) -> list[int]:
    """A die that shows its maximum is rolled again and added, without limit."""
    faces = [roll(chance, sides)]
    while faces[-1] == sides:
        faces.append(roll(chance, sides))
    return faces


def pick(chance: Chance, things: Sequence[T]) -> T:
    return things[floor(chance() * len(things))]


def weighted(chance: Chance, things: Sequence[T], weights: Sequence[int]) -> T:
    left = floor(chance() * sum(weights))
    for position, weight in enumerate(weights):
        left -= weight
        if left < 0:
            return things[position]
    return things[-1]


def shuffled(chance: Chance, things: Sequence[T]) -> list[T]:
    return sorted(things, key=lambda _: chance())
