"""Going to class or missing it, and the steps of a lesson.

The steps take a student and their progress, a `LessonFrame`.
"""

from game.activities.exam import exams
from game.activities.lesson import events
from game.activities.practice import practice
from game.content.index import Moment, Session
from game.content.schema.scripts import Exam, Lesson
from game.mechanics import effects, relationships, rolls
from game.mechanics.effects import Setting
from game.mechanics.walking import walk
from game.rules import casts, checks
from game.rules.checks import CLASS_CHECKS
from game.rules.tables import row
from game.world.events import Roll
from game.world.frames import ExamFrame, LessonFrame, SceneFrame, Test
from game.world.person import Person, Record
from game.world.play import Play
from game.world.records import Cooldown

APPROACH_AFTER = 2
_COVER = Cooldown("cover")


def due(person: Person, moment: Moment) -> Session | None:
    """The class on someone's timetable for a block."""
    for course in moment.classes:
        if course in person.courses:
            return moment.classes[course]
    return None


def lesson_test(play: Play, record: Record, focus: int = 0, course: str = "") -> Test:
    """An Intellect check or, with Teens on Mana alone, a reaction with the course's die and subject."""
    test = rolls.attribute_test(play, "intellect", play.tables.class_level, "lesson")
    if test.rule == "cast" and course:
        taught = play.content.courses[course]
        test.stat, test.subjects, test.rushed = taught.die, (taught.subject,) if taught.subject else (), True
    if record.studied:
        test.extra["studied"] = play.tables.studied_bonus
    if focus:
        test.extra["focus"] = focus
    return test


def sits_out(play: Play, frame: LessonFrame) -> bool:
    """Whether practising the lesson's spell leaves a student no time for its checks."""
    return frame.practising and play.tables.practice_takes_class


def record_lesson(play: Play, person: Person, lesson: Lesson, frame: LessonFrame) -> int:
    """Enter a lesson in the register, and return the skill points it earned. Practising earns none.

    With Teens on Mana alone they are study points: one, for passing every check.
    """
    record = person.courses[lesson.course]
    record.meetings += 1
    record.attended += 1
    record.checks += 0 if sits_out(play, frame) else CLASS_CHECKS
    record.passed += frame.successes
    record.credit += frame.credit
    record.studied &= sits_out(play, frame)
    if not play.books.bamomaki:
        perfect = int(frame.successes == CLASS_CHECKS)
        person.study_points += perfect
        return perfect
    earned = (
        row(lesson.rewards, frame.successes) if lesson.rewards else checks.class_points(play.tables, frame.successes)
    )
    points = 0 if frame.practising else max(0, earned)
    person.points += points
    return points


def _narrate(play: Play, person: Person, text: str) -> None:
    if person is play.player:
        play.say(text)


def meet_spell(play: Play, person: Person, frame: LessonFrame, lesson: Lesson) -> bool:
    """Roll to learn the lesson's spell, if it is new, and return whether it needs a keyword.

    A failure means practising. With Teens on Mana alone, being there is enough.
    """
    if not lesson.spell or lesson.spell in person.spells:
        return False
    play.emit_for(person, events.ClassSpell(spell=lesson.spell))
    frame.practising = play.books.bamomaki and not practice.try_to_learn(play, person, lesson.spell)
    if frame.practising:
        _narrate(play, person, lesson.practised)
        play.emit_for(person, events.PractisingOnly() if sits_out(play, frame) else events.Practising())
    else:
        _narrate(play, person, lesson.learned)
        effects.learn(play, person, lesson.spell)
    return play.books.bamomaki and not frame.practising


def next_check(play: Play, person: Person, frame: LessonFrame) -> Test:
    course = play.content.lessons[frame.lesson].course
    test = lesson_test(play, person.courses[course], frame.focus, course)
    return rolls.count_answer(play, test, frame.answered)


def judge_check(play: Play, setting: Setting, frame: LessonFrame, lesson: Lesson, roll: Roll) -> None:
    """Count one of the four checks and undergo its outcome. Someone who is practising gains nothing from a pass."""
    beat = lesson.checks[frame.beat]
    if beat.answers:
        record = setting.person.courses[lesson.course]
        record.asked += 1
        record.right += bool(frame.answered)
    frame.beat, frame.answered = frame.beat + 1, None
    frame.successes += roll.success
    margin = roll.total - roll.target
    frame.credit += casts.credit(play.tables, margin) if roll.band else checks.credit(play.tables, roll.total)
    if not (roll.success and frame.practising):
        effects.undergo(play, setting, beat.passed if roll.success else beat.failed)
    elif beat.passed:
        _narrate(play, setting.person, beat.passed.text)


