"""Deciding what a line means: several commands, one of the wordings that the game knows, or else a guess."""

from collections.abc import Mapping
from itertools import pairwise

from game.console import amounts, answers, attempts, cautions, chains, cues, hearing, offers, out_of_turn, patterns
from game.console.attention import Attention
from game.console.commands import Command
from game.console.gist import Gist, word_lists
from game.console.guessing import CHORES, Guess
from game.console.likeness import Grade
from game.console.parser import EVERY_VERB
from game.console.patterns import Words, key
from game.console.prompt import Prompt
from game.console.readings import Answer, Meant, Puzzled, Reading, Several, Which, is_action, is_sure
from game.console.thesaurus import Thesaurus
from game.console.wordings import Tried, Wordings
from game.content.index import Campaign
from game.world.events import Action

_MOST_CLAUSES = 4
_LONGEST_DEED = 4


def _sole_action(reading: Reading) -> Action:
    """The one thing that a reading does or offers to do, if there is one."""
    if isinstance(reading, Which):
        return reading.candidates[0] if len(reading.candidates) == 1 and reading.candidates[0][0] in EVERY_VERB else ()
    return reading.action if isinstance(reading, Meant) else reading if is_action(reading) else ()


def prepare(campaign: Campaign) -> None:
    """Index the packs' words now, while the player is reading, so that the first line is read as fast as the rest."""
    for index in patterns.every_word, cues.every_root, word_lists, Thesaurus:
        campaign.derived(index)


