"""The words for everything that could be meant at one prompt, both for writing commands and for reading them."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from game.content.phrases import plain_words
from game.fsm.game import Game
from game.school import scenes
from game.school.verbs import Slot
from game.text import names
from game.world.events import Action
from game.world.person import PLAYER

ARTICLES = frozenset(("the", "a", "an", "some", "my", "every", "it"))
EXACT, ALIAS, WORDS, PREFIXES = range(4)
_ALSO = {
    "north": "n up", "south": "s down", "east": "e right", "west": "w left", "northeast": "ne", "northwest": "nw",
    "southeast": "se", "southwest": "sw", "at_once": "quickly", "build_your_own": "custom", "practise": "practice",
    "creature_care": "care", "fight": "all", "away": "back",
}  # fmt: skip
_WITH_OTHER_WORDS = {"topic": "topics", "thing": "things", "scene": "scenes"}


@lru_cache(maxsize=8192)
def bare(text: str) -> tuple[str, ...]:
    """Words as they are compared: no case, punctuation or articles."""
    words = plain_words(text).split()
    return tuple(word for word in words if word not in ARTICLES) or tuple(words)


class Lexicon:
    """Good until the game next changes."""

    def __init__(self, game: Game) -> None:
        self.game, self.play = game, game.play
        self._spelled: dict[object, dict[str, str]] = {}

    def spelled(self, slot: Slot) -> dict[str, str]:
        """Each value of a slot, and the words that mean it and nothing else."""
        key = slot.kind, slot.domain
        if key not in self._spelled:
            values = slot.domain(self.play) if slot.domain else ()
            shown = {value: names.noun(self.play, slot.kind, value) for value in values}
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

    def _aliases(self, slot: Slot, value: str) -> list[str]:
        play = self.play
        kind, _, name = (
            value.partition(":") if slot.kind in ("any", "means") and ":" in value else (slot.kind, "", value)
        )
        found = [self.spelled(slot)[value], name, *_ALSO.get(name, "").split()]
        if kind == "person":
            found += ["myself", "self"] if name == PLAYER else [play.person(name).name]
        elif kind == "spell":
            found.append(play.player.spells.get(name, ""))
        elif kind in _WITH_OTHER_WORDS:
            found += getattr(play.content, _WITH_OTHER_WORDS[kind])[name].also
        elif kind == "choice" and scenes.choices(play)[name].encounter:
            found.append("fight")
        elif kind == "familiar":
            found.append("familiar")
        return [alias for alias in found if alias]

    def match(self, slot: Slot, typed: Sequence[str]) -> tuple[int, list[str]]:
        """The values that some typed words could mean, and how closely they fit (lower is closer)."""
        text = " ".join(typed).casefold()
        words = bare(text)
        best, found = PREFIXES + 1, []
        for value, spelled in self.spelled(slot).items():
            fit = EXACT if spelled.casefold() == text else self._fit(slot, value, text, words)
            if fit < best:
                best, found = fit, [value]
            elif fit == best <= PREFIXES:
                found.append(value)
        return best, found

    def _fit(self, slot: Slot, value: str, text: str, words: tuple[str, ...]) -> int:
        if slot.kind == "number":
            return PREFIXES + 1
        best = PREFIXES + 1
        for alias in self._aliases(slot, value):
            known = bare(alias)
            if alias.casefold() == text or (words and known == words):
                return ALIAS
            if words and all(word in known for word in words):
                best = WORDS
            elif (
                words
                and best > PREFIXES
                and all(any(each.startswith(word) or word == f"{each}s" for each in known) for word in words)
            ):
                best = PREFIXES
        return best
