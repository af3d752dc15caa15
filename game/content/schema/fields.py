"""Kinds of value in a pack. The `extra` note on each tells the loader how to read and check it."""

from typing import Annotated, Any, Literal

from msgspec import NODEFAULT, Meta, field


def _ref(section: str, *also: str) -> Meta:
    return Meta(extra={"read": "ref", "section": section, "also": also}, description=f"The id of one of the {section}")


class _Empty(dict[Any, Any]):
    __setitem__ = __ior__ = setdefault = update = None  # type: ignore[assignment]


EMPTY: Any = _Empty()
"""A default that cannot be changed, and so can be shared. A dict of its own for each outcome would take megabytes."""


def called(name: str, default: object = NODEFAULT) -> Any:
    """A field whose YAML key is a Python keyword."""
    return field(name=name, default=default)


def internal(name: str) -> Any:
    """A mapping that the loader fills in from other keys. A pack cannot write it."""
    return field(name=f"_{name}", default=EMPTY)


Id = Annotated[str, Meta(extra={"read": "id"}, description="Letters, digits and underscores")]
Name = Annotated[str, Meta(extra={"read": "name"}, min_length=1, max_length=120)]
Prose = Annotated[str, Meta(extra={"read": "prose"}, description="Text; may hold {name}, {who} and the like")]
Line = Annotated[str, Meta(extra={"read": "line"}, description="Text about people; may hold {actor}, {target}…")]
Condition = Annotated[str, Meta(extra={"read": "condition"}, description="Such as: week >= 3 and flag.met_owl")]
RoleCondition = Annotated[str, Meta(extra={"read": "role"}, description="anyone, or such as: rival.standing <= 3")]
Switch = Annotated[str, Meta(extra={"read": "switch"}, description="true, false or a condition")]
Rollable = Annotated[int, Meta(extra={"read": "amount"}, ge=-1000, le=1000, description="Such as: 2, -1, 1d6, 2d6+1")]
CheckText = Annotated[str, Meta(extra={"read": "check"}, description="Such as: luck medium, herbalism 30, smart 9")]
ScopeText = Annotated[str, Meta(extra={"read": "scope"}, description="Such as: plain target moment")]
Grid = Annotated[str, Meta(extra={"read": "grid"}, description="Rows of # . ~ o _ ^ > * @ e")]
Weeks = Annotated[tuple[int, ...], Meta(extra={"read": "weeks"}, description="Such as: 3, or 3-5, or [1, 7-9]")]
EncounterFrame = Annotated[
    str, Meta(extra={"read": "meeting"}, description="A day and a block, such as: monday morning")
]
Pattern = Annotated[str, Meta(min_length=1, max_length=400, description="Such as: where is/are (the) X")]
Flag = Annotated[str, Meta(extra={"read": "flag"})]
Pronouns = Annotated[str, Meta(extra={"read": "pronouns"}, description="she, he, they, or three forms: xe/xem/xyr")]
DieSize = Annotated[int, Meta(extra={"read": "sides"}, ge=2, le=100, description="Such as: 8, or d8")]
Kilos = Annotated[float, Meta(ge=0, le=1000)]

BlockId = Annotated[str, _ref("blocks")]
CharacterId = Annotated[str, _ref("characters")]
ClueId = Annotated[str, _ref("clues")]
ComponentId = Annotated[str, _ref("components")]
CounterId = Annotated[str, _ref("counters")]
CourseId = Annotated[str, _ref("courses")]
CraftId = Annotated[str, _ref("crafts")]
CreatureId = Annotated[str, _ref("creatures")]
CueId = Annotated[str, _ref("cues")]
DayId = Annotated[str, _ref("days")]
DeedId = Annotated[str, _ref("deeds")]
EndingId = Annotated[str, _ref("endings")]
EncounterId = Annotated[str, _ref("encounters")]
FamiliarId = Annotated[str, _ref("familiars")]
FearId = Annotated[str, _ref("fears")]
FlagId = Annotated[str, _ref("flags")]
ItemId = Annotated[str, _ref("items")]
MapId = Annotated[str, _ref("maps")]
PlaceId = Annotated[str, _ref("places")]
QuestionId = Annotated[str, _ref("questions")]
RecipeId = Annotated[str, _ref("recipes")]
RollId = Annotated[str, _ref("rolls")]
SceneId = Annotated[str, _ref("scenes")]
SkillId = Annotated[str, _ref("skills")]
SpellId = Annotated[str, _ref("spells")]
StatusId = Annotated[str, _ref("statuses")]
SubjectId = Annotated[str, _ref("subjects")]
SynonymsId = Annotated[str, _ref("thesaurus")]
TableId = Annotated[str, _ref("tables")]
TagId = Annotated[str, _ref("tags")]
TemperamentId = Annotated[str, _ref("temperaments")]
ThingId = Annotated[str, _ref("things")]
TopicId = Annotated[str, _ref("topics")]
TraitId = Annotated[str, _ref("traits")]
VerbId = Annotated[str, _ref("verbs")]
WeatherId = Annotated[str, _ref("weathers")]
Someone = Annotated[str, _ref("characters", "who", "teacher", "player")]
Role = Annotated[str, _ref("characters", "anyone", "friend", "rival")]
Replier = Annotated[str, _ref("characters", "anyone")]
ShownClue = Annotated[str, _ref("clues", "any")]
Opponent = Annotated[str, _ref("opponents", "who")]

Direction = Literal["north", "south", "east", "west", "up", "down", "in", "out"]
Manner = Literal["diligent", "show_off", "help", "snoop"]
Facility = Literal["sleep", "eat", "study", "shop", "garden", "infirmary", "duel", "attune"]
Request = Literal["talk", "study", "duel", "lend", "fight", "tutor", "secret", "cover", "forgive", "mediate"]
Pursuit = Literal["attend", "skip", "study", "practise", "craft", "forage", "seek", "quarrel", "duel", "rest", "roam"]
Tactics = Literal["brute", "skirmisher", "caster", "coward", "healer"]
