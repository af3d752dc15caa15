"""`spellterm saves`."""

from argparse import Namespace
from datetime import datetime

from game.storage import catalogue, slots
from game.text.page import Para, Table, title
from game.ui import screen


def run(args: Namespace) -> int:
    folder = args.saves or slots.default_folder()
    rows = [
        (each.name, f"{datetime.fromtimestamp(each.modified):%Y-%m-%d %H:%M}", catalogue.describe(each))
        for each in catalogue.listings(folder)
    ]
    screen.say(f"Saves are in {folder}")
    screen.show([title("Latest first"), Table(rows, ("", "dim", ""))] if rows else [Para("There are none yet.")])
    return 0
