"""Finding options that leave no real choice."""

from collections import Counter
from collections.abc import Iterator

from game.authoring.playtest.coverage import Evidence
from game.authoring.playtest.report import Finding, rate
from game.content.effects import EFFECTS, moves
from game.content.schema.scripts import Outcome
from game.content.walk import Route

LEAST_VISITS = 10
_TURNS = (*(key for key, effect in EFFECTS.items() if not effect.worth), "goto")


def _gains(*outcomes: Outcome | None) -> Counter[str]:
    gains: Counter[str] = Counter()
    for outcome in filter(None, outcomes):
        for move in moves(outcome):
            gains[f"{'give' if move.key == 'take' else move.key} {move.about}"] += move.amount * move.effect.worth
    return gains


def _turns(evidence: Evidence, route: Route) -> set[str]:
    """What a choice can do to the story, which no sum of rewards outweighs."""
    choice = evidence.graph.choices[route]
    outcomes = filter(None, (choice, choice.passed, choice.failed, *choice.bands.values()))
    turns = {f"{name} {getattr(each, name)}" for each in outcomes for name in _TURNS if getattr(each, name)}
    return turns | {choice.encounter}


def _expected(evidence: Evidence, route: Route) -> dict[str, tuple[float, float]]:
    """The least and the most that a choice may yield on average, given how often it was seen to pass."""
    choice, tally = evidence.graph.choices[route], evidence.tally
    seen = rate(tally["choices passed"][route], tally["choices tried"][route])
    chances = (seen.low, seen.high) if choice.check or choice.tag or choice.encounter else (1, 1)
    passing, failing = _gains(choice, choice.passed), _gains(choice, choice.failed)
    passing["success"] = route[0] in ("exams", "encounters")
    ends = {
        name: [round(chance * passing[name] + (1 - chance) * failing[name], 6) for chance in chances]
        for name in {*passing, *failing}
    }
    return {name: (min(pair), max(pair)) for name, pair in ends.items()}


def _beats(evidence: Evidence, one: Route, other: Route) -> bool:
    if _turns(evidence, one) != _turns(evidence, other):
        return False
    mine, theirs = _expected(evidence, one), _expected(evidence, other)
    margins = [mine.get(name, (0, 0))[0] - theirs.get(name, (0, 0))[1] for name in {*mine, *theirs}]
    return min(margins) >= 0 and max(margins) > 0


def always_best(evidence: Evidence) -> Iterator[Finding]:
    """Options open to everyone that yield as much of everything as each alternative, and more of something.

    A puzzle is left out: its right answer is meant to pay best, and the player is not shown which that is.
    """
    graph = evidence.graph
    for step, routes in graph.offered.items():
        is_puzzle = any(graph.choices[route].right for route in routes)
        if len(routes) > 1 and not is_puzzle and evidence.tally["steps"][step] >= LEAST_VISITS:
            for route in routes:
                others = [other for other in routes if other != route]
                if not graph.requirements(route) and all(_beats(evidence, route, other) for other in others):
                    labels = ", ".join(f"“{graph.choices[other].label}”" for other in others)
                    yield Finding(**evidence.locate(route), reason=f"pays more than {labels}, and costs no more")
