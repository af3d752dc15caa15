from game.mechanics import inventory
from game.world.person import Held

PACK = "traits: [{id: hiccups, name: hiccups, kind: curse, difficulty: 25, rolls: {charm: -1}}]"


def test_a_curse_is_broken_with_tussle_the_magic_die_and_deflection_at_a_third_of_its_difficulty(start):
    t = start(traits=("hiccups",), ranks={"deflection": 2}, essence=0)
    t.do("break curse", "").do("roll", dice=[(5, 8), (2, 4)])
    assert (t.roll.stat, t.roll.total, t.roll.target) == ("tussle", 8, 8) and "hiccups" not in t.me.traits
    assert "no curse" in t.refused("break curse", "")


def test_a_curse_that_holds_costs_the_block_and_earns_essence(start):
    t = start(traits=("hiccups",), essence=0).do("break curse", "").do("roll", dice=[(5, 8), (2, 4)])
    assert "hiccups" in t.me.traits and (t.me.essence, t.play.now.block.id) == (1, "morning")


def test_a_curse_is_broken_on_something_carried(start):
    t = start(essence=0)
    inventory.add(t.me, Held("brick", enchantment="hiccups", fades=99))
    t.do("break curse", "").do("roll", dice=[(7, 8), (2, 4)])
    assert not t.me.worn and t.count("brick") == 1


def test_a_classmate_is_grateful_once_however_often_they_are_freed(start):
    t = start(essence=0)
    thanks = []
    for _ in range(2):
        t.meet("pim").traits["hiccups"] = 0
        t.do("break curse", "pim").do("roll", dice=[(7, 8), (2, 4)])
        assert "hiccups" not in t.play.person("pim").traits
        thanks.append(t.state.marks["did.help"])
    assert thanks == [1, 1]
