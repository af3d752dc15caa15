"""Lessons and exams.

The steps take a student and their progress, a `LessonFrame` or an `ExamFrame`.
"""

from game.activities.attempt import attempts
from game.activities.growth import growth
from game.content.index import Moment, Session
from game.content.schema.scripts import Exam, Lesson
from game.mechanics import effects, relationships, rolls
from game.mechanics.effects import Setting
from game.mechanics.verbs import YES, Activity, Verbs, phase_is, unlisted, words
from game.mechanics.walking import walk
from game.rules import checks
from game.rules.checks import CLASS_CHECKS
from game.rules.tables import row
from game.world.events import Roll
from game.world.frames import ExamFrame, LessonFrame, SceneFrame, Test
from game.world.person import PLAYER, Person, Record
from game.world.play import Play

FREE_TIME = Verbs()
CLASS = Activity()
SITTING = Activity()
APPROACH_AFTER = 2


def due(person: Person, moment: Moment) -> Session | None:
    """The class on someone's timetable for a block."""
    for course in moment.classes:
        if course in person.courses:
            return moment.classes[course]
    return None


def lesson_test(play: Play, record: Record, focus: int = 0) -> Test:
    test = rolls.attribute_test(play, "intellect", play.tables.class_level, "lesson")
    if record.studied:
        test.extra["studied"] = play.tables.studied_bonus
    if focus:
        test.extra["focus"] = focus
    return test


def sits_out(play: Play, frame: LessonFrame) -> bool:
    """Whether practising the lesson's spell leaves a student no time for its checks."""
    return frame.practising and play.tables.practice_takes_class


def record_lesson(play: Play, person: Person, lesson: Lesson, frame: LessonFrame) -> int:
    """Enter a lesson in the register, and return the skill points it earned. Practising earns none."""
    record = person.courses[lesson.course]
    record.meetings += 1
    record.attended += 1
    record.checks += 0 if sits_out(play, frame) else CLASS_CHECKS
    record.passed += frame.successes
    record.credit += frame.credit
    record.studied &= sits_out(play, frame)
    earned = (
        row(lesson.rewards, frame.successes) if lesson.rewards else checks.class_points(play.tables, frame.successes)
    )
    points = 0 if frame.practising else max(0, earned)
    person.points += points
    return points


def record_exam(play: Play, person: Person, exam: Exam, solved: int) -> bool:
    """Enter an exam in the register, and return whether it was passed."""
    record = person.courses[exam.course]
    record.meetings += 1
    record.attended += 1
    record.tasks += len(exam.tasks)
    record.solved += solved
    return solved * 100 >= len(exam.tasks) * play.tables.exam_pass_percent


def _narrate(play: Play, person: Person, text: str) -> None:
    if person is play.player:
        play.say(text)


def meet_spell(play: Play, person: Person, frame: LessonFrame, lesson: Lesson) -> bool:
    """Roll to learn the lesson's spell, if it is new, and return whether it was learned. A failure means practising."""
    if not lesson.spell or lesson.spell in person.spells:
        return False
    play.tell_of(person, "class_spell", spell=lesson.spell)
    frame.practising = not growth.try_to_learn(play, person, lesson.spell)
    if frame.practising:
        _narrate(play, person, lesson.practised)
        play.tell_of(person, "practising_only" if sits_out(play, frame) else "practising")
    else:
        _narrate(play, person, lesson.learned)
        effects.learn(play, person, lesson.spell)
    return not frame.practising


def next_check(play: Play, person: Person, frame: LessonFrame, lesson: Lesson) -> Test:
    return lesson_test(play, person.courses[lesson.course], frame.focus)


def judge_check(play: Play, setting: Setting, frame: LessonFrame, lesson: Lesson, roll: Roll) -> None:
    """Count one of the four checks and undergo its outcome. Someone who is practising gains nothing from a pass."""
    beat = lesson.checks[frame.beat]
    frame.beat += 1
    frame.successes += roll.success
    frame.credit += checks.credit(play.tables, roll.total)
    if not (roll.success and frame.practising):
        effects.undergo(play, setting, beat.passed if roll.success else beat.failed)
    elif beat.passed:
        _narrate(play, setting.person, beat.passed.text)


def question_due(play: Play, person: Person, frame: LessonFrame, lesson: Lesson) -> SceneFrame | None:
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
    play.tell_of(
        person, "lesson", id=lesson.id, successes=frame.successes, course=lesson.course, points=points,
        practised=sits_out(play, frame),
    )  # fmt: skip


def next_task(play: Play, person: Person, frame: ExamFrame, exam: Exam) -> SceneFrame | None:
    """Set the first task that has not been tried, if one is left."""
    frame.task = next((task for task in exam.tasks if task not in frame.done), "")
    if not frame.task:
        return None
    play.tell_of(person, "task", number=len(frame.done) + 1, total=len(exam.tasks))
    return SceneFrame(section="exams", id=exam.id, step=frame.task)


def judge_task(frame: ExamFrame, solved: bool) -> None:
    frame.done[frame.task] = solved


def close_exam(play: Play, setting: Setting, frame: ExamFrame, exam: Exam) -> None:
    """Enter the exam in the register, and undergo its pass or its failure."""
    person, solved = setting.person, sum(frame.done[task] for task in exam.tasks)
    passed = record_exam(play, person, exam, solved)
    effects.undergo(play, setting, exam.passed if passed else exam.failed)
    play.tell_of(
        person, "exam", id=exam.id, course=exam.course, successes=solved, total=len(exam.tasks), success=passed
    )


