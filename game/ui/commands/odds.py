"""`spellterm odds`."""

import json
from argparse import Namespace

from game.console.odds import answer, chart
from game.rules.books import BOTH
from game.rules.tables import Tables
from game.ui.screen import show


def run(args: Namespace) -> int:
    tables, books = Tables(), BOTH
    if args.pack:
        from game.content.cache import load

        campaign = load(args.pack)
        tables, books = campaign.tables, campaign.books
    result = answer(tables, args.question, args.bonus, args.magic, args.take_time, books)
    if args.json:
        print(json.dumps({"chance": result.chance, "outcomes": result.outcomes}))
    else:
        show(chart(result))
    return 0
