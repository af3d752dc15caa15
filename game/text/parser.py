"""Typed words to actions, with Inform's manners: any case, no articles, prefixes, synonyms and "which one?"."""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple

from game.content.phrases import plain_words
from game.content.problems import nearest
from game.fsm.game import ACTIVITIES
from game.school import society
from game.school.play import Play
from game.school.verbs import Slot, Verb
from game.text import names
from game.text.lexicon import ALIAS, PREFIXES, WORDS, Lexicon
from game.world import frames
from game.world.events import Action
from game.world.person import PLAYER

JOINERS = frozenset(("to", "at", "on", "with", "from", "in", "into", "about", "and", "for", "by", "as", "times", "x"))
SYNONYMS: dict[str, tuple[str, ...]] = {
    "x": ("examine",), "inspect": ("examine",), "read": ("examine",), "look at": ("examine",), "check": ("examine",),
    "walk": ("go", "move"), "go": ("move", "step", "find"), "enter": ("go",), "approach": ("move",),
    "practice": ("practise",), "learn": ("practise",), "revise": ("study",), "class": ("attend",),
    "go to class": ("attend",), "go to bed": ("sleep",), "bed": ("sleep",), "nap": ("rest",), "z": ("wait", "pass"),
    "wait": ("pass",), "end": ("pass",), "end turn": ("pass",), "done": ("finish", "pass", "accept"),
    "lunch": ("eat",), "breakfast": ("eat",), "speak": ("talk",), "chat": ("talk",), "greet": ("talk",),
    "hang out": ("visit",), "convince": ("persuade",), "duel": ("challenge",), "fight": ("attack", "challenge"),
    "hit": ("attack",), "strike": ("attack",), "shoot": ("attack",), "punch": ("attack",), "escape": ("flee",),
    "run away": ("flee",), "run": ("flee",), "surrender": ("yield",), "give up": ("yield",), "retreat": ("flee",),
    "brew": ("craft",), "cook": ("craft",), "make": ("craft",), "build": ("craft",), "enchant": ("craft",),
    "drink": ("use",), "play": ("use",), "eat": ("use",), "gather": ("forage",), "water": ("tend",), "sow": ("plant",),
    "feed": ("care",), "pet": ("care",), "purchase": ("buy",), "drop": ("stow",), "put": ("stow",), "get": ("take",),
    "offer": ("give",), "pick": ("choose",), "select": ("choose",), "spend": ("train",), "say": ("cast",),
    "yes": ("reroll", "accept", "begin", "try"), "y": ("reroll", "accept", "begin", "try"), "ok": ("accept", "try"),
    "no": ("accept", "cancel"), "n": ("accept", "cancel"), "next": ("try", "accept"), "continue": ("try", "accept"),
    "roll": ("try", "reroll"), "back": ("cancel",), "sign": ("accept",), "start": ("begin",), "rest": ("sleep",),
    "move": ("step", "go"), "improvise": ("cast",), "open": ("examine",), "touch": ("examine",),
    "insult": ("confront",), "buy": ("stock up",), "question": ("ask",),
}  # fmt: skip
_IMPLIED = {"choose": PREFIXES, "go": ALIAS, "cast": ALIAS, "step": ALIAS, "add": ALIAS, "join": WORDS, "do": WORDS}
"""Verbs that may be left out: a choice's label, a place or a spell's keyword is enough."""
_ASSUMED = ("join", "examine", "talk", "search", "mediate")
"""In free time, the verbs whose object goes without saying when there is only one."""
_TAKE_ANY_WORDS = ("care", "tend", "harvest", "stock up")
"""`pet the otter` and `water the plants` need no parsing."""
_NEEDLESS = ("wear", "equip", "wield", "unequip")
_EVERY_VERB = {name for activity in ACTIVITIES.values() for name in activity.verbs}
_MISSING, _MISLED = 2, 3
_PLACEHOLDERS = {"any": "WHAT", "word": "WHAT"}


class Which(NamedTuple):
    """The command could mean several things. Each is an action or the start of one."""

    candidates: list[Action]


class Puzzled(NamedTuple):
    message: str
    lost: bool = False
    """Not even the first word meant anything."""


Parsed = Action | Which | Puzzled


class _Reading(NamedTuple):
    misfit: int
    values: list[list[str] | None]
    """For each slot, what it could be, or None if nothing was typed for it."""


def is_whole(verb: Verb, action: Action) -> bool:
    return len(action) - 1 == len(verb.slots)


def _led_by_another(verb: Verb, slot: Slot, typed: Sequence[str]) -> bool:
    """In `ask about Pim`, Pim is not the one to be asked."""
    lead = typed[0].casefold() if len(typed) > 1 else ""
    return bool(lead) and lead != slot.joiner and any(lead == other.joiner for other in verb.slots)


