import pytest

from game.mechanics import rolls, stats
from game.rules.names import ATTRIBUTES
from game.world.frames import Test


def test_only_poison_and_rage_stack(play):
    for status in [*play.content.statuses] * 2:
        stats.gain_status(play, play.player, status)
    assert play.player.statuses == {"wet": 1, "slippery": 1, "poison": 2, "bravery": 1, "rage": 2}


def test_bravery_removes_fear(play):
    stats.gain_status(play, play.player, "fear")
    stats.gain_status(play, play.player, "bravery")
    assert list(play.player.statuses) == ["bravery"]


@pytest.mark.parametrize(
    ("rule", "stat"), [("attribute", "will"), ("skill", "curses"), ("cast", "grit"), ("learn", "learn")]
)
def test_bravery_adds_2_to_every_kind_of_roll(play, rule, stat):
    test = Test(rule=rule, stat=stat, target=10)
    before = rolls.bonus(play, play.player, test)
    stats.gain_status(play, play.player, "bravery")
    assert rolls.bonus(play, play.player, test) == before + 2


def test_slippery_takes_1_from_the_physical_attributes_only(play):
    stats.gain_status(play, play.player, "slippery")
    added = {name: rolls.bonus(play, play.player, rolls.attribute_test(play, name, "easy", "")) for name in ATTRIBUTES}
    assert added == dict.fromkeys(ATTRIBUTES, 10) | {"dexterity": 9, "endurance": 9, "strength": 9}


@pytest.mark.parametrize(("stacks", "hp", "left"), [(1, 30, 28), (3, 30, 30 - 6 - 4 - 2), (3, 13, 1), (3, 12, 1)])
def test_outside_a_fight_poison_runs_its_course_but_leaves_1_hp(play, stacks, hp, left):
    play.player.hp, play.player.statuses = hp, {"poison": stacks}
    stats.suffer_at_once(play, play.player)
    assert (play.player.hp, play.player.statuses) == (left, {})


def test_rage_and_the_checks_that_end_statuses_are_the_rulebooks(play):
    known = play.campaign.statuses
    assert (known["rage"].rolls, known["wet"].check, known["fear"].check) == (
        {"melee": 2},
        "dexterity easy",
        "will medium",
    )
