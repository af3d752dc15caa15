"""The whole report as one self-contained page. Anything that is not `Markup` is escaped."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape

from game.authoring.playtest import charts, summary
from game.authoring.playtest.report import Failure, Finding, Rate, Rates, Report

OPEN_ROWS = 12
_CSS = """
:root{color-scheme:light dark;--ink:#20242b;--dim:#667080;--rule:#e0e3e8;--page:#fcfcfa;--fill:#7fb0e0}
@media(prefers-color-scheme:dark){:root{--ink:#e4e6ea;--dim:#9aa3b0;--rule:#343a44;--page:#191c21;--fill:#3f73a8}}
body{font:15px/1.45 system-ui,sans-serif;color:var(--ink);background:var(--page);max-width:1060px;margin:2rem auto;
padding:0 1rem}h1{margin-bottom:.2rem}h2{margin:2.2rem 0 .4rem;border-bottom:2px solid var(--rule)}
h3{margin:1.3rem 0 .2rem;font-size:1rem}p{margin:.3rem 0}.note,th,small{color:var(--dim)}
.good{color:#2e9470}.bad{color:#d0453f}.scroll{overflow-x:auto}table{border-collapse:collapse;margin:.3rem 0}
th,td{text-align:left;vertical-align:baseline;padding:.22rem 1.1rem .22rem 0;border-bottom:1px solid var(--rule)}
th{font-weight:500;font-size:.85rem}td{font-variant-numeric:tabular-nums;overflow-wrap:break-word}
code{font-size:.82rem}small{display:block;font-size:.72rem}summary{cursor:pointer;margin:.4rem 0;color:var(--dim)}
.heat{display:block;min-width:3.6rem;text-align:center;border-radius:3px;margin-right:-.9rem;line-height:1.25;
padding:.15rem 0}.figure{white-space:nowrap}.bar{width:162px;height:14px;vertical-align:-2px;margin-right:.5rem}
.track{fill:var(--rule)}.fill{fill:var(--fill)}.whisker{stroke:var(--ink);fill:none}.grid{stroke:var(--rule)}
.charts{display:grid;grid-template-columns:repeat(auto-fill,minmax(290px,1fr));gap:1rem}figure{margin:0}
figcaption{font-weight:600}text{font-size:10px;fill:var(--dim)}polyline{fill:none;stroke-width:2;stroke-linecap:round}
.party .bar{width:70px}.party td:first-child,.party th{white-space:nowrap}
.legend span{margin-right:1rem;white-space:nowrap;display:inline-block}
.legend i{display:inline-block;width:.8em;height:.8em;margin-right:.3em;border-radius:2px}
"""


class Markup(str):
    """HTML that is already safe."""


def _tag(name: str, *inside: str, style: str = "") -> Markup:
    body = "".join(each if isinstance(each, Markup) else escape(each) for each in inside)
    return Markup(f'<{name} class="{style}">{body}</{name}>' if style else f"<{name}>{body}</{name}>")


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> Markup:
    body = [_tag("tr", *(_tag("td", cell) for cell in row)) for row in rows]
    return _tag("div", _tag("table", _tag("tr", *(_tag("th", cell) for cell in head)), *body), style="scroll")


def _long_table(head: Sequence[str], rows: Sequence[Sequence[str]]) -> Markup:
    """The first rows, with the rest folded away."""
    if len(rows) <= OPEN_ROWS + 3:
        return _table(head, rows) if rows else _note("None.")
    rest = _tag("details", _tag("summary", f"{len(rows) - OPEN_ROWS:,} more"), _table(head, rows[OPEN_ROWS:]))
    return _tag("div", _table(head, rows[:OPEN_ROWS]), rest)


def _note(text: str) -> Markup:
    return _tag("p", text, style="note")


def _drawn(svg: str, text: str) -> Markup:
    return _tag("span", Markup(svg), text, style="figure")


def _heat(rate: Rate | None) -> Markup:
    if rate is None or not rate.tried:
        return Markup("")
    shade = f"hsla({20 + rate.rate * 130:.0f},65%,48%,{0.08 + 0.34 * (1 - rate.high + rate.low):.2f})"
    return Markup(
        f'<span class="heat" style="background:{shade}" title="{rate.passed} of {rate.tried}">{rate.rate:.0%}'
        f"<small>{rate.low * 100:.0f}–{rate.high * 100:.0f}</small></span>"
    )


def _failures(heading: str, failures: list[Failure]) -> Iterator[Markup]:
    if failures:
        yield _tag("h2", heading)
    for each in failures:
        yield _tag("h3", f"{each.kind.capitalize()} in {each.what}", style="bad")
        yield _tag("p", _tag("code", summary.where(each)), f" {each.message} It happened in {each.runs} run(s).")
        yield _tag("p", _tag("code", each.command))


def _findings(findings: list[Finding]) -> Markup:
    rows = [[each.what, each.reason, _tag("code", summary.where(each))] for each in findings]
    return _long_table(["What", "Why", "Where"], rows)


def _coverage(report: Report) -> Iterator[Markup]:
    kinds = {kind: each for kind, each in report.coverage.items() if each.total}
    own = any(each.own_total for each in kinds.values())

    def share(seen: int, total: int) -> str:
        return _drawn(charts.bar(seen / total, 0, 0), f"{seen:,} of {total:,}") if total else ""

    rows = [
        [kind.capitalize(), *[share(each.own_seen, each.own_total)] * own, share(each.seen, each.total)]
        for kind, each in kinds.items()
    ]
    yield from (_tag("h2", "Coverage"), _table(["", *["Your packs"] * own, "In all"], rows))
    for kind, each in kinds.items():
        if each.unseen:
            yield from (_tag("h3", f"Unseen {kind}"), _findings(each.unseen))


def _rates(heading: str, listed: list[Rates]) -> Iterator[Markup]:
    for split, groups in ("bot", [r.by_bot for r in listed]), ("build (best attribute)", [r.by_build for r in listed]):
        names = sorted({name for group in groups for name in group})
        rows = [
            [each.name, f"{each.overall.tried:,}", _heat(each.overall), *(_heat(group.get(name)) for name in names)]
            for each, group in zip(listed, groups, strict=True)
        ]
        if rows:
            yield from (_tag("h3", f"{heading} by {split}"), _long_table(["", "tries", "all", *names], rows))


def _difficulty(report: Report) -> Iterator[Markup]:
    balance = report.balance
    yield _tag("h2", "Difficulty")
    yield _note("Hardest first, after rerolls and essence. Ranges are 95% intervals; paler cells rest on fewer tries.")
    yield from _rates("Encounters won", balance.encounters)
    yield from _rates("Checks passed", balance.checks)
    rows = [
        [each.what, each.check, _drawn(charts.rate_bar(each.overall), summary.percent(each.overall))]
        for each in balance.choices
    ]
    yield from (_tag("h3", "Each choice"), _long_table(["Choice", "Check", "Passed"], rows))
    yield from (_tag("h3", "Always the best option"), _findings(balance.always_best))


def _terms(report: Report) -> Iterator[Markup]:
    balance, (head, *rows) = report.balance, summary.bot_rows(report)
    yield from (_tag("h2", "Play styles"), _note("Averages at the end of term."), _table(head, rows))
    if balance.endings:
        endings = [[name, *map(str, counts.values())] for name, counts in balance.endings.items()]
        yield from (_tag("h3", "Endings"), _table(["", *balance.bots], endings))
    yield from (_tag("h2", "Growth by week"), Markup(charts.legend(list(balance.growth))))
    figures = (
        charts.lines(
            name.replace("_", " ").capitalize(), {bot: (g["week"], g[name]) for bot, g in balance.growth.items()}
        )
        for name in next(iter(balance.growth.values()))
        if name != "week"
    )
    yield _tag("div", *map(Markup, figures), style="charts")
    head, *rows = summary.pacing_rows(report)
    for row, pace in zip(rows, report.pacing.values(), strict=True):
        row[1] = _drawn(charts.bar(pace.scenes_seen, pace.fewest, pace.most), row[1])
    yield _tag("h2", "Pacing")
    yield from (_note("An empty day has no scene, class, fight, secret or clue."), _table(head, rows))
    idle = [[kind.removesuffix("s"), e.id, e.reason] for kind, listed in balance.never_matter.items() for e in listed]
    yield from (_tag("h2", "Never mattered"), _long_table(["Kind", "Id", "Why"], idle))


def _sections(report: Report) -> Iterator[Markup]:
    yield _tag("h1", f"Playtest: {report.title}")
    yield _tag("p", summary.headline(report), style="bad" if report.failures else "good")
    yield from _failures("Failures", report.failures)
    if compared := report.comparison:
        yield from _failures(f"Failures with {compared.after}", compared.failures)
        changes = [[each.what, each.before, each.after] for each in compared.changes]
        yield from (_tag("h2", "What changed"), _long_table(["", compared.before, compared.after], changes))
        yield from (_tag("h2", "Edited"), _long_table(["How", "What", "Plays"], summary.edit_rows(compared)))
        yield from map(_note, filter(None, (summary.caveat(compared), summary.whose(compared))))
    for position, piece in enumerate(report.material, 1):
        head, *rows = summary.material_rows(piece)
        for row, each in zip(rows, piece.characters, strict=True):
            for column, rate in ("checks", each.checks), ("wins", each.fights), ("knocked out", each.knockouts):
                if column in head and rate.tried:
                    row[head.index(column)] = _drawn(charts.rate_bar(rate), summary.percent(rate))
        yield from (
            _tag("h2", f"{position}. {piece.kind.capitalize()} {piece.id}"),
            _tag("div", _table(head, rows), style="party"),
        )
    yield from _coverage(report)
    if report.pacing:
        yield from _terms(report)
    yield from _difficulty(report)


def page(report: Report) -> str:
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width,initial-scale=1">'
        f"{_tag('title', f'Playtest: {report.title}')}<style>{_CSS}</style>{_tag('body', *_sections(report))}</html>\n"
    )