class Parser:
    def __init__(self, lexicon: Lexicon, other_words: Collection[str] = ()) -> None:
        self.lexicon, self.game, self.play = lexicon, lexicon.game, lexicon.play
        self.verbs, self.other_words = lexicon.game.verbs, other_words

    def _slot_words(self, slot: Slot, typed: Sequence[str]) -> tuple[int, list[str]]:
        """Try the words both with and without a leading preposition."""
        joined = len(typed) > 1 and typed[0].casefold() in JOINERS
        if slot.domain is None:
            led = joined and typed[0].casefold() == slot.joiner
            return (0 if led or not slot.joiner else 2), [" ".join(typed[1:] if led else typed)]
        tries = [self.lexicon.match(slot, words) for words in ([typed[1:], typed] if joined else [typed])]
        return min(tries, key=lambda each: each[0])

    def _readings(self, verb: Verb, typed: Sequence[str]) -> Iterator[_Reading]:
        slots = verb.slots
        if not slots:
            yield from [] if typed and verb.name not in _TAKE_ANY_WORDS else [_Reading(0, [])]
            return
        for cuts in combinations_with_replacement(range(len(typed) + 1), len(slots) - 1):
            parts = [typed[start:end] for start, end in zip((0, *cuts), (*cuts, len(typed)), strict=True)]
            for swapped, arranged in enumerate([parts, parts[::-1]] if len(slots) == 2 and all(parts) else [parts]):
                misfit, values = swapped * _MISSING + 2 * (not arranged[0] and any(arranged)), []
                for slot, part in zip(slots, arranged, strict=True):
                    fit, found = self._slot_words(slot, part) if part else (0 if slot.optional else _MISSING, None)
                    misfit += fit + (100 if found == [] else 0) + _MISLED * _led_by_another(verb, slot, part)
                    values.append(found)
                if misfit < 100:
                    yield _Reading(misfit, values)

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
            legal = [action for action in self.completions(verb, said) if self._legal(action)] or legal
        if not legal:
            return Puzzled(self._why_not(verb, said))
        if verb.name == "ask" and not said[1]:
            legal = [action for action in legal if action[2].startswith("topic:") or action[2] == f"person:{PLAYER}"]
        elif verb.name == "ask" and not said[0]:
            here = [person.id for person in society.present(self.play)]
            legal = [action for action in legal if action[1] in here] or legal
        assumed = verb.name in _ASSUMED or not isinstance(self.game.frame, frames.Break)
        if len(legal) == 1 and (assumed or all(said)):
            return legal[0]
        for length in range(2, len(verb.slots) + 1):
            starts = list(dict.fromkeys(action[:length] for action in legal))
            if len(starts) > 1 and len(starts) < len(legal) > 9:
                return Which(starts)
        return Which(legal)

    def _why_not(self, verb: Verb, said: Sequence[list[str] | None]) -> str:
        """The reason against what was said or, where nothing was, against the first thing that it could be."""
        action = [verb.name]
        for slot, found in zip(verb.slots, said, strict=True):
            if not (pool := found or list(self.lexicon.spelled(slot))):
                return f"There is no {slot.kind if slot.kind != 'any' else 'thing'} to {verb.name} here."
            action.append(pool[0])
        return self.game.refusal(tuple(action)) or f"There is nothing to {verb.name} just now."

    def _with_verb(self, verb: Verb, typed: Sequence[str], worst: int = 99) -> Parsed | None:
        best = min(self._readings(verb, typed), key=lambda reading: reading.misfit, default=None)
        return self.resolve(verb, best.values) if best and best.misfit <= worst else None

    def _without_the_tail(self, verb: Verb, typed: Sequence[str]) -> Action | None:
        """The whole command in `challenge Pim to a duel`, unless the tail is where one of the verb's slots belongs."""
        for cut in range(1, len(typed)):
            if (word := typed[cut].casefold()) in JOINERS and all(word != slot.joiner for slot in verb.slots):
                found = self._with_verb(verb, typed[:cut], WORDS)
                if found and not isinstance(found, Which | Puzzled):
                    return found
        return None

    def _unknown_noun(self, verb: Verb, typed: Sequence[str]) -> Puzzled:
        if reason := verb.bar(self.play):
            return Puzzled(reason)
        if not verb.slots:
            return Puzzled(f"Just type `{verb.name}`.")
        if shorter := self._without_the_tail(verb, typed):
            return Puzzled(f"I understood as far as `{self.lexicon.command(shorter)}`. Type just that.")
        slots, lead = verb.slots, []
        for cut in range(1, len(typed)) if len(slots) == 2 and slots[0].domain else ():
            if typed[cut].casefold() in JOINERS and len(first := self._slot_words(slots[0], typed[:cut])[1]) == 1:
                slots, lead, typed = slots[1:], first, typed[cut + 1 :]
                break
        if verb.name == "ask" and lead:
            topics = [text for value, text in self.lexicon.spelled(slots[0]).items() if value.startswith("topic:")]
            asked, others = names.who(self.play, lead[0]), names.listed([*topics, "a person"], "or")
            return Puzzled(f"You have no question for {asked} about that yet. Try {others}.")
        known = {
            plain_words(text): text
            for slot in slots
            if slot.kind != "number"
            for text in self.lexicon.spelled(slot).values()
        }
        known |= {word: text for words, text in known.items() for word in words.split() if len(word) > 3}
        strange = [word for word in plain_words(" ".join(typed)).split() if word not in known and word not in JOINERS]
        strange = [word for word in strange if word not in _EVERY_VERB]
        guesses = [" ".join(strange), *(strange if len(strange) < 3 else ())]
        guess = next(filter(None, (nearest(word, known) for word in guesses)), None)
        how = f"`help {verb.name}` shows how to put it." if len(slots) > 1 else ""
        advice = f"Did you mean {known[guess]}?" if guess else how or f"Type `{verb.name}` alone to see what you can."
        return Puzzled(f"I don't know what you mean by '{' '.join(typed)}' here. {advice}")

    def _named_verbs(self, typed: Sequence[str]) -> Iterator[tuple[Verb, Sequence[str]]]:
        """The verbs that the first words name outright, longest phrase first."""
        for length in (3, 2, 1):
            phrase = plain_words(" ".join(typed[:length])) if len(typed) >= length else ""
            for name in (phrase, *SYNONYMS.get(phrase, ())):
                if name in self.verbs:
                    yield self.verbs[name], typed[length:]

    def _leading(self, verb: Verb, typed: Sequence[str]) -> list[str]:
        """What the first words name outright, for a verb's first slot."""
        tries = (self.lexicon.match(verb.slots[0], typed[:length]) for length in range(len(typed), 0, -1))
        return next((found for fit, found in tries if fit <= ALIAS), [])

    def implied(self, typed: Sequence[str], worst: int) -> Parsed | None:
        """A line with its verb left out, if its words fit at least so closely."""
        for name, loosest in _IMPLIED.items():
            verb = self.verbs.get(name)
            if verb is None or not verb.slots or verb.bar(self.play):
                continue
            aimed = name == "cast" and worst > ALIAS and self._leading(verb, typed)
            if found := self._with_verb(verb, typed, 99 if aimed else min(worst, loosest)):
                return found
            if name == "do" and worst == PREFIXES and (scene := self._leading(verb, typed)):
                return self.resolve(verb, [scene])
        return None

    def _free_text(self, typed: Sequence[str]) -> Parsed | None:
        """At a prompt that asks for text, anything that is not a command is the answer."""
        frame = self.game.frame
        if isinstance(frame, frames.Enrolment):
            name = {"name": "name", "pronouns": "pronouns", "attributes": "assign" * typed[0][0].isdigit()}.get(
                frame.phase
            )
        else:
            name = "keyword" if isinstance(frame, frames.Keyword) else None
        if name and plain_words(typed[0]) in _EVERY_VERB:
            return Puzzled(f"That is a command. To use it as your answer, type `{name} {' '.join(typed)}`.")
        return self._with_verb(self.verbs[name], typed) if name else None

    def parse(self, typed: Sequence[str]) -> Parsed:
        named = list(self._named_verbs(typed))
        outcomes = [found for verb, rest in named if (found := self._with_verb(verb, rest))]
        if understood := next((found for found in outcomes if not isinstance(found, Puzzled)), None):
            return understood
        if found := self.implied(typed, WORDS) or next(iter(outcomes), None):
            return found
        if named and not isinstance(self.game.frame, frames.Passage):
            return self._unknown_noun(*named[0])
        return self._free_text(typed) or self.implied(typed, PREFIXES) or self._by_prefix(typed)

    def starting(self, word: str) -> list[str]:
        """The commands that a word is the start of."""
        return [name for name in dict.fromkeys((*self.verbs, *self.other_words)) if word and name.startswith(word)]

    def _by_prefix(self, typed: Sequence[str]) -> Parsed:
        word = plain_words(typed[0])
        starting = self.starting(word)
        if len(starting) == 1 and starting[0] in self.verbs:
            verb = self.verbs[starting[0]]
            return self._with_verb(verb, typed[1:]) or self._unknown_noun(verb, typed[1:])
        if word in self.other_words:
            return Puzzled(f"Just type `{word}`.")
        if word in _NEEDLESS:
            return Puzzled("There is no need: whatever is in your bag is ready to use.")
        if word in _EVERY_VERB or word in SYNONYMS:
            free = isinstance(self.game.frame, frames.Break)
            advice = "`options` shows what you can." if free else "Choose one of these first."
            return Puzzled(f"You cannot do that just now. {advice}")
        if len(starting) > 1:
            return Puzzled(f"'{typed[0]}' could be {', '.join(starting)}. Type a little more.")
        guess = nearest(
            word,
            [
                name
                for name in (*self.verbs, *self.other_words)
                if sorted(name[:2]) == sorted(word[:2]) or name[-3:] == word[-3:]
            ],
        )
        advice = f"Did you mean `{guess}`?" if guess else "Type a number from the list, or try `help` or `hint`."
        return Puzzled(f"I don't know '{typed[0]}'. {advice}", lost=not guess)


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
