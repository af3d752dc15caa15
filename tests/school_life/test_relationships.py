"""What people see, pass on and do about it."""

from typing import get_args

import pytest

from game.content.schema.people import Occasion
from game.mechanics import relationships
from tests.school_life.terms import begin, skip_to, told

NEIGHBOURS = """
minds: {approach_percent: 0, tiff_percent: 0, first_impressions: 0}
places:
  - {id: yard, name: the yard, text: Cobbles., exits: dorm}
  - {id: loft, name: the loft, text: Beams., exits: dorm}
deeds:
  - {id: drown_cat, text: "{actor} threw the cat in the moat", opinion: -12}
characters:
  - {id: ann, name: Ann Ash, text: Tall., haunts: yard, feelings: {bob: 20}}
  - {id: bob, name: Bob Birch, text: Short., haunts: loft}
  - {id: cy, name: Cy Cole, text: Idle., haunts: loft, line: {refuses: [talk], text: I have taken a vow.}}
scenes:
  - {id: cat, title: The cat, kind: action, text: Splash., deed: drown_cat}
"""


@pytest.fixture
def game(small_campaign):
    return begin(small_campaign(NEIGHBOURS))


def put(game, **places):
    for name, place in places.items():
        person = game.play.person(name)
        person.place, person.doing, person.about = place, "roam", ""


def ann_calls_on_bob(game):
    put(game, player="dorm", ann="loft", bob="loft", cy="yard")
    game.play.person("ann").doing, game.play.person("ann").about = "seek", "bob"
    game.apply(("wait",))


def test_a_witnessed_deed_reaches_a_third_person_who_then_refuses_and_says_who_told(game):
    put(game, player="yard", ann="yard", bob="loft", cy="loft")
    assert told(game.apply(("do", "scene:cat")), "deed")[0]["people"] == ["ann"]
    assert not game.play.person("bob").memories
    ann_calls_on_bob(game)
    (refusal,) = told(game.apply(("visit", "bob")), "refusal")
    assert (refusal["why"], refusal["memory"].deed, refusal["source"]) == ("grudge", "drown_cat", "ann")


def test_the_core_pack_has_a_deed_for_every_occasion_and_a_later_pack_may_give_another(small_campaign):
    campaign = small_campaign(NEIGHBOURS.replace("opinion: -12", "opinion: -12, occasion: healing"))
    assert set(campaign.deed_for) == set(get_args(Occasion))
    play = begin(campaign).play
    relationships.be_seen(play, "healing", play.player, play.person("ann"))
    assert [memory.deed for memory in play.person("ann").memories] == ["drown_cat"]


def test_a_deed_that_nobody_saw_goes_no_further(game):
    put(game, player="dorm", ann="yard", bob="loft", cy="loft")
    game.apply(("do", "scene:cat"))
    ann_calls_on_bob(game)
    events = game.apply(("visit", "bob"))
    assert told(events, "company") and not told(events, "refusal")


def test_even_a_friend_refuses_what_crosses_their_line(game):
    game.play.person("cy").feelings["player"] = 50
    (refusal,) = told(game.apply(("visit", "cy")), "refusal")
    assert (refusal["why"], game.play.tick) == ("line", 0)


@pytest.mark.parametrize(("face", "ends"), [(20, True), (1, False)])
def test_a_feud_ends_if_the_mediator_passes(game, script_dice, face, ends):
    play = game.play
    relationships.start_feud(play, play.person("ann"), play.person("bob"))
    play.player.attributes["diplomacy"] = 10
    script_dice(game).load(face, face)
    events = game.apply(("mediate", "ann", "bob"))
    assert bool(told(events, "peace")) == ends
    assert relationships.feuding(play, "ann", "bob") != ends
    assert (play.person("bob").feelings["ann"] > 0) == ends


def test_feelings_between_classmates_fade_but_a_liking_for_the_player_does_not(game):
    ann = game.play.person("ann")
    ann.feelings |= {"bob": 20, "cy": -1, "player": 20}
    relationships.fade(game.play, ann)
    assert ann.feelings == {"bob": 18, "player": 20}
    assert (ann.friend, ann.rival) == ("player", "")


def test_a_pack_can_make_a_school_where_nobody_feuds(small_campaign):
    def feuds(percent):
        game = begin(small_campaign(f"campaign: {{crowd: 12, weeks: 4}}\nminds: {{tiff_percent: 60, {percent}}}"))
        return [pair for tick in range(160) if skip_to(game, tick) for pair in game.state.feuds]

    assert feuds("feud_percent: 100")
    assert not feuds("feud_percent: 0")
