"""Rewriting a typed line by the packs' `phrases`, and by the other words for their `verbs`."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.content.index import Campaign
from game.content.phrases import folded
from game.content.schema.words import Phrase

Words = tuple[str, ...]
_WILDCARDS = ("X", "Y", "N", "HERE", "DUE")
"""N stands only for a number, HERE for words of the place's name, and DUE for those of the next class's."""


class _Part(NamedTuple):
    """One word of a pattern: any of `words` or, if it has a `wildcard`, anything."""

    words: frozenset[str]
    wildcard: str
    optional: bool


class _Rule(NamedTuple):
    order: int
    parts: tuple[_Part, ...]
    phrase: Phrase


def _part(written: str) -> _Part:
    word = written.strip("()")
    wildcard = word if word in _WILDCARDS else ""
    return _Part(frozenset(() if wildcard else map(key, word.split("/"))), wildcard, word != written)


@lru_cache(maxsize=8192)
def key(word: str) -> str:
    """A typed word as patterns compare it."""
    return folded(word) or word


def without_possessive(word: str) -> str:
    return re.sub(r"['’]s\W*$", "", word) or word


def _rules(campaign: Campaign) -> dict[str, list[_Rule]]:
    """The rules under each word that they can start with, or under "" for any. The most particular come first."""
    content = campaign.content
    aliases = [
        Phrase(id=verb.id, typed=(f"{alias} (X)",), means=(f"{verb.id} X",))
        for verb in content.verbs.values()
        for alias in sorted(verb.also, key=len, reverse=True)
    ]
    written = [
        (tuple(map(_part, pattern.split())), phrase)
        for phrase in (*content.phrases.values(), *aliases)
        for pattern in phrase.typed
    ]
    written.sort(key=lambda each: (not each[1].during, any(part.wildcard for part in each[0])))
    index = defaultdict(list)
    for order, (parts, phrase) in enumerate(written):
        for part in parts:
            for word in part.words or ("",):
                index[word].append(_Rule(order, parts, phrase))
            if not part.optional:
                break
    return dict(index)


def is_set_answer(phrase: Phrase) -> bool:
    """Whether a phrase is only text, written for exactly these words, so that no looser phrase should outbid it."""
    return not phrase.means and not any(_part(word).wildcard for each in phrase.typed for word in each.split())


def is_fixed(phrase: Phrase, typed: Words) -> bool:
    """Whether a phrase spells out every word of a line."""
    patterns = (tuple(map(_part, each.split())) for each in phrase.typed)
    return any(_match(parts, typed) is not None for parts in patterns if not any(part.wildcard for part in parts))


def first_words(campaign: Campaign) -> frozenset[str]:
    """The words that a phrase or a stock verb can start with."""
    return frozenset((*campaign.derived(_rules), *campaign.content.verbs)) - {""}


def every_word(campaign: Campaign) -> frozenset[str]:
    rules = (rule for rules in campaign.derived(_rules).values() for rule in rules)
    return first_words(campaign).union(*(part.words for rule in rules for part in rule.parts))


def _match(parts: Sequence[_Part], typed: Words) -> dict[str, Words] | None:
    """What each wildcard stands for, or None if the words do not fit. A wildcard takes as few as it can."""
    if not parts:
        return None if typed else {}
    part, rest = parts[0], parts[1:]
    lengths = list(range(1, len(typed) + 1)) if part.wildcard else [1] if typed and key(typed[0]) in part.words else []
    if part.wildcard == "N":
        lengths = [1] if typed and key(typed[0]).isdecimal() else []
    for length in (*lengths, 0) if part.optional else lengths:
        if (found := _match(rest, typed[length:])) is not None:
            return found | {part.wildcard: typed[:length]}
    return None


def filled(command: str, values: Mapping[str, Words]) -> Words:
    """A command with its capitalised words replaced, or nothing if one of them has no value just now."""
    words: list[str] = []
    for word in command.split():
        if word.isupper() and word not in values and word not in _WILDCARDS:
            return ()
        words += values.get(word, ()) if word.isupper() else [word]
    return tuple(words)


def rewrites(
    campaign: Campaign, typed: Words, names: Mapping[str, Words], during: Collection[str] = ()
) -> Iterator[tuple[Phrase, list[Words]]]:
    """Each phrase that fits, with the commands that it could mean. `names` fills in HERE, IT and the like."""
    index, keys = campaign.derived(_rules), set(map(key, typed))
    for rule in sorted((*index.get(key(typed[0]), ()), *index.get("", ())), key=lambda rule: rule.order):
        if rule.phrase.during and not any(each in during for each in rule.phrase.during):
            continue
        if any(part.words.isdisjoint(keys) for part in rule.parts if part.words and not part.optional):
            continue
        if (found := _match(rule.parts, typed)) is not None:
            named = ((word, names.get(name, ())) for name in ("HERE", "DUE") for word in found.get(name, ()))
            if not all(key(word) in map(key, name) for word, name in named):
                continue
            values = {**names, **found}
            if (here := names.get("HERE")) and typed[-len(here) :] == here and "HERE" not in found:
                del values["HERE"]  # "the Long Room" is not to be read again as "the Long" and "room"
            commands = (filled(command, values) for command in rule.phrase.means)
            yield rule.phrase, [command for command in commands if command]
