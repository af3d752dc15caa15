"""Aims that are a match against a rival, and the Dented Cup's bouts."""

import pytest

from game.activities.combat import briefing
from game.activities.design import designer
from game.activities.encounter.events import EncounterOver
from game.fsm.game import Game
from game.minds import tactician
from game.world.frames import EncounterFrame, Fight
from tests.play.table import encounter

PACK = """
creatures:
  - {id: ram, name: ram, hp: 50, attributes: {will: 4, strength: 1}}
  - {id: post, name: post, hp: 500, attributes: {will: 1, strength: 1}}
spells:
  - {id: poke, name: Poke, ap: 1, damage: 1, range: 9}
"""
RINGS = "aim: {kind: hold, text: Stay., count: 3, rounds: 9, rival: ram, rival_count: 2}"
BELLS = "aim: {kind: work, text: Ring., things: [a, b, c], ap: 1, count: 2, rounds: 9, rival: ram, rival_count: 2}"


def on(start, grid, more, foes="ram"):
    t = start(encounter(foes, grid, more))
    t.me.spells["poke"] = ""
    return t.fight((20, 1, 1))


def test_a_rival_who_is_left_alone_walks_to_a_mark_and_wins(start):
    t = on(start, "@.......*e", RINGS).do("pass")
    assert t.told("rival_scores")[0]["number"] == 1
    assert "has 1 of 2" in briefing.situation(t.play, t.play.within(Fight))
    assert t.do("pass").result == "loss"


def test_a_hit_costs_the_rival_one_turn_of_scoring(start):
    t = on(start, "@.......*e", RINGS).do("cast", "poke", "ram 1", dice=[19, 1]).do("pass")
    assert t.told("rival_stopped") and not t.told("rival_scores")
    assert t.do("pass").told("rival_scores")


def test_a_match_allows_one_thing_a_round_and_the_rival_takes_theirs_away(start):
    t = on(start, "*@*.....*e", BELLS).do("work", "a")
    assert "Only one" in t.refused("work", "b")
    assert t.do("pass").told("rival_scores")[0]["name"] == "c" and t.refused("work", "c")
    assert t.do("work", "b").result == "win"


def test_felling_the_rival_wins_at_once_and_is_remembered(start):
    t = on(start, "@......*ee", f"{RINGS}, form: [{{who: ram, hp_lost: 99}}]", "ram, post")
    assert t.hp("ram 1") == 1
    assert t.do("cast", "poke", "ram 1", dice=[19, 1]).result == "win" and t.play.holds("felled.bout")


def test_a_head_start_and_reinforcements_wait_on_their_conditions(start):
    form = "form: [{who: ram, head_start: 1, if: week == 1}, {who: ram, head_start: 5, if: week == 2}]"
    t = on(start, "@.......*e", f"{RINGS}, {form}, reinforcements: [{{rounds: [2], foes: post, if: week == 2}}]")
    shown = briefing.situation(t.play, t.play.within(Fight))
    assert "has 1 of 2" in shown and "Arriving" not in shown


def begin(shipped, bout, **marks):
    game = Game.new(shipped, seed=1, quick=True, quiet=True)
    game.settle()
    game.play.player.attributes.update(will=20, endurance=20)
    game.play.player.hp = 60
    game.state.marks.update(marks)
    game.play.open(EncounterFrame(encounter=bout))
    game.settle()
    return game


@pytest.mark.parametrize("bout", ["cup_qualifier", "cup_wet_round", "cup_semi_final"])
def test_a_bout_begins_unasked_and_is_not_won_in_two_turns_by_a_great_will(shipped, bout):
    game = begin(shipped, bout)
    while (fight := game.play.top(Fight)).round <= 2:
        for event in game.apply(tactician.choose(game.play, fight)):
            if isinstance(event, EncounterOver):
                assert event.result != "win"
                return


def test_pask_brings_a_knockout_to_the_decider(shipped):
    fresh, felled = (begin(shipped, "cup_final", **marks) for marks in ({}, {"felled.cup_minute": 1}))
    assert felled.play.person("cup_holder_roused 1").hp < fresh.play.person("cup_holder_roused 1").hp


def test_a_bare_flick_costs_as_much_as_the_prod_that_is_taught(shipped):
    play = Game.new(shipped, seed=1, quick=True).play
    assert designer.compose(play, play.player, ["flick"], 0).ap == play.spell("prod").ap
