import pytest

from game.activities.design import designer
from game.content.schema.magic import Spell
from game.mechanics import tag_solutions
from tests.play.table import encounter

PACK = """
components:
  - {id: toss, name: Toss, kind: very_easy, basic: true, range: 5}
  - {id: ember, name: Ember, kind: easy, basic: true, tags: burn, element: flames, damage: 5,
     skill: destruction, share: 10}
  - {id: drip, name: Drip, kind: very_easy, basic: true, element: water}
  - {id: wallop, name: Wallop, kind: medium, basic: true, damage: 9}
  - {id: furnace, name: Furnace, kind: hard, basic: true, damage: 17}
  - {id: flood, name: Flood, kind: very_hard, basic: true, damage: 24}
  - {id: glim, name: Glim, kind: easy, tags: light}
spells:
  - {id: glow, components: glim}
scenes:
  - {id: ice, title: Ice, kind: called, text: Cold.,
     choices: [{label: Melt it, tag: burn, pass: Melted., fail: Solid.}]}
""" + encounter("post", "@..e")


def drafted(t, *components):
    t.do("design")
    for name in components:
        t.do("add", name)
    return t


def price(t):
    spell = designer.draft(t.play)
    return spell.ap, spell.turns, spell.rating


def learned(t, *components):
    drafted(t, *components).do("name", "Singe").do("finish").until("morning")
    return t.do("practise", "own_1", dice=[20, 20]).do("keyword", "fizz")


def test_a_design_costs_its_parts_total_ap_and_their_longest_wait(start):
    t = drafted(start(), "wallop", "furnace")
    assert price(t) == (8, 2, 10) and price(t.do("remove", "furnace")) == (3, 1, 5)


def test_ap_and_turns_can_be_traded(start):
    t = drafted(start(), "furnace")
    assert [price(t.do("quicken"))[:2] for _ in range(2)] == [(8, 1), (10, 0)]
    assert "instant" in t.refused("quicken")
    assert price(t.do("slow").do("slow").do("slow")) == (4, 3, 7) and "the most" in t.refused("slow")


def test_a_rank_in_magic_basics_lowers_the_rating_as_far_as_one(start):
    assert price(drafted(start(ranks={"basics": 5}), "furnace"))[2] == 4
    assert price(drafted(start(ranks={"basics": 10}), "toss"))[2] == 1


def test_the_designer_says_why_it_refuses(start):
    t = drafted(start(), "flood", "furnace", "wallop")
    assert "repeat" in t.refused("add", "flood") and "rating 17" in t.refused("add", "toss")
    assert "not met" in t.refused("add", "glim")
    assert "Add a component" in drafted(t.do("cancel")).refused("finish")


def test_learning_a_spell_teaches_its_components(start):
    assert designer.draft(drafted(start(spells=("glow",)), "glim").play).tags == ("light",)


def test_three_designs_may_wait_to_be_practised(start):
    t = start()
    for _ in range(3):
        drafted(t, "toss").do("finish")
    assert "Practise" in t.refused("design")


def test_a_new_design_never_replaces_one_brought_from_another_game(start):
    t = drafted(start(designs=(Spell(id="own_2", name="Old"),)), "toss").do("finish")
    assert t.state.designs["own_2"].name == "Old" and len(t.state.designs) == 2


def test_a_practised_design_answers_an_obstacle(start):
    assert learned(start(), "ember").scene("ice", "melt it", "spell:own_1").prose == ["Melted."]


@pytest.mark.parametrize(("skill", "damage"), [(10, 6), (60, 11)])
def test_a_practised_design_works_in_a_fight_and_grows_with_skill(start, skill, damage):
    t = learned(start(skills={"destruction": skill}), "ember", "toss").fight().do("cast", "own_1", "post 1")
    assert (t.hp("post 1"), t.fighter().ap) == (100 - damage, 7)


def test_opposing_elements_need_a_will_check_and_failure_spends_the_ap(start):
    t = learned(start(), "ember", "drip", "toss").fight().do("cast", "own_1", "post 1", dice=[7])
    assert t.told("spell_fizzles") and (t.hp("post 1"), t.fighter().ap) == (100, 6)
    assert t.do("cast", "own_1", "post 1", dice=[8]).hp("post 1") == 94


def test_each_effect_of_a_design_grows_with_its_own_skill(start):
    parts = """components:
      - {id: fist, name: Fist, kind: easy, basic: true, damage: 9, skill: destruction, share: 45}
      - {id: balm, name: Balm, kind: easy, basic: true, heal: 5, skill: healing, share: 10}"""
    t = start(parts, skills={"destruction": 80}).do("design").do("add", "fist").do("add", "balm")
    spell = designer.draft(t.play)
    assert [tag_solutions.strength(t.me, spell, amount) for amount in ("damage", "heal", "shield")] == [45, 6, 0]


def test_a_design_has_its_first_element_until_another_of_its_own_is_chosen(start):
    t = drafted(start(), "ember", "drip")
    assert designer.draft(t.play).element == "flames" and "None of its" in t.refused("element", "light")
    assert designer.draft(t.do("element", "water").play).element == "water"
    assert designer.draft(t.do("remove", "drip").play).element == "flames"
