"""Opening a save, and choosing the slot in which play goes on, so that no copy or real game is changed unasked."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from game.authoring.commands import REMINDER
from game.console.console import Console, Reply
from game.content.problems import printable
from game.storage import catalogue
from game.storage.record import Filing
from game.storage.slots import Slot
from game.text.names import listed
from game.text.page import Para
from game.ui import resuming
from game.ui.resuming import DoWithout, Resumed


class Wishes(NamedTuple):
    """What the player wants done to a game as it is opened, and how to ask them."""

    do_without: DoWithout
    agrees: Callable[[str], bool] = lambda question: False
    packs: Sequence[Path] = ()
    unwanted: Sequence[Path] = ()
    author: bool | None = None


class Opened(NamedTuple):
    slot: Slot
    """Claimed, and not yet written to."""
    console: Console
    reply: Reply
    filing: Filing

    def noting(self, *notes: str) -> "Opened":
        said = [Para(printable(note), "tip") for note in notes]
        return self._replace(reply=self.reply._replace(page=[*said, *self.reply.page]))


def is_copy(slot: Slot) -> bool:
    return slot.is_backup or bool((header := slot.header()) and header.kind == "copy")


def may_be_copy(slot: Slot) -> bool:
    """Version 0.2.0 did not mark its copies, but wrote each only once."""
    return is_copy(slot) or bool((header := slot.header()) and header.kind is None and not slot.paths[1].exists())


def carried_on(slot: Slot, resumed: Resumed, filing: Filing) -> Opened:
    reminder = REMINDER if resumed.console.history.origin.author else []
    recap = resumed.recap._replace(page=[*reminder, *resumed.recap.page], changed=True)
    return Opened(slot, resumed.console, recap, filing)


def notes_on_reading(source: Slot, resumed: Resumed) -> list[str]:
    """What to say of a save that has been read and left as it is."""
    damage = f"'{source.name}' is missing or damaged, so this is what it held before it was last saved."
    return [damage] * (resumed.path != source.path) + resumed.notes


def _additions(resumed: Resumed, wishes: Wishes) -> str:
    """What is being tried on this game, in words."""
    author = wishes.author and not resumed.console.history.origin.author
    tried = [f"the pack at {pack}" for pack in resumed.found.tried] + ["author mode"] * bool(author)
    return listed(tried) if tried else ""


def _set_author_mode(resumed: Resumed, wishes: Wishes) -> bool:
    """Returns whether that changed anything."""
    origin = resumed.console.history.origin
    changed = wishes.author not in (None, origin.author)
    origin.author ^= changed
    return changed


def from_copy(copy: Slot, resumed: Resumed, folder: Path) -> Opened:
    """Play on from a copy in a slot of its own."""
    slot = Slot.unused(folder)
    note = f"The copy '{copy.name}' stays as it is. From here the game is saved as '{slot.name}'."
    return carried_on(slot, resumed, Filing(kind="game")).noting(note, *notes_on_reading(copy, resumed))


def _trial(game: Slot, resumed: Resumed, wishes: Wishes, tried: str) -> Opened:
    """Carry on the last trial of the same things, or start one from where the game stands."""
    _set_author_mode(resumed, wishes)
    packs, author = [str(pack) for pack in resumed.found.packs], resumed.console.history.origin.author

    def note(name: str) -> str:
        return f"This is a trial of {tried}, saved as '{name}'. Your game '{game.name}' is unchanged: that takes --yes."

    for each in catalogue.trials_since(game):
        if each.header and (each.header.packs, each.header.author) == (packs, author):
            return open_save(Slot(game.folder, each.name), wishes).noting(note(each.name))
    slot = Slot.unused(game.folder, "trial")
    opened = carried_on(slot, resumed, Filing(kind="trial", trial_of=game.name))
    return opened.noting(note(slot.name), *notes_on_reading(game, resumed))


def _damage(slot: Slot) -> str:
    lost = "so the game goes on from the last good copy, which may be one action behind"
    if not slot.path.exists():
        return f"The latest save is missing, {lost}."
    return f"The latest save is damaged, {lost}. The damaged file is kept as {slot.keep_damaged()}."


def _in_place(slot: Slot, resumed: Resumed, wishes: Wishes) -> Opened:
    header, switched = resumed.header, _set_author_mode(resumed, wishes)
    notes = [_damage(slot)] if resumed.path != slot.path else []
    if header.moved_to:
        notes.append(
            f"This game moved to {header.moved_to}, where it cannot be found, so it goes on here from the moment that"
            " it moved. To play the later game, `quit` and give its folder with --saves."
        )
    notes += resumed.notes + ["Author mode is off."] * (switched and not wishes.author)
    if resumed.differs or resumed.found.tried or switched or may_be_copy(slot):
        notes.append(resuming.back_up(slot, resumed.path))
    filing = Filing(kind=header.kind or "game", trial_of=header.trial_of, moved_from=header.moved_from)
    return carried_on(slot, resumed, filing).noting(*notes)


def _open_game(slot: Slot, wishes: Wishes) -> Opened:
    resumed = resuming.resume(slot, wishes.packs, wishes.do_without, wishes.unwanted)
    tried = "" if resumed.header.kind == "trial" else _additions(resumed, wishes)
    question = f"Add {tried} to your game '{slot.name}' ({resumed.header.student}, {resumed.header.when})?"
    if tried and not wishes.agrees(question):
        slot.close()
        return _trial(slot, resumed, wishes, tried)
    later = [f"`load {each.name}` opens your trial from this game." for each in catalogue.trials_since(slot)]
    return _in_place(slot, resumed, wishes).noting(*later[:1])


def open_save(asked: Slot, wishes: Wishes) -> Opened:
    """Raises Refused, with nothing changed, if the save cannot be played."""
    slot = catalogue.followed(asked)
    if is_copy(slot):
        resumed = resuming.resume(slot, wishes.packs, wishes.do_without, wishes.unwanted)
        _set_author_mode(resumed, wishes)
        return from_copy(slot, resumed, slot.folder)
    slot.claim()
    try:
        opened = _open_game(slot, wishes)
    except BaseException:
        slot.close()
        raise
    moved = f"This game has moved to {slot.folder}, and goes on from its save there."
    return opened if slot is asked else opened.noting(moved)
