import pytest

from game.mechanics import stats
from tests.play.table import encounter

PACK = """
spells:
  - {id: boulder, name: Boulder, ap: 5, turns: 2, damage: 20, range: 3}
  - {id: big, name: Big, ap: 7, damage: 20, range: 3}
  - {id: tar, name: Tar, slow: 3, range: 3}
""" + encounter("post", "@..e....")


@pytest.mark.parametrize(
    ("dice", "dexterity", "first"),
    [((5, 6), 20, "post 1"), ((6, 5), 1, "player"), ((5, 5), 9, "post 1"), ((5, 5), 10, "player")],
)
def test_order_is_by_d20_then_dexterity_then_entry(start, dice, dexterity, first):
    assert start(attributes={"dexterity": dexterity}).fight(dice).told("order")[0]["people"][0] == first


@pytest.mark.parametrize(
    ("rules", "will", "ap"), [("", 10, [10, 20, 30, 40, 50]), ("rules: {least_ap_bank: 8}", 3, [3, 6, 9, 11, 11])]
)
def test_unused_ap_accumulate_unless_a_house_rule_caps_them(start, rules, will, ap):
    t = start(rules, attributes={"will": will}).fight()
    assert [t.fighter().ap, *(t.do("pass").fighter().ap for _ in range(4))] == ap


def test_a_turn_ends_when_the_ap_run_out(start):
    assert start(attributes={"will": 2}).fight().do("step", "east").told("turn")[0]["who"] == "post 1"


@pytest.mark.parametrize(("face", "ap"), [(14, 10), (15, 12)])
def test_a_hard_will_check_for_two_ap_is_made_for_you_once_a_turn(start, face, ap):
    t = start().fight([20, 1, face])
    assert t.fighter().ap == ap and "Once a turn" in t.refused("surge")


def test_a_creature_never_surges(start):
    t = start("creatures: [{id: post, attributes: {will: 20}}]").fight()
    t.fighter("post 1").slowed = 20
    assert t.do("pass", dice=[20]).rolls[0].dice == [20] and t.fighter("post 1").ap == 0


def test_with_the_setting_off_you_make_it_yourself(start):
    t = start().do("standing", "surge", "off").fight()
    assert t.do("surge", dice=[15]).fighter().ap == 12


def test_automatic_checks_neither_suffer_nor_clear_exhaustion(start):
    t = start()
    t.me.exhausted = True
    assert t.fight([20, 1, 15]).fighter().ap == 12
    assert t.do("throw", "post 1").roll.modifiers == {"exhaustion": -4} and not t.me.exhausted


def test_a_slow_spell_goes_off_as_its_last_turn_of_waiting_begins(start):
    t = start(spells=("boulder", "spark")).fight().do("cast", "boulder", "post 1")
    assert t.fighter().ap == 5 and "already gathering" in t.refused("cast", "spark", "post 1")
    assert [t.do("pass").hp("post 1") for _ in range(2)] == [100, 80]


def test_ap_are_paid_over_several_turns_if_need_be(start):
    t = start(spells=("big",), attributes={"will": 3}).fight().do("cast", "big", "post 1")
    assert (t.game.frame.round, t.hp("post 1"), t.fighter().ap) == (3, 80, 2)


def test_a_spell_fizzles_if_its_target_is_out_of_reach_by_then(start):
    t = start(spells=("boulder",)).fight().do("cast", "boulder", "post 1").do("pass")
    t.fighter("post 1").at = 7
    assert t.do("pass").told("spell_fizzles") and t.hp("post 1") == 100


def test_slowing_takes_ap_from_the_targets_next_turn(start):
    t = start(spells=("tar",)).fight().do("cast", "tar", "post 1").do("pass")
    assert (t.fighter("post 1").ap, t.fighter("post 1").slowed) == (0, 0)


def test_auto_plays_a_turn_or_the_whole_fight(start):
    t = start().fight().do("auto", "turn")
    assert t.game.frame.round == 2 and t.hp("post 1") < 100
    assert t.do("auto", "fight").result == "win"


def test_a_house_rule_can_give_a_student_but_no_creature_a_least_number_of_ap(start):
    t = start("rules: {least_student_ap: 6}\n" + encounter("post", "@e"))
    t.me.attributes["will"] = 2
    t.fight((20, 1))
    assert (stats.ap_per_turn(t.play, t.me), stats.ap_per_turn(t.play, t.play.person("post 1"))) == (6, 1)
