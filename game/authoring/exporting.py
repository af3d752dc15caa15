"""`export` and `sheet export`: the only commands here that write files. Neither replaces one."""

import os
from itertools import count
from pathlib import Path

from game.authoring import replaying, script
from game.console.console import Console
from game.content.party import write_party
from game.content.phrases import plain_words
from game.content.problems import Refused, printable
from game.mechanics import sheets
from game.storage import new_file
from game.text.page import Page, Para
from game.world.frames import Enrolment


def _destination(console: Console, words: str, suffix: str) -> Path:
    """The file named, or an unused one called after the student, in the folder named or the present one."""
    path = Path(os.path.expanduser(words.removeprefix("to ").strip("'\" ")))  # noqa: PTH111 (Path raises on ~nobody)
    if not os.path.isdir(path):  # noqa: PTH112 (Path raises on a name that is too long)
        return path
    stem = plain_words(console.game.play.player.called).replace(" ", "-") or "game"
    return next(each for n in count(1) if not os.path.lexists(each := path / f"{stem}-{n}{suffix}"))


def _obstacle(path: Path) -> str:
    """What stops a script from replaying on the packs as they now are, if anything does."""
    try:
        difference = replaying.run(script.read(path)).difference
    except Refused as refusal:
        return " ".join(str(refusal).split())
    return f"It expects {difference.expected}, but {difference.actual.rstrip('.')}." if difference else ""


def export_script(console: Console, words: str) -> Page:
    """The script is played once, so that one which cannot run says so."""
    path = _destination(console, words, ".txt")
    text = script.export(console, folder=path.parent)
    name = new_file.create(path, text)
    if obstacle := printable(_obstacle(path)):
        cause = "does not replay, most likely because the packs have changed since this game began."
        remedy = "Edit the script to suit, or export a new game."
        new_file.create(path, f"# Warning: this script {cause}\n# {obstacle}\n# {remedy}\n{text}", again=True)
        return [Para(f"Wrote {name}, but it {cause} {obstacle} {remedy}", "tip")]
    return [Para(f"Wrote {name}. Add `expect` lines to it, and test it with `spellterm replay {name}`.")]


def party_text(console: Console) -> str:
    play = console.game.play
    if play.within(Enrolment):
        raise Refused("Your sheet is not finished. Sign the register first.")
    party = [sheets.export(play, person) for person in (play.player, *map(play.person, play.state.party))]
    return write_party(party)


def export_party(console: Console, words: str) -> Page:
    text = party_text(console)
    name = new_file.create(_destination(console, words, ".yaml"), text)
    return [Para(f"Wrote {name}. `spellterm play --new --party {name}` or `playtest --party {name}` reads it.")]
