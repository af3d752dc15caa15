"""Every number in the rules. A pack's `rules:` section overrides any of them as a house rule."""

from typing import Annotated, Any

from msgspec import Meta, Struct, field

from game.rules.names import (
    NO_ELEMENT,
    Aim,
    Attribute,
    Band,
    ComponentKind,
    Die,
    Duration,
    Effect,
    Familiarity,
    Harm,
    Level,
    Move,
    Nearness,
    Need,
    Rank,
    Reach,
)

Count = Annotated[int, Meta(ge=0, le=1000)]
Positive = Annotated[int, Meta(ge=1, le=1000)]
Number = Annotated[int, Meta(ge=-1000, le=1000)]
Sides = Annotated[int, Meta(ge=2, le=100)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Steps = Annotated[dict[int, Number], Meta(min_length=1)]
"""A table keyed by the lowest value of each row."""
ElementId = Annotated[
    str,
    Meta(
        extra={"read": "ref", "section": "elements", "also": (NO_ELEMENT,)}, description="The id of an element, or none"
    ),
]
NO_LIMIT = 1000
"""The highest Count, which is more AP or throws than a fight has room for."""


def _table(**rows: object) -> Any:
    return field(default_factory=lambda: dict(rows))


def _steps(*rows: tuple[int, int]) -> Any:
    return field(default_factory=lambda: dict(rows))


class Tables(Struct, kw_only=True):
    """The rules in force."""

    # Attributes
    attribute_max: Positive = 20
    attribute_array: Annotated[tuple[Positive, ...], Meta(min_length=8, max_length=8)] = (17, 15, 13, 12, 10, 8, 6, 4)
    attribute_modifiers: Steps = _steps((1, -3), (2, -2), (6, -1), (10, 0), (14, 1), (18, 2), (20, 3))
    attribute_targets: dict[Level, Positive] = _table(easy=12, medium=18, hard=25, very_hard=30)
    attribute_points_per_exam_week: Count = 1
    hp_per_endurance: Positive = 3
    kg_per_endurance: Positive = 2
    attack_per_strength: Count = 1
    ap_per_will: Positive = 1
    # Elements
    weaknesses: dict[ElementId, ElementId] = {}
    """In place of an element's own `weak_to`."""
    weakness_multiplier: Positive = 2
    # Skills
    skill_start: Count = 10
    skill_max: Positive = 100
    starting_skill_points: Count = 20
    skill_prices: Steps = _steps((1, 1), (31, 2), (51, 3), (71, 4), (91, 5))
    skill_targets: dict[Level, Positive] = _table(easy=15, medium=40, hard=65, very_hard=85)
    points_per_first_use: Count = 1
    exhaustion: Number = -4
    rest_percent: Percent = 50
    meal_hp: Count = 2
    # Chores
    forage_target: Positive = 20
    heal_target: Positive = 20
    treat_target: Positive = 20
    infuse_target: Positive = 15
    summon_target: Positive = 20
    margin_per_extra: Positive = 12
    least_crop: Count = 2
    care_days: Positive = 3
    heal_percent: Count = 50
    # Classes and grades
    class_level: Level = "medium"
    class_points: Steps = _steps((0, 0), (2, 1), (4, 2))
    practice_takes_class: bool = True
    studied_bonus: Count = 2
    answer_bonus: Count = 4
    credit_floor: Count = 12
    credit_span: Positive = 22
    grade_checks: Count = 35
    grade_attendance: Count = 25
    grade_exams: Count = 40
    grade_answers: Count = 0
    pass_mark: Percent = 50
    exam_pass_percent: Percent = 50
    demerits_per_absence: Count = 1
    demerits_per_detention: Positive = 3
    curfew_level: Level = "medium"
    # Learning and designing spells
    learn_tries: Annotated[int, Meta(ge=1, le=10)] = 2
    component_ap: dict[ComponentKind, Positive] = _table(very_easy=1, easy=2, medium=3, hard=5, very_hard=6)
    component_turns: dict[ComponentKind, Count] = _table(very_easy=0, easy=0, medium=1, hard=2, very_hard=2)
    haste_percent: Count = 50
    patience_percent: Percent = 25
    design_rating_base: Count = 2
    design_rating_max: Annotated[int, Meta(ge=1, le=19)] = 16
    most_unlearned: Positive = 3
    opposed_level: Level = "medium"
    forcing_level: Level = "hard"
    # Obstacles
    skill_per_potency: Positive = 4
    knack_potency: Count = 5
    weekly_potency: Steps = _steps((1, 0))
    weekly_skill_target: Steps = _steps((1, 0))
    weekly_attribute_target: Steps = _steps((1, 0))

    # The grid
    ap_costs: dict[Move, Positive] = _table(step=2, run=3, jump=8, dodge=2, attack=4, throw=4, card=1, item=2)
    run_length: Positive = 2
    jump_length: Positive = 3
    least_student_ap: Count = 0
    least_design_ap: Positive = 1
    least_ap_bank: Count = NO_LIMIT
    surge_level: Level = "hard"
    surge_ap: Count = 2
    dodge_level: Level = "hard"
    crit_roll: Positive = 20
    crit_multiplier: Positive = 2
    ward_divisor: Positive = 3
    throw_penalty: Count = 1
    throw_range: Positive = 6
    throws_per_fight: Count = NO_LIMIT
    cover_bonus: Count = 2
    hazard_damage: Count = 4
    hazard_level: Level = "medium"
    quiet_rounds: Positive = 5
    last_round: Positive = 30
    # Weight and belongings
    burden_percent: Percent = 90
    burden_penalty: Count = 2
    overload_ap: Count = 2
    cards_per_day: Count = 3
    starting_money: Count = 12
    pocket_money: Count = 6
    resale_percent: Percent = 50
    skill_per_penny: Positive = 15
    garden_beds: Count = 3
    # Statuses: each changes those that list it under `house_rules`
    poison_damage: Count = 2
    bravery_bonus: Count = 2
    rage_attack: Count = 2
    slippery_penalty: Count = 1
    footing_level: Level = "easy"
    nerve_level: Level = "medium"
    # Casts. From here on the rules are Teens on Mana's, except where `game.content.books` says otherwise.
    skill_dice: Annotated[tuple[Sides, ...], Meta(min_length=6, max_length=6)] = (20, 12, 10, 8, 6, 4)
    die_attributes: dict[Die, Attribute] = _table(
        smart="intellect", charm="charisma", grit="will", vigor="endurance", tussle="strength", flight="dexterity"
    )
    cast_levels: dict[Level, Positive] = _table(easy=3, medium=7, hard=10, very_hard=13)
    magic_die: Sides = 4
    dc_bands: Steps = _steps((1, 5), (3, 10), (7, 15), (10, 17), (13, 20), (17, 22), (20, 25))
    band_margins: dict[Band, Number] = _table(
        flawless=10, impressive=5, adequate=1, barely=0, inconsequential=-4, bad=-9, severe=-14
    )
    starting_essence: Count = 3
    essence_max: Annotated[int, Meta(ge=0, le=50)] = 50
    essence_bonus: Positive = 1
    essence_per_failure: Count = 1
    essence_rest_days: Count = 0
    fear_levels: dict[Nearness, Number] = _table(distant=-1, nearby=-2, present=-3)
    improvised_effect: dict[Effect, Count] = _table(subtle=1, plain=3, startling=6, impossible=10)
    improvised_reach: dict[Reach, Count] = _table(self=0, target=1, room=4, building=8)
    improvised_duration: dict[Duration, Count] = _table(moment=0, block=2, day=4, lasting=8)
    improvised_familiarity: dict[Familiarity, Count] = _table(done=0, seen=1, new=3)
    obstacles_are_rushed: bool = False
    weekly_cast_target: Steps = _steps((1, 0))
    potency_difficulty_percent: Count = 0
    most_charms: Positive = 2
    # Confrontations
    contest_margins: dict[Harm, Number] = _table(grave=10, significant=7, moderate=4, inconvenienced=1, unaffected=-9)
    harm_percent: dict[Harm, Percent] = _table(riposte=25, moderate=25, significant=50, grave=75)
    inconvenience: Number = -1
    last_contest: Positive = 12
    # Ranks and crafting
    rank_points: dict[Rank, Positive] = _table(beginner=1, trained=2, studied=5, master=10)
    rank_bonus: dict[Rank, Number] = _table(beginner=0, trained=1, studied=3, master=5)
    starting_study_points: Count = 3
    weekly_study_points: Count = 2
    sister_discount: bool = False
    craft_additions: dict[Need, Count] = _table(key_ingredient=20, key_tool=12, recipe=8, ingredients=5, place=3)
    aim_additions: dict[Aim, Number] = _table(plain=0, fine=4, superb=8)
    aim_quality: dict[Aim, Positive] = _table(plain=100, fine=150, superb=200)
    substitute_quality: Count = 25
    slow_addition: Number = -6
    helper_bonus: Count = 1
    develop_addition: Count = 4
    curse_divisor: Positive = 3
    spoil_margin: Number = -5
    skill_per_enchanted_day: Positive = 20


def row(table: dict[int, int], value: int) -> int:
    """The entry of the last row that starts at or below the value, or of the first row if none does."""
    found = None
    for start in table:
        if start <= value and (found is None or start > found):
            found = start
    return table[min(table) if found is None else found]
