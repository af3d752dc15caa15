"""The school: its calendar, places, courses, plot and the stand-in GM's tables."""

from typing import Annotated, Literal

from msgspec import Meta

from game.content.schema import fields as f
from game.content.schema.magic import Entry
from game.content.schema.scripts import Aside, Outcome, Part, Scenery
from game.rules.books import BOOKS, Book
from game.rules.names import Band, Die
from game.rules.tables import Count, Number, Percent, Positive

Dislike = Annotated[int, Meta(ge=-1000, le=-1)]
"""A feeling below that of a stranger, who stands at 0."""
EnrolStep = Literal[
    "student", "name", "pronouns", "ancestry", "attributes", "element", "skills", "dice",
    "ranks", "fear", "familiar", "electives", "calling", "sign",
]  # fmt: skip


class Block(Part, kw_only=True):
    id: f.Id
    kind: Literal["main", "short", "night"] = "main"


class Setting(Part, kw_only=True):
    """The `campaign:` section. Later packs change only the keys they give."""

    title: f.Name = "Spellterm"
    standalone: bool = False
    rulebooks: Annotated[tuple[Book, ...], Meta(min_length=1)] = BOOKS
    paper: f.Name = "The school paper"
    editor: f.CharacterId = ""
    weeks: Annotated[int, Meta(ge=1, le=520)] = 12
    days: Annotated[tuple[f.Id, ...], Meta(min_length=1, max_length=14)] = (
        "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday",
    )  # fmt: skip
    weekend: tuple[f.DayId, ...] | None = None
    blocks: Annotated[tuple[Block, ...], Meta(min_length=2, max_length=12, extra={"read": "blocks"})] = (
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
    sleepless: tuple[f.TraitId, ...] = ()
    """The traits that come of owing one night's sleep, two, and so on."""
    duel: f.EncounterId = ""
    scuffle: f.EncounterId = ""
    arrival: dict[EnrolStep, f.Prose] = {}
    opening: f.Prose = ""
    scenery: dict[f.Name, Scenery] = {}


class Minds(Part, kw_only=True):
    """The `minds:` section: the weights of friendship and of the stand-in GM."""

    friend: Positive = 15
    grudge: Dislike = -10
    feud: Dislike = -20
    bond_steps: Annotated[tuple[Positive, ...], Meta(min_length=1)] = (4, 12, 22, 34, 48)
    bond_rest_days: Count = 3
    bond_blocks: tuple[Count, ...] = ()
    """For each step of a friendship, the full blocks to be spent together since the step before."""
    warmth_rest_days: Count = 0
    """If above 0, a classmate who is `close` warms only to a full block of the player's time, and only this often."""
    neglect: Count = 0
    """How much a classmate who is more than acquainted cools in a week with no block spent together.

    It is twice this until their friendship has taken its first step.
    """
    charisma_per_warmth: Count = 0
    """Each so many points of Charisma above or below the middle make a full block's visit 1 warmer or cooler."""
    chat: Count = 1
    acquainted: Count = 6
    words: Count = 3
    """The most that replies and remarks can add to a feeling in a week."""
    words_to_friends: Count = 1
    remark_percent: Percent = 20
    """The chance that a classmate who is keeping company thinks of a move to make."""
    company: Count = 2
    gift: Count = 2
    loved_gift: Count = 6
    favour_cost: Count = 2
    """How much less a classmate likes someone for whom they have given up their time."""
    assist_rest_days: Count = 7
    """How long after helping with a craft they will not help again."""
    ally_step: Positive = 2
    perk_step: Positive = 3
    cover_step: Positive = 4
    memories: Positive = 8
    witnesses: Count = 2
    scene_percent: Percent = 0
    quiet_percent: Percent = 4
    roles_percent: Percent = 27
    """The chance that a scene with roles is looked for before any other."""
    rumour_hearers: Count = 4
    scene_rest_days: Count = 28
    breather_tension: Positive = 5
    approach_percent: Percent = 30
    # What classmates do with a block
    exam_keenness: Positive = 4
    """How many times keener they are to attend an exam than a lesson."""
    early_night: Count = 200
    """The weight of keeping curfew, against a temperament's `skip`."""
    appetite: Count = 2
    """The weight of a meal in a short block, for each point of `seek` and `roam`."""
    weariness: Positive = 4
    """How many times more they want to rest when badly hurt or out of mana."""
    contenders: Count = 1
    """Those this high in the rankings keep every rule, always reroll, and take the approach worth most marks."""
    wits_percent: Percent = 4
    """Each point of Intellect's share in the chance of knowing an answer. Studying counts as four points more."""
    pledged_percent: Percent = 10
    """The share of their free blocks that even the least willing give to a project, once rallied."""
    pledged_keenness: Count = 5
    """What each point of a temperament's `volunteers` adds to that."""
    library_percent: Percent = 50
    stacks_kept: Count = 12
    """They sell the rest of their bag at the week's end."""
    # How classmates get on with each other
    first_impressions: Count = 3
    loyalty_percent: Percent = 40
    """The chance that the company they seek is their best friend's."""
    close: Positive = 30
    """Mere company takes a friendship this far and no further."""
    tiff_percent: Percent = 8
    """The chance that time with someone who is not a friend ends in a quarrel."""
    clash_percent: Percent = 30
    """The same, between temperaments that clash."""
    sore: Dislike = -6
    """The feeling at which they start to pick quarrels with someone."""
    brooding: Count = 5
    """The weight of picking one, on top of a temperament's `quarrel`."""
    rancour: Count = 3
    """How much less they like someone for having quarrelled with them."""
    quarrel_rest_days: Count = 4
    feud_percent: Percent = 30
    """The chance that a quarrel between two who cannot stand each other starts a feud, and does not clear the air."""
    fade_percent: Percent = 10
    """The share of their feelings for each other that goes each week, rounded up."""
    peace_percent: Percent = 25
    """The chance each week that a feud between classmates burns out."""
    truce_days: Count = 28
    """How long after a feud they keep out of another, or after clearing the air pick no quarrel."""


class Place(Entry, kw_only=True):
    asides: tuple[Aside, ...] = ()
    exits: tuple[f.PlaceId, ...] = ()
    offers: tuple[f.Facility, ...] = ()
    workshop: tuple[f.CraftId, ...] = ()
    forage: tuple[f.ItemId, ...] = ()
    shut: dict[f.BlockId, f.Prose] = {}
    """The blocks in which the player cannot `go` there, with what they are told."""
    also: tuple[f.Name, ...] = ()
    directions: dict[f.Direction, f.PlaceId] = {}
    scenery: dict[f.Name, Scenery] = {}
    responses: dict[f.VerbId, f.Prose] = {}


class Secret(Outcome, kw_only=True):
    """Found once: by searching, with a tag, with an item or, if none is given, by examining."""

    id: f.Id
    when: f.Condition = f.called("if", "")
    search: f.CheckText = ""
    tag: f.TagId = ""
    item: f.ItemId = ""


class Thing(Entry, kw_only=True):
    also: tuple[f.Name, ...] = ()
    place: f.PlaceId
    when: f.Condition = f.called("if", "")
    asides: tuple[Aside, ...] = ()
    secrets: tuple[Secret, ...] = ()
    examined_by: tuple[f.VerbId, ...] = ()
    searched_by: tuple[f.VerbId, ...] = ()
    responses: dict[f.VerbId, f.Prose] = {}
    magic: dict[f.TagId, f.Prose] = {}


class Pastime(Entry, kw_only=True):
    """Something to do at a place, as often as there are blocks to spend on it."""

    place: f.PlaceId
    when: f.Condition = f.called("if", "")
    about: tuple[f.Name, ...] = ()
    """Words, besides those of its name, that suggest it to a player who is at its place."""
    short: bool = False
    check: f.CheckText
    subjects: tuple[f.SubjectId, ...] = ()
    lines: tuple[f.Prose, ...] = ()
    passed: Outcome | None = f.called("pass", None)
    failed: Outcome | None = f.called("fail", None)


class Course(Entry, kw_only=True):
    subject: f.SubjectId = ""
    die: Die = "smart"
    """What its lessons are cast with, when Teens on Mana is played alone."""
    teacher: f.CharacterId
    place: f.PlaceId
    meets: Annotated[tuple[f.EncounterFrame, ...], Meta(min_length=1)]
    core: bool = False
    skills: tuple[f.SkillId, ...] = ()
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

    also: tuple[f.Name, ...] = ()
    when: f.Condition = f.called("if", "")
    answers: tuple[Answer, ...] = ()


class Thread(Entry, kw_only=True):
    """A line in the journal, open while `if` holds and `until` does not."""

    when: f.Condition = f.called("if", "")
    until: f.Condition = ""
    deadline: Count = 0
    due: f.EncounterFrame = ""
    hints: tuple[Aside, ...] = ()


class Ending(Entry, kw_only=True):
    """The first ending whose condition holds closes the term."""

    when: f.Condition = f.called("if", "")
    asides: tuple[Aside, ...] = ()


class Note(Aside, kw_only=True):
    """A tip, an epilogue paragraph or a hint at what was missed."""

    id: f.Id
    priority: Count = 0


class Epilogue(Note, kw_only=True):
    """`always` exempts it from the limit. With `for_friend`, it is asked and told of a friend, as `who`."""

    always: bool = False
    for_friend: bool = False


class Twist(Outcome, kw_only=True):
    """A benefit or consequence for a cast whose scene wrote none."""

    id: f.Id
    band: Band
    when: f.Condition = f.called("if", "")


class Flourish(Part, kw_only=True):
    """A way to narrate one result of a confrontation."""

    id: f.Id
    result: Literal["riposte", "miss", "graze", "hurt", "hit", "grave"]
    label: f.Name
    text: f.Prose
    deed: f.DeedId = ""


class Headline(Part, kw_only=True):
    id: f.Id
    about: Literal["top", "climber", "feud", "peace", "friends", "duel", "spells", "truant", "deed", "filler"]
    editor: bool = False
    """It is for a story about the paper's own editor, who is `{actor}`."""
    when: f.Condition = f.called("if", "")
    text: f.Line


class Map(Entry, kw_only=True):
    grid: f.Grid
    hazard: f.Name = "loose masonry"
