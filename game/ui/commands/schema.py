"""`spellterm schema`: the packs' JSON Schema, for editors."""

import json
from argparse import Namespace

from game.content.json_schema import pack_schema


def run(args: Namespace) -> int:
    print(json.dumps(pack_schema(), indent=1))
    return 0
