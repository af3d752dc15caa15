"""Crafting. In `plan` the player puts right what is lacking and chooses a method; `rolling` waits for the attempt."""

from game.activities.crafting import menu, plan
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
    {"plan": Prompt(plan.PLAN, menu.plan)},
)
