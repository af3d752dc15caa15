"""Bots play a campaign, or a party plays part of one, and a report says what they found."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from game.authoring import staging
from game.authoring.analysis.graph import graph_of
from game.authoring.playtest import balance, compare, endings, runner, story
from game.authoring.playtest.coverage import Evidence, asked_about, coverage, keep_only_places, uncounted
from game.authoring.playtest.plan import BOTS, MIX, Plan
from game.authoring.playtest.report import Comparison, Failure, Report
from game.authoring.playtest.staged import STAGED
from game.content.grammar import counted, singular
from game.content.index import Campaign
from game.content.loader import Loaded, read_packs
from game.content.party import read_party
from game.content.problems import BrokenPack, Refused, printable, suggestion
from game.fsm.game import Game
from game.text import shell

SEMESTER_RUNS, MATERIAL_RUNS = 100, 1000
Progress = Callable[[int, int], None]


class Request(NamedTuple):
    """The command line's flags. Zero runs means the usual number."""

    packs: tuple[Path, ...] = ()
    party: Path | None = None
    material: tuple[tuple[str, str], ...] = ()
    week: int = 0
    runs: int = 0
    seed: int = 1
    bot: str = MIX
    jobs: int = 1
    cluster: str = ""
    compare: Path | None = None


def prepare(request: Request) -> tuple[Loaded, Campaign, Plan]:
    """Everything that can be refused is refused here, before any run."""
    if request.bot not in (MIX, *BOTS):
        raise Refused(f"There is no bot called '{printable(request.bot)}'. {suggestion(request.bot, (MIX, *BOTS))}")
    loaded = read_packs(request.packs, keep_shipped=False)
    if errors := [each for each in loaded.problems if each.level == "error"]:
        raise BrokenPack(errors)
    campaign = Campaign(loaded.content)
    if request.week > campaign.setting.weeks:
        raise Refused(f"The term has {counted(campaign.setting.weeks, 'week')}. Choose one of those.")
    for section, name in request.material:
        staging.natural_week(Game.new(campaign, 0), section, name)
    party = tuple(read_party(request.party, loaded.content)) if request.party else ()
    runs = request.runs or (MATERIAL_RUNS if request.material else SEMESTER_RUNS)
    return loaded, campaign, Plan(runs, request.seed, request.bot, party, request.material, request.week)


def _command(request: Request, plan: Plan) -> str:
    flags: list[tuple[str, object]] = [("pack", pack) for pack in request.packs]
    flags += [(name, value) for name, value in (("party", request.party), ("week", request.week)) if value]
    flags += [(singular(section), name) for section, name in plan.material]
    flags += [("bot", plan.bot), ("seed", plan.seed), ("runs", plan.runs)]
    return shell.join(["spellterm", "playtest", *(word for name, value in flags for word in (f"--{name}", str(value)))])


def _failures(request: Request, evidence: Evidence) -> Iterator[Failure]:
    plan, tally = evidence.plan, evidence.tally
    for failure, run in sorted(tally.first_run.items(), key=lambda pair: (pair[1], repr(pair[0]))):
        where, (file, line) = evidence.locate(failure.route), failure.source
        if not failure.route:
            where |= {"file": file, "line": line}
        message = printable(failure.message + (f" ({file}:{line})" if file else ""))
        again = plan if run == STAGED else plan.reproducing(run)
        yield Failure(
            **where, kind=failure.kind, message=message, runs=tally["failures"][failure], staged=run == STAGED,
            seed=plan.seed if run == STAGED else plan.seed_of(run), bot=plan.bot if run == STAGED else plan.bot_of(run),
            command=_command(request, again),
        )  # fmt: skip


def _test(
    request: Request, loaded: Loaded, campaign: Campaign, plan: Plan, progress: Progress
) -> tuple[Report, Evidence]:
    began = time.perf_counter()
    graph = graph_of(campaign)
    keep_only_places(loaded, graph)
    lines = asked_about(loaded, graph) if plan.covers else ()
    tally = runner.play_all(
        campaign, plan, request.jobs, request.cluster, lambda done: progress(done, plan.runs), lines
    )
    seconds, evidence = time.perf_counter() - began, Evidence(loaded, graph, plan, tally)
    runs, decisions = tally["runs"]["started"], {who: tally["decisions"][who] for who in ("player", "npc")}
    return Report(
        title=campaign.setting.title, runs=runs, completed=tally["runs"]["completed"], decisions=decisions,
        interrupted=not tally["runs"]["all done"], seed=plan.seed, bot=plan.bot,
        failures=list(_failures(request, evidence)),
        coverage=coverage(evidence), balance=balance.balance(evidence), pacing=balance.pacing(evidence),
        material=balance.material(evidence), endings=endings.shares(evidence), story=story.story_of(evidence),
        uncounted=uncounted(evidence),
        timing={
            "seconds": round(seconds, 3), "cpu_seconds": round(tally.cpu_seconds, 3),
            "branch_cpu_seconds": round(tally.branch_seconds, 3),
            "decisions_per_second": round(sum(decisions.values()) / seconds),
        },
    ), evidence  # fmt: skip


def playtest(request: Request, progress: Progress = lambda done, total: None) -> Report:
    """Raises Refused if the request cannot be carried out. Ctrl-C gives a report of the runs so far."""
    prepared = prepare(request)
    if request.compare is None:
        return _test(request, *prepared, progress)[0]
    other = request._replace(packs=(*request.packs[:-1], request.compare))
    other_prepared = prepare(other)
    report, before = _test(request, *prepared, progress)
    if not report.interrupted:
        second, after = _test(other, *other_prepared, progress)
        report.interrupted = second.interrupted
        if not second.interrupted:
            first = str(request.packs[-1]) if request.packs else "the shipped campaign"
            changes, edits = list(compare.changes(report, second)), list(compare.edits(before, after))
            report.comparison = Comparison(first, str(request.compare), changes, second.failures, edits)
    return report
