"""`spellterm new`: a small working pack to start from."""

from argparse import Namespace
from pathlib import Path

from game.content.folders import STARTER, pack_files
from game.content.problems import Refused
from game.text.page import Para
from game.ui import launcher, screen


def run(args: Namespace) -> int:
    folder: Path = args.folder
    names = list(pack_files(STARTER))
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise Refused(f"{folder} already exists and is not an empty folder. Name a new one.")
        folder.mkdir(parents=True, exist_ok=True)
        for name in names:
            (folder / name).write_bytes((STARTER / name).read_bytes())
    except OSError as error:
        raise Refused(f"The pack cannot be written to {folder} ({error.strerror}). Name another folder.") from None
    screen.show([Para(f"Wrote {', '.join(names)} in {folder}. Edit them, then check, play and test the pack:")])
    for command in "check", "play --new --quick --pack", "playtest --pack":
        screen.say(f"  {launcher.command(*command.split(), str(folder))}")
    return 0
