"""`spellterm odds`."""

import json
from argparse import Namespace

from game.console.odds import answer, chart
from game.content.index import Campaign
from game.rules.books import BOTH
from game.rules.tables import Tables
from game.ui.screen import show


def _campaign(args: Namespace) -> Campaign:
    from game.content.cache import load

    return load(args.pack)


def run(args: Namespace) -> int:
    tables, books = Tables(), BOTH
    if args.pack:
        campaign = _campaign(args)
        tables, books = campaign.tables, campaign.books
    result = answer(
        tables, args.question, args.bonus, args.magic, args.take_time, books,
        lambda: ((spell, 0) for spell in _campaign(args).content.spells.values()),
    )  # fmt: skip
    if args.json:
        print(json.dumps({"chance": result.chance, "outcomes": result.outcomes}))
    else:
        show(chart(result))
    return 0
