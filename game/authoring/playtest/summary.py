"""The report for a terminal: a screen or two, most important first."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from game.authoring.playtest.report import (
    Comparison,
    Edit,
    EndingShare,
    Failure,
    Finding,
    Located,
    Loser,
    MaterialResult,
    Rate,
    Report,
    Unseen,
)
from game.authoring.playtest.staged import SHUT
from game.content import grammar
from game.content.grammar import capital, counted
from game.content.problems import printable
from game.text.page import Page, Para, Table, item, title

SHOWN = 4
FEW_TRIES = 2
RARE = 0.05
MEASURES = {
    "grade": "grade", "standing": "place", "friends": "friends", "fights_won": "wins", "crafts": "crafts",
    "spells": "spells", "secrets": "secrets",
}  # fmt: skip
_FOLLOWS = ("was never seen", "its choice was never taken", "the encounter was never met")


def where(located: Located) -> str:
    pack = Path(located.pack)
    path = located.file if not located.own else pack if pack.is_file() else pack / located.file
    return printable(f"{path}:{located.line}") if located.file else ""


def percent(rate: Rate) -> str:
    return f"{rate.rate:.0%} ({rate.low * 100:.0f}–{rate.high * 100:.0f})" if rate.tried else "–"


def loss(loser: Loser) -> str:
    unless = f", unless {grammar.listed(loser.unless[:3], 'or')} came first" if loser.unless else ""
    return printable(f"{loser.what}{unless}: {loser.reason}")


def how_often(failure: Failure) -> str:
    return "when it was staged" if failure.staged else f"in {counted(failure.runs, 'run')}"


def headline(report: Report) -> str:
    stopped = "Stopped early. " if report.interrupted else ""
    found = f"{counted(len(report.failures), 'failure')}" if report.failures else "no failures"
    return f"{stopped}{report.completed:,} of {report.runs:,} runs finished, with {found}. Seed {report.seed}."


def lines_run(report: Report) -> str:
    """Whether all that coverage counts has been run: the author's own, if there are any."""
    kinds, keys = report.coverage.values(), [f"`{each}`" for each in report.uncounted]
    keys[SHOWN:] = [f"{len(keys) - SHOWN} more"] * (len(keys) > SHOWN)
    rest = f" That leaves out the descriptions and remarks in {grammar.listed(keys)}." if keys else ""
    own = any(each.own_total for each in kinds)
    total = sum(each.own_total if own else each.total for each in kinds)
    seen = sum(each.own_seen if own else each.seen for each in kinds)
    branched = sum(each.own_branched if own else each.branched for each in kinds)
    staged = sum(each.own_staged if own else each.staged for each in kinds)
    ways = [f"{seen - branched:,} came up in play"]
    ways += [f"{branched:,} in branches that took other choices and chose their dice"] * bool(branched)
    ways += [f"{staged:,} only by staging, which shows that a line runs, not that a player can get to it"] * bool(
        staged
    )
    how, run = f" Of those, {grammar.listed(ways)}." * (len(ways) > 1), seen + staged
    if run == total:
        return f"Every line{' of yours' * own} has been run: {total:,} in all.{how}{rest}" if total else ""
    share, lines = run * 1000 // total / 10, f"{'your ' * own}{total:,} line{'s' * (total != 1)}"
    return f"{run:,} of {lines} have been run ({share:g}%), and {total - run:,} not.{how}{rest}"


def _unseen(report: Report) -> list[Unseen]:
    return sorted((each for kind in report.coverage.values() for each in kind.unseen), key=lambda each: not each.own)


def never_run(report: Report) -> list[Unseen]:
    """What not even staging could run, with the reason. What is shut in with something else is left to that."""
    return [
        replace(each, reason=f"{SHUT}: {each.reason}" if each.not_staged == SHUT else each.not_staged)
        for each in _unseen(report)
        if each.not_staged and not (each.not_staged == SHUT and each.reason.endswith(_FOLLOWS))
    ]


