"""Several commands on one line, and one command with a list of nouns."""

from collections.abc import Collection, Iterator

from game.console.meaning import ARTICLES, PARTICLES, PREPOSITIONS
from game.console.patterns import Words, key

_TITLES = ("mr", "mrs", "ms", "dr", "st")
_LONGEST_NOUN = 5
_AFTER_A_LIST = PREPOSITIONS | PARTICLES | {"please"}


def _ends_clause(word: str) -> bool:
    return word[-1] in ".,;!?" and key(word) not in _TITLES


def _joins(before: list[str], word: str) -> bool:
    """Whether a word is an `and` between two things, unlike that of `go and see`."""
    return key(word) == "and" and not (0 < len(before) < 4 and key(before[-1]) in ("go", "try", "come"))


def _trimmed(parts: list[list[str]]) -> list[Words]:
    return [(*part[:-1], part[-1].rstrip(".,;!") or part[-1]) for part in parts if any(map(str.isalnum, "".join(part)))]


def commands(typed: Words, starters: Collection[str]) -> list[Words]:
    """The line cut at `then`, at a semicolon, and at `and` or a stop that comes before one of the `starters`."""
    parts: list[list[str]] = [[]]
    for word, after in zip(typed, [*map(key, typed[1:]), ""], strict=True):
        begins = (after in starters and after not in ARTICLES) or after == "then" or after.isdecimal()
        if key(word) == "then" or (_joins(parts[-1], word) and begins and not after.isdecimal()):
            parts.append([])
            continue
        parts[-1].append(word)
        if word[-1] == ";" or (_ends_clause(word) and begins and not (word[-1] == "," and after.isdecimal())):
            parts.append([])
    lines = _trimmed(parts)
    return lines[:-1] if lines[1:] and tuple(map(key, lines[-1])) == ("please",) else lines


def clauses(typed: Words) -> list[Words]:
    """The line cut at every `and` and comma."""
    parts: list[list[str]] = [[]]
    for word in typed:
        if not (joins := _joins(parts[-1], word)):
            parts[-1].append(word)
        if joins or word[-1] == ",":
            parts.append([])
    return _trimmed(parts)


def errand(typed: Words, starters: Collection[str]) -> list[Words]:
    """`go to the garden to plant seeds` as the walk and its purpose, or nothing."""
    tos = [n for n, word in enumerate(typed[:-1]) if key(word) == "to"]
    cut = next((n for n in reversed(tos[1:]) if key(typed[n + 1]) in starters), 0)
    return [typed[:cut], typed[cut + 1 :]] if cut else []


def _may_be_a_noun(words: Words) -> bool:
    return len(words) <= _LONGEST_NOUN and ARTICLES.isdisjoint(map(key, words[1:]))


def lists(typed: Words) -> Iterator[list[Words]]:
    """The ways of reading `give salt and chalk to Pim` as a command for each noun."""
    if len(items := clauses(typed)) < 2:
        return
    first, *middle, last = items
    for start in range(1, min(len(first), 5)):
        for end in range(len(last), max(0, len(last) - 4), -1):
            nouns = first[start:], *middle, last[:end]
            if all(map(_may_be_a_noun, nouns)) and (end == len(last) or key(last[end]) in _AFTER_A_LIST):
                yield [(*first[:start], *noun, *last[end:]) for noun in nouns]
