import pytest

from game.mechanics import stats
from game.rules import combat
from game.rules.tables import Tables


@pytest.mark.parametrize(("move", "ap"), [("step", 2), ("run", 3), ("jump", 3 * 2 + 2), ("attack", 4), ("card", 1)])
def test_each_action_has_the_rulebooks_price(play, move, ap):
    assert stats.ap_cost(play, play.player, move) == ap


def test_the_grids_other_numbers_are_the_rulebooks(tables):
    assert (tables.run_length, tables.jump_length, tables.throw_penalty, tables.overload_ap) == (2, 3, 1, 2)
    assert (tables.surge_level, tables.surge_ap) == ("hard", 2)


@pytest.mark.parametrize(
    ("unspent", "per_turn", "kept"), [(0, 3, 0), (7, 3, 7), (8, 3, 8), (9, 3, 8), (9, 9, 9), (12, 12, 12), (13, 12, 12)]
)
def test_unspent_ap_all_carry_over_unless_a_house_rule_caps_them(unspent, per_turn, kept):
    assert combat.banked(Tables(), unspent, per_turn) == unspent
    assert combat.banked(Tables(least_ap_bank=8), unspent, per_turn) == kept