def record_absence(play: Play, person: Person, session: Session, excused: bool) -> None:
    record = person.courses[session.course]
    record.meetings += 1
    if isinstance(session, Exam):
        record.tasks += len(session.tasks)
    else:
        record.checks += CLASS_CHECKS
    exam = isinstance(session, Exam)
    cover = "" if excused or exam or person is not play.player else _cover(play, session)
    demerits = 0 if excused or cover else play.tables.demerits_per_absence
    person.absences += not excused
    person.demerits += demerits
    play.tell_of(person, "absent", course=session.course, amount=demerits, who=cover, exam=exam)
    if isinstance(session, Lesson) and session.spell:
        effects.introduce(play, person, session.spell)


def _cover(play: Play, session: Session) -> str:
    """A close friend in the class answers the register for the player, once a week."""
    for person in play.students:
        close = play.state.steps.get(person.id, 0) >= play.minds.cover_step
        if close and person.doing == "attend" and person.about == session.course and play.ready(person, "cover"):
            play.wait(person, "cover", days=len(play.campaign.setting.days))
            return person.id
    return ""


def next_due(play: Play) -> Session | None:
    """The class due now or, in a short block, straight after it."""
    session = due(play.player, play.now)
    if session is None and play.now.block.kind == "short":
        return due(play.player, play.campaign.moment(play.tick + 1))
    return session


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
    play.tell("class", course=course.id, id=session.id, who=course.teacher)
    if isinstance(session, Exam):
        play.open(ExamFrame(exam=session.id, who=who))
    else:
        hurried = at_once or play.state.answers.get("classes") == "once"
        play.open(LessonFrame(lesson=session.id, who=who, at_once=hurried, nonstop=at_once))


@FREE_TIME.add(
    "attend",
    words("at_once").after("", optional=True),
    barred=lambda play: None if next_due(play) else "You have no class now. `timetable` shows when the next one is.",
)
def attend(play: Play, pace: str) -> None:
    """Go to the class that is due. `attend at once` plays it without stopping, diligently by default."""
    if session := due(play.player, play.now):
        begin(play, session, at_once=bool(pace))
    else:
        play.free.intent = ("attend", pace)
        play.spend_block("wait")


def current_test(play: Play, frame: LessonFrame) -> Test:
    return next_check(play, play.player, frame, play.content.lessons[frame.lesson])


def _open_lesson(play: Play, frame: LessonFrame, lesson: Lesson) -> None:
    play.say(lesson.text, lesson.asides)
    frame.state = "beat"
    if meet_spell(play, play.player, frame, lesson):
        growth.ask_keyword(play, lesson.spell)


def _show_beat(play: Play, frame: LessonFrame, lesson: Lesson) -> None:
    if sits_out(play, frame):
        frame.state = "close"
        return
    play.tell("beat", number=frame.beat + 1)
    play.say(lesson.checks[frame.beat].text)
    frame.state = "try"
    hurried = frame.at_once or play.state.skip_until > play.tick
    if hurried or rolls.chance(play, play.player, current_test(play, frame)) == 1:
        try_check(play)


def _judge_beat(play: Play, frame: LessonFrame, lesson: Lesson) -> None:
    assert frame.roll is not None
    judge_check(play, effects.of_player(play), frame, lesson, frame.roll)
    frame.state = "beat" if frame.beat < CLASS_CHECKS else "close"
    if question := question_due(play, play.player, frame, lesson):
        play.open(question)


def _close_lesson(play: Play, frame: LessonFrame, lesson: Lesson) -> None:
    close_lesson(play, effects.of_player(play), frame, lesson)
    play.mark(f"attended.{lesson.id}")
    frame.state = "done"
    if frame.practising and lesson.spell:
        growth.ask_keyword(play, lesson.spell)


_PHASES = {"start": _open_lesson, "beat": _show_beat, "rolled": _judge_beat, "close": _close_lesson}


@CLASS.steps
def proceed(play: Play, frame: LessonFrame) -> str | None:
    if frame.state == "try":
        return PLAYER
    if frame.state == "done":
        play.close()
    else:
        _PHASES[frame.state](play, frame, play.content.lessons[frame.lesson])
    return None


@CLASS.verb("try", also=(*YES, "ok"), barred=phase_is("try"))
def try_check(play: Play) -> None:
    """Make the lesson's next check."""
    frame = play.top(LessonFrame)
    frame.state = "rolled"
    attempts.begin(play, current_test(play, frame))


@CLASS.verb("finish", barred=phase_is("try"))
def finish(play: Play) -> None:
    """Play the rest of the class at once. It stops for your approach, unless you have a standing answer."""
    play.top(LessonFrame).at_once = True
    try_check(play)


CLASS.verb("attend", offers=unlisted)(try_check)


@SITTING.steps
def sit(play: Play, frame: ExamFrame) -> None:
    exam = play.content.exams[frame.exam]
    if frame.state == "start":
        play.say(exam.text, exam.asides)
        frame.state = "tasks"
    elif frame.task:
        judge_task(frame, frame.result == "pass")
    if task := next_task(play, play.player, frame, exam):
        play.open(task)
        return
    close_exam(play, effects.of_player(play), frame, exam)
    play.mark(f"attended.{exam.id}")
    play.close()
