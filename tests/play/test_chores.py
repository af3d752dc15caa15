import pytest

from game.content.phrases import parse_check
from tests.play.table import encounter

PACK = """
items:
  - {id: pip, name: pip, kind: seed, grows: nettle, days: 2}
spells:
  - {id: salve, name: Salve, heal: 4, rating: 5}
traits:
  - {id: hiccups, name: hiccups, kind: curse, difficulty: 25, rolls: {charm: -1}}
scenes:
  - {id: cellar, title: Cellar, kind: called, text: Dark.,
     choices: [{label: Light it, tag: light, pass: Lit., fail: No light.}]}
"""


@pytest.mark.parametrize(("skill", "face", "found"), [(10, 9, 0), (10, 10, 2), (30, 2, 3)])
def test_herbalism_forages_more_the_better_it_goes(start, skill, face, found):
    t = start(skills={"herbalism": skill}).do("standing", "reroll", "never").until("morning")
    assert t.do("forage", "plot", dice=[face]).count("nettle") == found


def test_farming_grows_a_bed_on_the_days_it_is_watered(start):
    t = start(items=("pip",)).do("plant", "pip").tomorrow().tomorrow()
    assert "Nothing is ripe" in t.refused("harvest")
    assert t.do("tend").tomorrow().do("harvest").count("nettle") == 3 and not t.state.garden


def test_the_plot_has_three_beds(start):
    t = start(items=("pip",) * 4).do("plant", "pip").do("plant", "pip").do("plant", "pip")
    assert "Every bed" in t.refused("plant", "pip")


def test_a_familiar_that_is_cared_for_lends_its_knack_once_a_day_for_three_days(start):
    t = start(familiar="toad")
    assert not t.play.holds("can.light")
    assert t.do("care").scene("cellar", "light it", "familiar:toad").prose == ["Lit."]
    assert not t.play.holds("can.light")
    assert [t.tomorrow().play.holds("can.light") for _ in range(3)] == [True, True, False]


def test_caring_badly_never_undoes_caring_well(start):
    t = start(familiar="toad").do("care", dice=[20]).do("care", dice=[5])
    assert t.told("cared")[0]["number"] == 4


def test_healing_restores_half_the_total_and_is_remembered(start):
    t = start()
    assert "nothing to heal" in t.refused("heal", "player")
    t.meet("pim").hp = 5
    assert t.do("heal", "pim", dice=[14]).told("healed") == [{"who": "pim", "amount": 12}]
    assert t.play.person("pim").feelings["player"] > 0


def test_healing_lifts_a_curse_at_the_curses_difficulty(start):
    t = start(traits=("hiccups",)).do("heal", "player", dice=[15])
    assert t.roll.target == 25 and not t.me.traits


@pytest.mark.parametrize(("face", "known"), [(1, True), (7, False)])
def test_a_curse_laid_well_is_not_traced(start, face, known):
    t = start(skills={"curses": 30})
    pim = t.meet("pim")
    t.do("curse", "pim", "hiccups", dice=[face])
    assert "hiccups" in pim.traits and (pim.feelings["player"] < 0) == known


def test_infusion_stores_a_spell_for_one_use_without_mana(start):
    t = start(spells=("salve",), items=("brick",)).until("morning").do("infuse", "salve", "brick")
    assert t.roll.target == 20
    t.me.hp, t.me.drained = 1, True
    assert t.do("use", "brick", "").me.hp == 5 and t.count("brick") == 1
    assert t.refused("use", "brick", "")


def test_transportation_summons_from_the_trunk_once_a_day(start):
    t = start().do("stow", "books").do("stow", "wand").do("go", "hall").do("summon", "books", dice=[15])
    assert t.roll.target == 25 and t.count("books") == 1
    assert "once a day" in t.refused("summon", "wand")


def test_the_shipped_campaign_has_herbs_to_treat_very_hard_skill_checks_and_foes_that_poison_and_enrage(shipped):
    content = shipped.content
    assert any(content.items[item].treated for place in content.places.values() for item in place.forage)
    checks = [parse_check(c.check) for scene in content.scenes.values() for c in scene.choices if c.check]
    assert any(check.rule == "skill" and check.target(shipped.tables) >= 85 for check in checks)
    foes = [content.creatures.get(foe) for each in content.encounters.values() if each.map for foe in each.foes]
    inflicted = {status for foe in foes if foe for name in foe.spells for status in content.spells[name].status}
    assert {"poison", "rage"} <= inflicted


@pytest.mark.parametrize(("face", "left", "made"), [(9, 1, 0), (10, 0, 2)])
def test_herbalism_treats_a_herb(start, face, left, made):
    t = start("items: [{id: nettle, treated: tonic}]", items=("nettle",)).do("standing", "reroll", "never")
    t.do("treat", "nettle", dice=[face])
    assert (t.count("nettle"), t.count("tonic")) == (left, made)


def test_a_cursed_object_afflicts_whoever_carries_it(start):
    t = start(items=("toffee",)).do("curse", "item:toffee", "hiccups", dice=[15])
    assert t.roll.target == 25 and t.play.holds("trait.hiccups")
    pim = t.meet("pim")
    t.do("give", "toffee", "pim")
    assert t.play.holds("trait.hiccups", pim) and not t.play.holds("trait.hiccups")


def test_a_spell_infused_into_a_person_goes_off_once_when_they_are_hurt_in_a_fight(start):
    t = start(encounter("ogre", "@e"), spells=("salve",)).until("morning").do("infuse", "salve", "person:player")
    assert not t.fight().told("casts")
    assert (t.do("pass").me.hp, t.fighter().ap, t.do("pass").me.hp) == (27, 20, 20)


def test_an_enchantment_can_be_laid_on_a_classmate(start):
    recipe = "recipes: [{id: pep, name: pep, craft: enchantment, difficulty: 2, common: true, enchants: pep}]"
    t = start(f"{recipe}\ntraits: [{{id: pep, name: pep, days: 2}}]").until("morning")
    pim = t.meet("pim")
    t.do("enchant", "person:pim", "pep").do("workshop").do("begin", dice=[(7, 8)])
    assert "pep" in pim.traits and not t.me.worn
