"""Things that are played: outcomes, choices, scenes, lessons, exams and encounters."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from game.content.schema import fields as f
from game.content.schema.tactics import Aim, Form, Wave, Windup
from game.rules.names import ATTRIBUTES, Band, Nearness
from game.rules.tables import Count, Positive, Steps


class Part(Struct, kw_only=True, omit_defaults=True, gc=False):
    """Any piece of a pack. Content is a tree, so the cycle collector need not track it."""


class Aside(Part, kw_only=True):
    """A paragraph shown only when its condition holds."""

    when: f.Condition = f.called("if", "")
    text: f.Prose


class Scenery(Part, kw_only=True):
    """A noun that can be examined. It is listed under its names, with commas between them."""

    text: f.Prose
    responses: dict[f.VerbId, f.Prose] = {}
    magic: dict[f.TagId, f.Prose] = {}


class Later(Part, kw_only=True):
    """A scene that comes back after some days."""

    scene: f.SceneId
    days: Count = 3


class Rumour(Part, kw_only=True):
    """A story that `about` did a deed, perhaps `to` somebody. It is false unless it is `truthful`."""

    deed: f.DeedId
    about: f.Someone = "player"
    to: f.Someone = ""
    source: f.Someone = f.called("from", "")
    truthful: bool = False


class Fortune(Part, kw_only=True):
    """What an outcome does to one of its people. `deed` is something that they are seen to do, perhaps `to` another."""

    essence: f.Rollable = 0
    money: f.Rollable = 0
    demerits: f.Rollable = 0
    marks: f.Rollable = 0
    feels: dict[f.Someone, f.Rollable] = {}
    deed: f.DeedId = ""
    to: f.Someone = ""


class Effect(NamedTuple):
    """What one of an outcome's keys does, for whatever reads a pack without playing it.

    `game.mechanics.effects` carries it out.
    """

    fact: str = ""
    """The number that it moves, as a condition names it. For a key that takes ids, the part before the dot."""
    how: Literal["", "add", "raise", "clear"] = ""
    """How it is certain to move it, if it is. `raise` makes a zero 1."""
    verb: str = "changes"
    up: bool = True
    """Which way it moves each id that it lists."""
    blurs: tuple[str, ...] = ()
    """The facts that it changes by an amount which only play can tell."""
    worth: Literal[-1, 0, 1] = 0
    """Whether raising its fact is a reward (1) or a cost (-1). Otherwise it is a turn of the story."""
    story: bool = False
    """Only the player's own outcomes have this effect."""


ODDS = "(odds)"
"""A fact that no pack can name: the player's chance at a written check."""
WORD = "(word)"
"""A fact that no pack can name: the word that a flag holds. `flag.house == heron` asks it."""
ANYTHING = "(anything)"
"""In `blurs`, every fact."""
ROLLABLE = frozenset((
    "hp", "essence", "points", "study_points", "money", "demerits", "marks", "focus", "bond", "skills", "add",
    "set_number", "set_counter", "add_counter", "add_own",
))  # fmt: skip
"""The keys of an outcome whose amounts may be dice."""
FORTUNES = ("essence", "money", "demerits", "marks")
"""The plain amounts of a `Fortune`."""
_COUNTER = Effect("counter", blurs=("counter", "leader"), story=True)
_BY_TRAITS = ("can", "knows", "attribute", "hp", "hp_percent", ODDS, *ATTRIBUTES)
_BY_FEELINGS = ("bond", "friends", "rivals")
_STORY = Effect(story=True)
_SOCIAL = Effect(blurs=("role", "rumours", "did", "money", "essence", "demerits", *_BY_FEELINGS), story=True)
_Pair = Annotated[tuple[f.Someone, ...], Meta(min_length=2, max_length=2)]


