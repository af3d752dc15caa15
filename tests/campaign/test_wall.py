"""The shipped wall and its great tide."""

from random import Random

import pytest

from game.activities.projects import projects
from game.activities.projects.page import page
from game.authoring import staging
from game.authoring.playtest import mason
from game.content.cache import load
from game.fsm.game import Game
from game.text.page import as_text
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


def at_the_tide(last_week, **counters):
    game = Game.restore(last_week.campaign, last_week.snapshot())
    game.state.counters |= {"w_packing": 0, "w_boom": 0, "w_scuppers": 0} | counters
    return game


@pytest.mark.parametrize(("strength", "held"), [(0, False), (50, False), (110, True)])
def test_the_tide_is_played_against_what_was_built_and_the_term_ends_that_night(last_week, strength, held):
    game = at_the_tide(last_week, wall=strength)
    bot = mason.Mason(game, Random(1))
    while not game.over:
        game.apply(bot.decide())
    assert ("wall_held" in game.state.flags) == held
    assert game.state.ending and game.play.now.day == "friday"


def choose(game, scene, label):
    staging.stage(game, "scenes", scene)
    game.settle()
    game.apply(next(each for each in game.options("choose") if each[1].startswith(label)))
    return values.count(game.play, "wall")


def test_a_shelter_and_a_move_both_count_in_full_however_high_the_wall_is(last_week):
    assert choose(at_the_tide(last_week, wall=100, w_packing=7, w_boom=9), "w_first_surge", "join") == 100 + 2 + 7 - 30


def test_the_forecast_counts_shelters_and_height_alone_is_not_enough(last_week):
    text = " ".join(as_text(page(at_the_tide(last_week, wall=100, w_boom=2).play)).split())
    assert "takes 35, less 2 for the boom; leaves 37" in text and "takes 40; 4 short" in text


@pytest.mark.parametrize(("height", "after"), [(74, 68), (76, 69), (100, 86)])
def test_high_work_settles(last_week, height, after):
    play, day = last_week.play, last_week.campaign.per_day
    assert projects.worn(play, play.content.projects["wall"], height, 70 * day, 73 * day) == after


def test_before_the_work_begins_its_page_names_the_crafts_and_what_can_be_done(school):
    game = Game.new(school, 1, quick=True)
    game.settle()
    text = as_text(page(game.play))
    assert "stubborn mortar" in text and "Walk the mile with Mudge" in text and "boom" not in text


def test_each_written_friendship_has_one_move_in_the_tide(school):
    scenes = school.content.scenes
    moves = [choice.when for name in SURGES for choice in scenes[name].choices if choice.when.startswith("step.")]
    friends = {scene.who for scene in scenes.values() if scene.step == 5 and scene.who in school.content.characters}
    assert sorted(moves) == sorted(f"step.{name} >= 5" for name in friends)


def test_a_spring_tide_takes_the_same_from_those_who_stay_away(school):
    tides = [school.content.scenes[trial.scene] for trial in school.content.projects["wall"].trials[:3]]
    assert all(tide.missed.add_counter == tide.steps["ebb"].add_counter for tide in tides)
