"""A game as a conversation: a line in, a page out. It keeps the undo history and the journal, and does no I/O."""

import re
import zlib
from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.activities.campus import places
from game.console import cautions, digest, journal, listings, meaning, menus, questions, repeating
from game.console.attention import Attention
from game.console.commands import Command as Command
from game.console.commands import Reply as Reply
from game.console.history import History
from game.console.parser import is_whole
from game.console.prompt import Prompt
from game.console.queries import QUERIES, Query, latest, retold
from game.console.readings import Answer, Meant, Puzzled, Reading, Run, Several, Which, is_sure
from game.console.views import lookup, term
from game.content.phrases import CONTROL, folded
from game.content.problems import Refused
from game.fsm.game import Game
from game.text import names
from game.text.menu import Menu, MenuLine
from game.text.page import Page, Para
from game.world import frames
from game.world.events import Action, Event

_TAKING_TIME = re.compile(r"(and |but )?tak(e|ing) (my |your )?time", re.IGNORECASE)
MAX_LINE = 300
UNDO_STEPS = 200


def _is_square(words: str) -> bool:
    return bool(re.fullmatch(r"[a-z]+[0-9]+", folded(words)))


class _Step(NamedTuple):
    snapshot: bytes
    commands: int
    entries: int
    attention: Attention
    threads: journal.Open


