"""What makes a fight on a map more than an exchange of blows: an aim, wind-ups and reinforcements."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.content.schema import fields as f
from game.rules.names import NO_ELEMENT, Level
from game.rules.tables import Count, ElementId, Positive


class Aim(Struct, kw_only=True, omit_defaults=True, gc=False):
    """A way to win other than felling everyone. The map's `*` squares are what is held, worked or fetched."""

    kind: Literal["hold", "protect", "work", "fetch"]
    text: f.Prose
    rounds: Positive
    """The deadline or, for `protect`, how long to last."""
    count: Positive = 3
    """For `hold`, the turns to end on a mark. Against a rival, also the things to work or fetch."""
    who: f.Opponent = ""
    things: tuple[f.Name, ...] = ()
    """For `work` and `fetch`, a name for each mark, in reading order."""
    ap: Positive = 4
    rival: f.Opponent = ""
    """The foe whom this is a match against. Felling them wins it, and each side scores at most once a round."""
    rival_count: Count = 0
    """The marks that the rival must score to win. If this is 0, they do not go for the marks."""


class Form(Struct, kw_only=True, omit_defaults=True, gc=False):
    """The state in which a foe comes to a fight."""

    who: f.Opponent
    when: f.Condition = f.called("if", "")
    hp_lost: Count = 0
    shield: Count = 0
    head_start: Count = 0
    """Added to the score of an aim's rival."""
    trait: tuple[f.TraitId, ...] = ()
    watchful: Count = 0
    """Each time they lose this many HP, they watch where the blow came from, and send back what is cast from there."""


class Windup(Struct, kw_only=True, omit_defaults=True, gc=False):
    """A foe's heavy blow, which is aimed at squares a turn before it lands."""

    by: f.Opponent
    name: f.Name
    shape: Literal["burst", "line", "ring"] = "burst"
    range: Positive = 6
    area: Count = 1
    damage: Count = 0
    element: ElementId = NO_ELEMENT
    status: tuple[f.StatusId, ...] = ()
    push: Count = 0
    ap: Positive = 4
    rest: Count = 1
    """The ordinary turns between one and the next."""
    dodge: Level = "very_hard"
    spoiled_by: tuple[f.StatusId, ...] = ()
    broken_by: Count = 0
    """The HP that its maker must lose, before it lands, for it to stop. If this is 0, no damage stops it."""


class Wave(Struct, kw_only=True, omit_defaults=True, gc=False):
    """Creatures that join the foes as each of some rounds begins."""

    rounds: Annotated[tuple[Annotated[int, Meta(ge=2, le=1000)], ...], Meta(min_length=1)]
    foes: Annotated[tuple[f.CreatureId, ...], Meta(min_length=1, max_length=6)]
    when: f.Condition = f.called("if", "")
