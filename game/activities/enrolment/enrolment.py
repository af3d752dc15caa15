"""Enrolment: choosing a ready-made student or building one, a step at a time, with a way back from each."""

import re
from collections.abc import Iterable
from itertools import combinations
from typing import cast, get_args

from msgspec.structs import replace

from game.content.grammar import counted, stopped
from game.content.phrases import parse_pronouns
from game.content.schema.people import Sheet
from game.content.schema.school import EnrolStep
from game.mechanics import roster, sheets
from game.mechanics.verbs import NUMBER, TEXT, YES, Activity, Slot, phase_is, section, unlisted
from game.rules import casts, checks, dice
from game.rules.names import ATTRIBUTES, DICE, ELEMENTS, SKILLS, Attribute, Die, Element, Skill
from game.rules.tables import Tables
from game.text.placeholders import fill
from game.world.frames import Enrolment
from game.world.person import PLAYER
from game.world.play import Play

ENROLMENT = Activity()
STEPS: tuple[EnrolStep, ...] = get_args(EnrolStep)
SENSIBLE: list[Attribute] = ["intellect", "will", "endurance", "charisma", "dexterity", "luck", "diplomacy", "strength"]
HANDY: list[Skill] = ["alchemy", "destruction", "healing", "herbalism"]
BUILD = "word:build_your_own"
TRAINING_STEP = "5"


def read_attributes(tables: Tables, text: str) -> dict[Attribute, int]:
    """Eight numbers in alphabetical order of attribute. Raises ValueError with a message for the player."""
    numbers = re.split(r"[\s,]+", text.strip(" ,"))
    if len(numbers) != 8 or not all(
        re.fullmatch("[0-9]{1,4}", n) and 1 <= int(n) <= tables.attribute_max for n in numbers
    ):
        raise ValueError(
            f"Give eight numbers from 1 to {tables.attribute_max}, in this order: {', '.join(ATTRIBUTES)}."
        )
    return dict(zip(ATTRIBUTES, map(int, numbers), strict=True))


def stock_sheet(play: Play) -> Sheet:
    """The first ready-made student or, in a campaign with none, an ordinary one."""
    tables = play.tables
    return next(iter(play.content.students.values()), None) or Sheet(
        id="", name="Robin", attributes=roster.arranged(list(tables.attribute_array), SENSIBLE),
        skills=roster.spread(tables, {}, tables.starting_skill_points, HANDY),
    )  # fmt: skip


def with_given(sheet: Sheet, given: Sheet | None) -> Sheet:
    """Typed-in attributes are taken as they stand, so no ancestry adjusts them and the dice follow them."""
    if given and given.name:
        sheet = replace(sheet, name=given.name, pronouns="they/them/their")
    if given and given.attributes:
        sheet = replace(sheet, attributes=given.attributes, ancestry="", dice={})
    return sheet


def unspent(tables: Tables, sheet: Sheet) -> tuple[int, int]:
    """The skill points and study points that a new student's sheet leaves over."""
    spent = sum(checks.skill_cost(tables, tables.skill_start, level) for level in sheet.skills.values())
    return max(0, tables.starting_skill_points - spent), max(
        0, tables.starting_study_points - sum(sheet.ranks.values())
    )


def become(play: Play, sheet: Sheet, finished: bool = False) -> None:
    """Make the player match a sheet."""
    person = play.player = play.state.people[PLAYER] = sheets.bare(play.campaign, sheet, PLAYER, "player")
    sheets.furnish(play, person, sheet, list(play.content.courses) if finished else [])
    person.points, person.study_points = unspent(play.tables, sheet)


def begin(play: Play, given: Sheet | None, names: list[str]) -> None:
    rolled = [dice.roll(play.dice, play.tables.attribute_max) for _ in ATTRIBUTES]
    sheet = with_given(stock_sheet(play), given)
    play.open(Enrolment(sheet=sheet, rolled=rolled, names=names, given=given, state="student"))
    become(play, sheet)
    _enter(play, "student")


def _change(play: Play, **changes: object) -> None:
    frame = play.top(Enrolment)
    frame.sheet = replace(frame.sheet, **changes)
    become(play, frame.sheet)


def _enter(play: Play, step: EnrolStep) -> None:
    play.top(Enrolment).state = step
    play.tell("enrolling", step=step)
    play.say(play.campaign.setting.arrival.get(step, ""))


def _steps(play: Play) -> list[EnrolStep]:
    """The steps that have anything to choose in this campaign."""
    if not play.top(Enrolment).built:
        return ["student", "sign"]
    return [step for step in STEPS if step not in ("ancestry", "fear", "familiar", "electives") or picks(play, step)]