class Interpreter:
    """It changes nothing."""

    def __init__(self, prompt: Prompt, commands: Mapping[str, Command], attention: Attention) -> None:
        self.game, self.wordings = prompt.game, Wordings(prompt, commands, attention)

    def is_noun(self, typed: Words) -> bool:
        commands = (*self.game.verbs, *self.wordings.commands)
        return key(typed[0]) not in commands and self.wordings.sights.find(typed) is not None

    def read(self, typed: Words) -> Reading:
        found = self._read(typed)
        if self.game.over and isinstance(found, Puzzled) and found.fault == "moment":
            return Puzzled("That would need a term to do it in. `undo` goes back into this one.", "moment")
        return found

    def _read(self, typed: Words) -> Reading:
        tried: Tried = {}
        if shorter := self._afresh(typed):
            return self._read(shorter)
        if several := self._several(typed):
            return Guess(self.wordings, {typed: several}).instead(several) or several
        found = self.wordings.understood(typed, tried) or self._listed(typed)
        guess = Guess(self.wordings, tried)
        if answer := (None if is_action(found) else out_of_turn.answer(guess)) or guess.foremost():
            return answer
        if not found and (fuller := answers.spelled_out(self.wordings, guess.gist)):
            named = Guess(self.wordings, {fuller: self.wordings.as_typed(fuller)})
            if answer := named.foremost() or (None if "it" in guess.gist.words else named.best()):
                return answer  # `it` may stand for nothing, so it takes a cue to say that it does.
        if not found:
            return (
                (self._in_parts(guess.gist) if guess.likeness.grade < Grade.WHOLE else None)
                or self._elsewhere(guess.gist)
                or self._aside(guess)
                or hearing.narrowed(self.wordings, guess.unless_wondered(guess.best()))
            )
        if option := guess.instead(found):
            return guess.unless_wondered(option)
        verb_typed = is_action(found) and set(found[0].split()) <= set(map(key, typed))
        paraphrased = found != tried[typed] and not verb_typed
        if paraphrased and (speech := guess.as_speech(found)):
            return speech
        if is_action(found) and self._is_costly(found, typed, verb_typed):
            return Which([found], doubted=True)
        if is_action(found) and typed[2:] and self.wordings.parser.is_free_text(found, typed):
            return guess.instead_of_text(found)
        return hearing.as_meant(self.wordings, tried, found)

    def _afresh(self, typed: Words) -> Words:
        """What is left of a line without words that only lead up to it."""
        wordings = self.wordings
        found = patterns.rewrites(self.game.campaign, typed, wordings.names, wordings.during)
        rest = next((commands[0] for phrase, commands in found if phrase.afresh and commands), ())
        rest = rest or (attempts.begun(self.game.campaign, typed) if wordings.free else ())
        return rest if 0 < len(rest) < len(typed) and not is_sure(wordings.as_typed(typed)) else ()

    def _in_parts(self, gist: Gist) -> Reading | None:
        """Clauses that each have to be guessed at. A ware, a seed or a skill by itself takes the verb before it."""
        errand = chains.errand(gist.typed, self.game.verbs)
        parts = [Gist(gist.lexicon, each) for each in errand or chains.clauses(gist.typed)]
        parts = [each for each in parts if each.content]
        if not self.wordings.free or gist.is_question or not 1 < len(parts) <= _MOST_CLAUSES:
            return None
        talking = self.game.activity != "free"
        if parts[0].denies or not (first := _sole_action(self._read(parts[0].typed))):
            remark = parts[0].words[0] in ("i", "im", "its", "cant", "thats", "this") and not (
                talking or parts[2:] or parts[1].denies
            )
            return last if remark and _sole_action(last := self._read(parts[1].typed)) else None
        if (errand and first[0] != "go") or (talking and not self._is_own_affair(first)):
            return None
        verb, lines = self.game.verbs.get(first[0]) or EVERY_VERB[first[0]], [parts[0].typed]
        for part in parts[1:]:
            if (
                not _sole_action(self.wordings.parser.parse(part.typed))
                and part.content[0] not in self.wordings.starters
            ):
                listable = verb.slots and verb.slots[0].kind in ("item", "skill")
                if not (listable and (named := cues.completed(self.wordings, verb, part))):
                    return None
                lines += amounts.lines(gist.lexicon, [named]) if is_action(named) else [(verb.name, *part.typed)]
            elif any(first[1:]) or _sole_action(self._read(part.typed)) != first:
                lines.append(part.typed)
        return Several(lines) if lines[1:] else None

    def _elsewhere(self, gist: Gist) -> Several | None:
        """`go fishing at the pier` as the walk and then the deed."""
        cut = next((n for n in range(1, _LONGEST_DEED + 1) if gist.words[n : n + 1] in (("at",), ("in",), ("on",))), 0)
        if not cut or self.game.activity != "free" or gist.is_question or gist.denies or "PERSON" in gist.grams:
            return None
        deed, walk = gist.typed[:cut], ("go", "to", *gist.typed[cut + 1 :])
        if "PLACE" not in gist.grams or not is_action(self.wordings.parser.parse(walk)):
            return None
        doing = [word for word in Gist(gist.lexicon, deed).content if word != "go"]
        stock = doing and attempts.is_stock_verb(self.game.campaign, doing[0])
        if not (stock and (doing[1:] or gist.words[0] == "go")) or is_action(self.wordings.understood(deed, {})):
            return None
        return Several([walk, deed])

    def _is_own_affair(self, reading: Reading | None) -> bool:
        """Whether a reading is a deed in which nobody else has a part."""
        action = reading.candidates[0] if isinstance(reading, Which) else reading if is_action(reading) else ("",)
        verb = self.game.verbs.get(action[0])
        return bool(verb and (verb.heading in CHORES or verb.implied == "title"))

    def _aside(self, guess: Guess) -> Reading | None:
        """In a conversation, a deed that has nothing to do with it: `two toffees please`."""
        gist = guess.gist
        if (
            not (guess.talking and attempts.is_wish(gist))
            or "PERSON" in gist.grams
            or guess.likeness.grade >= Grade.LIKELY
        ):
            return None
        turned = self.wordings.turned_away()
        found = (
            turned.understood(gist.typed, {})
            or offers.described(turned, gist, offers.CLEAR)
            or cues.Cues(turned, gist).strong()
        )
        if is_action(found):
            found = Which([found], doubted=True)
        return found if self._is_own_affair(found) or isinstance(found, Several) else None

    def _is_costly(self, action: Action, typed: Words, verb_typed: bool) -> bool:
        """Whether other words for a command would spend a class's block, or a daytime one in bed."""
        if cautions.nap(self.game, action):
            return bool(typed[1:]) or not verb_typed
        return (
            not verb_typed
            and bool(cautions.missed_class(self.game, action))
            and cautions.spends_time(self.game, action)
        )

    def _several(self, typed: Words) -> Several | None:
        lines = chains.commands(typed, self.wordings.starters)
        if len(lines) < 2:
            return None
        command = self.wordings.commands.get(key(typed[0]))
        if command and command.takes_words and not command.looks and "then" not in typed:
            return None
        aside = typed[len(lines[0]) - 1].endswith(",") and key(typed[0]) not in (
            *self.game.verbs,
            *self.wordings.commands,
        )
        if (aside and not lines[0][1:]) or is_action(self.wordings.parser.parse(typed)):
            return None
        if self._is_walk_to_here(lines[0]):
            return Several(lines[1:])
        if "then" not in typed and self._leads_up(lines):
            return Several(lines[1:])
        campaign, verb = self.game.campaign, key(lines[0][0])
        stock = verb in campaign.content.verbs
        if self.wordings.free:
            stock = attempts.is_stock_verb(campaign, lines[0][1] if verb == "i" and lines[0][1:] else verb)
        if not (stock or is_sure(self.wordings.understood(lines[0], {}))):
            return Several(lines) if "then" in typed else None
        return Several([lines[0], *(line for before, line in pairwise(lines) if not self._restates(before, line))])

    def _leads_up(self, lines: list[Words]) -> bool:
        """Whether the first of two clauses only suggests the option that the second takes: `draw my wand and fight`."""
        if self.wordings.free or self.game.activity == "combat" or lines[2:] or lines[0] == lines[1]:
            return False
        taken = self.wordings.understood(lines[1], {})
        return is_action(taken) and _sole_action(self._read(lines[0])) == taken

    def _is_walk_to_here(self, line: Words) -> bool:
        tried: Tried = {}
        reason = self.game.refusal(("go", self.game.play.player.place)) if self.wordings.free else None
        return bool(reason and not self.wordings.understood(line, tried) and Puzzled(reason) in tried.values())

    def _restates(self, first: Words, second: Words) -> bool:
        """Whether two wordings are one command, as in `get into bed and go to sleep`."""
        found = self.wordings.understood(first, {}) if first != second else None
        return is_action(found) and not found[2:] and found == self.wordings.understood(second, {})

    def _ends_in_hearer(self, typed: Words) -> bool:
        """Whether a name after a comma is the hearer's, and not the second of a list: `see you later, Pim`."""
        if len(parts := chains.clauses(typed)) != 2 or "and" in map(key, typed):
            return False
        names_somebody = ["PERSON" in Gist(self.wordings.lexicon, part).grams for part in parts]
        return names_somebody == [False, True]

    def _listed(self, typed: Words) -> Several | None:
        for lines in () if self._ends_in_hearer(typed) else chains.lists(typed):
            readings = (self.wordings.understood(line, {}) for line in lines)
            if all(
                isinstance(each, Answer) or (is_action(each) and not cautions.spends_time(self.game, each))
                for each in readings
            ):
                return Several(lines)
        return None
