"""The guards and callbacks of the lesson machine."""

from game.activities.attempt import attempts
from game.activities.lesson import events, lessons
from game.content.schema.scripts import Lesson
from game.mechanics import effects, rolls, tallies
from game.world.frames import Keyword, LessonFrame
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
    play.emit(events.Beat(number=frame.beat + 1))
    play.say(_lesson(play, frame).checks[frame.beat].text)


def hurried_or_certain(play: Play, frame: LessonFrame) -> bool:
    if frame.at_once or play.state.skip_until > play.tick:
        return True
    return rolls.chance(play, play.player, lessons.next_check(play, play.player, frame)) == 1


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
    if question := lessons.question_due(play, play.player, frame, _lesson(play, frame)):
        play.open(question)


def award_points(play: Play, frame: LessonFrame) -> None:
    lesson = _lesson(play, frame)
    lessons.close_lesson(play, effects.of_player(play), frame, lesson)
    tallies.ATTENDED.add(play, lesson.id)
    if frame.practising and lesson.spell:
        play.open(Keyword(spell=lesson.spell))


def leave(play: Play, frame: LessonFrame) -> None:
    play.close()
