"""`spellterm saves`."""

from argparse import Namespace
from datetime import datetime

from game.content.problems import printable
from game.storage import slots
from game.storage.record import FORMAT
from game.text.page import Para, Table, title
from game.ui import screen


def describe(listing: slots.Listing) -> str:
    header = listing.header
    if header is None:
        return "cannot be read"
    newer = ", from a newer Spellterm" * (header.format > FORMAT)
    return printable(f"{header.student}, {header.when} ({header.campaign}){newer}")


def run(args: Namespace) -> int:
    folder = args.saves or slots.default_folder()
    rows = [
        (each.name, f"{datetime.fromtimestamp(each.modified):%Y-%m-%d %H:%M}", describe(each))
        for each in slots.listings(folder)
    ]
    screen.say(f"Saves are in {folder}")
    screen.show([title("Latest first"), Table(rows, ("", "dim", ""))] if rows else [Para("There are none yet.")])
    return 0
