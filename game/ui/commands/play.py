"""`spellterm play`, and the title menu that `spellterm` alone shows first."""

import errno
import sys
from argparse import Namespace
from functools import partial
from pathlib import Path
from random import SystemRandom

from game.authoring import commands, starting
from game.content import cache
from game.content.problems import Refused, printable
from game.storage import slots
from game.storage.record import Origin
from game.storage.slots import Slot
from game.text.console import Console, Reply
from game.text.names import listed
from game.text.page import Para
from game.ui import pipes, resuming, screen, signals
from game.ui.session import Session

_FOR_NEW_GAMES = ("seed", "name", "attributes", "quick", "party")


def _new(args: Namespace, folder: Path) -> tuple[Slot, Console, Reply]:
    campaign = cache.load(args.pack)
    origin = Origin(
        seed=SystemRandom().randrange(1_000_000) if args.seed is None else args.seed, quick=args.quick,
        name=args.name or "", attributes=args.attributes or "", week=args.week or 0, material=args.material,
        author=args.author or bool(args.material or args.week),
    )  # fmt: skip
    if args.party:
        from game.content.party import read_party

        origin.party = read_party(args.party, campaign.content)
    console, opening = starting.start(campaign, origin)
    if args.slot is None:
        return Slot.unused(folder), console, opening
    slot = Slot(folder, args.slot)
    if not slot.reserve():
        raise Refused(
            f"There is already a save called '{slot.name}'. Choose another --slot, or give only --slot to resume it."
        )
    return slot, console, opening


def _do_without(args: Namespace, missing: list[Path]) -> None:
    """Raises Refused unless the player agrees to go on without some add-ons."""
    if args.without_missing:
        return
    gone = printable(f"This game was played with {listed([str(pack) for pack in missing])}, which cannot be found.")
    if sys.stdin.isatty() and not args.json:
        offer = "You can go on without it. The save is backed up, and what came from the pack is kept for its return."
        screen.show([Para(f"{gone} {offer}")], args.plain)
        print("Go on without it? (yes or no) ", end="", flush=True)
        if sys.stdin.readline().strip().casefold() in ("y", "yes"):
            return
    raise Refused(
        f"{gone} Give its new place with --pack, or go on with --without-missing. The save has not been changed."
    )


def _resume(args: Namespace, slot: Slot) -> tuple[Slot, Console, Reply]:
    try:
        console, recap = resuming.resume(slot, args.pack, partial(_do_without, args))
    except BaseException:
        slot.close()
        raise
    console.history.origin.author |= args.author
    if console.history.origin.author:
        recap = recap._replace(page=[*commands.REMINDER, *recap.page])
    given = {name: getattr(args, name) for name in _FOR_NEW_GAMES}
    if unused := [f"--{name}" for name, value in given.items() if value is not None and value is not False]:
        note = f"This carries on the save '{slot.name}', so {listed(unused)} had no effect. Add --new for a new game."
        recap = recap._replace(page=[Para(note, "tip"), *recap.page])
    return slot, console, recap


def _open(args: Namespace, folder: Path) -> tuple[Slot, Console, Reply]:
    if not (args.new or args.material or args.week):
        name = next(iter(slots.names(folder)), None) if args.slot is None else args.slot
        if name is not None and (slot := Slot(folder, name)).exists:
            return _resume(args, slot)
    return _new(args, folder)


def _converse(args: Namespace, session: Session, opening: Reply) -> None:
    try:
        if sys.stdin.isatty() and sys.stdout.isatty() and not (args.json or args.plain):
            from game.ui import repl

            repl.run(session, opening)
        else:
            pipes.run(session, opening, as_json=args.json)
    except KeyboardInterrupt:
        with signals.held():
            screen.show([] if args.json else session.farewell(), args.plain)


def run(args: Namespace) -> int:
    folder = args.saves or slots.default_folder()
    if args.title and not (args.json or args.new or args.slot):
        from game.ui import title

        if not title.choose(args, folder):
            return 0
    slot, console, opening = _open(args, folder)
    commands.install(console, lambda: resuming.back_up(session.slot, session.slot.path))
    session: Session = Session(console, slot)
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
