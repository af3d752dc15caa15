"""The kinds of notice that have words. An activity declares its events as subclasses of these.

In a template, a field is named by what it holds (`{item}`, `{who}`, `{spell}`), and an id is shown as its name.
`[a|b]` is `a` when `who` is the player.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, ClassVar, Literal

from game.content.grammar import filled, tallied
from game.text import names
from game.text.names import capital, noun, who
from game.text.page import Page, Para, Style, item
from game.world.events import Notice
from game.world.person import PLAYER
from game.world.play import Play

_NOUNS = (
    "item", "spell", "place", "course", "recipe", "trait", "component", "skill", "subject", "attribute", "element",
    "thing", "clue", "pastime", "weather", "tag", "means", "status",
)  # fmt: skip
_AGREEMENT = re.compile(r"\[(\w+)\|(\w+)\]")


class _Fields(dict[str, Any]):
    """A notice's data, with ids turned into names as the sentence asks for them."""

    def __init__(self, play: Play, data: dict[str, Any]) -> None:
        self.play, self.data = play, data

    def __missing__(self, key: str) -> Any:
        play, data = self.play, self.data
        if key in ("who", "target"):
            return who(play, data[key])
        if key == "items":
            return names.listed(tallied(noun(play, "item", each) for each in data[key]))
        if key in _NOUNS:
            return noun(play, key, data[key])
        derived: dict[str, Callable[[], str]] = {
            "scene": lambda: names.scene_title(play, data["id"]),
            "name": lambda: names.fill(play, data["name"]),
            "on": lambda: "" if data["who"] == data["target"] else f" on {who(play, data['target'])}",
            "pennies": lambda: names.pennies(data["amount"]),
            "rank": lambda: names.rank(data["rank"]),
            "tick": lambda: names.when(play, data["tick"]),
            "date": lambda: names.day_and_block(play, data["tick"]),
        }
        return derived[key]() if key in derived else data[key]


@lru_cache(maxsize=512)
def _agreed(template: str, second_person: bool) -> str:
    return _AGREEMENT.sub(r"\1" if second_person else r"\2", template)


def sentence(play: Play, template: str, data: dict[str, Any]) -> str:
    text = filled(_agreed(template, data.get("who") == PLAYER), _Fields(play, data))
    return names.agreed(text) if "(s)" in template else text


class Told(Notice):
    """A notice that is shown as a paragraph: give it `says`, or a `page` of its own."""

    says: ClassVar[str] = ""
    style: ClassVar[Style] = ""
    brief: ClassVar[str] = ""
    """The template of its phrase in the summary of skipped days, if it has one."""
    in_summary: ClassVar[Literal["", "sentence", "page"]] = ""
    """Whether that summary gives its whole text instead, within the day's line or set apart."""

    def phrase(self, play: Play) -> str:
        return sentence(play, self.says, self.data)

    def page(self, play: Play) -> Page:
        return [Para(capital(self.phrase(play)), self.style)]

    def summary(self, play: Play) -> str:
        """Its phrase in the summary of skipped days, which may be empty."""
        if self.in_summary != "sentence":
            return sentence(play, self.brief, self.data)
        return " ".join(block.text for block in self.page(play) if isinstance(block, Para)).removesuffix(".")


class Line(Told):
    """A notice that is one indented line of a run, as in a fight."""

    def page(self, play: Play) -> Page:
        return [item(capital(self.phrase(play)), self.style)]


class Gain(Told):
    """A small change. The phrases of those that come together share a line."""
