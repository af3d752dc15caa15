"""`spellterm replay`: scripts as tests."""

from argparse import Namespace
from pathlib import Path

from game.authoring import replaying, script
from game.content.problems import Refused, printable
from game.text.names import counted
from game.text.page import Page, Para, Table, title
from game.ui import screen

_LINES_SHOWN = 20


def _report(written: script.Script, difference: replaying.Difference | None) -> Page:
    if difference is None:
        commands = sum(line.kind == "command" for line in written.lines)
        size = f"{counted(commands, 'command')}, {counted(len(written.lines) - commands, 'expectation')}"
        return [Para(f"{written.name}: passed ({size})", "good")]
    rows = [("Expected", printable(difference.expected)), ("Actual", printable(difference.actual))]
    shown = [line for line in difference.shown.split("\n") if line][-_LINES_SHOWN:]
    context = [Para("The game showed:", "dim", 2, True), *(Para(line, "dim", 4, True) for line in shown)]
    page: Page = [title(f"{written.name}:{difference.line}: failed"), Table(rows, ("dim", "bad"))]
    return [*page, *context] if shown else page


def _status(path: Path, packs: list[Path]) -> int:
    try:
        written = script.read(path)
        difference = replaying.run(written, packs).difference
    except Refused as refusal:
        screen.complain(refusal)
        return 2
    screen.show(_report(written, difference))
    return 1 if difference else 0


def run(args: Namespace) -> int:
    statuses = [_status(path, args.pack) for path in args.files]
    if len(statuses) > 1:
        screen.show([Para(f"{statuses.count(0)} of {len(statuses)} passed.", "bad" if any(statuses) else "good")])
    return max(statuses)
