"""Spells, belongings, crafts and traits."""

from typing import Annotated, Literal

from msgspec import Meta

from game.content.schema import fields as f
from game.content.schema.scripts import Outcome, Part, Target
from game.rules.names import NO_ELEMENT, Attribute, ComponentKind, Die, Level, Move
from game.rules.tables import Count, ElementId, Number, Positive

Amount = Literal["damage", "heal", "shield"]
AMOUNTS: tuple[Amount, ...] = ("damage", "heal", "shield")


class Entry(Part, kw_only=True):
    """Anything with an id, a name and a description."""

    id: f.Id
    name: f.Name
    text: f.Prose = ""


class Tag(Entry, kw_only=True):
    """Something magic can do. Obstacles ask for tags, and anything that carries one will serve."""

    die: Die = "smart"
    subjects: tuple[f.SubjectId, ...] = ()
    mind: bool = False


class Subject(Entry, kw_only=True):
    """A field in which study points buy ranks. Subjects of one family are sisters."""

    family: f.Id = ""
    designs_spells: bool = False
    defends: bool = False


class Power(Entry, kw_only=True):
    """What a spell, component, card, potion or contraption does."""

    tags: tuple[f.TagId, ...] = ()
    potency: Count = 0
    """Its potency at an obstacle, before skill. If this is 0, its greatest amount serves."""
    works_on: tuple[Target, ...] = ()
    """The only targets for which its tags serve. If there are none, any will do."""
    element: ElementId = NO_ELEMENT
    skill: f.SkillId | None = None
    share: Count = 0
    damage: Count = 0
    heal: Count = 0
    shield: Count = 0
    push: Count = 0
    slow: Count = 0
    blink: Count = 0
    status: tuple[f.StatusId, ...] = ()
    cure: tuple[f.StatusId, ...] = ()
    conjure: f.ItemId = ""
    trait: f.TraitId = ""
    range: Count = 0
    area: Count = 0


class Spell(Power, kw_only=True):
    rating: Annotated[int, Meta(ge=1, le=19)] = 8
    ap: Positive = 3
    turns: Count = 0
    components: tuple[f.ComponentId, ...] = ()
    opposed: bool = False
    shares: dict[Amount, dict[f.SkillId, Count]] = {}
    """For an amount listed here, the share of each skill that is added to it, in place of `skill` and `share`."""
    tag_skills: dict[f.TagId, f.SkillId] = {}
    """For a tag listed here, the skill behind its potency, in place of `skill`."""


class Component(Power, kw_only=True):
    kind: ComponentKind
    basic: bool = False


ItemKind = Literal[
    "thing", "ingredient", "key_ingredient", "tool", "gear", "gift", "seed",
    "card", "potion", "meal", "canister", "contraption",
]  # fmt: skip


class Item(Power, kw_only=True):
    also: tuple[f.Name, ...] = ()
    kind: ItemKind = "thing"
    weight: f.Kilos = 0.1
    price: Count = 0
    role: Literal["wand", "books", "deck", "bracelet"] | None = None
    weapon: Count = 0
    dodge: Level | None = None
    grows: f.ItemId = ""
    treated: f.ItemId = ""
    replaces: tuple[f.ItemId, ...] = ()
    responses: dict[f.VerbId, f.Prose] = {}
    days: Positive = 4


class Craft(Entry, kw_only=True):
    """With a subject, crafting is a cast; without one, it is a check of the skill."""

    subject: f.SubjectId = ""
    skill: f.SkillId = ""


class Recipe(Entry, kw_only=True):
    craft: f.CraftId
    die: Die = "smart"
    difficulty: Positive
    ingredients: tuple[f.ItemId, ...] = ()
    key_ingredient: f.ItemId = ""
    tool: f.ItemId = ""
    common: bool = False
    blocks: Annotated[int, Meta(ge=1, le=3)] = 1
    mana: bool = False
    makes: tuple[f.ItemId, ...] = ()
    enchants: f.TraitId = ""
    passed: Outcome | None = f.called("pass", None)
    failed: Outcome | None = f.called("fail", None)


class Bonus(Part, kw_only=True):
    """What a trait, a part of one or a status does to whoever has it."""

    attributes: dict[Attribute, Number] = {}
    rolls: dict[f.RollId, Number] = {}
    costs: dict[Move, Number] = {}
    elements: dict[ElementId, Number] = {}
    """Added to the roll of an attack or a spell of each element."""
    deals: dict[ElementId, Number] = {}
    """Added to damage dealt of each element."""
    resists: dict[ElementId, Number] = {}
    """Taken from damage suffered of each element."""


class TraitPart(Bonus, kw_only=True):
    """Bonuses that apply while a condition holds. Its text says when, as in "in water"."""

    when: f.Condition = f.called("if", "")
    text: f.Prose = ""


class NamedBonus(Bonus, kw_only=True):
    """An entry with bonuses. A struct cannot inherit keys from both `Entry` and `Bonus`."""

    id: f.Id
    name: f.Name
    text: f.Prose = ""


class Trait(NamedBonus, kw_only=True):
    """An ancestry, perk, enchantment, curse or lasting consequence."""

    kind: Literal["trait", "ancestry", "curse", "hurt"] = "trait"
    when: f.Condition = f.called("if", "")
    days: Count = 0
    parts: tuple[TraitPart, ...] = ()
    spell: f.SpellId = ""
    difficulty: Positive = 25


class Familiar(Entry, kw_only=True):
    """A kind of familiar. Its knack is a tag it lends while it is cared for."""

    also: tuple[f.Name, ...] = ()
    knack: f.TagId
    pet_name: f.Name
    content: tuple[f.Prose, ...] = ()
    cross: tuple[f.Prose, ...] = ()
