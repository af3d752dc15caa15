import pytest

from game.rules import casts
from game.rules.names import ATTRIBUTES


@pytest.mark.parametrize(
    ("margin", "band"),
    [
        (99, "flawless"), (10, "flawless"), (9, "impressive"), (5, "impressive"), (4, "adequate"), (1, "adequate"),
        (0, "barely"), (-1, "inconsequential"), (-4, "inconsequential"), (-5, "bad"), (-9, "bad"), (-10, "severe"),
        (-14, "severe"), (-15, "catastrophic"), (-99, "catastrophic"),
    ],
)  # fmt: skip
def test_the_margin_gives_the_rulebooks_outcome(tables, margin, band):
    assert casts.band(tables, margin) == band


@pytest.mark.parametrize(
    ("dc", "difficulty"),
    [(1, 1), (5, 1), (6, 3), (10, 3), (11, 7), (15, 7), (16, 10), (17, 10), (18, 13), (20, 13), (21, 17), (22, 17),
     (23, 20), (25, 20), (30, 20)],
)  # fmt: skip
def test_a_dc_becomes_the_start_of_the_first_band_that_reaches_it(tables, dc, difficulty):
    assert casts.difficulty_of_dc(tables, dc) == difficulty


def test_only_the_top_face_is_rolled_again_and_it_can_keep_happening(tables, loaded):
    assert casts.throw_cast(tables, loaded((7, 8)), 8, magic=False, take_time=False) == ([7], [])
    assert casts.throw_cast(tables, loaded((8, 8), (8, 8), (3, 8)), 8, magic=False, take_time=False) == ([8, 8, 3], [])


def test_the_magic_die_is_a_d4_that_explodes_even_when_taking_time(tables, loaded):
    assert casts.throw_cast(tables, loaded((4, 4), (2, 4)), 10, magic=True, take_time=True) == ([5], [4, 2])


@pytest.mark.parametrize(("sides", "half"), [(4, 2), (6, 3), (8, 4), (10, 5), (12, 6), (20, 10)])
def test_taking_time_counts_half_the_die_and_rolls_nothing(tables, loaded, sides, half):
    assert casts.throw_cast(tables, loaded(), sides, magic=False, take_time=True) == ([half], [])


def test_the_best_attribute_is_offered_the_biggest_die(tables):
    attributes = dict(zip(ATTRIBUTES, (4, 17, 20, 8, 12, 20, 15, 10), strict=True))
    offered = {"flight": 20, "tussle": 12, "smart": 10, "grit": 8, "vigor": 6, "charm": 4}
    assert casts.suggested_dice(tables, attributes) == offered
