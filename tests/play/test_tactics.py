import pytest

from game.activities.combat import battlefield, field, notes, windups
from game.text.page import as_text
from game.world.frames import Fight
from tests.play.table import encounter

PACK = """
creatures:
  - {id: post, name: post, hp: 500, attributes: {will: 1, strength: 1}}
  - {id: rat, name: rat, hp: 1, attributes: {will: 1}}
  - {id: ram, name: ram, hp: 500, attributes: {will: 4, strength: 1}}
spells:
  - {id: nudge, name: Nudge, ap: 1, push: 2, range: 9}
  - {id: douse, name: Douse, ap: 1, status: wet, range: 9}
  - {id: clog, name: Clog, ap: 1, slow: 3, range: 9}
  - {id: hop, name: Hop, ap: 1, blink: 5}
  - {id: zap, name: Zap, ap: 1, damage: 6, range: 9}
  - {id: lid, name: Lid, ap: 1, shield: 9, tags: ward}
"""
SLAM = "windups: [{by: ram, name: a slam, area: 0, damage: 9, spoiled_by: wet}]"


def on(start, foes, grid, more="", dice=(20, 1)):
    t = start(encounter(foes, grid, more))
    t.me.spells.update(dict.fromkeys(["nudge", "douse", "clog"], ""))
    return t.fight(dice)


def screen(t):
    return " ".join(as_text(battlefield.battlefield(t.play, t.play.within(Fight))).split())


def test_a_foe_shows_its_blow_and_then_strikes_it(start):
    t = on(start, "ram", "@e")
    assert t.told("intends")[0]["action"] == ["attack", "player"] and "will attack you" in screen(t)
    assert t.do("pass").told("attacks")


def test_a_foe_who_is_pushed_out_of_reach_visibly_fails(start):
    t = on(start, "ram", "@e..").do("cast", "nudge", "ram 1", dice=[19, 1]).do("pass")
    assert t.told("foiled") and not t.told("attacks")


def test_a_wind_up_lands_on_whoever_stays_under_it(start):
    t = on(start, "ram", ".@.e", SLAM)
    assert "will land a slam on you (9 damage), unless given Wet" in screen(t)
    assert t.do("pass", dice=[1]).told("hurt")[0]["amount"] == 9


def test_a_wind_up_misses_whoever_steps_aside(start):
    t = on(start, "ram", ".@.e", SLAM).do("move", "word:safety").do("pass")
    assert t.told("unleashes") and not t.told("hurt")


def test_a_push_moves_the_wind_up_onto_another_foe(start):
    t = on(start, "ram, post", "@.ee..", SLAM, (20, 2, 1))
    t.fighter("ram 1").at, t.fighter("post 1").at = 3, 2
    t.fighter("ram 1").intent.offset = -3, 0
    t.do("cast", "nudge", "ram 1", dice=[19, 1])
    assert windups.danger(t.play, t.play.within(Fight)) == {t.fighter("post 1").at}


@pytest.mark.parametrize("spell", ["douse", "clog"])
def test_a_status_or_slowing_spoils_a_wind_up(start, spell):
    t = on(start, "ram", "@.e", SLAM).do("cast", spell, "ram 1", dice=[19, 1])
    assert not t.do("pass").told("unleashes")


def test_working_every_thing_wins_but_a_guarded_one_cannot_be_worked(start):
    t = on(
        start, "rat, post", "*@*e#e", "aim: {kind: work, text: Go., things: [tap, plug], ap: 1, rounds: 3}", (20, 2, 1)
    )
    assert "beside it" in t.refused("work", "plug") and "3 rounds left" in screen(t)
    assert not t.do("work", "tap").do("attack", "rat 1", dice=[19, 1]).result
    t.fighter().ap = 1
    assert t.do("work", "plug").result == "win"


def test_a_mark_held_for_long_enough_wins_and_a_deadline_out_of_reach_loses(start):
    aim = "aim: {kind: hold, text: Stay., count: 2, rounds: 2}"
    assert on(start, "post", "@*#e", aim).do("move", "word:mark").do("pass").do("pass").result == "win"
    assert on(start, "post", "@*#e", aim).do("pass").result == "loss"


def test_leaving_wins_only_with_what_was_to_be_fetched(start):
    aim = "aim: {kind: fetch, text: Get it., things: [jar], ap: 1, rounds: 2}"
    assert on(start, "post", ">@*#e", aim).do("flee").result == "flight"
    assert on(start, "post", ">@*#e", aim).do("work", "jar").do("flee").result == "win"


def test_the_fight_goes_with_whoever_is_being_protected(start):
    aim = "allies: [rat], aim: {kind: protect, text: Mind it., who: rat, rounds: 1}"
    assert on(start, "ram", "@@#e", aim, (20, 2, 1)).do("pass").result == "win"
    assert on(start, "ram", "@@.e", f"{aim}, {SLAM}", (20, 2, 1)).do("pass", dice=[1]).result == "loss"


def test_felling_everyone_does_not_win_while_more_are_to_come(start):
    t = on(start, "rat", "@e", "reinforcements: [{rounds: [2], foes: rat}]").do("attack", "rat 1", dice=[19, 1])
    assert not t.result and "Arriving in round 2" in screen(t)
    assert t.do("pass").told("arrives") and len(field.standing(t.play.within(Fight))) == 2


