"""The words for everything that could be meant at one prompt, both for writing commands and for reading them."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache

from game.activities.combat.battlefield import map_symbols
from game.activities.scene import scenes
from game.console import meaning
from game.console.meaning import Fit
from game.content.phrases import folded, plain_words
from game.fsm.game import Game
from game.mechanics.verbs import Slot
from game.text import names
from game.world.events import Action
from game.world.frames import Fight
from game.world.person import PLAYER

_ALSO = {
    "north": "n up", "south": "s down", "east": "e right", "west": "w left", "northeast": "ne", "northwest": "nw",
    "southeast": "se", "southwest": "sw", "at_once": "quickly", "build_your_own": "custom", "practise": "practice",
    "fight": "all", "away": "back",
}  # fmt: skip
_WITH_OTHER_WORDS = {
    "topic": "topics", "thing": "things", "scene": "scenes", "place": "places",
    "clue": "clues", "question": "questions", "skill": "skills", "item": "items",
}  # fmt: skip
_LABELLED = ("choice", "remark", "flourish", "scene", "pastime")
"""The kinds that go by a phrase that says what is done, and not by a name."""


@lru_cache(maxsize=8192)
def bare(text: str) -> tuple[str, ...]:
    """Words as they are compared: no case, accents, punctuation or articles."""
    return meaning.bare(folded(text).split())


def _kind_of(slot: Slot, value: str) -> tuple[str, str]:
    kind, colon, name = value.partition(":")
    return (kind, name) if colon and slot.kind in names.MIXED_KINDS else (slot.kind, value)


class Lexicon:
    """Good until the game next changes."""

    def __init__(self, game: Game) -> None:
        self.game, self.play = game, game.play
        self._spelled: dict[object, dict[str, str]] = {}
        self._haystacks: dict[object, dict[str, str]] = {}
        self._matched: dict[object, tuple[Fit, list[str]]] = {}

    def spelled(self, slot: Slot) -> dict[str, str]:
        """Each value of a slot, and the words that mean it and nothing else."""
        key = slot.kind, slot.domain
        if key not in self._spelled:
            values = slot.domain(self.play) if slot.domain else ()
            shown = {value: names.noun(self.play, slot.kind, value) for value in values}
            uses = Counter(text.casefold() for text in shown.values())
            for value, text in shown.items():
                kind, name = _kind_of(slot, value)
                if kind == "person" and name != PLAYER and uses[text.casefold()] > 1:
                    shown[value] = self.play.person(name).name
            uses = Counter(text.casefold() for text in shown.values())
            self._spelled[key] = {
                value: text if uses[text.casefold()] == 1 else f"{text} ({plain_words(value)})"
                for value, text in shown.items()
            }
        return self._spelled[key]

    def command(self, action: Action) -> str:
        """An action, or the start of one, as a person could type it."""
        parts = [action[0]]
        for slot, value in zip(self.game.verbs[action[0]].slots, action[1:], strict=False):
            if value:
                parts += [slot.joiner * (value != "word:away"), self.spelled(slot)[value] if slot.domain else value]
        return " ".join(filter(None, parts))

    @cached_property
    def _map_symbols(self) -> dict[str, str]:
        """In a fight, the number or letter that stands for each fighter on the map."""
        frame = self.game.frame
        return map_symbols(self.play, frame) if isinstance(frame, Fight) else {}

    def _names(self, slot: Slot, value: str) -> list[str]:
        play, (kind, name) = self.play, _kind_of(slot, value)
        found = [self.spelled(slot)[value], *([] if kind in _LABELLED else _ALSO.get(name, "").split())]
        if kind == "person":
            found += ["myself", "self"] if name == PLAYER else [play.person(name).name, play.person(name).called]
            written = play.content.characters.get(play.person(name).sheet)
            found += [self._map_symbols.get(name, ""), *(written.also if written else ())]
        elif kind == "answer":
            question, _, answer = name.partition(".")
            answers = play.content.questions[question].answers
            found += [names.spaced(answer), *(word for each in answers if each.id == answer for word in each.also)]
        elif kind == "spell":
            found.append(play.player.spells.get(name, ""))
        elif kind in _WITH_OTHER_WORDS:
            found += getattr(play.content, _WITH_OTHER_WORDS[kind])[name].also
        elif kind == "choice":
            found += scenes.choices(play)[name].also
        elif kind == "familiar":
            sort = play.content.familiars.get(name)
            found += ["familiar", sort.name, *sort.also] if sort else []
        return [each for each in found if each]

    def is_whole_name(self, slot: Slot, value: str, typed: Sequence[str]) -> bool:
        """Whether words give one of a value's names in full, and not its id or a part."""
        return bare(" ".join(typed)) in map(bare, self._names(slot, value))

    @cached_property
    def _taken(self) -> dict[str, set[tuple[str, ...]]]:
        """Whole names, by kind. Someone who types one does not mean a longer name that begins with it."""
        play = self.play
        return {
            "item": {bare(item.name) for item in play.content.items.values()},
            "spell": {bare(spell.name) for spell in play.content.spells.values()},
            "person": {bare(person.called) for person in play.state.people.values()},
        }

    def match(self, slot: Slot, typed: Sequence[str]) -> tuple[Fit, list[str]]:
        """The values that some typed words could mean, and how closely they fit.

        Words that are only part of one label could mean any other label that has them too.
        """
        key = slot.kind, slot.domain, tuple(typed)
        if key not in self._matched:
            self._matched[key] = self._match(slot, typed)
        return self._matched[key]

    def _possible(self, slot: Slot, text: str) -> list[str]:
        """The values that are worth comparing with some text: those whose names hold its last word and its longest."""
        if slot.kind == "number":
            return []
        key = slot.kind, slot.domain
        if key not in self._haystacks:
            self._haystacks[key] = {
                each: folded(" ".join([each, *self._names(slot, each)])) for each in self.spelled(slot)
            }
        said = [""] + [word.removesuffix("s") for word in bare(text) if slot.kind != "choice" and word != "every"]
        last, longest = said[-1], max(said, key=len)
        return [value for value, words in self._haystacks[key].items() if longest in words and last in words]

    def other_words(self, action: Action) -> list[str]:
        """The names, besides its label, of the choice that an action takes, and its manner."""
        verb = self.game.verbs.get(action[0])
        if not (verb and action[1:] and verb.implied == "part"):
            return []
        manner = scenes.choices(self.play)[action[1]].manner if verb.slots[0].kind == "choice" else None
        return [*self._names(verb.slots[0], action[1])[1:], *([names.spaced(manner)] if manner else [])]

    def _match(self, slot: Slot, typed: Sequence[str]) -> tuple[Fit, list[str]]:
        text = " ".join(typed).casefold()
        if verbatim := [value for value, spelled in self.spelled(slot).items() if spelled.casefold() == text]:
            return Fit.EXACT, verbatim
        fits = {value: self.fit(slot, value, typed) for value in self._possible(slot, text)}
        best = min(fits.values(), default=Fit.NONE)
        if slot.kind == "choice" and Fit.EXACT < best < Fit.NONE:
            # One choice's other name may be part of another's label.
            labelled = {
                key: meaning.of_label(bare(text), folded(label).split()) for key, label in self.spelled(slot).items()
            }
            if min(labelled.values()) > Fit.ALIAS:
                return best, [key for key, fit in fits.items() if fit == best or labelled[key] < Fit.NONE]
        rival = Fit.DOUBTFUL if best > Fit.ALIAS else best
        return best, [value for value, fit in fits.items() if fit in (best, rival) and fit < Fit.NONE]

    def fit(self, slot: Slot, value: str, typed: Sequence[str]) -> Fit:
        """How closely some typed words fit one value."""
        text, (kind, name) = " ".join(typed), _kind_of(slot, value)
        words, known = bare(text), self._names(slot, value)
        if kind == "time" and words[:1] == ("every",):
            words = words[1:]
        if text.casefold() == known[0].casefold():
            return Fit.EXACT
        if text.casefold() in map(str.casefold, known):
            return Fit.ALIAS
        if kind == "number" or not words:
            return Fit.NONE
        if plain_words(text) == plain_words(known[0]):
            return Fit.EXACT
        if words in map(bare, known) or folded(text) == folded(name):
            return Fit.ALIAS
        if kind == "choice" and words == ("fight",) and scenes.choices(self.play)[name].encounter:
            return Fit.DOUBTFUL
        judge = meaning.of_label if kind in _LABELLED else meaning.of_item if kind == "item" else meaning.of_name
        partly = known[:1] if kind == "choice" else known  # A choice's other words count only whole.
        fit = min(judge(words, folded(each).split()) for each in partly)
        return Fit.LOOSE if fit < Fit.LOOSE and words in self._taken.get(kind, ()) else fit
