"""A teacher's questions, and lessons that lead through steps."""

import pytest

from game.authoring.check import check
from game.minds import coursework
from tests.play.table import LESSONS

ANSWERS = "[{label: The window, right: true, text: Yes.}, {label: The wand, text: No.}, {label: Belgium}]"
PACK = LESSONS
QUIZ = f"""
lessons:
  - id: plain
    checks: [{{text: Where from?, answers: {ANSWERS}}}, {{text: Two.}}, {{text: Three.}}, {{text: Four.}}]
    approach: {{text: A brew., choices: [{{label: Stir, goto: salt}}, {{label: Leave it}}]}}
    steps:
      salt: {{text: What next?, choices: [{{label: Add salt, right: true, marks: 1}}, {{label: Add soap}}]}}
exams:
  - id: finals
    tasks:
      one: {{text: Which?, answers: {ANSWERS}, choices: [{{label: Think, check: intellect medium}}]}}
"""


def lesson_rolls(t):
    return [roll for roll in t.rolls if roll.reason == "lesson"]


@pytest.mark.parametrize(
    ("answer", "modifier"), [("the window", {"right answer": 4}), ("the wand", {"wrong answer": -4})]
)
def test_an_answer_changes_its_own_roll_and_no_other(start, answer, modifier):
    t = start(QUIZ).do("attend", "").choose(answer, dice=[20, 20])
    first, second = lesson_rolls(t)
    assert modifier.items() <= first.modifiers.items() and first.total - second.total == sum(modifier.values())
    assert t.told("answered")[0]["right"] == "The window"


def test_a_class_played_at_once_gets_nothing_from_its_questions(start):
    t = start(QUIZ).do("attend", "at_once")
    assert not t.told("answered") and [roll.total for roll in lesson_rolls(t)] == [20] * 4


def test_an_approach_leads_on_through_steps_and_a_standing_answer_leaves_a_puzzle_to_the_player(start):
    t = start(QUIZ).do("standing", "approach", "diligent").do("attend", "").choose("the window")
    assert t.game.frame.step == "salt"
    assert [t.game.verbs["choose"].note(t.play, key) for _, key, _ in t.game.options()] == ["", ""]


def test_an_exam_asks_its_question_before_the_task_is_rolled(start):
    t = start(QUIZ).stage("lessons", "finals")
    assert t.choose("the window").choose("think").rolls[0].modifiers["right answer"] == 4


def test_a_standing_answer_given_at_a_question_takes_that_question_and_says_what_it_costs(start):
    t = start(QUIZ).do("attend", "").do("standing", "classes", "once")
    assert t.told("answered") and "nothing for the teachers' questions" in t.told("standing")[0]["costs"][0]
    assert start(QUIZ).stage("lessons", "finals").do("standing", "exams", "auto").rolls


def test_the_right_answer_comes_first_no_more_often_than_chance(start):
    t, firsts = start(QUIZ).do("attend", ""), 0
    for seed in range(300):
        t.state.seed = seed
        firsts += t.game.options()[0][1] == "the window"
    assert 75 < firsts < 125


def test_a_classmate_answers_by_their_wits(start):
    t, credit = start(QUIZ + "\nrules: {answer_bonus: 100}"), {}
    pim = t.play.person("pim")
    for wits in 0, 100:
        t.play.minds = type(t.play.minds)(wits_percent=wits)
        before = pim.courses["charms"].credit
        for _ in range(60):
            coursework.attend(t.play, pim, t.play.content.lessons["plain"], "", [])
        credit[wits] = pim.courses["charms"].credit - before
    assert credit[100] > credit[0] * 1.2


@pytest.mark.parametrize(
    ("part", "advice"),
    [
        ("checks: [{text: A, answers: [{label: X}, {label: Y}]}, {text: B}, {text: C}, {text: D}]", "exactly one"),
        ("approach: {text: A, goto: b}, steps: {b: {text: B, goto: b}}", "only forward"),
        ("approach: {text: A, goto: c}, steps: {b: {text: B}}", "no step 'c'"),
    ],
)
def test_a_mistake_in_a_question_or_a_step_is_reported(tmp_path, part, advice):
    (tmp_path / "p.yaml").write_text(f"lessons: [{{id: basics_1, {part}}}]", encoding="utf-8")
    assert any(advice in problem.message and problem.line == 1 for problem in check([tmp_path]).problems)


def test_every_shipped_class_asks_a_question_that_length_does_not_give_away(shipped):
    parts = [lesson.checks for lesson in shipped.content.lessons.values()]
    parts += [exam.tasks.values() for exam in shipped.content.exams.values()]
    assert all(any(part.answers for part in session) for session in parts)
    questions = [part.answers for session in parts for part in session if part.answers]
    chance = sum(1 / len(answers) for answers in questions)
    for pick in max, min:
        wins = 0
        for answers in questions:
            length = pick(len(each.label) for each in answers)
            picked = [each.right for each in answers if len(each.label) == length]
            wins += sum(picked) / len(picked)
        assert wins <= chance
