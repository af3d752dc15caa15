"""`spellterm saves`."""

from argparse import Namespace
from datetime import datetime

from game.content.problems import printable
from game.storage import catalogue, slots
from game.storage.record import FORMAT
from game.text.page import Para, Table, title
from game.ui import screen


def describe(listing: catalogue.Listing) -> str:
    header = listing.header
    if header is None:
        return "cannot be read"
    newer = ", from a newer Spellterm" * (header.format > FORMAT)
    kind = {"copy": ", a copy", "trial": f", a trial from {header.trial_of}"}.get(header.kind or "", "")
    moved = f", moved to {header.moved_to}" * bool(header.moved_to)
    return printable(f"{header.student}, {header.when} ({header.campaign}){kind}{moved}{newer}")


def run(args: Namespace) -> int:
    folder = args.saves or slots.default_folder()
    rows = [
        (each.name, f"{datetime.fromtimestamp(each.modified):%Y-%m-%d %H:%M}", describe(each))
        for each in catalogue.listings(folder)
    ]
    screen.say(f"Saves are in {folder}")
    screen.show([title("Latest first"), Table(rows, ("", "dim", ""))] if rows else [Para("There are none yet.")])
    return 0
