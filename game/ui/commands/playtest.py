"""`spellterm playtest`: bots play, and the findings go to the terminal, to JSON or to a page."""

import os
import re
from argparse import Namespace
from pathlib import Path

import msgspec

from game.authoring.playtest import Request, playtest, summary
from game.content.phrases import as_id
from game.content.problems import Refused
from game.storage import disk
from game.ui import progress, screen, signals

_REPLACEABLE = re.compile(rb"\Z|<!doctype html>.{0,300}<title>Playtest: ", re.DOTALL)


def _check_destination(path: Path) -> None:
    """A report replaces nothing but an earlier report or an empty file."""
    if path.is_dir() or not path.parent.is_dir():
        raise Refused(f"Cannot write {path}. Give --html the name of a file in a folder that exists.")
    if os.path.lexists(path) and not (path.is_file() and _REPLACEABLE.match(path.read_bytes())):
        raise Refused(f"{path} is not a playtest report, and is left alone. Give --html another name.")


def _write(path: Path, text: str) -> None:
    _check_destination(path)
    try:
        disk.write(path.resolve(), text.encode())
    except OSError as error:
        raise Refused(
            f"Cannot write {path}: {error.strerror}. Give --html a file in a folder you can write to."
        ) from None


def run(args: Namespace) -> int:
    request = Request(
        packs=tuple(args.pack), party=args.party, material=tuple((kind, as_id(name)) for kind, name in args.material),
        week=args.week or 0, runs=args.runs or 0, bot=as_id(args.bot), jobs=args.jobs or os.cpu_count() or 1,
        cluster=args.cluster or "", compare=args.compare,
    )  # fmt: skip
    if args.html:
        _check_destination(args.html)
    with signals.interrupting(), progress.bar("Playing (Ctrl-C reports on the runs so far)") as advance:
        report = playtest(request if args.seed is None else request._replace(seed=args.seed), advance)
    if args.json:
        screen.say_json(msgspec.json.encode(report).decode())
    else:
        screen.show(summary.page(report, args.all))
    if args.html:
        from game.authoring.playtest import html

        _write(args.html, html.page(report))
    if report.failures or (report.comparison and report.comparison.failures):
        return 1
    return 130 if report.interrupted else 0
