"""Conditions that an author types: checking their names against the packs, and saying what each stands at."""

import re
from collections.abc import Collection

import msgspec

from game.authoring.analysis.graph import graph_of
from game.content import books, conditions
from game.content.conditions import Clause, Expression
from game.content.grammar import listed
from game.content.index import Campaign
from game.content.problems import Refused, Unknown, suggestion
from game.content.walk import ids_in
from game.mechanics import facts
from game.world.play import Play

_USUAL_QUESTIONS = {
    "spells": "knows.{}", "items": "has.{}", "skills": "skill.{} >= 30",
    "flags": "flag.{}", "counters": "counter.{} >= 1",
    "groups": "leader.{0} == yours.{0}", "clues": "clue.{}", "questions": "proved.{}", "secrets": "found.{}",
    "endings": "ending == {}", "scenes": "seen.{}", "encounters": "won.{}", "sessions": "attended.{}",
    "courses": "grade.{} >= 70", "characters": "bond.{} >= 30", "recipes": "recipe.{}", "traits": "trait.{}",
    "statuses": "status.{}", "ambitions": "achieved.{}", "places": "place == {}", "elements": "element == {}",
}  # fmt: skip
"""What somebody who types only the id of an entry most likely wants to know."""


def _flags(campaign: Campaign) -> list[str]:
    """Every flag that the packs set or ask about."""
    asked = re.findall(r"\bflag\.(\w+)", msgspec.json.encode(campaign.content).decode().casefold())
    return list(dict.fromkeys((*graph_of(campaign).flags, *asked)))


def ids(play: Play, section: str) -> Collection[str]:
    """The words that may stand for one of a section's entries in a condition."""
    if section == "flags":
        return dict.fromkeys((*play.campaign.derived(_flags), *play.state.flags))
    return [*ids_in(play.content, section), *(play.state.designs if section == "spells" else ())]


def known(play: Play, section: str, name: str) -> str:
    """The name, if the section holds it. Otherwise raises Refused."""
    if not (section == "flags" and name in play.state.flags) and name not in (names := ids(play, section)):
        if "." in section:
            hint = suggestion(name, names, "No outcome gives it a word.")
            raise Refused(f"{conditions.named(section).written} is never '{name}'. {hint}")
        raise Unknown(f"There is no '{name}' among the {section}. {suggestion(name, names, 'Check its id.')}")
    return name


def require_in_play(play: Play, name: Clause) -> Clause:
    """The name, unless it belongs to a rulebook that the campaign does not play. Then raises Refused."""
    if owner := books.absent(play.books, books.FACTS.get(name.fact)):
        raise Refused(owner.objection(f"'{name.key or name.fact}'"))
    return name


def parse(play: Play, text: str) -> Expression:
    """Raises Refused unless the text is a condition about things that the packs hold."""
    try:
        expression = conditions.parse(text)
    except conditions.UnknownName as error:
        name = error.name.rpartition(".")[2]
        if meant := [
            f"`{ask.format(name)}`" for section, ask in _USUAL_QUESTIONS.items() if name in ids(play, section)
        ]:
            raise Refused(str(conditions.UnknownName(error.name, f"Did you mean {listed(meant, 'or')}?"))) from None
        raise Unknown(str(error)) from None
    except ValueError as error:
        raise Refused(str(error)) from None
    for clause in conditions.clauses(expression):
        for _, term in conditions.terms(clause):
            require_in_play(play, term)
        for section, name in conditions.mentions(clause):
            if section != "characters" or name not in (*conditions.ALWAYS_CAST, *play.roles, *play.state.people):
                known(play, section, name)
    return expression


def holds(play: Play, expression: Expression) -> bool:
    return conditions.build(expression, facts.READERS)(play, play.player)


def values(play: Play, expression: Expression) -> str:
    """Each name in a condition, and what it stands at."""
    names = (name for clause in conditions.clauses(expression) for _, name in conditions.terms(clause))
    found = {
        name.written.removeprefix("attribute."): (name.fact == "flag" and play.state.words.get(name.key))
        or facts.value(play, name)
        for name in names
    }
    return ", ".join(f"{name} is {'nothing' if value == '' else value}" for name, value in found.items())
