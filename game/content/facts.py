"""Every name that a condition may ask about. The parser, the checker and author mode all work from this table.

A tally, a field of the character or a count needs only its line here. For any other fact, add how it is read and set
to `game.mechanics.facts`.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

from game.content.schema.pack import Content
from game.content.schema.scripts import WORD
from game.content.schema.values import MOST as MOST
from game.rules.names import ATTRIBUTES, RANKS

Bounds = Callable[[Content], tuple[int, int]]


class Fact(NamedTuple):
    """A number, unless it has `words`. True is 1 and false is 0."""

    ids: str = ""
    """If it is written `fact.id`, the section that the id must come from."""
    words: str = ""
    """If its value is a word, the section that the word must come from."""
    wordy: bool = False
    """It is written `fact.id`, and its value is one of the words that the id allows."""
    kept: Literal["", "tally", "field"] = ""
    """Whether it is simply the tally, or the character's field, of the same name."""
    counts: str = ""
    """The fact written `fact.id` whose true ids it counts."""
    bounds: Bounds | None = None
    """The least and the most that it can be. Otherwise it is anything from 0 up."""
    earned: bool = False
    """It stands at zero until some content changes it."""
    never: str = "nothing in play sets it"
    """Why an earned fact might never be true."""
    story: bool = False
    """It can be set without touching the character's sheet."""
    follows: str = ""
    """If it is worked out from other facts, what an author should set instead."""
    need: tuple[str, str] | None = None
    """How a shut choice asks for it: the kind of thing that its id names, and a phrase with a gap for the name."""


def _yes_or_no(content: Content) -> tuple[int, int]:
    return 0, 1


def _any_number(content: Content) -> tuple[int, int]:
    return -MOST, MOST


def _percentage(content: Content) -> tuple[int, int]:
    return 0, 100


def _attribute(content: Content) -> tuple[int, int]:
    return 1, content.rules.attribute_max


_FIELD = Fact(kept="field")
_DONE = Fact(kept="tally", earned=True, story=True)
_IN_A_FIGHT = Fact(follows="the moves of a fight")
BOND_LIMIT = 100
SUM = "(sum)"
"""A fact that no pack can name: several numbers added and subtracted. Its key spells them out: `hp - money`."""
SAME = "(same)"
"""A fact that no pack can name: whether two names stand for one word. Its key is the two, with a space between."""

