"""Breaking a line or a label into terms, and saying how alike two terms are, by the packs' `thesaurus`."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.console import meaning
from game.console.spelling import is_slip
from game.content.index import Campaign
from game.content.phrases import as_id, folded

SAME, RELATED, NEAR, REMOTE = 0.9, 0.7, 0.6, 0.35
"""The likeness of synonyms; of a word and its typo or longer form; of near words; and of two that are near a third."""
FILLER, SLIGHT, FULL = 0.25, 0.5, 1.0
"""What a term weighs: `please`, then `go` or `behind`, then any other word."""

SPATIAL = meaning.PARTICLES | meaning.word_set("under behind beside through inside against around across all")
_GRAMMAR = (meaning.LITTLE | meaning.PREPOSITIONS) - SPATIAL - {"me", "no", "every", "both"}
_SKIPPED = meaning.DETERMINERS | meaning.PRONOUNS | {"me", "myself"}
"""These may come inside a phrase: wear (her) out."""
NOTHINGS = meaning.word_set("nothing nobody none nowhere")
_SELF = meaning.word_set("i ill im id ive lets its thats")
"""Before one of these, `no` is an answer, and denies nothing: `no I'll wait`."""
_JOINING = ("but", "instead", "then", "just", "and")
_ENDINGS = ("s", "es", "ed", "ing")
_DEGREES = ("er", "est", "ly", "y", "ness")
"""Taken off only if that leaves a word of the thesaurus: colder is cold, but a ladder is no lad."""
_FURTHEST_PARTICLE = 4
_STEM = 5
"""A word at least this long is related to those that hold it: window and windowpane."""
_NONE: frozenset[str] = frozenset()


class Term(NamedTuple):
    """A word, or a phrase that the thesaurus knows."""

    word: str
    forms: frozenset[str]
    """What it may be a form of."""
    senses: frozenset[str]
    """The entries that have it among their `words`."""
    near: frozenset[str]
    weight: float
    head: frozenset[str] = _NONE
    """For a phrase, the forms of its words."""
    negated: bool = False
    before: str = ""
    """The preposition or, failing that, the article that leads up to it."""
    aside: bool = False
    """It comes after `because`."""


def _bases(word: str, endings: Sequence[str]) -> Iterator[str]:
    for ending in endings:
        if word.endswith(ending) and len(base := word.removesuffix(ending)) > 2 and not word.endswith("ss"):
            yield base
            if ending != "s":
                yield base[:-1] if base[-1] == base[-2] else f"{base[:-1]}y" if base[-1] == "i" else f"{base}e"


class Thesaurus:
    """A stock verb's other words count as near it."""

    def __init__(self, campaign: Campaign) -> None:
        self._entries = campaign.content.thesaurus
        self._senses: dict[str, list[str]] = defaultdict(list)
        self._near: dict[str, list[str]] = defaultdict(list)
        groups = [(name, each.words, each.near) for name, each in self._entries.items()]
        groups += [(name, "", " ".join(map(as_id, each.also))) for name, each in campaign.content.verbs.items()]
        for name, same, near in groups:
            for index, words in (self._senses, f"{name} {same}"), (self._near, near):
                for word in words.lower().replace("'", "").split():
                    index[word if word.isascii() else as_id(folded(word))].append(name)
        self._phrases: dict[str, list[list[str]]] = defaultdict(list)
        for phrase in sorted((each.split("_") for each in {**self._senses, **self._near} if "_" in each), key=len):
            self._phrases[phrase[0]].insert(0, phrase)
        self._lists: dict[str, set[str]] = defaultdict(set)
        for listed in campaign.content.word_lists.values():
            self._lists[listed.kind].update(listed.words)
        joining = "|".join(map(re.escape, (*_JOINING, *sorted(self._lists["reason"]))))
        self._clause_end = re.compile(rf"[,;:.!?]+(?:\s|$)|\b(?=(?:{joining})\b)", re.IGNORECASE)
        self._words: dict[str, Term] = {}

    def words(self, text: str) -> list[Term]:
        """The different words of some prose that say something by themselves."""
        found = (self._word(word) for word in dict.fromkeys(folded(text).split()) if word not in _GRAMMAR)
        return [each for each in found if each.weight == FULL]

    def knows(self, word: str) -> bool:
        term = self._word(word)
        return bool(term.senses or term.near)

    def _word(self, word: str) -> Term:
        if word not in self._words:
            forms = {word, *_bases(word, _ENDINGS)}
            if word not in self._senses and word not in self._near:
                forms.update(filter(self._senses.__contains__, _bases(word, _DEGREES)))
            slight = word in SPATIAL or not forms.isdisjoint(self._lists["slight"])
            filler = word in self._lists["empty"] or word in self._lists["filler"] or word in self._lists["question"]
            senses, near = (frozenset(n for f in forms for n in each.get(f, ())) for each in (self._senses, self._near))
            weight = FILLER if filler else SLIGHT if slight else FULL
            self._words[word] = Term(word, frozenset(forms), senses, near, weight)
        return self._words[word]

    def _places(self, phrase: list[str], words: list[str], start: int) -> list[int] | None:
        """Where the words of a phrase stand, if it begins at `start`."""
        places = [start]
        for wanted in phrase[1:]:
            for place in range(places[-1] + 1, min(len(words), places[-1] + 1 + _FURTHEST_PARTICLE)):
                if wanted in self._word(words[place]).forms:
                    break
                if words[place] not in _SKIPPED and not (wanted in meaning.PARTICLES or words[-1] == wanted == "on"):
                    return None
            else:
                return None
            if wanted in ("on", "in") and place > places[-1] + 1 and words[place + 1 :] and phrase[-1] == wanted:
                return None
            places.append(place)
        return places

    def _phrase(self, words: list[str], start: int, wanted: Callable[[Term], bool]) -> tuple[Term, list[int]] | None:
        first = self._word(words[start])
        phrases = [each for form in sorted(first.forms) for each in self._phrases.get(form, ())]
        for phrase in phrases:
            if (places := self._places(phrase, words, start)) and wanted(self._word("_".join(phrase))):
                head = first.forms.union(word for word in phrase if self._word(word).weight == FULL) - _GRAMMAR
                return self._word("_".join(phrase))._replace(head=head), places
        return None

    def _clause(self, words: list[str], wanted: Callable[[Term], bool]) -> Iterator[Term]:
        used: set[int] = set()
        found: list[Term] = []
        negated, before = False, ""
        for place, word in enumerate(words):
            if place in used:
                continue
            if phrase := self._phrase(words, place, wanted):
                used.update(phrase[1])
                found.append(phrase[0]._replace(negated=negated, before=before))
            elif word in self._lists["negative"] or (word == "no" and not _SELF.issuperset(words[place + 1 :][:1])):
                found.append(self._word(word)._replace(weight=FULL if self._word(word).senses else 0))
                negated = True
            elif word not in _GRAMMAR:
                found.append(self._word(word)._replace(negated=negated, before=before))
            if word in meaning.PREPOSITIONS or (word in meaning.DETERMINERS and not before):
                before = word
        if NOTHINGS.isdisjoint(each.word for each in found[1:]):
            return iter(found)
        return (each._replace(negated=each.word not in NOTHINGS) for each in found)  # "I saw nothing"

    def terms(self, text: str, wanted: Callable[[Term], bool] = bool) -> list[Term]:
        """Every word that says anything, and each phrase that is `wanted`. A bare negative weighs nothing."""
        found: list[Term] = []
        aside = False
        for clause in self._clause_end.split(text):
            words = re.sub(r"(?<=\d)(?=[a-z]\b|kg)", " ", folded(re.sub(r"(?<=\w{3})['’]s\b", "", clause))).split()
            aside = aside or bool(found and words and words[0] in self._lists["reason"])
            found += [each._replace(aside=True) if aside else each for each in self._clause(words, wanted)]
        return found

    def opposes(self, one: Term, other: Term) -> bool:
        pairs = (one.senses, other.senses), (other.senses, one.senses)
        entries = ((self._entries.get(name), theirs) for own, theirs in pairs for name in own)
        return any(entry and not theirs.isdisjoint(entry.opposite) for entry, theirs in entries)


def likeness(typed: Term, known: Term) -> float:
    """From 0, for words that have nothing to do with each other, to 1 for forms of one word."""
    if not typed.forms.isdisjoint(known.forms):
        return 1
    if not typed.senses.isdisjoint(known.senses):
        return SAME
    if not (typed.head or known.head):
        one, other = typed.word, known.word
        strange = not (typed.senses or typed.near) and typed.weight == FULL
        within = min(len(one), len(other)) >= _STEM and (one in other or other in one)
        if within or (strange and one[0] == other[0] and is_slip(one, other)):
            return RELATED
    if typed.senses & known.near or typed.near & known.senses or typed.head & known.forms or typed.forms & known.head:
        return NEAR
    return REMOTE if typed.near & known.near or typed.head & known.head else 0


def is_slight(term: Term) -> bool:
    """Whether it is a verb that says little by itself, such as `put`."""
    return term.weight == SLIGHT and term.word not in SPATIAL
