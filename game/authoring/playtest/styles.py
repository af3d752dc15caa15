"""The play styles, and the student that each would enrol."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.content.index import Campaign
from game.content.schema.fields import Manner, Tactics
from game.content.schema.people import Sheet
from game.content.walk import ids_in
from game.mechanics import roster, sheets
from game.rules import dice
from game.rules.dice import Chance
from game.rules.names import ATTRIBUTES, Attribute


class Style(NamedTuple):
    """The numbers are chances in a hundred, except for `pursuits`, which are weights for a free block."""

    attributes: tuple[Attribute, ...]
    name: str
    """Skills say which styles they suit by this name."""
    manner: Manner
    pursuits: dict[str, int]
    attends: int = 96
    joins: int = 55
    curious: int = 35
    prowls: int = 2
    fights: int = 20
    careful: int = 50
    circle: int = 2
    tactics: Tactics = "caster"
    prize: str = ""
    """The effect that draws it to a choice."""
    attentive: int = 0
    """How often it knows a teacher's answer. With 0, it goes by its wits as a classmate does."""


STYLES = {
    "scholar": Style(
        ("intellect", "will", "luck"), "scholar", "diligent",
        {"study": 14, "practise": 4, "company": 2, "quest": 2, "pastime": 2, "care": 1, "eat": 5},
        attends=100, prowls=0, fights=10, careful=100, prize="marks",
    ),
    "socialite": Style(
        ("charisma", "diplomacy", "intellect"), "socialite", "help",
        {"company": 14, "mediate": 2, "quest": 1, "pastime": 2, "care": 1, "study": 1, "eat": 5},
        joins=70, fights=5, circle=5, prize="bond",
    ),
    "duellist": Style(
        ("will", "endurance", "strength", "intellect"), "duellist", "show_off",
        {"duel": 3, "practise": 4, "pastime": 4, "quest": 2, "company": 2, "study": 2, "care": 1, "eat": 5},
        fights=90,
    ),
    "crafter": Style(
        ("dexterity", "intellect", "luck"), "crafter", "diligent",
        {"craft": 10, "forage": 4, "garden": 3, "quest": 2, "company": 2, "pastime": 2, "care": 1, "eat": 4},
        prize="give",
    ),
    "truant": Style(
        ("luck", "dexterity", "charisma"), "truant", "snoop",
        {"quest": 3, "pastime": 6, "company": 2, "mischief": 1, "forage": 1, "care": 1, "wait": 3, "eat": 4},
        attends=35, curious=70, prowls=15, fights=40, careful=0, tactics="skirmisher",
    ),
    "explorer": Style(
        (), "explorer", "snoop",
        {"company": 6, "quest": 4, "pastime": 3, "practise": 2, "craft": 2, "care": 2, "study": 1, "forage": 1},
        attends=100, joins=100, curious=50, fights=50,
    ),
    "mason": Style(
        ("intellect", "will", "diplomacy"), "mason", "help",
        {"study": 4, "company": 4, "quest": 2, "practise": 2, "pastime": 2, "eat": 4},
        joins=30, careful=100, circle=4,
    ),
    "sleuth": Style(
        ("intellect", "luck", "diplomacy", "charisma"), "truant", "snoop",
        {"quest": 4, "company": 4, "study": 3, "pastime": 2, "practise": 2, "eat": 4},
        curious=70, careful=100,
    ),
    "random": Style((), "random", "snoop", {}),
}  # fmt: skip


def _any(chance: Chance, names: Iterable[str]) -> str:
    return dice.pick(chance, list(names) or [""])


def enrol(campaign: Campaign, style: Style, chance: Chance, suited: Sequence[str] = ()) -> Sheet:
    """Rolled scores, with the best where the style wants them, give or take a place; the rest is left to chance.

    `suited` names the skills to start with, in place of those that suit the style.
    """
    content, tables = campaign.content, campaign.tables
    scores = [dice.roll(chance, tables.attribute_max) for _ in ATTRIBUTES]
    prized = sorted(style.attributes, key=lambda name: style.attributes.index(name) + 1.5 * chance())
    suited = suited or campaign.skills_suiting(style.name)
    skills = list(dict.fromkeys((*suited, *dice.shuffled(chance, list(content.skills)))))[: len(suited) + 1]
    subjects = [craft.subject for craft in content.crafts.values() if craft.subject and craft.skill in skills]
    subjects = list(dict.fromkeys((*subjects, *dice.shuffled(chance, list(content.subjects)))))
    return Sheet(
        id="", name="Robin", attributes=roster.arranged(scores, [*prized, *dice.shuffled(chance, ATTRIBUTES)]),
        skills=roster.spread(tables, {}, tables.starting_skill_points, skills),
        element=dice.pick(chance, ids_in(content, "elements")),
        ranks=dict.fromkeys(subjects[: tables.starting_study_points], 1), fear=_any(chance, content.fears),
        familiar=_any(chance, content.familiars), tactics=style.tactics,
        ancestry=_any(chance, (trait.id for trait in content.traits.values() if trait.kind == "ancestry")),
        electives=electives(campaign, dice.shuffled(chance, list(content.courses))),
    )  # fmt: skip


def electives(campaign: Campaign, preferred: list[str]) -> tuple[str, ...]:
    courses = campaign.content.courses
    return tuple(name for name in sheets.timetable(campaign, (), preferred) if not courses[name].core)
