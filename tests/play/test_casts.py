import pytest

from game.content import walk
from game.content.schema.scripts import Choice

PACK = """
traits:
  - {id: keen, name: keen, rolls: {smart: 2}}
  - {id: owlish, name: owlish, if: block == night, rolls: {cast: 1}}
  - {id: burly, name: burly, attributes: {strength: 4}, spell: glow, days: 1}
twists:
  - {id: boon, band: flawless, text: A boon.}
  - {id: mishap, band: bad, text: A mishap.}
  - {id: ruin, band: severe, text: Ruin.}
things:
  - {id: bed, name: bed, place: dorm, text: Lumpy., secrets: [{id: pea, tag: light, text: A pea.}]}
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
      - {label: Slip, check: flight 8, rushed: true, fail: {text: Ouch., hp: -3, status: wet, set: slipped, points: 1}}
      - {label: Sneak, check: flight 8, rushed: true, fail: {text: A demerit!, demerits: 1, set: slipped}}
      - {label: Plunge, check: flight 12, rushed: true, fail: {text: Ouch., hp: -3}}
      - {label: Light it, tag: light, pass: Done., fail: Undone.}
      - {label: Light it well, tag: light, check: smart 6, rushed: true, pass: Done., fail: Undone.}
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


def test_without_mana_a_scenes_spell_is_locked_and_its_other_casts_are_not(start):
    t = start()
    t.me.drained = True
    assert "locked" in t.stage("scenes", "ledge").refused("choose", "charm it", "")
    assert t.choose("react", dice=d8(7)).prose == ["Done."]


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


@pytest.mark.parametrize(("before", "after"), [(3, 4), (5, 6)])
def test_a_failed_cast_gives_essence_and_brings_its_consequence(start, before, after):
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


@pytest.mark.parametrize(("face", "hp", "statuses"), [(7, 30, {}), (4, 30, {}), (3, 27, {"wet": 1})])
def test_failing_by_four_or_less_moves_the_story_on_and_costs_nothing(start, face, hp, statuses):
    t = start(essence=0).scene("ledge", "slip", dice=d8(face))
    assert (t.me.hp, t.me.statuses, t.state.flags, t.me.points) == (hp, statuses, {"slipped": 1}, 21)
    assert t.prose == ["Ouch."] and bool(t.told("let_off")) == (hp == 30)


def test_a_near_miss_does_not_tell_of_a_punishment_that_it_spares(start):
    t = start(essence=0).scene("ledge", "sneak", dice=d8(4))
    assert not t.prose and t.told("near_miss") and (t.me.demerits, t.state.flags) == (0, {"slipped": 1})


def test_a_severe_failure_adds_a_consequence_to_the_written_cost(start):
    t = start(essence=0).scene("ledge", "plunge", dice=d8(2))
    assert t.prose == ["Ouch.", "Ruin."] and t.me.hp == 27


def test_forcing_a_cast_to_fail_shows_the_whole_of_its_fail(start):
    t = start().stage("scenes", "ledge")
    t.state.forced = "fail"
    assert t.choose("sneak", dice=d8(7)).me.demerits == 1


def test_essence_can_raise_a_success_but_is_offered_only_for_a_benefit(start):
    t = start().scene("ledge", "react", dice=d8(8, 6))
    assert t.game.options() == [("spend", "2"), ("accept",)]
    assert t.do("spend", "2").prose == ["Done.", "A boon."] and t.me.essence == 1
    assert start().scene("ledge", "react", dice=d8(6)).prose == ["Done."]


def test_several_helpers_add_their_essence_to_yours(start):
    t = start("characters: [{id: cy, name: Cy Low, text: Kind.}]", essence=1)
    pim, cy = t.meet("pim", feeling=30), t.meet("cy", feeling=30)
    pim.essence, cy.essence = 2, 3
    t.scene("ledge", "think").do("roll", dice=d8(1)).do("borrow", "pim").do("borrow", "cy")
    assert t.roll.total == 6 and (t.me.essence, pim.essence, cy.essence) == (0, 0, 1)


def test_a_helper_with_too_little_to_save_a_cast_can_soften_it(start):
    t = start(essence=0)
    pim = t.meet("pim", feeling=30)
    pim.essence = 3
    t.scene("ledge", "think").do("roll", dice=d8(1)).do("borrow", "pim")
    assert t.roll.band == "inconsequential" and pim.essence == 2


def test_a_cast_made_with_a_tag_is_a_spell_and_has_the_magic_die(start):
    assert start(spells=("glow",), essence=0).scene("ledge", "light it well", dice=[(5, 8), (2, 4)]).roll.magic == [2]


def test_you_may_take_your_time_over_a_thing_and_over_an_obstacle_unless_a_house_rule_hurries_you(start):
    assert start().do("cast", "tag:light", "thing:bed").verbs == {"roll", "take time"}
    assert start().scene("ledge", "light it").verbs == {"roll", "take time"}
    assert "take time" not in start("rules: {obstacles_are_rushed: true}").scene("ledge", "light it").verbs


def test_time_is_taken_unasked_when_rolling_could_gain_nothing(start):
    t = start(dice={"smart": 12}).do("cast", "tag:light", "thing:bed")
    assert t.roll.took_time and t.prose == ["A pea."]


def test_an_improvisation_that_brings_a_consequence_earns_essence(start):
    t = start(essence=0).do("improvise", "light").do("cast").do("roll", dice=[(1, 8), (1, 4)])
    assert t.prose == ["A mishap."] and t.me.essence == 1


def test_undersluice_caps_essence_as_a_house_rule(shipped, start):
    t = start("rules: {essence_max: 5}", essence=5).scene("ledge", "react", dice=d8(1)).do("accept")
    assert t.me.essence == shipped.tables.essence_max == 5


def test_every_shipped_catastrophe_leaves_a_mark_for_a_week_or_more(shipped):
    content = shipped.content
    disasters = [each for each in content.twists.values() if each.band == "catastrophic"]
    disasters += [outcome for route, outcome in walk.outcomes(content) if route[-2:] == ("bands", "catastrophic")]
    assert len(disasters) > 6
    assert all(any(content.traits[name].days >= 7 for name in each.trait) for each in disasters)


def test_the_shipped_scenes_spells_have_the_magic_die_and_their_feats_do_not(shipped):
    magic = {each.label: each.magic for _, each in walk.outcomes(shipped.content) if isinstance(each, Choice)}
    assert magic["Invent a spell to ask it"] and magic["Put up one good ward"] and not magic["Field the oranges"]


def test_taking_time_says_how_far_short_it_will_fall(start):
    game = start().scene("ledge", "think").game
    assert "2 short" in game.verbs["take time"].note(game.play)
