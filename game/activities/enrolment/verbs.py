"""What can be done at each step of enrolment. A verb alters the sheet, and the machine turns the page."""

import dataclasses
from collections.abc import Callable, Collection
from itertools import combinations
from typing import Any

from game.activities.enrolment import enrolment
from game.activities.enrolment.enrolment import BUILD, SENSIBLE, TRAINING_STEP, change, stock_sheet, with_given
from game.content.grammar import counted, stopped
from game.content.phrases import parse_pronouns
from game.content.schema.people import Sheet
from game.content.schema.school import EnrolStep
from game.content.walk import ids_in
from game.mechanics import roster, sheets
from game.mechanics.verbs import NUMBER, TEXT, YES, Slot, Verb, Verbs, section, unlisted
from game.rules import casts, checks
from game.rules.books import BAMOMAKI
from game.rules.names import ATTRIBUTES, DICE, Attribute, Die
from game.text.placeholders import fill
from game.world.frames import Enrolment
from game.world.play import Play
from game.world.refs import Kind, Ref, ref

_SHARED = Verbs()
"""The verbs that mean the same at every step that has them."""


def _sheet(play: Play) -> Sheet:
    return play.top(Enrolment).sheet


def _error_of(read: Callable[..., object], *given: object) -> str | None:
    try:
        read(*given)
    except ValueError as error:
        return str(error)
    return None


@_SHARED.add("name", TEXT, offers=unlisted)
def name(play: Play, text: str) -> None:
    """Give your name."""
    change(play, name=text)


@_SHARED.add(
    "pronouns", TEXT, refuse=lambda play, text: _error_of(parse_pronouns, text), offers=unlisted, implied="text"
)
def pronouns(play: Play, text: str) -> None:
    """Give any three forms, such as xe/xem/xyr."""
    change(play, pronouns=parse_pronouns(text))


@_SHARED.add(
    "assign",
    TEXT,
    refuse=lambda play, text: _error_of(enrolment.read_attributes, play.tables, text),
    offers=unlisted,
    implied="figures",
)
def assign(play: Play, text: str) -> None:
    """Type in a tabletop character's eight attributes, in alphabetical order."""
    change(play, attributes=enrolment.read_attributes(play.tables, text), dice={})


@_SHARED.add(
    "call",
    TEXT,
    book=BAMOMAKI,
    barred=lambda play: None if play.player.familiar else "You have no familiar.",
    offers=unlisted,
)
def call(play: Play, text: str) -> None:
    """Name your familiar."""
    change(play, familiar_name=text)


def _trained(play: Play, skill: str, levels: str) -> int:
    return play.player.skills[skill] + int(levels or TRAINING_STEP)


def _cannot_train(play: Play, skill: str, levels: str) -> str | None:
    level, left = _trained(play, skill, levels), play.player.points
    cost = checks.skill_cost(play.tables, play.player.skills[skill], level)
    if cost <= left and level <= play.tables.skill_max:
        return None
    return f"You have {counted(left, 'point')} left. `train SKILL by N` spends an exact number; `clear` starts again."


@_SHARED.add("train", Slot("skill", lambda play: play.content.skills), NUMBER.after("by", True), refuse=_cannot_train)
def train(play: Play, skill: str, levels: str) -> None:
    """Raise a skill by five levels, or `by` as many as you say."""
    change(play, skills=_sheet(play).skills | {skill: _trained(play, skill, levels)})


@_SHARED.add(
    "invest",
    section("subject", "subjects"),
    barred=lambda play: None if play.player.study_points else "You have no study points left.",
)
def invest(play: Play, subject: str, points: int = 1) -> None:
    """Put a study point into a subject."""
    ranks = _sheet(play).ranks
    change(play, ranks=ranks | {subject: ranks.get(subject, 0) + points})


def _accept(suggest: Callable[[Play], None] = lambda play: None, **rules: Any) -> Verb:
    def accept(play: Play) -> None:
        """Take what is suggested and go on."""
        suggest(play)

    return Verb("accept", (), accept, also=(*YES, "ok"), **rules)


def _choose(picks: Callable[[Play], Collection[str]], take: Callable[[Play, str], None], **rules: Any) -> Verb:
    """`picks` are written `kind:id`, and `take` is given the id."""

    def choose(play: Play, pick: str) -> None:
        """Make this step's choice."""
        take(play, Ref.parse(pick).id)

    return Verb("choose", (Slot("any", picks),), choose, implied="part", **rules)


def _swap(things: tuple[str, ...], exchange: Callable[[Play, Any, Any], None]) -> Verb:
    def swap(play: Play, one: str, other: str) -> None:
        """Exchange two of them."""
        exchange(play, one, other)

    slot = Slot("word", lambda play: things)
    return Verb("swap", (slot, slot.after("with")), swap, offers=lambda play: combinations(things, 2))


def _clear(field: str, empty: Callable[[], object]) -> Verb:
    def clear(play: Play) -> None:
        """Start this step again."""
        change(play, **{field: empty()})

    return Verb(
        "clear", (), clear, refuse=lambda play: None if getattr(_sheet(play), field) else "Nothing is chosen yet."
    )


def _back(play: Play) -> None:
    """Return to the step before."""


def _refs(kind: Kind, ids: Collection[str]) -> list[str]:
    return [ref(kind, each) for each in ids]


