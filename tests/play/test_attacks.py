import pytest

from tests.play.table import encounter

PACK = """
items:
  - {id: club, name: club, kind: gear, weapon: 3}
  - {id: sling, name: sling, kind: gear, weapon: 1, range: 6}
  - {id: bomb, name: bomb, kind: canister, damage: 5, range: 4, area: 1, dodge: hard}
  - {id: trap, name: trap, kind: contraption, damage: 7, range: 4}
spells:
  - {id: blast, name: Blast, damage: 5, range: 6, area: 1}
  - {id: salve, name: Salve, heal: 4}
  - {id: lid, name: Lid, shield: 5}
  - {id: shove, name: Shove, push: 2, range: 3}
  - {id: mire, name: Mire, push: 2, slow: 3, status: [poison, wet], range: 3}
  - {id: hop, name: Hop, blink: 3}
"""


def on(start, grid="@e", foes="post", more="", **sheet):
    return start(encounter(foes, grid, more), **sheet).fight()


@pytest.mark.parametrize(("attack", "defence", "damage"), [(9, 10, 0), (10, 10, 10), (19, 1, 10), (20, 20, 20)])
def test_ties_hit_for_strength_and_a_twenty_doubles(start, attack, defence, damage):
    t = on(start).do("attack", "post 1", dice=[attack, defence])
    assert (t.hp("post 1"), t.fighter().ap) == (100 - damage, 6)


def test_a_crit_goes_by_the_natural_die_and_a_hit_by_the_totals(start):
    t = on(start)
    t.me.statuses["bravery"] = 1
    assert t.do("attack", "post 1", dice=[18, 20]).hp("post 1") == 90


def test_the_opponents_die_is_hidden_both_ways(start):
    t = on(start, foes="ogre")
    assert [roll.actor for roll in t.do("attack", "ogre 1").rolls] == ["player"]
    assert {roll.actor for roll in t.do("pass").rolls} == {"player"} and t.rolls[0].rule == "defence"


def test_a_weapon_adds_and_a_ward_leaves_a_third_rounded_up(start):
    assert on(start, items=("club",)).do("attack", "post 1").hp("post 1") == 87
    assert on(start, more="warded: true").do("attack", "post 1").hp("post 1") == 96


@pytest.mark.parametrize(("strength", "damage"), [(10, 9), (1, 1)])
def test_a_throw_does_one_less_but_at_least_one_as_often_as_you_like(start, strength, damage):
    t = on(start, "@.....e", attributes={"strength": strength, "will": 20})
    assert t.do("throw", "post 1").do("throw", "post 1").do("throw", "post 1").hp("post 1") == 100 - 3 * damage
    assert t.do("throw", "post 1").hp("post 1") == 100 - 4 * damage


def test_a_house_rule_can_limit_throws(start):
    t = start("rules: {throws_per_fight: 1}\n" + encounter("post", "@..e")).fight().do("throw", "post 1")
    assert "nothing left" in t.refused("throw", "post 1")


def test_throwing_is_only_for_someone_with_no_ranged_attack(start):
    assert "you have one" in on(start, items=("sling",)).refused("throw", "post 1")
    t = on(start, spells=("spark",))
    assert "you have one" in t.refused("throw", "post 1")
    t.me.drained = True
    assert t.do("throw", "post 1").hp("post 1") == 91


@pytest.mark.parametrize(
    ("verb", "defender", "damage"), [("attack", "flames", 20), ("throw", "flames", 18), ("attack", "nature", 10)]
)
def test_a_blow_carries_its_makers_element(start, verb, defender, damage):
    t = on(start, element="water")
    t.play.person("post 1").element = defender
    assert t.do(verb, "post 1").hp("post 1") == 100 - damage


def test_a_critical_doubles_push_slow_and_stacks(start):
    t = on(start, "@e......", spells=("mire",)).do("cast", "mire", "post 1", dice=[20, 1])
    assert (t.where("post 1"), t.fighter("post 1").slowed) == ((5, 0), 6)
    assert t.play.person("post 1").statuses == {"poison": 2, "wet": 1}


def test_a_throw_needs_six_squares_and_a_clear_line(start):
    assert "7 away" in on(start, "@......e").refused("throw", "post 1")
    assert "wall" in on(start, "@.#.e .....").refused("throw", "post 1")


@pytest.mark.parametrize(("grid", "attack", "hit"), [("@..oe", 11, False), ("@..oe", 12, True), ("@o..e", 10, True)])
def test_a_low_obstacle_beside_the_defender_is_two_points_of_cover(start, grid, attack, hit):
    assert (on(start, grid).do("throw", "post 1", dice=[attack, 10]).hp("post 1") < 100) == hit


def test_move_to_cover_finds_it(start):
    assert on(start, "..o...e @......").do("move", "word:cover").where() in ((1, 0), (1, 1))


@pytest.mark.parametrize(("face", "hp"), [(14, 23), (15, 30)])
def test_a_readied_dodge_avoids_the_next_hit_on_a_hard_dexterity_check(start, face, hp):
    t = on(start, foes="ogre").do("dodge")
    assert t.fighter().ap == 8 and t.do("pass", dice=[1, 20]).fighter().dodging
    assert t.do("pass", dice=[10, 1, face]).me.hp == hp and not t.fighter().dodging


def test_an_area_spell_rolls_once_and_each_target_defends(start):
    t = on(start, "@..ee", "post, post", spells=("blast",)).do("cast", "blast", "post 1", dice=[10, 11, 10])
    assert (t.hp("post 1"), t.hp("post 2")) == (100, 95)


def test_a_canister_makes_no_attack_roll_and_is_dodged_at_its_own_difficulty(start):
    t = on(start, "@..ee", "post, post", items=("bomb",)).do("use", "bomb", "post 1", dice=[15, 14])
    assert (t.hp("post 1"), t.hp("post 2"), t.count("bomb"), t.fighter().ap) == (100, 95, 0, 8)


def test_a_contraption_works_once(start):
    t = on(start, items=("trap",)).do("use", "trap", "")
    assert t.hp("post 1") == 93 and "use" not in t.verbs


def test_a_potion_heals_and_a_twenty_doubles_a_spells_potency(start):
    t = on(start, items=("tonic",), spells=("salve",))
    t.me.hp = 1
    assert "only help them" in t.refused("use", "tonic", "post 1")
    assert t.do("use", "tonic", "").me.hp == 8 and t.do("cast", "salve", "", dice=[20]).me.hp == 16


def test_a_shield_absorbs_damage(start):
    assert on(start, foes="ogre", spells=("lid",)).do("cast", "lid", "").do("pass").me.hp == 28


def test_a_push_stops_at_a_gap_and_a_blink_crosses_it(start):
    t = on(start, ".._@e._.", spells=("shove", "hop"))
    assert t.do("cast", "shove", "post 1").where("post 1") == (5, 0)
    assert t.do("cast", "hop", "player").where() == (0, 0)


def test_a_spell_that_lands_is_a_use_of_destruction(start):
    t = on(start, spells=("spark",))
    assert t.do("cast", "spark", "", dice=[1]).me.points == 20
    assert t.do("cast", "spark", "").do("cast", "spark", "").me.points == 21
