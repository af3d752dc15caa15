"""A roll of the player's. Before a cast they set the `pace`. Once it is `rolled`, a failed check may be given a
`reroll`, and a cast or a contest some `essence`. A question is skipped if it has only one sensible answer.
"""

from game.activities.attempt import callbacks, menu
from game.activities.attempt.verbs import VERBS
from game.activities.routine.verbs import with_standing
from game.fsm.flow import NEXT, Flow, Prompt, row
from game.world.frames import Attempt

FLOW = Flow(
    Attempt,
    [
        row("start", NEXT, "pace", when=callbacks.pace_matters),
        row("start", NEXT, "rolled", do=callbacks.roll_at_best_pace),
        row("pace", "roll", "rolled"),
        row("pace", "take time", "rolled"),
        row("rolled", NEXT, "reroll", when=callbacks.may_reroll),
        row("rolled", NEXT, "essence", when=callbacks.essence_could_help),
        row("rolled", NEXT, "done", do=callbacks.let_it_stand),
        row("reroll", "reroll", "done", do=callbacks.let_it_stand),
        row("essence", "spend", "done", do=callbacks.let_it_stand),
        row("essence", "borrow", "done", when=callbacks.lent_all_that_helps, do=callbacks.let_it_stand),
        row(["reroll", "essence"], "accept", "done", do=callbacks.let_it_stand),
    ],
    {
        "pace": Prompt(with_standing(VERBS.only("roll", "take time")), menu.pace),
        "reroll": Prompt(with_standing(VERBS.only("reroll", "accept")), menu.reroll),
        "essence": Prompt(with_standing(VERBS.only("spend", "borrow", "accept")), menu.essence),
    },
)
