"""Designing a spell. In `draft` the player changes it for as long as they like. Nothing is rolled."""

from game.activities.design import menu, verbs
from game.fsm.flow import NEXT, Flow, Prompt, close, row
from game.world.frames import Designing

FLOW = Flow(
    Designing,
    [
        row("start", NEXT, "draft"),
        row("draft", "finish", "done", do=close),
        row("draft", "cancel", "done", do=close),
    ],
    {"draft": Prompt(verbs.DRAFT, menu.draft)},
)
