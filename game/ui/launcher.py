"""Commands for the player to type later, spelt so that they start this copy of the program on these saves."""

import os
import shutil
import sys
from pathlib import Path

from game.storage.slots import Slot, default_folder
from game.text import shell

_NAME = "spellterm"


def _program() -> list[str]:
    started = Path(sys.argv[0]).absolute()
    if started.parts[-2:] == ("game", "__main__.py"):
        return [sys.executable, "-m", "game"]
    on_the_path = None if "UV_RUN_RECURSION_DEPTH" in os.environ else shutil.which(_NAME)  # `uv run` lends a PATH
    same = on_the_path and Path(on_the_path).resolve().parent == started.resolve().parent
    return [str(started)] if started.stem == _NAME and not same else [_NAME]


def command(*words: str) -> str:
    return shell.join([*_program(), *words])


def as_typed_here(text: str) -> str:
    """Our own advice, such as "`spellterm check` lists them", with the program named as this user must name it."""
    return text.replace(f"`{_NAME} ", f"`{command()} ") if f"`{_NAME} " in text else text


def opening(slot: Slot) -> str:
    """The command that opens a slot, from any folder."""
    folder = [] if slot.folder == default_folder() else ["--saves", str(slot.folder.absolute())]
    return command("play", *folder, "--slot", slot.name)
