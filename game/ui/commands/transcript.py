"""`spellterm transcript`: a saved game or a script, as Markdown."""

from argparse import Namespace
from pathlib import Path

from game.authoring import replaying, script
from game.authoring.transcript import markdown
from game.content.problems import Refused
from game.content.schema.school import Setting
from game.storage import catalogue, slots
from game.ui import screen
from game.ui.output import deliver


def _of_script(path: Path, output: Path | None) -> int:
    """A script that goes wrong is printed as far as it got."""
    written = script.read(path)
    written.lines = [line for line in written.lines if line.kind in ("command", "refused")]
    console, difference = replaying.run(written)
    if console:
        setting, student = console.game.campaign.setting, console.game.play.player.name
        deliver(markdown(f"{setting.title}: {student}", setting.days, console.history.journal), output)
    if difference:
        stop = f"{written.name}:{difference.line}: expected {difference.expected}, but got this: {difference.actual}"
        screen.complain(stop)
    return 1 if difference else 0


def _of_save(folder: Path, wanted: str | None, output: Path | None) -> int:
    if wanted is None:
        if (latest := catalogue.latest(folder)) is None:
            raise Refused(f"There are no saves in {folder}. Name a script, or another folder with --saves.")
        wanted = latest.name
    slot = catalogue.followed(catalogue.named(wanted, folder))
    save = slots.read(slot.folder, slot.name)[0]
    header = save.header
    days = header.calendar.days if header.calendar else Setting().days
    deliver(markdown(f"{header.campaign}: {header.student}", days, save.history.journal), output)
    return 0


def run(args: Namespace) -> int:
    if args.file and args.slot:
        raise Refused("A transcript is of a script or of a save. Give only one of SCRIPT and --slot.")
    if args.file:
        return _of_script(args.file, args.output)
    return _of_save(args.saves or slots.default_folder(), args.slot, args.output)
