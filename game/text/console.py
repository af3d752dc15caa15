"""A game as a conversation: a line in, a page out. It keeps the undo history and the journal, and does no I/O."""

import zlib
from collections import deque
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from game.content.phrases import CONTROL, plain_words
from game.content.problems import LIKELY_TYPO, Refused, nearest
from game.fsm.game import Game
from game.minds import gm
from game.storage.record import Entry, History
from game.text import cautions, digest, menus, names, narrator, repeating
from game.text.lexicon import ALIAS, ARTICLES, PREFIXES, Lexicon, bare
from game.text.menus import Menu
from game.text.page import Page, Para, as_text, title
from game.text.parser import Parsed, Parser, Puzzled, Which, is_whole
from game.text.queries import QUERIES, Query, retold
from game.text.views import campus, lookup, term
from game.world import frames
from game.world.events import Action, Event, Notice

MAX_LINE = 300
UNDO_STEPS = 200
_ALIASES = {
    "l": "look", "i": "inventory", "inv": "inventory", "bag": "inventory", "items": "inventory", "cards": "inventory",
    "g": "again", "u": "undo", "h": "help", "?": "help", "q": "quit", "exit": "quit", "me": "sheet", "stats": "sheet",
    "skills": "sheet", "character": "sheet", "schedule": "timetable", "calendar": "timetable",
    "j": "journal", "diary": "journal", "quests": "journal", "news": "paper", "friends": "who", "rule": "rules",
    "menu": "options", "choices": "options", "marks": "grades", "hints": "hint", "stuck": "hint",
}  # fmt: skip
_FILLER = ("it", "that", "this", "now", "please")
_SETTINGS = {"plan": term.plans, "standing": term.standing_answers}
"""Verbs that, typed alone, show what they have set."""


class Reply(NamedTuple):
    page: Page
    ok: bool = True
    events: tuple[Event, ...] = ()
    changed: bool = False


class Command(NamedTuple):
    """Something typed that is not one of the game's own verbs. It may raise Refused."""

    run: Callable[[str], Page | Reply]
    summary: str
    takes_words: bool = False
    claims: Callable[[str], bool] | None = None
    """Where the game could also mean the word: whether these words after it are this command's."""


class _Step(NamedTuple):
    snapshot: bytes
    commands: int
    entries: int


class _Prompt:
    """What is worked out about one prompt, when it is first wanted."""

    def __init__(self, game: Game, commands: dict[str, Command]) -> None:
        self.lexicon = Lexicon(game)
        self.parser = Parser(self.lexicon, commands)
        self.question: Menu | None = None
        self.warned: Action = ()
        self.times = 1
        """How often the line being read asks for its action."""

    @cached_property
    def menu(self) -> Menu:
        return menus.menu(self.lexicon)

    @cached_property
    def options(self) -> list[str]:
        legal = self.lexicon.game.options()
        listed = [each.action for each in self.menu.entries if each.action in legal]
        return [self.lexicon.command(action) for action in dict.fromkeys(listed + legal)]


