"""The one list of the machines."""

from typing import Any

from game.fsm import (
    attempt,
    block,
    combat,
    confrontation,
    conversation,
    crafting,
    design,
    encounter,
    enrolment,
    errand,
    exam,
    improvising,
    lesson,
    practice,
    report,
    scene,
)
from game.fsm.flow import Flow
from game.world.frames import Frame

_FLOWS: tuple[Flow[Any], ...] = (
    block.FLOW,
    enrolment.FLOW,
    attempt.FLOW,
    practice.FLOW,
    practice.KEYWORD,
    lesson.FLOW,
    exam.FLOW,
    scene.FLOW,
    conversation.FLOW,
    errand.FLOW,
    crafting.FLOW,
    improvising.FLOW,
    design.FLOW,
    encounter.FLOW,
    confrontation.FLOW,
    combat.FLOW,
    report.FLOW,
)
FLOWS: dict[type[Frame], Flow[Any]] = {flow.frame: flow for flow in _FLOWS}
