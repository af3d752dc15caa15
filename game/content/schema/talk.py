"""What classmates say in conversation, and what time with them is like."""

from typing import Annotated, Literal

from msgspec import Meta

from game.content.schema import fields as f
from game.content.schema.people import Tone, Voice
from game.content.schema.scripts import Part, Scenery


class Owned(Part, kw_only=True):
    """An entry for one character, for everyone of a temperament or, with neither named, for any classmate."""

    id: f.Id
    who: f.CharacterId = ""
    temperament: f.TemperamentId = ""


class Lines(Owned, kw_only=True):
    """More lines for somebody's voice."""

    voice: Voice = {}


class Lore(Owned, kw_only=True):
    """Answers that change nothing. Each subject is listed under its names, with commas between them."""

    when: f.Condition = f.called("if", "")
    telling: f.Prose = ""
    """How they pass on one of the `facts`."""
    replies: dict[f.CueId, f.Prose] = {}
    """What they say to an everyday remark, instead of the cue's own answer."""
    says: dict[f.Name, f.Prose] = {}
    facts: dict[f.Name, f.Prose] = {}
    """Common knowledge, as the narrator would put it. Only an entry with no owner has any."""
    scenery: dict[f.Name, Scenery] = {}
    """What can be examined about the person or, with no owner, from anywhere."""


class Remark(Part, kw_only=True):
    """Something that the player can say, how it goes down, and what is said back."""

    label: f.Line
    bond: Annotated[int, Meta(ge=-5, le=5)] = 0
    text: f.Line


class Talk(Owned, kw_only=True):
    """What is on somebody's mind today. Each person brings it up once."""

    when: f.Condition = f.called("if", "")
    mentions: Literal["", "friend", "rival"] = ""
    """It is about their best friend or their worst rival, who is `{target}`."""
    about: tuple[f.PlaceId, ...] = ()
    """Asking about one of these places brings it up too."""
    text: f.Line
    replies: Annotated[dict[Tone, Remark], Meta(min_length=1)]


class Moment(Owned, kw_only=True):
    """A few lines on how some time together is spent."""

    when: f.Condition = f.called("if", "")
    text: f.Prose
