"""Things that are played: outcomes, choices, scenes, lessons, exams and encounters."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.content.schema import fields as f
from game.rules.names import Band, Nearness, Status
from game.rules.tables import Count, Number, Positive, Steps


class Part(Struct, kw_only=True, omit_defaults=True, gc=False):
    """Any piece of a pack. Content is a tree, so the cycle collector need not track it."""


class Aside(Part, kw_only=True):
    """A paragraph shown only when its condition holds."""

    when: f.Condition = f.called("if", "")
    text: f.Prose


class Later(Part, kw_only=True):
    """A scene that comes back after some days."""

    scene: f.SceneId
    days: Count = 3


class Outcome(Part, kw_only=True):
    """Text to show and what changes."""

    text: f.Prose = ""
    asides: tuple[Aside, ...] = ()
    points: Number = 0
    study_points: Number = 0
    essence: Number = 0
    hp: Number = 0
    money: Number = 0
    demerits: Number = 0
    marks: Number = 0
    focus: Number = 0
    give: tuple[f.ItemId, ...] = ()
    take: tuple[f.ItemId, ...] = ()
    conjure: tuple[f.ItemId, ...] = ()
    teach: tuple[f.SpellId, ...] = ()
    learn: tuple[f.SpellId, ...] = ()
    recipe: tuple[f.RecipeId, ...] = ()
    component: tuple[f.ComponentId, ...] = ()
    studied: tuple[f.CourseId, ...] = ()
    trait: tuple[f.TraitId, ...] = ()
    lose_trait: tuple[f.TraitId, ...] = ()
    status: tuple[Status, ...] = ()
    bond: dict[f.Someone, Number] = {}
    deed: f.DeedId = ""
    feud: Annotated[tuple[f.Someone, ...], Meta(min_length=2, max_length=2)] | None = None
    reconcile: Annotated[tuple[f.Someone, ...], Meta(min_length=2, max_length=2)] | None = None
    set: tuple[f.Flag, ...] = ()
    clear: tuple[f.FlagId, ...] = ()
    add: dict[f.Flag, Number] = {}
    clue: tuple[f.ClueId, ...] = ()
    weather: f.WeatherId = ""
    growth: Count = 0
    calm: Count = 0
    move: f.PlaceId = ""
    takes_block: bool = False
    again: bool = False
    end_term: bool = False
    later: Later | None = None
    scene: f.SceneId = ""
    goto: f.Id = ""


class Choice(Outcome, kw_only=True):
    """One thing the player may do. Its own effects come first, then any check and the branch that follows."""

    label: f.Name
    when: f.Condition = f.called("if", "")
    needs: f.Condition = ""
    manner: f.Manner | None = None
    check: f.CheckText = ""
    subjects: tuple[f.SubjectId, ...] = ()
    rushed: bool = False
    magic: bool = False
    tag: f.TagId = ""
    least: f.ScopeText = "plain target moment"
    potency: Count = 0
    encounter: f.EncounterId = ""
    passed: Outcome | None = f.called("pass", None)
    failed: Outcome | None = f.called("fail", None)
    bands: dict[Band, Outcome] = {}


class Step(Outcome, kw_only=True):
    """A passage and the choices after it."""

    choices: tuple[Choice, ...] = ()


SceneKind = Literal["story", "everyday", "event", "action", "bond", "detention", "curfew", "infirmary", "called"]


class Scene(Step, kw_only=True):
    """A first step, the steps it can lead to, and when the stand-in GM may run it."""

    id: f.Id
    title: f.Name
    also: tuple[f.Name, ...] = ()
    kind: SceneKind = "story"
    when: f.Condition = f.called("if", "")
    at: tuple[f.PlaceId, ...] = ()
    weeks: f.Weeks = ()
    days: tuple[f.DayId, ...] = ()
    blocks: tuple[f.BlockId, ...] = ()
    who: f.Role = ""
    cast: tuple[f.CharacterId, ...] = ()
    urgent: bool = False
    tense: bool = False
    weight: Positive = 10
    thread: Annotated[str, Meta(extra={"read": "ref", "section": "threads", "also": ()})] = ""
    embodies: dict[f.FearId, Nearness] = {}
    notice: f.Prose = ""
    missed: Outcome | None = None
    step: Count = 0
    steps: dict[f.Id, Step] = {}


class Beat(Part, kw_only=True):
    """One of a lesson's four Intellect checks."""

    text: f.Prose
    passed: Outcome | None = f.called("pass", None)
    failed: Outcome | None = f.called("fail", None)


class Lesson(Part, kw_only=True):
    """One meeting of a course."""

    id: f.Id
    course: f.CourseId
    week: Positive = 1
    meeting: Positive = 1
    title: f.Name
    text: f.Prose = ""
    asides: tuple[Aside, ...] = ()
    spell: f.SpellId = ""
    learned: f.Prose = ""
    practised: f.Prose = ""
    checks: Annotated[tuple[Beat, ...], Meta(min_length=4, max_length=4)]
    approach: Step | None = None
    extra: Choice | None = None
    closing: Outcome | None = None
    rewards: Steps | None = None


class Exam(Part, kw_only=True):
    """A practical obstacle in place of a lesson. Each task passed is a mark."""

    id: f.Id
    course: f.CourseId
    week: Positive
    meeting: Positive = 1
    title: f.Name
    text: f.Prose = ""
    asides: tuple[Aside, ...] = ()
    embodies: dict[f.FearId, Nearness] = {}
    tasks: Annotated[dict[f.Id, Step], Meta(min_length=1)]
    passed: Outcome | None = f.called("pass", None)
    failed: Outcome | None = f.called("fail", None)


class Encounter(Part, kw_only=True):
    """A fight, on a map or as a quick confrontation, and the ways round it."""

    id: f.Id
    title: f.Name
    text: f.Prose
    asides: tuple[Aside, ...] = ()
    map: f.MapId = ""
    foes: Annotated[tuple[f.Opponent, ...], Meta(min_length=1, max_length=12)]
    allies: Annotated[tuple[f.Opponent, ...], Meta(max_length=6)] = ()
    warded: bool = False
    ambush: bool = False
    peace: Annotated[tuple[Choice, ...], Meta(min_length=1)]
    win: Outcome
    loss: Outcome
    flight: Outcome
    draw: Outcome
