"""Where a spell, item, recipe, encounter or the like comes from, for `why`."""

from collections.abc import Iterator

from game.authoring.analysis import grants
from game.authoring.analysis.graph import ContentGraph
from game.content.effects import EFFECTS
from game.content.grammar import capital, singular
from game.text.page import Page, item, title

SECTIONS = {
    "spells": ("knows", "teach"),
    "items": ("has", "give"),
    "recipes": ("recipe", "recipe"),
    "components": ("component", "component"),
    "clues": ("clue", "clue"),
    "encounters": ("encounter", "encounter"),
}
"""For each section, the fact of having one of its entries, and the key of a choice that brings one."""
_SHOWN = 12


def _sources(graph: ContentGraph, fact: str, name: str) -> Iterator[str]:
    wanted = f"{fact}.{name}"
    for lesson in graph.content.lessons.values():
        if wanted == f"knows.{lesson.spell}":
            yield f"The lesson {lesson.id} ({lesson.course}, week {lesson.week}) teaches it: `why {lesson.id}`."
    if fact == "knows" and name not in graph.content.spells:
        yield "It was designed in this game."
    yield from (supply.how for supply in graph.supplies if supply.name == wanted)
    for route in graph.sources.get((wanted, True), ()):
        verb = next(each.verb for each in grants.changes(graph.outcomes[route]) if each.name == wanted)
        choice = f", at “{graph.choices[above].label}”" if (above := graph.choice_above(route)) else ""
        more = "." if route[0] == "twists" else f": `why {route[1]}`."
        yield f"The {singular(str(route[0]))} {route[1]} {verb} it{choice}{more}"


def explain(graph: ContentGraph, section: str, name: str) -> Page:
    """Everything in the packs that teaches, gives or starts an entry."""
    fact, key = SECTIONS[section]
    sources = list(dict.fromkeys(_sources(graph, fact, name)))
    page: Page = [title(f"{capital(singular(section))} {name}"), *map(item, sources[:_SHOWN])]
    if not sources:
        verb = EFFECTS[key].verb if key in EFFECTS else "starts"
        page.append(item(f"Nothing {verb} it. Name it in a choice's `{key}:`.", "bad"))
    if len(sources) > _SHOWN:
        page.append(item(f"and {len(sources) - _SHOWN} more", "dim"))
    return page