def _step_by(play: Play, offset: int) -> None:
    steps, phase = _steps(play), play.top(Enrolment).state
    _enter(play, steps[steps.index(phase) + offset] if phase in steps else "student")


def picks(play: Play, step: str = "") -> list[str]:
    """What can be chosen at a step."""
    content = play.content
    found: dict[str, Iterable[str]] = {
        "student": [*(f"student:{name}" for name in content.students), BUILD],
        "pronouns": ("word:she", "word:he", "word:they"),
        "ancestry": (f"trait:{trait.id}" for trait in content.traits.values() if trait.kind == "ancestry"),
        "attributes": ("word:rolled_scores", "word:fixed_array"),
        "element": (f"element:{element}" for element in ELEMENTS),
        "fear": (f"fear:{name}" for name in content.fears),
        "familiar": (f"animal:{name}" for name in content.familiars),
        "electives": (
            f"course:{c.id}" for c in content.courses.values() if not c.core and play.campaign.setting.electives
        ),
    }
    return list(found.get(step or play.top(Enrolment).state, ()))


def _cannot_choose(play: Play, pick: str) -> str | None:
    kind, _, name = pick.partition(":")
    taken, courses = play.top(Enrolment).sheet.electives, play.content.courses
    if kind != "course" or name in taken:
        return None
    if rival := next((each for each in play.player.courses if sheets.clash(courses[each], courses[name])), ""):
        return f"That meets at the same time as {stopped(fill(play, courses[rival].name))}"
    return (
        "Your timetable is full. Choose one again to drop it."
        if len(taken) >= play.campaign.setting.electives
        else None
    )


def _start_building(play: Play, frame: Enrolment) -> None:
    stock = stock_sheet(play)
    blank = Sheet(
        id="", name="Robin", attributes=roster.arranged(frame.rolled, SENSIBLE), element=stock.element, fear=stock.fear,
        familiar=stock.familiar, ancestry=stock.ancestry,
    )  # fmt: skip
    frame.built, frame.sheet = True, with_given(blank, frame.given)


@ENROLMENT.verb(
    "accept",
    also=(*YES, "ok"),
    barred=lambda play: "Choose a student first." if play.top(Enrolment).state == "student" else None,
)
def accept(play: Play) -> None:
    """Take what is suggested and go on."""
    frame, tables = play.top(Enrolment), play.tables
    sheet = frame.sheet
    points, study_points = unspent(tables, sheet)
    if frame.state == "sign":
        become(play, sheet, finished=True)
        roster.fill_school(play, frame.names)
        play.close()
        return
    if frame.state == "skills":
        _change(play, skills=roster.spread(tables, sheet.skills, points, list(sheet.skills) or HANDY))
    elif frame.state == "ranks" and study_points and play.content.subjects:
        subject = next(iter(sheet.ranks or play.content.subjects))
        _change(play, ranks=sheet.ranks | {subject: sheet.ranks.get(subject, 0) + study_points})
    elif frame.state == "electives":
        chosen = sheets.timetable(play.campaign, sheet.electives, [*stock_sheet(play).electives, *play.content.courses])
        _change(play, electives=tuple(name for name in chosen if not play.content.courses[name].core))
    _step_by(play, 1)


@ENROLMENT.verb("choose", Slot("any", picks), refuse=_cannot_choose)
def choose(play: Play, pick: str) -> None:
    """Make this step's choice."""
    frame, (kind, _, name) = play.top(Enrolment), pick.partition(":")
    if pick == BUILD:
        if not frame.built:
            _start_building(play, frame)
    elif kind == "student":
        frame.built, frame.sheet = False, with_given(play.content.students[name], frame.given)
    elif kind == "course":
        taken = frame.sheet.electives
        _change(play, electives=tuple(each for each in taken if each != name) if name in taken else (*taken, name))
        return
    elif frame.state == "attributes":
        scores = frame.rolled if name == "rolled_scores" else list(play.tables.attribute_array)
        _change(play, attributes=roster.arranged(scores, SENSIBLE), dice={})
        return
    _change(play, **_picked(frame.state, name))
    _step_by(play, 1)


def _picked(step: str, name: str) -> dict[str, object]:
    if step == "pronouns":
        return {"pronouns": parse_pronouns(name)}
    if step == "familiar":
        return {"familiar": name, "familiar_name": None}
    return {step: cast(Element, name)} if step in ("ancestry", "element", "fear") else {}


