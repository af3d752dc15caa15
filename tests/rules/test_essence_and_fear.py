import pytest

from game.mechanics import rolls
from game.world.frames import Test


def test_each_point_of_essence_adds_1_and_can_change_the_outcome(play, loaded):
    play.player.essence = 3
    roll = rolls.throw(play, play.player, Test(rule="cast", stat="smart", target=7), loaded((5, 8)))
    assert rolls.shortfall(play, roll) == 2
    rolls.boost(play, roll, play.player, 2)
    assert (roll.total, roll.band, roll.success, play.player.essence) == (7, "barely", True, 1)


@pytest.mark.parametrize(
    ("rule", "face", "stakes", "before", "after"),
    [("cast", 6, True, 0, 1), ("cast", 6, True, 49, 50), ("cast", 6, True, 50, 50), ("cast", 7, True, 0, 0),
     ("cast", 3, False, 0, 0), ("cast", 2, False, 0, 1), ("contest", 6, True, 0, 0)],
)  # fmt: skip
def test_only_a_failed_cast_with_stakes_or_a_consequence_pays_essence_up_to_50(
    play, loaded, rule, face, stakes, before, after
):
    play.player.essence, test = before, Test(rule=rule, stat="smart", target=7, stakes=stakes)
    rolls.settle(play, play.player, test, rolls.throw(play, play.player, test, loaded((face, 8))))
    assert play.player.essence == after


@pytest.mark.parametrize(("nearness", "penalty"), [("distant", -1), ("nearby", -2), ("present", -3)])
def test_your_own_fear_lowers_casts_but_not_checks(play, nearness, penalty):
    def added(rule, stat, fear):
        return rolls.bonus(play, play.player, Test(rule=rule, stat=stat, target=7, fears={fear: nearness}))

    play.player.fear = "heights"
    assert added("cast", "grit", "heights") == penalty
    assert added("cast", "grit", "fire") == 0
    assert added("attribute", "will", "heights") == 10
