"""Deciding what a line means: as typed, then as the packs' phrases rewrite it, then as a guess to ask about.

It changes nothing. The parser reads the game's own verbs; this tries it, the console's commands and the stock verbs.
"""

from collections.abc import Iterator, Mapping
from functools import cached_property

from game.console import cautions, chains, meaning, patterns, responses, spelling, unanswered
from game.console.attention import Attention
from game.console.commands import Command
from game.console.meaning import Fit
from game.console.parser import EVERY_VERB, NOT_A_CHOICE
from game.console.patterns import Words, key
from game.console.prompt import Prompt
from game.console.readings import Answer, Puzzled, Reading, Run, Several, Which, is_action, is_sure
from game.console.sights import Sights
from game.console.views import lookup
from game.content.phrases import folded
from game.content.problems import Refused
from game.text import names
from game.text.page import Para, prose
from game.world import frames
from game.world.events import Action

_MOST_REWRITES = 24
_ROOT = 6
"""Words that begin with this many of the same letters are taken to be related: frighten, fright."""
_FAULTS = ("", "moment", "object", "noun", "verb")
"""From the complaint that shows most understanding to that which shows least."""
_ALL = ("all", "everything")
Tried = dict[Words, Reading]
"""Each wording of a line that has been tried, in order, and what came of it."""


