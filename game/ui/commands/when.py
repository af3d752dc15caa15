"""`spellterm when`: how likely a condition is to hold by each week."""

import os
from argparse import Namespace

import msgspec

from game.authoring.forecast import Forecast, Week, forecast
from game.authoring.playtest import Request
from game.authoring.playtest.summary import percent
from game.content.grammar import counted
from game.content.phrases import as_id
from game.content.problems import printable
from game.text.page import Page, Para, Table, item, title
from game.ui import progress, screen, signals

_VERDICTS = {1: "Yes", 0.8: "Very likely", 0.6: "Probably", 0.4: "As likely as not", 0.2: "Probably not", 0: "Seldom"}
"""The least share that earns each."""


def _verdict(week: Week) -> str:
    """An average says little of players who differ by more than chance and fall on either side of a half."""
    rates = {who: each for who, each in week.by_player.items() if each.tried}
    best, worst = max(rates, key=lambda who: rates[who].rate), min(rates, key=lambda who: rates[who].rate)
    if rates[best].low > rates[worst].high and rates[best].rate > 0.5 > rates[worst].rate:
        return f"It depends who plays ({best} {rates[best].rate:.0%}, {worst} {rates[worst].rate:.0%})"
    share = week.by_then
    return next(word for least, word in _VERDICTS.items() if share.rate >= least) if share.passed else "No"


def _page(answer: Forecast) -> Page:
    share, last = answer.share, answer.weeks[-1]
    broke = f"{counted(answer.broke, 'run')} broke, and did not count. `spellterm playtest` shows where."
    notes: Page = [Para(broke * bool(answer.broke), "bad"), Para("Stopped early." * answer.interrupted, "tip")]
    if not share.tried:
        return [Para("No run got as far as that week.", "bad"), *notes]
    text = f"{_verdict(last)}: by the end of week {last.week}, `{answer.condition}` has held in {percent(share)}"
    lapses = any(week.at_end != week.by_then for week in answer.weeks)
    rows = [["week", "by then", *["still holds"] * lapses, *last.by_player]]
    for week in answer.weeks:
        shares = [*[week.at_end] * lapses, *week.by_player.values()]
        rows.append([str(week.week), percent(week.by_then), *(f"{each.rate:.0%}" for each in shares)])
    if not share.passed:
        notes.append(
            Para("These bots do not aim for it. `spellterm reach` asks whether a player who did could.", "dim")
        )
    return [
        Para(f"{text} of {counted(share.tried, 'run')}.", "good" if share.rate >= 0.6 else "tip"),
        Table(rows),
        *([title("Why"), *(item(printable(each)) for each in answer.why)] if answer.why and share.rate < 0.8 else []),
        *notes,
    ]


def run(args: Namespace) -> int:
    request = Request(
        packs=tuple(args.pack), party=args.party, week=args.week or 0, runs=args.runs or 0, seed=args.seed,
        bot=as_id(args.bot), jobs=args.jobs or os.cpu_count() or 1,
    )  # fmt: skip
    with signals.interrupting(), progress.bar("Playing (Ctrl-C reports on the runs so far)") as advance:
        answer = forecast(" ".join(args.condition), request, advance)
    if args.json:
        screen.say_json(msgspec.json.encode(answer).decode())
    else:
        screen.show(_page(answer))
    return 130 if answer.interrupted else int(bool(answer.broke))
