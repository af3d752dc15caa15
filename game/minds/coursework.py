"""Takes a classmate through an attempt, a passage, a lesson, an exam or a duel, from start to finish.

There is no rule here. Each step is the one that the player's machines call, and a mind answers the questions.
"""

from game.activities.attempt import attempts
from game.activities.confrontation import confrontation
from game.activities.exam import exams
from game.activities.lesson import lessons
from game.activities.scene import scenes
from game.content.schema.scripts import Choice, Exam, Lesson
from game.mechanics import rolls
from game.mechanics.effects import Setting
from game.minds import fighting, pupil
from game.world.events import Roll
from game.world.frames import Attempt, Confrontation, ExamFrame, LessonFrame, SceneFrame, Test
from game.world.person import Person
from game.world.play import Play


def attempt(play: Play, person: Person, test: Test) -> Roll:
    frame = Attempt(test=test)
    roll = attempts.throw(play, person, frame, rolls.may_take_time(test) and pupil.takes_time(play, person, test))
    if not roll.success:
        if attempts.may_reroll(play, person, frame) and pupil.persists(play, person):
            attempts.throw_again(play, person, frame)
        elif attempts.may_spend(frame) and (amount := pupil.essence_for(play, person, roll)):
            rolls.boost(play, roll, person, amount)
    return attempts.conclude(play, person, frame)


def _play_choice(play: Play, setting: Setting, frame: SceneFrame, key: str, choice: Choice) -> str:
    """Take a choice by the cheapest means, and return the step that follows."""
    person, passed, band = setting.person, True, ""
    if test := scenes.take_choice(play, setting, frame, key, choice, scenes.first_way(play, person, choice, frame)):
        roll = attempt(play, person, test)
        passed, band = roll.success, roll.band
        scenes.note_means(play, person, choice, roll)
    if passed and choice.check:
        roll = attempt(play, person, scenes.check_of(play, person, choice, frame))
        passed, band = roll.success, roll.band
    return scenes.resolve_choice(play, setting, frame, choice, passed, band)


def _play_passage(play: Play, setting: Setting, frame: SceneFrame) -> bool:
    """Whether it ended well. They start no fights, and give up rather than make the same choice twice."""
    person, visited = setting.person, []
    while frame.step:
        step = scenes.enter_step(play, setting, frame)
        options = [each for each in scenes.open_to(play, person, frame) if not each[1].encounter]
        if frame.step in visited:
            options = [each for each in options if not scenes.was_taken(frame, each[1])]
        visited.append(frame.step)
        if options:
            frame.step = _play_choice(play, setting, frame, *pupil.choose(play, person, frame, options))
        else:
            frame.step = scenes.pass_over(play, person, frame, step)
    return not frame.failed


def _take_lesson(play: Play, person: Person, lesson: Lesson, who: str, room: list[Person]) -> None:
    frame = LessonFrame(lesson=lesson.id, who=who)
    setting = Setting(person, who, lesson.course, room, frame)
    lessons.meet_spell(play, person, frame, lesson)
    for beat in () if lessons.sits_out(play, frame) else lesson.checks:
        if beat.answers:
            frame.answered = pupil.answer(play, person, beat.answers, lesson.course).right
        roll = attempt(play, person, lessons.next_check(play, person, frame))
        lessons.judge_check(play, setting, frame, lesson, roll)
        if passage := lessons.passage_due(play, person, frame, lesson):
            _play_passage(play, setting, passage)
    lessons.close_lesson(play, setting, frame, lesson)


def _sit_exam(play: Play, person: Person, exam: Exam, who: str, room: list[Person]) -> None:
    frame, setting = ExamFrame(exam=exam.id, who=who), Setting(person, who, exam.course, room)
    while exams.task_left(frame, exam):
        exams.judge_task(frame, _play_passage(play, setting, exams.start_task(play, person, frame, exam)))
    exams.close_exam(play, setting, frame, exam)


def attend(play: Play, person: Person, session: Lesson | Exam, who: str, room: list[Person]) -> None:
    """One classmate's whole class, sitting next to `who` and in view of the room."""
    play.considering = who
    if isinstance(session, Exam):
        _sit_exam(play, person, session, who, room)
    else:
        _take_lesson(play, person, session, who, room)
    play.considering = ""


def spar(play: Play, person: Person, other: Person) -> Person | None:
    """The school's duel, fought as a confrontation. Returns the winner, if there is one."""
    frame = Confrontation(encounter=play.campaign.setting.duel, hero=person.id, foe=other.id, turn=person.id)
    while not (ending := confrontation.ending(play, frame)):
        play.npc_decisions += 1
        verb, *spell = fighting.confront(play, frame)
        if verb == "yield":
            confrontation.concede(play, frame)
        elif not confrontation.falters(play, frame, verb, *spell):
            roll = attempt(play, person, confrontation.open_contest(play, frame, verb, *spell))
            confrontation.settle_contest(play, frame, roll)
    return {"win": person, "draw": None}.get(ending, other)
