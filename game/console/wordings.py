"""Reading a line exactly: as typed, and then as the packs' phrases rewrite it. It changes nothing."""

from collections.abc import Iterator, Mapping
from copy import copy
from functools import cached_property

from game.console import amounts, cautions, patterns, responses
from game.console.attention import Attention
from game.console.commands import Command
from game.console.meaning import Fit
from game.console.parser import EVERY_VERB
from game.console.patterns import Words, key
from game.console.prompt import Prompt
from game.console.readings import Answer, Puzzled, Reading, Run, Several, Which, is_action, is_sure
from game.console.sights import Sights
from game.console.views import lookup
from game.content.problems import Refused
from game.text import names
from game.text.page import Para, prose
from game.world import frames
from game.world.events import Action

_MOST_REWRITES = 24
_ALL = ("all", "everything")
_KINDS_OF_PROMPT = {frames.SceneFrame: "choice", frames.Attempt: "roll", frames.Keyword: "keyword"}
Tried = dict[Words, Reading]
"""Each wording of a line that has been tried, in order, and what came of it."""


class Wordings:
    def __init__(self, prompt: Prompt, commands: Mapping[str, Command], attention: Attention) -> None:
        self.prompt, self.parser, self.lexicon, self.commands = prompt, prompt.parser, prompt.lexicon, commands
        self.game, self.play = prompt.game, prompt.game.play
        self.attention, self.sights = attention, Sights(prompt.lexicon, attention)
        self.in_scene = isinstance(self.game.frame, frames.SceneFrame)
        self.free = isinstance(self.game.frame, frames.AtLiberty)
        self.during = {self.game.activity, _KINDS_OF_PROMPT.get(type(self.game.frame), "")}
        """The words for this prompt, as a phrase's `during` has them."""
        if self.game.activity == "free":
            self.during = self._free_here()
        self._read: Tried = {}

    def _free_here(self) -> set[str]:
        place = self.sights.place
        return {"free", *(f"at_{each}" for each in place.offers), "in_the_wild" if place.forage else ""}

    def turned_away(self) -> "Wordings":
        """The same, but with the phrases and cues of free time in place of a conversation's."""
        other = copy(self)
        other.during = self._free_here()
        return other

    @cached_property
    def starters(self) -> frozenset[str]:
        """The words that a command can begin with."""
        firsts = (name.split()[0] for name in EVERY_VERB)
        return self.game.campaign.derived(patterns.first_words).union(firsts, self.commands)

    @cached_property
    def names(self) -> dict[str, Words]:
        menu = self.prompt.question or self.prompt.menu
        return {**self.sights.names, "LAST": (str(len(menu.entries)),)}

    # One wording

    def command(self, typed: Words) -> Reading | None:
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

    def as_typed(self, typed: Words) -> Reading:
        """What some words mean without rewriting."""
        if typed not in self._read:
            self._read[typed] = self._as_typed(typed)
        return self._read[typed]

    def _as_typed(self, typed: Words) -> Reading:
        word, verb = key(typed[0]), self.game.verbs.get(key(typed[0]))
        if len(typed) == 1 and typed[0].rstrip(".").isdecimal():
            return Run("", word)
        if (not self.free or typed[1:]) and (whole := self._whole_label(typed)):
            return whole
        if command := self.command(typed):
            return command
        if verb and verb.takes_all and len(typed) == 2 and key(typed[1]) in _ALL:
            actions = [(word, value) for value in self.lexicon.spelled(verb.slots[0])]
            lines = amounts.lines(self.lexicon, amounts.repeated(self.game, verb, actions))
            return Several(lines) if lines else Puzzled(f"There is nothing to {word} just now.")
        if verb and verb.describes and (sight := self.sights.find(typed[1:])):
            if not sight.ref.startswith("thing:"):
                return responses.written(self.sights, typed) or self.parser.parse(typed)
            parsed = self.parser.parse(typed)
            return parsed if is_sure(parsed) else (word, sight.ref.removeprefix("thing:"))
        parsed = self.parser.parse(typed)
        if verb and verb.slots[1:] and isinstance(parsed, Which) and self._is_stock_use(typed):
            parsed = Puzzled("", "verb")
        if is_sure(parsed):
            return parsed
        if exploring := responses.as_exploring(self.sights, typed):
            return self.as_typed(exploring)
        return responses.written(self.sights, typed) or parsed

    def _is_stock_use(self, typed: Words) -> bool:
        """`use the telescope` is not the start of `use ITEM on the telescope`."""
        sight = self.sights.find(typed[2:] if typed[1:2] in (("in",), ("from",)) else typed[1:])
        return bool(sight and sight.ref.startswith("thing:") and responses.verb_of(self.sights, typed))

    def _whole_label(self, typed: Words) -> Reading | None:
        """An option typed out in full, whose first word may also be a command: "Help with the boat"."""
        if not (self.in_scene or isinstance(self.game.frame, frames.Talking)) and key(typed[0]) not in self.commands:
            return None
        return self.parser.implied(typed, Fit.ALIAS)

    # Other wordings

    def understood(self, typed: Words, tried: Tried, keep_verb: bool = False) -> Reading | None:
        """The first sure reading of some words, or of what they can be rewritten as."""
        if typed in tried or len(tried) >= _MOST_REWRITES:
            return None
        found = tried[typed] = self.as_typed(typed)
        any_text = is_action(found) and self.parser.is_free_text(found, typed)
        has_text = is_action(found) and any(slot.domain is None for slot in self.game.verbs[found[0]].slots)
        if is_sure(found) and not has_text and not self._may_be_a_phrase(typed, found):
            return found
        sentence = any_text and (typed[1:] or typed[0].endswith("?"))
        for phrase, commands in patterns.rewrites(self.game.campaign, typed, self.names, self.during):
            if is_sure(found) and not (sentence or phrase.during or patterns.is_fixed(phrase, typed)):
                continue
            if keep_verb and not (commands := [each for each in commands if each[0] == typed[0]]):
                continue
            aside = phrase.quiet or phrase.only_looks
            readings = self._rewritten(typed, commands, dict(tried) if aside else tried, phrase.as_is)
            if phrase.only_looks and len(commands[0][0]) < 2:
                continue
            if phrase.only_looks:
                readings = (each for each in readings if isinstance(each, Run) and self.is_harmless(each))
            if phrase.confirm and (meant := list(readings)):
                return self.confirmed(meant, always=len(phrase.means) > 1)
            if phrase.quiet and isinstance(found, Puzzled) and not found.fault:
                readings = (each for each in readings if not isinstance(each, Which))  # The refusal says more.
            if rewritten := next(readings, None):
                return rewritten
            if phrase.text and not (any_text and len(typed) < 3):
                tried[(phrase.id, "")] = answer = Answer(
                    prose(names.fill(self.play, phrase.text, "", self.play.course))
                )
                if any_text or (patterns.is_set_answer(phrase) and not isinstance(found, Which)):
                    return answer
        return found if is_sure(found) else None

    def _may_be_a_phrase(self, typed: Words, found: Reading) -> bool:
        """Whether a reading is so open that a phrase of exactly these words comes first: `save and quit`."""
        takes_anything = isinstance(found, Run) and found.name in self.commands and not self.commands[found.name].looks
        a_walk = is_action(found) and found[0] == "go"
        one_verb = not typed[1:] and key(typed[0]) in self.game.verbs
        return (bool(typed[1:]) and (takes_anything or a_walk)) or (isinstance(found, Which) and not one_verb)

    def _rewritten(self, typed: Words, commands: list[Words], tried: Tried, as_is: bool) -> Iterator[Reading]:
        for command in commands:
            # A verb that a phrase brought in, but that belongs to another activity, is not turned into a third.
            verb = EVERY_VERB.get(command[0])
            stray = verb and not verb.describes and verb.name not in (*self.game.verbs, *map(key, typed))
            found = self.understood(command, tried, keep_verb=bool(stray) or as_is)
            if is_action(found) and self.parser.is_free_text(found, command):
                continue
            if isinstance(found, Answer) and any(
                isinstance(each, Para) and each.style == "error" for each in found.page
            ):
                tried[command] = Puzzled("", "verb")
            elif is_action(found) and (self._is_guess(typed, command, found) or (stray and found[0] == "choose")):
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

    def is_harmless(self, reading: Reading) -> bool:
        if isinstance(reading, Run):
            return reading.name in self.commands and self.commands[reading.name].looks
        return self.game.verbs[reading[0]].harmless if is_action(reading) else isinstance(reading, Answer | Which)

    def confirmed(self, readings: list[Reading], always: bool = False) -> Reading:
        """One harmless reading as it stands, unless it is `always` to be asked about; otherwise a question."""
        if len(readings) == 1 and self.is_harmless(readings[0]) and not always:
            return readings[0]
        named = (tuple(filter(None, each)) if isinstance(each, Run) and each.name else each for each in readings)
        actions = list(filter(is_action, named))
        return Which(actions, doubted=len(actions) == 1) if actions else readings[0]
