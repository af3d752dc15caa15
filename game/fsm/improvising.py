"""Improvised magic in free time. In `plan` the player chooses its scope; `rolling` waits for the attempt."""

from game.activities.improvising import improvising, menu
from game.fsm.flow import NEXT, Flow, Prompt, close, row
from game.world.frames import Improvising

FLOW = Flow(
    Improvising,
    [
        row("start", NEXT, "plan"),
        row("plan", "cast", "rolling"),
        row("plan", "cancel", "done", do=close),
        row("rolling", NEXT, "done", when=improvising.succeeded, do=improvising.take_effect),
        row("rolling", NEXT, "done", do=improvising.fizzle),
    ],
    {"plan": Prompt(improvising.PLAN, menu.plan)},
)
