"""`spellterm odds`."""

import json
from argparse import Namespace

from game.console.odds import answer, chart
from game.rules.tables import Tables
from game.ui.screen import show


def run(args: Namespace) -> int:
    tables = Tables()
    if args.pack:
        from game.content.cache import load

        tables = load(args.pack).tables
    result = answer(tables, args.question, args.bonus, args.magic, args.take_time)
    if args.json:
        print(json.dumps({"chance": result.chance, "outcomes": result.outcomes}))
    else:
        show(chart(result))
    return 0
