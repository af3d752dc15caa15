"""The race for first place: its contests, the finals, and what the game says about them."""

import pytest

from game.activities.report.examined import spells_examined
from game.activities.scene import menu, scenes
from game.authoring import staging
from game.console.views.term import hint
from game.content.cache import load
from game.content.phrases import parse_check
from game.fsm.game import Game
from game.mechanics import grades, tag_solutions
from game.text.page import as_text
from game.world.events import Roll
from game.world.frames import SceneFrame


@pytest.fixture(scope="module")
def school():
    return load([])


@pytest.fixture
def game(school):
    """A new term in which the player and Nkechi have forty checks on the record of each course, and no credit."""
    game = Game.new(school, 1, quick=True)
    game.settle()
    for person in game.play.player, game.play.person("nkechi"):
        for record in person.courses.values():
            record.checks = 40
    return game


def marks(play, person):
    return sum(record.credit for record in person.courses.values()) // play.tables.credit_span


def contest(game, scene, wrong=(), last=()):
    """Play a scene without dice, and return the player's marks and Nkechi's.

    It answers rightly except at the steps in `wrong`, and takes the first choice except at the steps in `last`.
    """
    play = game.play
    staging.clear_the_way(game)
    scenes.start(play, play.content.scenes[scene])
    events = game.settle()
    while type(game.frame) is SceneFrame and game.frame.id == scene:
        step, choices = game.frame.step, scenes.unlocked(play)
        if scenes.is_puzzle(play, game.frame):
            choices = [each for each in choices if each[1].right != (step in wrong)]
        events += game.apply(("choose", choices[-1 if step in last else 0][0], ""))
    assert not any(isinstance(each, Roll) for each in events)
    return marks(play, play.player), marks(play, play.person("nkechi"))


@pytest.mark.parametrize(
    ("prepared", "wrong", "won"),
    [
        ({}, (), False),
        ({"am_read_essays": 1}, (), True),
        ({"am_tutorials": 3}, (), True),
        ({"am_tutorials": 2}, (), False),
        ({"am_read_essays": 1}, ("bell",), False),
        ({"am_read_essays": 1, "am_tutorials": 4}, ("bell",), True),
    ],
)
def test_the_essay_is_won_by_right_answers_and_preparation(game, prepared, wrong, won):
    game.state.flags.update(prepared)
    assert contest(game, "am_essay", wrong, last=["level"]) == ((5, 2) if won else (2, 5))
    assert ("essay_won" in game.state.flags) == won


@pytest.mark.parametrize(
    ("prepared", "wrong", "last", "result"),
    [
        ({}, (), (), (7, 0)),
        ({}, (), ("redouble",), (3, 0)),
        ({}, ("bracelet",), (), (-1, 2)),
        ({}, ("wednesday",), (), (-1, 4)),
        ({"am_paragraph_six": 1}, ("wednesday",), (), (3, 0)),
    ],
)
def test_the_disputation_pays_the_stakes_that_it_states(game, prepared, wrong, last, result):
    game.state.flags.update(prepared)
    assert contest(game, "am_disputation", wrong, last) == result


@pytest.mark.parametrize(("skill", "wrong", "result"), [(49, (), 0), (50, (), 10), (50, ("notation",), 6)])
def test_the_examiner_asks_one_question_in_each_elective_with_a_trained_skill(game, skill, wrong, result):
    skills = game.play.player.skills
    skills.update(dict.fromkeys(skills, skill))
    assert contest(game, "am_examiner", wrong) == (result, 6)


def test_marks_from_outside_class_pass_over_a_course_that_is_full(game):
    play = game.play
    weakest, next_weakest, *others = play.player.courses
    for name, earned in {weakest: 38, next_weakest: 39, **dict.fromkeys(others, 40)}.items():
        play.player.courses[name].credit = earned * play.tables.credit_span
    assert grades.share_out(play, play.player, 3) == {weakest: 2, next_weakest: 1}
    assert grades.share_out(play, play.player, -4) == {weakest: -4}


def test_the_finals_want_the_weeks_potency_and_pay_alike_for_every_skill(school):
    finals = [exam for exam in school.content.exams.values() if exam.week == 12]
    for choice in (each for exam in finals for task in exam.tasks.values() for each in task.choices):
        rule = parse_check(choice.check).rule if choice.check else ""
        assert not choice.potency
        assert rule != "cast" or choice.rushed
        assert rule != "skill" or choice.passed.marks == 2


def test_an_exams_option_shows_the_marks_that_it_would_earn(game):
    game.play.open(SceneFrame(section="exams", id="notation_final", step="ending"))
    notes = {choice.check: menu.choice_note(game.play, key) for key, choice in scenes.choices(game.play).items()}
    assert "+2 marks if it works" in notes["curses 65"]
    assert "mark" not in notes["charisma medium"]


def test_grades_gives_the_level_at_which_a_spell_becomes_sure(game):
    play, spell = game.play, game.play.spell("hereby")
    play.player.spells = {spell.id: spell.name}
    level = min(spells_examined(play, 12)["curses"])
    seal = next(each for each in play.content.exams["notation_final"].tasks["fresh_terms"].choices if each.tag)
    for skill in level - 1, level:
        play.player.skills["curses"] = skill
        sure = tag_solutions.potency(play, play.player, spell, seal.tag) >= scenes.demand(play, seal, 12).potency
        assert sure == (skill == level)


def test_a_hint_begins_with_the_players_calling(game):
    game.state.calling = "top"
    first = " ".join(as_text(hint(game.play)[:1]).split())
    assert first.startswith("Top the year") and "Week 3: Be in the top ten" in first
