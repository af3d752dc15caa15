import pytest

from game.mechanics import rolls
from game.rules import casts
from game.rules.tables import Tables
from game.world.frames import Test


@pytest.mark.parametrize(
    ("points", "rank", "bonus"), [(0, 0, 0), (1, 1, 0), (2, 2, 1), (4, 2, 1), (5, 3, 3), (9, 3, 3), (10, 4, 5)]
)
def test_points_invested_give_the_rulebooks_rank_and_bonus(tables, points, rank, bonus):
    assert casts.rank(tables, points) == rank
    assert casts.rank_bonus(tables, rank) == bonus


def test_a_cast_adds_only_the_best_rank_that_applies(play):
    play.player.study = {"botany": 2, "zoology": 5, "alchemy": 10}
    test = Test(rule="cast", stat="smart", target=9, subjects=("botany", "zoology"))
    assert rolls.bonus(play, play.player, test) == 3


def test_a_trained_sister_counts_as_one_point_only_under_the_house_rule(tables):
    assert casts.points_with_sisters(tables, 1, [10]) == 1
    house = Tables(sister_discount=True)
    assert [casts.points_with_sisters(house, 1, sisters) for sisters in ([1, 1], [2, 0], [2, 10])] == [1, 2, 2]