def passage_due(play: Play, person: Person, frame: LessonFrame, lesson: Lesson) -> SceneFrame | None:
    """The approach or the extra task, if one follows the check just made."""
    if frame.beat == APPROACH_AFTER and lesson.approach:
        return SceneFrame(section="lessons", id=lesson.id, step="approach")
    if frame.beat == CLASS_CHECKS and lesson.extra and not frame.practising and play.holds(lesson.extra.when, person):
        return SceneFrame(section="lessons", id=lesson.id, step="extra")
    return None


def close_lesson(play: Play, setting: Setting, frame: LessonFrame, lesson: Lesson) -> None:
    """Enter the lesson in the register. Someone who practised all through it has the spell by now."""
    person = setting.person
    points = record_lesson(play, person, lesson, frame)
    effects.undergo(play, setting, lesson.closing)
    if frame.practising and lesson.spell:
        effects.learn(play, person, lesson.spell)
    play.emit_for(
        person,
        events.Lesson(
            id=lesson.id,
            successes=frame.successes,
            course=lesson.course,
            points=points,
            practised=sits_out(play, frame),
        ),
    )


def record_absence(play: Play, person: Person, session: Session, excused: bool) -> None:
    record = person.courses[session.course]
    record.meetings += 1
    if isinstance(session, Exam):
        exams.set_paper(record, session)
    else:
        record.checks += CLASS_CHECKS
        record.asked += sum(bool(beat.answers) for beat in session.checks)
    exam = isinstance(session, Exam)
    cover = "" if excused or exam or person is not play.player else _cover(play, session)
    demerits = 0 if excused or cover else play.tables.demerits_per_absence
    person.absences += not excused
    person.demerits += demerits
    play.emit_for(person, events.Absent(course=session.course, amount=demerits, who=cover, exam=exam))
    if isinstance(session, Lesson) and session.spell and play.books.bamomaki:
        effects.introduce(play, person, session.spell)


def _cover(play: Play, session: Session) -> str:
    """A close friend in the class answers the register for the player, once a week."""
    for person in play.students:
        close = play.state.steps.get(person.id, 0) >= play.minds.cover_step
        if close and person.doing == "attend" and person.about == session.course and _COVER.ready(play, person):
            _COVER.start(play, person, days=len(play.campaign.setting.days))
            return person.id
    return ""


def next_due(play: Play) -> Session | None:
    """The class due now or, in a short block, straight after it."""
    session = due(play.player, play.now)
    if session is None and play.now.block.kind == "short":
        return due(play.player, play.campaign.moment(play.tick + 1))
    return session


def is_hurried(play: Play) -> bool:
    """Whether the lesson in play goes by without its questions: it is played at once, or skipped.

    Under `standing classes beats`, even a skip stops for them.
    """
    lesson = play.within(LessonFrame)
    skipped = play.state.skip_until > play.tick and play.state.answers.get("classes") != "beats"
    return skipped or bool(lesson and lesson.at_once)


def sits_at_once(play: Play) -> bool:
    return play.state.answers.get("classes") == "once"


def begin(play: Play, session: Session, at_once: bool = False) -> None:
    course = play.content.courses[session.course]
    play.player.courses.setdefault(course.id, Record())
    walk(play, course.place)
    relationships.bring(play, play.person(course.teacher))
    fellows = [person for person in play.students if person.doing == "attend" and person.about == course.id]
    for person in fellows:
        relationships.bring(play, person)
    who = relationships.neighbour(
        play, fellows or [person for person in play.students if relationships.awake(play, person)]
    )
    if who:
        relationships.bring(play, play.person(who))
    play.spend_block("attend")
    play.emit(events.Class(course=course.id, id=session.id, who=course.teacher))
    if isinstance(session, Exam):
        play.open(ExamFrame(exam=session.id, who=who))
    else:
        hurried = at_once or sits_at_once(play)
        play.open(LessonFrame(lesson=session.id, who=who, at_once=hurried, nonstop=at_once))
