import pytest

from game.activities.crafting import crafting
from game.mechanics import inventory
from game.minds import crafter

PACK = """
items:
  - {id: pearl, name: pearl, kind: key_ingredient}
  - {id: still, name: still, kind: tool}
  - {id: bomb, name: bomb, kind: canister, damage: 5, range: 4, area: 1}
  - {id: winch, name: winch, kind: contraption, tags: lift}
  - {id: soup, name: soup, kind: meal, heal: 3}
traits:
  - {id: sharp, name: sharp, days: 1, rolls: {smart: 2}}
weathers:
  - {id: dry, name: dry}
  - {id: rain, name: rain, weight: 0}
recipes:
  - {id: tonic, name: tonic, craft: alchemy, difficulty: 6, ingredients: salt, makes: tonic, common: true}
  - {id: bomb, name: bomb, craft: alchemy, die: grit, difficulty: 4, ingredients: salt, key_ingredient: pearl,
     tool: still, makes: bomb}
  - {id: sharp, name: sharp, craft: enchantment, difficulty: 4, enchants: sharp, mana: true, common: true}
  - {id: rain, name: rain, craft: druidism, difficulty: 4, common: true, pass: {text: Drips., weather: rain}}
  - {id: winch, name: winch, craft: artificery, difficulty: 4, makes: winch, blocks: 2, common: true}
  - {id: soup, name: soup, craft: cooking, difficulty: 20, makes: soup, common: true}
  - {id: fizz, name: fizz, craft: alchemy, difficulty: 3, ingredients: salt, tool: still, makes: tonic}
  - {id: brine, name: brine, craft: botany, difficulty: 7, ingredients: nettle, makes: salt, common: true}
"""


def bench(start, recipe, **sheet):
    return start(**sheet).until("afternoon").do("go", "lab").do("craft", recipe)


def difficulty(t):
    return crafting.test_for(t.play, t.me, t.play.content.recipes[t.game.frame.recipe]).target


@pytest.mark.parametrize(("lacking", "added"), [("", 0), ("pearl", 20), ("still", 12), ("bomb", 8), ("salt", 5)])
def test_each_lack_adds_to_the_difficulty(start, lacking, added):
    items = tuple(item for item in ("pearl", "still", "salt") if item != lacking)
    t = bench(start, "bomb", items=items, recipes=() if lacking == "bomb" else ("bomb",), essence=0)
    assert difficulty(t) == t.do("begin").roll.target == 4 + added
    assert (t.roll.stat, t.roll.magic) == ("grit", [])


def test_the_additions_stack_and_the_workshop_and_shop_remove_two(start):
    t = start().until("morning").do("craft", "bomb")
    assert difficulty(t) == 4 + 20 + 12 + 8 + 5 + 3
    assert difficulty(t.do("workshop")) == 49
    assert difficulty(t.do("stock up")) == 44 and t.me.money == 8
    assert t.do("cancel").play.now.block.id == "morning"


def test_there_is_no_stocking_up_while_the_shop_is_shut(start):
    assert "shut" in start().until("night").do("craft", "tonic").refused("stock up")


def test_success_uses_the_ingredients_but_not_the_tool(start):
    t = bench(start, "bomb", items=("pearl", "still", "salt"), recipes=("bomb",)).do("begin")
    assert [t.count(item) for item in ("pearl", "still", "salt", "bomb")] == [0, 1, 0, 1]
    assert t.me.points == 21 and t.play.now.block.id == "evening"


@pytest.mark.parametrize(("face", "left"), [(2, 1), (1, 0)])
def test_failing_by_five_spoils_the_ingredients(start, face, left):
    t = bench(start, "tonic", items=("salt",), essence=0).do("begin", dice=[(face, 8)])
    assert (t.count("salt"), t.count("tonic")) == (left, 0)


def test_even_a_beginner_may_take_time_and_a_helper_needs_a_rank(start):
    t = bench(start, "tonic", items=("salt",), ranks={"alchemy": 1}, essence=2)
    pim = t.meet("pim", feeling=30)
    assert "take time" in t.do("begin").verbs
    assert "borrow" not in t.do("roll", dice=[(1, 8)]).verbs
    pim.study["alchemy"] = 1
    assert t.do("borrow", "pim").count("tonic") == 1


def test_the_makers_skill_sets_how_strong_the_product_is(start):
    t = bench(start, "tonic", items=("salt",), skills={"alchemy": 50}).do("begin", dice=[(6, 8)])
    t.me.hp, t.me.skills["alchemy"] = 1, 10
    assert t.do("use", "tonic", "").me.hp == 1 + 5 + 10 and not t.count("tonic")


def test_an_enchantment_works_while_carried_and_lasts_longer_with_skill(start):
    t = bench(start, "sharp", skills={"enchantment": 20}).do("begin")
    assert t.told("enchanted") == [{"item": "wand", "trait": "sharp", "number": 2}]
    assert not t.do("stow", "wand").me.worn and t.do("take", "wand").me.worn == ["sharp"]
    assert t.do("craft", "rain").do("begin").roll.modifiers == {"sharp": 2}
    assert t.until("lunch", "wednesday").me.worn and not t.do("wait").me.worn and t.count("wand") == 1


