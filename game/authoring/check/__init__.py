"""Everything that can be found wrong with packs without playing them."""

from collections.abc import Sequence
from functools import partial
from itertools import chain, islice
from pathlib import Path

from msgspec import Struct

from game.authoring.analysis.graph import ContentGraph
from game.authoring.analysis.logic import Logic
from game.authoring.check import (
    cases,
    confusions,
    counts,
    exclusive,
    files,
    flow,
    obstacles,
    projects,
    reach,
    tactics,
    timetable,
    traps,
    wording,
)
from game.authoring.check.faults import Fault
from game.authoring.check.scenery import notes as scenery_notes
from game.content.changes import Change
from game.content.index import Campaign
from game.content.loader import SHIPPED, Loaded, read_packs
from game.content.problems import MAX_PROBLEMS, Problem, problem
from game.content.walk import Route


class Report(Struct):
    """`counts` covers the whole campaign as it would be played, and `own` only what the named packs wrote."""

    problems: list[Problem]
    counts: dict[str, int]
    own: dict[str, int]
    changes: list[Change]
    """What those packs do to earlier entries. These are not problems."""
    notes: list[Problem] = []
    """What could be better, but does not fail a pack."""


def _had_a_hand(loaded: Loaded, packs: set[str], route: Route) -> bool:
    """Whether the packs being checked wrote a value or changed its entry."""
    return loaded.spot(route[:2]).pack in packs or loaded.spot(route).pack in packs


def _blame(loaded: Loaded, fault: Fault, packs: set[str]) -> Problem | None:
    """The fault at a line of the packs being checked, or None if they had no hand in it."""
    entry = fault.route[:2]
    if loaded.inherited(fault.route) and loaded.spot(entry).pack in packs:
        if fault.level == "warning" and entry in loaded.clashes:
            return None
        if loaded.spot(fault.route).pack not in packs:
            return loaded.inherited_problem(fault.route, fault.message, fault.level)
    for route in fault.route, *fault.also, entry:
        if (spot := loaded.spot(route)).pack in packs:
            return problem(spot, fault.message, fault.level)
    return None


def check(packs: Sequence[Path] = ()) -> Report:
    """Check packs on top of whatever they extend or, with none, the shipped campaign."""
    loaded = read_packs(packs)
    named = {str(pack.resolve()) if str(pack.resolve()) in SHIPPED else str(pack) for pack in packs} or set(SHIPPED)
    problems = [each for each in loaded.problems if each.level == "error" or each.pack not in set(SHIPPED) - named]
    problems += files.problems(packs, loaded)
    notes: list[Problem] = []
    setting = loaded.content.campaign
    if loaded.complete and setting.start and any(block.kind == "main" for block in setting.blocks):
        campaign = Campaign(loaded.content)
        logic, graph = campaign.derived(Logic), campaign.derived(ContentGraph)
        sound = not any(each.level == "error" for each in loaded.problems)
        faults = chain(
            traps.faults(logic, loaded.damaged),
            flow.faults(logic),
            wording.faults(loaded.content, partial(_had_a_hand, loaded, named)),
            confusions.faults(loaded.content),
            reach.faults(logic, loaded.lost),
            exclusive.faults(graph) if sound else (),
            cases.faults(graph, logic) if sound else (),
            obstacles.faults(loaded.content, loaded.lost),
            projects.faults(loaded.content),
            tactics.faults(loaded.content),
            timetable.faults(loaded, campaign),
        )
        problems += islice(filter(None, (_blame(loaded, fault, named) for fault in faults)), MAX_PROBLEMS)
        spots = ((loaded.spot(note.route), note) for note in (scenery_notes(campaign) if sound else ()))
        notes = [problem(spot, note.message, note.level) for spot, note in spots if spot.pack in named]
    changes = [each for each in loaded.changes if each.pack in named]
    return Report(sorted(dict.fromkeys(problems), key=Problem.position), *counts.tally(loaded, named), changes, notes)
