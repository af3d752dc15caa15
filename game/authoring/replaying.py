"""Playing a script as a test. Its console has no command that writes a file."""

import traceback
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from game.authoring import commands, starting, typed_conditions
from game.authoring.expectations import comparable
from game.authoring.script import Line, Script
from game.console.console import Console, Reply
from game.content import cache
from game.content.problems import Refused
from game.text.page import Para, as_text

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
            expression = typed_conditions.parse(play, line.text)
        except Refused as refusal:
            raise script.refusal(line.number, refusal) from None
        met = typed_conditions.holds(play, expression)
        return None if met else Difference(line.number, line.text, typed_conditions.values(play, expression))
    found = comparable(line.text) in comparable(shown)
    if found == (line.kind == "text"):
        return None
    expected = f'{"no" if found else "the"} text "{line.text}"'
    return Difference(line.number, expected, "it was shown" if found else "it was not shown", shown)


def _expected_of_commands(lines: Sequence[Line]) -> dict[int, set[str]]:
    """The kinds of expectation that follow each command, by the command's line number."""
    starts = [position for position, line in enumerate(lines) if line.kind == "command"]
    spans = pairwise((*starts, len(lines)))
    return {lines[start].number: {line.kind for line in lines[start + 1 : end]} for start, end in spans}


def _not_carried_out(line: Line, console: Console, reply: Reply, expected: set[str], last: bool) -> Difference | None:
    """A command that was refused, or that only drew a question, fails unless the script expects that."""
    if not reply.ok:
        return None if "refused" in expected else _refused(line, reply)
    checked = expected if console.prompt.warned else expected & {"text", "refused"}
    if console.prompt.question and (expected or last) and not checked:
        actual = "the game asked a question: answer it first, or expect its text"
        return Difference(line.number, f"`{line.text}` to be carried out", actual, as_text(reply.page))
    return None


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
    console, line, expected = None, Line(1, "command"), _expected_of_commands(script.lines)
    try:
        console, reply = _begin(script, packs)
        for line in script.lines:
            if line.kind == "command":
                reply = console.handle(line.text)
                difference = _not_carried_out(line, console, reply, expected[line.number], line is script.lines[-1])
            else:
                difference = _unmet(script, line, console, reply)
            if difference:
                return Result(console, difference)
    except Refused:
        raise
    except Exception as error:
        return Result(console, _crash(line.number, f"`{line.text}` to work" if line.text else "a game to begin", error))
    return Result(console)
