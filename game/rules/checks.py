"""Bamomaki's checks: attributes, skills, classes and learning spells."""

from bisect import bisect
from functools import lru_cache
from itertools import accumulate

from game.rules.dice import Chance, roll
from game.rules.tables import Tables, row

CLASS_CHECKS = 4


def attribute_modifier(tables: Tables, value: int) -> int:
    return row(tables.attribute_modifiers, value)


def passes(total: int, target: int) -> bool:
    """A tie succeeds. Only the total matters, whatever face the die showed."""
    return total >= target


@lru_cache(maxsize=16)
def _running_costs(prices: tuple[tuple[int, int], ...], top: int) -> list[int]:
    """What it costs to reach each level from nothing. The level being bought sets the price."""
    table = dict(prices)
    return [0, *accumulate(max(1, row(table, level)) for level in range(1, top + 1))]


def skill_cost(tables: Tables, start: int, end: int) -> int:
    costs = _running_costs(tuple(tables.skill_prices.items()), end if end > tables.skill_max else tables.skill_max)
    return costs[end] - costs[start] if end > start else 0


def skill_price(tables: Tables, level: int) -> int:
    return skill_cost(tables, level - 1, level)


def levels_within(tables: Tables, start: int, points: int) -> int:
    """How many levels of a skill these points will buy."""
    if start >= tables.skill_max:
        return 0
    costs = _running_costs(tuple(tables.skill_prices.items()), tables.skill_max)
    return bisect(costs, costs[start] + points, start + 1) - 1 - start


def class_points(tables: Tables, successes: int) -> int:
    return row(tables.class_points, successes)


def learns(dice: tuple[int, int], rating: int, bonus: int = 0) -> bool:
    """Whether each die, with the bonus, comes out above the rating."""
    return dice[0] + bonus > rating and dice[1] + bonus > rating


def attempt_learning(tables: Tables, chance: Chance, rating: int, bonus: int) -> tuple[list[int], bool]:
    """Roll pairs until one learns the spell or the tries run out."""
    dice: list[int] = []
    for _ in range(tables.learn_tries):
        pair = roll(chance), roll(chance)
        dice += pair
        if learns(pair, rating, bonus):
            return dice, True
    return dice, False


def credit(tables: Tables, total: int) -> int:
    """What a class check adds to a grade: its total above a floor, so a student who cannot fail can still do better."""
    above = total - tables.credit_floor
    return 0 if above < 0 else above if above < tables.credit_span else tables.credit_span


def grade(
    tables: Tables,
    checks: tuple[int, int],
    attendance: tuple[int, int],
    exams: tuple[int, int],
    answers: tuple[int, int] = (0, 0),
    full: int = 100,
) -> int:
    """A mark out of `full` from its (earned, possible) pairs. A part with nothing possible yet is left out."""
    earned, denominator, weights = 0, 1, 0
    parts = (
        (tables.grade_checks, checks),
        (tables.grade_attendance, attendance),
        (tables.grade_exams, exams),
        (tables.grade_answers, answers),
    )
    for weight, (got, out_of) in parts:
        if out_of:
            counted = 0 if got < 0 else out_of if got > out_of else got
            earned = earned * out_of + weight * counted * denominator
            denominator *= out_of
            weights += weight
    return full * earned // (denominator * weights) if weights else 0
