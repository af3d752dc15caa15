"""Getting the reason out of a thief who has confessed. These tests give the answers away."""

import pytest

from game.authoring import starting
from game.console.console import Console
from game.console.history import Origin
from game.fsm.game import Game
from game.mechanics.tallies import CLUE
from game.text.page import as_text


@pytest.fixture(scope="module")
def first_morning(shipped):
    console, _ = starting.start(shipped, Origin(quick=True, material=[("scenes", "m_the_reward")]))
    console.handle("1")
    return shipped, console.game.snapshot()


def after_confession(first_morning, thief):
    console = Console(Game.restore(*first_morning))
    play = console.game.play
    play.state.draws["culprit"] = play.state.theory["who"] = thief
    for flag in "m_confessed", "m_errand_seen":
        play.state.flags[flag] = 1
    for clue in "amends", "reward_refused", "salt_ledger":
        CLUE.set(play, clue, 1)
    play.person(thief).place, play.person(thief).placed = "garden", play.tick
    console.adopt(console.game)
    return console, play


def said(console, *lines):
    return [as_text(console.handle(line).page) for line in lines][-1]


@pytest.mark.parametrize("thief", ["tarbuck", "mudge", "gannet", "crake"])
def test_answering_three_false_reasons_with_evidence_earns_the_true_one(first_morning, thief):
    console, play = after_confession(first_morning, thief)
    said(console, f"face {thief}", "have it out now", "the reward", "the conscience money", "the night errand")
    assert play.holds(f"clue.{thief}_voice")


def test_evidence_that_is_beside_the_point_ends_the_questioning(first_morning):
    console, play = after_confession(first_morning, "mudge")
    said(console, "face mudge", "have it out now", "sixsmith's order book")
    assert play.holds("seen.m_three_lies and not clue.mudge_voice")


def test_the_player_is_not_walked_to_one_place_for_a_scene_at_another(first_morning):
    console, play = after_confession(first_morning, "mudge")
    play.state.flags["m_confessed"] = 0
    play.state.evidence["who"] = ["mudge_change", "mudge_tie"]
    for clue in play.state.evidence["who"]:
        CLUE.set(play, clue, 1)
    screen = said(console, "face mudge")
    assert "Same Lock" in screen and "You go to" not in screen


def test_going_where_one_already_is_is_not_taken_for_a_spell(shipped):
    console, _ = starting.start(shipped, Origin(quick=True))
    assert "You are there already" in said(console, "go weigh room", "go weigh room")
