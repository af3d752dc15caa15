"""Activities under way. They nest, so the state holds a stack of them, and each names its content by id.

Busy code asks `type(frame) is X`, because a failed `isinstance` of a struct takes three times as long.
"""

from typing import ClassVar, final

from msgspec import field

from game.content.schema.people import Sheet
from game.rules.names import Aim, Nearness
from game.world.data import Data
from game.world.events import Action, Roll
from game.world.person import PLAYER


class Test(Data, kw_only=True, omit_defaults=True):
    """A roll that is about to be made."""

    __test__ = False

    rule: str
    stat: str
    target: int
    reason: str = ""
    extra: dict[str, int] = {}
    subjects: tuple[str, ...] = ()
    tag: str = ""
    fears: dict[str, Nearness] = {}
    magic: bool = False
    rushed: bool = False
    stakes: bool = True
    bands: tuple[str, ...] = ()
    """The outcomes that have text of their own."""
    craft: bool = False
    """A helper needs a rank in the subject."""
    element: str = ""
    foe: str = ""
    """Whom it is made against, in a fight."""


class Frame(Data, kw_only=True, tag=True):
    activity: ClassVar[str] = ""
    """What `--json` calls it. A frame with no name is part of the activity beneath it."""
    state: str = "start"
    """The state of its machine, in `game.fsm`."""
    result: str = ""
    """How the frame above this one ended."""
    roll: Roll | None = None
    """The last roll made for this frame."""


@final
class BlockFrame(Frame, kw_only=True):
    """Free time: the bottom of every stack."""

    activity = "free"
    spent: bool = False
    """Something has used up the block."""
    ended: bool = False
    """What the player did with it is settled, whatever scenes follow."""
    walked: bool = False
    busy: int = 0
    """Blocks still owed to a long piece of work."""
    noticed: bool = False
    """The player has seen what this block offers, so a skip need not stop for it."""
    tried: bool = False
    """The routine's plan for this block has had its turn."""
    sought: bool = False
    """The player began the latest scene on purpose, so no standing answer plays it."""
    stepped: str = ""
    """A friend whose perk is owed once their scene ends."""
    intent: Action = ()
    """An action to take as soon as the next block starts."""

    @property
    def stage(self) -> str:
        """How far the block has got, which tells one of its rolls from another."""
        return "close" if self.ended else "spent" if self.spent else self.state


@final
class Enrolment(Frame, kw_only=True):
    activity = "enrolment"
    sheet: Sheet
    rolled: list[int]
    built: bool = False
    names: list[str] = []
    given: Sheet | None = None
    """What the command line already settled."""


@final
class Attempt(Frame, kw_only=True):
    """A roll of the player's, with its questions: take time? reroll? spend essence?"""

    test: Test
    refused: list[str] = []
    """Those who have been asked for essence already."""
    forced: bool = False
    """An author fixed the result, so it stands."""


@final
class PracticeFrame(Frame, kw_only=True):
    activity = "practice"
    spell: str


@final
class Keyword(Frame, kw_only=True):
    spell: str


@final
class LessonFrame(Frame, kw_only=True):
    activity = "class"
    lesson: str
    who: str = ""
    beat: int = 0
    successes: int = 0
    credit: int = 0
    focus: int = 0
    answered: bool | None = None
    """Whether the question before this check was answered rightly, if it was answered."""
    practising: bool = False
    at_once: bool = False
    nonstop: bool = False
    """The player asked not to be stopped even for their approach."""


@final
class ExamFrame(Frame, kw_only=True):
    activity = "exam"
    exam: str
    who: str = ""
    done: dict[str, bool] = {}
    task: str = ""


@final
class SceneFrame(Frame, kw_only=True):
    """A step of a scene, or of anything else with choices."""

    section: str
    id: str
    step: str = "start"
    choice: str = ""
    who: str = ""
    roles: dict[str, str] = {}
    """The person in each role."""
    failed: bool = False
    answered: bool | None = None
    """Whether its question was answered rightly, if it was answered."""
    silent: bool = False
    """Its question is let go by, as in a class left to a routine."""
    taken: list[str] = []
    """The choices already made in it, as `step label`."""
    labels: list[str] = []
    """The step's labels when `choice` was made, by which it is known again if it is reworded."""


@final
class Errand(Frame, kw_only=True):
    """An action in free time that is waiting for its roll."""

    activity = "errand"
    action: Action


