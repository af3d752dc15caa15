import pytest

from tests.play.table import encounter

PACK = """
spells:
  - {id: sting, name: Sting, status: poison, range: 3}
  - {id: cheer, name: Cheer, status: bravery}
  - {id: goad, name: Goad, status: rage, range: 3}
  - {id: towel, name: Towel, cure: wet}
scenes:
  - id: bog
    title: Bog
    kind: called
    text: Wet.
    choices:
      - {label: Drink, text: Ugh., status: poison}
      - {label: Wade, text: Ugh., status: slippery}
      - {label: Heave, check: strength easy, pass: Up., fail: Down.}
      - {label: Think, check: intellect easy, pass: Up., fail: Down.}
""" + encounter("post", "..~@e")


def under(start, spells=(), **statuses):
    t = start(spells=spells).fight()
    t.me.statuses |= statuses
    return t


def next_turn(t, *faces):
    return t.do("pass", dice=faces)


def test_water_wets_and_a_cure_dries(start):
    t = under(start, ("towel",)).do("step", "west")
    assert t.me.statuses == {"wet": 1} and not t.do("cast", "towel", "").me.statuses


@pytest.mark.parametrize(
    ("status", "stays", "ends"), [("wet", 1, 2), ("slippery", 2, 3), ("fear", 7, 8), ("bravery", 6, 5)]
)
def test_a_check_at_the_start_of_the_turn_ends_it_and_the_status_modifies_that_check(start, status, stays, ends):
    t = under(start, **{status: 1})
    assert status in next_turn(t, stays).me.statuses and not next_turn(t, ends).me.statuses


def test_slippery_takes_one_from_attacks(start):
    assert under(start, slippery=1).do("attack", "post 1", dice=[10, 10]).told("miss")


def test_poison_bites_at_the_start_of_the_turn_and_loses_a_stack_at_its_end(start):
    t = under(start)
    t.play.person("post 1").statuses["poison"] = 2
    assert [t.do("pass").hp("post 1") for _ in range(3)] == [96, 94, 94]


def test_each_hit_adds_a_stack(start):
    t = under(start, ("sting",)).do("cast", "sting", "").do("cast", "sting", "")
    assert t.play.person("post 1").statuses == {"poison": 2}


def test_fear_makes_each_action_take_a_will_check_and_failure_spends_the_ap(start):
    t = under(start, fear=1).do("attack", "post 1", dice=[7])
    assert t.told("balks") and (t.hp("post 1"), t.fighter().ap) == (100, 6)
    assert t.do("attack", "post 1", dice=[8]).hp("post 1") == 90
    assert not next_turn(t).told("balks")


def test_bravery_removes_fear_and_does_not_stack(start):
    t = under(start, ("cheer",), fear=1).do("cast", "cheer", "").do("cast", "cheer", "")
    assert t.me.statuses == {"bravery": 1} and t.roll.modifiers == {"bravery": 2}


def test_bravery_removes_fear_from_someone_who_is_brave_already(start):
    assert under(start, ("cheer",), bravery=1, fear=1).do("cast", "cheer", "").me.statuses == {"bravery": 1}


def test_rage_may_be_cast_on_ones_own_side(start):
    t = under(start, ("goad",)).do("cast", "goad", "player")
    assert t.me.statuses == {"rage": 1} and t.do("attack", "post 1").hp("post 1") == 88


def test_rage_adds_two_to_melee_for_each_current_stack(start):
    t = under(start, rage=2)
    assert t.do("attack", "post 1").hp("post 1") == 86 and t.do("throw", "post 1").hp("post 1") == 77
    assert t.do("pass").do("attack", "post 1").hp("post 1") == 65


def test_rage_makes_retreat_take_a_will_check_but_not_closing_in(start):
    t = under(start, rage=1)
    assert t.do("step", "west", dice=[7]).where() == (3, 0) and t.do("step", "west", dice=[8]).where() == (2, 0)
    assert not t.do("step", "east").rolls


def test_charging_past_one_enemy_at_another_is_violent(start):
    t = start(encounter("post, post", "e@..e")).fight()
    t.me.statuses["rage"] = 1
    assert [roll.rule for roll in t.do("attack", "post 2").rolls] == ["attack"]


def test_outside_a_fight_poison_runs_its_course_at_once_and_leaves_one_hp(start):
    t = start().scene("bog", "drink")
    assert t.me.hp == 28 and not t.me.statuses
    t.me.hp = 2
    assert t.scene("bog", "drink").me.hp == 1


def test_outside_a_fight_a_status_lasts_for_the_block(start):
    t = start().scene("bog", "wade")
    assert (t.scene("bog", "heave").roll.total, t.scene("bog", "think").roll.total) == (19, 20)
    assert not t.do("wait").me.statuses
