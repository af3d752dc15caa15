"""The twelve written friendships: what earlier choices open and shut, and how each is remembered."""

import re
from itertools import product

import pytest

from game.content.cache import load
from game.content.walk import steps_of
from game.fsm.game import Game

FRIENDS = "pim cosmo nkechi teo ragna idris mei barnaby zuleika wren anjali dougal".split()  # noqa: SIM905


@pytest.fixture(scope="module")
def school():
    return load([])


def choices(school, friend, steps):
    scenes = [school.content.scenes[f"{friend}_{step}"] for step in steps]
    return [choice for scene in scenes for _, _, step in steps_of(scene) for choice in step.choices]


def flags(choice):
    return set(re.findall(r"flag\.(\w+)", f"{choice.when} {choice.needs}"))


def test_at_least_eighty_flags_open_or_shut_an_option_in_a_friendship(school):
    deciding = {flag for friend in FRIENDS for choice in choices(school, friend, range(1, 6)) for flag in flags(choice)}
    assert len(deciding) >= 80


@pytest.mark.parametrize("friend", FRIENDS)
def test_a_last_scene_has_an_ending_to_earn_and_one_to_lose(school, friend):
    locks = [choice.needs for choice in choices(school, friend, [5]) if choice.needs and flags(choice)]
    assert sorted(lock.startswith("not ") for lock in locks) == [False, True]


def test_every_friend_has_one_epilogue_after_any_ending(school):
    play = Game.new(school, 1, quick=True).play
    for friend, ending, step in product(FRIENDS, school.content.endings, range(6)):
        last = [outcome for choice in choices(school, friend, [5]) for outcome in (choice, choice.passed) if outcome]
        settled = [outcome.set for outcome in last if outcome.set]
        if friend == "teo":
            settled.append({"teo_confessed": 1})
        play.state.ending = ending
        play.state.people[friend].feelings["player"] = 40
        STEP
        for settings in settled if step == 5 else [{}]:
            play.state.flags = dict(settings)
            own = [each for each in school.content.epilogues.values() if each.id.startswith(friend)]
            told = [each for each in own if play.holds(each.when)]
            assert [each.always for each in told] == [True], (friend, ending, step, settings)
