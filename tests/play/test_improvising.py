import pytest

from game.activities.improvising import improvising

PACK = """
things:
  - {id: niche, name: niche, place: dorm, text: Dim., secrets: [{id: coin, tag: light, text: A coin., money: 1}]}
scenes:
  - {id: cellar, title: Cellar, kind: called, text: Dark.,
     choices: [{label: Light it, tag: light, pass: Lit., fail: No light.}]}
"""
HUGE = [(8, 8), (8, 8), (8, 8), (7, 8)]


def plan(t, tag, *scope):
    t.do("improvise", tag)
    for word in scope:
        t.do("choose", word)
    return t


@pytest.mark.parametrize(
    ("scope", "difficulty"),
    [((), 7), (("subtle", "self"), 4), (("startling", "room", "day"), 17), (("impossible", "building", "lasting"), 29)],
)
def test_the_difficulty_shown_and_rolled_is_effect_reach_duration_and_familiarity(start, scope, difficulty):
    t = plan(start(), "light", *scope)
    assert improvising.test_for(t.play, t.game.frame).target == difficulty
    t.state.forced = "pass"
    assert t.do("cast").roll.target == difficulty


def test_the_tag_fixes_the_die_and_a_spell_with_that_tag_makes_it_seen(start):
    roll = plan(start(spells=("spark",), dice={"tussle": 12}), "burn").do("cast").roll
    assert (roll.die, roll.dice, roll.target) == (12, [6], 5)


def test_it_is_once_a_block_but_cancelling_costs_nothing(start):
    t = plan(plan(start(), "light").do("cancel"), "light").do("cast").do("roll", dice=HUGE)
    assert "Once a block" in t.refused("improvise", "hide")


def test_a_spell_that_lasts_answers_one_later_obstacle(start):
    t = plan(start(), "light", "day").do("cast").do("roll", dice=HUGE).do("wait")
    assert t.scene("cellar", "light it", "charm:light").prose == ["Lit."] and not t.state.charms


def test_a_third_charm_pushes_out_the_first_and_charms_wear_off(start):
    t = start()
    for tag in "light", "hide", "lift":
        plan(t, tag, "day").do("cast").do("roll", dice=HUGE).do("wait")
    assert [charm.tag for charm in t.state.charms] == ["hide", "lift"]
    assert not t.tomorrow().until("lunch").state.charms


def test_a_spell_that_fills_the_room_uncovers_its_secrets(start):
    assert plan(start(), "light", "room").do("cast").do("roll", dice=HUGE).me.money == 13