class Console:
    def __init__(self, game: Game, history: History | None = None) -> None:
        self.history = history or History()
        self._undo: deque[_Step] = deque(maxlen=UNDO_STEPS)
        self._last = ""
        self._last_answered: tuple[str, ...] = ()
        """The latest line, if it was answered without changing the game."""
        self.cautious = False
        """Ask before a block is spent at a cost that the command did not mention."""
        self.dormant: dict[str, str] = {}
        """Words that are commands only in another mode, and what to say if the game has no use for one."""
        self.commands = {name: self._asking(query) for name, query in QUERIES.items()} | {
            "look": Command(self._look, "Where you are; `look NAME` describes anything.", looks=True),
            "help": Command(self._help, "The commands; `help WORD` explains one.", True, looks=True),
            "options": Command(self._options, "The numbered options again.", looks=True),
            "more": Command(self._more, "Everything you could do now.", True),
            "square": Command(
                self._square, "In a fight, what you could do about a square: `square c4`.", True, _is_square
            ),
            "undo": Command(self._take_back, "Take back your last action, dice and all."),
            "again": Command(self._again, "Repeat your last action."),
        }
        self.adopt(game)
        self._threads = journal.open_threads(game)
        self.attention = Attention(game.play.player.place).reading(retold(journal.last_told(self.history)))

    def adopt(self, game: Game) -> None:
        """Carry on with this game, which has changed or is another one."""
        self.game = game
        self.prompt = Prompt(game, self.commands)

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
        if not (self.game.verbs or self.game.over):  # An older save can stand where nothing is asked any more.
            reply = self.begin()
            return reply._replace(page=recap + reply.page)
        return Reply(recap + self._context() + self.menu.page())

    def _context(self) -> Page:
        """The last thing that was told, when a question depends on it."""
        if isinstance(self.game.frame, frames.BlockFrame | frames.Report | frames.Fight):
            return []
        return latest(self.history)

    # Reading a line

    def handle(self, line: str) -> Reply:
        """A refused line changes nothing. Any other error leaves the game as it was, and is raised."""
        try:
            return self._handle(line)
        except lookup.Unclear as unclear:
            return self._carry_out(
                Which([(unclear.command, name) for name in unclear.meanings], not unclear.meanings[1:])
            )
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
        if typed[0].isdecimal() and _TAKING_TIME.fullmatch(" ".join(typed[1:])):
            return self._taking_time(typed[0])
        asked_for = prompt.times if prompt.question else 1
        then, prompt.then = prompt.then, ()
        typed, prompt.times = repeating.split(self.game, typed)
        if len(typed) == 1 and (number := typed[0].rstrip(".)")).isdecimal():
            answers = [prompt.numbered(int(number))]
        else:
            answers = prompt.answers(typed)
        if answers and then and prompt.question and answers[0].action != questions.BACK:
            return self._in_turn([tuple(typed), *then])
        if answers:
            prompt.times = asked_for if prompt.times == 1 else prompt.times
            return self._pick(answers[0].action) if len(answers) == 1 else self._ask(questions.which(answers))
        reading = self._read(tuple(typed))
        remedy = self.dormant.get(typed[0].casefold())
        unsure = reading.doubted if isinstance(reading, Which) else isinstance(reading, Puzzled) and reading.fault
        if remedy and unsure and meaning.LITTLE.isdisjoint(typed[1:]):
            raise Refused(remedy)
        if isinstance(reading, Answer):
            self._last_answered = tuple(typed)
        return self._carry_out(reading)

    def _taking_time(self, number: str) -> Reply:
        """Take a listed choice and, if it goes on to ask whether to roll, take time."""
        chosen = self._handle(number)
        if "take time" not in self.game.verbs:
            return chosen
        told = chosen.page[: -len(self.menu.page())]
        rolled = self.act(("take time",))
        return rolled._replace(page=told + rolled.page, events=(*chosen.events, *rolled.events))

    def _read(self, typed: tuple[str, ...]) -> Reading:
        """What some words mean. After "Push what?", a noun finishes that command."""
        from game.console.interpreter import Interpreter  # It is large, and the first prompt does without it.

        prompt = self.prompt
        interpreter = Interpreter(prompt, self.commands, self.attention)
        unfinished, prompt.unfinished = prompt.unfinished, ()
        if unfinished and interpreter.is_noun(typed) and is_sure(finished := interpreter.read(unfinished + typed)):
            return finished
        reading = interpreter.read(typed)
        if isinstance(reading, Puzzled) and reading.fault == "object":
            prompt.unfinished = typed
        return reading

    def _in_turn(self, lines: list[tuple[str, ...]]) -> Reply:
        """Several commands, as one undo step. The rest wait for a question, and a refusal or a scene stops them."""
        page: Page = []
        replies, commands = [], len(self.history.commands)
        for done, line in enumerate(lines, 1):
            in_scene = isinstance(self.game.frame, frames.SceneFrame)
            replies.append(reply := self.handle(" ".join(line)))
            menu = self.menu.page()
            told = reply.page[: -len(menu)] if reply.page[-len(menu) :] == menu else reply.page
            page.append(Para(f"> {' '.join(line)}", "dim"))
            if lines[done:] and reply.changed and self.menu.stays_open:
                self.prompt.question = None
            interrupted = isinstance(self.game.frame, frames.SceneFrame) and not in_scene
            if not lines[done:] or not reply.ok or self.prompt.question or interrupted:
                left = self._left(lines[done:], waiting=reply.ok)
                ending = menu if told == reply.page and reply.ok and any(each.changed for each in replies) else []
                page += [*told, left, *(reply.page[len(told) :] or ending)]
                break
            page += told
        while len(self._undo) > 1 and self._undo[-2].commands >= commands:
            self._undo.pop()
        events = tuple(event for each in replies for event in each.events)
        return Reply(page, replies[-1].ok, events, any(each.changed for each in replies))

    def _left(self, lines: Sequence[tuple[str, ...]], waiting: bool = True) -> Para:
        """Say which commands are left over, and keep them if there is a question that they can wait for."""
        kept = waiting and self.prompt.question
        if kept:
            self.prompt.then = (*self.prompt.then, *lines)
        left = ", ".join(map(" ".join, lines))
        return Para(left and f"{'After this' if kept else 'Not done'}: {left}", "tip")

    def _shown(self, page: Page) -> Reply:
        """A view, followed by the question that is still waiting."""
        waiting = not isinstance(self.game.frame, frames.BlockFrame | frames.Report) or self.prompt.question
        unchanged = self.cautious and not self.prompt.question  # a person can still see it above
        self.prompt.question, self.prompt.warned = None, ()
        if waiting and unchanged and len(self.menu.entries) > 1:
            return Reply([*page, self.menu.reminder()])
        return Reply(page + (self.menu._replace(above=[]).page() if waiting else []))

    def _pick(self, action: Action) -> Reply:
        """Follow a line of a list and, for a person, show the list again if it is one that stays open."""
        picked_from, reply = self.menu, self._follow(action)
        stays = self.cautious and picked_from.stays_open and reply.changed
        if not (stays and (again := listings.again(self.prompt.lexicon, picked_from))):
            return reply
        told = reply.page[: -len(self.menu.page())]
        return reply._replace(page=told + self._ask(again).page)

    def _follow(self, action: Action) -> Reply:
        """Take a listed action, or ask for the rest of it."""
        verb, command = self.game.verbs.get(action[0]), self.commands.get(action[0])
        if verb is None:
            self.prompt.question, self.prompt.warned = None, ()
            if command is None or (action[1:] and not command.takes_words):
                return self._carry_out(self._read(tuple(" ".join(action).split())))
            result = command.run(" ".join(action[1:]))
            return result if isinstance(result, Reply) else Reply(result)
        if listings.is_amount(verb, action):
            return self._ask(listings.listing(self.prompt.lexicon, verb, self.game.options(verb.name), action[-1]))
        if is_whole(verb, action):
            return self.act(action)
        if verb.view and not action[1:]:
            return self._carry_out(Run(verb.view))
        if all(slot.optional for slot in verb.slots) and len(options := self.game.options(verb.name)) > 1:
            return self._carry_out(Which(options))
        return self._carry_out(self.prompt.parser.resolve(verb, [[value] for value in action[1:]]))

    def _options(self, _: str) -> Reply:
        self.prompt.question, self.prompt.warned = None, ()
        return Reply(self.menu.page())

    def _more(self, heading: str) -> Reply:
        if heading and folded(heading) not in menus.HEADINGS:
            raise Refused(f"Type `more` alone, or with {names.listed(list(menus.HEADINGS), 'or')}.")
        summaries = {name: each.summary for name, each in self.commands.items()}
        return self._ask(menus.everything(self.prompt.lexicon, folded(heading), summaries))

    def _square(self, name: str) -> Reply:
        if not isinstance(self.game.frame, frames.Fight):
            raise Refused("There are squares only on your turn in a fight.")
        return self._ask(menus.square(self.prompt.lexicon, folded(name)))

    def _ask(self, question: Menu, warned: Action = ()) -> Reply:
        self.prompt.question, self.prompt.warned = question, warned
        return Reply(question.page())

    def _line_for(self, action: Action) -> MenuLine:
        """A choice or a reply keeps the wording that it has in the list."""
        listed = next((each for each in self.prompt.menu.entries if each.action == action), None)
        verb = self.game.verbs.get(action[0])
        if verb and not (listed and verb.implied in ("part", "title")):
            return menus.entry(self.prompt.lexicon, action)
        return listed or MenuLine(names.capital(action[-1]), "", action)

    def _which(self, which: Which) -> Reply:
        verb = self.game.verbs.get(which.candidates[0][0])
        if verb and verb.listing and not which.doubted and which.candidates == self.prompt.parser.completions(verb, []):
            return self._ask(listings.listing(self.prompt.lexicon, verb, which.candidates))
        entries = [self._line_for(action) for action in which.candidates]
        if not which.doubted or entries[1:]:
            return self._ask(questions.which(entries, which.why))
        meant, cost = entries[0], ""
        if verb and is_whole(verb, meant.action):
            cost = self._caution(meant.action)
            if not cost and cautions.spends_time(self.game, meant.action):
                unsaid = "" if "block" in meant.note else "That takes time."
                cost = cautions.missed_class(self.game, meant.action) or unsaid
        return self._ask(questions.did_you_mean(meant, cost, which.why), meant.action)

    def _carry_out(self, reading: Reading) -> Reply:
        if isinstance(reading, Puzzled):
            if reading.fault == "moment" and isinstance(self.game.frame, frames.SceneFrame):
                self.prompt.question, self.prompt.warned = None, ()  # "One of these" means the scene's own options.
            raise Refused(reading.message)
        if isinstance(reading, Which):
            reply = self._which(reading)
            return reply._replace(page=[*reply.page, self._left(reading.then)]) if reading.then else reply
        if isinstance(reading, Meant):
            reply = self.act(reading.action)
            told = any(isinstance(each, Para) and reading.label in each.text for each in reply.page[:1])
            return reply if told else reply._replace(page=[Para(f"({reading.label})", "dim"), *reply.page])
        if isinstance(reading, Several):
            return self._in_turn(reading.lines)
        if isinstance(reading, Answer):
            if sight := reading.about:
                named = ("any", sight.ref) if sight.ref else ("text", sight.name)
                self.attention = self.attention.naming(self.game.play, [named])
                self.attention = self.attention.reading(reading.page if sight.kind in ("scenery", "person") else [])
            return self._shown(reading.page)
        if isinstance(reading, Run):
            if not reading.name:
                return self._handle(reading.words)
            result = self.commands[reading.name].run(reading.words)
            return result if isinstance(result, Reply) else self._shown(result)
        return self.act(reading)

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
        slots = self.game.verbs[action[0]].slots
        named = [(slot.kind, value) for slot, value in zip(slots, action[1:], strict=True) if value and slot.domain]
        self.attention = self.attention.naming(self.game.play, named)
        reply = self.change(command, lambda: repeating.apply(self.game, action, times))
        self._last, self._last_answered = command, ()
        return reply

    def change(self, command: str, alter: Callable[[], list[Event]]) -> Reply:
        """One undo step and one line of the script. If it goes wrong, the game is put back."""
        play, history = self.game.play, self.history
        snapshot = zlib.compress(self.game.snapshot(), 1)
        step = _Step(snapshot, len(history.commands), len(history.journal), self.attention, self._threads)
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
        whole = journal.record(self.history, play, command, tick, events)
        told = digest.digest(play, events, tick, skipping) or whole
        self.attention = self.attention.after(play, events, told)
        news: Page = []
        if isinstance(self.game.frame, frames.BlockFrame) and not self.game.over:
            before, self._threads = self._threads, journal.open_threads(self.game)
            news = journal.thread_news(play, before, self._threads)
        return Reply(told + news + self.menu.page(), True, tuple(events), True)

    def _rewind(self, step: _Step) -> None:
        del self.history.commands[step.commands :], self.history.journal[step.entries :]
        self.adopt(Game.restore(self.game.campaign, zlib.decompress(step.snapshot)))
        self._threads, self.attention = step.threads, step.attention

    def _take_back(self, _: str) -> Reply:
        if not self._undo:
            raise Refused("There is nothing to undo. Undo reaches back only to when you last opened this game.")
        undone = ", ".join(self.history.commands[self._undo[-1].commands :])
        self._rewind(self._undo.pop())
        return Reply([Para(f"Undone: {undone}", "dim"), *self._context(), *self.menu.page()], changed=True)

    def _again(self, _: str) -> Reply:
        if self._last_answered:
            return self._carry_out(self._read(self._last_answered))
        if not self._last:
            raise Refused("You have not done anything to repeat.")
        typed, times = repeating.split(self.game, self._last.split())
        self.prompt.times = times if self.prompt.times == 1 else self.prompt.times
        return self._carry_out(self.prompt.parser.parse(typed))

    # Looking

    def _asking(self, query: Query) -> Command:
        return Command(lambda words: query.show(self.prompt.lexicon, self.history, words), *query[1:], looks=True)

    def _look(self, _: str) -> Reply:
        play = self.game.play
        free = isinstance(self.game.frame, frames.AtLiberty)
        self.prompt.question, self.prompt.warned = None, ()
        return Reply((places.place(play, play.player.place) if free else self._context()) + self.menu.page())

    def _help(self, words: str) -> Page:
        return lookup.help_page(
            self.prompt.lexicon, words, {name: each.summary for name, each in self.commands.items()}
        )
