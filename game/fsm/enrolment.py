"""Enrolment: a state for each step of the form, from `student` to `sign`.

A ready-made student goes straight to `calling`. A step with nothing to choose in the campaign is passed over both ways.
`refit` is fired when a save is opened with changed content, which may have emptied the step that it was at.
"""

from game.activities.enrolment import enrolment, menu
from game.activities.enrolment.enrolment import STEPS, announce
from game.activities.enrolment.verbs import AT_STEP
from game.fsm.flow import NEXT, Flow, Prompt, Row, row
from game.world.frames import Enrolment

_ONLY_IF = {
    "ancestry": enrolment.has_ancestries,
    "attributes": enrolment.plays_bamomaki,
    "element": enrolment.plays_bamomaki,
    "skills": enrolment.plays_bamomaki,
    "dice": enrolment.plays_teens_on_mana,
    "ranks": enrolment.plays_teens_on_mana,
    "fear": enrolment.has_fears,
    "familiar": enrolment.has_familiars,
    "electives": enrolment.has_electives,
    "calling": enrolment.has_ambitions,
}


def _turn_page(source: str, trigger: str, by: int = 1) -> list[Row]:
    """Rows that lead from a step to the nearest one on offer, forward or (with -1) back."""
    rows = []
    for step in STEPS[STEPS.index(source) + by :: by]:
        rows.append(row(source, trigger, step, when=_ONLY_IF.get(step), do=announce))
        if step not in _ONLY_IF:
            break
    return rows


FLOW = Flow(
    Enrolment,
    [
        row("start", NEXT, "student", do=announce),
        row("student", "choose", "calling", when=enrolment.is_ready_made_with_ambitions, do=announce),
        row("student", "choose", "sign", when=enrolment.is_ready_made, do=announce),
        row("student", "choose", "name", do=announce),
        *_turn_page("name", "name"),
        *_turn_page("pronouns", "pronouns"),
        *(
            each
            for step in ("pronouns", "ancestry", "element", "fear", "familiar", "calling")
            for each in _turn_page(step, "choose")
        ),
        *(each for step in STEPS[1:-1] for each in _turn_page(step, "accept")),
        row("sign", "accept", "done", do=enrolment.sign),
        row("sign", "back", "calling", when=enrolment.has_ambitions, do=announce),
        row(["calling", "sign"], "back", "student", when=enrolment.is_ready_made, do=announce),
        *(each for step in STEPS[1:] for each in _turn_page(step, "back", -1)),
        *(row(step, "refit", "student", unless=offered) for step, offered in _ONLY_IF.items()),
    ],
    {step: Prompt(verbs, menu.step) for step, verbs in AT_STEP.items()},
)