class Console:
    def __init__(self, game: Game, history: History | None = None) -> None:
        self.history = history or History()
        self._undo: deque[_Step] = deque(maxlen=UNDO_STEPS)
        self._last = ""
        self.cautious = False
        """Ask before a block is spent at a cost that the command did not mention."""
        self.dormant: dict[str, str] = {}
        """Words that are commands only in another mode, and what to say if the game has no use for one."""
        self.commands = {name: self._asking(query) for name, query in QUERIES.items()} | {
            "look": Command(self._look, "Where you are; `look NAME` describes a person, item or spell.", True),
            "help": Command(self._help, "The commands; `help WORD` explains one.", True),
            "options": Command(self._options, "The numbered options again."),
            "more": Command(self._more, "Everything you could do now.", True),
            "undo": Command(self._take_back, "Take back your last action, dice and all."),
            "again": Command(self._again, "Repeat your last action."),
        }
        self.adopt(game)
        self._threads = self._open_threads()

    def adopt(self, game: Game) -> None:
        """Carry on with this game, which has changed or is another one."""
        self.game = game
        self.prompt = _Prompt(game, self.commands)

    def forget_undo(self, unless: Callable[[bytes], bool] = lambda snapshot: False) -> None:
        self._undo = deque((step for step in self._undo if unless(zlib.decompress(step.snapshot))), UNDO_STEPS)

    @property
    def menu(self) -> Menu:
        """What the numbers mean just now."""
        return self.prompt.question or self.prompt.menu

    def begin(self) -> Reply:
        """The opening of a new game."""
        return self._report("", self.game.play.tick, False, self.game.settle())

    def resume(self) -> Reply:
        """A recap, and whatever was being asked."""
        play = self.game.play
        recap = [] if isinstance(self.game.frame, frames.Enrolment | frames.Report) else term.recap(play)
        return Reply(recap + self._context() + self.menu.page())

    def _context(self) -> Page:
        """The last thing that was told, when a question depends on it."""
        asked = not isinstance(self.game.frame, frames.Break | frames.Report | frames.Fight) and self.history.journal
        told = next((entry.text for entry in reversed(self.history.journal) if entry.text), "")
        return retold("\n\n".join(told.split("\n\n")[-5:])) if asked else []

    # Reading a line

    def handle(self, line: str) -> Reply:
        """A refused line changes nothing. Any other error leaves the game as it was, and is raised."""
        try:
            return self._handle(line)
        except Refused as refusal:
            waiting = not isinstance(self.game.frame, frames.Break) or self.prompt.question
            reminder = self.menu._replace(above=[]).page() if waiting else []
            return Reply(
                [Para(names.capital(names.agreed(CONTROL.sub("?", str(refusal)))), "error"), *reminder], ok=False
            )

    def _handle(self, line: str) -> Reply:
        if len(line) > MAX_LINE:
            raise Refused(f"That line is longer than {MAX_LINE} characters. Say it more briefly.")
        typed, prompt = line.split(), self.prompt
        if not typed:
            return Reply(self.menu.page(), ok=False)
        if CONTROL.search(" ".join(typed)):
            raise Refused("That line holds a control character. Type it again.")
        typed, prompt.times = repeating.split(self.game, typed)
        if len(typed) == 1 and (number := typed[0].rstrip(".)")).isdecimal():
            return self._numbered(int(number))
        if answer := self._answer(typed) or self._labelled(typed):
            return self._follow(answer)
        if isinstance(self.game.frame, frames.Passage) and (choice := prompt.parser.implied(typed, ALIAS)):
            return self._carry_out(choice)
        return self._command(typed) or self._carry_out(prompt.parser.parse(typed), typed)

    def _command(self, typed: list[str]) -> Reply | None:
        word, rest, verbs = plain_words(typed[0]) or typed[0], " ".join(typed[1:]), self.game.verbs
        if word in _SETTINGS and not rest:
            return self._shown(_SETTINGS[word](self.game.play))
        starting = self.prompt.parser.starting(word)
        textual = isinstance(self.game.frame, frames.Keyword | frames.Enrolment | frames.Passage)
        name = (
            word
            if word in self.commands
            else _ALIASES.get(word) or (starting[0] if len(starting) == 1 and not textual else "")
        )
        command = self.commands.get(name)
        if command and not command.takes_words and plain_words(rest) in _FILLER:
            rest = ""
        if command is None or (rest and not command.takes_words):
            return None
        if not (command.claims(rest) if command.claims else word not in verbs):
            return None
        result = command.run(rest)
        return result if isinstance(result, Reply) else self._shown(result)

    def _shown(self, page: Page) -> Reply:
        """A view, followed by the question that is still waiting."""
        waiting = not isinstance(self.game.frame, frames.Break | frames.Report) or self.prompt.question
        self.prompt.question = None
        return Reply(page + (self.menu._replace(above=[]).page() if waiting else []))

    def _numbered(self, number: int) -> Reply:
        entries = self.menu.entries
        if not 1 <= number <= len(entries):
            raise Refused(
                f"Choose a number from 1 to {len(entries)}." if entries else "There is nothing left to choose."
            )
        return self._follow(entries[number - 1].action)

    def _answer(self, typed: list[str]) -> Action | None:
        """What some words pick out from the list that a "which one?" offered."""
        question, lexicon = self.prompt.question, self.prompt.lexicon
        first = plain_words(typed[0])
        if question is None or first in self.game.verbs:
            return None
        if first in ("cancel", "back", "nevermind", "no", "n") and len(typed) == 1:
            return ("options",)
        if first in ("yes", "y") and question.entries[0].action == self.prompt.warned:
            return self.prompt.warned
        if first in self.commands or first in _ALIASES:
            return None
        words = [word for word in plain_words(" ".join(typed)).split() if word not in ARTICLES]
        fits: dict[int, list[Action]] = {}
        if named := [each.action for each in question.entries if each.action == ("more", first)]:
            return named[0]
        for action in (each.action for each in question.entries if each.action[0] in self.game.verbs):
            for slot, value in zip(self.game.verbs[action[0]].slots, action[1:], strict=False):
                fit, found = lexicon.match(slot, typed) if slot.domain and words else (PREFIXES, [])
                if value in found:
                    fits.setdefault(fit, []).append(action)
        best = fits[min(fits)] if fits else []
        return best[0] if len(best) == 1 else None

    def _labelled(self, typed: list[str]) -> Action | None:
        """An option typed out in full, when its first word would be taken for a command: "Help with the boat"."""
        if len(typed) > 1 and plain_words(typed[0]) in self.commands:
            words = plain_words(" ".join(typed))
            return next((each.action for each in self.menu.entries if plain_words(each.label) == words), None)
        return None

    def _nearest_option(self, typed: list[str]) -> str:
        labels = {word: each.label for each in self.menu.entries for word in plain_words(each.label).split()}
        guess = nearest(plain_words(typed[0]), labels, LIKELY_TYPO)
        return f"I don't know '{typed[0]}'. Did you mean {labels[guess].rstrip('…')}?" if guess else ""

    def _follow(self, action: Action) -> Reply:
        """Take a listed action, or ask for the rest of it."""
        if action[0] not in self.game.verbs:
            self.prompt.question = None
            result = self.commands[action[0]].run(" ".join(action[1:]))
            return result if isinstance(result, Reply) else Reply(result)
        verb = self.game.verbs[action[0]]
        if action[0] in _SETTINGS and not action[1:]:
            return self._handle(action[0])
        if action == ("skip",):
            return self._carry_out(Which(self.game.options("skip")))
        return self._carry_out(
            action if is_whole(verb, action) else self.prompt.parser.resolve(verb, [[a] for a in action[1:]])
        )

    def _options(self, _: str) -> Reply:
        self.prompt.question, self.prompt.warned = None, ()
        return Reply(self.menu.page())

    def _more(self, heading: str) -> Reply:
        summaries = {name: each.summary for name, each in self.commands.items()}
        return self._ask(menus.everything(self.prompt.lexicon, plain_words(heading), summaries))

    def _ask(self, question: Menu) -> Reply:
        self.prompt.question = question
        return Reply(question.page())

    def _carry_out(self, parsed: Parsed, typed: list[str] | None = None) -> Reply:
        if isinstance(parsed, Puzzled):
            looked = typed and typed[0].casefold() in ("examine", "x", "inspect", "read") and typed[1:]
            if looked and (page := lookup.describe(self.prompt.lexicon, " ".join(looked))):
                return self._shown(page)
            if looked and (view := " ".join(bare(" ".join(looked)))) in QUERIES:
                return self._handle(view)
            message = (typed and parsed.lost and self._nearest_option(typed)) or parsed.message
            raise Refused(self.dormant.get(typed[0].casefold() if typed else "", message))
        if isinstance(parsed, Which):
            entries = [menus.entry(self.prompt.lexicon, action) for action in parsed.candidates]
            return self._ask(
                Menu([title("Which one?")], entries, below="A number or a name; `back` for the main list.")
            )
        return self.act(parsed)

    # Changing the game

    def act(self, action: Action) -> Reply:
        if reason := self.game.refusal(action):
            raise Refused(reason)
        command = self.prompt.lexicon.command(action)
        unwarned = self.cautious and self.prompt.warned != action
        if unwarned and (warning := cautions.caution(self.game, action, self.commands)):
            self.prompt.warned = action
            answers = [
                menus.Entry(f"{names.capital(command)} anyway", "", action),
                menus.Entry("Back", "", ("options",)),
            ]
            return self._ask(Menu([Para(warning, "tip")], answers))
        times = self.prompt.times
        command += f" x{times}" * (times > 1)
        reply = self.change(command, lambda: repeating.apply(self.game, action, times))
        self._last = command
        return reply

    def change(self, command: str, alter: Callable[[], list[Event]]) -> Reply:
        """One undo step and one line of the script. If it goes wrong, the game is put back."""
        play, history = self.game.play, self.history
        step = _Step(zlib.compress(self.game.snapshot(), 1), len(history.commands), len(history.journal))
        tick, skipping = play.tick, play.state.skip_until > play.tick
        try:
            events = alter()
            history.commands.append(command)
            reply = self._report(command, tick, skipping, events)
        except BaseException:
            self._rewind(step)
            raise
        self._undo.append(step)
        return reply

    def _report(self, command: str, tick: int, skipping: bool, events: list[Event]) -> Reply:
        self.adopt(self.game)
        play = self.game.play
        dawns = [n for n, event in enumerate(events) if isinstance(event, Notice) and event.type == "dawn" and command]
        date, whole = play.campaign.moment(tick).date, []
        for day, (start, end) in enumerate(zip((0, *dawns), (*dawns, len(events)), strict=True)):
            page = narrator.narrate(play, events[start:end])
            if day and isinstance(dawn := events[start], Notice):
                date = play.campaign.moment(dawn.data["tick"]).date
            self.history.journal.append(Entry(date, "" if day else command, as_text(page)))
            whole += page
        told = (digest.digest(play, events, tick, skipping) or whole) + self._thread_news()
        return Reply(told + self.menu.page(), True, tuple(events), True)

    def _thread_news(self) -> Page:
        """The journal's threads that the last action opened or closed."""
        before, after = self._threads, self._open_threads()
        self._threads = after
        news = {
            "New in your `journal`": [name for name in after if name not in before],
            "Closed": [name for name in before if name not in after],
        }
        shown = [f"{label}: {', '.join(found)}." for label, found in news.items() if found and not self.game.over]
        return [Para(" ".join(shown), "dim")]

    def _open_threads(self) -> list[str]:
        enrolled = not isinstance(self.game.frame, frames.Enrolment) and self.game.play.students
        return [thread.name for thread in gm.open_threads(self.game.play)] if enrolled or self.game.play.tick else []

    def _rewind(self, step: _Step) -> None:
        del self.history.commands[step.commands :], self.history.journal[step.entries :]
        self.adopt(Game.restore(self.game.campaign, zlib.decompress(step.snapshot)))
        self._threads = self._open_threads()

    def _take_back(self, _: str) -> Reply:
        if not self._undo:
            raise Refused("There is nothing to undo. Undo goes back as far as when you opened the game.")
        undone = ", ".join(self.history.commands[self._undo[-1].commands :])
        self._rewind(self._undo.pop())
        return Reply([Para(f"Undone: {undone}", "dim"), *self._context(), *self.menu.page()], changed=True)

    def _again(self, _: str) -> Reply:
        if not self._last:
            raise Refused("You have not done anything to repeat.")
        typed, self.prompt.times = repeating.split(self.game, self._last.split())
        return self._carry_out(self.prompt.parser.parse(typed))

    # Looking

    def _asking(self, query: Query) -> Command:
        return Command(lambda words: query.show(self.prompt.lexicon, self.history, words), *query[1:])

    def _look(self, words: str) -> Page | Reply:
        play, words = self.game.play, words.removeprefix("at ").removeprefix("around")
        if not words:
            here = (
                campus.place(play, play.player.place) if isinstance(self.game.frame, frames.Break) else self._context()
            )
            return Reply(here + self.menu.page())
        return self._carry_out(self.prompt.parser.parse(["examine", *words.split()]), ["examine", *words.split()])

    def _help(self, words: str) -> Page:
        return lookup.help_page(
            self.prompt.lexicon, words, {name: each.summary for name, each in self.commands.items()}
        )