class Outcome(Part, kw_only=True):
    """Text to show and what changes. Effects are applied in the order in which they are declared."""

    text: f.Prose = ""
    asides: tuple[Aside, ...] = ()
    review: Annotated[tuple[f.QuestionId, ...], _STORY] = ()
    hp: Annotated[f.Rollable, Effect("hp", blurs=("hp", "hp_percent"), worth=1)] = 0
    hurt: Annotated[Count, Effect(blurs=("hp", "hp_percent"))] = 0
    essence: Annotated[f.Rollable, Effect("essence", "add", worth=1)] = 0
    points: Annotated[f.Rollable, Effect("points", "add", worth=1)] = 0
    study_points: Annotated[f.Rollable, Effect("study_points", worth=1)] = 0
    money: Annotated[f.Rollable, Effect("money", "add", worth=1)] = 0
    demerits: Annotated[f.Rollable, Effect("demerits", "add", worth=-1)] = 0
    marks: Annotated[f.Rollable, Effect("marks", blurs=("grade", "average", "standing"), worth=1)] = 0
    skills: Annotated[dict[f.SkillId, f.Rollable], Effect("skill", blurs=("skill", ODDS), worth=1)] = f.EMPTY
    take: Annotated[tuple[f.ItemId, ...], Effect("has", "add", "takes", up=False, blurs=("can",), worth=1)] = ()
    give: Annotated[tuple[f.ItemId, ...], Effect("has", "add", "gives", blurs=("can",), worth=1)] = ()
    conjure: Annotated[tuple[f.ItemId, ...], Effect("has", "add", "conjures", blurs=("can",), worth=1)] = ()
    teach: Annotated[tuple[f.SpellId, ...], Effect("knows", verb="teaches", worth=1)] = ()
    learn: Annotated[tuple[f.SpellId, ...], Effect("knows", "raise", "teaches", blurs=("can", "spells"), worth=1)] = ()
    recipe: Annotated[tuple[f.RecipeId, ...], Effect("recipe", "raise", "teaches", worth=1)] = ()
    component: Annotated[tuple[f.ComponentId, ...], Effect("component", verb="teaches", worth=1)] = ()
    studied: Annotated[tuple[f.CourseId, ...], Effect("studied", "raise", "gives", worth=1)] = ()
    trait: Annotated[tuple[f.TraitId, ...], Effect("trait", "raise", "gives", blurs=_BY_TRAITS)] = ()
    lose_trait: Annotated[tuple[f.TraitId, ...], Effect("trait", "clear", "takes", up=False, blurs=_BY_TRAITS)] = ()
    status: Annotated[tuple[f.StatusId, ...], Effect(blurs=("status", *_BY_TRAITS))] = ()
    bond: Annotated[dict[f.Someone, f.Rollable], Effect("bond", blurs=_BY_FEELINGS, worth=1)] = f.EMPTY
    deed: Annotated[f.DeedId, Effect("did", blurs=("did", *_BY_FEELINGS))] = ""
    focus: Annotated[f.Rollable, Effect("focus", worth=1)] = 0
    feud: Annotated[_Pair | None, _STORY] = None
    reconcile: Annotated[_Pair | None, _STORY] = None
    others: Annotated[dict[f.Someone, Fortune], _SOCIAL] = f.called("for", f.EMPTY)
    rumour: Annotated[Rumour | None, _SOCIAL] = None
    scotch: Annotated[tuple[f.Someone, ...], _SOCIAL] = ()
    set: Annotated[tuple[f.Flag, ...], Effect("flag", "raise", "sets", story=True)] = ()
    clear: Annotated[tuple[f.FlagId, ...], Effect("flag", "clear", "clears", False, (WORD,), story=True)] = ()
    set_number: Annotated[dict[str, int], Effect("flag", blurs=("flag", WORD), story=True)] = f.internal("set_number")
    set_word: Annotated[dict[str, str], Effect(blurs=("flag", WORD), story=True)] = f.internal("set_word")
    set_counter: Annotated[dict[str, int], _COUNTER] = f.internal("set_counter")
    add: Annotated[dict[f.Flag, f.Rollable], Effect("flag", "add", story=True)] = f.EMPTY
    add_counter: Annotated[dict[str, int], _COUNTER] = f.internal("add_counter")
    add_own: Annotated[dict[str, int], Effect(blurs=_COUNTER.blurs)] = f.internal("add_own")
    """By group: what goes to the counter for which the person earns."""
    clue: Annotated[tuple[f.ClueId, ...], Effect("clue", "raise", "gives", blurs=("clues",), worth=1, story=True)] = ()
    weather: Annotated[f.WeatherId, Effect(blurs=("weather",), story=True)] = ""
    growth: Annotated[Count, _STORY] = 0
    calm: Annotated[Count, _STORY] = 0
    move: Annotated[f.PlaceId, Effect(blurs=("here", "place"), story=True)] = ""
    table: Annotated[f.TableId, Effect(blurs=(ANYTHING,))] = ""
    takes_block: Annotated[bool, _STORY] = False
    again: Annotated[bool, _STORY] = False
    end_term: Annotated[bool, _STORY] = False
    later: Annotated[Later | None, _STORY] = None
    scene: Annotated[f.SceneId, Effect(blurs=("who", "here", "place"), story=True)] = ""
    goto: f.Id = ""
    dice: dict[str, str] = f.internal("dice")
    """The amounts that are rolled, by `key`, `key.id` or `others.id.key`. The key holds only what is certain."""


