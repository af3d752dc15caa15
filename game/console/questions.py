"""The questions that the console asks when a line is unclear, and reading the next line as an answer."""

from collections.abc import Sequence
from typing import Literal

from game.console import meaning
from game.console.gist import word_lists
from game.console.lexicon import Lexicon, bare
from game.console.meaning import Fit
from game.content.phrases import folded
from game.text.menu import Menu, MenuLine, numbered
from game.text.page import Page, Para, title
from game.world.events import Action

BACK: Action = ("options",)
_KEEPING = meaning.word_set("keep leave same default unchanged original usual normal")
_OF_THE_NAME = meaning.word_set(
    "the a it its that this name word keyword spell spells as is be alone one old own use i ill will just please fine"
)


def _without(lexicon: Lexicon, typed: Sequence[str], *kinds: str) -> list[str]:
    """The words that are left once the phrases of some word lists have been taken out, longest first."""
    lists, text = lexicon.game.campaign.derived(word_lists).of_kind, f" {folded(' '.join(typed))} "
    for phrase in sorted((each for kind in kinds for each in lists[kind] if each in text), key=len, reverse=True):
        while f" {phrase} " in text:
            text = text.replace(f" {phrase} ", " ")
    return text.split()


def says_only(lexicon: Lexicon, typed: Sequence[str], answer: Literal["assent", "dissent"]) -> bool:
    """Whether some words say no more than yes, or than no: `yeah, that one`, but not `yes but later`."""
    return bool(_without(lexicon, typed, "padding")) and not _without(lexicon, typed, answer, "padding")


def keeps(entry: MenuLine, typed: Sequence[str]) -> bool:
    """Whether some words say no more than to keep the name on offer: `keep it`, `leave it as it is`."""
    said = set(folded(" ".join(typed)).split())
    return bool(said & _KEEPING) and said <= {*_KEEPING, *_OF_THE_NAME, *folded(entry.label).split()}


def which(entries: list[MenuLine], why: str = "") -> Menu:
    above = [Para(why), title("One of these instead?")] if why else [title("Which one?")]
    return Menu([*above], numbered(entries), below="`back` returns to the main list.")


def whether(above: Page, entry: MenuLine) -> Menu:
    """A question that `yes` answers."""
    return Menu(above, [entry, MenuLine("Back", "", BACK)], below="`yes` or `no`.")


def did_you_mean(entry: MenuLine, cost: str = "", why: str = "") -> Menu:
    asked = [Para(why), title("This instead?")] if why else [title("Did you mean this?")]
    return whether([*asked, Para(cost, "tip")], entry)


def _fit(lexicon: Lexicon, entry: MenuLine, typed: Sequence[str]) -> Fit:
    verb = lexicon.game.verbs.get(entry.action[0])
    if verb is None or not entry.action[1:]:
        words, label = bare(" ".join(typed)), bare(entry.label)
        return Fit.EXACT if words == label else meaning.of_name(words, label)
    named = [(slot, value) for slot, value in zip(verb.slots, entry.action[1:], strict=False) if slot.domain and value]
    return min((lexicon.fit(slot, value, typed) for slot, value in named), default=Fit.NONE)


def picked(lexicon: Lexicon, question: Menu, typed: Sequence[str]) -> list[MenuLine]:
    """The entries of a "which one?" that some words fit best, with or without their padding."""
    for words in typed, _without(lexicon, typed, "padding"):
        fits = [(_fit(lexicon, entry, words), entry) for entry in question.entries if folded(" ".join(words))]
        if (best := min((fit for fit, _ in fits), default=Fit.NONE)) <= Fit.LOOSE:
            return [entry for fit, entry in fits if fit == best]
    return []