def causes(report: Report) -> list[Unseen]:
    """The rest of what is unseen for a reason of its own, rather than because what holds it is."""
    return [each for each in _unseen(report) if not (each.not_staged or each.reason.endswith(_FOLLOWS))]


def shut_out(report: Report) -> list[Unseen]:
    """What is unseen for more than chance. With packs of the author's own, only what is in those."""
    own = any(kind.own_total for kind in report.coverage.values())
    return [each for each in causes(report) if not each.by_chance and each.own == own]


def by_chance(report: Report) -> int:
    return sum(each.by_chance for kind in report.coverage.values() for each in kind.unseen)


def setbacks(ending: EndingShare) -> list[tuple[int, str, str]]:
    """The runs in which something lost an ending, what it was, and where."""
    rows = [(each.runs, loss(each), where(each)) for each in ending.lost_by]
    late = "nothing shut it out, but the term ended without `{}`"
    return rows + [(runs, printable(late.format(lack)), "") for lack, runs in ending.lacking.items()]


def material_rows(piece: MaterialResult) -> list[list[str]]:
    rows = [["", "checks", "wins", "knocked out", "HP left", "essence left", "rewards"]]
    for each in piece.characters:
        gains = {name: amount for name, amount in each.rewards.items() if name not in ("hp", "essence")}
        rewards = ", ".join(f"{n:+.1f} {name.replace('_', ' ')}" for name, n in gains.items() if abs(n) >= 0.05)
        rates = [percent(each.checks), percent(each.fights), f"{each.knockouts.rate:.0%}"]
        left = ["–" if amount is None else f"{amount:.1f}" for amount in (each.hp_left, each.essence_left)]
        rows.append([each.name, *rates, *left, rewards or "–"])
    used = [n for n in range(len(rows[0])) if any(row[n] != "–" for row in rows[1:])]
    return [[row[n] for n in used] for row in rows]


def bot_rows(report: Report) -> list[list[str]]:
    rows = [["", "runs", *MEASURES.values()]]
    for bot, results in report.balance.bots.items():
        rows.append([bot, f"{results['runs']:.0f}", *(f"{results[measure]:.1f}" for measure in MEASURES)])
    return rows


def pacing_rows(report: Report) -> list[list[str]]:
    return [["", "scenes seen in a run", "repeats", "empty days"]] + [
        [
            bot,
            f"{p.scenes_seen:.0%} ({p.fewest * 100:.0f}–{p.most * 100:.0f})",
            f"{p.repeats:.0%} (at most {p.most_repeats:.0%})",
            f"{p.empty_days:.1f}",
        ]
        for bot, p in report.pacing.items()
    ]


def unused_rows(report: Report) -> list[list[str]]:
    idle = report.balance.never_matter
    return [[grammar.singular(kind), each.id, each.reason] for kind, listed in idle.items() for each in listed]


def hardest(report: Report, only_own: bool = False) -> list[list[str]]:
    """Whatever somebody failed: the author's own first, then lowest rate first, with the barely tried last."""
    rated = [(each.own, each.overall, f"encounter {each.name}") for each in report.balance.encounters]
    rated += [(each.own, each.overall, f"{each.what} ({each.check})") for each in report.balance.choices]
    rated = [row for row in rated if row[0] or not only_own]
    rated.sort(key=lambda row: (not row[0], row[1].tried <= FEW_TRIES, row[1].rate, -row[1].tried))
    failed = [(rate, what) for _, rate, what in rated if rate.tried and round(rate.rate * 100) < 100]
    return [[percent(rate), f"{rate.passed:,} of {rate.tried:,}", what] for rate, what in failed]


def _unreached(edit: Edit) -> bool:
    return {edit.before, edit.after} - {None} == {0}


