"""`spellterm when`: how likely a condition is to hold by each week."""

import os
from argparse import Namespace

import msgspec

from game.authoring.forecast import Forecast, forecast
from game.authoring.playtest import Request
from game.authoring.playtest.summary import percent
from game.content.grammar import counted
from game.content.phrases import as_id
from game.text.page import Page, Para, Table
from game.ui import progress, screen, signals

_VERDICTS = {1: "Yes", 0.8: "Very likely", 0.6: "Probably", 0.4: "As likely as not", 0.2: "Probably not", 0: "Seldom"}
"""The least share that earns each."""


def _page(answer: Forecast) -> Page:
    share, last = answer.share, answer.weeks[-1]
    broke = f"{counted(answer.broke, 'run')} broke, and did not count. `spellterm playtest` shows where."
    notes: Page = [Para(broke * bool(answer.broke), "bad"), Para("Stopped early." * answer.interrupted, "tip")]
    if not share.tried:
        return [Para("No run got as far as that week.", "bad"), *notes]
    verdict = next(word for least, word in _VERDICTS.items() if share.rate >= least) if share.passed else "No"
    text = f"{verdict}: by the end of week {last.week}, `{answer.condition}` has held in {percent(share)}"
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