FACTS: dict[str, Fact] = {
    # The calendar
    "week": Fact(),
    "date": Fact(),
    "weekend": Fact(follows="day"),
    "day": Fact(words="days"),
    "block": Fact(words="blocks"),
    "during": Fact("upheavals", follows="week"),
    "weather": Fact(words="weathers", story=True),
    # The character
    "hp": _FIELD,
    "essence": Fact(kept="field", bounds=lambda c: (0, max(c.rules.essence_max, c.rules.starting_essence))),
    "money": _FIELD,
    "points": _FIELD,
    "knockouts": _FIELD,
    "place": Fact(words="places", kept="field", story=True),
    "element": Fact(words="elements", kept="field"),
    "fear": Fact(words="fears", kept="field"),
    "familiar": Fact(words="familiars", kept="field"),
    "ancestry": Fact(words="traits", kept="field"),
    "cared": Fact(bounds=_yes_or_no),
    "mana": Fact(bounds=_yes_or_no),
    **dict.fromkeys(ATTRIBUTES, Fact(bounds=_attribute)),
    "attribute": Fact("attributes", bounds=_attribute, need=("attribute", "{}")),
    "skill": Fact("skills", bounds=lambda c: (0, c.rules.skill_max), need=("skill", "{}")),
    "die": Fact(
        "dice", bounds=lambda c: (min(c.rules.skill_dice), max(c.rules.skill_dice)), need=("attribute", "{} die")
    ),
    "rank": Fact("subjects", bounds=lambda c: (0, len(RANKS)), need=("subject", "{}")),
    "knows": Fact("spells", bounds=_yes_or_no, earned=True, need=("spell", "the spell {}")),
    "spells": Fact(follows="knows.ID"),
    "has": Fact("items", earned=True, need=("item", "{}")),
    "recipe": Fact("recipes", bounds=_yes_or_no, earned=True, need=("recipe", "the recipe for {}")),
    "can": Fact("tags", bounds=_yes_or_no, follows="knows.ID or has.ID", need=("tag", "something tagged {}")),
    "trait": Fact("traits", bounds=_yes_or_no, earned=True, need=("trait", "{}")),
    "status": Fact("statuses", need=("status", "to have {}")),
    "hp_percent": Fact(bounds=_percentage, follows="hp"),
    # A fight. Outside one, each number is 0 and the terrain is floor.
    **dict.fromkeys(("round", "allies_adjacent", "foes_adjacent", "flanking", "distance"), _IN_A_FIGHT),
    "terrain": _IN_A_FIGHT._replace(words="terrains"),
    "target_status": _IN_A_FIGHT._replace(ids="statuses"),
    "target_element": _IN_A_FIGHT._replace(words="elements"),
    "target_hp_percent": _IN_A_FIGHT._replace(bounds=_percentage),
    # Schoolwork
    "demerits": _FIELD,
    "absences": _FIELD,
    "standing": Fact(bounds=lambda c: (1, MOST)),
    "average": Fact(bounds=_percentage, follows="grade.ID"),
    "takes": Fact("courses", bounds=_yes_or_no, need=("course", "to take {}")),
    "grade": Fact("courses", bounds=_percentage, need=("course", "{} grade")),
    "studied": Fact("courses", bounds=_yes_or_no, need=("course", "to study {}")),
    "attended": _DONE._replace(ids="sessions", never="another lesson or exam takes its place"),
    # People
    "who": Fact(words="characters"),
    "friends": Fact(follows="bond.ID"),
    "rivals": Fact(follows="bond.ID"),
    "bond": Fact(
        "characters", bounds=lambda c: (-BOND_LIMIT, BOND_LIMIT), story=True, need=("person", "friendship with {}")
    ),
    "step": Fact(
        "characters", bounds=lambda c: (0, len(c.minds.bond_steps)), story=True, need=("person", "steps with {}")
    ),
    "stories": Fact("friendship_steps", follows="step.ID"),
    "here": Fact("characters", bounds=_yes_or_no, story=True, need=("person", "{} to be here")),
    "role": Fact("characters", bounds=_any_number),
    "is": Fact("characters", bounds=_yes_or_no),
    "made_up": Fact(bounds=_yes_or_no),
    "temperament": Fact(words="temperaments", kept="field"),
    "feels": Fact("characters", bounds=lambda c: (-BOND_LIMIT, BOND_LIMIT)),
    "feud": Fact("characters", bounds=_yes_or_no),
    "feuds": Fact(),
    "ahead": Fact("characters", bounds=_any_number, follows="standing"),
    "overtook": Fact("characters", bounds=_yes_or_no, follows="standing"),
    "climbed": Fact(bounds=_any_number, follows="standing"),
    "saw": Fact("deeds"),
    "heard": Fact("deeds"),
    "rumours": Fact(),
    "believes": Fact("characters", bounds=_yes_or_no),
    "spread": Fact("characters", bounds=_yes_or_no),
    "did": _DONE._replace(ids="deeds", earned=False),
    # The story
    "flag": Fact("flags", earned=True, story=True),
    "seen": _DONE._replace(ids="scenes"),
    "failed": _DONE._replace(ids="scenes", never="that scene has no check to fail"),
    "missed": _DONE._replace(ids="scenes", never="that scene is not an event"),
    "made": _DONE._replace(ids="recipes", earned=False, need=("recipe", "to have made {}")),
    "clue": _DONE._replace(ids="clues", bounds=_yes_or_no, need=("clue", "the clue '{}'")),
    "clues": Fact(counts="clue", bounds=lambda c: (0, len(c.clues)), follows="clue.ID"),
    "claimed": Fact("questions", wordy=True, story=True),
    "right": Fact("questions", bounds=_yes_or_no, story=True),
    "proved": Fact("questions", bounds=_yes_or_no, story=True),
    "solved": Fact(bounds=_yes_or_no, story=True),
    "found": _DONE._replace(ids="secrets", bounds=_yes_or_no),
    "secrets": Fact(counts="found", follows="found.ID"),
    "won": _DONE._replace(ids="encounters"),
    "lost": _DONE._replace(ids="encounters"),
    "spared": _DONE._replace(ids="encounters"),
    "felled": _DONE._replace(ids="encounters"),
    "calling": Fact(words="ambitions", story=True),
    "achieved": _DONE._replace(ids="ambitions", bounds=_yes_or_no, never="its `if` never holds"),
    "ending": Fact(words="endings"),
    "counter": Fact("counters", bounds=lambda c: (-MOST, MOST), story=True, need=("counter", "{}")),
    "leader": Fact("groups", wordy=True, story=True),
    "yours": Fact("groups", wordy=True, follows="what the counter's `yours` asks about"),
    "draw": Fact("draws", wordy=True, story=True),
    "chance": Fact("chances", bounds=lambda c: (1, 100), follows="date"),
    # What the parser makes of a comparison that is not of one name with a number
    WORD: Fact("flags", wordy=True, story=True),
    SUM: Fact(follows="its parts"),
    SAME: Fact(bounds=_yes_or_no, follows="its parts"),
}
