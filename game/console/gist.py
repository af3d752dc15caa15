"""A line taken loosely: whether it asks or denies, which of its words matter, and what they name."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.console import meaning
from game.console.lexicon import Lexicon
from game.console.meaning import Fit
from game.console.patterns import Words, key, without_possessive
from game.console.views import lookup
from game.content.index import Campaign
from game.content.phrases import folded
from game.mechanics.verbs import Slot
from game.mechanics.walking import is_at
from game.world.person import PLAYER
from game.world.refs import Ref

_AMOUNTS = {"twice": "2", "both": "2", "couple": "2", "thrice": "3", "few": "3", "dozen": "12"}
_LONGEST_NAME = 4
_LEAD_IN = 3
"""How many empty words may come before the word that opens a question."""


class WordLists(NamedTuple):
    """The packs' `word_lists`."""

    of_kind: dict[str, list[str]]
    empty: frozenset[str]


@lru_cache(maxsize=8192)
def root(word: str) -> str:
    """The same for most forms of a word: lift, lifts, lifted, lifting."""
    word = re.sub(r"^(what|where|who|how)(d|ve|ll|re)$", r"\1", word)
    word = re.sub(r"(?<=..[^su])s$", "", re.sub(r"(?<=..)ie[sd]$", "y", word))
    if (bare := re.sub(r"(?<=...)(ing|(?<!e)ed)$", "", word)) != word:
        word = f"{bare}e" if re.fullmatch(r"[^aeiou][aeiou][^aeiouwxy]", bare) else bare
    word = word.removesuffix("e") if len(word) > 4 else word
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] else word


def word_lists(campaign: Campaign) -> WordLists:
    of_kind: dict[str, list[str]] = defaultdict(list)
    for each in campaign.content.word_lists.values():
        of_kind[each.kind] += map(folded, each.words)
    empty = meaning.LITTLE.union(meaning.PREPOSITIONS, of_kind["empty"], of_kind["question"], of_kind["negative"])
    return WordLists(of_kind, empty)


class Found(NamedTuple):
    """Some words of a line, and the values of a slot that they name."""

    fit: Fit
    start: int
    end: int
    values: list[str]


