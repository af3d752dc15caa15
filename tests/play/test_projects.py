import re

import pytest

from game.activities.projects import crew
from game.activities.projects.page import page
from game.activities.projects.verbs import FREE_TIME
from game.activities.scene.menu import choice_note
from game.text.page import Table, as_text
from game.world import values
from game.world.person import Held

PACK = """
counters: [{id: roof, name: roof, start: 20, max: 40}]
items: [{id: slate, name: slate}]
recipes:
  - {id: slate, name: slate, craft: cooking, difficulty: 15, ingredients: [salt, nettle], makes: slate, common: true}
spells: [{id: patch, name: patch, tags: mend, skill: healing}]
scenes:
  - {id: gale, title: Gale, kind: event, at: lab, weeks: 2, days: tuesday, blocks: evening, text: It blows.,
     add: {roof: -5}, missed: {text: It blew., add: {roof: -5}}}
projects:
  - id: roof
    name: the roof
    counter: roof
    place: lab
    wear: {1: 1, 2: 2}
    crew: 1
    shift: 1
    repeat_percent: 50
    trials: [{scene: gale, wants: ladders}]
    jobs:
      slates: {item: slate, worth: 2}
      patching: {tag: mend, worth: 5}
      ladders: {money: 3, worth: 1}
      hauling: {check: strength medium, worth: 4}
"""


def roof(t):
    return values.count(t.play, "roof")


def gain(t, *action, **dice):
    before = roof(t)
    return roof(t.do("contribute", *action, **dice)) - before


def test_skill_and_quality_multiply_a_made_things_worth_and_the_best_is_used_first(start):
    t = start()
    t.me.bag += [Held("slate"), Held("slate", skill=50, quality=200)]
    assert gain(t, "slates") == 8
    assert [held.quality for held in t.me.bag if held.item == "slate"] == [100]


def test_a_job_is_worth_less_each_time_until_the_next_week(start):
    t = start(items=("slate",) * 3)
    assert [gain(t, "slates"), gain(t, "slates")] == [2, 1]
    assert gain(t.tomorrow().until("morning", "monday"), "slates") == 2


def test_a_job_that_the_next_trial_wants_is_worth_more_and_fractions_add_up(start):
    t = start()
    assert [gain(t, "ladders"), gain(t, "ladders"), t.me.money] == [1, 1, 12 - 6]


def test_supplying_with_an_aim_makes_the_thing_in_its_workshop_and_hands_it_in(start):
    t = start(items=("salt", "nettle")).until("afternoon").do("supply", "slates", "fine", dice=[20])
    assert [told["gain"] for told in t.told("contributed")] == ["+3.6"]
    assert (t.count("slate"), t.play.now.block.id) == (0, "evening")


def test_supplying_buys_what_the_shop_has_and_a_failure_hands_in_nothing(start):
    t = start(items=("nettle", "slate")).until("afternoon").do("standing", "reroll", "never")
    t.do("supply", "slates", "superb", dice=[1])
    assert (t.me.money, t.count("slate")) == (12 - 4, 1)


@pytest.mark.parametrize(("items", "aim"), [(("salt", "nettle"), ""), (("salt",), "fine")])
def test_supplying_stops_at_the_plan_if_there_is_no_aim_or_something_is_lacking(start, items, aim):
    t = start(items=items).until("afternoon").do("supply", "slates", aim)
    assert "begin" in t.verbs and t.me.place == "lab"


def test_a_spell_takes_the_block_and_all_mana(start):
    t = start(spells=("patch",)).until("afternoon")
    assert gain(t, "patching") == 6
    assert t.play.now.block.id == "evening" and "no mana" in t.refused("contribute", "patching")


@pytest.mark.parametrize(("face", "added"), [(20, 4), (1, 2)])
def test_failed_labour_is_worth_half(start, face, added):
    t = start().until("afternoon").do("standing", "reroll", "never")
    assert gain(t, "hauling", dice=[face]) == added


def test_what_cannot_be_paid_for_is_refused(start):
    t = start()
    t.me.money = 2
    assert "no slate" in t.refused("contribute", "slates")
    assert "3 pennies" in t.refused("contribute", "ladders")


def test_the_page_foretells_what_wear_and_a_missed_trial_leave(start):
    t = start("minds: {pledged_percent: 0}")
    for person in t.play.students:
        person.down_until = t.play.campaign.ticks
    forecast = next(block for block in page(t.play) if isinstance(block, Table)).rows[0][-1]
    t.until("morning", "sunday").until("night", "tuesday")
    assert forecast == f"takes 5; leaves {roof(t)}" == "takes 5; leaves 4"


def test_a_rally_says_how_long_the_pledge_lasts_and_when_to_ask_again(start):
    t = start().until("lunch").do("standing", "reroll", "never")
    t.meet("pim", feeling=20)
    assert "for 14 days" in FREE_TIME["rally"].note(t.play, "pim")
    t.do("rally", "pim", dice=[1])
    assert "until Monday preparation of week 2" in t.refused("rally", "pim")


def test_a_choice_promises_no_more_than_the_counter_has_room_for(start):
    choices = "[{label: Take, add: {roof: 7}}, {label: Go}]"
    t = start(f"scenes: [{{id: gift, title: Gift, kind: called, text: Slates., choices: {choices}}}]")
    t.state.counters["roof"] = 37
    assert choice_note(t.stage("scenes", "gift").play, "take") == "the roof +3"


def test_a_rallied_classmate_works_shifts_unless_they_come_to_bear_a_grudge(start):
    t = start("minds: {pledged_percent: 100}").until("lunch")
    pim = t.meet("pim", feeling=20)
    t.do("rally", "pim", dice=[20])
    assert (pim.doing, pim.place, pim.feelings["player"]) == ("volunteer", "lab", 18)
    assert "full" in t.refused("rally", "pim")
    assert gain(t, "hauling", dice=[20]) >= 4 + 1
    pim.feelings["player"] = -20
    assert crew.keenness(t.play, pim, pledged=True) == crew.keenness(t.play, pim, pledged=False)


def test_a_planned_contribution_takes_the_best_job_that_costs_no_money(start):
    t = start(spells=("patch",), items=("slate",)).until("evening").do("plan", "evening", "word:contribute")
    assert [told["gain"] for told in t.do("skip", "").told("contributed")] == ["+6"]
    assert (t.me.money, t.count("slate")) == (12, 1)


def test_the_page_says_when_a_pledge_ends_and_what_friendship_eases_a_rally(start):
    t = start()
    crew.pledge(t.play, t.play.content.projects["roof"], t.play.students[0])
    text = as_text(page(t.play))
    assert re.search(r"until [A-Z]\w+day", text) and "medium from friendship +4, and easy from +15" in text
