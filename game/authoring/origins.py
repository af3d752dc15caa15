"""Where a spell, item, recipe, encounter or the like comes from, for `why`."""

from collections.abc import Iterator

from game.content import walk
from game.content.grammar import capital, singular
from game.content.schema.pack import Content
from game.content.schema.scripts import Choice, Outcome
from game.text.page import Page, item, title

_GRANTS = {
    "spells": {"teach": "teaches", "learn": "teaches"},
    "items": {"give": "gives", "conjure": "conjures"},
    "recipes": {"recipe": "teaches"},
    "components": {"component": "teaches"},
    "clues": {"clue": "gives"},
    "encounters": {},
}
"""For each section, the fields of an outcome that bring an entry, and what each does."""
SECTIONS = tuple(_GRANTS)
_SHOWN = 12


def _verbs(outcome: Outcome, section: str, name: str) -> Iterator[str]:
    yield from (verb for field, verb in _GRANTS[section].items() if name in getattr(outcome, field))
    if section == "encounters" and isinstance(outcome, Choice) and outcome.encounter == name:
        yield "starts"


def _written(content: Content, section: str, name: str) -> Iterator[str]:
    label, under = "", walk.Route()
    for route, outcome in walk.outcomes(content):
        if isinstance(outcome, Choice):
            label, under = outcome.label, route
        choice = f", at “{label}”" if under and route[: len(under)] == under else ""
        kind, source = singular(str(route[0])), route[1]
        more = "." if kind == "twist" else f": `why {source}`."
        yield from (f"The {kind} {source} {verb} it{choice}{more}" for verb in _verbs(outcome, section, name))


def _spell(content: Content, name: str) -> Iterator[str]:
    for lesson in content.lessons.values():
        if lesson.spell == name:
            yield f"The lesson {lesson.id} ({lesson.course}, week {lesson.week}) teaches it: `why {lesson.id}`."
    yield from (f"The trait {each.id} comes with it." for each in content.traits.values() if each.spell == name)
    if knowers := [each.id for each in content.characters.values() if name in each.spells]:
        yield f"It is known by {', '.join(knowers)}."
    if name not in content.spells:
        yield "It was designed in this game."


def _item(content: Content, name: str) -> Iterator[str]:
    if name in content.campaign.kit:
        yield "It is in every student's kit."
    if price := content.items[name].price:
        yield f"It is sold, at a price of {price}."
    yield from (f"The recipe {each.id} makes it." for each in content.recipes.values() if name in each.makes)
    yield from (f"It can be foraged at {each.id}." for each in content.places.values() if name in each.forage)
    yield from (f"It grows from {each.id}." for each in content.items.values() if each.grows == name)
    for power in walk.powers(content):
        if power.conjure == name:
            yield f"The {type(power).__name__.lower()} {power.id} conjures it."
    if content.items[name].kind == "card":
        yield "It can be dealt from a deck."


def _standing(content: Content, section: str, name: str) -> Iterator[str]:
    """The sources that are not an outcome."""
    if section == "spells":
        yield from _spell(content, name)
    elif section == "items":
        yield from _item(content, name)
    elif section == "encounters":
        yield from (
            f"It is the campaign's {key}." for key in ("duel", "scuffle") if getattr(content.campaign, key) == name
        )
    elif (section == "recipes" and content.recipes[name].common) or (
        section == "components" and content.components[name].basic
    ):
        yield "Everybody knows it."
    if starters := [each.id for each in content.students.values() if name in getattr(each, section, ())]:
        yield f"Ready-made students who start with it: {', '.join(starters)}."


def explain(content: Content, section: str, name: str) -> Page:
    """Everything in the packs that teaches, gives or starts an entry."""
    sources = list(dict.fromkeys((*_standing(content, section, name), *_written(content, section, name))))
    page: Page = [title(f"{capital(singular(section))} {name}"), *map(item, sources[:_SHOWN])]
    if not sources:
        verb = next(iter(_GRANTS[section].values()), "starts")
        page.append(
            item(f"Nothing {verb} it. Name it in a choice's `{next(iter(_GRANTS[section]), 'encounter')}:`.", "bad")
        )
    return page + [item(f"and {len(sources) - _SHOWN} more", "dim")] * (len(sources) > _SHOWN)
