"""What players may type besides the game's own commands."""

from typing import Annotated, Literal

from msgspec import Meta

from game.content.schema import fields as f
from game.content.schema.people import Mood
from game.content.schema.scripts import Part
from game.rules.books import Book

During = Literal[
    "free", "conversation", "enrolment", "class", "exam", "scene", "combat", "confrontation", "crafting", "designing",
    "improvising", "choice", "roll", "keyword", "at_shop", "at_garden", "in_the_wild",
]  # fmt: skip
"""An activity, a kind of question that any activity may ask, or free time in one sort of place."""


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
    any_other: bool = False
    """It answers for every verb in a `doing` word list, with the player's words as {deed}."""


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
    as_is: bool = False
    """What it means is not rewritten in turn."""
    afresh: bool = False
    """The words that it leaves out are forgotten, even if the rest has to be guessed at: `no, I meant X`."""
    during: tuple[During, ...] = ()
    """It applies only at these prompts, where it comes before other phrases."""


class Cue(Part, kw_only=True):
    """Words to pick out, in any order, of a line that no phrase fits. The cue that matches most words is taken."""

    id: f.Id
    words: tuple[f.Pattern, ...] = ()
    asked: tuple[f.Pattern, ...] = ()
    """These count only in a question."""
    said: tuple[f.Pattern, ...] = ()
    """These count only in what is said to somebody."""
    during: tuple[During, ...] = ()
    means: tuple[f.Pattern, ...] = ()
    """Commands. A verb by itself is given whatever the line names. Any that is not harmless is asked about first."""
    text: tuple[f.Line, ...] = ()
    mood: Mood | None = None
    """After the text, whoever was spoken to says one of their own lines."""
    sure: bool = False
    """What it means is done without asking, unless it takes time."""
    enough: bool = False
    """As `sure`, but only if the line has no other word that matters."""
    refuses: bool = False
    first: bool = False
    """Said to somebody, it comes before any subject that the words name: `sorry about your brother`.

    Otherwise it comes before the phrases, if it accounts for most of the line and for whatever that names.
    """
    lead: f.Line = ""
    """What is said before the page that it means."""
    book: Book | None = None
    """The rulebook without which it does not apply."""
    last: bool = False
    """It is tried only when everything else has failed."""


class WordList(Part, kw_only=True):
    """Words that play one part in a line. Several lists of one kind add up."""

    id: f.Id
    kind: Literal[
        "question",
        "empty",
        "filler",
        "slight",
        "reason",
        "negative",
        "number",
        "most",
        "accepting",
        "declining",
        "light",
        "doing",
        "assent",
        "dissent",
        "padding",
        "hailing",
        "addressing",
        "feeling",
    ]
    words: tuple[f.Name, ...]


class Synonyms(Part, kw_only=True):
    """Words that stand in for the id, and for one another, when an option is put in other words."""

    id: f.Id
    words: str = ""
    """Divided by spaces. `_` joins a phrase."""
    near: str = ""
    """These only suggest the option."""
    opposite: tuple[f.SynonymsId, ...] = ()
