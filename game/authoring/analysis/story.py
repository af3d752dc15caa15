"""The story from above: which scenes, encounters, questions and endings lead to which."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from game.authoring.analysis.distance import negated
from game.authoring.analysis.graph import ContentGraph
from game.authoring.analysis.prerequisites import MARKED, THEORY, least_value
from game.authoring.analysis.visits import spread
from game.content import deduction
from game.content.conditions import Clause, Expression, clauses, parse, terms
from game.content.facts import FACTS, SAME, SUM
from game.content.schema.scripts import WORD
from game.content.walk import Route

_PLOT = ("flag", "clue", "found", "counter", "has")
"""The facts that tie one part of a story to another, besides those that the game marks."""
_SCORES = ("counter", "leader", "yours", SUM, SAME)
"""The facts that something must bring about whichever way they are compared."""


class Link(NamedTuple):
    """One entry starts another or, with `facts`, brings about what the other asks for."""

    source: Route
    target: Route
    facts: tuple[str, ...] = ()


def wanted_by(expression: Expression, wanted: bool = True) -> Iterator[Clause]:
    """The clauses that ask for something to have happened."""
    if not isinstance(expression, Clause):
        for part in expression.parts:
            yield from wanted_by(part, wanted != (expression.join == "not"))
        return
    clause = expression if wanted else negated(expression)
    if clause.fact in _SCORES or least_value(clause) or (clause.fact in (WORD, "claimed") and clause.op == "=="):
        yield clause


def _scorers(graph: ContentGraph, clause: Clause) -> list[Route]:
    """What moves a counter the way that a clause wants, moves any of a group, or settles which is the player's."""
    counters = graph.content.counters
    rivals = [each for each in counters.values() if each.group == clause.key]
    ways: tuple[bool, ...] = (True, False)
    if clause.fact == "yours":
        asked = (part for each in rivals if each.yours for part in clauses(parse(each.yours)))
        names = [part.written for part in asked]
    elif clause.fact == "leader":
        names = [f"group.{clause.key}", *(f"counter.{each.id}" for each in rivals)]
    else:
        names = [clause.name, f"group.{counters[clause.key].group}"]
        ways = {">": (True,), "<": (False,)}.get(clause.op[0], ways)
    return [route for key in product(names, ways) for route in graph.sources.get(key, ())]


def _sources(graph: ContentGraph, clause: Clause, supplied: set[str]) -> list[Route]:
    if clause.fact in ("counter", "leader", "yours"):
        return _scorers(graph, clause)
    if clause.fact in MARKED:
        return [MARKED[clause.fact](clause.key)]
    if clause.fact in (*THEORY, "claimed"):
        return [("questions", name) for name in graph.content.questions if clause.key in ("", name)]
    if clause.fact == WORD and clause.op == "==":
        return graph.sources.get((f"{clause.name}={clause.value}", True), [])
    if clause.fact == "step":
        scenes = graph.content.scenes.values()
        return [("scenes", each.id) for each in scenes if (each.who, each.step) == (clause.key, least_value(clause))]
    plot = clause.fact in (*_PLOT, WORD) or (clause.fact in FACTS and FACTS[clause.fact].counts in _PLOT)
    return graph.sources.get((clause.written, True), []) if plot and clause.name not in supplied else []


def links(graph: ContentGraph) -> list[Link]:
    """An entry's own conditions count, and so do those of its choices."""
    found: dict[tuple[Route, Route], dict[str, None]] = defaultdict(dict)
    supplied = {supply.name for supply in graph.supplies}
    epilogues = [("epilogues", name) for name in graph.content.epilogues]
    for route in (*graph.outcomes, *graph.coverable["endings"], *epilogues):
        wanted = (clause for each in graph.requirements(route) for clause in wanted_by(each))
        for clause in (name for each in wanted for _, name in terms(each)):
            for source in _sources(graph, clause, supplied):
                found[source[:2], route[:2]][clause.written] = None
    for question, clue in product(graph.content.questions.values(), graph.content.clues.values()):
        if len(deduction.standing(question, [clue])) < len(question.answers):
            for source in graph.sources.get((f"clue.{clue.id}", True), ()):
                found[source[:2], ("questions", question.id)][f"clue.{clue.id}"] = None
    found |= {(lead[:2], target): {} for target, leads in graph.leads.items() if not target[2:] for lead in leads}
    return [Link(*ends, tuple(facts)) for ends, facts in found.items() if ends[0] != ends[1]]


def outline(graph: ContentGraph, ending: str = "") -> tuple[list[Route], list[Link]]:
    """The entries to draw and the links between them: the whole story, or only what leads to one ending.

    A link by facts is left out where a longer chain of links says the same.
    """
    everything = links(graph)
    earlier: dict[Route, list[Route]] = defaultdict(list)
    for link in everything:
        earlier[link.target].append(link.source)
    told: list[Route] = [("endings", ending)] if ending else [*graph.coverable["scenes"], *graph.coverable["endings"]]
    told += [("questions", name) for name in graph.content.questions if not ending]
    told += [
        link.target
        for link in everything
        if not ending and (link.source[0] == "questions" or link.target[0] == "epilogues")
    ]
    shown = {*told, *spread(told, earlier)}
    shown |= set() if ending else {link.target for link in everything if not link.facts}
    kept = [link for link in everything if link.source in shown and link.target in shown]
    later: dict[Route, list[Route]] = defaultdict(list)
    for link in kept:
        later[link.source].append(link.target)
    for link in kept[::-1]:
        if link.facts and link.target[0] not in ("endings", "questions"):
            later[link.source].remove(link.target)
            if link.target not in spread([link.source], later) or link.source in spread([link.target], later):
                later[link.source].append(link.target)
    kept = [link for link in kept if link.target in later[link.source]]
    return list(dict.fromkeys([*(each for link in kept for each in (link.source, link.target)), *told])), kept


def name(graph: ContentGraph, entry: Route) -> str:
    written = getattr(graph.content, str(entry[0]), {}).get(entry[1])
    return str(getattr(written, "title", "") or getattr(written, "name", "") or entry[1])
