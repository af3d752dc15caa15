import pytest

from game.mechanics import rolls, stats
from game.rules import checks


@pytest.mark.parametrize(
    ("value", "modifier"),
    [(1, -3), (2, -2), (5, -2), (6, -1), (9, -1), (10, 0), (13, 0), (14, 1), (17, 1), (18, 2), (19, 2), (20, 3)],
)
def test_each_value_has_the_rulebooks_modifier(tables, value, modifier):
    assert checks.attribute_modifier(tables, value) == modifier


def test_a_value_off_either_end_of_the_table_takes_the_nearest_row(tables):
    assert [checks.attribute_modifier(tables, value) for value in (0, 25)] == [-3, 3]


@pytest.mark.parametrize(("level", "face"), [("easy", 1), ("medium", 7), ("hard", 14), ("very_hard", 19)])
def test_meeting_12_18_25_or_30_passes_and_one_less_fails(play, loaded, level, face):
    test = rolls.attribute_test(play, "luck", level, "search")
    assert not rolls.throw(play, play.player, test, loaded((face, 20))).success
    assert rolls.throw(play, play.player, test, loaded((face + 1, 20))).success


def test_a_natural_1_can_pass_and_a_natural_20_can_fail(play, loaded):
    play.player.attributes |= {"will": 20, "luck": 1}
    assert rolls.throw(play, play.player, rolls.attribute_test(play, "will", "medium", ""), loaded((1, 20))).success
    assert not rolls.throw(play, play.player, rolls.attribute_test(play, "luck", "hard", ""), loaded((20, 20))).success


@pytest.mark.parametrize(("value", "hp", "ap"), [(1, 3, 1), (20, 60, 20)])
def test_endurance_gives_hp_and_will_gives_ap(play, value, hp, ap):
    play.player.attributes |= {"endurance": value, "will": value}
    assert (stats.max_hp(play, play.player), stats.ap_per_turn(play, play.player)) == (hp, ap)
