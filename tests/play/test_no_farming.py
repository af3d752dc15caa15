"""No free action can be repeated for essence, points, money or friendship."""

from random import Random

import pytest

from game.authoring import staging
from game.fsm.game import Game
from game.world.frames import BlockFrame

PACK = """
items:
  - {id: zap, name: zap, kind: card, heal: 1, skill: healing}
spells:
  - {id: sweet, name: Sweet, conjure: toffee, skill: cooking}
things:
  - {id: bed, name: bed, place: dorm, text: Lumpy., secrets: [{id: pea, search: herbalism 99, text: A pea.}]}
topics:
  - {id: eels, name: eels, answers: [{who: pim, text: Slimy., points: 1, bond: {pim: 1}}]}
twists:
  - {id: boon, band: flawless, text: A boon., essence: 1}
scenes:
  - {id: wall, title: Wall, kind: called, text: Tall.,
     choices: [{label: Climb, check: flight 30, rushed: true, fail: {text: Down., goto: start}},
               {label: Leave, text: Left.}]}
  - {id: errand, title: Errand, kind: action, text: Done., money: 1, again: true}
"""


def test_buying_to_sell_never_profits(start):
    assert start("rules: {resale_percent: 100}").do("buy", "salt", "").do("sell", "salt", "").me.money == 12


def test_conjured_things_and_cards_fetch_nothing_and_win_no_friends(start):
    t = start(spells=("sweet",)).do("cast", "spell:sweet", "")
    pim = t.meet("pim")
    assert "nothing" in t.refused("sell", "toffee", "") and "nothing" in t.refused("sell", "zap", "")
    assert "once a block" in t.refused("cast", "spell:sweet", "")
    t.do("give", "toffee", "pim").do("give", "zap", "pim")
    assert pim.feelings["player"] == 0


def test_repacking_the_deck_deals_no_more_cards(start):
    assert start().do("stow", "deck").do("take", "deck").count("zap") == 3


def test_a_present_counts_once_a_week(start):
    t = start(items=("toffee",) * 3)
    pim = t.meet("pim")
    for _ in range(3):
        t.do("give", "toffee", "pim")
    assert pim.feelings["player"] == 6


def test_chat_counts_once_a_day_and_only_among_acquaintances(start):
    t = start("minds: {bond_steps: [50]}")
    pim = t.meet("pim", feeling=4)
    assert t.do("talk", "pim").do("talk", "pim") and pim.feelings["player"] == 5
    t.tomorrow().meet("pim", feeling=6)
    assert not t.do("talk", "pim").told("bond")


def test_an_answer_pays_once(start):
    t = start()
    pim = t.meet("pim")
    t.do("ask", "pim", "topic:eels").do("ask", "pim", "topic:eels")
    assert t.prose == ["Slimy."] and (t.me.points, pim.feelings["player"]) == (21, 1)


def test_casts_in_free_time_pay_essence_once_a_day_however_they_go(start):
    t = (
        start("rules: {essence_rest_days: 1}", essence=0)
        .do("improvise", "light")
        .do("cast")
        .do("roll", dice=[(1, 8), (1, 4)])
    )
    t.do("cast", "tag:hide", "thing:bed").do("roll", dice=[(1, 8), (1, 4)]).do("accept")
    t.do("wait").do("improvise", "lift").do("cast").do("roll", dice=[(8, 8), (8, 8)])
    assert t.roll.band == "flawless" and t.me.essence == 1


def test_free_skill_checks_earn_no_points(start):
    t = start(skills={"herbalism": 99, "transportation": 99}).do("stow", "wand").do("search", "bed")
    assert t.do("go", "hall").do("summon", "wand").roll.success and t.me.points == 0


def test_a_scene_that_loops_soon_stops_paying_for_a_failed_cast(start):
    t = start(essence=0).scene("wall", "climb").choose("climb").choose("climb")
    assert t.choose("climb").me.essence == 2


def test_a_scene_put_back_on_offer_waits_for_tomorrow(start):
    t = start().do("do", "scene:errand")
    assert t.refused("do", "scene:errand") and t.tomorrow().do("do", "scene:errand").me.money == 14


def wealth(game):
    me = game.play.player
    feelings = sum(person.feelings.get(me.id, 0) for person in game.state.people.values())
    return me.essence, me.points, me.study_points, me.money, feelings


@pytest.mark.parametrize("week", [1, 5])
def test_in_the_shipped_school_repeating_a_free_action_soon_stops_paying(shipped, week):
    game, luck, repeated = Game.new(shipped, seed=week, quick=True, quiet=True), Random(week), set()
    staging.fast_forward(game, week)
    game.play.player.money = 500

    def take(action):
        game.apply(action)
        while not isinstance(game.frame, BlockFrame):
            talking = game.activity == "conversation"  # Its other options are free time's, which have their own turn.
            game.apply(luck.choice((game.options("reply") or [("bye",)]) if talking else game.options()))

    while not isinstance(game.frame, BlockFrame):
        game.apply(luck.choice(game.options()))
    for place in shipped.places:
        game.play.player.place = place
        for verb in (
            "talk",
            "ask",
            "give",
            "examine",
            "search",
            "use",
            "cast",
            "improvise",
            "buy",
            "do",
            "persuade",
            "tease",
        ):
            for action in game.options(verb)[:2]:
                tick, gains = game.play.tick, 0
                for _ in range(6):
                    if game.play.tick == tick and not game.refusal(action):
                        before = wealth(game)
                        take(action)
                        gains += any(now > then for now, then in zip(wealth(game), before, strict=True))
                        repeated.add(verb)
                assert gains <= 2, action
    assert len(repeated) > 7
