"""The title menu: continue, new game or load."""

import sys
from argparse import Namespace
from pathlib import Path

from game.storage import catalogue
from game.storage.catalogue import describe
from game.text.page import Para, Table, title
from game.ui import screen

_BLURB = "A term at a school of magic. Type a number and press Enter."


def _pick(rows: list[tuple[str, str]], plain: bool) -> int | None:
    """The index of the row chosen by number or by the start of its label, or None at the end of input."""
    screen.show([Table([(f"{number}.", *row) for number, row in enumerate(rows, 1)], ("option", "", "dim"))], plain)
    while True:
        print("> ", end="", flush=True)
        line = sys.stdin.readline()
        if not line:
            return None
        answer = line.strip().casefold() or ("1" if sys.stdin.isatty() else "?")
        for index, (label, _) in enumerate(rows):
            if answer == str(index + 1) or (not answer.isdecimal() and label.casefold().startswith(answer)):
                return index
        print(f"Type a number from 1 to {len(rows)}.")


def choose(args: Namespace, folder: Path) -> bool:
    """Set `args.new` or `args.slot`. Returns False if the player would rather leave."""
    saved, latest = catalogue.listings(folder), catalogue.latest(folder)
    rows = [("Continue", describe(latest))] if latest else []
    rows += [("New game", ""), *([("Load", f"{len(saved)} saved")] if saved else []), ("Quit", "")]
    screen.show([title("SPELLTERM"), Para(_BLURB, "dim", 0, True)], args.plain)
    print()
    chosen = _pick(rows, args.plain)
    label = "Quit" if chosen is None else rows[chosen][0]
    args.new = label == "New game"
    if label == "Load":
        chosen = _pick([(each.name, describe(each)) for each in saved], args.plain)
        args.slot = None if chosen is None else saved[chosen].name
        return chosen is not None
    return label != "Quit"
