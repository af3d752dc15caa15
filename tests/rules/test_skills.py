import pytest

from game.content.phrases import parse_check
from game.mechanics import rolls
from game.rules import checks


@pytest.mark.parametrize(
    ("level", "price"), [(11, 1), (30, 1), (31, 2), (50, 2), (51, 3), (70, 3), (71, 4), (90, 4), (91, 5), (100, 5)]
)
def test_the_level_being_bought_sets_the_price(tables, level, price):
    assert checks.skill_cost(tables, level - 1, level) == price


def test_a_skill_costs_250_points_from_start_to_finish(tables):
    assert checks.skill_cost(tables, tables.skill_start, tables.skill_max) == 250


def test_the_starting_points_can_take_one_skill_to_30(tables):
    assert checks.skill_cost(tables, tables.skill_start, 30) == tables.starting_skill_points == 20


@pytest.mark.parametrize(("band", "target"), [("easy", 15), ("medium", 40), ("hard", 65), ("very hard", 85)])
def test_a_band_named_alone_means_its_lowest_number(tables, band, target):
    assert parse_check(f"cooking {band}").target(tables) == target


def test_a_skill_check_takes_no_attribute_modifier(play, loaded):
    play.player.skills["cooking"] = 20
    assert rolls.throw(play, play.player, rolls.skill_test(play, "cooking", ""), loaded((7, 20))).total == 27


def test_only_the_days_first_use_of_each_skill_earns_a_point(play):
    for skill in "cooking", "cooking", "farming":
        rolls.use_skill(play, play.player, skill)
    assert play.player.points == 2
