"""Typed words to actions, with Inform's manners: any case, no articles, prefixes and "which one?"."""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from game.console import cautions, meaning, patterns
from game.console.lexicon import Lexicon, bare
from game.console.meaning import Fit
from game.console.readings import Parsed, Puzzled, Which
from game.content.phrases import folded
from game.fsm.registry import FLOWS
from game.mechanics.verbs import NO, YES, Slot, Verb
from game.text import names
from game.world import frames
from game.world.events import Action
from game.world.play import Play

EVERY_VERB = {name: verb for flow in reversed(FLOWS.values()) for name, verb in flow.every_verb.items()}
EVERY_WORD = {
    *EVERY_VERB,
    *(word for flow in FLOWS.values() for verb in flow.every_verb.values() for word in verb.also),
}
JOINERS = frozenset(("to", "at", "on", "with", "from", "in", "into", "about", "and", "for", "by", "as", "times", "x"))
_LONGEST_NAME = 8
_ALIKE = {
    "": "at in on into to", "to": "with at in into", "on": "at to", "at": "on to", "in": "at on", "into": "in to on",
    "with": "by", "times": "x", "by": "times x", "and": "with", "about": "on", "as": "to",
}  # fmt: skip
"""For a slot's own joiner, the others that say the same. `train healing to 20` does not say `by 20`."""
NOT_A_CHOICE = "That is not one of the choices here. Which comes nearest? Type its number, or some of its words."
_MISSING, _MISLED = 2, 3
_PLACEHOLDERS = {"any": "WHAT", "word": "WHAT"}


class _Reading(NamedTuple):
    misfit: int
    values: list[list[str] | None]
    """For each slot, what it could be, or None if nothing was typed for it."""
    fit: Fit = Fit.EXACT
    """That of the slot that fits worst."""


def is_whole(verb: Verb, action: Action) -> bool:
    return len(action) - 1 == len(verb.slots)


def _led_by_another(verb: Verb, slot: Slot, typed: Sequence[str]) -> bool:
    """In `ask about Pim`, Pim is not the one to be asked."""
    lead = typed[0].casefold() if len(typed) > 1 else ""
    return bool(lead) and lead != slot.joiner and any(lead == other.joiner for other in verb.slots)


def unquoted(text: str) -> str:
    return text[1:-1] if len(text) > 2 and text[0] + text[-1] in ('""', "''", "“”") else text


def _doubted(parsed: Parsed) -> Parsed:
    """A reading that is put to the player before anything is done."""
    return parsed if isinstance(parsed, Which | Puzzled) else Which([parsed], doubted=True)


def _out_of_grammar(typed: Sequence[str]) -> str:
    """What to say of an `all` or an `it` that could be given no meaning."""
    words = folded(" ".join(typed)).split()
    if {"all", "every", "everything", "everyone", "everybody"} & {*words}:
        return "Name one at a time."
    if words and words[0] in meaning.PRONOUNS and (len(words) == 1 or words[1] in JOINERS):
        return f"I cannot tell what '{words[0]}' stands for. Use the name."
    return ""


