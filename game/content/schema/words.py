"""What players may type besides the game's own commands."""

from typing import Annotated

from msgspec import Meta

from game.content.schema import fields as f
from game.content.schema.scripts import Part


class StockVerb(Part, kw_only=True):
    """A verb that changes nothing, with its default answers. Each key holds one wording or several."""

    id: f.Id
    also: tuple[f.Name, ...] = ()
    alone: tuple[f.Line, ...] = ()
    thing: tuple[f.Line, ...] = ()
    carried: tuple[f.Line, ...] = ()
    person: tuple[f.Line, ...] = ()
    me: tuple[f.Line, ...] = ()
    anything: bool = False
    """Words after it that name nothing in sight get the `alone` answer, as in `sing a shanty`."""


class Phrase(Part, kw_only=True):
    """Ways of putting a command. The first of `means` that makes sense is taken, and failing that `text` is shown."""

    id: f.Id
    typed: Annotated[tuple[f.Pattern, ...], Meta(min_length=1)]
    means: tuple[f.Pattern, ...] = ()
    text: f.Line = ""
