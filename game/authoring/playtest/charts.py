"""Small charts as inline SVG. Every piece of text is escaped here."""

from collections.abc import Sequence
from html import escape
from math import ceil, log10

from game.authoring.playtest.report import Rate

COLOURS = ("#2f6fb7", "#d9772b", "#2e9470", "#c2413f", "#8a5cb8", "#8c6d4f", "#7d8590")
_WIDTH, _HEIGHT, _LEFT, _TOP, _BOTTOM = 300, 170, 34, 8, 22


def bar(share: float, low: float, high: float) -> str:
    """A share of a whole, with a whisker over its range."""
    whisker = f'<path d="M{low * 160:.1f} 3v8m0-4H{high * 160:.1f}m0-4v8" class="whisker"/>' if high > low else ""
    return (
        f'<svg class="bar" viewBox="-1 0 162 14" preserveAspectRatio="none" role="img" aria-label="{share:.0%}">'
        f'<rect width="160" height="14" rx="2" class="track"/>'
        f'<rect width="{share * 160:.1f}" height="14" rx="2" class="fill"/>{whisker}</svg>'
    )


def rate_bar(rate: Rate) -> str:
    return bar(rate.rate, rate.low, rate.high)


def _round_up(value: float) -> float:
    step = max(2, 10 ** (ceil(log10(max(value, 2))) - 1))
    return float(step * ceil(max(value, 2) / step))


def lines(heading: str, series: dict[str, tuple[Sequence[float], Sequence[float]]]) -> str:
    """One line of (weeks, values) for each name, coloured in order."""
    weeks = sorted({week for xs, _ in series.values() for week in xs})
    top = _round_up(max(value for _, ys in series.values() for value in ys))

    def x(week: float) -> str:
        return f"{_LEFT + (week - weeks[0]) / (weeks[-1] - weeks[0] or 1) * (_WIDTH - _LEFT - 10):.1f}"

    def y(value: float) -> str:
        return f"{_TOP + (1 - value / top) * (_HEIGHT - _TOP - _BOTTOM):.1f}"

    parts = [
        f'<path d="M{_LEFT} {y(level)}H{_WIDTH - 10}" class="grid"/>'
        f'<text x="{_LEFT - 5}" y="{y(level)}" dy="3" text-anchor="end">{level:g}</text>'
        for level in (0, top / 2, top)
    ]
    labelled = weeks[:: 1 + len(weeks) // 13]
    parts += [f'<text x="{x(week)}" y="{_HEIGHT - 6}" text-anchor="middle">{week:g}</text>' for week in labelled]
    for colour, (name, (xs, ys)) in zip(COLOURS, series.items(), strict=False):
        points = [f"{x(week)},{y(value)}" for week, value in zip(xs, ys, strict=True)]
        drawn = " ".join(points + points[-1:])
        parts.append(f'<polyline points="{drawn}" stroke="{colour}"><title>{escape(name)}</title></polyline>')
    return (
        f'<figure><figcaption>{escape(heading)}</figcaption><svg viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" '
        f'aria-label="{escape(heading)} by week">{"".join(parts)}</svg></figure>'
    )


def legend(names: Sequence[str]) -> str:
    pairs = zip(COLOURS, names, strict=False)
    keys = (f'<span><i style="background:{colour}"></i>{escape(name)}</span>' for colour, name in pairs)
    return f'<p class="legend">{"".join(keys)}</p>'
