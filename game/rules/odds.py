"""Exact odds of every kind of roll. Nothing here is sampled."""

from collections import defaultdict
from functools import lru_cache
from itertools import accumulate
from math import comb

from game.rules import casts, checks, combat
from game.rules.names import BANDS, HARMS
from game.rules.tables import Tables

Spread = dict[int, float]
_FACES = range(1, 21)
_NEGLIGIBLE = 1e-15
"""An exploding die has no last face, so its tail is cut where a float could not hold the difference."""


def check(base: int, target: int) -> float:
    """The chance that d20 + base meets the target."""
    faces = 21 - target + base
    return 0.0 if faces <= 0 else 1.0 if faces >= 20 else faces / 20


def lesson(each: float) -> dict[str, float]:
    """The chance of each number of successes in a class, without rerolls."""
    n = checks.CLASS_CHECKS
    return {str(k): comb(n, k) * each**k * (1 - each) ** (n - k) for k in range(n + 1)}


def learn(tables: Tables, rating: int, bonus: int = 0) -> float:
    return 1 - (1 - check(bonus, rating + 1) ** 2) ** tables.learn_tries


def attack(tables: Tables, edge: int = 0) -> dict[str, float]:
    """Miss, hit or crit, when the attacker's modifiers exceed the defender's by the edge."""
    counts = {"miss": 0, "hit": 0, "crit": 0}
    for natural in _FACES:
        landed = sum(combat.hits(natural + edge, defence) for defence in _FACES)
        counts["crit" if combat.is_crit(tables, natural) else "hit"] += landed
        counts["miss"] += 20 - landed
    return {name: count / 400 for name, count in counts.items()}


def _exploding(sides: int) -> Spread:
    spread: Spread = {}
    carried, chance = 0, 1 / sides
    while chance > _NEGLIGIBLE:
        spread.update({carried + face: chance for face in range(1, sides)})
        carried, chance = carried + sides, chance / sides
    return spread


def _combined(one: Spread, other: Spread, sign: int) -> Spread:
    spread: Spread = defaultdict(float)
    for a, p in one.items():
        for b, q in other.items():
            spread[a + sign * b] += p * q
    return spread


@lru_cache(maxsize=256)
def _thrown(sides: int, magic_die: int, take_time: bool) -> Spread:
    spread = {sides // 2: 1.0} if take_time else _exploding(sides)
    return _combined(spread, _exploding(magic_die), 1) if magic_die else spread


@lru_cache(maxsize=256)
def _up_to(sides: int, magic_die: int, take_time: bool) -> list[float]:
    """The chance of throwing each total or less."""
    spread = _thrown(sides, magic_die, take_time)
    return list(accumulate(spread.get(total, 0.0) for total in range(max(spread) + 1)))


@lru_cache(maxsize=4096)
def _at_least(sides: int, magic_die: int, take_time: bool, needed: int) -> float:
    short = _up_to(sides, magic_die, take_time)
    return max(0.0, 1 - short[min(needed, len(short)) - 1]) if needed > 0 else 1.0


def cast_chance(tables: Tables, sides: int, needed: int, magic: bool = False, take_time: bool = False) -> float:
    """The chance that the dice alone come to at least what is needed (the difficulty less every modifier)."""
    return _at_least(sides, tables.magic_die if magic else 0, take_time, needed)


def cast(tables: Tables, sides: int, needed: int, magic: bool = False, take_time: bool = False) -> dict[str, float]:
    """The chance of each outcome band."""
    bands: dict[str, float] = dict.fromkeys(BANDS, 0.0)
    for total, p in _thrown(sides, tables.magic_die if magic else 0, take_time).items():
        bands[casts.band(tables, total - needed)] += p
    return bands


@lru_cache(maxsize=256)
def _margins(attacker: int, defender: int, magic_die: int) -> Spread:
    return _combined(_thrown(attacker, magic_die, False), _thrown(defender, 0, False), -1)


def contest(tables: Tables, attacker: int, defender: int, edge: int = 0, magic: bool = False) -> dict[str, float]:
    """The chance of each result of a contest between two dice."""
    results: dict[str, float] = dict.fromkeys(HARMS, 0.0)
    for margin, p in _margins(attacker, defender, tables.magic_die if magic else 0).items():
        results[casts.harm(tables, margin + edge)] += p
    return results


@lru_cache(maxsize=4096)
def _ahead(attacker: int, defender: int, magic_die: int, edge: int) -> float:
    short, defences = _up_to(attacker, magic_die, False), _thrown(defender, 0, False).items()
    return sum(p * (1 - short[to] if to >= 0 else 1) for total, p in defences if (to := total - edge) < len(short))


def contest_chance(tables: Tables, attacker: int, defender: int, edge: int = 0, magic: bool = False) -> float:
    """The chance that the first side comes out ahead."""
    return _ahead(attacker, defender, tables.magic_die if magic else 0, edge)
