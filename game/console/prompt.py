"""One prompt: its menu, any question that the console has put, and reading a line as an answer to either."""

from collections.abc import Collection, Sequence
from functools import cached_property

from game.console import menus, questions
from game.console.lexicon import Lexicon
from game.console.meaning import Fit
from game.console.parser import Parser
from game.console.readings import is_action
from game.content.phrases import folded, number_in
from game.content.problems import Refused
from game.fsm.game import Game
from game.text.menu import Menu, MenuLine
from game.world import frames
from game.world.events import Action


class Prompt:
    """Each part is worked out when it is first wanted."""

    def __init__(self, game: Game, commands: Collection[str]) -> None:
        self.game, self.commands, self.lexicon = game, commands, Lexicon(game)
        self.question: Menu | None = None
        self.warned: Action = ()
        """The action that the question asks a yes or no about."""
        self.then: Sequence[tuple[str, ...]] = ()
        """The rest of a line, which waits for the question to be answered."""
        self.unfinished: tuple[str, ...] = ()
        """A verb that has just been asked for its object."""
        self.times = 1
        """How often the line being read asks for its action."""

    @cached_property
    def parser(self) -> Parser:
        return Parser(self.lexicon, self.commands)

    @cached_property
    def menu(self) -> Menu:
        return menus.menu(self.lexicon)

    @cached_property
    def options(self) -> list[str]:
        legal = self.game.options()
        listed = [each.action for each in self.menu.entries if each.action in legal]
        return [self.lexicon.command(action) for action in dict.fromkeys(listed + legal)]

    def numbered(self, number: int) -> MenuLine:
        """An option whose label is a number answers to that number, whatever its place in the list."""
        menu = self.question or self.menu
        if labelled := next((each for each in menu.entries if number_in(each.label) == number), None):
            return labelled
        if any(number_in(label) == number for label, _ in menu.locked):
            raise Refused(f"The choice '{number}' is locked. For another, type its words.")
        if not self.question and not 1 <= number <= len(menu.entries):
            meant = self.parser.implied([str(number)], Fit.ALIAS)
            if is_action(meant):
                return menus.entry(self.lexicon, meant)
        if not menu.entries:
            raise Refused("There is nothing left to choose.")
        if not 1 <= number <= len(menu.entries):
            raise Refused(f"Choose a number from 1 to {len(menu.entries)}.")
        return menu.entries[number - 1]

    def answers(self, typed: Sequence[str]) -> list[MenuLine]:
        """What some words pick out from the list that a question offered, or the option that they spell in full."""
        question, said, first = self.question, folded(" ".join(typed)), folded(typed[0])
        if question and said not in self.game.verbs:
            if questions.says_only(self.lexicon, typed, "dissent"):
                return [MenuLine("", "", questions.BACK)]
            if questions.says_only(self.lexicon, typed, "assent") and (self.warned or len(question.entries) == 1):
                return question.entries[:1]
            commanding = first in self.commands or first in self.game.verbs or len(said) == 1
            if not (self.warned or commanding) and (picked := questions.picked(self.lexicon, question, typed)):
                return picked
        naming = isinstance(self.game.frame, frames.Keyword) and first not in self.game.verbs
        if naming and questions.keeps(self.menu.entries[0], typed):
            return self.menu.entries[:1]
        if typed[1:] and (first in self.commands or first not in self.game.verbs):
            return [each for each in (question or self.menu).entries if folded(each.label) == said][:1]
        return []
