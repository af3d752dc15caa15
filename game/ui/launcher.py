"""Commands for the player to type later, spelt so that they start this copy of the program on these saves."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from game.storage.slots import Slot, default_folder

_NAME = "spellterm"


def _program() -> list[str]:
    started = Path(sys.argv[0]).absolute()
    if started.parts[-2:] == ("game", "__main__.py"):
        return [sys.executable, "-m", "game"]
    on_the_path = shutil.which(_NAME)
    same = on_the_path and Path(on_the_path).resolve().parent == started.resolve().parent
    return [str(started)] if started.stem == _NAME and not same else [_NAME]


def command(*words: str) -> str:
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)([*_program(), *words])


def opening(slot: Slot) -> str:
    """The command that opens a slot, from any folder."""
    folder = [] if slot.folder == default_folder() else ["--saves", str(slot.folder.absolute())]
    return command("play", *folder, "--slot", slot.name)
