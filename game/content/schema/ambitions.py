"""Ambitions: what a student may set out to do with a term."""

from typing import Literal

from game.content.schema import fields as f
from game.content.schema.magic import Entry
from game.content.schema.scripts import Aside, Part
from game.rules.tables import Positive


class Milestone(Part, kw_only=True):
    """A step on the way, judged as its week ends."""

    week: Positive
    text: f.Prose
    when: f.Condition = f.called("if")
    scenes: tuple[f.SceneId, ...] = ()
    """The scenes that decide it. They stop the skip of a player whose calling this is, and are played by hand."""
    exams: bool = False
    """Its week's exams decide it, and ask that player their questions whatever the standing answers."""


class Ambition(Entry, kw_only=True):
    when: f.Condition = f.called("if")
    final: bool = False
    """It is judged only when the term ends. Otherwise it is achieved for good as soon as `if` holds."""
    hopeless: f.Condition = ""
    against: f.Prose = ""
    milestones: tuple[Milestone, ...] = ()
    scenes: tuple[f.SceneId, ...] = ()
    """Other scenes that it cannot do without, which are never skipped either."""
    progress: tuple[Aside, ...] = ()
    """The first that holds says where the player stands."""
    shows: Literal["place", "friendships"] | None = None
    success: f.Prose = ""
    """Follows the ending if it was achieved."""
    failure: f.Prose = ""
    """Follows the ending if it was the player's calling, and was not achieved."""
