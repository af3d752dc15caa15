import pytest

from game.rules import spells
from game.rules.tables import Tables


@pytest.mark.parametrize(
    ("kind", "cost"),
    [("very_easy", (1, 0)), ("easy", (2, 0)), ("medium", (3, 1)), ("hard", (5, 2)), ("very_hard", (6, 2))],
)
def test_each_kind_of_component_has_the_rulebooks_ap_and_turns(tables, kind, cost):
    assert spells.base_cost(tables, [kind]) == cost


def test_ap_add_up_and_the_slowest_component_sets_the_turns(tables):
    assert spells.base_cost(tables, ["easy", "medium", "hard"]) == (10, 2)


@pytest.mark.parametrize(
    ("ap", "shift", "price"), [(5, 0, 5), (5, -1, 8), (5, -2, 10), (4, 1, 3), (5, 1, 4), (1, 1, 1)]
)
def test_turns_trade_for_ap_rounding_up(tables, ap, shift, price):
    assert spells.traded_ap(tables, ap, shift) == price


def test_no_house_rule_makes_a_slow_spell_free():
    assert spells.traded_ap(Tables(patience_percent=100), 6, 1) == 1


@pytest.mark.parametrize(("ap", "rank_bonus", "rating"), [(6, 0, 8), (6, 3, 5), (4, 5, 1), (1, 5, 1)])
def test_the_rating_is_2_plus_ap_less_rank_and_at_least_1(tables, ap, rank_bonus, rating):
    assert spells.design_rating(tables, ap, rank_bonus) == rating


def test_mixing_an_element_with_its_weakness_makes_a_spell_opposed(play):
    weak = play.campaign.weaknesses
    assert spells.opposed(weak, ["flames", "water"]) and spells.opposed(weak, ["water", "light", "flames"])
    assert not spells.opposed(weak, ["flames", "flames", "light", "none"])


def test_potency_grows_with_skill_but_adds_nothing_the_spell_lacks():
    assert [spells.potency(3, 10, skill) for skill in (9, 10, 19, 100)] == [3, 4, 4, 13]
    assert spells.potency(0, 10, 100) == 0
