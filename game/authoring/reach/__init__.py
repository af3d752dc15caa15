"""Can a game get to a goal? A script that does, or a proof that none can, and what loses it on the way."""

import time
from collections.abc import Callable, Iterable, Sequence
from itertools import count
from pathlib import Path
from typing import Literal

from msgspec import Struct

from game.authoring import typed_conditions
from game.authoring.analysis import losses
from game.authoring.analysis.graph import ContentGraph, graph_of
from game.authoring.analysis.prerequisites import Need, Prerequisites, prerequisites_of, routes_of
from game.authoring.analysis.proof import Proof
from game.authoring.playtest import endings
from game.authoring.playtest.report import Loser
from game.authoring.reach import seeker, writing
from game.content.conditions import Expression, clauses
from game.content.index import Campaign
from game.content.loader import read_packs
from game.content.problems import BrokenPack
from game.content.walk import Route
from game.fsm.game import Game

SMALL_CAMPAIGN = 1000
"""The most outcomes that a small campaign has."""
SECONDS_IF_SMALL, SECONDS = 1, 11
FEWEST_GAMES = 3


class Answer(Struct, kw_only=True):
    """As `--json` prints it. `reason` says when the goal was met, why it cannot be, or how hard it was tried for."""

    verdict: Literal["reached", "impossible", "not found"]
    script: str | None = None
    lost_by: list[Loser] = []
    impossible_with: list[str] = []
    """The draws with which no game can meet the goal."""
    not_followed: list[str] = []
    """The conditions behind the goal that could be lost in ways which `lost_by` does not list."""
    goal: str
    reason: str
    games: int = 0


def _can_hold(prerequisites: Prerequisites, *expressions: Expression) -> bool:
    timeline = prerequisites.timeline
    return timeline.logic.earliest(expressions, timeline.logic.always, timeline.first) is not None


def _keeping_to(case: losses.Case, routes: Iterable[Route]) -> list[Route]:
    """A way without the other results of a deal's draws. A proof may lean on several, though a game has only one."""
    dealt = {each.key: each.value for each in case}
    return [route for route in routes if route[0] != "draws" or dealt.get(str(route[1]), route[2]) == route[2]]


def _disproof(prerequisites: Prerequisites, expression: Expression, goal: Need) -> str:
    """Why no game can meet a goal, if that can be shown."""
    proof = Proof(prerequisites, goal)
    dead: dict[Need, str] = {}
    while way := proof.way(goal, barred=dead):
        if not (more := losses.dead_scenes(prerequisites, way)):
            if not _can_hold(prerequisites, expression):
                return "it asks for more than the rules or the calendar allow, or its parts contradict each other"
            return ""
        dead |= more
    for need, why in dead.items():
        return f"{prerequisites.graph.title(need.route)} can never start, because {why}"
    return proof.why_not(goal)


def _search(
    graph: ContentGraph,
    goal: seeker.Goal,
    seconds: float,
    progress: Callable[[float, float], None],
    folder: Path | None,
) -> Answer:
    began = time.process_time()
    for games in count(1):
        attempt = seeker.attempt(graph, goal, games)
        if attempt.met and (won := writing.written(graph.campaign, goal.text, attempt, folder)):
            reason = f"the script gets there by {won.when}, with honest dice"
            reason += " and the best scores that can be rolled" * attempt.gifted
            return Answer(verdict="reached", script=won.script, goal=goal.text, reason=reason, games=games)
        progress(spent := time.process_time() - began, seconds)
        if spent >= seconds and games >= FEWEST_GAMES:
            break
    reason = f"none of {games:,} games played for it got there, but nothing proves that none can"
    return Answer(verdict="not found", goal=goal.text, reason=reason, games=games)


def reach(
    text: str,
    packs: Sequence[Path] = (),
    seconds: float = 0,
    progress: Callable[[float, float], None] = lambda *_: None,
    folder: Path | None = None,
) -> Answer:
    """Raises Refused if the packs are broken, or the goal is not a condition about them.

    `folder` is where the script will be kept.
    """
    loaded, text = read_packs(packs), " ".join(text.split())
    if errors := [each for each in loaded.problems if each.level == "error"]:
        raise BrokenPack(errors)
    campaign = Campaign(loaded.content, tuple(pack.resolve() for pack in packs))
    expression, graph = typed_conditions.parse(Game.new(campaign, 0).play, text), graph_of(campaign)
    prerequisites = prerequisites_of(graph)
    need = prerequisites.condition(expression, (), last=True)
    if why := _disproof(prerequisites, expression, need):
        return Answer(verdict="impossible", goal=text, reason=why)
    deals = {case: Proof(prerequisites, each).way(each) for case, each in losses.cases(prerequisites, need).items()}
    allowed = (case for case, way in deals.items() if way and _can_hold(prerequisites, expression, *case))
    ways = [_keeping_to(case, routes_of(deals[case] or {})) for case in allowed]
    ways = ways or [list(routes_of(Proof(prerequisites, need).way(need) or {}))]
    goal = seeker.Goal(text, expression, losses.losses(prerequisites, need), ways)
    usual = SECONDS_IF_SMALL if len(graph.outcomes) <= SMALL_CAMPAIGN else SECONDS
    answer = _search(graph, goal, seconds or usual, progress, folder)
    answer.lost_by = endings.in_file_order(endings.loser(loaded, graph, loss) for loss in goal.losses)
    named = {clause.key for clause in clauses(expression) if clause.fact == "draw"}
    hopeless = (case for case, found in deals.items() if not found and named.isdisjoint(each.key for each in case))
    answer.impossible_with = list(map(losses.in_words, hopeless))
    answer.not_followed = losses.unfollowed(prerequisites, need)
    return answer