def test_an_ally_attacks_the_foe_that_they_are_told_to(start):
    t = on(start, "post, post", "@.e .@. ..e", "allies: [ram]", (20, 3, 2, 1))
    assert t.do("order", "ram 1", "person:post 2").do("pass").told("attacks")[0]["target"] == "post 2"


def test_auto_plays_to_the_aim(start):
    t = on(start, "post", "@..*#e", "aim: {kind: work, text: Go., things: [tap], rounds: 3}")
    assert t.do("auto", "fight").result == "win"


@pytest.mark.parametrize(("grid", "moves"), [("@e..", True), ("@e#.", False)])
def test_a_push_that_goes_nowhere_says_so(start, grid, moves):
    t = on(start, "ram", grid).do("cast", "nudge", "ram 1", dice=[19, 1])
    assert (bool(t.told("pushed")), bool(t.told("push_blocked"))) == (moves, not moves)


def test_enough_damage_in_one_turn_breaks_a_wind_up(start):
    t = on(start, "ram", ".@e", "windups: [{by: ram, name: a slam, area: 0, damage: 9, broken_by: 15}]")
    t.do("attack", "ram 1", dice=[19, 1])
    assert "unless dealt 5 damage first" in screen(t)
    assert t.do("attack", "ram 1", dice=[19, 1]).told("broken") and not t.do("pass").told("unleashes")


def test_auto_leaps_towards_the_aim_when_that_is_cheaper_than_running(start):
    t = on(start, "post", "@.....*#e", "aim: {kind: work, text: Go., things: [tap], rounds: 1}")
    t.me.spells["hop"] = ""
    assert t.do("auto", "turn").told("blinked") and t.result == "win"


def test_the_menu_shows_a_shield_as_the_ward_leaves_it(start):
    t = on(start, "post", "@e", "warded: true")
    assert notes.aimed("cast", t.play, "lid", "player") == "1 AP; 3 shield"


def test_a_push_that_only_moves_a_wind_up_is_not_said_to_spoil_it(start):
    t = on(start, "ram", "@.e..", SLAM)
    assert notes.aimed("cast", t.play, "nudge", "ram 1").endswith("the wind-up would miss you")
    assert t.do("cast", "nudge", "ram 1", dice=[19, 1]).do("pass").told("unleashes") and not t.told("hurt")


@pytest.mark.parametrize("spell", ["douse", "clog", "nudge"])
def test_a_wind_up_ends_at_once_exactly_when_the_menu_said_that_it_would(start, spell):
    t = on(start, "ram", "@.e..", SLAM)
    promised = "spoils" in notes.aimed("cast", t.play, spell, "ram 1")
    assert ("will lose a turn" in screen(t.do("cast", spell, "ram 1", dice=[19, 1]))) == promised


def test_a_foe_keeps_its_number_as_others_fall_and_arrive(start):
    t = on(start, "post, rat, rat", "e#e @e.", "reinforcements: [{rounds: [2], foes: rat}]", (20, 3, 2, 1))
    fight = t.play.within(Fight)
    before = battlefield.map_symbols(t.play, fight)
    t.fighter("rat 1").out = "down"
    assert t.do("pass").told("arrives")
    assert battlefield.map_symbols(t.play, fight) == before | {"rat 4": "4"} and before["post 1"] == "3"


def test_a_hit_that_changes_nothing_says_so_and_still_stops_a_rival(start):
    t = on(start, "post", "@.e*", "aim: {kind: hold, text: Stay., rounds: 9, rival: post, rival_count: 3}")
    t.play.person("post 1").statuses["wet"] = 1
    assert t.do("cast", "douse", "post 1", dice=[19, 1]).told("unchanged")[0]["statuses"] == ["wet"]
    assert "has been hit: no score next turn" in screen(t)


def test_felling_every_foe_is_remembered_apart_from_meeting_the_aim(start):
    aim = "aim: {kind: work, text: Go., things: [tap], ap: 1, rounds: 3}"
    felled, worked = on(start, "rat", "*@e", aim).do("attack", "rat 1", dice=[19, 1]), on(start, "rat", "*@e", aim)
    name = felled.told("encounter_over")[0]["id"]
    assert felled.play.holds(f"felled.{name}") and not worked.do("work", "tap").play.holds(f"felled.{name}")


def watched(start):
    t = on(start, "post", "@.....#. .......e", "form: [{who: post, watchful: 5}]")
    t.me.spells["zap"], t.fighter().at = "", 8
    assert "after 5 more damage" in screen(t)
    return t.do("cast", "zap", "post 1", dice=[19, 1])


def test_a_watchful_foe_sends_back_a_spell_from_where_it_was_hurt_and_the_screen_says_so_first(start):
    t = watched(start)
    assert "is watching where you stand" in screen(t)
    assert notes.aimed("cast", t.play, "zap", "post 1") == "1 AP; will be sent back: 6 damage to you"
    assert [(each["who"], each["amount"]) for each in t.do("cast", "zap", "post 1").told("hurt")] == [("player", 6)]


def test_moving_to_safety_gets_a_spell_past_a_watchful_foe(start):
    t = watched(start).do("move", "word:safety").do("cast", "zap", "post 1", dice=[19, 1])
    assert t.told("hurt")[0]["who"] == "post 1"


def test_auto_casts_nothing_from_a_watched_square(start):
    t = watched(start).do("auto", "turn")
    assert t.told("moves") and not t.told("sends_back")
