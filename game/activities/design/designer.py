"""Designing a personal spell from components."""

from itertools import count

from game.content.index import Campaign
from game.content.schema.magic import AMOUNTS, Amount, Component, Spell
from game.mechanics import stats
from game.rules import casts, spells
from game.rules.names import NO_ELEMENT
from game.world.frames import Designing
from game.world.person import Person
from game.world.play import Play


def has_met(play: Play, person: Person, component: str) -> bool:
    return play.content.components[component].basic or component in person.components


def _next_number(play: Play) -> int:
    """A character from another game may have brought designs with any numbers."""
    return next(number for number in count(1) if f"own_{number}" not in play.state.designs)


def _design_subjects(campaign: Campaign) -> list[str]:
    return [subject.id for subject in campaign.content.subjects.values() if subject.designs_spells]


def rating(play: Play, person: Person, names: list[str]) -> int:
    ap, _ = spells.base_cost(play.tables, [play.content.components[each].kind for each in names])
    rank = max([0, *(stats.rank(play, person, subject) for subject in play.campaign.derived(_design_subjects))])
    return spells.design_rating(play.tables, ap, casts.rank_bonus(play.tables, rank))


def _shares(parts: list[Component], amount: Amount) -> dict[str, int]:
    """An amount grows only with the skills of the components that supply it."""
    shares: dict[str, int] = {}
    for part in parts:
        if part.skill and getattr(part, amount):
            shares[part.skill] = shares.get(part.skill, 0) + part.share
    return shares


def _potency(parts: list[Component]) -> int:
    """That of the strongest component with a tag, plus any that has no tag and so only amplifies."""
    strongest = max((part.potency for part in parts if part.tags), default=0)
    return strongest and strongest + sum(part.potency for part in parts if not part.tags)


def elements_of(play: Play, names: list[str]) -> list[str]:
    """The elements that some components bring, in the order in which they were added."""
    elements = dict.fromkeys(play.content.components[name].element for name in names)
    return [element for element in elements if element != NO_ELEMENT]


def compose(play: Play, person: Person, names: list[str], shift: int, name: str = "", element: str = "") -> Spell:
    """The spell that some components make, with turns cut (a negative shift) or one added.

    It has one element: `element` if a component brings it, and otherwise the first that any does.
    """
    tables, parts = play.tables, [play.content.components[each] for each in names]
    ap, turns = spells.base_cost(tables, [part.kind for part in parts])
    elements = elements_of(play, names)
    leading = max(parts, key=lambda part: (part.share, bool(part.skill)), default=None)
    return Spell(
        id=f"own_{_next_number(play)}",
        name=name or suggested_name(play, names),
        components=tuple(names),
        rating=rating(play, person, names),
        ap=max(tables.least_design_ap, spells.traded_ap(tables, ap, shift)),
        turns=turns + shift,
        opposed=spells.opposed(play.campaign.weaknesses, elements),
        element=element if element in elements else next(iter(elements), NO_ELEMENT),
        skill=leading.skill if leading else None,
        share=sum(part.share for part in parts if leading and part.skill == leading.skill),
        shares={amount: _shares(parts, amount) for amount in AMOUNTS},
        tags=tuple(dict.fromkeys(tag for part in parts for tag in part.tags)),
        potency=_potency(parts),
        tag_skills={tag: part.skill for part in reversed(parts) if part.skill for tag in part.tags},
        status=tuple(dict.fromkeys(status for part in parts for status in part.status)),
        cure=tuple(dict.fromkeys(status for part in parts for status in part.cure)),
        conjure=next((part.conjure for part in parts if part.conjure), ""),
        trait=next((part.trait for part in parts if part.trait), ""),
        damage=sum(part.damage for part in parts),
        heal=sum(part.heal for part in parts),
        shield=sum(part.shield for part in parts),
        push=sum(part.push for part in parts),
        slow=sum(part.slow for part in parts),
        blink=sum(part.blink for part in parts),
        range=max([1, *(part.range for part in parts)]),
        area=max((part.area for part in parts), default=0),
    )


def suggested_name(play: Play, names: list[str]) -> str:
    stem = play.content.components[names[0]].name[:20] if names else "Spell"
    return f"{stem} No. {_next_number(play)}"


def draft(play: Play, extra: str = "") -> Spell:
    """The spell that the player is designing, as it would be with any extra component."""
    frame = play.top(Designing)
    names = [*frame.components, extra] if extra else frame.components
    return compose(play, play.player, names, frame.shift, frame.name, frame.element)
