"""Traits with bonuses by element, and parts that depend on the fight."""

import pytest

from game.activities.combat import notes
from game.mechanics import arithmetic, stats
from game.text.traits import trait_summary
from tests.play.table import encounter

PACK = encounter("post, post", "e#... e~..@")


def having(start, keys, **sheet):
    return start(f"traits: {{id: knack, name: Knack, {keys}}}", traits=("knack",), **sheet).fight()


def test_a_part_that_depends_on_the_ground_shows_in_the_odds_and_in_the_roll(start):
    t = having(start, "parts: {if: terrain == water, text: in water, rolls: {attack: 4, damage: 2}}")
    assert trait_summary(t.play, "knack") == "+4 to Attack rolls, +2 to the damage of blows and throws in water"
    assert "70% to hit, 12 damage" in notes.attack(t.play, "post 2") and t.where() == (4, 1)
    t.do("attack", "post 2", dice=(10, 13))
    assert "d20 [10] + 4 Knack = 14" in arithmetic.roll_line(t.play, t.rolls[0]).text and t.hp("post 2") == 88


@pytest.mark.parametrize(
    ("condition", "holds"),
    [("foes_adjacent == 2", True), ("allies_adjacent", False), ("flanking", False), ("round == 1", True),
     ("distance == 1", True), ("hp_percent <= 50", True), ("hp_percent < 50", False), ("status.rage == 2", True),
     ("target_status.poison", True), ("target_status.rage", False), ("target_hp_percent == 100", True),
     ("target_element == none", True), ("terrain == floor", False)],
)  # fmt: skip
def test_a_part_can_ask_about_the_fight(start, condition, holds):
    t = having(start, f"parts: {{if: {condition}, rolls: {{attack: 1}}}}")
    t.fighter().at, t.me.hp, t.me.statuses, t.play.person("post 2").statuses = 6, 15, {"rage": 2}, {"poison": 1}
    assert ("knack" in t.do("attack", "post 2").rolls[0].modifiers) == holds


def test_outside_a_fight_nobody_is_adjacent_and_there_is_no_round(start):
    play = start().play
    assert play.holds("not round and not foes_adjacent and terrain == floor and not target_status.wet")


def test_each_part_stands_alone(start):
    t = having(start, "parts: [{if: round == 1, attributes: {will: 2}}, {if: round > 1, attributes: {will: -1}}]")
    assert [stats.attribute(t.play, t.me, "will"), stats.attribute(t.do("pass").play, t.me, "will")] == [12, 9]


def test_a_bonus_by_element_counts_for_that_element_alone(start):
    t = having(start, "elements: {flames: 3}, deals: {flames: 4}", spells=("spark",))
    t.do("cast", "spark", "post 2", dice=(10, 1))
    assert t.rolls[0].modifiers == {"knack": 3} and t.hp("post 2") == 100 - (6 + 2 + 4)
    assert t.do("pass").do("attack", "post 2", dice=(10, 1)).rolls[0].modifiers == {}


def test_resistance_comes_off_the_damage(start):
    t = having(start, "resists: {flames: 5}", spells=("spark",))
    t.play.person("post 2").traits["knack"] = 0
    assert t.do("cast", "spark", "post 2", dice=(10, 1)).hp("post 2") == 100 - (6 + 2 - 5)
