import pytest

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
