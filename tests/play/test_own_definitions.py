"""Skills, elements and statuses that a pack adds, changes or removes."""

from game.console import rulebook
from game.console.lexicon import Lexicon
from game.console.views import lookup
from game.content.schema.people import Sheet
from game.fsm.game import Game
from game.mechanics import arithmetic, rolls, stats
from game.text.page import as_text
from tests.play.table import encounter

PACK = """
skills: [{id: sailing, name: Seamanship}]
elements: [{id: storm, name: Storm, weak_to: [nature, light]}]
statuses:
  - {id: soaked, name: Soaked, rolls: {dexterity: -2}, turns: 3, weak_to: storm}
  - {id: burning, name: Burning, damage: 3, turns: 2}
  - {id: stunned, name: Stunned, hinders: all, turns: 1}
  - {id: focus, name: Focus, kind: helpful, rolls: {attack: 5}, turns: 4}
spells:
  - {id: zap, name: Zap, element: storm, status: soaked, damage: 3, range: 3}
  - {id: daze, name: Daze, status: stunned, range: 3}
  - {id: aim, name: Aim, status: focus, ap: 1}
creatures:
  - {id: eel, name: eel, hp: 100, element: storm, spells: [zap, aim], tactics: caster, attributes: {strength: 1}}
scenes:
  - id: boat
    title: Boat
    kind: called
    text: A boat.
    choices:
      - {label: Sail, check: sailing 30, pass: Away., fail: Aground.}
      - {label: Swim, text: Cold., status: soaked}
      - {label: Stoke, text: Hot., status: burning}
""" + encounter("post", "..~@e")


def test_a_new_skill_is_rolled_trained_and_called_by_its_name(start):
    t = start(skills={"sailing": 25}).scene("boat", "sail", dice=(5,))
    assert arithmetic.roll_line(t.play, t.roll).text == "Seamanship  d20 [5] + 25 = 30 against 30: passed"
    t.do("train", "sailing", "1")
    assert t.play.holds("skill.sailing == 26")


def test_a_status_lasts_its_turns_in_a_fight(start):
    t = start().fight()
    stats.gain_status(t.play, t.me, "soaked")
    assert [t.do("pass").me.statuses.get("soaked") for _ in range(3)] == [2, 1, None]


def test_away_from_a_fight_a_status_changes_rolls_until_the_block_ends(start):
    t = start().scene("boat", "swim")
    assert rolls.bonus(t.play, t.me, rolls.attribute_test(t.play, "dexterity", "easy", "")) == 8
    assert t.play.holds("status.soaked") and not t.do("wait").play.holds("status.soaked")


def test_away_from_a_fight_each_turn_of_damage_comes_at_once(start):
    t = start().scene("boat", "stoke")
    assert (t.me.hp, t.me.statuses) == (30 - 3 - 3, {})


def test_a_status_can_add_a_weakness_to_a_new_element(start):
    t = start(spells=("zap",)).fight()
    assert [t.do("cast", "zap", "post 1", dice=(15, 1)).hp("post 1") for _ in range(2)] == [97, 91]


def test_a_hindrance_with_no_check_stops_every_action(start):
    t = start().fight()
    t.me.statuses["stunned"] = 1
    assert t.do("attack", "post 1").told("balks") and t.hp("post 1") == 100
    assert not t.do("pass").me.statuses


def test_the_ground_gives_whichever_status_names_it(start):
    t = start("remove: {statuses: wet}\nstatuses: {id: soaked, ground: water}").fight()
    assert t.do("step", "west").me.statuses == {"soaked": 3}


def test_a_foe_helps_itself_to_a_new_status_and_inflicts_another(start):
    t = start("encounters: {id: bout, foes: eel}").fight().do("pass")
    assert "focus" in t.play.person("eel 1").statuses and "soaked" in t.me.statuses


def test_classmates_take_up_new_skills_and_elements(school):
    campaign = school("campaign: {crowd: 40}")
    students = Game.new(campaign, seed=1, party=[Sheet(id="", name="Ada")]).play.students
    assert any(each.skills["sailing"] > 10 for each in students) and any(each.element == "storm" for each in students)


def test_the_rules_pages_describe_them(start):
    play = start().play
    shown = {word: " ".join(as_text(rulebook.page(play, word)).split()) for word in ("soaked", "storm", "seamanship")}
    assert "Soaked −2 to Dexterity rolls. You are weak to Storm. Lasts 3 turns." in shown["soaked"]
    assert "Storm weak to Nature and Light" in shown["storm"] and "Seamanship" in shown["seamanship"]


def test_a_status_can_be_looked_at(start):
    t = start().scene("boat", "swim")
    assert "−2 to Dexterity rolls." in as_text(lookup.describe(Lexicon(t.game), "soaked"))


def test_removing_a_skill_takes_its_verbs_and_giving_its_use_to_another_keeps_them(start):
    assert "forage" in start().until("morning").verbs
    t = start("remove: {skills: herbalism}").until("morning")
    assert "forage" not in t.game.verbs and "herbalism" not in t.me.skills
    t = start("remove: {skills: herbalism}\nskills: {id: sailing, uses: foraging}").until("morning")
    assert t.do("forage", "plot", dice=(20,)).roll.stat == "sailing"


def test_house_rules_still_set_the_books_statuses_and_weaknesses(school):
    campaign = school("rules: {poison_damage: 5, slippery_penalty: 3, nerve_level: hard, weaknesses: {flames: storm}}")
    statuses = campaign.statuses
    assert (statuses["poison"].damage, statuses["slippery"].rolls["attack"]) == (5, -3)
    assert statuses["fear"].check == "will hard" and campaign.weaknesses["flames"] == ("storm",)
