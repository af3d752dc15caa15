import pytest

from game.activities.design import designer
from game.activities.scene import scenes
from game.activities.scene.menu import choice_note
from game.mechanics import tag_solutions

PACK = """
items:
  - {id: lamp, name: lamp, kind: gear, tags: light}
  - {id: flare, name: flare, kind: contraption, tags: light}
spells:
  - {id: nudge, name: Nudge, tags: sway}
traits:
  - {id: shiny, name: shiny, spell: glow}
scenes:
  - id: cellar
    title: Cellar
    kind: called
    text: Dark.
    choices:
      - {label: Light it, tag: light, pass: Lit., fail: Dark still.}
      - {label: Light it well, tag: light, check: alchemy 25, pass: Lit., fail: Dark still.}
      - {label: Melt it, tag: burn, potency: 10, pass: Melted., fail: Solid.}
      - {label: Lean on him, tag: sway, pass: Moved., fail: Unmoved.}
      - {label: Keep trying, tag: lift, pass: Up., fail: {text: Down., goto: start}}
      - {label: Bribe, money: -20, text: Paid.}
"""


def ways(t, label="light it"):
    return [way for _, key, way in t.stage("scenes", "cellar").game.options() if key == label]


def test_a_learned_spell_works_without_a_roll_once_a_block(start):
    t = start(spells=("glow",)).scene("cellar", "light it", "spell:glow")
    assert t.prose == ["Lit."] and not t.rolls
    assert ways(t) == ["improvise"]
    assert ways(t.choose("melt it").do("roll", dice=[(7, 8)]).do("wait")) == ["spell:glow", "improvise"]


def test_a_trait_can_grant_the_spell(start):
    assert start(traits=("shiny",)).scene("cellar", "light it", "spell:glow").prose == ["Lit."]


@pytest.mark.parametrize(("item", "left"), [("lamp", 1), ("flare", 0)])
def test_anything_with_the_tag_will_do_and_only_one_use_things_are_spent(start, item, left):
    t = start(items=(item,)).scene("cellar", "light it", f"item:{item}")
    assert t.prose == ["Lit."] and t.count(item) == left


def test_an_obstacle_may_ask_for_a_check_as_well(start):
    t = start(spells=("glow",)).scene("cellar", "light it well", "spell:glow", dice=[14])
    assert t.do("accept").prose == ["Dark still."]


@pytest.mark.parametrize(("skill", "strong"), [(19, False), (20, True)])
def test_an_obstacle_may_ask_for_a_potency_which_grows_with_skill(start, skill, strong):
    assert ("spell:spark" in ways(start(spells=("spark",), skills={"destruction": skill}), "melt it")) == strong


def test_improvising_at_an_obstacle_gets_easier_once_done(start):
    t = start().scene("cellar", "light it", "improvise").do("roll", dice=[(5, 8), (2, 4)])
    assert (t.roll.stat, t.roll.total, t.roll.target, t.prose) == ("smart", 7, 7, ["Lit."])
    assert t.scene("cellar", "light it", "improvise").do("take time").roll.target == 4


def test_improvising_gets_one_try_even_if_the_scene_comes_round_again(start):
    t = start(essence=0).scene("cellar", "keep trying", "improvise").do("roll", dice=[(1, 8), (1, 4)])
    assert "Down." in t.prose and "locked" in t.refused("choose", "keep trying", "")


def test_without_mana_only_things_will_do(start):
    t = start(spells=("glow",), items=("flare",))
    t.me.drained = True
    assert ways(t) == ["item:flare"] and "locked" in t.refused("choose", "melt it", "")


def test_witnesses_remember_magic_that_sways_a_mind(start):
    t = start(spells=("nudge",))
    pim = t.meet("pim")
    t.scene("cellar", "lean on him", "spell:nudge")
    assert pim.feelings["player"] < 0 and pim.memories[-1].deed == "sway"


def test_a_choice_you_cannot_pay_for_is_locked(start):
    assert "locked" in start().stage("scenes", "cellar").refused("choose", "bribe", "")


LATE = """
rules:
  weekly_potency: {1: 12}
  weekly_skill_target: {1: 45}
  weekly_attribute_target: {1: 21}
  potency_difficulty_percent: 50
spells:
  - {id: moo, name: Moo, tags: speak, potency: 3, skill: farming, works_on: beasts}
components:
  - {id: fist, name: Fist, kind: easy, basic: true, damage: 9, skill: destruction, share: 45}
  - {id: hello, name: Hello, kind: easy, basic: true, tags: speak, potency: 4, skill: farming}
  - {id: louder, name: Louder, kind: easy, basic: true, potency: 2}
scenes:
  - id: byre
    title: Byre
    kind: called
    text: A cow, and a ghost.
    choices:
      - {label: Ask the cow, tag: speak, target: beasts, pass: Told., fail: Chewed.}
      - {label: Ask the ghost, tag: speak, target: spirits, pass: Told., fail: Chilled.}
      - {label: Ask the calf, tag: speak, fixed: true, pass: Told., fail: Licked.}
      - {label: Milk her, check: farming 20, pass: Milk., fail: None.}
      - {label: Shear her, check: farming 70, pass: Fluff., fail: None.}
      - {label: Pat her, check: farming 20, fixed: true, pass: Good., fail: Bad.}
      - {label: Lift her, check: strength easy, pass: Up., fail: Down.}
"""


def in_the_byre(start, farming):
    return start(LATE, spells=("moo",), skills={"farming": farming}).stage("scenes", "byre")


@pytest.mark.parametrize(
    ("farming", "answered"), [(35, ["ask the calf"]), (36, ["ask the cow", "ask the calf"])], ids=["weak", "strong"]
)
def test_a_spell_must_have_the_weeks_potency_and_suit_the_target(start, farming, answered):
    assert [key for _, key, way in in_the_byre(start, farming).game.options() if way == "spell:moo"] == answered


def test_the_menu_says_why_a_known_spell_will_not_do(start):
    play = in_the_byre(start, 20).play
    cow, ghost = (choice_note(play, key, "improvise") for key in ("ask the cow", "ask the ghost"))
    assert "potency 12" in cow and "Moo has 8 and grows with Farming" in cow
    assert "Moo does not work on spirits" in ghost


def test_the_week_raises_low_targets_and_improvising_bears_part_of_the_potency(start):
    play = in_the_byre(start, 20).play
    choices = scenes.choices(play)
    checks = [scenes.check_of(play, play.player, choice).target for choice in choices.values() if choice.check]
    cow, calf = (scenes.improvisation(play, play.player, choices[key]) for key in ("ask the cow", "ask the calf"))
    assert checks == [45, 70, 20, 21] and cow.target == calf.target + 6


def test_a_designs_tag_grows_with_the_skill_of_the_component_that_brought_it(start):
    t = start(LATE, skills={"destruction": 80, "farming": 20})
    spell = designer.compose(t.play, t.me, ["fist", "hello", "louder"], 0)
    assert tag_solutions.potency(t.play, t.me, spell, "speak") == 4 + 2 + 20 // 4
