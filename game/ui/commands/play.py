"""`spellterm play`, and the title menu that `spellterm` alone shows first."""

import contextlib
import secrets
import sys
from argparse import Namespace
from pathlib import Path

from game.authoring import starting
from game.content import cache
from game.content.problems import Refused
from game.fsm.game import Game
from game.storage import slots
from game.storage.record import Origin
from game.storage.slots import Slot
from game.text.console import Console, Reply
from game.ui import pipes
from game.ui.session import Session


def _claimed(slot: Slot) -> Slot:
    """A folder that cannot be written is no reason not to play: the first autosave says so."""
    with contextlib.suppress(OSError):
        slot.claim()
    return slot


def _new(args: Namespace, folder: Path) -> tuple[Session, Reply]:
    campaign = cache.load(args.pack)
    origin = Origin(
        seed=secrets.randbelow(1_000_000) if args.seed is None else args.seed, quick=args.quick, name=args.name or "",
        attributes=args.attributes or "", week=args.week or 0, material=args.material,
        author=args.author or bool(args.material or args.week),
    )  # fmt: skip
    if args.party:
        from game.content.party import read_party

        origin.party = read_party(args.party, campaign.content)
    console, opening = starting.start(campaign, origin)
    slot = _claimed(Slot(folder, args.slot)) if args.slot else Slot.unused(folder)
    if slot.exists:
        raise Refused(
            f"There is already a save called '{slot.name}'. Choose another --slot, or leave out --new to resume it."
        )
    session = Session(console, slot)
    return session, session.saved(opening)


def _resume(args: Namespace, slot: Slot) -> tuple[Session, Reply]:
    save, _ = _claimed(slot).read()
    campaign = cache.load([*map(Path, save.header.packs), *args.pack])
    console = Console(Game(campaign, save.state), save.history)
    return Session(console, slot), console.resume()


def _open(args: Namespace, folder: Path) -> tuple[Session, Reply]:
    if not (args.new or args.material or args.week):
        name = args.slot or next(iter(slots.names(folder)), None)
        if name and (slot := Slot(folder, name)).exists:
            return _resume(args, slot)
    return _new(args, folder)


def run(args: Namespace) -> int:
    folder = args.saves or slots.default_folder()
    interactive = sys.stdin.isatty() and sys.stdout.isatty() and not (args.json or args.plain)
    if args.title and not (args.json or args.new or args.slot):
        from game.ui import title

        if not title.choose(args, folder):
            return 0
    session, opening = _open(args, folder)
    try:
        if interactive:
            from game.ui import repl

            repl.run(session, opening)
        else:
            pipes.run(session, opening, as_json=args.json)
    finally:
        session.slot.close()
    return 0
