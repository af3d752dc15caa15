import pytest

from game.activities.scene import scenes
from tests.play.table import LESSONS, encounter

PACK = f"""{LESSONS}{encounter("post", "@.e")}
scenes:
  - {{id: door, title: Door, kind: called, text: Stuck.,
     choices: [{{label: Force, check: strength medium, pass: Open.}}]}}
"""


@pytest.mark.parametrize(("rules", "chance", "least"), [("{}", 0.65, 8), ("{attribute_targets: {medium: 13}}", 0.9, 3)])
def test_a_target_changes_the_odds_shown_and_the_roll_alike(start, rules, chance, least):
    t = start(f"rules: {rules}").stage("scenes", "door")
    assert scenes.chance(t.play, t.me, scenes.choices(t.play)["force"], "", t.game.frame) == chance
    assert not t.choose("force", dice=[least - 1]).roll.success and t.do("reroll", dice=[least]).roll.success


def test_an_earlier_editions_body(start):
    me = start("rules: {hp_per_endurance: 5, kg_per_endurance: 4}", attributes={"endurance": 2}).me
    assert me.hp == 10 and not me.trunk


def test_the_grid_follows_its_numbers(start):
    t = start("rules: {ap_costs: {step: 1, attack: 2}, crit_roll: 10, crit_multiplier: 3}").fight()
    assert (t.do("attack", "post 1").hp("post 1"), t.fighter().ap) == (70, 7)


def test_chores_and_meals_follow_theirs(start):
    t = start("rules: {meal_hp: 9, forage_target: 10, margin_per_extra: 5, least_crop: 1}")
    t.me.hp = 1
    assert t.do("eat").me.hp == 10 and t.do("forage", "plot").count("nettle") == 3


def test_an_exam_can_ask_for_every_task(start):
    t = start("rules: {exam_pass_percent: 100}", essence=0).stage("lessons", "finals")
    assert "Failed." in t.choose("think", dice=[(6, 8)]).choose("ponder").prose


def test_a_pack_sets_what_a_present_is_worth(start):
    t = start("minds: {loved_gift: 11}", items=("toffee",))
    t.meet("pim")
    assert t.do("give", "toffee", "pim").told("bond")[0]["amount"] == 11


def test_the_day_can_have_other_blocks(start):
    t = start("campaign: {blocks: [{id: morning}, {id: dusk, kind: night}]}").do("attend", "at_once")
    assert t.play.now.block.id == "dusk" and t.do("sleep").play.now.day == "tuesday"
