"""Shared projects: a counter that the whole year works to keep up."""

from typing import Annotated

from msgspec import Meta

from game.content.schema import fields as f
from game.content.schema.magic import Entry
from game.content.schema.scripts import Part
from game.rules.tables import Count, Percent, Positive

Worth = Annotated[float, Meta(ge=0, le=1000)]


class Job(Part, kw_only=True):
    """One way to raise a project: an `item` handed over, a spell with a `tag`, `money`, or labour with a `check`."""

    worth: Worth
    item: f.ItemId = ""
    tag: f.TagId = ""
    money: Count = 0
    check: f.CheckText = ""
    when: f.Condition = f.called("if", "")
    lines: tuple[f.Prose, ...] = ()


class Trial(Part, kw_only=True):
    """A dated scene that lowers the counter, and the jobs that are worth more while it is next."""

    scene: f.SceneId
    wants: tuple[f.Id, ...] = ()
    shelter: f.CounterId = ""
    """A counter that takes the scene's damage first."""
    text: f.Prose = ""


class Project(Entry, kw_only=True):
    counter: f.CounterId
    place: f.PlaceId
    when: f.Condition = f.called("if", "")
    wear: dict[int, Count] = {}
    """What it loses each dawn, from each week on."""
    settling: dict[int, Count] = {}
    """What more it loses each dawn, from each height up."""
    preview: f.Prose = ""
    """What its page says before it is under way."""
    works: tuple[f.SceneId, ...] = ()
    """The `action` scenes that its page points to."""
    jobs: Annotated[dict[f.Id, Job], Meta(min_length=1)]
    trials: tuple[Trial, ...] = ()
    repeat_percent: Percent = 60
    wanted_percent: Positive = 150
    skill_to_double: Positive = 50
    shift: Worth = 0.2
    crew: Count = 4
    pledge_days: Positive = 14
