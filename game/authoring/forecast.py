"""Will a condition hold by some week? The share of runs in which it does, week by week."""

from collections.abc import Callable, Iterable, Iterator

from msgspec import Struct

from game.authoring import typed_conditions
from game.authoring.analysis.graph import ContentGraph, graph_of
from game.authoring.analysis.story import wanted_by
from game.authoring.playtest import Request, prepare, runner
from game.authoring.playtest.report import Rate, rate
from game.authoring.playtest.tally import Tally
from game.authoring.playtest.watching import WATCHED
from game.content.conditions import Expression
from game.content.grammar import counted
from game.content.walk import Route
from game.fsm.game import Game

RUNS = 40
SOURCES_TOLD = 3


class Week(Struct):
    """`by_then` counts the runs in which it has held at some time, and `at_end` those in which it still does."""

    week: int
    by_then: Rate
    at_end: Rate
    by_player: dict[str, Rate]
    """`by_then`, for each bot or each of the party."""


class Forecast(Struct):
    """As `--json` prints it. Runs that `broke` are in no share."""

    condition: str
    share: Rate
    weeks: list[Week]
    broke: int
    interrupted: bool
    why: list[str]
    """If some run went without: how near they came, and how they fared with whatever gives what it asks for."""


def _fate(graph: ContentGraph, tally: Tally, route: Route) -> str:
    """How the runs fared with an outcome, as far as they keep count."""
    if not (choice := graph.choice_above(route)):
        if route not in graph.everything or route in graph.passages.values():
            return ""
        return f"it came up {counted(tally['seen'][route], 'time')}"
    written, offers, tries = graph.choices[choice], tally["open"][choice], tally["seen"][choice]
    if not tries:
        needs = " and ".join(f"`{each}`" for each in graph.requirements(choice) + graph.requirements(route[:2]))
        never = "it was never on offer" + f", and needs {needs}" * bool(needs)
        return f"it was on offer {counted(offers, 'time')}, and never taken" if offers else never
    if choice == route or not tally["choices tried"][choice]:
        return f"it was taken {counted(tries, 'time')}"
    return f"{written.check or 'its roll'} gave that in {tally['seen'][route]} of {counted(tries, 'attempt')}"


def _why(graph: ContentGraph, tally: Tally, expression: Expression) -> Iterator[str]:
    if (miss := tally.closest.get(WATCHED)) and miss.clause:
        yield f"When a run came nearest, `{miss.clause}` was {miss.value}."
    for clause in dict.fromkeys(wanted_by(expression)):
        routes = graph.sources.get((clause.name, True), []) if clause.key else []
        ways = [f"{graph.title(each)}: {_fate(graph, tally, each)}".removesuffix(": ") + "." for each in routes]
        for lesson in graph.content.lessons.values() if clause.fact == "knows" else ():
            if lesson.spell == clause.key:
                ways.append(f"lesson {lesson.id}: {_fate(graph, tally, ('lessons', lesson.id))}.")
        yield from (f"`{clause.name}` can come from {way}" for way in ways[:SOURCES_TOLD])
        if ways[SOURCES_TOLD:]:
            yield f"`{clause.name}` has {counted(len(ways) - SOURCES_TOLD, 'more source')}."
        supplied = dict.fromkeys(each.how for each in graph.supplies if each.name == clause.name)
        yield from (f"`{clause.name}`: {how}" for how in list(supplied)[:SOURCES_TOLD])


def forecast(text: str, request: Request, progress: Callable[[float, float], None] = lambda *_: None) -> Forecast:
    """The request's week is the last to be played. Raises Refused if it cannot be carried out."""
    _, campaign, plan = prepare(request._replace(runs=request.runs or RUNS))
    text = " ".join(text.split())
    expression = typed_conditions.parse(Game.new(campaign, 0).play, text)
    plan = plan._replace(week=0, watch=text, last_week=request.week or campaign.setting.weeks)
    tally = runner.play_all(campaign, plan, request.jobs, "", lambda done: progress(done, plan.runs))
    players, started = tally["watched"], tally["runs"]["started"]

    def share(measure: str, week: int, among: Iterable[str]) -> Rate:
        return rate(sum(tally[measure][who, week] for who in among), sum(players[who] for who in among))

    weeks = [
        Week(
            week, share("held by", week, players), share("held at the end", week, players),
            {who: share("held by", week, [who]) for who in players},
        )
        for week in range(1, plan.last_week + 1)
    ]  # fmt: skip
    overall = weeks[-1].by_then
    why = list(_why(graph_of(campaign), tally, expression)) if overall.passed < overall.tried else []
    return Forecast(text, overall, weeks, started - players.total(), started < plan.runs, why)
