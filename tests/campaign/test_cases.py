"""The shipped mystery, case by case. These tests give the answers away."""

from math import prod

import pytest

from game.activities.campus import campus
from game.authoring.analysis.graph import graph_of
from game.authoring.analysis.logic import Logic
from game.authoring.check.cases import findable
from game.authoring.playtest import sleuthing
from game.content import deduction
from game.content.walk import outcomes, steps_of, within
from game.fsm.game import Game
from game.mechanics import theories
from game.mechanics.tallies import CLUE
from game.minds import director

THEORIES = {
    "tarbuck": ("tarbuck", "crowd", "bracelet", "tether", "give_back"),
    "mudge": ("mudge", "drain", "door", "footings", "save_vault"),
    "gannet": ("gannet", "turned_ward", "door", "gallery", "keep_from_commission"),
    "crake": ("crake", "crate", "stayed", "wreck", "frighten"),
}
WEEK_5 = 28


@pytest.fixture(scope="module")
def cases(shipped):
    """For each case that is dealt, the first day on which each clue can be found."""
    return {case[0].value: days for case, days in findable(graph_of(shipped), Logic(shipped))}


def clues(shipped, names):
    return [shipped.content.clues[name] for name in names]


def test_the_findable_clues_of_each_case_fit_exactly_one_theory(shipped, cases):
    for thief, found in cases.items():
        for question, answer in zip(shipped.content.questions.values(), THEORIES[thief], strict=True):
            assert deduction.standing(question, clues(shipped, found)) == {answer}, thief
            assert deduction.proof(question, answer, clues(shipped, found)), thief


def test_no_single_clue_names_the_thief(shipped):
    who = shipped.content.questions["who"]
    assert all(len(deduction.standing(who, [clue])) > 1 for clue in shipped.content.clues.values())


def test_two_suspects_remain_until_week_5(shipped, cases):
    for thief, found in cases.items():
        early = clues(shipped, [name for name, day in found.items() if day < WEEK_5])
        assert len(deduction.standing(shipped.content.questions["who"], early)) == 2, thief


def test_a_random_theory_is_right_far_less_than_once_in_a_hundred(shipped):
    known_from_the_start = ([a for a in each.answers if not a.when] for each in shipped.content.questions.values())
    assert prod(map(len, known_from_the_start)) > 1000


def test_a_player_who_starts_in_the_last_week_cannot_prove_why(shipped):
    graph, logic = graph_of(shipped), Logic(shipped)
    for case, late in findable(graph, logic, start=11 * 7):
        assert len(deduction.standing(shipped.content.questions["why"], clues(shipped, late))) > 1, case


def test_no_proof_hangs_on_a_clue_with_only_one_way_in(shipped, cases):
    given = [name for _, outcome in outcomes(shipped.content) for name in outcome.clue]
    for thief, found in cases.items():
        for question, answer in zip(shipped.content.questions.values(), THEORIES[thief], strict=True):
            for lost in (name for name in found if given.count(name) < 2):
                assert deduction.proof(question, answer, clues(shipped, found.keys() - {lost})), (thief, lost)


def given_without_a_roll(shipped):
    scenes = shipped.content.scenes.values()
    won = {id(each.passed) for scene in scenes for _, _, step in steps_of(scene) for each in step.choices}
    return {name for _, outcome in outcomes(shipped.content) if id(outcome) not in won for name in outcome.clue}


def test_every_question_can_be_proved_without_passing_a_roll(shipped, cases):
    sure = given_without_a_roll(shipped)
    for thief, found in cases.items():
        for question, answer in zip(shipped.content.questions.values(), THEORIES[thief], strict=True):
            assert deduction.proof(question, answer, clues(shipped, found.keys() & sure)), thief


def test_something_new_can_be_found_in_each_of_weeks_4_to_9(cases):
    for thief, found in cases.items():
        assert {day // 7 + 1 for day in found.values()} >= set(range(4, 10)), thief


@pytest.mark.parametrize("thief", THEORIES)
def test_a_lead_is_retired_once_its_clues_are_held(shipped, thief):
    play = Game.new(shipped, 1, quick=True, draws={"culprit": thief}).play
    play.state.date = 8 * 7
    play.sync_clock()
    for flag in "investigating", "route_tether", "m_held", "m_wondered", "m_saw_herring":
        play.state.flags[flag] = 1
    for clue in theories.existing_clues(play):
        CLUE.set(play, clue.id, 1)
    giving = {
        scene.id
        for scene in shipped.content.scenes.values()
        if any(each.clue for route, _, step in steps_of(scene) for _, each in within(route, step))
    }
    offered = {scene.id for scene in campus.on_offer(play)}
    crossings = {"m_grans_kitchen", "m_grans_table"}
    assert not offered & (giving - crossings | {"m_win_dunnage", "m_win_ives", "m_win_banerjee"})
    assert not {"m_whose_weight", "m_own_words", "m_whose_hand"} & {each.id for each in director.open_threads(play)}


def test_a_bot_claims_what_its_clues_leave_standing_even_if_that_is_wrong(shipped):
    play = Game.new(shipped, 1, quick=True).play
    play.state.draws["culprit"], who = "mudge", shipped.content.questions["who"]
    CLUE.set(play, "mudge_change", 1)
    assert list(sleuthing.deduce(play, who)) == [("theory", "who", "who.gannet")]
    CLUE.set(play, "mudge_tie", 1)
    assert list(sleuthing.deduce(play, who)) == [
        ("theory", "who", "who.mudge"),
        ("attach", "mudge_change", "who"),
        ("attach", "mudge_tie", "who"),
    ]
