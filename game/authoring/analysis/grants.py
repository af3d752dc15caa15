"""What gives what: the facts that an outcome changes, and those that a campaign supplies without any outcome.

A fact is named as a condition names it (`flag.x`, `has.x`). No condition can ask about `component.x` or `encounter.x`.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.content import effects
from game.content.index import Campaign
from game.content.schema.school import Secret
from game.content.schema.scripts import WORD, Choice, Outcome
from game.content.walk import powers

_SOUGHT = ("money", "demerits")
"""The plain numbers whose sources are worth tracing. The others come mostly of ordinary play."""


class Change(NamedTuple):
    name: str
    up: bool = True
    verb: str = "changes"
    amount: int | None = None
    """How far it moves the fact, if that is always the same."""

    @property
    def grants(self) -> bool:
        """Whether it can move the fact off zero, as adding a negative amount does."""
        return self.up or self.verb == "changes"


def changes(outcome: Outcome) -> Iterator[Change]:
    """Every fact that an outcome moves."""
    for move in sorted(effects.moves(outcome), key=lambda move: not move.effect.up):
        if move.about:
            steady = move.effect.up and not outcome.dice and not move.key.startswith("set_")
            yield Change(move.name, move.amount > 0, move.effect.verb, move.amount if steady else None)
        elif move.name in _SOUGHT:
            yield Change(move.name, move.amount > 0)
    for flag, word in outcome.set_word.items():
        yield from (Change(f"flag.{flag}", verb="sets"), Change(f"{WORD}.{flag}={word}", verb="sets"))
    yield from (Change(f"group.{group}", amount >= 0) for group, amount in outcome.add_own.items())
    if outcome.table:
        yield Change(f"table.{outcome.table}", verb="rolls on")
    if outcome.clue:
        yield Change("clues")
    if isinstance(outcome, Secret):
        yield from (Change(f"found.{outcome.id}"), Change("secrets"))
    if isinstance(outcome, Choice) and outcome.encounter:
        yield Change(f"encounter.{outcome.encounter}", verb="starts")


class Supply(NamedTuple):
    """A way to a fact that no outcome or lesson spells out. `how` tells an author; `needs` is a fact to have first."""

    name: str
    how: str
    needs: str = ""


def _supply(how: str, needs: str = "", **facts: Iterable[str]) -> Iterator[Supply]:
    return (Supply(f"{fact}.{name}", how, needs) for fact, names in facts.items() for name in names if name)


def supplies(campaign: Campaign) -> Iterator[Supply]:
    content, setting = campaign.content, campaign.setting
    yield from _supply("It is in every student's kit.", has=setting.kit)
    yield from _supply("It comes of going without sleep.", trait=setting.sleepless)
    yield from _supply("It can be dealt from a deck.", has=[card.id for card in campaign.cards])
    yield from _supply("It is the campaign's duel.", encounter=[setting.duel])
    yield from _supply("It is the campaign's scuffle.", encounter=[setting.scuffle])
    yield from _supply("Everybody knows it.", component=[each.id for each in content.components.values() if each.basic])
    for name in campaign.wares if campaign.place_for("shop") else ():
        yield from _supply(f"It is sold, at a price of {content.items[name].price}.", has=[name])
    for name, recipe in content.recipes.items():
        yield from _supply("Everybody knows it." if recipe.common else "The player can `develop` it.", recipe=[name])
        yield from _supply(f"The recipe {name} makes it.", has=recipe.makes, trait=[recipe.enchants])
    for name, place in content.places.items():
        yield from _supply(f"It can be foraged at {name}.", has=place.forage)
    for name, item in content.items.items() if campaign.place_for("garden") else ():
        yield from _supply(f"It grows from {name}.", f"has.{name}", has=[item.grows])
    for name, item in content.items.items():
        yield from _supply(f"Treating {name} makes it.", f"has.{name}", has=[item.treated])
    for power in powers(content):
        how = f"The {type(power).__name__.lower()} {power.id} conjures it."
        yield from _supply(how, has=[power.conjure], trait=[power.trait])
    for name, spell in content.spells.items():
        yield from _supply(f"It is part of the spell {name}.", f"knows.{name}", component=spell.components)
    for name, trait in content.traits.items():
        yield from _supply(f"The trait {name} comes with it.", f"trait.{name}", knows=[trait.spell])
        yield from _supply(
            f"Anybody may have this {trait.kind}.", trait=[name] if trait.kind in ("ancestry", "curse") else ()
        )
    for name, upheaval in content.upheavals.items():
        yield from _supply(f"It comes with the upheaval {name}.", trait=[upheaval.trait])
    for name, sheet in content.students.items():
        how = f"The ready-made student {name} starts with it."
        yield from _supply(how, knows=sheet.spells, recipe=sheet.recipes, has=sheet.items, trait=sheet.traits)
    for name, character in content.characters.items():
        yield from _supply(f"It is the perk of {name}'s friendship.", trait=[character.perk])
        yield from _supply(f"It is known by {name}.", knows=character.spells if character.role == "student" else ())
