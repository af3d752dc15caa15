"""Character sheets, voices, temperaments and deeds."""

from typing import Annotated, Literal

from msgspec import Meta

from game.content.grammar import first_name
from game.content.schema import fields as f
from game.content.schema.magic import Entry, Spell
from game.content.schema.scripts import Part
from game.rules.names import NO_ELEMENT, Attribute, Die
from game.rules.tables import Count, ElementId, Number, Positive


class Sheet(Entry, kw_only=True):
    """Both halves of a character sheet. Whatever is left out gets an ordinary value."""

    pronouns: f.Pronouns = "they"
    attributes: dict[Attribute, Positive] = {}
    element: ElementId = NO_ELEMENT
    skills: dict[f.SkillId, Count] = {}
    dice: dict[Die, f.DieSize] = {}
    ranks: dict[f.SubjectId, Count] = {}
    essence: Count | None = None
    fear: f.FearId = ""
    familiar: f.FamiliarId = ""
    familiar_name: f.Name | None = None
    ancestry: f.TraitId = ""
    traits: tuple[f.TraitId, ...] = ()
    spells: tuple[f.SpellId, ...] = ()
    designs: tuple[Spell, ...] = ()
    recipes: tuple[f.RecipeId, ...] = ()
    items: tuple[f.ItemId, ...] = ()
    electives: tuple[f.CourseId, ...] = ()
    tactics: f.Tactics = "caster"


class Creature(Sheet, kw_only=True):
    tactics: f.Tactics = "brute"
    hp: Count = 0
    weapon: Count = 0
    beast: bool = False
    embodies: f.FearId = ""


Mood = Literal[
    "greet", "warm", "cold", "gossip", "praise", "blame", "boast", "agree", "refuse",
    "invite", "favour", "thanks", "taunt", "lend", "likes", "dislikes", "shrug",
    "thanked", "forgive", "amused", "stung", "backed", "told", "loyal", "fond", "sore", "life", "keen", "lukewarm",
]  # fmt: skip
Voice = dict[Mood, tuple[f.Line, ...]]
Tone = Literal["kind", "frank", "funny", "curious"]
"""The ways of replying to somebody."""


class Refusal(Part, kw_only=True):
    """What someone will not do for anybody, and their reason."""

    refuses: tuple[f.Request, ...]
    text: f.Line


class Character(Sheet, kw_only=True):
    role: Literal["student", "staff"] = "student"
    called: f.Name | None = None
    also: tuple[f.Name, ...] = ()
    temperament: f.TemperamentId = ""
    goal: f.Prose = ""
    haunts: tuple[f.PlaceId, ...] = ()
    likes: tuple[f.ItemId, ...] = ()
    feelings: dict[f.CharacterId, Number] = {}
    line: Refusal | None = None
    perk: f.TraitId = ""
    aims_for: Count = 0
    """The place in the year that they work for. While below it, they study in every free block."""
    responses: dict[f.VerbId, f.Prose] = {}
    voice: Voice = {}

    @property
    def goes_by(self) -> str:
        """`called` or, failing that, a student's first name or the whole name of one of the staff."""
        return self.called or (self.name if self.role == "staff" else first_name(self.name))


class Temperament(Entry, kw_only=True):
    """The weights by which a classmate chooses."""

    pursuits: dict[f.Pursuit, Count] = {}
    manners: dict[f.Manner, Count] = {}
    opinions: dict[f.DeedId, Number] = {}
    tastes: dict[Tone, Annotated[int, Meta(ge=-5, le=5)]] = {}
    clashes: tuple[f.TemperamentId, ...] = ()
    grit: Annotated[int, Meta(ge=0, le=100)] = 50
    volunteers: Annotated[int, Meta(ge=0, le=100)] = 2
    prizes: tuple[Attribute, ...] = ()
    goals: tuple[f.Prose, ...] = ()
    looks: tuple[f.Prose, ...] = ()
    line: Refusal | None = None
    voice: Voice = {}


Occasion = Literal[
    "helping", "truancy", "giving", "quarrelling", "winning_duel", "scuffling", "cursing",
    "mind_magic", "healing", "mediating", "doing_favour", "thanking", "apologising", "joking", "jeering", "siding",
    "opposing", "explaining", "inviting", "promising", "breaking_word",
]  # fmt: skip
"""The moments of ordinary play at which somebody is seen to do a deed."""


class Deed(Part, kw_only=True):
    """Something people see, remember and pass on."""

    id: f.Id
    text: f.Line
    also: tuple[f.Line, ...] = ()
    felt: Number = 0
    opinion: Number = 0
    occasion: Occasion | None = None
