"""Measure everything and print a Markdown table. The exit status is 1 if a target was missed."""

import argparse
import sys
from importlib import import_module

from benchmarks.measuring import Effort

GROUPS = (
    "playtest",
    "starting",
    "commands",
    "parser",
    "questions",
    "memory",
    "scaling",
    "duels",
    "tactics",
    "ambitions",
    "prose",
    "stories",
    "browser",
    "challenge",
)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=GROUPS, default=GROUPS, help="measure only these groups")
    parser.add_argument("--quick", action="store_true", help="repeat less, for a rough answer")
    parser.add_argument("--long", action="store_true", help="watch memory over 2,000 playtest runs, not 50")
    args, missed = parser.parse_args(), False
    print("| Measure | Target | Result |\n|---|---|---|")
    for group in args.only:
        for row in import_module(f"benchmarks.{group}").measure(Effort(args.quick, args.long)):
            print(f"| {row.measure} | {row.target} | {row.result}{'' if row.met else ' **missed**'} |", flush=True)
            missed |= not row.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