Target = Literal["people", "beasts", "plants", "spirits", "water", "stone", "machines", "writing", "things"]
"""What an obstacle's magic is aimed at."""


class Choice(Outcome, kw_only=True):
    """One thing the player may do. Its own effects come first, then any check and the branch that follows."""

    label: f.Name
    when: f.Condition = f.called("if", "")
    needs: f.Condition = ""
    locked: f.Prose = ""
    """Why it is locked, shown instead of what `needs` asks."""
    automatic: bool = False
    binding: bool = False
    """It cannot be undone. The menu says so, and no standing answer takes it."""
    manner: f.Manner | None = None
    check: f.CheckText = ""
    subjects: tuple[f.SubjectId, ...] = ()
    rushed: bool = False
    magic: bool = False
    tag: f.TagId = ""
    least: f.ScopeText = "plain target moment"
    potency: Count = 0
    target: Target | None = None
    fixed: bool = False
    """Whether it stays as written when the house rules raise obstacles by the week."""
    encounter: f.EncounterId = ""
    passed: Outcome | None = f.called("pass", None)
    failed: Outcome | None = f.called("fail", None)
    bands: dict[Band, Outcome] = f.EMPTY
    also: tuple[f.Name, ...] = ()
    right: bool = False
    """The reasoned way through a puzzle. A step that has one is shuffled, and does not show what its choices pay."""


class Step(Outcome, kw_only=True):
    """A passage and the choices after it."""

    choices: tuple[Choice, ...] = ()


SceneKind = Literal[
    "story", "everyday", "event", "action", "bond", "visit", "detention", "curfew", "infirmary", "called"
]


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
    roles: Annotated[dict[f.Id, f.RoleCondition], Meta(max_length=6)] = {}
    urgent: bool = False
    tense: bool = False
    weight: Positive = 10
    thread: Annotated[str, Meta(extra={"read": "ref", "section": "threads", "also": ()})] = ""
    embodies: dict[f.FearId, Nearness] = {}
    gist: f.Prose = ""
    """What it is about, for the diary of a skip."""
    notice: f.Prose = ""
    closed: tuple[Aside, ...] = ()
    """Why an action is no longer on offer. The first that holds is given."""
    missed: Outcome | None = None
    step: Count = 0
    steps: dict[f.Id, Step] = {}
    scenery: dict[f.Name, Scenery] = {}


class Reply(Part, kw_only=True):
    """One of the answers that a student may give to a teacher's question."""

    label: f.Name
    also: tuple[f.Name, ...] = ()
    right: bool = False
    text: f.Prose = ""


class Task(Step, kw_only=True):
    """One part of an exam. With `answers`, its text is a question, and the answer bears on the roll that follows."""

    answers: tuple[Reply, ...] = ()


class Beat(Part, kw_only=True):
    """One of a lesson's four Intellect checks."""

    text: f.Prose
    answers: tuple[Reply, ...] = ()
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
    steps: dict[f.Id, Step] = {}
    extra: Choice | None = None
    closing: Outcome | None = None
    rewards: Steps | None = None
    scenery: dict[f.Name, Scenery] = {}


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
    tasks: Annotated[dict[f.Id, Task], Meta(min_length=1)]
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
    aim: Aim | None = None
    form: tuple[Form, ...] = ()
    windups: tuple[Windup, ...] = ()
    reinforcements: tuple[Wave, ...] = ()
    peace: tuple[Choice, ...]
    """Only a warded bout may have none, and then it begins at once."""
    win: Outcome
    loss: Outcome
    flight: Outcome | None = None
    draw: Outcome | None = None
