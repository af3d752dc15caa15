"""The options of a prompt, each with all the words that it might be called by."""

import re
from typing import NamedTuple

from game.activities.scene import scenes
from game.console import meaning
from game.console.gist import Gist
from game.console.lexicon import Lexicon
from game.console.thesaurus import Term, Thesaurus
from game.content.index import is_question
from game.content.phrases import folded
from game.content.schema.scripts import Choice
from game.mechanics import tag_solutions
from game.text import names
from game.text.menu import Menu, MenuLine
from game.world import frames
from game.world.events import Action
from game.world.refs import Ref

_HINT, _NOTE = 0.8, 0.6
"""What a word is worth in an option's tag, manner or tone, and in the note beside it, as against its label."""
_NOT_VERBS = meaning.DETERMINERS | meaning.PREPOSITIONS
_WONDERING = re.compile("(wh(at|en|ere|ich|o|y)|how)(ever)?")
_REPORTED = meaning.word_set("say shout")
_TOLD = meaning.word_set("to about the a for")
"""After `tell her` or `ask`, these show that what follows is not the words themselves."""


class Option(NamedTuple):
    number: int
    text: str
    action: Action
    label: list[Term]
    wordings: list[tuple[float, list[Term]]]
    """The label and its other words, each with its worth."""
    ways: list[tuple[Action, list[Term]]] = []
    """The same choice made with each spell or item that would serve, and what that is called."""
    lock: str = ""
    is_name: bool = False
    """The label names something, as an answer does, and does not say what is done."""
    is_speech: bool = False
    quote: int = 0
    """Where in a speech's label the words to be said begin."""
    asks: bool = False
    declines: bool = False
    costly: bool = False
    """It takes the block or starts a fight."""


def _labelled(gist: Gist, thesaurus: Thesaurus, number: int, text: str, action: Action) -> Option:
    label, words = thesaurus.terms(text), [*folded(text).split(), "", "", ""]
    told = words[0] == "tell" and words[2] not in _TOLD
    reports = words[0] in _REPORTED or told or (words[0] == "ask" and words[1] in gist.lists.of_kind["question"])
    return Option(
        number, text, action, label, [(1, label)], is_name=words[0] in _NOT_VERBS, is_speech=reports,
        quote=int(reports), asks="?" in text or words[0] == "ask" or any(map(_WONDERING.fullmatch, words)),
        declines=Gist(gist.lexicon, tuple(text.split())).opens_with("declining"),
    )  # fmt: skip


def _means_names(lexicon: Lexicon, way: str) -> str:
    kind, name = Ref.parse(way)
    keyword = lexicon.play.player.spells.get(name, "") if kind == "spell" else ""
    return f"{names.noun(lexicon.play, 'means', way)}, {keyword}, {kind}"


def _as_choice(lexicon: Lexicon, thesaurus: Thesaurus, option: Option, choice: Choice) -> Option:
    play, frame = lexicon.play, lexicon.play.top(frames.SceneFrame)
    ways = scenes.ways(play, play.player, choice) if choice.tag and not option.lock else []
    called = [
        ((*option.action[:2], way), thesaurus.terms(_means_names(lexicon, way)))
        for way in ways
        if way != tag_solutions.IMPROVISE
    ]
    hints = [f"{names.noun(play, 'tag', choice.tag)}, magic" if choice.tag else "", names.spaced(choice.manner or "")]
    wordings = [
        *option.wordings,
        *((1.0, thesaurus.terms(each)) for each in choice.also),
        *((1.0, terms) for _, terms in called),
        (_HINT, thesaurus.terms(", ".join(hints))),
    ]
    answers = is_question(frame.step) and option.label[1:] == []
    return option._replace(
        wordings=wordings,
        ways=called,
        is_name=option.is_name or answers,
        costly=bool(choice.takes_block or choice.encounter),
    )


def _listed(gist: Gist, thesaurus: Thesaurus, number: int, entry: MenuLine) -> Option:
    lexicon, action = gist.lexicon, entry.action
    option, verb = _labelled(gist, thesaurus, number, entry.label, action), lexicon.game.verbs.get(action[0])
    kind = verb.slots[0].kind if verb and verb.slots and action[1:] else ""
    if kind == "choice":
        return _as_choice(lexicon, thesaurus, option, scenes.choices(lexicon.play)[action[1]])
    if kind == "remark":
        wordings = [*option.wordings, (_HINT, thesaurus.terms(action[1]))]
        return option._replace(wordings=wordings, is_name=False, is_speech=True)
    wordings = [*option.wordings, *((1.0, thesaurus.terms(each)) for each in lexicon.other_words(action))]
    if isinstance(lexicon.game.frame, frames.Enrolment) and action[1:]:
        return option._replace(wordings=[*wordings, (_NOTE, thesaurus.terms(entry.note))], is_name=True)
    return option._replace(wordings=wordings)


def options(gist: Gist, menu: Menu, thesaurus: Thesaurus) -> list[Option]:
    """One for each line of a menu, locked or not, except that a choice is not repeated for its other means."""
    found: dict[str, Option] = {}
    for number, entry in enumerate(menu.entries):
        if entry.label not in found:
            found[entry.label] = _listed(gist, thesaurus, number, entry)
    for label, why in menu.locked:
        found.setdefault(label, _labelled(gist, thesaurus, len(found), label, ())._replace(lock=why))
    return list(found.values())
