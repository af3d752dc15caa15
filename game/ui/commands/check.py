"""`spellterm check`: every problem in some packs, with its line."""

import gc
import json
from argparse import Namespace
from itertools import groupby
from pathlib import Path

import msgspec

from game.authoring.check import Report, check
from game.content import grammar
from game.content.problems import Problem, printable
from game.text.page import Page, Para, item, title
from game.ui import screen

_MANY_OBJECTS = 2_000_000
"""A check keeps nearly all that it makes until it ends, so collecting garbage on the way is time lost."""
_PLURAL = {"missed": "missed hints"}


def _counted(number: int, plural: str) -> str:
    plural = _PLURAL.get(plural, plural)
    noun = grammar.agreeing(number, grammar.singular(plural), plural)
    return f"{number:,} {noun}"


def _path(problem: Problem) -> str:
    pack = Path(problem.pack)
    return str(pack if pack.name == problem.file and not pack.is_dir() else pack / problem.file)


def _page(report: Report) -> Page:
    page: Page = []
    for path, problems in groupby(report.problems, _path):
        page.append(title(path))
        page += [item(str(each), "bad" if each.level == "error" else "tip") for each in problems]
    if report.notes:
        page.append(title("Notes, which do not fail the pack"))
        page += [item(str(each), "dim") for each in report.notes]
    if report.changes:
        page.append(title("Changes to earlier entries"))
        page += [item(printable(str(each))) for each in report.changes]
    if holds := [_counted(number, name) for name, number in report.own.items() if number]:
        page.append(Para(f"Checked {', '.join(holds)}.", "dim"))
    errors = sum(each.level == "error" for each in report.problems)
    verdict = f"{_counted(errors, 'errors')} and {_counted(len(report.problems) - errors, 'warnings')}."
    return [*page, Para(verdict, "bad") if report.problems else Para("No problems found.", "good")]


def run(args: Namespace) -> int:
    gc.set_threshold(_MANY_OBJECTS)
    report = check(args.packs)
    if args.json:
        print(json.dumps(msgspec.to_builtins(report)))
    else:
        screen.show(_page(report))
    return 1 if report.problems else 0
