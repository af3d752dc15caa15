"""Which rulebook each part of the pack format belongs to, and what to write in a campaign that plays without it.

Whatever is not listed here belongs to both.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game.content.schema.magic import Bonus, Craft, Item, Power, Recipe, Spell, Tag
from game.content.schema.people import Creature, Sheet, Temperament
from game.content.schema.school import Course, Pastime, Place, Weather
from game.content.schema.scripts import Choice, Encounter, Exam, Lesson, Outcome, Scene
from game.rules.books import BAMOMAKI, TEENS_ON_MANA, TITLES, Book, Books
from game.rules.names import ATTRIBUTES, DICE
from game.rules.tables import Tables


class Owner(NamedTuple):
    """A rulebook, and the fix for using something of its own without it."""

    book: Book
    fix: str

    def objection(self, what: str) -> str:
        return (
            f"{what} belongs to {TITLES[self.book]}, which this campaign does not play. {self.fix}, "
            f"or add `{self.book}` to `rulebooks:`."
        )


def _owned(book: Book, names: str | Iterable[str], fix: str = "Remove it") -> dict[str, Owner]:
    return dict.fromkeys(names.split() if isinstance(names, str) else names, Owner(book, fix))


_RULES = Tables.__struct_fields__
_FIRST_OF_CASTS = _RULES.index("skill_dice")
_SHARED_RULES = (
    "rest_percent", "class_level", "studied_bonus", "answer_bonus", "grade_checks", "grade_attendance", "grade_exams",
    "grade_answers",
    "pass_mark", "exam_pass_percent", "demerits_per_absence", "demerits_per_detention", "curfew_level", "ward_divisor",
    "starting_money", "pocket_money", "resale_percent", "craft_additions", "spoil_margin", "aim_additions",
    "aim_quality", "substitute_quality", "slow_addition", "helper_bonus",
)  # fmt: skip

SECTIONS = _owned(BAMOMAKI, "components elements familiars maps skills statuses", "Remove the section") | _owned(
    TEENS_ON_MANA, "fears flourishes subjects twists", "Remove the section"
)

_KEYS: dict[type, dict[str, Owner]] = {
    Outcome: _owned(BAMOMAKI, "hp", "Write `hurt: 1` for harm")
    | _owned(BAMOMAKI, "points skills", "Reward with `study_points` or `essence`")
    | _owned(BAMOMAKI, "teach", "Write `learn`")
    | _owned(BAMOMAKI, "status", "Give a `trait` that lasts a day")
    | _owned(BAMOMAKI, "component conjure growth")
    | _owned(TEENS_ON_MANA, "essence study_points", "Reward with `points`")
    | _owned(TEENS_ON_MANA, "hurt", "Write `hp: -3` for harm"),
    Choice: _owned(BAMOMAKI, "potency")
    | _owned(TEENS_ON_MANA, "bands", "Write `pass` and `fail`")
    | _owned(TEENS_ON_MANA, "subjects rushed magic least"),
    Scene: _owned(TEENS_ON_MANA, "embodies"),
    Exam: _owned(TEENS_ON_MANA, "embodies"),
    Lesson: _owned(BAMOMAKI, "practised rewards"),
    Encounter: _owned(BAMOMAKI, "map allies", "Leave it out, for a confrontation with one foe")
    | _owned(TEENS_ON_MANA, "ambush"),
    Course: _owned(BAMOMAKI, "skills", "Name a `subject`") | _owned(TEENS_ON_MANA, "subject die", "Name `skills`"),
    Pastime: _owned(TEENS_ON_MANA, "subjects"),
    Place: _owned(BAMOMAKI, "forage", "Hide the items in a thing's `secrets`"),
    Weather: _owned(BAMOMAKI, "forage waters"),
    Tag: _owned(TEENS_ON_MANA, "die subjects"),
    Power: _owned(BAMOMAKI, "potency element skill share damage shield push slow blink status cure conjure range area"),
    Spell: _owned(BAMOMAKI, "rating ap turns components opposed shares tag_skills")
    | _owned(BAMOMAKI, "heal trait", "Give the spell `tags`"),
    Item: _owned(BAMOMAKI, "weight weapon dodge grows days treated"),
    Craft: _owned(BAMOMAKI, "skill", "Name a `subject`") | _owned(TEENS_ON_MANA, "subject", "Name a `skill`"),
    Recipe: _owned(TEENS_ON_MANA, "die mana"),
    Bonus: _owned(BAMOMAKI, "attributes", "Write `rolls: {grit: 1}`")
    | _owned(BAMOMAKI, "costs elements deals resists"),
    Sheet: _owned(BAMOMAKI, "attributes", "Give `dice`")
    | _owned(BAMOMAKI, "skills", "Give `ranks`")
    | _owned(BAMOMAKI, "element familiar familiar_name designs")
    | _owned(TEENS_ON_MANA, "dice", "Give `attributes`")
    | _owned(TEENS_ON_MANA, "ranks", "Give `skills`")
    | _owned(TEENS_ON_MANA, "essence fear"),
    Creature: _owned(BAMOMAKI, "hp weapon", "Give it bigger `dice`") | _owned(TEENS_ON_MANA, "embodies"),
    Temperament: _owned(BAMOMAKI, "prizes"),
    Tables: _owned(BAMOMAKI, (*_RULES[:_FIRST_OF_CASTS], "skill_per_enchanted_day"))
    | _owned(TEENS_ON_MANA, (name for name in _RULES[_FIRST_OF_CASTS:] if name != "skill_per_enchanted_day")),
}
_KEYS[Tables] = {name: owner for name, owner in _KEYS[Tables].items() if name not in _SHARED_RULES}

CHECKS = _owned(BAMOMAKI, "attribute skill", "Roll a skill die, such as 'smart 7'") | _owned(
    TEENS_ON_MANA, "cast", "Roll an attribute or a skill, such as 'intellect medium'"
)
"""By the rule that a check is rolled under."""

FACTS = (
    _owned(BAMOMAKI, (*ATTRIBUTES, "attribute", "skill"), "Ask about `die.ID` or `rank.ID`")
    | _owned(BAMOMAKI, "hp", "Ask about `hp_percent`")
    | _owned(BAMOMAKI, "points element familiar cared status round terrain distance flanking")
    | _owned(BAMOMAKI, "allies_adjacent foes_adjacent target_status target_element target_hp_percent")
    | _owned(TEENS_ON_MANA, "die rank essence fear mana", "Ask about an attribute or `skill.ID`")
)

PLACEHOLDERS = _owned(BAMOMAKI, "element familiar", "Reword the text") | _owned(
    TEENS_ON_MANA, "fear", "Reword the text"
)

WORDS = {
    "offers": _owned(BAMOMAKI, "garden attune"),
    "kind": _owned(BAMOMAKI, "card seed"),
    "role": _owned(BAMOMAKI, "deck bracelet"),
    "arrival": _owned(BAMOMAKI, "attributes element skills familiar") | _owned(TEENS_ON_MANA, "dice ranks fear"),
    "rolls": _owned(BAMOMAKI, (*ATTRIBUTES, "learn", "attack", "defence", "initiative", "damage"), "Name a skill die")
    | _owned(TEENS_ON_MANA, (*DICE, "cast"), "Name an attribute or a skill"),
}
"""Words that may stand under a key which both books have."""


def absent(books: Books, owner: Owner | None) -> Owner | None:
    """The owner, if its book is not in play."""
    return None if owner is None or books.has(owner.book) else owner


def absent_keys(books: Books, struct: type) -> dict[str, Owner]:
    """The keys of a kind of entry that belong to a book which is not in play."""
    owned = (each for base in struct.__mro__ for each in _KEYS.get(base, {}).items())
    return {key: owner for key, owner in owned if not books.has(owner.book)}
