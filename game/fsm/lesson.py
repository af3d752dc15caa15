"""A lesson: an `opening` with any new spell, four Intellect rolls, and a `closing` with the points earned.

In `check_N` the teacher sets a check. If it is a question, the player answers it in `question_N`, which helps or
hinders `roll_N`. The `approach` follows the second roll, and the `extra_task` the fourth.
The scene machine plays all three.
"""

from game.activities.lesson import callbacks, lessons
from game.fsm.flow import NEXT, Flow, Row, row
from game.world.frames import LessonFrame


def _check(number: int) -> list[Row]:
    """A check with no question is rolled without stopping."""
    check, question, roll = f"check_{number}", f"question_{number}", f"roll_{number}"
    return [
        row(check, NEXT, question, when=callbacks.teacher_asks, do=callbacks.ask_question),
        row(check, NEXT, roll, do=callbacks.roll_intellect),
        row(question, NEXT, roll, do=callbacks.count_answer_and_roll),
    ]


FLOW = Flow(
    LessonFrame,
    [
        row("start", NEXT, "opening", do=callbacks.introduce),
        row("opening", NEXT, "closing", when=lessons.sits_out, do=callbacks.award_points),
        row("opening", NEXT, "check_1", do=callbacks.set_check),
        *_check(1),
        row("roll_1", NEXT, "check_2", do=callbacks.judge_and_set_check),
        *_check(2),
        row("roll_2", NEXT, "approach", do=callbacks.judge_and_ask),
        row("approach", NEXT, "check_3", do=callbacks.set_check),
        *_check(3),
        row("roll_3", NEXT, "check_4", do=callbacks.judge_and_set_check),
        *_check(4),
        row("roll_4", NEXT, "extra_task", do=callbacks.judge_and_ask),
        row("extra_task", NEXT, "closing", do=callbacks.award_points),
        row("closing", NEXT, "done", do=callbacks.leave),
    ],
)
