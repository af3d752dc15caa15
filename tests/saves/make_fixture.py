"""Writes a mid-term save for this format to `fixtures/`: `python -m tests.saves.make_fixture`. Keep the old ones."""

import shutil
import tempfile
from pathlib import Path
from random import Random

from game.content.cache import load
from game.storage.record import FORMAT
from game.storage.slots import Slot
from game.ui.session import Session
from tests.saves.playing import play_on, start

FIXTURES = Path(__file__).parent / "fixtures"


def make():
    target = FIXTURES / f"format-{FORMAT}.json"
    if target.exists():
        raise SystemExit(f"{target} exists, and every later version must open it as it is.")
    console, luck = start(load(), 6, name="Zoë Marsh", week=6), Random(6)
    play_on(console, luck, 60)
    while not (console.game.over or (console.game.activity, console.game.frame.state) == ("scene", "choose")):
        play_on(console, luck, 1)
    with tempfile.TemporaryDirectory() as folder:
        slot = Slot(Path(folder), "fixture")
        Session(console, slot).save()
        slot.close()
        shutil.copyfile(slot.path, target)


if __name__ == "__main__":
    make()