class Gist:
    def __init__(self, lexicon: Lexicon, typed: Words) -> None:
        self.lexicon, self.typed, self.lists = lexicon, typed, lexicon.game.campaign.derived(word_lists)
        self.words = tuple(map(key, typed))

    def opens_with(self, kind: str, start: int = 0) -> bool:
        text = " ".join([*self.words[start:], ""])
        return any(text.startswith(f"{each} ") for each in self.lists.of_kind[kind])

    @cached_property
    def is_question(self) -> bool:
        """Whether it ends in a question mark, or some clause of it opens as a question does."""
        opening = next((n for n, word in enumerate(self.words) if word not in self.lists.empty), len(self.words))
        starts = [*range(min(opening, _LEAD_IN) + 1), *(n for n, word in enumerate(self.typed, 1) if word[-1] in ",.!")]
        asks = (self.opens_with("question", n) and not (n and self.words[n - 1] in _SUBJECTS) for n in starts)
        return self.typed[-1].rstrip("\"'”").endswith("?") or any(asks)

    @property
    def proposes(self) -> bool:
        """Whether it may be a guess or a polite wish, if it is a question: `is it the crown?`, `can I pay?`."""
        opening = next((word for word in self.words if word.startswith(("wh", "how"))), "")
        return not opening or self.words[1:2] == ("about",) or self.words[:2] == ("what", "if")

    @property
    def is_request(self) -> bool:
        """Whether it asks leave, or asks for something, more than it asks to be told."""
        return self.proposes and not {"can", "could", "may", "shall", "should", "please"}.isdisjoint(self.words)

    @cached_property
    def denies(self) -> bool:
        return any(word in self.lists.of_kind["negative"] for word in self.words)

    @cached_property
    def denied(self) -> set[str]:
        """The roots of the words that come after a negative, in its clause."""
        found, negated = set[str](), False
        for typed, word in zip(self.typed, self.words, strict=True):
            found |= {root(word)} if negated else set()
            ends = typed[-1] in ",.;!" or word in ("but", "just", "so")
            negated = not ends and (negated or word in self.lists.of_kind["negative"])
        return found

    @cached_property
    def content(self) -> list[str]:
        """The words that carry its meaning."""
        return [word for word in self.words if word not in self.lists.empty and word[0].isalnum()]

    def roots_of(self, text: str) -> set[str]:
        return {root(word) for word in folded(text).split() if word not in self.lists.empty}

    @cached_property
    def number(self) -> str:
        """The first number in it, in figures."""
        numbers = self.lists.of_kind["number"]
        counting = (word for word, after in pairwise([*self.words, ""]) if after not in ("penny", "pennies", "p"))
        words = (_AMOUNTS.get(word) or re.sub(r"^x(?=\d)|(?<=\d)x$", "", word) for word in counting)
        figures = (str(numbers.index(word) + 1) if word in numbers else word for word in words)
        return next(filter(str.isdecimal, figures), "")

    @cached_property
    def wants_most(self) -> bool:
        """Whether it asks for as many as can be had."""
        return not self.number and any(self.opens_with("most", start) for start in range(len(self.words)))

    @cached_property
    def day(self) -> str:
        """The first day that it names."""
        days = ("today", "tomorrow", *self.lexicon.game.campaign.setting.days)
        words = ("today" if word == "tonight" else word for word in self.words)
        return next((day for word in words for day in days if word in (day, f"{day}s")), "")

    def spans(self, first: int = 0) -> Iterator[tuple[int, int, Words]]:
        """Each run of words that might be a name, longest first."""
        words = [key(without_possessive(word)) for word in self.typed]
        full = [word not in self.lists.empty and not word.isdecimal() for word in words]
        for length in range(_LONGEST_NAME, 0, -1):
            for start in range(first, len(words) - length + 1):
                ends = full[start], full[start + length - 1]
                if all(ends) or (length == 2 and any(ends) and meaning.LITTLE.isdisjoint(words[start : start + 2])):
                    yield start, start + length, tuple(words[start : start + length])

    def find(self, slot: Slot, first: int = 0, loosest: Fit = Fit.WORDS) -> list[Found]:
        """Whatever it names of a slot's values, closest first. No word is used twice."""
        found: list[Found] = []
        for start, end, words in self.spans(first):
            if not any(start < each.end and each.start < end for each in found):
                fit, values = self.lexicon.match(slot, words)
                if fit <= loosest or (values and words[-1].endswith("s") and fit == Fit.PREFIXES):
                    found.append(Found(max(fit, Fit.ALIAS), start, end, values))
        return sorted(found, key=lambda each: (each.start - each.end, each.fit, each.start))

    @cached_property
    def named(self) -> list[str]:
        """The `kind:id` of each person, place, spell, course or item that it surely names."""
        return [each.values[0] for each in self.find(lookup.ANYTHING) if self._is_sure(each)]

    def _is_sure(self, found: Found) -> bool:
        """Part of a name will do if it is nobody else's. Of a person's, it must be a part that people use."""
        kind, name = Ref.parse(found.values[0])
        if kind == "place" and self.words[found.start - 1 : found.end - 1] == ("this",):
            return name == self.lexicon.play.player.place
        if name == PLAYER or found.fit <= Fit.ALIAS or found.values[1:]:
            return name != PLAYER and found.fit <= Fit.ALIAS
        if kind != "person":
            at_hand = lookup.matches(self.lexicon, " ".join(self.words[found.start : found.end]))[1]
            return kind not in _WHOLE_ONLY and bool(at_hand)
        person = self.lexicon.play.person(name)
        used = {*folded(person.called).split(), *folded(person.name).split()[-1:]}
        return any(word in used or word[:-1] in used for word in self.words[found.start : found.end])

    @cached_property
    def grams(self) -> set[str]:
        """What a cue can match: runs of up to four roots, `^` and `$` for the ends, and the kinds of thing named."""
        roots = ["^", *map(root, self.words), "$"]
        runs = {" ".join(roots[start : start + length]) for length in (1, 2, 3, 4) for start in range(len(roots))}
        wares = {f"item:{name}" for name in self.lexicon.game.campaign.wares}
        kinds = {each.partition(":")[0].upper() for each in self.named} | {
            "WARE" for each in self.named if each in wares
        }
        play = self.lexicon.play
        growing = [("WILD", name) for name in play.content.places[play.player.place].forage]
        growing += [("CROP", play.content.items[bed.seed].grows) for bed in play.state.garden]
        kinds |= {kind for kind, name in growing if not self.roots_of(play.content.items[name].name).isdisjoint(roots)}
        on_sale = self.lexicon.game.campaign.wares if is_at(play, "shop") else ()
        kinds |= {"WARE" for name in on_sale if root(folded(play.content.items[name].name)) in runs}
        kinds |= {"SKILL" for each in play.content.skills.values() if root(folded(each.name).split()[0]) in roots}
        items = (play.content.items.get(Ref.parse(each).id_if("item") or "") for each in self.named)
        kinds |= {"WEAPON" if item.weapon else item.kind.upper() for item in items if item}
        kinds |= {"DAY"} if self.day else set()
        return runs | kinds | {"X", "?" * self.is_question, "NUMBER" * any(map(str.isdecimal, self.words))}


_SUBJECTS = meaning.PRONOUNS | {"i", "you", "we", "there"}
"""After one of these, `is` or `can` opens no question."""
_WHOLE_ONLY = ("place", "clue", "trait", "status", "recipe")
