"""Anyone with a sheet: the player, a classmate, a teacher or a creature."""

from typing import Literal

from game.content.schema.fields import Tactics
from game.rules.names import NO_ELEMENT, Attribute, Die
from game.world.data import Data, Values

PLAYER = "player"


class Held(Data, omit_defaults=True):
    """A stack of like items. Times are ticks, and 0 means never."""

    item: str
    count: int = 1
    skill: int = 0
    """Its maker's skill, which sets its potency."""
    expires: int = 0
    enchantment: str = ""
    fades: int = 0
    spell: str = ""
    """A spell infused into it, good for one use."""
    quality: int = 100
    """How well it was made, in per cent."""


class Record(Data):
    """One student's standing in one course."""

    passed: int = 0
    checks: int = 0
    credit: int = 0
    attended: int = 0
    meetings: int = 0
    solved: int = 0
    tasks: int = 0
    studied: bool = False
    right: int = 0
    asked: int = 0
    """The questions set in exams, of which `right` were answered rightly."""


class Memory(Values, frozen=True):
    deed: str
    actor: str
    target: str
    tick: int


class Grievance(Values, frozen=True):
    """Why someone thinks less of someone, and who told them if they did not see it."""

    memory: Memory
    source: str
    weight: int


class Person(Data, kw_only=True, omit_defaults=True):
    id: str
    role: Literal["player", "student", "staff", "creature"]
    name: str
    called: str
    pronouns: str
    sheet: str = ""
    """The character or creature in the content, if there is one."""
    attributes: dict[Attribute, int]
    skills: dict[str, int]
    dice: dict[Die, int]
    study: dict[str, int] = {}
    element: str = NO_ELEMENT
    fear: str = ""
    familiar: str = ""
    familiar_name: str = ""
    ancestry: str = ""
    tactics: Tactics = "caster"
    temperament: str = ""
    goal: str = ""
    look: str = ""

    hp: int = 1
    fixed_hp: int = 0
    weapon: int = 0
    essence: int = 0
    points: int = 0
    study_points: int = 0
    attribute_points: int = 0
    money: int = 0
    demerits: int = 0
    absences: int = 0
    knockouts: int = 0
    exhausted: bool = False
    drained: bool = False
    """Out of mana until the next rest."""
    statuses: dict[str, int] = {}
    """The stacks or the turns left of each, or else 1."""
    traits: dict[str, int] = {}
    """The tick at which each wears off, or 0."""
    expiring: bool = False
    """Has something that will wear off."""
    worn: list[str] = []
    """The enchantments on what is carried."""
    infused: Held | None = None
    """A spell stored in their body, as a `Held` with no item."""

    spells: dict[str, str] = {}
    """Each learned spell's keyword."""
    unlearned: list[str] = []
    recipes: list[str] = []
    components: list[str] = []
    bag: list[Held] = []
    trunk: list[Held] = []
    courses: dict[str, Record] = {}

    place: str = ""
    doing: str = ""
    about: str = ""
    """The course, spell, recipe or person that `doing` concerns."""
    placed: int = -1
    """The tick at which a scene last put a member of staff somewhere."""
    down_until: int = 0
    busy: int = 0
    """Blocks that a classmate still owes to a long piece of work. The player's are in their `BlockFrame`."""
    waits: dict[str, int] = {}
    """The tick from which each limited action may be taken again."""
    marks: dict[str, int] = {}
    """What a classmate has improvised, done, seen and heard. The player's counts are in the state's `marks`."""

    feelings: dict[str, int] = {}
    friend: str = ""
    rival: str = ""
    memories: list[Memory] = []
    last_done: Memory | None = None
    """What the player last did to them, until they have brought it up."""
    grievances: dict[str, Grievance] = {}

    def mentioned(self, relation: str) -> str:
        """The id of their `friend` or their `rival`, if they have one."""
        return {"friend": self.friend, "rival": self.rival}.get(relation, "")
