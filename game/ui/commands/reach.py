"""`spellterm reach`: whether a game can get to a goal, how, and what loses it."""

from argparse import Namespace

import msgspec

from game.authoring.playtest import summary
from game.authoring.reach import Answer, reach
from game.content.grammar import capital, counted, listed
from game.content.problems import Refused, printable
from game.storage import disk
from game.text.page import Page, Para, item, title
from game.ui import progress, screen

_SHOWN, _NAMED = 12, 3


def _verdict(answer: Answer) -> Para:
    goal, reason = answer.goal, answer.reason
    if answer.verdict == "impossible":
        return Para(printable(f"No: `{goal}` is impossible. {capital(reason)}."), "bad")
    if answer.verdict == "not found":
        return Para(printable(f"Not found: for `{goal}`, {reason}. Give it longer with --seconds."), "tip")
    risk = f", but it can be lost in {counted(len(answer.lost_by), 'way')}" if answer.lost_by else ""
    return Para(printable(f"Yes: `{goal}` can be reached{risk}."), "good")


def _some(conditions: list[str], joiner: str = "and") -> str:
    more = [f"{len(conditions) - _NAMED} more"] * (len(conditions) > _NAMED)
    return printable(listed([*(f"`{each}`" for each in conditions[:_NAMED]), *more], joiner))


def _page(answer: Answer, kept: str) -> Page:
    page: Page = [_verdict(answer)]
    if answer.impossible_with:
        page.append(Para(f"No game that is dealt {_some(answer.impossible_with, 'or')} can get there.", "bad"))
    if answer.lost_by:
        page.append(title("Lost for good by"))
        page += [item(f"{summary.where(each)}: {summary.loss(each)}") for each in answer.lost_by[:_SHOWN]]
        page += [item(f"and {len(answer.lost_by) - _SHOWN} more, in --json", "dim")] * (len(answer.lost_by) > _SHOWN)
    if answer.not_followed:
        doubt = f"Whether it can be lost{' in other ways' * bool(answer.lost_by)} is not known"
        cause = f"the way there asks about {_some(answer.not_followed)}, which this analysis cannot follow"
        page.append(Para(f"{doubt}: {cause}. `spellterm when` measures how often a condition holds.", "tip"))
    elif answer.verdict != "impossible" and not answer.lost_by:
        page.append(Para("No one choice or roll was found to lose it, though a player can still run out of time."))
    if answer.script:
        how = f"`spellterm replay {kept}` plays it." if kept else "--script FILE keeps it, for `spellterm replay`."
        page.append(Para(printable(f"{capital(answer.reason)}. {how}"), "dim"))
    return page


def run(args: Namespace) -> int:
    if (path := args.script) and (path.exists() or not path.parent.is_dir()):
        raise Refused(f"Cannot write {printable(str(path))}. Give --script a new file, in a folder that exists.")
    with progress.bar("Playing for the goal") as advance:
        answer = reach(" ".join(args.goal), args.pack, args.seconds or 0, advance, path and path.parent)
    if path and answer.script:
        disk.write(path.resolve(), answer.script.encode())
    if args.json:
        screen.say_json(msgspec.json.encode(answer).decode())
    else:
        screen.show(_page(answer, str(path or "")))
    return 0 if answer.verdict == "reached" else 1
