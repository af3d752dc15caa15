"""Crafting. In `plan` the player puts right what is lacking and chooses a method; `rolling` waits for the attempt."""

from game.activities.crafting import crafting, menu, plan
from game.activities.projects import supplying
from game.fsm.flow import NEXT, Flow, Prompt, close, row
from game.world.frames import Crafting
from game.world.play import Play


def begin(play: Play, frame: Crafting) -> None:
    plan.begin(play)


def finish(play: Play, frame: Crafting) -> None:
    crafting.finish(play, frame)
    supplying.hand_in(play, frame)


FLOW = Flow(
    Crafting,
    [
        row("start", NEXT, "rolling", when=supplying.is_planned, do=begin),
        row("start", NEXT, "plan"),
        row("plan", "begin", "rolling"),
        row("plan", "cancel", "done", do=close),
        row("rolling", NEXT, "done", do=finish),
    ],
    {"plan": Prompt(plan.PLAN, menu.plan)},
)
