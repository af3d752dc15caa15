"""Nothing that is free changes the dice that a later check will get."""

from collections import Counter

import pytest

from game.fsm.game import Game
from game.rules import dice
from game.world import luck
from game.world.events import Roll

SCHOOL = """
campaign: {weeks: 1}
places: [{id: yard, name: the yard, text: Cobbles.}]
characters: [{id: tam, name: Tam Voy}]
items: [{id: toffee, name: toffee, kind: gift, price: 2}]
tags: [{id: glow, name: glow, die: smart}]
things:
  - {id: bed, place: dorm, name: bed, text: Lumpy.}
  - {id: rug, place: dorm, name: rug, text: Worn.}
pastimes: [{id: sweep, place: dorm, name: Sweep up, short: true, check: luck medium}]
scenes:
  - {id: door, title: Door, kind: action, text: Shut., choices: [{label: Push, check: luck medium, pass: A., fail: B.}]}
  - {id: lid, title: Lid, kind: action, text: Stiff., choices: [{label: Push, check: luck medium, pass: A., fail: B.}]}
"""
FREE = [
    ("search", "rug"), ("examine", "rug"), ("cast", "tag:glow", "thing:rug"), ("do", "scene:lid"), ("talk", "tam"),
    ("persuade", "tam", "secret"), ("go", "yard"), ("go", "dorm"),
]  # fmt: skip


def faces(game, action):
    """Take an action and the first answer to each question after it, and return the player's dice."""
    events = game.apply(action)
    while len(game.state.stack) > 1:
        events += game.apply(game.options()[0])
    return [event.dice for event in events if isinstance(event, Roll) and event.actor == "player"]


@pytest.mark.parametrize("check", [("search", "bed"), ("do", "scene:door"), ("do", "pastime:sweep")])
def test_a_check_gets_the_same_die_whatever_was_done_for_free_before_it(small_campaign, check):
    seen = set()
    for seed in range(10):
        direct, roundabout = (Game.new(small_campaign(SCHOOL), seed, quick=True) for _ in range(2))
        direct.settle()
        roundabout.settle()
        rolled = [faces(roundabout, action) for action in FREE if roundabout.refusal(action) is None]
        assert sum(map(bool, rolled)) >= 3 and roundabout.play.tick == 0
        first = faces(direct, check)[0]
        assert faces(roundabout, check)[0] == first
        seen.add(first[0])
    assert len(seen) > 4


def test_keyed_dice_are_fair():
    counts = Counter(dice.roll(lambda n=n: luck.fraction(f"1 0 dice:search {n}")) for n in range(20_000))
    assert sorted(counts) == list(range(1, 21)) and all(880 < count < 1120 for count in counts.values())
