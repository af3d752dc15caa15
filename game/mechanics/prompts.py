"""What an activity builds its menu with."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from game.content.grammar import capital
from game.mechanics.verbs import Verb
from game.text.menu import Menu, MenuLine
from game.world.events import Action
from game.world.play import Play


class MenuBuilder(NamedTuple):
    """The verbs of the present prompt, and `command`, which writes an action as a person would type it."""

    play: Play
    verbs: Mapping[str, Verb]
    command: Callable[[Action], str]

    def options(self, *verbs: str) -> list[Action]:
        """The legal actions of these verbs or, with none named, of all."""
        named = (self.verbs[name] for name in verbs or self.verbs if name in self.verbs)
        return [action for verb in named for action in verb.options(self.play)]

    def allows(self, action: Action) -> bool:
        return action[0] in self.verbs and self.verbs[action[0]].refusal(self.play, action[1:]) is None

    def line(self, action: Action, label: str = "") -> MenuLine:
        """The line for an action, with its odds and cost, or for the start of one."""
        verb = self.verbs[action[0]]
        open_ended = len(action) - 1 < len(verb.slots)
        if not (label := label or verb.label):
            command = self.command(action)
            label = capital(command.removeprefix("choose ").removeprefix("do ")) + ("…" if open_ended else "")
        if open_ended and len(action) == 1:
            return MenuLine(label, "", action)
        note = verb.note(self.play, *action[1:]) if verb.note else ""
        return MenuLine(label, note, action)

    def lines(self, *verbs: str) -> list[MenuLine]:
        """A line for each legal action of these verbs or, with none named, of all."""
        return [self.line(action) for action in self.options(*verbs)]

    def groups(self, wanted: Iterable[tuple[str, str, str]]) -> list[MenuLine]:
        """For each (verb, label, note) whose verb has anything to offer, a line that leads to its options."""
        usable = (each for each in wanted if each[0] in self.verbs and any(self.verbs[each[0]].options(self.play)))
        return [MenuLine(label, note, (verb,)) for verb, label, note in usable]


MenuMaker = Callable[[MenuBuilder, Any], Menu]
"""Makes the menu for a frame."""
