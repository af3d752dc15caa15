"""The guards and callbacks of the lesson machine."""

from game.activities.attempt import attempts
from game.activities.lesson import events, lessons
from game.content.index import question_before
from game.content.schema.scripts import Lesson
from game.mechanics import effects, tallies
from game.world.frames import Keyword, LessonFrame, SceneFrame
from game.world.play import Play


def _lesson(play: Play, frame: LessonFrame) -> Lesson:
    return play.content.lessons[frame.lesson]


def introduce(play: Play, frame: LessonFrame) -> None:
    """Open the lesson, and roll to learn its spell."""
    lesson = _lesson(play, frame)
    play.say(lesson.text, lesson.asides)
    if lessons.meet_spell(play, play.player, frame, lesson):
        play.open(Keyword(spell=lesson.spell))


def set_check(play: Play, frame: LessonFrame) -> None:
    """Say what the check is. A question that will not be put to the player is given with its answer."""
    lesson = _lesson(play, frame)
    beat = lesson.checks[frame.beat]
    play.emit(events.Beat(number=frame.beat + 1))
    play.say(beat.text)
    if lessons.is_hurried(play) and (right := next((each for each in beat.answers if each.right), None)):
        play.emit(events.Unanswered(answer=right.label, who=frame.who, course=lesson.course))


def teacher_asks(play: Play, frame: LessonFrame) -> bool:
    """Whether the check is a question for the player. In a class played at once or by routine, they let it go by."""
    return not lessons.is_hurried(play) and bool(_lesson(play, frame).checks[frame.beat].answers)


def ask_question(play: Play, frame: LessonFrame) -> None:
    play.open(SceneFrame(section="lessons", id=frame.lesson, step=question_before(frame.beat)))


def count_answer_and_roll(play: Play, frame: LessonFrame) -> None:
    frame.answered = frame.result == "pass"
    roll_intellect(play, frame)


def roll_intellect(play: Play, frame: LessonFrame) -> None:
    attempts.begin(play, lessons.next_check(play, play.player, frame))


def _judge(play: Play, frame: LessonFrame) -> None:
    assert frame.roll is not None
    lessons.judge_check(play, effects.of_player(play), frame, _lesson(play, frame), frame.roll)


def judge_and_set_check(play: Play, frame: LessonFrame) -> None:
    _judge(play, frame)
    set_check(play, frame)


def judge_and_ask(play: Play, frame: LessonFrame) -> None:
    """Count the roll, then play the approach or the extra task, if the lesson has one for the player."""
    _judge(play, frame)
    if passage := lessons.passage_due(play, play.player, frame, _lesson(play, frame)):
        play.open(passage)


def award_points(play: Play, frame: LessonFrame) -> None:
    lesson = _lesson(play, frame)
    lessons.close_lesson(play, effects.of_player(play), frame, lesson)
    tallies.ATTENDED.add(play, lesson.id)
    if frame.practising and lesson.spell:
        play.open(Keyword(spell=lesson.spell))


def leave(play: Play, frame: LessonFrame) -> None:
    play.close()
