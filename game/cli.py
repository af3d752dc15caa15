"""The command line. Each subcommand's module is imported only when it runs."""

import argparse
import atexit
import gc
import io
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import TextIO

OBJECTS_BETWEEN_COLLECTIONS = 400_000
"""More than it takes to reach the first prompt. The program makes few cycles, so Python's usual 700 wastes time."""
MAX_SEED = 2**63 - 1


def _between(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            if low <= int(text) <= high:
                return int(text)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from {low} to {high}")

    return read


def _add_packs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--pack", action="append", default=[], type=Path, metavar="DIR", help="add a pack (repeatable)")


def _add_material(parser: argparse.ArgumentParser, verb: str) -> None:
    """`--lesson`, `--scene` and `--encounter`, gathered in order as (section, id) pairs."""
    parser.add_argument("--party", type=Path, metavar="FILE", help="up to six character sheets")
    for kind in "lesson", "scene", "encounter":
        parser.add_argument(
            f"--{kind}", action="append", dest="material", default=[], metavar="ID", help=f"{verb} this {kind}",
            type=lambda name, kind=kind: (f"{kind}s", name),  # type: ignore[misc]
        )  # fmt: skip
    parser.add_argument("--week", type=_between(1, 520), metavar="N", help="start in this week, suitably grown")
    parser.add_argument("--seed", type=_between(0, MAX_SEED), metavar="N", help="the seed of the dice")


def _add_saves(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--saves", type=Path, metavar="DIR", help="the folder for saves")


def _add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, for programs")


def _add_play(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--slot", metavar="NAME", help="the save to resume or create (default: the latest)")
    parser.add_argument("--new", action="store_true", help="start a new game; never overwrites a slot")
    parser.add_argument("--quick", action="store_true", help="skip enrolment, with a sensible build")
    parser.add_argument("--name", metavar="TEXT", help="your student's name")
    parser.add_argument("--attributes", metavar="N,N,…", help="eight values, in alphabetical order of attribute")
    parser.add_argument("--draw", action="append", metavar="ID=VALUE", help="fix one of a new game's draws")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--author", action="store_true", help="allow set, force, why, run and reload")
    mode.add_argument("--no-author", action="store_true", help="take a saved game out of author mode")
    parser.add_argument("--plain", action="store_true", help="no colour, status line or drawings; suits screen readers")
    parser.add_argument(
        "--without-missing", action="store_true", help="resume without any add-on that is gone or broken"
    )
    parser.add_argument(
        "--without-pack", action="append", default=[], type=Path, metavar="DIR", help="take an add-on off a saved game"
    )
    parser.add_argument("--yes", action="store_true", help="add --pack or --author to the saved game, not to a trial")
    _add_material(parser, "start at")
    _add_packs(parser)
    _add_saves(parser)
    _add_json(parser)


def _add_playtest(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--runs", type=_between(1, 10_000_000), metavar="N", help="how many runs")
    parser.add_argument("--bot", default="mix", metavar="NAME", help="who plays (default: a mix)")
    parser.add_argument("--jobs", type=_between(1, 256), metavar="N", help="processes (default: one for each core)")
    parser.add_argument("--html", type=Path, metavar="FILE", help="also write a report with charts")
    parser.add_argument("--all", action="store_true", help="with an add-on, report on the rest of the campaign too")
    parser.add_argument("--compare", type=Path, metavar="OTHER", help="another version of the last pack")
    parser.add_argument("--cluster", metavar="ADDRESS", help="a Dask scheduler to run on")
    _add_material(parser, "play only")
    _add_packs(parser)
    _add_json(parser)


def _add_question(parser: argparse.ArgumentParser, week: str, runs: str) -> None:
    parser.add_argument("--party", type=Path, metavar="FILE", help="up to six character sheets")
    parser.add_argument("--week", type=_between(1, 520), metavar="N", help=week)
    parser.add_argument("--runs", type=_between(1, 10_000_000), metavar="N", help=runs)
    parser.add_argument("--seed", type=_between(0, MAX_SEED), default=1, metavar="N", help="the seed of the dice")
    _add_packs(parser)
    _add_json(parser)


def _add_fight(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("encounter", metavar="ENCOUNTER", help="its id")
    parser.add_argument("--win", type=_between(1, 99), metavar="PERCENT", help="find the edit that gives this win rate")
    parser.add_argument("--grow", action="store_true", help="let the party's sheets grow until the week")
    parser.add_argument("--jobs", type=_between(1, 256), default=1, metavar="N", help="processes (default: 1)")
    _add_question(parser, "when it is fought (default: when it can first come up)", "how many fights (default: 100)")


def _add_when(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("condition", nargs="+", metavar="CONDITION", help="such as knows.shove or 'money >= 20'")
    parser.add_argument("--bot", default="mix", metavar="NAME", help="who plays (default: four that go to class)")
    parser.add_argument("--jobs", type=_between(1, 256), metavar="N", help="processes (default: one for each core)")
    _add_question(parser, "the last week to play (default: the term's)", "how many runs (default: 40)")


def _add_output(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="write a new file instead of printing")


class _Version(argparse.Action):
    """Looks the version up only when it is asked for, since that is slow."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"spellterm {version('spellterm')}")
        parser.exit()


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="spellterm", description="A term at a school of magic, in your terminal.")
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary)

    _add_play(command("play", "resume the latest game, or start one"))
    _add_saves(command("saves", "list saves and say where they are"))
    odds = command("odds", "exact odds: attribute, skill, class, learn, attack, cast or contest")
    odds.add_argument("question", nargs="*", metavar="KIND …", help="such as: attribute 12 medium, or cast d8 9")
    odds.add_argument("--bonus", type=_between(-1000, 1000), default=0, metavar="N", help="a modifier on the roll")
    odds.add_argument("--magic", action="store_true", help="add the magic die")
    odds.add_argument("--take-time", action="store_true", help="take half the die instead of rolling")
    _add_packs(odds)
    _add_json(odds)
    command("new", "write a small working pack to start from").add_argument("folder", type=Path, metavar="DIR")
    check = command("check", "check packs; with none, the shipped campaign")
    check.add_argument("packs", nargs="*", type=Path, metavar="DIR")
    _add_json(check)
    listing = command("list", "list the sections, or the ids in one")
    listing.add_argument("section", nargs="?", default="", metavar="SECTION", help="such as: places, items, flags")
    _add_packs(listing)
    _add_json(listing)
    _add_playtest(command("playtest", "have bots play whole semesters"))
    reach = command("reach", "find a way to a goal, and the choices and rolls that lose it")
    reach.add_argument("goal", nargs="+", metavar="GOAL", help="a condition, such as 'ending == solved' or seen.reveal")
    reach.add_argument("--script", type=Path, metavar="FILE", help="write the way there, for `replay`")
    reach.add_argument("--seconds", type=_between(1, 86_400), metavar="N", help="how long to look for a way")
    _add_packs(reach)
    _add_json(reach)
    _add_fight(command("fight", "say whether an encounter is fair for a party, and what to change"))
    _add_when(command("when", "say how likely a condition is to hold by each week"))
    graph = command("graph", "print a scene's steps, or the whole story, as Mermaid")
    graph.add_argument("id", nargs="?", default="", metavar="ID", help="a scene, or an ending for what leads to it")
    _add_packs(graph)
    _add_output(graph)
    replay = command("replay", "run recorded games as tests")
    replay.add_argument("files", nargs="+", type=Path, metavar="FILE")
    _add_packs(replay)
    transcript = command("transcript", "print a saved game, or a script, as Markdown")
    transcript.add_argument("file", nargs="?", type=Path, metavar="SCRIPT")
    transcript.add_argument("--slot", metavar="NAME", help="the save to print (default: the latest)")
    _add_saves(transcript)
    _add_output(transcript)
    publish = command("publish", "write a static site that plays the campaign in a browser")
    publish.add_argument("out", type=Path, metavar="OUT", help="a new folder, or one that `publish` wrote before")
    publish.add_argument("--runtime", type=Path, metavar="DIR", help="a copy of Pyodide to include in the site")
    _add_packs(publish)
    _add_output(command("schema", "print the packs' JSON Schema"))
    return parser


def _use_utf8(stream: TextIO | None, encoding: str) -> None:
    if reconfigure := getattr(stream, "reconfigure", None):
        reconfigure(encoding=encoding, errors="replace")


def _parse(words: list[str]) -> argparse.Namespace:
    """Raises Refused for a pack that was named without its flag."""
    from game.content.problems import Refused, printable
    from game.text import shell

    parser = build_parser()
    args, strays = parser.parse_known_args(words)
    if args.command == "odds" and not any(word.startswith("--") for word in strays):
        args.question += strays
        return args
    if strays and "pack" in args and not strays[0].startswith("-"):
        word = printable(shell.join(strays[:1]))
        save = f" For a save, use `--slot {word}`." * ("slot" in args)
        raise Refused(f"`{args.command}` needs a flag before {word}. For a pack, use `--pack {word}`.{save}")
    if strays:
        parser.error(f"unrecognized arguments: {printable(' '.join(strays))}")
    return args


def _complain(problem: object) -> None:
    from game.ui import screen

    screen.complain(problem)


def main(argv: Sequence[str] | None = None) -> int:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # Otherwise Python takes the whole campaign apart before it leaves.
    from game.content.problems import Refused, Unknown

    sys.stdin = sys.stdin or io.StringIO()
    for stream, encoding in (sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8"), (sys.stderr, "utf-8"):
        _use_utf8(stream, encoding)
    words = list(sys.argv[1:] if argv is None else argv)
    titled = not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version"))
    try:
        args = _parse(["play", *words] if titled else words)
        args.title = titled
        if "plain" in args and os.environ.get("TERM") == "dumb":
            args.plain = True
        status: int = import_module(f"game.ui.commands.{args.command}").run(args)
        sys.stdout.flush()
        return status
    except Refused as refusal:
        unasked = isinstance(refusal, Unknown) and getattr(args, "pack", None) == []
        _complain(f"{refusal} To ask about a pack of your own, add --pack DIR." if unasked else refusal)
        return 2
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return (
                2 if words[:1] in (["check"], ["playtest"], ["replay"], ["reach"]) else 0
            )  # a verdict cut short is no pass
        where = error.filename or "the output"
        _complain(f"cannot use {where} ({error.strerror}). Check its space and permissions.")
        return 2
    except KeyboardInterrupt:
        return 130
