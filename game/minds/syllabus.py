"""Lessons and exams as classmates meet them: no prose, and only the effects that they have. Worked out once."""

from collections.abc import Sequence
from typing import cast

from msgspec import Struct

from game.content.schema.scripts import Choice, Exam, Lesson, Outcome
from game.school import effects, scenes
from game.school.play import Play
from game.world.frames import Test


class Result(Struct, frozen=True):
    steps: effects.Steps
    focus: int
    unsettling: bool
    """Whether it could change someone's bonus, other than by its focus."""


class Option(Struct, frozen=True):
    choice: Choice
    test: Test | None
    taken: Result | None
    passed: Result | None
    failed: Result | None


class Question(Struct, frozen=True):
    options: list[Option]
    free: bool
    """Every option is open to everybody."""


class LessonPlan(Struct, frozen=True):
    lesson: Lesson
    beats: list[tuple[Result | None, Result | None]]
    """What follows each check, on a pass and on a failure."""
    approach: Question
    extra: Question
    closing: Result | None


class ExamPaper(Struct, frozen=True):
    exam: Exam
    tasks: list[Question]
    passed: Result | None
    failed: Result | None


def _result(play: Play, outcome: Outcome | None) -> Result | None:
    """None for an outcome that is only text."""
    if outcome is None or not ((steps := effects.personal(play, outcome)) or outcome.focus):
        return None
    unsettling = outcome.trait or outcome.lose_trait or outcome.status or outcome.take or outcome.studied
    return Result(steps, outcome.focus, bool(unsettling))


def _question(play: Play, choices: Sequence[Choice]) -> Question:
    options = [
        Option(
            choice,
            scenes.check_of(play, choice) if choice.check else None,
            *(_result(play, outcome) for outcome in (choice, choice.passed, choice.failed)),
        )
        for choice in choices
    ]
    return Question(options, all(map(scenes.is_free, choices)))


def _prepare(play: Play, session: Lesson | Exam) -> LessonPlan | ExamPaper:
    if isinstance(session, Exam):
        tasks = [_question(play, task.choices) for task in session.tasks.values()]
        return ExamPaper(session, tasks, _result(play, session.passed), _result(play, session.failed))
    return LessonPlan(
        session,
        [(_result(play, beat.passed), _result(play, beat.failed)) for beat in session.checks],
        _question(play, session.approach.choices if session.approach else ()),
        _question(play, (session.extra,) if session.extra else ()),
        _result(play, session.closing),
    )


def prepared(play: Play, session: Lesson | Exam) -> LessonPlan | ExamPaper:
    compiled = play.campaign.compiled
    if id(session) not in compiled:
        compiled[id(session)] = _prepare(play, session)
    return cast(LessonPlan | ExamPaper, compiled[id(session)])
