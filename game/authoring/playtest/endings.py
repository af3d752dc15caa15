"""How often each ending came, and what lost it in the other runs."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from game.authoring.analysis.distance import shortfall
from game.authoring.analysis.graph import ContentGraph
from game.authoring.analysis.losses import Loss, deed, losses
from game.authoring.analysis.prerequisites import prerequisites_of
from game.authoring.playtest.coverage import Evidence, locate
from game.authoring.playtest.report import EndingShare, Loser, rate
from game.authoring.playtest.tally import Tally
from game.content.loader import Loaded
from game.content.walk import Route
from game.world.play import Play


@lru_cache(maxsize=2)
def _losses(graph: ContentGraph) -> dict[str, list[Loss]]:
    prerequisites = prerequisites_of(graph)
    return {name: losses(prerequisites, prerequisites.of(("endings", name))) for name in graph.content.endings}


def record(graph: ContentGraph, play: Play, happened: Mapping[Route, int], tally: Tally) -> None:
    """For each ending that a finished run did not get, count the first thing that lost it."""
    for name, possible in _losses(graph).items():
        if name == play.state.ending:
            continue
        if struck := [loss for loss in possible if loss.struck(happened)]:
            tally["lost by"][name, min(struck, key=lambda loss: happened[loss.route])] += 1
        elif any(shortfall(play, each).gap for each in graph.requirements(("endings", name))):
            tally["unmet"][name] += 1


def loser(loaded: Loaded, graph: ContentGraph, loss: Loss, runs: int = 0) -> Loser:
    """A roll is placed at its choice, which is where its label and its check are."""
    choice = graph.choice_above(loss.route)
    label = graph.choices[choice].label if choice else getattr(graph.outcomes.get(loss.route[:2]), "title", "")
    rolled = choice and loss.route != choice
    result = str(loss.route[-1]) if rolled or loss.route[2:] == ("missed",) else ""
    return Loser(
        **locate(loaded, graph, choice or loss.route) | {"what": deed(graph, loss.route)},
        label=label or graph.title(loss.route), result=result,
        reason=loss.reason, unless=[graph.title(each) for each in loss.unless], runs=runs,
    )  # fmt: skip


def in_file_order(losers: Iterable[Loser]) -> list[Loser]:
    """Those that lost most runs come first, then those that are always fatal."""
    return sorted(losers, key=lambda each: (-each.runs, bool(each.unless), each.file, each.line, each.result))


def shares(evidence: Evidence) -> list[EndingShare]:
    tally, found = evidence.tally, []
    finished = 0 if evidence.plan.material else tally["runs"]["completed"]
    for name, ending in evidence.content.endings.items() if finished else ():
        lost = [(loss, runs) for (which, loss), runs in tally["lost by"].items() if which == name]
        found.append(
            EndingShare(
                **evidence.locate(("endings", name)), name=ending.name, condition=ending.when,
                share=rate(tally["seen"]["endings", name], finished), unmet=tally["unmet"][name],
                lost_by=in_file_order(loser(evidence.loaded, evidence.graph, *each) for each in lost),
            )
        )  # fmt: skip
    return found
