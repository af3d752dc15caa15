"""`spellterm schema`: the packs' JSON Schema, for editors."""

import json
from argparse import Namespace

from game.content.json_schema import pack_schema
from game.ui.output import deliver


def run(args: Namespace) -> int:
    deliver(json.dumps(pack_schema(), indent=1) + "\n", args.output)
    return 0
