"""A game as a conversation: a line in, a page out. It keeps the undo history and the journal, and does no I/O."""

import re
import zlib
from collections import deque
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from game.activities.block.events import Dawn
from game.activities.campus import places
from game.console import cautions, digest, menus, narrator, questions, repeating
from game.console.history import History, JournalEntry
from game.console.lexicon import Lexicon, bare
from game.console.meaning import Fit
from game.console.parser import Parsed, Parser, Puzzled, Which, is_whole
from game.console.queries import QUERIES, Query, retold
from game.console.views import lookup, term
from game.console.vocabulary import ALIASES, SYNONYMS, UNCLEAR
from game.content.grammar import stopped
from game.content.phrases import CONTROL, folded, number_in
from game.content.problems import LIKELY_TYPO, Refused, nearest
from game.fsm.game import Game
from game.mechanics.verbs import YES
from game.minds import director
from game.text import names
from game.text.menu import Menu, MenuLine
from game.text.page import Page, Para, as_text
from game.world import frames
from game.world.events import Action, Event

MAX_LINE = 300
UNDO_STEPS = 200
_LOOKING = (*QUERIES, "look", "help", "options", "more")
"""The commands that change nothing, so that the start of one is enough."""
_FILLER = ("now", "please", "it", "that", "this")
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
        """The action that the question asks a yes or no about."""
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
        asked = (
            not isinstance(self.game.frame, frames.BlockFrame | frames.Report | frames.Fight) and self.history.journal
        )
        told = next((entry.text for entry in reversed(self.history.journal) if entry.text), "")
        return retold("\n\n".join(told.split("\n\n")[-5:])) if asked else []

    # Reading a line

    def handle(self, line: str) -> Reply:
        """A refused line changes nothing. Any other error leaves the game as it was, and is raised."""
        try:
            return self._handle(line)
        except lookup.Unclear as unclear:
            entries = [MenuLine(names.capital(name), "", (unclear.command, name)) for name in unclear.meanings]
            return self._which(entries)
        except Refused as refusal:
            waiting = not isinstance(self.game.frame, frames.BlockFrame) or self.prompt.question
            reminder = self.menu._replace(above=[]).page() if waiting else []
            return Reply(
                [Para(names.capital(names.agreed(CONTROL.sub("?", str(refusal)))), "error"), *reminder], ok=False
            )

    def _handle(self, line: str) -> Reply:
        if len(line.strip().splitlines()) > 1:
            raise Refused("That is several lines. Type one command at a time.")
        if len(line) > MAX_LINE:
            raise Refused(f"That line is longer than {MAX_LINE} characters. Say it more briefly.")
        typed, prompt = line.split(), self.prompt
        if not typed:
            return Reply(self.menu.page(), ok=False)
        if CONTROL.search(" ".join(typed)):
            raise Refused("That line holds a control character. Type it again.")
        asked_for = prompt.times if prompt.question else 1
        typed, prompt.times = repeating.split(self.game, typed)
        is_number = len(typed) == 1 and (number := typed[0].rstrip(".)")).isdecimal()
        answers = [self._numbered(int(number))] if is_number else self._answers(typed) or self._labelled(typed)
        if answers:
            prompt.times = asked_for if prompt.times == 1 else prompt.times
            return self._follow(answers[0].action) if len(answers) == 1 else self._ask(questions.which(answers))
        titled = isinstance(self.game.frame, frames.SceneFrame) or (typed[1:] and folded(typed[0]) in self.commands)
        if titled and (choice := prompt.parser.implied(typed, Fit.ALIAS)):
            return self._carry_out(choice)
        return self._command(typed) or self._carry_out(prompt.parser.parse(typed), typed)

    def _command(self, typed: list[str]) -> Reply | None:
        word, rest, verbs = folded(typed[0]) or typed[0], " ".join(typed[1:]), self.game.verbs
        if word in _SETTINGS and not rest:
            return self._shown(_SETTINGS[word](self.game.play))
        starting = self.prompt.parser.starting(word)
        textual = isinstance(self.game.frame, frames.Keyword | frames.Enrolment | frames.SceneFrame)
        name = word if word in self.commands else ALIASES.get(word, "")
        if not name and not textual and len(starting) == 1 and starting[0] in _LOOKING:
            name = starting[0]
        if not name and not rest and (unclear := self._unclear(word, [] if textual else starting)):
            return self._which(unclear)
        command = self.commands.get(name)
        if command and not command.takes_words and folded(rest) in _FILLER:
            rest = ""
        if command is None or (rest and not command.takes_words):
            return None
        if not (command.claims(rest) if command.claims else word not in verbs):
            return None
        result = command.run(rest)
        return result if isinstance(result, Reply) else self._shown(result)

    def _unclear(self, word: str, starting: list[str]) -> list[MenuLine]:
        """The commands that a lone word could mean, unless it is a verb, or the parser can make sense of it."""
        verbs = self.game.verbs
        meant = [name for name in UNCLEAR.get(word, starting) if name in verbs or name in self.commands]
        if word not in UNCLEAR and meant:
            only_a_verb = word in verbs or (len(meant) == 1 and meant[0] in verbs)
            if only_a_verb or word in SYNONYMS or not isinstance(self.prompt.parser.parse([word]), Puzzled):
                return []
        return [MenuLine(names.capital(name), "", (name,)) for name in meant]

    def _shown(self, page: Page) -> Reply:
        """A view, followed by the question that is still waiting."""
        waiting = not isinstance(self.game.frame, frames.BlockFrame | frames.Report) or self.prompt.question
        self.prompt.question, self.prompt.warned = None, ()
        return Reply(page + (self.menu._replace(above=[]).page() if waiting else []))

    def _numbered(self, number: int) -> MenuLine:
        """An option whose label is a number answers to that number, whatever its place in the list."""
        entries = self.menu.entries
        if labelled := next((each for each in entries if number_in(each.label) == number), None):
            return labelled
        if any(number_in(label) == number for label, _ in self.menu.locked):
            raise Refused(f"The choice '{number}' is locked. For another, type its words.")
        if not 1 <= number <= len(entries):
            raise Refused(
                f"Choose a number from 1 to {len(entries)}." if entries else "There is nothing left to choose."
            )
        return entries[number - 1]

    def _answers(self, typed: list[str]) -> list[MenuLine]:
        """What some words pick out from the list that a question offered."""
        question, said = self.prompt.question, folded(" ".join(typed))
        first = folded(typed[0])
        if question is None or first in self.game.verbs:
            return []
        if said in questions.NEVER_MIND:
            return [MenuLine("", "", questions.BACK)]
        if self.prompt.warned or (len(question.entries) == 1 and said in YES):
            return question.entries[:1] if said in YES else []
        if first in self.commands or first in ALIASES:
            return []
        return questions.picked(self.prompt.lexicon, question, typed)

    def _labelled(self, typed: list[str]) -> list[MenuLine]:
        """An option typed out in full, when its first word would be taken for a command: "Help with the boat"."""
        if len(typed) > 1 and folded(typed[0]) in (*self.commands, *ALIASES):
            words = folded(" ".join(typed))
            return [each for each in self.menu.entries if folded(each.label) == words][:1]
        return []

    def _nearest_option(self, typed: list[str]) -> str:
        labels = {word: each.label for each in self.menu.entries for word in folded(each.label).split()}
        guess = nearest(folded(typed[0]), labels, LIKELY_TYPO)
        return f"I don't know '{typed[0]}'. Did you mean {labels[guess].rstrip('…')}?" if guess else ""

    def _follow(self, action: Action) -> Reply:
        """Take a listed action, or ask for the rest of it."""
        if action[0] not in self.game.verbs:
            self.prompt.question, self.prompt.warned = None, ()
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
        if heading and folded(heading) not in menus.HEADINGS:
            raise Refused(f"Type `more` alone, or with {names.listed(list(menus.HEADINGS), 'or')}.")
        summaries = {name: each.summary for name, each in self.commands.items()}
        return self._ask(menus.everything(self.prompt.lexicon, folded(heading), summaries))

    def _ask(self, question: Menu, warned: Action = ()) -> Reply:
        self.prompt.question, self.prompt.warned = question, warned
        return Reply(question.page())

    def _which(self, meanings: list[MenuLine]) -> Reply:
        """Ask which of some commands was meant or, of only one, whether it was."""
        if len(meanings) > 1:
            return self._ask(questions.which(meanings))
        return self._ask(questions.did_you_mean(meanings[0]), meanings[0].action)

    def _looked_up(self, parsed: Parsed, typed: list[str]) -> Reply | None:
        """`examine` on what is not a thing in the room, unless one of those fits the words as well."""
        lexicon, words = self.prompt.lexicon, " ".join(typed[1:])
        if not words or typed[0].casefold() not in ("examine", "x", "inspect", "read"):
            return None
        if not isinstance(parsed, Puzzled):
            examine = self.game.verbs.get("examine")
            nearby = lexicon.match(examine.slots[0], typed[1:])[0] if examine else Fit.EXACT
            if lookup.matches(lexicon, words)[0] >= min(nearby, Fit.WORDS):
                return None
        if page := lookup.describe(lexicon, words):
            return self._shown(page)
        return self._handle(view) if (view := " ".join(bare(words))) in QUERIES else None

    def _carry_out(self, parsed: Parsed, typed: list[str] | None = None) -> Reply:
        if typed and (looked := self._looked_up(parsed, typed)):
            return looked
        if isinstance(parsed, Puzzled):
            message = (typed and parsed.lost and self._nearest_option(typed)) or parsed.message
            raise Refused(self.dormant.get(typed[0].casefold() if typed else "", message))
        if isinstance(parsed, Which):
            entries = [menus.entry(self.prompt.lexicon, action) for action in parsed.candidates]
            if not parsed.doubted:
                return self._ask(questions.which(entries))
            meant = entries[0]
            unsaid = "block" not in meant.note and cautions.spends_time(self.game, meant.action)
            cost = self._caution(meant.action) or "That takes time." * unsaid
            return self._ask(questions.did_you_mean(meant, cost), meant.action)
        return self.act(parsed)

    def _caution(self, action: Action) -> str:
        return cautions.caution(self.game, action, self.commands) if self.cautious else ""

    # Changing the game

    def act(self, action: Action) -> Reply:
        if reason := self.game.refusal(action):
            raise Refused(reason)
        command = self.prompt.lexicon.command(action)
        if self.prompt.warned != action and (warning := self._caution(action)):
            anyway = MenuLine(f"{names.capital(command)} anyway", "", action)
            return self._ask(questions.whether([Para(warning, "tip")], anyway), action)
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
        dawns = [n for n, event in enumerate(events) if isinstance(event, Dawn) and command]
        date, whole = play.campaign.moment(tick).date, []
        for day, (start, end) in enumerate(zip((0, *dawns), (*dawns, len(events)), strict=True)):
            page = narrator.narrate(play, events[start:end])
            if day and isinstance(dawn := events[start], Dawn):
                date = play.campaign.moment(dawn.tick).date
            self.history.journal.append(JournalEntry(date, "" if day else command, as_text(page)))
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
        shown = [
            stopped(f"{label}: {', '.join(found)}") for label, found in news.items() if found and not self.game.over
        ]
        return [Para(" ".join(shown), "dim")]

    def _open_threads(self) -> list[str]:
        enrolled = not isinstance(self.game.frame, frames.Enrolment) and self.game.play.students
        return (
            [names.noun(self.game.play, "thread", thread.id) for thread in director.open_threads(self.game.play)]
            if enrolled or self.game.play.tick
            else []
        )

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
        typed, times = repeating.split(self.game, self._last.split())
        self.prompt.times = times if self.prompt.times == 1 else self.prompt.times
        return self._carry_out(self.prompt.parser.parse(typed))

    # Looking

    def _asking(self, query: Query) -> Command:
        return Command(lambda words: query.show(self.prompt.lexicon, self.history, words), *query[1:])

    def _look(self, words: str) -> Page | Reply:
        play, words = self.game.play, re.sub(r"(?i)^(at |around\b)", "", words).strip()
        if not words:
            here = (
                places.place(play, play.player.place)
                if isinstance(self.game.frame, frames.BlockFrame)
                else self._context()
            )
            return Reply(here + self.menu.page())
        return self._carry_out(self.prompt.parser.parse(["examine", *words.split()]), ["examine", *words.split()])

    def _help(self, words: str) -> Page:
        return lookup.help_page(
            self.prompt.lexicon, words, {name: each.summary for name, each in self.commands.items()}
        )
