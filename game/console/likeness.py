"""Which of the listed options a line resembles, when it is no part of any label."""

from game.console.gist import Gist, root
from game.console.lexicon import Lexicon
from game.console.patterns import Words
from game.console.readings import Which
from game.text.menu import MenuLine

_LABEL, _ALIKE, _NOTE = 4, 3, 2
"""What a word is worth in an option's label, as another word for one there, and in its note."""
ONE_WORD = _LABEL
_PREFIX = 5
"""A word at least this long is related to those that begin with it: fright, frighten."""


def _has(roots: set[str], word: str) -> bool:
    return word in roots or any(
        min(len(word), len(each)) >= _PREFIX and (each.startswith(word) or word.startswith(each)) for each in roots
    )


def worth(gist: Gist, entry: MenuLine, words: list[str]) -> int:
    """How much some of a line's words have in common with an option."""
    label = gist.roots_of(" ".join([entry.label, *gist.lexicon.other_words(entry.action)]))
    note, alike = gist.roots_of(entry.note), gist.lists.alike
    total = 0
    for word in {root(word) for word in words}:
        others = alike.get(word, set())
        in_note = _has(note, word) or not others.isdisjoint(note)
        total += _LABEL if _has(label, word) else _ALIKE if not others.isdisjoint(label) else _NOTE * in_note
    return total


def _label(gist: Gist, entry: MenuLine) -> Gist:
    return Gist(gist.lexicon, tuple(entry.label.split()))


def closest(gist: Gist, entries: list[MenuLine], least: int = 1) -> list[MenuLine]:
    """Those that have most in common with a line. If the line denies what they say, the others."""
    scores = [worth(gist, entry, gist.content) for entry in entries]
    if (most := max(scores, default=0)) < least:
        return []
    best = [entry for entry, score in zip(entries, scores, strict=True) if score == most]
    if gist.denies and not (denials := [entry for entry in best if _is_denial(gist, entry)]):
        return [entry for entry in entries if entry not in best]
    return denials if gist.denies else best


def _is_denial(gist: Gist, entry: MenuLine) -> bool:
    return _label(gist, entry).denies or _label(gist, entry).opens_with("declining")


def suggested(entries: list[MenuLine], why: str = "") -> Which | None:
    return Which([entry.action for entry in entries], True, why) if entries else None


def yes_and_no(lexicon: Lexicon, gist: Gist, entries: list[MenuLine]) -> dict[str, Words]:
    """The commands that YES and NO stand for, where just one option accepts or declines."""
    entries = [entry for entry in entries if entry.action[0] in lexicon.game.verbs and entry.action[1:]]
    no = [entry for entry in entries if _label(gist, entry).opens_with("declining")]
    yes = [entry for entry in entries if _label(gist, entry).opens_with("accepting")]
    yes = yes or [entry for entry in entries if no and entry not in no]
    sole = {name: found[0] for name, found in (("YES", yes), ("NO", no)) if len(found) == 1}
    return {name: tuple(lexicon.command(entry.action).split()) for name, entry in sole.items()}
