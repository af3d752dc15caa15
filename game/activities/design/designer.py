"""Designing a personal spell from components."""

from itertools import count

from game.activities.growth import growth
from game.content.index import Campaign
from game.content.phrases import plain_words
from game.content.schema.magic import AMOUNTS, Amount, Component, Spell
from game.mechanics import effects, stats
from game.mechanics.verbs import NO, TEXT, Activity, Slot, Verbs, section
from game.rules import casts, spells
from game.rules.names import Skill
from game.world.frames import Designing
from game.world.person import Person
from game.world.play import Play

FREE_TIME = Verbs()
DESIGNING = Activity()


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


def _shares(parts: list[Component], amount: Amount) -> dict[Skill, int]:
    """An amount grows only with the skills of the components that supply it."""
    shares: dict[Skill, int] = {}
    for part in parts:
        if part.skill and getattr(part, amount):
            shares[part.skill] = shares.get(part.skill, 0) + part.share
    return shares


def compose(play: Play, person: Person, names: list[str], shift: int, name: str = "") -> Spell:
    """The spell that some components make, with turns cut (a negative shift) or one added."""
    tables, parts = play.tables, [play.content.components[each] for each in names]
    ap, turns = spells.base_cost(tables, [part.kind for part in parts])
    elements = [part.element for part in parts if part.element != "none"]
    leading = max(parts, key=lambda part: part.share, default=None)
    return Spell(
        id=f"own_{_next_number(play)}",
        name=name or suggested_name(play, names),
        components=tuple(names),
        rating=rating(play, person, names),
        ap=spells.traded_ap(tables, ap, shift),
        turns=turns + shift,
        opposed=spells.opposed(tables, elements),
        element=elements[0] if elements else "none",
        skill=leading.skill if leading else None,
        share=sum(part.share for part in parts if leading and part.skill == leading.skill),
        shares={amount: _shares(parts, amount) for amount in AMOUNTS},
        tags=tuple(dict.fromkeys(tag for part in parts for tag in part.tags)),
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
    frame = play.top(Designing)
    return compose(
        play, play.player, [*frame.components, extra] if extra else frame.components, frame.shift, frame.name
    )


def _no_design(play: Play) -> str | None:
    if sum(name in play.state.designs for name in play.player.unlearned) >= play.tables.most_unlearned:
        return "Practise one of the spells you have designed before you design another."
    return (
        None if any(has_met(play, play.player, name) for name in play.content.components) else "You know no components."
    )


@FREE_TIME.add("design", barred=_no_design)
def design(play: Play) -> None:
    """Invent a spell from the components you have met. Designing is free; learning it takes practice."""
    play.open(Designing())


def _too_hard(play: Play, *extra: str) -> str | None:
    most, would_be = play.tables.design_rating_max, rating(play, play.player, [*play.top(Designing).components, *extra])
    return f"That would make the rating {would_be}, and {most} is the most." if would_be > most else None


def _cannot_add(play: Play, name: str) -> str | None:
    if name in play.top(Designing).components:
        return "No component may repeat."
    if not has_met(play, play.player, name):
        return "You have not met that component. Learning a spell teaches you its components."
    return _too_hard(play, name)


def _empty(play: Play) -> str | None:
    return None if play.top(Designing).components else "Add a component first."


@DESIGNING.verb("finish", barred=lambda play: _empty(play) or _too_hard(play))
def finish(play: Play) -> None:
    """Write the spell down, ready to practise."""
    spell = draft(play)
    play.state.designs[spell.id] = spell
    play.tell("designed", spell=spell.id)
    effects.introduce(play, play.player, spell.id)
    play.close()


@DESIGNING.verb("add", section("component", "components"), refuse=_cannot_add)
def add(play: Play, name: str) -> None:
    """Add a component."""
    play.top(Designing).components.append(name)


@DESIGNING.verb("remove", Slot("component", lambda play: play.top(Designing).components))
def remove(play: Play, name: str) -> None:
    """Take a component out."""
    frame = play.top(Designing)
    frame.components.remove(name)
    frame.shift = 0


@DESIGNING.verb(
    "quicken", barred=lambda play: _empty(play) or (None if draft(play).turns else "It is instant already.")
)
def quicken(play: Play) -> None:
    """One turn fewer, for more AP."""
    play.top(Designing).shift -= 1


@DESIGNING.verb(
    "slow",
    barred=lambda play: _empty(play) or ("One added turn is the most." if play.top(Designing).shift > 0 else None),
)
def slow(play: Play) -> None:
    """One turn more, for fewer AP."""
    play.top(Designing).shift += 1


def _name_taken(play: Play, name: str) -> str | None:
    if plain_words(name).isdigit():
        return "A spell's name needs a letter in it."
    return "There is a spell of that name already." if growth.is_spell_name(play, name) else None


@DESIGNING.verb("name", TEXT, barred=_empty, refuse=_name_taken, offers=lambda play: [(draft(play).name,)])
def rename(play: Play, name: str) -> None:
    """Name the spell."""
    play.top(Designing).name = name


@DESIGNING.verb("cancel", also=NO)
def cancel(play: Play) -> None:
    """Throw the draft away."""
    play.close()
