"""`export` and `sheet export`: the only commands here that write files. Neither replaces one."""

import os
import shlex
from itertools import count
from pathlib import Path

from game.authoring import script
from game.content.party import write_party
from game.content.phrases import plain_words
from game.content.problems import Refused, printable
from game.school import sheets
from game.text.console import Console
from game.text.page import Page, Para
from game.world.frames import Enrolment


def _destination(console: Console, words: str, suffix: str) -> Path:
    """The file named, or an unused one called after the student, in the folder named or the present one."""
    path = Path(os.path.expanduser(words.removeprefix("to ").strip("'\" ")))  # noqa: PTH111 (Path raises on ~nobody)
    if not os.path.isdir(path):  # noqa: PTH112 (Path raises on a name that is too long)
        return path
    stem = plain_words(console.game.play.player.called).replace(" ", "-") or "game"
    return next(each for n in count(1) if not os.path.lexists(each := path / f"{stem}-{n}{suffix}"))


def _create(path: Path, text: str) -> str:
    """Write a new file, and return its name as a shell would want it."""
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise Refused(f"There is already a file at {path}. Choose another name.") from None
    except OSError as error:
        raise Refused(f"Cannot write {path} ({error.strerror}). Name a file in a folder you can write to.") from None
    return printable(shlex.quote(str(path)))


def export_script(console: Console, words: str) -> Page:
    path = _destination(console, words, ".txt")
    name = _create(path, script.export(console, folder=path.parent))
    return [Para(f"Wrote {name}. Add `expect` lines to it, and test it with `spellterm replay {name}`.")]


def export_party(console: Console, words: str) -> Page:
    play = console.game.play
    if play.within(Enrolment):
        raise Refused("Your sheet is not finished. Sign the register first.")
    party = [sheets.export(play, person) for person in (play.player, *map(play.person, play.state.party))]
    name = _create(_destination(console, words, ".yaml"), write_party(party))
    return [Para(f"Wrote {name}. `spellterm play --new --party {name}` or `playtest --party {name}` reads it.")]
