"""A scene, or any other passage with choices: a lesson's approach, an exam's task, a parley.

Each step begins at `start` and is `told`. The player must then `choose`. The choice's `means` may take a roll, its
`check` another or a fight, and the branch that comes of it is followed in `resolve`. A choice skips what it lacks.
"""

from game.activities.routine.verbs import with_standing
from game.activities.scene import callbacks, menu
from game.activities.scene.verbs import VERBS
from game.fsm.flow import NEXT, Flow, Prompt, row
from game.world.frames import SceneFrame

FLOW = Flow(
    SceneFrame,
    [
        row("start", NEXT, "done", when=callbacks.leads_nowhere, do=callbacks.finish),
        row("start", NEXT, "done", when=callbacks.loops_for_ever, do=callbacks.break_out),
        row("start", NEXT, "told", do=callbacks.enter_step),
        row("told", NEXT, "means", when=callbacks.has_automatic_choice, do=callbacks.take_automatic_choice),
        row("told", NEXT, "choose", when=callbacks.has_open_choice),
        row("told", NEXT, "start", do=callbacks.pass_over),
        row("choose", "choose", "start", when=callbacks.is_sure, do=callbacks.follow_branch),
        row("choose", "choose", "resolve", when=callbacks.needs_no_means, do=callbacks.start_check_or_fight),
        row("choose", "choose", "means"),
        row("means", NEXT, "check", do=callbacks.note_means),
        row("check", NEXT, "resolve", when=callbacks.means_worked, do=callbacks.start_check_or_fight),
        row(["check", "resolve"], NEXT, "start", do=callbacks.follow_branch),
    ],
    {"choose": Prompt(with_standing(VERBS), menu.choices)},
)
