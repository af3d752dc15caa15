"""Will a condition hold by some week? The share of runs in which it does, week by week."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from game.authoring import typed_conditions
from game.authoring.playtest import Request, prepare, runner
from game.authoring.playtest.report import Rate, rate
from game.fsm.game import Game

RUNS = 40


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


def forecast(text: str, request: Request, progress: Callable[[float, float], None] = lambda *_: None) -> Forecast:
    """The request's week is the last to be played. Raises Refused if it cannot be carried out."""
    _, campaign, plan = prepare(request._replace(runs=request.runs or RUNS))
    text = " ".join(text.split())
    typed_conditions.parse(Game.new(campaign, 0).play, text)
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
    return Forecast(text, weeks[-1].by_then, weeks, started - players.total(), started < plan.runs)
