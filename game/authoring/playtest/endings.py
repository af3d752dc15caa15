"""How often each ending came, and what lost it in the other runs."""

from collections.abc import Iterable
from typing import NamedTuple

from game.authoring.analysis.distance import shortfall
from game.authoring.analysis.graph import ContentGraph
from game.authoring.analysis.losses import Loss, deed, losses, milestones
from game.authoring.analysis.prerequisites import Prerequisites
from game.authoring.playtest.coverage import Evidence, locate
from game.authoring.playtest.recorder import Recorder
from game.authoring.playtest.report import EndingShare, Loser, rate
from game.content.conditions import Clause
from game.content.loader import Loaded


class _Hurdles(NamedTuple):
    losses: list[Loss]
    milestones: list[Clause]
    """The lasting facts that every way to an ending passes, earliest first."""


Hurdles = dict[str, _Hurdles]


def hurdles_of(graph: ContentGraph) -> Hurdles:
    """What stands between a game and each ending. It is worked out once, and sent to every worker."""
    prerequisites = Prerequisites(graph)
    goals = {name: prerequisites.of(("endings", name)) for name in graph.content.endings}
    return {
        name: _Hurdles(losses(prerequisites, goal), milestones(prerequisites, goal)) for name, goal in goals.items()
    }


def record(endings: Hurdles, run: Recorder) -> None:
    """For each ending that a finished run did not get, count the first thing that lost it, or that it lacked."""
    graph, play, course, tally = run.graph, run.play, run.course, run.tally
    for name, hurdles in endings.items():
        if name == play.state.ending:
            continue
        wanted = (*hurdles.milestones, *graph.requirements(("endings", name)))
        dealt = (loss for loss in hurdles.losses if not any(shortfall(play, each).gap for each in loss.case))
        if struck := [loss for loss in dealt if loss.struck(course)]:
            tally["lost by"][name, min(struck, key=lambda loss: course[loss.route])] += 1
        elif lack := next((each for each in wanted if shortfall(play, each).gap), None):
            tally["lacking"][name, str(lack)] += 1


def loser(loaded: Loaded, graph: ContentGraph, loss: Loss, runs: int = 0) -> Loser:
    """A roll is placed at its choice, which is where its label and its check are."""
    choice = graph.choice_above(loss.route)
    label = graph.choices[choice].label if choice else getattr(graph.outcomes.get(loss.route[:2]), "title", "")
    rolled = choice and loss.route != choice
    result = str(loss.route[-1]) if rolled or loss.route[2:] == ("missed",) else ""
    where = locate(loaded, graph, choice or loss.route)
    where["what"] = deed(graph, loss.route)
    return Loser(
        **where, label=label or graph.title(loss.route), result=result,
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
        lacks = sorted((-runs, lack) for (which, lack), runs in tally["lacking"].items() if which == name)
        found.append(
            EndingShare(
                **evidence.locate(("endings", name)), name=ending.name, condition=ending.when,
                share=rate(tally["seen"]["endings", name], finished), lacking={lack: -runs for runs, lack in lacks},
                lost_by=in_file_order(loser(evidence.loaded, evidence.graph, *each) for each in lost),
            )
        )  # fmt: skip
    return found
