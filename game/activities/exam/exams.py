"""The steps of an exam, which take a student and their progress, an `ExamFrame`."""

from game.activities.exam import events
from game.activities.scene import scenes
from game.content.index import question_before
from game.content.schema.scripts import Exam, Task
from game.mechanics import calling, effects, tag_solutions, tallies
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


def _tasks(play: Play, week: int) -> list[tuple[str, Task]]:
    """The tasks of the player's exams in one week, each with its course."""
    exams = (each for each in play.content.exams.values() if each.week == week and each.course in play.player.courses)
    return [(exam.course, task) for exam in exams for task in exam.tasks.values()]


def skills_examined(play: Play, week: int) -> dict[str, dict[str, int]]:
    """The skills that the player's exams of one week can check, most used first, each with its target by course."""
    asked: dict[str, dict[str, int]] = {}
    for course, task in _tasks(play, week):
        for check in (scenes.check_in_week(play, each, week) for each in task.choices if each.check):
            if check.rule == "skill":
                asked.setdefault(check.stat, {})[course] = check.target
    return dict(sorted(asked.items(), key=lambda each: -len(each[1])))


def spells_examined(play: Play, week: int) -> dict[str, list[int]]:
    """For each skill, the levels at which the player's spells become sure of tasks in one week's exams, one a task."""
    asked: dict[str, list[int]] = {}
    for _, task in _tasks(play, week):
        levels: dict[str, int] = {}
        for choice in (each for each in task.choices if each.tag):
            demand = scenes.demand(play, choice, week)
            for spell in map(play.spell, tag_solutions.spells_for(play, play.player, choice.tag)):
                skill = tag_solutions.skill_of_tag(spell, choice.tag)
                if skill and spell.potency and tag_solutions.suits(spell, demand.target):
                    level = max(0, demand.potency - spell.potency) * play.tables.skill_per_potency
                    levels[skill] = min(level, levels.get(skill, level))
        for skill, level in levels.items():
            asked.setdefault(skill, []).append(level)
    return asked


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
