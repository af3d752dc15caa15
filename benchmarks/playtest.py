"""The playtest's speed beside the peer's, taking turns so that both meet the same machine."""

from collections.abc import Iterator
from functools import partial
from statistics import mean

import catanatron

from benchmarks.measuring import Effort, Row, by_routine, cpu_seconds
from game.authoring.playtest import Request, playtest
from game.content.cache import load

PEER_GAMES, RUNS, TIMES_PEER, SEMESTER_SECONDS = 30, 28, 2, 0.4


def peer_rate() -> float:
    """Actions a CPU second by four random players. Its forced moves count too, though ours do not."""
    games = []

    def play() -> None:
        for seed in range(1, PEER_GAMES + 1):
            games.append(catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color], seed=seed))
            games[-1].play()

    seconds = cpu_seconds(play)
    return sum(len(game.state.actions) for game in games) / seconds


def measure(effort: Effort) -> Iterator[Row]:
    turns = [(peer_rate(), playtest(Request(runs=RUNS, jobs=1))) for _ in range(effort.times(3))]
    peer = max(rate for rate, _ in turns)
    report = min((report for _, report in turns), key=lambda report: report.timing["cpu_seconds"])
    if report.completed < RUNS:
        raise RuntimeError(f"A semester did not finish: {report.failures[0].command}")
    seconds = report.timing["cpu_seconds"] - report.timing["branch_cpu_seconds"]
    rate = sum(report.decisions.values()) / seconds
    yield Row(
        "Playtest decisions a second on one core",
        f"{TIMES_PEER}× the peer's {peer:,.0f}",
        f"{rate:,.0f} ({rate / peer:.1f}×)",
        rate >= TIMES_PEER * peer,
    )
    campaign = load()
    routine = mean(
        min(cpu_seconds(partial(by_routine, campaign, seed)) for _ in range(3)) for seed in range(effort.times(5))
    )
    for player, each in ("the playtest's bots", seconds / RUNS), ("a routine", routine):
        yield Row(f"A semester played by {player}", f"{SEMESTER_SECONDS} s", f"{each:.3f} s", each <= SEMESTER_SECONDS)