def edit_rows(compared: Comparison) -> list[list[str]]:
    """Each edited entry and its plays with either pack, those never reached first."""
    rows = []
    for edit in sorted(compared.edits, key=lambda each: not _unreached(each)):
        plays = " → ".join("–" if count is None else f"{count:,}" for count in (edit.before, edit.after))
        counted = (edit.before, edit.after) != (None, None)
        told = "never played" if _unreached(edit) else f"played {plays} times" if counted else "plays not counted"
        rows.append([edit.how, edit.what, told])
    return rows


def caveat(compared: Comparison) -> str:
    """What the comparison could not have measured."""
    if not compared.edits:
        return "The two hold the same content."
    unreached = sum(map(_unreached, compared.edits))
    return bool(unreached) * (
        f"{unreached} of {len(compared.edits)} edited entries never came up in play, so this says nothing about them."
        " Try more --runs, or name one with --scene, --lesson or --encounter."
    )


def whose(compared: Comparison) -> str:
    return printable(f"Everything below is for {compared.before}, not {compared.after}.")


def _more(listed: Sequence[object], shown: int) -> Page:
    return [item(f"and {len(listed) - shown:,} more", "dim")] if len(listed) > shown else []


def _failures(heading: str, failures: list[Failure]) -> Page:
    page: Page = [title(heading)] if failures else []
    for each in failures[: 2 * SHOWN]:
        page.append(item(f"{where(each)}: {each.kind} in {each.what}, {how_often(each)}. {each.message}", "bad"))
        page.append(Para(each.command, "dim", 4, True))
    return page + _more(failures, 2 * SHOWN)


def _findings(heading: str, findings: Sequence[Finding], shown: int) -> Page:
    lines = [item(f"{where(each)}: {each.what}: {each.reason}") for each in findings[:shown]]
    return [title(heading), *lines, *_more(findings, shown)] if findings else []


def _endings(report: Report, only_own: bool) -> Page:
    """What lost an ending is told for the author's own or, with no packs, for any that is rare."""
    own = any(kind.own_total for kind in report.coverage.values())
    endings = [each for each in report.endings if each.own or not only_own]
    page: Page = [title("Endings")] if endings else []
    for ending in endings:
        share = ending.share
        page.append(
            item(printable(f"{ending.id}: {share.rate:.0%}, in {share.passed:,} of {counted(share.tried, 'run')}"))
        )
        rows = setbacks(ending) if ending.condition and ending.own == own and (own or share.rate < RARE) else []
        for runs, what, place in rows[: 2 * SHOWN] if own else rows[:1]:
            page.append(Para(f"{counted(runs, 'run')}: {what}{f' ({place})' * bool(place)}", "dim", 4, True))
    return page


def _coverage(report: Report, only_own: bool) -> Page:
    kinds, unseen = report.coverage.items(), causes(report)
    page: Page = [title("Seen")]
    if own := ", ".join(f"{each.own_seen}/{each.own_total} {kind}" for kind, each in kinds if each.own_total):
        page.append(item(f"Yours: {own}"))
    unlucky = [each for each in unseen if each.own and each.by_chance]
    if only_own:
        return page + _findings("Not yet run: try more --runs", [each for each in unlucky if not each.staged], SHOWN)
    if any(each.total != each.own_total for _, each in kinds):
        page.append(item("In all: " + ", ".join(f"{n.seen}/{n.total} {kind}" for kind, n in kinds if n.total)))
    if branched := sum(each.branched for _, each in kinds):
        page.append(item(f"{branched:,} only in branches from the runs, which no rate counts", "dim"))
    if staged := sum(each.staged for _, each in kinds):
        page.append(item(f"{staged:,} more, which no run saw, were staged", "dim"))
    if lucky := by_chance(report):
        page.append(item(f"{lucky:,} unseen only by chance, or behind something else unseen", "dim"))
    return page + _findings("Unseen by chance in your packs", unlucky, 2 * SHOWN)