def _take_student(play: Play, pick: str) -> None:
    """Make this step's choice."""
    frame = play.top(Enrolment)
    if pick != BUILD:
        frame.built, frame.sheet = False, with_given(play.content.students[Ref.parse(pick).id], frame.given)
    elif not frame.built:
        stock = stock_sheet(play)
        blank = Sheet(
            id="", name="Robin", attributes=roster.arranged(frame.rolled, SENSIBLE), element=stock.element,
            fear=stock.fear, familiar=stock.familiar, ancestry=stock.ancestry,
        )  # fmt: skip
        frame.built, frame.sheet = True, with_given(blank, frame.given)
    enrolment.become(play, frame.sheet)


def scores(play: Play) -> dict[str, list[int]]:
    """The sets of eight scores on offer."""
    return {"rolled_scores": play.top(Enrolment).rolled, "fixed_array": list(play.tables.attribute_array)}


def _take_scores(play: Play, which: str) -> None:
    change(play, attributes=roster.arranged(scores(play)[which], SENSIBLE), dice={})


def _swap_scores(play: Play, one: Attribute, other: Attribute) -> None:
    held = play.player.attributes
    change(play, attributes=held | {one: held[other], other: held[one]}, dice={})


def _swap_dice(play: Play, one: Die, other: Die) -> None:
    sides = casts.suggested_dice(play.tables, play.player.attributes) | _sheet(play).dice
    change(play, dice=sides | {one: sides[other], other: sides[one]})


def _spread_points(play: Play) -> None:
    skills = _sheet(play).skills
    change(
        play,
        skills=roster.spread(play.tables, skills, play.player.points, list(skills) or enrolment.handy_skills(play)),
    )


def _invest_the_rest(play: Play) -> None:
    if play.player.study_points and play.content.subjects:
        invest(play, next(iter(_sheet(play).ranks or play.content.subjects)), play.player.study_points)


def _fill_timetable(play: Play) -> None:
    chosen = sheets.timetable(
        play.campaign, _sheet(play).electives, [*stock_sheet(play).electives, *play.content.courses]
    )
    change(play, electives=tuple(each for each in chosen if not play.content.courses[each].core))


def _cannot_take(play: Play, pick: str) -> str | None:
    course, taken, courses = Ref.parse(pick).id, _sheet(play).electives, play.content.courses
    if course in taken:
        return None
    if rival := next((each for each in play.player.courses if sheets.clash(courses[each], courses[course])), ""):
        return f"That meets at the same time as {stopped(fill(play, courses[rival].name))}"
    full = len(taken) >= play.campaign.setting.electives
    return "Your timetable is full. Choose one again to drop it." if full else None


def _take_or_drop(play: Play, course: str) -> None:
    taken = _sheet(play).electives
    change(play, electives=tuple(each for each in taken if each != course) if course in taken else (*taken, course))


def _take_calling(play: Play, ambition: str) -> None:
    play.state.calling = ambition


def _step(*verbs: Verb) -> Verbs:
    """Every step has `accept` first and `back` last, which only turn the page unless the step has its own."""
    own = {verb.name: verb for verb in verbs}
    return Verbs({"accept": _accept(), **own, "back": own.get("back", Verb("back", (), _back))})


AT_STEP: dict[EnrolStep, Verbs] = {
    "student": _step(
        _accept(barred=lambda play: "Choose a student first."),
        Verb(
            "choose",
            (Slot("any", lambda play: [*_refs("student", play.content.students), BUILD]),),
            _take_student,
            implied="part",
        ),
        Verb("back", (), _back, barred=lambda play: "This is the first step."),
    ),
    "name": _step(dataclasses.replace(_SHARED["name"], implied="text")),
    "pronouns": _step(_choose(lambda play: _refs("word", ("she", "he", "they")), pronouns), _SHARED["pronouns"]),
    "ancestry": _step(_choose(enrolment.ancestries, lambda play, trait: change(play, ancestry=trait))),
    "attributes": _step(
        _choose(lambda play: _refs("word", scores(play)), _take_scores),
        _SHARED["assign"],
        _swap(ATTRIBUTES, _swap_scores),
    ),
    "element": _step(
        _choose(
            lambda play: _refs("element", ids_in(play.content, "elements")),
            lambda play, each: change(play, element=each),
        )
    ),
    "skills": _step(_accept(_spread_points), _SHARED["train"], _clear("skills", dict)),
    "dice": _step(_swap(DICE, _swap_dice)),
    "ranks": _step(_accept(_invest_the_rest), _SHARED["invest"], _clear("ranks", dict)),
    "fear": _step(_choose(lambda play: _refs("fear", play.content.fears), lambda play, fear: change(play, fear=fear))),
    "familiar": _step(
        _choose(
            lambda play: _refs("animal", play.content.familiars),
            lambda play, animal: change(play, familiar=animal, familiar_name=None),
        )
    ),
    "electives": _step(
        _accept(_fill_timetable),
        _choose(enrolment.electives, _take_or_drop, refuse=_cannot_take),
        _SHARED["call"],
        _clear("electives", tuple),
    ),
    "calling": _step(
        _accept(lambda play: _take_calling(play, "")),
        _choose(lambda play: _refs("ambition", play.content.ambitions), _take_calling),
    ),
    "sign": _step(_SHARED["name"], dataclasses.replace(_SHARED["pronouns"], implied=""), _SHARED["call"]),
}
