"""A lesson: an `opening` with any new spell, four Intellect rolls, and a `closing` with the points earned.

In `check_N` the teacher has set a check, and in `roll_N` it is being rolled. The `approach` follows the second roll,
and the `extra_task` the fourth. Both are played by the scene machine.
"""

from game.activities.lesson import callbacks, lessons, verbs
from game.fsm.flow import NEXT, Flow, Prompt, Row, row
from game.rules.checks import CLASS_CHECKS
from game.world.frames import LessonFrame


def _check(number: int) -> list[Row]:
    """The player tries a check, unless there is no need to stop for it."""
    check, roll = f"check_{number}", f"roll_{number}"
    return [
        row(check, NEXT, roll, when=callbacks.hurried_or_certain, do=callbacks.roll_intellect),
        row(check, "try", roll),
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
    {f"check_{number + 1}": Prompt(verbs.VERBS, verbs.check_menu) for number in range(CLASS_CHECKS)},
)
