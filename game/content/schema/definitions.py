"""Skills, elements and statuses: the parts of the game's own vocabulary that packs define."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from game.content.schema import fields as f
from game.content.schema.magic import Entry, NamedBonus
from game.rules.names import Terrain, Use
from game.rules.tables import Count, ElementId, Tables

Suit = Literal["beginner", "scholar", "socialite", "duellist", "crafter", "truant"]
StatusRule = Literal[
    "poison_damage", "bravery_bonus", "rage_attack", "slippery_penalty", "footing_level", "nerve_level"
]


class Skill(Entry, kw_only=True):
    """Something that is trained with points and added to a d20."""

    also: tuple[f.Name, ...] = ()
    uses: tuple[Use, ...] = ()
    violent: bool = False
    suits: tuple[Suit, ...] = ()
    """Who starts with it: a new player who accepts the suggestion, and the playtest's styles."""


class Element(Entry, kw_only=True):
    """What a person, a blow or a spell may be made of."""

    weak_to: tuple[ElementId, ...] = ()


class Status(NamedBonus, kw_only=True):
    """A passing state. Whoever has it holds a number: its stacks, its turns left, or else 1."""

    kind: Literal["harmful", "helpful", "mixed"] = "harmful"
    weak_to: tuple[ElementId, ...] = ()
    damage: Count = 0
    turns: Count = 0
    stacks: bool = False
    hinders: Literal["nothing", "peaceful", "all"] = "nothing"
    check: f.CheckText = ""
    ends_on: Literal["pass", "fail", "neither"] = "pass"
    purpose: f.Prose = ""
    """What the check is for, as in "to dry off"."""
    cancels: tuple[f.StatusId, ...] = ()
    ground: tuple[Terrain, ...] = ()
    lingers: bool = False
    worth: Annotated[float, Meta(ge=0, le=1000)] = 1
    """What a fighter reckons that inflicting it is worth, in damage."""
    house_rules: tuple[StatusRule, ...] = ()

    @property
    def fades(self) -> bool:
        """Whether its number falls as each turn ends."""
        return self.stacks or self.turns > 0

    def strength(self, number: int) -> int:
        """How many times its bonuses and damage count for someone who holds this number."""
        return number if self.stacks else 1

    def under(self, rules: Tables) -> "Status":
        """The status as changed by those of its `house_rules` that a pack has set."""
        status, usual = self, Tables()
        for key in self.house_rules:
            value = getattr(rules, key)
            if value == getattr(usual, key):
                continue
            if key.endswith("_damage"):
                status = replace(status, damage=value)
            elif key.endswith("_level"):
                status = replace(status, check=status.check and f"{status.check.split()[0]} {value}")
            else:
                status = replace(
                    status, rolls=dict.fromkeys(status.rolls, -value if key.endswith("_penalty") else value)
                )
        return status
