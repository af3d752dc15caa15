"""Everything about one playthrough. It can be saved, restored or undone at any prompt."""

from typing import Any

from game.content.schema.magic import Spell
from game.world.data import Data, Values
from game.world.events import Action
from game.world.frames import AnyFrame
from game.world.person import Memory, Person

TERM_OVER = "term over"
"""The clock's last state."""


class Due(Values, frozen=True):
    """A scene that will play at the first break from this tick on."""

    tick: int
    scene: str
    who: str
    roles: dict[str, str] = {}


class Rumour(Data):
    """A false story, who started it, and how much less (or more) each believer thinks of its subject."""

    memory: Memory
    source: str
    believers: dict[str, int] = {}


class Promise(Values, frozen=True):
    """A classmate's invitation to a place at a tick, or their request for an item by one."""

    who: str
    tick: int
    place: str = ""
    item: str = ""
    sworn: bool = False
    """The player has given their word."""


class Charm(Values, frozen=True):
    """Improvised magic that has not yet worn off. It answers one obstacle."""

    tag: str
    scope: str
    expires: int


class Bed(Data):
    seed: str
    grown: int = 0
    watered: bool = True
    tended: int = 0


class News(Values, frozen=True):
    about: str
    actor: str
    target: str = ""
    number: int = 0
    memory: Memory | None = None
    headline: str = ""
    """The id of its wording, once it has gone to press."""


class State(Data, kw_only=True):
    seed: int
    date: int = 0
    block: str
    """The clock machine's state."""
    stack: list[AnyFrame]
    drawn: dict[str, int] = {}
    """How many dice each occasion for rolling has had this block."""
    people: dict[str, Person]
    guests: dict[str, Person] = {}
    """The creatures of the latest encounter."""
    party: list[str] = []

    calling: str = ""
    """The ambition that the player named at enrolment, if any."""
    flags: dict[str, int] = {}
    words: dict[str, str] = {}
    """The word of each flag that holds one."""
    counters: dict[str, int] = {}
    draws: dict[str, str] = {}
    marks: dict[str, int] = {}
    """What the player has done, keyed as conditions name it: `seen.owl`, `won.duel`, `did.help`."""
    played: dict[str, int] = {}
    """The tick at which each scene last began."""
    met: list[str] = []
    """The scenes that the player saw in earlier terms, which come up only after the others."""
    theory: dict[str, str] = {}
    """The player's answer to each question in the casebook."""
    evidence: dict[str, list[str]] = {}
    """The clues attached to each question."""
    steps: dict[str, int] = {}
    feuds: list[tuple[str, str]] = []
    rumours: list[Rumour] = []
    due: list[Due] = []
    promises: list[Promise] = []
    designs: dict[str, Spell] = {}
    charms: list[Charm] = []
    garden: list[Bed] = []

    weather: str = ""
    calm_until: int = 0
    tension: int = 0
    last_scene: int = -1
    ranking: list[str] = []
    last_ranking: list[str] = []
    """The ranking of the week before."""
    news: list[News] = []
    paper: list[News] = []

    routine: dict[str, Action] = {}
    answers: dict[str, str] = {}
    skip_until: int = 0
    hands_off: bool = False
    """The present skip stops only for the player's calling."""
    closing: bool = False
    """The term ends with this block."""
    ending: str = ""
    marked_out_of: int = 0
    """In a save that has just been upgraded, the `credit_span` by which its class work was marked."""
    forced: str = ""
    """In author mode, the result of the player's next roll."""
    shelved: list[tuple[str, str, str, Any]] = []
    """Things whose content has gone, as (person, field, id, value), kept in case it returns."""
