"""The shipped wall and its great tide."""

from random import Random

import pytest

from game.authoring.playtest import mason
from game.content.cache import load
from game.fsm.game import Game
from game.world import values

SURGES = ("w_first_surge", "w_second_surge", "w_third_surge")


@pytest.fixture(scope="module")
def school():
    return load([])


@pytest.fixture(scope="module")
def last_week(school):
    """A mason's term, as it stands on the last Friday morning."""
    random = Random(1)
    game = Game.new(school, 1, party=[mason.enrol(school, random.random)], quiet=True)
    bot = mason.Mason(game, random)
    game.settle()
    while (game.play.now.week, game.play.now.day) != (12, "friday"):
        game.apply(bot.decide())
    return game


def test_a_mason_keeps_the_wall_up_through_the_spring_tides(last_week):
    assert values.count(last_week.play, "wall") > 30


@pytest.mark.parametrize(("strength", "held"), [(0, False), (50, False), (100, True)])
def test_the_tide_is_played_against_what_was_built_and_the_term_ends_that_night(last_week, strength, held):
    game = Game.restore(last_week.campaign, last_week.snapshot())
    game.state.counters["wall"] = strength
    bot = mason.Mason(game, Random(1))
    while not game.over:
        game.apply(bot.decide())
    assert ("wall_held" in game.state.flags) == held
    assert game.state.ending and game.play.now.day == "friday"


def test_each_written_friendship_has_one_move_in_the_tide(school):
    scenes = school.content.scenes
    moves = [choice.when for name in SURGES for choice in scenes[name].choices if choice.when.startswith("step.")]
    friends = {scene.who for scene in scenes.values() if scene.step == 5 and scene.who in school.content.characters}
    assert sorted(moves) == sorted(f"step.{name} >= 5" for name in friends)


def test_a_spring_tide_takes_the_same_from_those_who_stay_away(school):
    tides = [school.content.scenes[trial.scene] for trial in school.content.projects["wall"].trials[:3]]
    assert all(tide.missed.add_counter == tide.steps["ebb"].add_counter for tide in tides)