class Method(Data, kw_only=True, omit_defaults=True):
    """How someone has chosen to go about a recipe."""

    aim: Aim = "plain"
    slow: bool = False
    helper: str = ""
    swaps: dict[str, str] = {}
    """Ingredients, and what stands in for each."""


@final
class Crafting(Frame, kw_only=True):
    activity = "crafting"
    recipe: str
    onto: str = ""
    """What an enchantment is to go on, as `person:id` or `item:id`, if the player said."""
    method: Method = field(default_factory=Method)
    job: str = ""
    """The project's job that the product is to be handed in for, if any."""
    planned: bool = False
    """The player has said how it is to be done, and it lacks nothing, so the plan is not shown."""


@final
class Improvising(Frame, kw_only=True):
    activity = "improvising"
    tag: str
    scope: str = "plain target moment"


@final
class Designing(Frame, kw_only=True):
    activity = "designing"
    components: list[str] = []
    shift: int = 0
    name: str = ""
    element: str = ""
    """The one chosen from among the components' elements, if any has been."""


@final
class EncounterFrame(Frame, kw_only=True):
    """An encounter, from first sight to aftermath."""

    activity = "encounter"
    encounter: str
    who: str = ""
    picked: bool = False
    """The player started it, whatever the encounter says of ambush."""
    ambush: bool = False
    fighters: list[str] = []


@final
class Confrontation(Frame, kw_only=True):
    activity = "confrontation"
    encounter: str
    foe: str
    hero: str = PLAYER
    """Whose confrontation it is. The outcome is told from their side."""
    turn: str = ""
    contests: int = 0
    move: str = ""
    spent: list[str] = []
    shaken: list[str] = []
    narration: str = ""
    """The kind of flourish with which the player is to tell the last result."""
    outcome: str = ""

    @property
    def engaged(self) -> bool:
        """Whether the opening contest has been made."""
        return bool(self.move)


class Casting(Data):
    """A spell that is not ready yet."""

    spell: str
    target: str
    owed: int
    turns: int


class Intent(Data):
    """What a foe has shown that they will do on their next turn."""

    action: Action
    due: bool = True
    """They expect to manage it on that turn."""
    offset: tuple[int, int] = (0, 0)
    """Where a wind-up is aimed, across and down from its maker."""
    settled: bool = False
    """It has been done, or spoiled."""
    damage_taken: int = 0
    """The HP that its maker has lost since beginning a wind-up."""


class Fighter(Data, kw_only=True):
    id: str
    side: int
    at: int
    ap: int = 0
    shield: int = 0
    slowed: int = 0
    throws: int = 0
    dodging: bool = False
    surged: bool = False
    casting: Casting | None = None
    out: str = ""
    intent: Intent | None = None
    has_acted: bool = False
    resting: int = 0
    """The turns before they can wind up again."""
    order: str = ""
    """What an ally has been told to do, or the id of the foe to attack."""
    watchful: int = 0
    """The HP that they lose before they watch where the blow came from. If this is 0, they never do."""
    unheeded: int = 0
    """The HP lost to blows since they last began to watch a place."""
    watching: list[int] = []


@final
class Fight(Frame, kw_only=True):
    activity = "combat"
    encounter: str
    grid: str
    hazard: str = ""
    fighters: list[Fighter]
    warded: bool = False
    turn: int = 0
    round: int = 1
    last_blood: int = 0
    worked: list[int] = []
    """The marked squares whose things have been worked or picked up."""
    held: list[int] = []
    """The rounds in which the player's side scored: held a mark, or worked or picked up a thing."""
    rival_score: int = 0
    rival_hit: bool = False
    """The rival has been hit since their last turn, and cannot score on their next."""
    verdict: str = ""
    """The `win` or `loss` that the aim has settled."""
    auto: str = ""


@final
class Talking(Frame, kw_only=True):
    activity = "conversation"
    who: str
    talk: str = ""
    first_today: bool = False


@final
class Report(Frame, kw_only=True):
    """The term is over."""

    activity = "over"


AnyFrame = (
    BlockFrame | Enrolment | Attempt | Keyword | LessonFrame | ExamFrame | SceneFrame | Errand | Crafting
    | Improvising | Designing | Talking
    | EncounterFrame | Confrontation | Fight | Report | PracticeFrame
)  # fmt: skip
AtLiberty = BlockFrame | Talking
"""The frames in which the verbs of free time can be used."""
