"""The options of a prompt, each with all the words that it might be called by."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from game.activities.scene import scenes
from game.console import meaning
from game.console.gist import Gist
from game.console.lexicon import Lexicon
from game.console.thesaurus import FILLER, Term, Thesaurus
from game.content.index import is_question
from game.content.phrases import folded
from game.content.schema.scripts import Choice
from game.text import names
from game.text.menu import Menu, MenuLine
from game.world import frames
from game.world.events import Action
from game.world.refs import Ref

_HINT = 0.8
"""What a word is worth in an option's manner, skill, tone or note, as against its label."""
_NOT_VERBS = meaning.DETERMINERS | meaning.PREPOSITIONS
_WONDERING = re.compile("(wh(at|en|ere|ich|o|y)|how)(ever)?")
_NO_VERB = re.compile(r"(some|no|every|any|when|what|where)(thing|body|where|ne|ever|)|next|until|most|all|they|\d+")
_PASSING = meaning.word_set("go put give make have")
_REPORTED = meaning.word_set("say shout")
_TOLD = meaning.word_set("to about the a for")
"""After `tell her` or `ask`, these show that what follows is not the words themselves."""


class Option(NamedTuple):
    """One wording of an option: its label, or one of its `also`."""

    number: int
    text: str
    action: Action
    label: list[Term]
    verbs: set[int]
    """The places in the label of the words that say what is done."""
    others: list[tuple[float, list[Term]]] = []
    """More words that point to it, each lot with its worth."""
    ways: list[tuple[Action, list[Term]]] = []
    """The same choice made with each spell or item that would serve, and each thing that that is called."""
    lock: str = ""
    is_name: bool = False
    """The label names something, and does not say what is done."""
    is_alias: bool = False
    is_answer: bool = False
    is_speech: bool = False
    quote: int = 0
    """Where in a speech's label the words to be said begin."""
    asks: bool = False
    declines: bool = False
    costly: bool = False
    """It takes the block or starts a fight."""
    outcome: str = ""
    """All that may be told once it is taken."""


def _names_something(gist: Gist, text: str) -> bool:
    """Whether a label begins as no instruction would: "The crown", "Nowhere", "Overhead, among the rafters"."""
    word = folded(first := text.split()[0])
    opener = word in _NOT_VERBS or word in gist.lists.of_kind["number"] or _NO_VERB.fullmatch(word)
    return bool(opener) or (first.endswith(",") and " and " not in text)


def _verb_places(words: list[str], label: list[Term]) -> set[int]:
    """Where a label says what is done: at its first word or, in "Go and report it", at the next."""
    first, *rest = [place for place, each in enumerate(label) if each.weight > FILLER] or [0]
    passing = rest and label[first].word in _PASSING
    return {first, rest[0]} if passing and words[1] in ("and", "it", "a") else {first}


def _worded(gist: Gist, thesaurus: Thesaurus, number: int, text: str, action: Action) -> Option:
    label, words = thesaurus.terms(text), [*folded(text).split(), "", "", ""]
    told = words[0] == "tell" and words[2] not in _TOLD
    reports = words[0] in _REPORTED or told
    return Option(
        number,
        text,
        action,
        label,
        _verb_places(words, label),
        is_name=_names_something(gist, text),
        is_speech=reports,
        quote=int(reports),
        asks="?" in text or words[0] == "ask" or any(map(_WONDERING.fullmatch, words)),
        declines=Gist(gist.lexicon, tuple(text.split())).opens_with("declining"),
    )


def _ways(lexicon: Lexicon, option: Option, choice: Choice) -> Iterator[tuple[Action, str]]:
    play = lexicon.play
    yield option.action, f"cast {names.noun(play, 'tag', choice.tag)}"
    for way in scenes.ways(play, play.player, choice):
        kind, name = Ref.parse(way)
        keyword = play.player.spells.get(name, "") if kind == "spell" else ""
        called = names.noun(play, "means", way)
        yield from (((*option.action[:2], way), each) for each in (called, keyword) if each)


def _as_choice(gist: Gist, thesaurus: Thesaurus, option: Option) -> Iterator[Option]:
    play = gist.lexicon.play
    choice = scenes.choices(play)[option.action[1]]
    ways = [(way, thesaurus.terms(name)) for way, name in _ways(gist.lexicon, option, choice)] if choice.tag else []
    hints = names.spaced(" ".join([choice.manner or "", *choice.check.split()[:1]]))
    others = [*((1.0, terms) for _, terms in ways), (_HINT, thesaurus.terms(hints))]
    yield (
        option := option._replace(
            others=others,
            ways=ways,
            is_answer=is_question(play.top(frames.SceneFrame).step),
            costly=bool(choice.takes_block or choice.encounter),
            outcome=" ".join(each.text for each in (choice, choice.passed, choice.failed) if each),
        )
    )
    for text in choice.also:
        also = _worded(gist, thesaurus, option.number, text, option.action)
        yield option._replace(
            label=also.label,
            verbs=also.verbs,
            is_alias=True,
            others=[(1, option.label), *others],
            is_speech=also.is_speech,
            quote=also.quote,
            asks=also.asks or option.asks,
        )


def _listed(gist: Gist, thesaurus: Thesaurus, number: int, entry: MenuLine) -> Iterator[Option]:
    game, action = gist.lexicon.game, entry.action
    text = entry.label if action[1:] else entry.label.partition(":")[0]  # "Keep: otter" does not answer to `otter`.
    option = _worded(gist, thesaurus, number, text, action)._replace(text=entry.label)
    kind = game.verbs[action[0]].slots[0].kind if action[0] in game.verbs and action[1:] else ""
    if kind == "choice":
        yield from _as_choice(gist, thesaurus, option)
    elif kind == "remark":
        yield option._replace(others=[(_HINT, thesaurus.terms(action[1]))], is_name=False, is_speech=True)
    elif kind and isinstance(game.frame, frames.Enrolment):
        yield option._replace(others=[(_HINT, thesaurus.terms(entry.note))], is_name=True)
    else:
        yield option


def options(gist: Gist, menu: Menu, thesaurus: Thesaurus) -> list[Option]:
    """Each wording of each line of a menu, locked or not. A choice is not repeated for its other means."""
    labels = [each.label for each in menu.entries]
    listed = (
        _listed(gist, thesaurus, labels.index(each), menu.entries[labels.index(each)]) for each in dict.fromkeys(labels)
    )
    locked = enumerate(menu.locked, len(labels))
    return [
        *chain.from_iterable(listed),
        *(_worded(gist, thesaurus, number, label, ())._replace(lock=why) for number, (label, why) in locked),
    ]
