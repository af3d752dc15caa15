"""An exam: while `sitting` it, the player is set each `task` in turn, which the scene machine plays."""

from game.activities.exam import exams
from game.fsm.flow import NEXT, Flow, row
from game.world.frames import ExamFrame

FLOW = Flow(
    ExamFrame,
    [
        row("start", NEXT, "sitting", do=exams.introduce),
        row("sitting", NEXT, "task", when=exams.has_task_left, do=exams.set_task),
        row("task", NEXT, "sitting", do=exams.mark_task),
        row("sitting", NEXT, "done", do=exams.give_result),
    ],
)
