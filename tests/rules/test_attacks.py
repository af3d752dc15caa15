import pytest

from game.rules import combat


def test_an_attack_fails_only_if_the_defence_is_higher():
    assert [combat.hits(10, defence) for defence in (9, 10, 11)] == [True, True, False]


def test_only_a_20_is_critical_and_it_doubles_damage(tables):
    assert [face for face in range(1, 21) if combat.is_crit(tables, face)] == [20]
    assert combat.damage(tables, 7, crit=True) == 14


@pytest.mark.parametrize(("power", "dealt"), [(-1, 1), (0, 1), (1, 1), (2, 2), (20, 20)])
def test_damage_is_attack_power_and_at_least_1(tables, power, dealt):
    assert combat.damage(tables, power) == dealt


@pytest.mark.parametrize(("power", "dealt"), [(1, 1), (3, 1), (4, 2), (6, 2), (7, 3)])
def test_a_ward_leaves_a_third_rounded_up(tables, power, dealt):
    assert combat.damage(tables, power, warded=True) == dealt


def test_a_ward_divides_after_the_doubling(tables):
    assert combat.damage(tables, 4, crit=True, warded=True) == 3