@ENROLMENT.verb("name", TEXT, barred=phase_is("name", "sign"), offers=unlisted)
def name(play: Play, text: str) -> None:
    """Give your name."""
    _change(play, name=text)
    if play.top(Enrolment).state == "name":
        _step_by(play, 1)


def _unreadable(play: Play, text: str) -> str | None:
    try:
        parse_pronouns(text) if play.top(Enrolment).state != "attributes" else read_attributes(play.tables, text)
    except ValueError as error:
        return str(error)
    return None


@ENROLMENT.verb("pronouns", TEXT, barred=phase_is("pronouns", "sign"), refuse=_unreadable, offers=unlisted)
def pronouns(play: Play, text: str) -> None:
    """Give any three forms, such as xe/xem/xyr."""
    _change(play, pronouns=parse_pronouns(text))
    if play.top(Enrolment).state == "pronouns":
        _step_by(play, 1)


@ENROLMENT.verb("assign", TEXT, barred=phase_is("attributes"), refuse=_unreadable, offers=unlisted)
def assign(play: Play, text: str) -> None:
    """Type in a tabletop character's eight attributes, in alphabetical order."""
    _change(play, attributes=read_attributes(play.tables, text), dice={})


@ENROLMENT.verb(
    "call",
    TEXT,
    barred=lambda play: (
        phase_is("electives", "sign")(play) or (None if play.player.familiar else "You have no familiar.")
    ),
    offers=unlisted,
)
def call(play: Play, text: str) -> None:
    """Name your familiar."""
    _change(play, familiar_name=text)


def _swappable(play: Play) -> tuple[str, ...]:
    return ATTRIBUTES if play.top(Enrolment).state == "attributes" else DICE


@ENROLMENT.verb(
    "swap",
    Slot("word", _swappable),
    Slot("word", _swappable, "with"),
    barred=phase_is("attributes", "dice"),
    offers=lambda play: combinations(_swappable(play), 2),
)
def swap(play: Play, one: str, other: str) -> None:
    """Exchange two scores, or two dice."""
    sheet = play.top(Enrolment).sheet
    if one in DICE:
        sides, a, b = casts.suggested_dice(play.tables, play.player.attributes) | sheet.dice, one, cast(Die, other)
        _change(play, dice=sides | {a: sides[b], b: sides[a]})
    else:
        scores, c, d = play.player.attributes, cast(Attribute, one), cast(Attribute, other)
        _change(play, attributes=scores | {c: scores[d], d: scores[c]}, dice={})


def _trained(play: Play, skill: str, levels: str) -> tuple[int, int]:
    """The level reached and its cost."""
    level = play.player.skills[cast(Skill, skill)]
    return level + int(levels or TRAINING_STEP), checks.skill_cost(
        play.tables, level, level + int(levels or TRAINING_STEP)
    )


def _cannot_train(play: Play, skill: str, levels: str) -> str | None:
    level, cost = _trained(play, skill, levels)
    if cost > play.player.points or level > play.tables.skill_max:
        left = play.player.points
        return (
            f"You have {counted(left, 'point')} left. `train SKILL by N` spends an exact number; `clear` starts again."
        )
    return None


@ENROLMENT.verb(
    "train",
    Slot("skill", lambda play: SKILLS),
    NUMBER.after("by", True),
    barred=phase_is("skills"),
    refuse=_cannot_train,
)
def train(play: Play, skill: str, levels: str) -> None:
    """Raise a skill by five levels, or `by` as many as you say."""
    _change(play, skills=play.top(Enrolment).sheet.skills | {skill: _trained(play, skill, levels)[0]})


@ENROLMENT.verb(
    "invest",
    section("subject", "subjects"),
    barred=lambda play: (
        phase_is("ranks")(play) or (None if play.player.study_points else "You have no study points left.")
    ),
)
def invest(play: Play, subject: str) -> None:
    """Put a study point into a subject."""
    ranks = play.top(Enrolment).sheet.ranks
    _change(play, ranks=ranks | {subject: ranks.get(subject, 0) + 1})


@ENROLMENT.verb(
    "clear",
    barred=phase_is("skills", "ranks", "electives"),
    refuse=lambda play: (
        None if getattr(play.top(Enrolment).sheet, play.top(Enrolment).state) else "Nothing is chosen yet."
    ),
)
def clear(play: Play) -> None:
    """Start this step again."""
    step = play.top(Enrolment).state
    _change(play, **{step: () if step == "electives" else {}})


@ENROLMENT.verb(
    "back", barred=lambda play: "This is the first step." if play.top(Enrolment).state == "student" else None
)
def back(play: Play) -> None:
    """Return to the step before."""
    _step_by(play, -1)
