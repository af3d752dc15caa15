"""Enrolment: choosing a ready-made student or building one, a step at a time, with a way back from each."""

import re
from typing import cast, get_args

from msgspec.structs import replace

from game.content.schema.people import Sheet
from game.content.schema.school import EnrolStep
from game.mechanics import roster, sheets
from game.rules import checks, dice
from game.rules.names import ATTRIBUTES, Attribute
from game.rules.tables import Tables
from game.world.events import Notice
from game.world.frames import Enrolment
from game.world.person import PLAYER
from game.world.play import Play
from game.world.refs import ref

STEPS: tuple[EnrolStep, ...] = get_args(EnrolStep)
SENSIBLE: list[Attribute] = ["intellect", "will", "endurance", "charisma", "dexterity", "luck", "diplomacy", "strength"]
BUILD = ref("word", "build_your_own")
TRAINING_STEP = 5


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


def handy_skills(play: Play) -> list[str]:
    """The skills suggested to someone who has chosen none."""
    return play.campaign.skills_suiting("beginner") or list(play.content.skills)[:4]


def stock_sheet(play: Play) -> Sheet:
    """The first ready-made student or, in a campaign with none, an ordinary one."""
    tables = play.tables
    return next(iter(play.content.students.values()), None) or Sheet(
        id="", name="Robin", attributes=roster.arranged(list(tables.attribute_array), SENSIBLE),
        skills=roster.spread(tables, {}, tables.starting_skill_points, handy_skills(play)),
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
    points, study_points = unspent(play.tables, sheet)
    person.points = points if play.books.bamomaki else 0
    person.study_points = study_points if play.books.teens_on_mana else 0


def begin(play: Play, given: Sheet | None, names: list[str]) -> None:
    rolled = [dice.roll(play.dice, play.tables.attribute_max) for _ in ATTRIBUTES]
    sheet = with_given(stock_sheet(play), given)
    play.open(Enrolment(sheet=sheet, rolled=rolled, names=names, given=given))
    become(play, sheet)


def change(play: Play, **changes: object) -> None:
    """Alter the sheet, and the player with it."""
    frame = play.top(Enrolment)
    frame.sheet = replace(frame.sheet, **changes)
    become(play, frame.sheet)


class Enrolling(Notice):
    step: str


def announce(play: Play, frame: Enrolment) -> None:
    """Show the campaign's prose for the step just reached."""
    play.emit(Enrolling(step=frame.state))
    play.say(play.campaign.setting.arrival.get(cast(EnrolStep, frame.state), ""))


def sign(play: Play, frame: Enrolment) -> None:
    become(play, frame.sheet, finished=True)
    roster.fill_school(play, frame.names)
    play.close()


def is_ready_made(play: Play, frame: Enrolment) -> bool:
    return not frame.built


def ancestries(play: Play) -> list[str]:
    return [ref("trait", trait.id) for trait in play.content.traits.values() if trait.kind == "ancestry"]


def electives(play: Play) -> list[str]:
    courses = play.content.courses.values() if play.campaign.setting.electives else ()
    return [ref("course", course.id) for course in courses if not course.core]


def plays_bamomaki(play: Play, frame: Enrolment) -> bool:
    return play.books.bamomaki


def plays_teens_on_mana(play: Play, frame: Enrolment) -> bool:
    return play.books.teens_on_mana


def has_ancestries(play: Play, frame: Enrolment) -> bool:
    return bool(ancestries(play))


def has_fears(play: Play, frame: Enrolment) -> bool:
    return bool(play.content.fears)


def has_familiars(play: Play, frame: Enrolment) -> bool:
    return bool(play.content.familiars)


def has_ambitions(play: Play, frame: Enrolment) -> bool:
    return bool(play.content.ambitions)


def is_ready_made_with_ambitions(play: Play, frame: Enrolment) -> bool:
    return is_ready_made(play, frame) and has_ambitions(play, frame)


def has_electives(play: Play, frame: Enrolment) -> bool:
    return bool(electives(play))
