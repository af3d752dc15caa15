"""`spellterm play`, and the title menu that `spellterm` alone shows first."""

import errno
import sys
from argparse import Namespace
from functools import partial
from pathlib import Path
from random import SystemRandom

from game.authoring import starting
from game.console.console import Reply
from game.console.history import Origin
from game.content import cache
from game.content.problems import Refused, printable
from game.mechanics.verbs import NO, YES
from game.storage import catalogue, past_terms, slots
from game.storage.record import Filing
from game.storage.slots import Slot
from game.text.names import listed
from game.text.page import Para
from game.ui import pipes, screen, signals
from game.ui.opening import Opened, Wishes, open_save
from game.ui.session import Session
from game.world.values import read_draw

_FOR_NEW_GAMES = ("seed", "name", "attributes", "quick", "party", "draw")


def _new(args: Namespace, folder: Path) -> Opened:
    campaign = cache.load(args.pack)
    origin = Origin(
        seed=SystemRandom().randrange(1_000_000) if args.seed is None else args.seed, quick=args.quick,
        name=args.name or "", attributes=args.attributes or "", week=args.week or 0, material=args.material,
        author=args.author or bool(args.material or args.week),
    )  # fmt: skip
    try:
        origin.draws = dict(map(read_draw, args.draw or ()))
    except ValueError as error:
        raise Refused(str(error)) from None
    if args.seed is None and not origin.author:
        past_terms.vary(origin, folder, campaign)
    if args.party:
        from game.content.party import read_party

        origin.party = read_party(args.party, campaign.content)
    console, opening = starting.start(campaign, origin)
    if args.slot is None:
        slot = Slot.unused(folder)
    else:
        slot = Slot(folder, args.slot)
        if slot.exists:
            raise Refused(f"{slot.obstacle()} Choose another --slot, or give only --slot to resume it.")
        slot.insist()
    return Opened(slot, console, opening, Filing(kind="game"))


def _says_yes(args: Namespace, explanation: str, question: str) -> bool:
    """False, without asking, where there is nobody to ask."""
    if args.json or not sys.stdin.isatty():
        return False
    screen.show([Para(printable(line)) for line in explanation.split("\n")], args.plain)
    while True:
        print(f"{question} (yes or no) ", end="", flush=True)
        answer = sys.stdin.readline().strip().casefold()
        if answer in (*YES, *NO, ""):
            return answer in YES


def _do_without(args: Namespace, trouble: str) -> None:
    """Raises Refused unless the player agrees to go on without some add-ons."""
    offer = "You can go on without it. The save is backed up, and what came from the pack is kept for its return."
    if not (args.without_missing or _says_yes(args, f"{trouble} {offer}", "Go on without it?")):
        remedy = "If it has moved, give its new place with --pack; or go on without it with --without-missing."
        raise Refused(f"{trouble} {remedy} The save has not been changed.")


def _agrees(args: Namespace, question: str) -> bool:
    terms = "If you say yes, the save is backed up first. If you say no, you try it on a copy of the game."
    return bool(args.yes) or _says_yes(args, f"{question} {terms}", "Change the game itself?")


def _resume(args: Namespace, slot: Slot) -> Opened:
    author = True if args.author else False if args.no_author else None
    wishes = Wishes(partial(_do_without, args), partial(_agrees, args), args.pack, args.without_pack, author)
    opened = open_save(slot, wishes)
    given = {name: getattr(args, name) for name in _FOR_NEW_GAMES}
    if unused := [f"--{name}" for name, value in given.items() if value is not None and value is not False]:
        note = f"This carries on the save '{slot.name}', so {listed(unused)} had no effect. Add --new for a new game."
        return opened.noting(note)
    return opened


def _open(args: Namespace, folder: Path) -> Opened:
    if not (args.new or args.material or args.week):
        name = latest.name if args.slot is None and (latest := catalogue.latest(folder)) else args.slot
        if name is not None and (slot := Slot(folder, name)).exists:
            return _resume(args, slot)
    if args.without_pack:
        raise Refused("--without-pack takes a pack off a saved game, and this would be a new one. Leave it out.")
    return _new(args, folder)


def _converse(args: Namespace, session: Session, opening: Reply) -> None:
    try:
        if sys.stdin.isatty() and sys.stdout.isatty() and not (args.json or args.plain):
            from game.ui import repl

            repl.run(session, opening)
        else:
            pipes.run(session, opening, as_json=args.json, spoken=args.plain)
    except KeyboardInterrupt:
        with signals.held():
            screen.show([] if args.json else session.farewell(), args.plain)


def run(args: Namespace) -> int:
    folder = args.saves or slots.default_folder()
    if args.title and not (args.json or args.new or args.slot):
        from game.ui import title

        if not title.choose(args, folder):
            return 0
    slot, console, opening, filing = _open(args, folder)
    session = Session(console, slot, filing)
    with signals.interrupting():
        try:
            _converse(args, session, session.saved(opening))
        except OSError as error:
            if error.errno != errno.EIO:
                raise
            signals.fall_silent()
        finally:
            with signals.held():
                session.farewell()
                session.slot.close()
    return 0
