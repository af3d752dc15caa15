"""Playing a script as a test. Its console has no command that writes a file."""

import traceback
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from game.authoring import commands, questions, starting
from game.authoring.script import Line, Script
from game.content import cache
from game.content.problems import Refused
from game.text.console import Console, Reply
from game.text.page import Para, as_text

_STRAIGHT = str.maketrans("‘’“”−", "''\"\"-")
_PACKAGE = Path(__file__).resolve().parents[1]
_NOT_IN_SCRIPTS = dict.fromkeys(("save", "export", "quit"), "A script cannot save, export or quit. Delete the line.")


class Difference(NamedTuple):
    line: int
    expected: str
    actual: str
    shown: str = ""
    """What the game last printed, when that explains it."""


class Result(NamedTuple):
    console: Console | None
    """The game as far as it got, if it began."""
    difference: Difference | None = None


def _flat(text: str) -> str:
    """Letter case, line breaks and the style of quotation marks make no difference."""
    return " ".join(text.translate(_STRAIGHT).casefold().split())


def _crash(line: int, expected: str, error: Exception) -> Difference:
    frames = traceback.extract_tb(error.__traceback__)
    where = next(frame for frame in reversed(frames) if Path(frame.filename).resolve().is_relative_to(_PACKAGE))
    file = Path(where.filename).resolve().relative_to(_PACKAGE.parent).as_posix()
    return Difference(line, expected, f"an internal error, {error!r}, raised in {where.name} at {file}:{where.lineno}")


def _unmet(script: Script, line: Line, console: Console, reply: Reply) -> Difference | None:
    shown = as_text(reply.page)
    if line.kind == "refused":
        return Difference(line.number, "the command to be refused", "it was accepted", shown) if reply.ok else None
    if line.kind == "condition":
        play = console.game.play
        try:
            expression = questions.parse(play, line.text)
        except Refused as refusal:
            raise script.refusal(line.number, f"{refusal} (To expect text, put it in quotation marks.)") from None
        met = questions.holds(play, expression)
        return None if met else Difference(line.number, line.text, questions.values(play, expression))
    found = _flat(line.text) in _flat(shown)
    if found == (line.kind == "text"):
        return None
    expected = f'{"no" if found else "the"} text "{line.text}"'
    return Difference(line.number, expected, "it was shown" if found else "it was not shown", shown)


def _refusal_expected(lines: Sequence[Line]) -> set[int]:
    """The lines of the commands that have `expect refused` among their expectations."""
    starts = [position for position, line in enumerate(lines) if line.kind == "command"]
    spans = (lines[start:end] for start, end in pairwise((*starts, len(lines))))
    return {span[0].number for span in spans if any(line.kind == "refused" for line in span)}


def _refused(line: Line, reply: Reply) -> Difference:
    first, *rest = reply.page
    reason = first.text if isinstance(first, Para) else ""
    return Difference(line.number, f"`{line.text}` to be accepted", f"it was refused: {reason}", as_text(rest))


def _begin(script: Script, packs: Sequence[Path]) -> tuple[Console, Reply]:
    try:
        campaign = cache.load(list(dict.fromkeys(pack.resolve() for pack in (*script.packs, *packs))))
        script.origin.party = script.party(campaign.content)
        console, opening = starting.start(campaign, script.origin, script.classmates)
    except Refused as refusal:
        raise Refused(f"{script.name} cannot begin. {refusal}") from None
    commands.install_author_mode(console)
    console.dormant |= _NOT_IN_SCRIPTS
    return console, opening


def run(script: Script, packs: Sequence[Path] = ()) -> Result:
    """Play up to the first difference. Raises Refused if the script or its packs are at fault."""
    console, line, excused = None, Line(1, "command"), _refusal_expected(script.lines)
    try:
        console, reply = _begin(script, packs)
        for line in script.lines:
            if line.kind == "command":
                reply = console.handle(line.text)
                difference = None if reply.ok or line.number in excused else _refused(line, reply)
            else:
                difference = _unmet(script, line, console, reply)
            if difference:
                return Result(console, difference)
    except Refused:
        raise
    except Exception as error:
        return Result(console, _crash(line.number, f"`{line.text}` to work" if line.text else "a game to begin", error))
    return Result(console)
