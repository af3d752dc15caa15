"""The numbered list of options at a prompt."""

from typing import NamedTuple

from game.content.phrases import number_in
from game.text.page import Page, Para, Table
from game.world.events import Action

MORE: Action = ("more",)
"""Leads to everything that could be done."""


class MenuLine(NamedTuple):
    """A numbered line: an action, or the start of one that leads to a further list."""

    label: str
    note: str
    action: Action


class Menu(NamedTuple):
    above: Page
    entries: list[MenuLine]
    locked: list[tuple[str, str]] = []
    below: str = ""
    enter_picks_first: bool = False
    toolbar: tuple[MenuLine, ...] = ()
    """Lines that keep their places on a screen of buttons, even while they are not on offer."""
    stays_open: bool = False
    """A person who takes something from it is shown it again."""

    def page(self) -> Page:
        rows = [(f"{number}.", entry.label, entry.note) for number, entry in enumerate(self.entries, 1)]
        rows += [("-", label, f"locked: {why}") for label, why in self.locked]
        return [*self.above, Table(rows, ("option", "", "dim")), Para(self.below, "dim")]

    def reminder(self) -> Para:
        """Stands in for a list that is still on the screen."""
        return Para(f"Still to choose: 1 to {len(self.entries)}. `options` shows them again.", "dim")


def numbered(entries: list[MenuLine]) -> list[MenuLine]:
    """Entries in order, except that one labelled "3" stands third, so that typing 3 can mean only one thing."""
    placed = {n: each for each in reversed(entries) if (n := number_in(each.label)) and n <= len(entries)}
    rest = (each for each in entries if not any(each is other for other in placed.values()))
    return [placed.get(number) or next(rest) for number in range(1, len(entries) + 1)]