class Parser:
    def __init__(self, lexicon: Lexicon, other_words: Collection[str] = ()) -> None:
        self.lexicon, self.game, self.play = lexicon, lexicon.game, lexicon.play
        self.verbs, self.other_words = lexicon.game.verbs, other_words
        self._pack_words = self.game.campaign.derived(patterns.first_words)

    def _slot_words(self, slot: Slot, typed: Sequence[str]) -> tuple[Fit, list[str]]:
        """Try the words both with and without a leading preposition."""
        lead = typed[0].casefold() if len(typed) > 1 and typed[0].casefold() in JOINERS else None
        if slot.domain is None:
            led = lead == slot.joiner
            return (Fit.EXACT if led or not slot.joiner else Fit.WORDS), [unquoted(" ".join(typed[led:]))]
        tries = [self.lexicon.match(slot, typed)]
        if lead:
            fit, found = self.lexicon.match(slot, typed[1:])
            apt = lead == slot.joiner or lead in _ALIKE.get(slot.joiner, "").split()
            if slot.kind == "choice":  # `in the butt` is not "Behind the butt".
                labels = (bare(self.lexicon.spelled(slot)[each]) for each in found)
                apt = apt and all(each[0] not in meaning.PREPOSITIONS - JOINERS for each in labels)
            if apt or lead != "x":  # Except before an amount, `x` is short for `examine`.
                tries.append((fit if apt else max(fit, Fit.LOOSE), found))
        return min(tries, key=lambda each: each[0])

    def _readings(self, verb: Verb, typed: Sequence[str]) -> Iterator[_Reading]:
        slots = verb.slots
        if not slots:
            words = [word for word in bare(" ".join(typed)) if word not in ("for", "to")]
            objects = verb.acts_on(self.play) if typed and verb.acts_on else ()
            fit = min(
                (meaning.of_item(words, bare(each)) for each in objects), default=Fit.NONE if typed else Fit.EXACT
            )
            yield from [_Reading(fit, [], fit)] if fit < Fit.NONE else []
            return
        for cuts in combinations_with_replacement(range(len(typed) + 1), len(slots) - 1):
            parts = [typed[start:end] for start, end in zip((0, *cuts), (*cuts, len(typed)), strict=True)]
            for swapped, arranged in enumerate([parts, parts[::-1]] if len(slots) == 2 and all(parts) else [parts]):
                misfit, values, worst = swapped * _MISSING + 2 * (not arranged[0] and any(arranged)), [], Fit.EXACT
                for slot, part in zip(slots, arranged, strict=True):
                    fit, found = self._slot_words(slot, part) if part else (Fit.EXACT, None)
                    misfit += fit + _MISSING * (not part and not slot.optional)
                    misfit += _MISLED * _led_by_another(verb, slot, part)
                    values.append(found)
                    if (worst := max(worst, fit)) == Fit.NONE:
                        break
                if worst < Fit.NONE:
                    yield _Reading(misfit, values, worst)

    def _legal(self, action: Action) -> bool:
        return self.game.refusal(action) is None

    def completions(self, verb: Verb, values: Sequence[list[str] | None]) -> list[Action]:
        """The legal actions that fit what has been said. Those that the verb lists come before, and hide, the rest."""

        def fits(action: Action) -> bool:
            return all(allowed is None or value in allowed for value, allowed in zip(action[1:], values, strict=False))

        if listed := [action for action in verb.options(self.play) if fits(action)]:
            return listed
        actions: list[Action] = [(verb.name,)]
        for position, slot in enumerate(verb.slots):
            said = values[position] if position < len(values) else None
            pool = said or ([""] if slot.optional else self.lexicon.spelled(slot))
            actions = [(*action, value) for action in actions for value in pool]
        return [action for action in actions if self._legal(action)]

    def resolve(self, verb: Verb, values: Sequence[list[str] | None]) -> Parsed:
        """One action if only one is meant, or else the question to ask."""
        if reason := verb.bar(self.play):
            return Puzzled(reason)
        values = [*values, *[None] * (len(verb.slots) - len(values))]
        said = [found or ([""] if slot.optional else None) for slot, found in zip(verb.slots, values, strict=True)]
        whole: Action = (verb.name, *(found[0] for found in said if found))
        settled = all(found and len(found) == 1 for found in said)
        if settled and self._legal(whole):
            return whole
        if any(slot.domain is None and not found for slot, found in zip(verb.slots, values, strict=True)):
            return Puzzled(f"Type it as: {usage(verb)}")
        legal = self.completions(verb, values)
        if all(said) and not settled:
            wholes = ((verb.name, *args) for args in product(*(found or () for found in said)))
            legal = list(filter(self._legal, wholes)) or legal
        if not legal:
            return Puzzled(self._why_not(verb, said))
        for position, slot in enumerate(verb.slots, 1):
            if slot.usual and not said[position - 1]:
                usual = slot.usual(self.play)
                legal = [action for action in legal if action[position] in usual] or legal
        if len(legal) == 1:
            return legal[0] if self._goes_without_saying(verb, values, legal[0]) else Which(legal, any(values))
        for length in range(2, len(verb.slots) + 1):
            starts = list(dict.fromkeys(action[:length] for action in legal))
            if len(starts) > 1 and len(starts) < len(legal) > 9:
                return Which(starts)
        return Which(legal)

    def _goes_without_saying(self, verb: Verb, values: Sequence[list[str] | None], action: Action) -> bool:
        """Whether the only legal action is surely the one meant. In a fight, the only foe need not be named."""
        if any(found and len(found) > 1 and not slot.dependent for slot, found in zip(verb.slots, values, strict=True)):
            return False
        unsaid = [
            slot for slot, found, value in zip(verb.slots, values, action[1:], strict=True) if value and not found
        ]
        busy = not isinstance(self.game.frame, frames.AtLiberty)
        return verb.assumes or all(busy and slot.kind == "person" for slot in unsaid)

    def _why_not(self, verb: Verb, said: Sequence[list[str] | None]) -> str:
        """The reason against what was said or, where nothing was, against the first thing that it could be."""
        action = [verb.name]
        for slot, found in zip(verb.slots, said, strict=True):
            if not (pool := found or list(self.lexicon.spelled(slot))):
                return f"There is no {slot.kind if slot.kind != 'any' else 'thing'} to {verb.name} here."
            action.append(pool[0])
        return self.game.refusal(tuple(action)) or f"There is nothing to {verb.name} just now."

    def _with_verb(self, verb: Verb, typed: Sequence[str], worst: int = 99, guessed: bool = False) -> Parsed | None:
        """The closest reading of the words after a verb. `guessed` says that the verb itself was not typed."""
        readings = list(self._readings(verb, typed))
        least = min((reading.misfit for reading in readings), default=worst + 1)
        if least > worst or (verb.level and "to" in typed[-2:-1]):  # A level to reach is left to `amounts`.
            return None
        best, *ties = (reading for reading in readings if reading.misfit == least)
        parsed = self.resolve(verb, best.values)
        if isinstance(parsed, Which | Puzzled):
            return parsed
        rivals = [self.resolve(verb, reading.values) for reading in ties]
        actions = dict.fromkeys([parsed, *(each for each in rivals if not isinstance(each, Which | Puzzled))])
        if len(actions) > 1:
            return Which(list(actions))
        unsure = guessed or best.fit == Fit.PREFIXES
        doubt = best.fit >= Fit.LOOSE or (unsure and cautions.spends_time(self.game, parsed))
        return _doubted(parsed) if doubt else parsed

    def _without_the_tail(self, verb: Verb, typed: Sequence[str]) -> Action | None:
        """The whole command in `challenge Pim to a duel`, unless the tail is where one of the verb's slots belongs."""
        for cut in range(1, len(typed)):
            if (word := typed[cut].casefold()) in JOINERS and all(word != slot.joiner for slot in verb.slots):
                found = self._with_verb(verb, typed[:cut], Fit.WORDS)
                if found and not isinstance(found, Which | Puzzled):
                    return found
        return None

    def _unknown_noun(self, verb: Verb, typed: Sequence[str]) -> Parsed:
        if advice := _out_of_grammar(typed):
            return Puzzled(advice, "noun")
        if reason := verb.bar(self.play):
            return Puzzled(reason, "moment")
        if not verb.slots:
            return Puzzled(f"Just type `{verb.name}`.", "noun")
        if shorter := self._without_the_tail(verb, typed):
            return Puzzled(f"I understood as far as `{self.lexicon.command(shorter)}`. Type just that.", "moment")
        slots = verb.slots
        if [slot.kind for slot in slots] == ["place"]:
            return Puzzled("You know of no such place. `map` lists everywhere that you can go.", "noun")
        for cut in range(1, len(typed)) if len(slots) == 2 and slots[0].domain else ():
            if typed[cut].casefold() in JOINERS and len(first := self._slot_words(slots[0], typed[:cut])[1]) == 1:
                if slots[1].unknown:
                    return Puzzled(slots[1].unknown(self.play, first[0]), "moment")
                typed = typed[cut + 1 :]
                break
        advice = (
            f"`help {verb.name}` shows how to put it."
            if any(not slot.optional for slot in slots[1:])
            else f"Type `{verb.name}` alone to see what you can."
        )
        noun = meaning.first_noun(meaning.without_pointers(bare(" ".join(typed))))
        if noun and not slots[1:]:
            return Puzzled(f"There is no '{' '.join(noun)}' that you can {verb.name} just now. {advice}", "noun")
        return Puzzled(f"I don't know what you mean by '{' '.join(typed)}' here. {advice}", "noun")

    def _named_verbs(self, typed: Sequence[str]) -> Iterator[tuple[Verb, Sequence[str]]]:
        """The verbs that the first words name, longest phrase first, and the words after each."""
        for length in range(min(3, len(typed)), 0, -1):
            phrase = folded(" ".join(typed[:length]))
            for verb in self.verbs.values():
                if phrase == verb.name or phrase in verb.also:
                    yield verb, typed[length:]

    def _leading(self, verb: Verb, typed: Sequence[str]) -> list[str]:
        """What the first words name outright, for a verb's first slot."""
        tries = (
            self.lexicon.match(verb.slots[0], typed[:length]) for length in range(len(typed[:_LONGEST_NAME]), 0, -1)
        )
        return next((found for fit, found in tries if fit <= Fit.ALIAS), [])

    def _implied_before(self, *what: str) -> Iterator[Verb]:
        return (verb for verb in self.verbs.values() if verb.implied in what and not verb.bar(self.play))

    def implied(self, typed: Sequence[str], worst: Fit) -> Parsed | None:
        """A line with its verb left out, if its words fit at least so closely."""
        for verb in self._implied_before("part", "name"):
            aimed = verb.implied == "name" and verb.slots[1:] and worst > Fit.ALIAS and self._leading(verb, typed)
            loosest = worst if verb.implied == "part" else min(worst, Fit.ALIAS)
            too_long = verb.implied == "name" and not aimed and typed[_LONGEST_NAME:]
            if not too_long and (found := self._with_verb(verb, typed, 99 if aimed else loosest)):
                stray = verb.slots[0].kind == "choice" and len(typed) == 1 and folded(typed[0]) in EVERY_WORD
                return _doubted(found) if stray and self._is_part(verb, typed) else found
        for verb in self._implied_before("title"):
            found = self._with_verb(verb, typed, 99 if worst == Fit.DOUBTFUL else Fit.ALIAS)
            if found and not self._is_part(verb, typed):
                return found
            if worst == Fit.DOUBTFUL and not found and (begun := self._leading(verb, typed)):
                found = self.resolve(verb, [begun])
            if worst == Fit.DOUBTFUL and found and not isinstance(found, Puzzled):
                return _doubted(found)
        return None

    def _is_part(self, verb: Verb, typed: Sequence[str]) -> bool:
        """Whether words fall short of a whole name for a verb's first slot."""
        slot = verb.slots[0]
        found = self.lexicon.match(slot, typed)[1]
        return not any(self.lexicon.is_whole_name(slot, value, typed) for value in found)

    def _free_text(self, typed: Sequence[str]) -> Parsed | None:
        """At a prompt that asks for text, anything that is not a command is the answer."""
        verb = next(self._implied_before("text", "figures" if typed[0][0].isdigit() else "text"), None)
        first = folded(typed[0])
        is_sentence = isinstance(self.game.frame, frames.Keyword) and len(typed) > 1
        stock = is_sentence and any(first in (each.id, *each.also) for each in self.game.play.content.verbs.values())
        if verb and (stock or first in EVERY_VERB or folded(" ".join(typed)) in ("yes", "no")):
            return Puzzled(f"That is a command. To use it as your answer, type `{verb.name} {' '.join(typed)}`.")
        return self._with_verb(verb, typed) if verb else None

    def is_free_text(self, action: Action, typed: Sequence[str]) -> bool:
        """Whether an action was read from some words only because any words would have done."""
        return self.verbs[action[0]].implied == "text" and action[1:] == (unquoted(" ".join(typed)),)

    def parse(self, typed: Sequence[str]) -> Parsed:
        named = list(self._named_verbs(typed))
        in_scene = isinstance(self.game.frame, frames.SceneFrame)
        outcomes = [found for verb, rest in named if (found := self._with_verb(verb, rest))]
        if understood := next((found for found in outcomes if not isinstance(found, Puzzled)), None):
            return understood
        if found := self.implied(typed, Fit.WORDS) or next(iter(outcomes), None):
            return found
        if named and not in_scene:
            return self._unknown_noun(*named[0])
        begins_a_command = not in_scene and self.starting(folded(typed[0]))
        suggested = self._free_text(typed) or self.implied(typed, Fit.PREFIXES if begins_a_command else Fit.DOUBTFUL)
        return suggested or self._by_prefix(typed)

    def starting(self, word: str) -> list[str]:
        """The commands that a word is the start of."""
        return [name for name in dict.fromkeys((*self.verbs, *self.other_words)) if word and name.startswith(word)]

    def _by_prefix(self, typed: Sequence[str]) -> Parsed:
        word = folded(typed[0])
        starting = [] if word in self._pack_words else self.starting(word)
        if len(starting) == 1 and starting[0] in self.verbs and word not in (*YES, *NO):
            verb = self.verbs[starting[0]]
            found = self._with_verb(verb, typed[1:], guessed=True) or self._unknown_noun(verb, typed[1:])
            return _doubted(found) if len(typed) == 1 and len(word) < meaning.SHORTEST_PREFIX else found
        if word in self.other_words:
            return Puzzled(f"Just type `{word}`.", "verb")
        free = isinstance(self.game.frame, frames.AtLiberty)
        if word in EVERY_VERB and not EVERY_VERB[word].exists(self.game.play):
            return Puzzled(f"This campaign has no `{word}`. `help` lists its commands.", "verb")
        if word in EVERY_WORD:
            advice = "`options` shows what you can." if free else "Choose one of these first."
            advice = "The term is over." if self.game.over else advice
            return Puzzled(f"You cannot do that just now. {advice}", "moment")
        if starting:
            return Puzzled(f"'{typed[0]}' could be {names.listed(starting, 'or')}. Type a little more.", "verb")
        if isinstance(self.game.frame, frames.SceneFrame):
            return Puzzled(NOT_A_CHOICE, "verb")
        unknown = " ".join(typed) if word in self._pack_words else typed[0]
        return Puzzled(f"I don't know '{unknown}'. Type a number from the list, or try `help` or `hint`.", "verb")


def usage(verb: Verb, play: Play | None = None) -> str:
    parts = [verb.name]
    for slot in verb.slots:
        few = list(slot.domain(play)) if play and slot.kind == "word" and slot.domain else []
        what = (
            "|".join(few)
            if 0 < len(few) < 5
            else "DIRECTION"
            if "north" in few
            else _PLACEHOLDERS.get(slot.kind, slot.kind.upper())
        )
        placeholder = " ".join(filter(None, [slot.joiner, what]))
        parts.append(f"[{placeholder}]" if slot.optional else placeholder)
    return " ".join(parts)
