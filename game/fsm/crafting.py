"""Crafting. In `plan` the player sees what is lacking, and may put it right; `rolling` waits for the attempt."""

from game.activities.crafting import menu, verbs
from game.activities.crafting.crafting import finish
from game.fsm.flow import NEXT, Flow, Prompt, close, row
from game.world.frames import Crafting

FLOW = Flow(
    Crafting,
    [
        row("start", NEXT, "plan"),
        row("plan", "begin", "rolling"),
        row("plan", "cancel", "done", do=close),
        row("rolling", NEXT, "done", do=finish),
    ],
    {"plan": Prompt(verbs.PLAN, menu.plan)},
)
