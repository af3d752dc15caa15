"""Teens on Mana's casts: bands, ranks, improvised magic, contests and crafting."""

from collections.abc import Iterable

from game.rules.dice import Chance, explode
from game.rules.names import BANDS, DICE, RANKS, Attribute, Band, Die, Duration, Effect, Familiarity, Harm, Need, Reach
from game.rules.tables import Tables

_BANDS_BY_MARGIN = BANDS[:-1]
_HARMS_BY_MARGIN: tuple[Harm, ...] = ("grave", "significant", "moderate", "inconvenienced", "unaffected")
STAND_INS: dict[Attribute, Die] = {
    "charisma": "charm", "dexterity": "flight", "diplomacy": "charm", "endurance": "vigor", "intellect": "smart",
    "luck": "flight", "strength": "tussle", "will": "grit",
}  # fmt: skip
"""The die that is cast in place of each attribute, where there are none."""
CONDITIONS = ("out of action", "gravely hurt", "significantly hurt", "moderately hurt", "unhurt")
"""The steps of harm where there are no HP. Each stands for a quarter of them."""
HURT_STEPS = len(CONDITIONS) - 1


def throw_cast(tables: Tables, chance: Chance, sides: int, magic: bool, take_time: bool) -> tuple[list[int], list[int]]:
    """The skill die's faces and the magic die's. Taking time replaces only the skill die."""
    return [sides // 2] if take_time else explode(chance, sides), explode(chance, tables.magic_die) if magic else []


def band(tables: Tables, margin: int) -> Band:
    """The outcome of a cast, by its total minus the difficulty."""
    for name in _BANDS_BY_MARGIN:
        if margin >= tables.band_margins[name]:
            return name
    return "catastrophic"


def credit(tables: Tables, margin: int) -> int:
    """What a cast in class adds to a grade: nothing for a bad failure, and full marks for an impressive success."""
    floor = tables.band_margins["inconsequential"] - 1
    span = max(1, tables.band_margins["impressive"] - floor)
    return tables.credit_span * max(0, min(span, margin - floor)) // span


def difficulty_of_dc(tables: Tables, dc: int) -> int:
    """Rounds a DC up to a band, and gives the difficulty at which that band starts."""
    return min((start for start, limit in tables.dc_bands.items() if limit >= dc), default=max(tables.dc_bands))


def suggested_dice(tables: Tables, attributes: dict[Attribute, int]) -> dict[Die, int]:
    """Best attribute, biggest die."""
    order = sorted(DICE, key=lambda die: -attributes[tables.die_attributes[die]])
    sides = dict(zip(order, sorted(tables.skill_dice, reverse=True), strict=True))
    return {die: sides[die] for die in DICE}


def rank(tables: Tables, points: int) -> int:
    """0 for no rank, then 1 to 4 for beginner to master."""
    level = 0
    for name in RANKS:
        level += points >= tables.rank_points[name]
    return level


def rank_bonus(tables: Tables, level: int) -> int:
    return tables.rank_bonus[RANKS[level - 1]] if level else 0


def points_with_sisters(tables: Tables, points: int, sisters: Iterable[int]) -> int:
    """Under the house rule, being trained in a sister specialisation counts as one point."""
    return points + (tables.sister_discount and any(other >= tables.rank_points["trained"] for other in sisters))


def improvised_difficulty(tables: Tables, effect: Effect, reach: Reach, duration: Duration, known: Familiarity) -> int:
    return (
        tables.improvised_effect[effect]
        + tables.improvised_reach[reach]
        + tables.improvised_duration[duration]
        + tables.improvised_familiarity[known]
    )


def harm(tables: Tables, margin: int) -> Harm:
    """The result of a contest, by the attacker's total minus the defender's."""
    for name in _HARMS_BY_MARGIN:
        if margin >= tables.contest_margins[name]:
            return name
    return "riposte"


def harm_damage(tables: Tables, result: Harm, max_hp: int) -> int:
    """A share of maximum HP, rounded up."""
    return -(-max_hp * tables.harm_percent.get(result, 0) // 100)


def craft_difficulty(tables: Tables, base: int, unmet: Iterable[Need]) -> int:
    """The additions stack."""
    return base + sum(tables.craft_additions[need] for need in unmet)


def curse_difficulty(tables: Tables, skill_target: int) -> int:
    """The cast that breaks a curse, from the skill check that lays it."""
    return max(1, skill_target // tables.curse_divisor)


def spoils(tables: Tables, margin: int) -> bool:
    return margin <= tables.spoil_margin