class Interpreter:
    def __init__(self, prompt: Prompt, commands: Mapping[str, Command], attention: Attention) -> None:
        self.prompt, self.parser, self.lexicon, self.commands = prompt, prompt.parser, prompt.lexicon, commands
        self.game, self.play = prompt.game, prompt.game.play
        self.attention, self.sights = attention, Sights(prompt.lexicon, attention)
        self.in_scene = isinstance(self.game.frame, frames.SceneFrame)
        self.free = isinstance(self.game.frame, frames.AtLiberty)

    @cached_property
    def _starters(self) -> frozenset[str]:
        firsts = (name.split()[0] for name in EVERY_VERB)
        return self.game.campaign.derived(patterns.first_words).union(firsts, self.commands)

    @cached_property
    def _names(self) -> dict[str, Words]:
        menu = self.prompt.question or self.prompt.menu
        return {**self.sights.names, "LAST": (str(len(menu.entries)),)}

    def is_noun(self, typed: Words) -> bool:
        return key(typed[0]) not in (*self.game.verbs, *self.commands) and self.sights.find(typed) is not None

    def read(self, typed: Words) -> Reading:
        tried: Tried = {}
        if several := self._several(typed):
            return several
        if found := self._understood(typed, tried) or self._listed(typed):
            paraphrased = is_action(found) and found != tried[typed] and found[0] not in map(key, typed)
            if is_action(found) and paraphrased and cautions.missed_class(self.game, found):
                return Which([found], doubted=True)
            return found
        guess = self._second_best(tried)
        if isinstance(guess, Puzzled) and guess.fault in ("moment", "noun", "verb"):
            return (
                unanswered.not_on_offer(self.sights, typed)
                or self._corrected(typed)
                or unanswered.shrug(self.sights, tried)
                or self._last_resort(typed, tried)
                or guess
            )
        return guess

    # One wording

    def _command(self, typed: Words) -> Reading | None:
        word, rest = key(typed[0]), " ".join(typed[1:])
        verb, command = self.game.verbs.get(word) or EVERY_VERB.get(word), self.commands.get(word)
        if verb and verb.view and not rest:
            return Run(verb.view)
        if command is None or (rest and not command.takes_words):
            return None
        if not (command.claims(rest) if command.claims else word not in self.game.verbs):
            return None
        if not (command.looks and rest) or command.claims:
            return Run(word, rest)
        try:
            page = command.run(rest)
        except lookup.Unclear as unclear:
            return Which([(unclear.command, name) for name in unclear.meanings])
        except Refused as refusal:
            return Puzzled(str(refusal), "noun" if self.free else "moment")
        assert isinstance(page, list)
        return Answer(page, self.sights.find(typed[1:]))

    def _as_typed(self, typed: Words) -> Reading:
        """What some words mean without rewriting."""
        word, verb = key(typed[0]), self.game.verbs.get(key(typed[0]))
        if len(typed) == 1 and typed[0].rstrip(".").isdecimal():
            return Run("", word)
        if (not self.free or typed[1:]) and (whole := self._whole_label(typed)):
            return whole
        if command := self._command(typed):
            return command
        if verb and verb.takes_all and len(typed) == 2 and key(typed[1]) in _ALL:
            actions = [(word, value) for value in self.lexicon.spelled(verb.slots[0])]
            lines = [tuple(self.lexicon.command(each).split()) for each in actions if not self.game.refusal(each)]
            return Several(lines) if lines else Puzzled(f"There is nothing to {word} just now.")
        if verb and verb.describes and (sight := self.sights.find(typed[1:])):
            if not sight.ref.startswith("thing:"):
                return responses.written(self.sights, typed) or self.parser.parse(typed)
            parsed = self.parser.parse(typed)
            return parsed if is_sure(parsed) else (word, sight.ref.removeprefix("thing:"))
        parsed = self.parser.parse(typed)
        if verb and verb.slots[1:] and isinstance(parsed, Which) and self._is_stock_use(typed):
            parsed = Puzzled("", "verb")
        return parsed if is_sure(parsed) else responses.written(self.sights, typed) or parsed

    def _is_stock_use(self, typed: Words) -> bool:
        """`use the telescope` is not the start of `use ITEM on the telescope`."""
        sight = self.sights.find(typed[1:])
        return bool(sight and sight.ref.startswith("thing:") and responses.verb_of(self.sights, typed))

    def _whole_label(self, typed: Words) -> Reading | None:
        """An option typed out in full, whose first word may also be a command: "Help with the boat"."""
        if not (self.in_scene or isinstance(self.game.frame, frames.Talking)) and key(typed[0]) not in self.commands:
            return None
        return self.parser.implied(typed, Fit.ALIAS)

    # Other wordings

    def _understood(self, typed: Words, tried: Tried, keep_verb: bool = False) -> Reading | None:
        """The first sure reading of some words, or of what they can be rewritten as."""
        if typed in tried or len(tried) >= _MOST_REWRITES:
            return None
        found = tried[typed] = self._as_typed(typed)
        any_text = is_action(found) and self.parser.is_free_text(found, typed)
        if is_sure(found) and not (any_text and (typed[1:] or typed[0].endswith("?"))):
            return found
        for phrase, commands in patterns.rewrites(self.game.campaign, typed, self._names):
            if keep_verb and not (commands := [each for each in commands if each[0] == typed[0]]):
                continue
            aside = phrase.quiet or phrase.only_looks
            readings = self._rewritten(typed, commands, dict(tried) if aside else tried)
            if phrase.only_looks:
                readings = (each for each in readings if isinstance(each, Run) and self._is_harmless(each))
            if phrase.confirm and (meant := list(readings)):
                return self._confirmed(meant, always=len(phrase.means) > 1)
            if rewritten := next(readings, None):
                return rewritten
            if phrase.text and not (any_text and len(typed) < 3):
                tried[(phrase.id, "")] = answer = Answer(
                    prose(names.fill(self.play, phrase.text, "", self.play.course))
                )
                if any_text or (patterns.is_set_answer(phrase) and not isinstance(found, Which)):
                    return answer
        return found if any_text else None

    def _rewritten(self, typed: Words, commands: list[Words], tried: Tried) -> Iterator[Reading]:
        for command in commands:
            # A verb that a phrase brought in, but that belongs to another activity, is not turned into a third.
            verb = EVERY_VERB.get(command[0])
            stray = verb and not verb.describes and verb.name not in (*self.game.verbs, *map(key, typed))
            found = self._understood(command, tried, keep_verb=bool(stray))
            if is_action(found) and self.parser.is_free_text(found, command):
                continue
            if isinstance(found, Answer) and any(
                isinstance(each, Para) and each.style == "error" for each in found.page
            ):
                tried[command] = Puzzled("", "verb")
            elif is_action(found) and self._is_guess(typed, command, found):
                tried[command] = Which([found], doubted=True)
            elif found:
                yield found

    def _is_guess(self, typed: Words, command: Words, action: Action) -> bool:
        """A synonym by itself spends no time, and `pick the lock` does not take "Smash the lock"."""
        verb = self.game.verbs[action[0]]
        if verb.implied == "part":
            trimmed = " ".join(command) in " ".join(typed)
            named = (self.lexicon.is_whole_name(verb.slots[0], action[1], each) for each in (command, command[1:]))
            return not trimmed and not any(named)
        return len(typed) == 1 and cautions.spends_time(self.game, action)

    def _is_harmless(self, reading: Reading) -> bool:
        if isinstance(reading, Run):
            return reading.name in self.commands and self.commands[reading.name].looks
        return self.game.verbs[reading[0]].harmless if is_action(reading) else isinstance(reading, Answer | Which)

    def _confirmed(self, readings: list[Reading], always: bool = False) -> Reading:
        """One harmless reading as it stands, unless it is `always` to be asked about; otherwise a question."""
        if len(readings) == 1 and self._is_harmless(readings[0]) and not always:
            return readings[0]
        actions = [tuple(filter(None, each)) for each in readings if isinstance(each, Run) and each.name]
        actions += filter(is_action, readings)
        return Which(actions, doubted=len(actions) == 1) if actions else readings[0]

    # Several commands

    def _several(self, typed: Words) -> Several | None:
        lines = chains.commands(typed, self._starters)
        if len(lines) < 2:
            return None
        command = self.commands.get(key(typed[0]))
        if command and command.takes_words and not command.looks and "then" not in typed:
            return None
        if is_action(self.parser.parse(typed)):
            return None
        if not is_sure(self._understood(lines[0], {})) and key(lines[0][0]) not in self.play.content.verbs:
            return Several(lines) if "then" in typed else None
        return Several(lines)

    def _listed(self, typed: Words) -> Several | None:
        for lines in chains.lists(typed):
            readings = (self._understood(line, {}) for line in lines)
            if all(
                isinstance(each, Answer) or (is_action(each) and not cautions.spends_time(self.game, each))
                for each in readings
            ):
                return Several(lines)
        return None

    # When nothing is sure

    def _second_best(self, tried: Tried) -> Reading:
        """A guess to put to the player, a stock answer, or the most telling complaint."""
        typed = next(iter(tried))
        doubts = [each for each in tried.values() if isinstance(each, Which)]
        stock = responses.verb_of(self.sights, typed)
        alone = stock and stock.alone and not meaning.stems(map(key, typed[1:]))
        if doubts and not (self.free and alone):
            return doubts[0]
        if not self.free and (like := self._like_an_option(tried)):
            return like
        for found in tried.values():
            if isinstance(found, Answer) or (isinstance(found, Puzzled) and not found.fault):
                return found
        complaints: list[Puzzled] = []
        for words, found in sorted(tried.items(), key=lambda each: len(each[0])):
            real, default = self.game.verbs.get(key(words[0])), responses.default(self.sights, words)
            if isinstance(default, Answer) and self._meddles(words, default):
                return Puzzled(NOT_A_CHOICE)
            if isinstance(default, Answer) and not (real and default.about and default.about.kind == "person"):
                return default
            own = [found] if isinstance(found, Puzzled) and self._is_telling(found, words, typed) else []
            stock_complaint = [default] if isinstance(default, Puzzled) and (default.fault or not real) else []
            both = own + stock_complaint if real and real.slots[1:] else stock_complaint + own
            complaints = both + complaints if words == typed else complaints + both
        return min(complaints, key=lambda each: _FAULTS.index(each.fault)) if complaints else tried[typed]

    def _meddles(self, words: Words, default: Answer) -> bool:
        """Whether a stock answer would handle a prop of the scene in progress, of which it knows nothing."""
        verb = responses.verb_of(self.sights, words)
        prop = default.about is not None and default.about.kind in ("mention", "scenery")
        return self.in_scene and prop and not (verb and verb.sense)

    def _is_telling(self, complaint: Puzzled, words: Words, typed: Words) -> bool:
        """Whether a complaint about one wording of a line would make sense to whoever typed it."""
        stock = responses.verb_of(self.sights, words)
        if complaint.fault == "moment" and stock and (stock.sense or (self.free and stock.id not in self.game.verbs)):
            return False
        if words == typed or key(words[0]) in self.game.verbs:
            return words == typed or complaint.fault != "verb"
        return complaint.fault != "verb" and not self.free

    def _like_an_option(self, tried: Tried) -> Which | None:
        """The listed options that share most words with the line. Merely sensing a thing is not acting on it."""
        verbs = [verb for words in tried if (verb := responses.verb_of(self.sights, words))]
        said = meaning.stems(key(word) for words in tried if words[-1] for word in words)
        said |= meaning.stems(word for verb in verbs for word in verb.also if " " not in word)
        if any(verb.sense for verb in verbs) or (verbs and not self.in_scene):
            entries = [
                each for each in self.prompt.menu.entries if meaning.stems(folded(each.label).split()[:1]) & said
            ]
        else:
            entries = self.prompt.menu.entries
        texts = {each.action: " ".join([each.label, *self.lexicon.other_words(each.action)]) for each in entries}
        roots = {word[:_ROOT] for word in said}
        shared = {
            action: len({word[:_ROOT] for word in meaning.stems(folded(text).split())} & roots)
            for action, text in texts.items()
        }
        most = max(shared.values(), default=0)
        return Which([action for action in shared if shared[action] == most], doubted=True) if most else None

    def _corrected(self, typed: Words) -> Reading | None:
        """The line with its typos mended. Anything but a harmless command is put as a question."""
        content, play = self.play.content, self.play
        slots = [lookup.ANYTHING, *(slot for verb in self.game.verbs.values() for slot in verb.slots[:1])]
        texts = [text for slot in slots if slot.domain for text in self.lexicon.spelled(slot).values()]
        texts += [
            *self.sights.place.scenery,
            *self.attention.scenery(play),
            *(e.label for e in self.prompt.menu.entries),
        ]
        likely = {*folded(" ".join(texts)).split(), *self._starters, *content.verbs}
        likely |= self.game.campaign.derived(patterns.every_word)
        likely |= {word for text in self.sights.paragraphs for word in folded(text).split() if len(word) > 4}
        for line in spelling.corrections(typed, likely, likely | meaning.LITTLE):
            tried: Tried = {}
            found = self._understood(line, tried) or self._second_best(tried)
            if isinstance(found, Answer):
                return found._replace(page=[Para(f"({' '.join(line)})", "dim"), *found.page])
            if not isinstance(found, Puzzled) or not found.fault:
                return found if isinstance(found, Puzzled) else self._confirmed([found])
        return None

    def _last_resort(self, typed: Words, tried: Tried) -> Reading | None:
        """The start of a command that only looks, a noun by itself, or an unknown verb with a known noun."""
        word = key(typed[0])
        if typed[0].endswith(",") and is_action(talk := self.parser.parse(("talk", word))):
            return Which([talk], doubted=True)
        if word in self._starters and word not in meaning.LITTLE:
            return None
        starting = self.parser.starting(word)
        if len(starting) == 1 and starting[0] in self.commands and self.commands[starting[0]].looks:
            return self._command((starting[0], *typed[1:]))
        describing = next((verb.id for verb in self.play.content.verbs.values() if verb.describes), "")
        if self.free and describing and self.sights.find(typed) and (not starting or len(word) > 3):
            return self._as_typed((describing, *typed))
        if self.free and starting and not typed[1:]:
            return Which([(name,) for name in starting], doubted=len(starting) == 1)
        if word in meaning.LITTLE or not typed[1:] or self.in_scene:
            return None
        return responses.unknown_verb(self.sights, typed) or self._like_an_option(tried)
