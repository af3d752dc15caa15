"""The dice rolled in play follow the odds displayed, to within four standard errors of a seeded sample."""

from math import sqrt

import pytest

from game.activities.combat import blows, field
from game.activities.confrontation import confrontation
from game.activities.herbalism import herbalism
from game.activities.scene import scenes
from game.authoring import staging
from game.content.schema.people import Sheet
from game.fsm.game import Game
from game.mechanics import rolls
from game.world.events import Notice, Roll
from tests.play.table import encounter

PACK = """
traits: [{id: keen, name: keen, rolls: {cast: 1, attack: 3}}]
creatures: [{id: imp, name: imp, hp: 100, attributes: {will: 1, dexterity: 14}, embodies: fire}]
scenes:
  - id: ledge
    title: Ledge
    kind: called
    text: High.
    embodies: {fire: distant}
    choices:
      - {label: Heave, check: strength medium, pass: Up.}
      - {label: Brew, check: alchemy 19, pass: Up.}
      - {label: Think, check: smart 12, rushed: true, subjects: basics, pass: Up.}
      - {label: Weave, check: smart 14, magic: true, pass: Up.}
      - {label: Light, tag: light, check: luck medium, pass: Up.}
"""
TRIALS = 500
STUDENT = Sheet(id="", name="Ada", fear="fire", traits=("keen",), ranks={"basics": 5}, essence=0, spells=("spark",))


def begun(campaign, *scene):
    game = Game.new(campaign, 1, party=[STUDENT])
    game.state.answers |= {"reroll": "never", "essence": "never"}
    game.settle()
    if scene:
        staging.stage(game, *scene)
        game.settle()
    return game


def assert_follows(shown, game, action, succeeded):
    saved, successes = game.snapshot(), 0
    for seed in range(TRIALS):
        trial = Game.restore(game.campaign, saved)
        trial.state.seed = seed
        successes += succeeded(trial.apply(action))
    assert 0.1 < shown < 0.9 and abs(successes / TRIALS - shown) < 4 * sqrt(shown * (1 - shown) / TRIALS)


def told(events, kind):
    return [event.data for event in events if isinstance(event, Notice) and event.type == kind]


def first_roll_passed(events):
    return next(event for event in events if isinstance(event, Roll) and event.actor == "player").success


@pytest.mark.parametrize(
    ("label", "way"), [("heave", ""), ("brew", ""), ("think", ""), ("weave", ""), ("light", "improvise")]
)
def test_a_scenes_choice(school, label, way):
    game = begun(school(), "scenes", "ledge")
    play = game.play
    play.player.exhausted = True
    shown = scenes.chance(play, play.player, scenes.choices(play)[label], way, game.frame)
    assert_follows(shown, game, ("choose", label, way), lambda events: told(events, "outcome")[0]["success"])


def test_practice_and_chores(school):
    game = begun(school())
    game.apply(("wait",))
    play, me = game.play, game.play.player
    me.unlearned, me.exhausted = ["glow"], True
    assert_follows(
        rolls.chance(play, me, rolls.learn_test(play, "glow")), game, ("practise", "glow"), first_roll_passed
    )
    assert_follows(rolls.chance(play, me, herbalism.forage_test(play)), game, ("forage", "plot"), first_roll_passed)


@pytest.mark.parametrize("dodging", [False, True])
def test_an_attack_on_someone_in_cover(school, dodging):
    game = begun(school(encounter("imp", "@..oe")), "encounters", "bout")
    game.apply(("choose", "fight", ""))
    me, imp = field.named(game.frame, "player"), field.named(game.frame, "imp 1")
    imp.dodging, game.play.player.spells = dodging, {}
    shown = blows.hit_chance(game.play, game.frame, me, imp, "none")
    assert_follows(shown, game, ("throw", "imp 1"), lambda events: bool(told(events, "hurt")))


@pytest.mark.parametrize(
    ("action", "move", "spell"),
    [(("attack",), "attack", ""), (("cast", "spark"), "attack", "spark"), (("flee",), "escape", "")],
)
def test_a_contest(school, action, move, spell):
    more = encounter("imp") + "creatures: [{id: imp, dice: {tussle: 4, grit: 6, flight: 4}}]"
    game = begun(school(more), "encounters", "bout")
    game.apply(("choose", "fight", ""))
    assert_follows(confrontation.chance(game.play, game.frame, move, spell), game, action, first_roll_passed)
