"""How a game began, and what has been typed and told since."""

from msgspec import Struct, field

from game.content.schema.people import Sheet


class JournalEntry(Struct, array_like=True):
    """What one command brought about on one day, as the player could have read it."""

    date: int
    command: str
    text: str


class Origin(Struct, kw_only=True):
    """How a game began: with the commands since, enough to play it again."""

    seed: int = 0
    quick: bool = False
    name: str = ""
    attributes: str = ""
    party: list[Sheet] = []
    week: int = 0
    material: list[tuple[str, str]] = []
    author: bool = False
    draws: dict[str, str] = {}
    """Those to be fixed and, once the game has begun, all of them."""
    met: list[str] = []
    """The scenes that the player had seen in earlier terms."""


class History(Struct):
    origin: Origin = field(default_factory=Origin)
    commands: list[str] = []
    journal: list[JournalEntry] = []
