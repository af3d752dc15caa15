"""What a save holds."""

from typing import Literal, NamedTuple

from msgspec import Struct

from game.console.history import History
from game.content.index import Campaign
from game.world.state import State

FORMAT = 2


class Calendar(NamedTuple):
    """What gives dates and ticks their meaning."""

    days: tuple[str, ...]
    blocks: tuple[str, ...]

    @classmethod
    def of(cls, campaign: Campaign) -> "Calendar":
        return cls(campaign.setting.days, tuple(campaign.blocks))


class Filing(Struct, kw_only=True):
    """How a save stands to the player's other saves."""

    kind: Literal["game", "copy", "trial"] | None = None
    """A copy is never played in, and a trial is opened only when asked for. Version 0.2.0 did not say."""
    trial_of: str = ""
    """The game that a trial of a pack or of author mode was made from."""
    moved_to: str = ""
    """The file in which `save to DIR` carried this game on."""
    moved_from: list[str] = []
    """The folders that it has left, where its copies may be."""


class Header(Filing, kw_only=True):
    """Enough to list a save, and to decide whether it can be opened."""

    format: int
    student: str = ""
    when: str = ""
    author: bool = False
    campaign: str = ""
    base: str = ""
    """The stand-alone pack that the game is set in, or nothing for the shipped campaign."""
    packs: list[str] = []
    fingerprints: dict[str, str] = {}
    """Of each pack's files, to know it again when it has moved."""
    calendar: Calendar | None = None
    timetable: dict[str, tuple[str, ...]] = {}
    """When each course met, to know one that has taken another's place."""
    signature: str = ""
    """Changes whenever the content does."""


class Save(Struct):
    header: Header
    state: State
    history: History
