"""The school: its calendar, places, courses, plot and the stand-in GM's tables."""

from typing import Annotated, Literal

from msgspec import Meta

from game.content.schema import fields as f
from game.content.schema.magic import Entry
from game.content.schema.scripts import Aside, Outcome, Part
from game.rules.names import Band, Skill
from game.rules.tables import Count, Number, Percent, Positive

EnrolStep = Literal[
    "student", "name", "pronouns", "ancestry", "attributes", "element", "skills", "dice",
    "ranks", "fear", "familiar", "electives", "sign",
]  # fmt: skip


class Block(Part, kw_only=True):
    id: f.Id
    kind: Literal["main", "short", "night"] = "main"


class Setting(Part, kw_only=True):
    """The `campaign:` section. Later packs change only the keys they give."""

    title: f.Name = "Spellterm"
    standalone: bool = False
    paper: f.Name = "The school paper"
    weeks: Annotated[int, Meta(ge=1, le=520)] = 12
    days: Annotated[tuple[f.Id, ...], Meta(min_length=1, max_length=14)] = (
        "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday",
    )  # fmt: skip
    weekend: tuple[f.DayId, ...] | None = None
    blocks: Annotated[tuple[Block, ...], Meta(min_length=2, max_length=12)] = (
        Block(id="preparation", kind="short"),
        Block(id="morning"),
        Block(id="lunch", kind="short"),
        Block(id="afternoon"),
        Block(id="evening"),
        Block(id="night", kind="night"),
    )
    start: f.PlaceId = ""
    electives: Count = 5
    crowd: Count = 12
    kit: tuple[f.ItemId, ...] = ()
    duel: f.EncounterId = ""
    scuffle: f.EncounterId = ""
    arrival: dict[EnrolStep, f.Prose] = {}
    opening: f.Prose = ""


class Minds(Part, kw_only=True):
    """The `minds:` section: the weights of friendship and of the stand-in GM."""

    friend: Positive = 15
    grudge: Number = -10
    feud: Number = -20
    bond_steps: Annotated[tuple[Positive, ...], Meta(min_length=1)] = (4, 12, 22, 34, 48)
    bond_rest_days: Count = 3
    chat: Count = 1
    company: Count = 2
    memories: Positive = 8
    witnesses: Count = 2
    scene_percent: Percent = 10
    quiet_percent: Percent = 7
    scene_rest_days: Count = 28
    breather_tension: Positive = 5
    approach_percent: Percent = 30


class Place(Entry, kw_only=True):
    asides: tuple[Aside, ...] = ()
    exits: tuple[f.PlaceId, ...] = ()
    offers: tuple[f.Facility, ...] = ()
    workshop: tuple[f.CraftId, ...] = ()
    forage: tuple[f.ItemId, ...] = ()


class Secret(Outcome, kw_only=True):
    """Found once: by searching, with a tag, with an item or, if none is given, by examining."""

    id: f.Id
    when: f.Condition = f.called("if", "")
    search: f.CheckText = ""
    tag: f.TagId = ""
    item: f.ItemId = ""


class Thing(Entry, kw_only=True):
    place: f.PlaceId
    when: f.Condition = f.called("if", "")
    asides: tuple[Aside, ...] = ()
    secrets: tuple[Secret, ...] = ()


class Pastime(Entry, kw_only=True):
    """Something to do at a place, as often as there are blocks to spend on it."""

    place: f.PlaceId
    when: f.Condition = f.called("if", "")
    short: bool = False
    check: f.CheckText
    subjects: tuple[f.SubjectId, ...] = ()
    lines: tuple[f.Prose, ...] = ()
    passed: Outcome | None = f.called("pass", None)
    failed: Outcome | None = f.called("fail", None)


class Course(Entry, kw_only=True):
    subject: f.SubjectId = ""
    teacher: f.CharacterId
    place: f.PlaceId
    meets: Annotated[tuple[f.Meeting, ...], Meta(min_length=1)]
    core: bool = False
    skills: tuple[Skill, ...] = ()
    remarks: dict[int, f.Prose] = {}


class Weather(Entry, kw_only=True):
    weight: Count = 10
    forage: Number = 0
    waters: bool = False


class Upheaval(Entry, kw_only=True):
    """Weeks in which the school's routine is not what it was."""

    weeks: f.Weeks
    ends: f.Prose = ""
    moved: dict[f.PlaceId, f.PlaceId] = {}
    classes: dict[f.BlockId, f.BlockId] = {}
    curfew: f.BlockId = ""
    trait: f.TraitId = ""


class Answer(Outcome, kw_only=True):
    who: f.CharacterId
    when: f.Condition = f.called("if", "")


class Topic(Entry, kw_only=True):
    """Something to ask people about."""

    when: f.Condition = f.called("if", "")
    answers: tuple[Answer, ...] = ()


class Thread(Entry, kw_only=True):
    """A line in the journal, open while `if` holds and `until` does not."""

    when: f.Condition = f.called("if", "")
    until: f.Condition = ""
    deadline: Count = 0
    hints: tuple[Aside, ...] = ()


class Ending(Entry, kw_only=True):
    """The first ending whose condition holds closes the term."""

    when: f.Condition = f.called("if", "")
    asides: tuple[Aside, ...] = ()


class Note(Aside, kw_only=True):
    """A tip, an epilogue paragraph or a hint at what was missed."""

    id: f.Id


class Twist(Outcome, kw_only=True):
    """A benefit or consequence for a cast whose scene wrote none."""

    id: f.Id
    band: Band
    when: f.Condition = f.called("if", "")


class Flourish(Part, kw_only=True):
    """A way to narrate one result of a confrontation."""

    id: f.Id
    result: Literal["riposte", "miss", "hit", "grave"]
    label: f.Name
    text: f.Prose
    deed: f.DeedId = ""


class Headline(Part, kw_only=True):
    id: f.Id
    about: Literal["top", "climber", "feud", "peace", "friends", "duel", "spells", "truant", "deed", "filler"]
    when: f.Condition = f.called("if", "")
    text: f.Line


class Map(Entry, kw_only=True):
    grid: f.Grid
    hazard: f.Name = "loose masonry"
