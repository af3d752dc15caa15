"""The twelve written friendships: what earlier choices open and shut, and how each is remembered."""

import re
from collections import Counter
from itertools import product

import pytest

from game.activities.block import calendar
from game.content.cache import load
from game.content.conditions import Group, parse
from game.content.timing import first_date
from game.content.walk import steps_of
from game.fsm.game import Game
from game.mechanics import arithmetic

FRIENDS = ("pim", "cosmo", "nkechi", "teo", "ragna", "idris", "mei", "barnaby", "zuleika", "wren", "anjali", "dougal")


@pytest.fixture(scope="module")
def school():
    return load([])


def choices(school, friend, steps):
    scenes = [school.content.scenes[f"{friend}_{step}"] for step in steps]
    return [choice for scene in scenes for _, _, step in steps_of(scene) for choice in step.choices]


def last_outcomes(school, friend):
    steps = [step for _, _, step in steps_of(school.content.scenes[f"{friend}_5"])]
    return steps + [each for choice in choices(school, friend, [5]) for each in (choice, choice.passed) if each]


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
        settled = [outcome.set for outcome in last_outcomes(school, friend) if outcome.set]
        play.state.ending = ending
        play.state.people[friend].feelings["player"] = 40
        play.state.steps[friend] = step
        for settings in settled if step == 5 else [()]:
            play.state.flags = dict.fromkeys(settings, 1)
            own = [each for each in school.content.epilogues.values() if each.id.startswith(friend)]
            told = [each for each in own if play.holds(each.when)]
            assert [each.always for each in told] == [True], (friend, ending, step, settings)


def test_a_player_who_is_friends_with_the_whole_year_hears_of_each_of_them(school, monkeypatch):
    game = Game.new(school, 1, quick=True)
    game.settle()
    play, told = game.play, []
    classmates = [each for each in play.students if each is not play.player]
    for each in classmates:
        each.feelings["player"] = 40
    monkeypatch.setattr(type(play), "say", lambda _, text, asides=(), who="": told.append((text, who)))
    calendar.end_term(play, None)
    made_up = {who: text for text, who in told if who}
    assert set(made_up) == {each.id for each in classmates} - set(FRIENDS)
    assert len(set(made_up.values())) > len(made_up) / 2
    assert all((school.content.epilogues[f"{friend}_fond"].text, "") in told for friend in FRIENDS)


def test_an_ending_shut_by_an_earlier_choice_says_so_in_plain_words(school):
    play = Game.new(school, 1, quick=True).play
    play.state.flags["pim_spoke_up"] = 1
    assert arithmetic.needs(play, "not flag.pim_spoke_up") == "needs something to have gone differently"


@pytest.mark.parametrize("friend", FRIENDS)
def test_no_amount_of_warmth_finishes_a_story_without_their_trust(school, friend):
    last, need = (school.content.scenes[f"{friend}_{part}"] for part in (5, "need"))
    assert f"flag.{friend}_trust" in last.when
    earning = [each for each in need.choices if f"{friend}_trust" in (each.passed or each).set]
    assert len(earning) == 3 and all(each.check or flags(each) for each in earning)


def test_every_friend_needs_the_same_block_as_three_others(school):
    needs = [school.content.scenes[f"{friend}_need"] for friend in FRIENDS]
    assert list(Counter((each.weeks, each.days, each.blocks) for each in needs).values()) == [4, 4, 4]


def ending_step(school, friend):
    steps = [step for _, _, step in steps_of(school.content.scenes[f"{friend}_5"])]
    return next(step for step in steps if any(choice.needs and flags(choice) for choice in step.choices))


@pytest.mark.parametrize("friend", FRIENDS)
def test_two_endings_are_open_whatever_was_chosen_before(school, friend):
    play, choices = Game.new(school, 1, quick=True).play, ending_step(school, friend).choices
    asked = sorted({flag for choice in choices for flag in flags(choice)})
    for values in product((0, 1), repeat=len(asked)):
        play.state.flags = dict(zip(asked, values, strict=True))
        assert sum(play.holds(each.when) and play.holds(each.needs) for each in choices) >= 2, play.state.flags


@pytest.mark.parametrize("friend", sorted(set(FRIENDS) - {"zuleika"}))
def test_a_last_scene_does_not_regret_two_things_when_one_may_have_been_done(school, friend):
    def has_and(expression):
        return isinstance(expression, Group) and (expression.join == "and" or any(map(has_and, expression.parts)))

    regrets = [each.when for each in ending_step(school, friend).asides if each.when.startswith("not (")]
    assert not any(has_and(parse(when)) for when in regrets)


def test_idris_s_cards_cannot_be_shown_once_they_are_given_away(school):
    scenes = [scene for scene in school.content.scenes.values() if scene.who == "idris"]
    parts = [each for scene in scenes for _, _, step in steps_of(scene) for each in (*step.asides, *step.choices)]
    asked = [f"{each.when} {getattr(each, 'needs', '')}" for each in parts]
    assert all("has.black_edged_cards" in each for each in asked if "idris_no_cards" in each)


def test_later_steps_take_the_block_and_every_story_has_one_in_the_midterm_weeks(school):
    steps = {(friend, step): school.content.scenes[f"{friend}_{step}"] for friend in FRIENDS for step in range(2, 6)}
    dates = {key: first_date(scene, 7) for key, scene in steps.items()}
    assert all(scene.takes_block for scene in steps.values())
    assert max(Counter(dates.values()).values()) <= 2
    assert {friend for (friend, _), date in dates.items() if date // 7 + 1 in (6, 7)} == set(FRIENDS)


def test_being_there_when_the_theft_is_found_is_not_going_over_the_room(school):
    play, searched = Game.new(school, 1, quick=True).play, school.content.ambitions["case"].milestones[0].when
    play.state.flags["investigating"] = 1
    assert not play.holds(searched)
