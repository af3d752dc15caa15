import pytest

from game.content.schema.people import Sheet
from tests.play.table import encounter

PACK = """
creatures:
  - {id: rat, name: rat, hp: 5, beast: true, attributes: {will: 1}}
spells:
  - {id: boulder, name: Boulder, turns: 1, damage: 200, range: 9}
  - {id: blast, name: Blast, damage: 50, range: 6, area: 1}
  - {id: shove, name: Shove, push: 1, range: 3}
"""


def on(start, foes, grid="@e", more="", **sheet):
    return start(encounter(foes, grid, more), **sheet).fight()


def test_felling_the_last_foe_wins_at_once(start):
    t = on(start, "rat, rat", "e@e").do("attack", "rat 1")
    assert not t.result and t.do("attack", "rat 2").result == "win"
    assert t.prose == ["Won."] and t.play.holds("won.bout")


def test_at_no_hp_the_bracelet_takes_you_to_the_infirmary_for_the_next_block(start):
    t = on(start, "ogre")
    t.me.hp = 7
    assert t.do("pass").result == "loss" and "Lost." in t.prose
    assert (t.me.place, t.me.hp, t.me.knockouts, t.play.now.block.id) == ("ward", 30, 1, "lunch")


def test_you_can_fall_before_your_first_turn(start):
    t = start(encounter("ogre", "@e"))
    t.me.hp = 1
    assert t.fight([1, 20]).result == "loss"


def test_you_can_fall_on_the_way_to_an_attack(start):
    t = on(start, "rat", "@^e")
    t.me.hp = 1
    assert t.do("attack", "rat 1", dice=[1]).result == "loss" and not t.told("attacks")


def test_poison_can_fell_a_caster_whose_spell_then_never_comes(start):
    t = on(start, "post", spells=("boulder",)).do("cast", "boulder", "")
    t.me.hp, t.me.statuses = 1, {"poison": 2}
    assert t.do("pass").result == "loss" and not t.told("casts")


def test_poison_or_a_slow_spell_or_a_push_can_fell_the_last_foe(start):
    t = on(start, "rat")
    t.play.person("rat 1").statuses["poison"] = 3
    assert t.do("pass").result == "win"
    assert on(start, "post", spells=("boulder",)).do("cast", "boulder", "").do("pass").result == "win"
    t = on(start, "rat", "@e^", spells=("shove",))
    t.play.person("rat 1").hp = 4
    assert t.do("cast", "shove", "", dice=[10, 10, 1]).result == "win"


def test_yielding_needs_no_check_and_costs_no_block(start):
    t = on(start, "post")
    t.me.statuses["fear"] = 1
    assert t.do("yield").result == "loss" and not t.rolls and t.play.tick == 0


def test_leaving_by_an_exit_flees_and_may_take_more_than_a_turn(start):
    t = on(start, "post", ">.......@e").do("flee")
    assert not t.result and t.do("pass").do("flee").result == "flight"
    assert "no way" in on(start, "post").refused("flee")


def test_the_bracelet_is_a_way_out(start):
    t = on(start, "post").do("recall")
    assert t.result == "flight" and (t.me.place, t.play.now.block.id) == ("ward", "lunch")


def test_five_rounds_without_damage_are_a_draw(start):
    t = on(start, "post", "@#e")
    assert [t.do("pass").result for _ in range(5)] == ["", "", "", "", "draw"]


def test_the_thirtieth_round_is_the_last(start):
    t = on(start, "post", attributes={"strength": 1, "will": 5})
    assert [t.do("attack", "post 1").do("pass").result for _ in range(30)] == [""] * 29 + ["draw"]


def test_an_ally_fights_on_after_you_fall_and_their_win_is_yours(start):
    t = on(start, "rat", "@^.e @...", "allies: pim")
    t.me.hp = 1
    t.do("step", "east", dice=[1])
    assert t.result == "win" and t.told("encounter_over")[0]["fallen"] == ["player"] and t.me.place == "ward"


def test_an_area_spell_can_fell_an_ally_along_with_the_foe(start):
    t = on(start, "rat", "@.@e", "allies: pim", spells=("blast",)).do("cast", "blast", "rat 1")
    assert t.result == "win" and t.play.person("pim").place == "ward"


def test_a_party_fights_together(start):
    t = start(encounter("post", "@.. ..e"), friends=[Sheet(id="", name="Kit")]).fight().do("pass")
    assert t.hp("post 1") < 100


@pytest.mark.parametrize(("name", "feeling", "joins"), [("pim", 20, True), ("pim", 5, False), ("bea", 20, False)])
def test_a_friend_who_is_there_joins_in_unless_it_crosses_their_line(start, name, feeling, joins):
    t = start(encounter("post", "@.. ..e"))
    t.meet(name, feeling)
    assert (name in t.fight().told("order")[0]["people"]) == joins


def test_talking_avoids_the_fight_and_failing_starts_it(start):
    t = start(encounter("post", "@e"))
    assert t.stage("encounters", "bout").choose("talk", dice=[8]).result == "peace"
    assert "attack" in t.stage("encounters", "bout").choose("talk", dice=[7]).do("accept").verbs


def test_a_challenge_is_a_warded_duel_that_takes_the_block(start):
    t = start().until("morning")
    t.meet("pim")
    assert t.do("challenge", "pim").choose("fight", dice=[20]).told("fight")[0]["warded"]
    assert t.do("yield").play.now.block.id == "lunch"
