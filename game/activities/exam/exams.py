"""The steps of an exam, which take a student and their progress, an `ExamFrame`."""

from game.activities.exam import events
from game.content.index import question_before
from game.content.schema.scripts import Exam
from game.mechanics import calling, effects, tallies
from game.mechanics.effects import Setting
from game.world.frames import ExamFrame, SceneFrame
from game.world.person import Person, Record
from game.world.play import Play


def set_paper(record: Record, exam: Exam) -> None:
    """Count an exam's tasks and questions against a student, whether or not they sat it."""
    record.tasks += len(exam.tasks)
    record.asked += sum(bool(task.answers) for task in exam.tasks.values())


def record_exam(play: Play, person: Person, exam: Exam, solved: int) -> bool:
    """Enter an exam in the register, and return whether it was passed."""
    record = person.courses[exam.course]
    record.meetings += 1
    record.attended += 1
    set_paper(record, exam)
    record.solved += solved
    return solved * 100 >= len(exam.tasks) * play.tables.exam_pass_percent


def task_left(frame: ExamFrame, exam: Exam) -> str:
    """The first task that has not been tried, if any."""
    return next((task for task in exam.tasks if task not in frame.done), "")


def start_task(play: Play, person: Person, frame: ExamFrame, exam: Exam) -> SceneFrame:
    frame.task = task_left(frame, exam)
    play.emit_for(person, events.Task(number=len(frame.done) + 1, total=len(exam.tasks)))
    first = question_before(frame.task) if exam.tasks[frame.task].answers else frame.task
    return SceneFrame(section="exams", id=exam.id, step=first)


def judge_task(frame: ExamFrame, solved: bool) -> None:
    frame.done[frame.task] = solved
    frame.task = ""


def close_exam(play: Play, setting: Setting, frame: ExamFrame, exam: Exam) -> None:
    """Enter the exam in the register, and undergo its pass or its failure."""
    person, solved = setting.person, sum(frame.done[task] for task in exam.tasks)
    passed = record_exam(play, person, exam, solved)
    effects.undergo(play, setting, exam.passed if passed else exam.failed)
    play.emit_for(
        person, events.Exam(id=exam.id, course=exam.course, successes=solved, total=len(exam.tasks), success=passed)
    )


# The guards and callbacks of the player's machine


def introduce(play: Play, frame: ExamFrame) -> None:
    exam = play.content.exams[frame.exam]
    play.say(exam.text, exam.asides)


def has_task_left(play: Play, frame: ExamFrame) -> bool:
    return bool(task_left(frame, play.content.exams[frame.exam]))


def set_task(play: Play, frame: ExamFrame) -> None:
    """An exam that is left to a standing answer gets nothing from its questions."""
    task = start_task(play, play.player, frame, play.content.exams[frame.exam])
    left_alone = play.state.answers.get("scenes") == "safest" or calling.is_awaited(play)
    task.silent = left_alone and not calling.exams_decide(play)
    play.open(task)


def mark_task(play: Play, frame: ExamFrame) -> None:
    judge_task(frame, frame.result == "pass")


def give_result(play: Play, frame: ExamFrame) -> None:
    close_exam(play, effects.of_player(play), frame, play.content.exams[frame.exam])
    tallies.ATTENDED.add(play, frame.exam)
    play.close()