def _balance(report: Report, only_own: bool) -> Page:
    balance = report.balance
    rows = hardest(report, only_own)[: SHOWN + SHOWN // 2]
    page: Page = [title("Hardest, with 95% intervals"), Table(rows)] if rows else []
    best = sorted((each for each in balance.always_best if each.own or not only_own), key=lambda each: not each.own)
    page += _findings("Always the best option", best, SHOWN // 2)
    unused = {kind: [each for each in all_ if each.own or not only_own] for kind, all_ in balance.never_matter.items()}
    if idle := {kind: listed for kind, listed in unused.items() if listed}:
        page.append(title("Never mattered"))
        for kind, listed in idle.items():
            rest = f" and {len(listed) - SHOWN} more" if len(listed) > SHOWN else ""
            page.append(item(f"{capital(kind)}: {', '.join(each.id for each in listed[:SHOWN])}{rest}"))
    return page


def _piece(piece: MaterialResult) -> Page:
    """Rewards go underneath, where they have room."""
    head, *rows = material_rows(piece)
    if head[-1] != "rewards":
        return [Table([head, *rows])]
    return [Table([row[:-1] for row in (head, *rows)]), Table([[row[0], row[-1]] for row in rows], ("dim", "dim"))]


def _comparison(compared: Comparison, named: bool) -> Page:
    """Every change is shown for named material."""
    shown = len(compared.changes) if named else 4 * SHOWN
    blocks = _failures(printable(f"Failures with {compared.after}"), compared.failures)
    rows = [[change.before, "→", change.after, change.what] for change in compared.changes[:shown]]
    blocks.append(title(printable(f"From {compared.before} to {compared.after}")))
    blocks += [Table(rows), *_more(compared.changes, shown)] if rows else [item("Nothing changed measurably.")]
    if doubt := caveat(compared):
        blocks.append(item(doubt, "tip"))
    if edits := edit_rows(compared):
        blocks += [title("Edited"), Table(edits[: 3 * SHOWN]), *_more(edits, 3 * SHOWN)]
    return [*blocks, Para(whose(compared), "tip")]


def _is_add_on(report: Report) -> bool:
    """Whether the author's packs add to a campaign whose scenes are mostly somebody else's."""
    scenes, own = report.coverage.get("scenes"), any(each.own_total for each in report.coverage.values())
    return own and scenes is not None and 2 * scenes.own_total < scenes.total


def page(report: Report, whole: bool = False) -> Page:
    """For an add-on, only failures are told of the rest of the campaign, unless the `whole` is wanted."""
    only_own = _is_add_on(report) and not whole
    blocks: Page = [Para(headline(report), "bad" if report.failures else "good")]
    blocks.append(Para(lines_run(report)))
    heading = printable(f"Failures with {report.comparison.before}") if report.comparison else "Failures"
    blocks += _failures(heading, report.failures)
    if compared := report.comparison:
        blocks += _comparison(compared, bool(report.material))
    for position, piece in enumerate(report.material, 1):
        blocks += [title(f"{position}. {capital(piece.kind)} {piece.id}"), *_piece(piece)]
    unrun = [each for each in never_run(report) if each.own or not only_own]
    blocks += _findings("Could not be run, even by staging", unrun, 2 * SHOWN)
    shut = shut_out(report)
    why = "these ran only by staging" if all(each.staged for each in shut) else "no bot got to these in play"
    blocks += _findings(f"Needs your attention: {why}", shut, 2 * SHOWN)
    blocks += _endings(report, only_own) + _coverage(report, only_own) + _balance(report, only_own)
    if report.pacing and not only_own:
        blocks += [title("An average term"), Table(bot_rows(report)), title("Pacing"), Table(pacing_rows(report))]
    rest = "--all adds the rest of the campaign, spoilers and all. " if only_own else ""
    took = f"Took {report.timing['seconds']:.1f} s. {rest}--html FILE and --json give everything."
    return [*blocks, Para(took, "dim")]
