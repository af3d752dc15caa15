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
    refuses: bool = False
    """Its `alone` answer is a refusal: programs are told that the line was not accepted."""
    anything: bool = False
    """Words after it that name nothing in sight get the `alone` answer, as in `sing a shanty`."""
    sense: bool = False
    """It only takes something in, so it is not mistaken for a choice that names the same noun."""
    describes: bool = False
    """It shows the noun's description. `thing` introduces the sentence that mentioned a noun which has none."""
    casts: bool = False
    """It is followed by `SPELL on NOUN`, and the noun's `magic` comes before `thing`."""


class Phrase(Part, kw_only=True):
    """Ways of putting a command. The first of `means` that makes sense is taken, and failing that `text` is shown."""

    id: f.Id
    typed: Annotated[tuple[f.Pattern, ...], Meta(min_length=1)]
    means: tuple[f.Pattern, ...] = ()
    text: f.Line = ""
    confirm: bool = False
    """Ask before doing anything that is not harmless, and ask which if several of `means` make sense."""
    quiet: bool = False
    """If the game refuses what it means, that is no answer: `eat the wand` is not told how to use one."""
    only_looks: bool = False
    """It means a command only if that command just shows something: `check timetable`, but not `check sleep`."""
