"""Fear, Rage, weight and opposing elements in scenes and confrontations."""

import pytest

from game.mechanics import rolls
from game.world.frames import Test
from game.world.person import Held
from tests.play.table import encounter

PACK = """
components:
  - {id: glim, name: Glim, kind: easy, element: light}
  - {id: dusk, name: Dusk, kind: easy, element: darkness}
spells: [{id: candle, name: Candle, tags: light, components: [glim, dusk], conjure: brick}]
scenes:
  - id: cellar
    title: Cellar
    kind: called
    text: Dark.
    choices:
      - {label: Heave, check: strength easy, pass: Up., fail: Down.}
      - {label: Think, check: intellect easy, pass: Up., fail: Down.}
      - {label: Leap, check: dexterity easy, pass: Up., fail: Down.}
      - {label: Light, tag: light, pass: Up., fail: Down.}
""" + encounter("post", more="ambush: true")


def under(start, **statuses):
    t = start(spells=("candle",)).do("standing", "reroll", "never")
    t.me.statuses |= statuses
    return t


@pytest.mark.parametrize(
    ("dice", "said", "afraid"), [([8], "Up.", False), ([7, 8], "Up.", True), ([7, 7], "Down.", True)]
)
def test_before_a_check_fear_is_shaken_off_or_mastered_or_stops_it(start, dice, said, afraid):
    t = under(start, fear=1).scene("cellar", "think", dice=dice)
    assert (t.prose, "fear" in t.me.statuses) == ([said], afraid)


def test_the_odds_shown_allow_for_fear(start):
    t = under(start, fear=1)
    test = rolls.attribute_test(t.play, "intellect", "easy", "choice")
    assert rolls.chance(t.play, t.me, test) == pytest.approx(0.95 * (1 - 0.35**2))


def test_rage_hinders_only_peaceable_checks_and_loses_a_stack_with_each(start):
    t = under(start, rage=2)
    assert t.scene("cellar", "heave", dice=[7]).prose == ["Up."]
    assert t.scene("cellar", "think", dice=[7]).prose == ["Down."] and not t.me.statuses


def test_fear_outlasts_the_block_but_not_a_rest(start):
    t = under(start, fear=1, wet=1).until("morning")
    assert t.me.statuses == {"fear": 1} and not t.do("rest").me.statuses


def test_fear_can_cost_a_go_in_a_confrontation_and_rage_adds_to_a_blow(start):
    t = under(start).fight(dice=()).do("stand", dice=[(1, 8), (7, 8)])
    t.me.statuses["fear"] = 1
    assert t.do("attack", dice=[7, 7]).told("held_back") and t.told("contest")[0]["who"] == "post 1"
    t.me.statuses = {"rage": 2}
    assert rolls.bonus(t.play, t.me, Test(rule="contest", stat="tussle", target=0)) == 4


@pytest.mark.parametrize(("bricks", "penalty"), [(11, {"burdened": -2}), (14, {"overloaded": -4})])
def test_a_burden_hampers_dexterity_and_stops_you_fleeing(start, bricks, penalty):
    t = under(start)
    t.me.bag.append(Held("brick", bricks))
    assert t.scene("cellar", "leap").roll.modifiers == {"attribute": 0} | penalty
    assert "too much" in t.fight(dice=()).refused("flee")


@pytest.mark.parametrize(("face", "works"), [(7, False), (8, True)])
def test_a_spell_whose_components_are_opposed_takes_a_will_check_wherever_it_is_cast(start, face, works):
    assert under(start).scene("cellar", "light", "spell:candle", dice=[face]).prose == ["Up." if works else "Down."]
    assert under(start).do("cast", "spell:candle", "", dice=[face]).count("brick") == works