def test_a_recipe_that_takes_mana_stops_spells_until_a_rest(start):
    t = bench(start, "sharp", spells=("glow",)).do("begin")
    for action in ("cast", "spell:glow", ""), ("improvise", "light"), ("craft", "sharp"):
        assert "mana" in t.refused(*action)
    assert "improvise" in t.do("rest").verbs


def test_druidism_changes_the_weather(start):
    assert bench(start, "rain").do("begin").state.weather == "rain"


def test_a_long_recipe_takes_the_next_block_too(start):
    t = bench(start, "winch").do("begin")
    assert t.count("winch") == 1 and t.play.now.block.id == "night"


def test_cooking_is_a_skill_check_with_a_reroll(start):
    t = bench(start, "soup").do("begin", dice=[9]).do("reroll", dice=[10])
    assert (t.roll.stat, t.count("soup"), t.me.points) == ("cooking", 1, 21)


def test_refining_adds_the_rank_for_that_kind_of_material(start):
    t = bench(start, "brine", items=("nettle",), ranks={"botany": 5, "mattery": 10}).do("begin").do("take time")
    assert (t.roll.total, t.count("nettle"), t.count("salt")) == (4 + 3, 0, 1)


def test_developing_a_recipe_is_four_harder_than_following_it_and_takes_the_block(start):
    t = start(ranks={"alchemy": 5}).until("afternoon")
    assert t.game.options("develop") == [("develop", "fizz")]
    t.do("develop", "fizz").do("take time")
    assert (t.roll.total, t.roll.target, t.me.recipes, t.play.now.block.id) == (7, 7, ["fizz"], "evening")
    assert "already" in t.refused("develop", "fizz") and "key ingredient" in t.refused("develop", "bomb")


def test_a_failed_development_teaches_nothing(start):
    assert not start(essence=0).until("afternoon").do("develop", "fizz", dice=[(6, 8)]).me.recipes


def test_every_contraption_in_the_shipped_school_works_once(shipped):
    content = shipped.content
    built = {item for recipe in content.recipes.values() if recipe.craft == "artificery" for item in recipe.makes}
    assert {content.items[item].kind for item in built} == {"contraption"}


CHALK = "items: [{id: chalk, name: chalk, kind: ingredient, replaces: salt}]"


@pytest.mark.parametrize(("aim", "target", "healed"), [("fine", 10, 15), ("superb", 14, 20)])
def test_a_higher_aim_is_harder_and_makes_a_stronger_product(start, aim, target, healed):
    t = bench(start, "tonic", items=("salt",), skills={"alchemy": 25}).do("aim", aim).do("begin", dice=[(8, 8), (7, 8)])
    assert t.roll.target == target
    t.me.hp = 1
    assert t.do("use", "tonic", "").me.hp == 1 + healed


def test_a_substitute_is_used_up_in_the_ingredients_place_and_lowers_the_quality(start):
    t = bench(start, "tonic", more=CHALK, items=("chalk",)).do("substitute", "chalk").do("begin", dice=[(6, 8)])
    assert (t.roll.target, t.count("chalk")) == (6, 0)
    assert [held.quality for held in t.me.bag if held.item == "tonic"] == [75]


def test_nothing_is_substituted_for_an_ingredient_that_is_there(start):
    assert "substitute" not in bench(start, "tonic", more=CHALK, items=("chalk", "salt")).verbs


def test_taking_longer_is_easier_and_costs_the_next_block(start):
    t = bench(start, "tonic", items=("salt",)).do("aim", "fine").do("take longer").do("begin", dice=[(6, 8)])
    assert (t.roll.target, t.play.now.block.id) == (4, "night")


def test_work_cannot_be_drawn_out_into_the_night(start):
    assert "curfew" in start().until("evening").do("craft", "tonic").refused("take longer")


def test_a_helper_needs_a_rank_costs_goodwill_and_then_wants_a_rest(start):
    t = bench(start, "tonic", items=("salt",))
    pim = t.meet("pim", feeling=30)
    pim.study.clear()
    assert "no rank" in t.refused("enlist", "pim")
    pim.study["alchemy"] = 2
    assert t.do("enlist", "pim").do("begin", dice=[(6, 8)]).roll.target == 3
    assert pim.feelings["player"] == 28
    assert "spare the time" in t.do("craft", "tonic").refused("enlist", "pim")


@pytest.mark.parametrize(("sides", "aim"), [(4, "plain"), (20, "superb")])
def test_a_classmate_aims_as_high_as_pays(start, sides, aim):
    t = start().until("evening")
    pim = t.play.person("pim")
    pim.place, pim.dice["smart"], pim.study["alchemy"] = "lab", sides, 10
    inventory.give(t.play, pim, "salt")
    assert crafter.choose_method(t.play, pim, t.play.content.recipes["tonic"]).aim == aim
