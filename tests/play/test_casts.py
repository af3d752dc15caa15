import pytest

PACK = """
traits:
  - {id: keen, name: keen, rolls: {smart: 2}}
  - {id: owlish, name: owlish, if: block == night, rolls: {cast: 1}}
  - {id: burly, name: burly, attributes: {strength: 4}, spell: glow, days: 1}
twists:
  - {id: boon, band: flawless, text: A boon.}
  - {id: mishap, band: bad, text: A mishap.}
scenes:
  - id: ledge
    title: Ledge
    kind: called
    text: High.
    embodies: {heights: nearby}
    choices:
      - {label: Think, check: smart 6, pass: Done., fail: Undone.}
      - {label: React, check: smart 6, rushed: true, pass: Done., fail: Undone.}
      - {label: Charm it, check: charm dc 15, magic: true, pass: Done., fail: Undone.}
      - {label: Leap, check: flight 20, rushed: true, pass: Done., fail: Undone., bands: {catastrophic: Splat.}}
      - {label: Heave, check: strength easy, pass: Done., fail: Undone.}
      - {label: Bulk up, text: Bigger., trait: burly}
"""


def d8(*faces):
    return [(face, 8) for face in faces]


def test_a_top_face_rolls_again_without_limit(start):
    t = start().scene("ledge", "react", dice=d8(8, 8, 3))
    assert (t.roll.total, t.roll.band) == (19, "flawless") and t.prose == ["Done.", "A boon."]


def test_the_magic_die_is_rolled_and_explodes_even_when_taking_time(start):
    roll = start().scene("ledge", "charm it").do("take time", dice=[(4, 4), (1, 4)]).roll
    assert (roll.dice, roll.magic, roll.total, roll.target) == ([4], [4, 1], 9, 7)


def test_without_mana_a_scenes_cast_has_no_magic_die(start):
    t = start()
    t.me.drained = True
    assert t.scene("ledge", "charm it").do("roll", dice=d8(7)).roll.magic == []


def test_taking_time_gives_half_the_die_and_keeps_every_modifier(start):
    assert start(traits=("keen",)).scene("ledge", "think").do("take time").roll.total == 6


def test_reacting_allows_your_own_essence_but_neither_time_nor_help(start):
    t = start(essence=1)
    t.meet("pim", feeling=30)
    assert t.scene("ledge", "react", dice=d8(1)).verbs == {"spend", "accept"}


def test_essence_is_spent_after_the_roll_to_succeed(start):
    t = start().scene("ledge", "react", dice=d8(4))
    assert "You have 3" in t.refused("spend", "4")
    assert t.do("spend", "2").roll.band == "barely" and t.me.essence == 1


def test_essence_can_soften_a_failure_which_still_gives_one_back(start):
    t = start().scene("ledge", "react", dice=d8(1)).do("spend", "1")
    assert t.roll.band == "inconsequential" and t.prose == ["Undone."] and t.me.essence == 3


@pytest.mark.parametrize(("before", "after"), [(3, 4), (5, 5)])
def test_a_failed_cast_gives_essence_up_to_five_and_brings_its_consequence(start, before, after):
    t = start(essence=before).scene("ledge", "react", dice=d8(1)).do("accept")
    assert t.me.essence == after and t.prose == ["Undone.", "A mishap."]


def test_a_scene_may_write_a_band_itself(start):
    assert start(essence=0).scene("ledge", "leap", dice=d8(5)).prose == ["Splat."]


def test_a_willing_helper_pays_the_rest_from_their_own_store(start):
    t = start(essence=1)
    pim = t.meet("pim", feeling=5)
    t.scene("ledge", "think").do("roll", dice=d8(3)).do("borrow", "pim")
    assert t.roll.success and t.told("speech") and (t.me.essence, pim.essence) == (0, 1)


@pytest.mark.parametrize(
    ("name", "feeling", "why"), [("pim", 0, "stranger"), ("pim", -20, "grudge"), ("bea", 50, "line")]
)
def test_an_unwilling_helper_says_why_and_is_not_asked_twice(start, name, feeling, why):
    t = start(essence=1)
    t.meet(name, feeling)
    t.scene("ledge", "think").do("roll", dice=d8(3)).do("borrow", name)
    assert t.told("refusal")[0]["why"] == why and ("borrow", name) not in t.game.options() and t.me.essence == 1


def test_a_helper_must_be_present(start):
    t = start(essence=1)
    t.meet("pim", feeling=30).place = "lab"
    t.meet("bea")
    assert t.scene("ledge", "think").do("roll", dice=d8(3)).game.options("borrow") == [("borrow", "bea")]


def test_your_own_fear_lowers_casts_but_not_checks(start):
    t = start(fear="heights")
    assert t.scene("ledge", "react", dice=d8(8, 1)).roll.modifiers == {"fear": -2}
    assert t.scene("ledge", "heave").roll.total == 20
    assert start(fear="fire").scene("ledge", "react", dice=d8(7)).roll.modifiers == {}


def test_a_conditional_trait_counts_only_while_it_holds(start):
    t = start(traits=("owlish",))
    assert t.scene("ledge", "react", dice=d8(6)).roll.total == 6
    assert t.until("night").scene("ledge", "react", dice=d8(6)).roll.modifiers == {"owlish": 1}


def test_a_trait_can_raise_an_attribute_and_wears_off(start):
    t = start().scene("ledge", "bulk up")
    assert t.scene("ledge", "heave").roll.total == 25
    assert t.tomorrow().scene("ledge", "heave").roll.total == 20
