"""The menu of the present prompt, and the lists that `more` leads to."""

import re
from typing import get_args

from game.activities.combat import squares
from game.activities.registry import FREE_TIME
from game.console.lexicon import Lexicon
from game.fsm.registry import FLOWS
from game.mechanics.prompts import MenuBuilder
from game.mechanics.verbs import Heading
from game.text.menu import Menu, MenuLine
from game.text.names import capital
from game.text.page import Page, title
from game.world import frames
from game.world.events import Action
from game.world.play import Play

_COMMANDS: dict[Heading, tuple[str, ...]] = {
    "information": (
        "look", "sheet", "journal", "timetable", "who", "map", "inventory", "spells", "recipes", "grades",
        "rankings", "ambitions", "crops", "paper", "hint",
    ),
    "shopping": ("shop",),
    "casebook": ("casebook", "suspects"),
    "game": ("help", "rules", "odds", "undo", "save", "load", "quit", "again", "export"),
}  # fmt: skip
HEADINGS: dict[str, tuple[str, ...]] = {
    heading: (*_COMMANDS.get(heading, ()), *(name for name, verb in FREE_TIME.items() if verb.heading == heading))
    for heading in get_args(Heading)
}
"""Every command of free time, grouped as `help` and `more` show them."""


def headings(play: Play) -> dict[str, list[str]]:
    """`HEADINGS`, less the verbs that the campaign does not have, and the casebook if it has no case."""
    absent = FREE_TIME.keys() - FREE_TIME.under(play).keys()
    found = {heading: [name for name in names if name not in absent] for heading, names in HEADINGS.items()}
    return {heading: names for heading, names in found.items() if heading != "casebook" or play.content.questions}


def _builder(lexicon: Lexicon) -> MenuBuilder:
    return MenuBuilder(lexicon.play, lexicon.game.verbs, lexicon.command)


def entry(lexicon: Lexicon, action: Action) -> MenuLine:
    return _builder(lexicon).line(action)


def menu(lexicon: Lexicon) -> Menu:
    frame = lexicon.game.frame
    return FLOWS[type(frame)].prompts[frame.state].menu(_builder(lexicon), frame)


def square(lexicon: Lexicon, name: str) -> Menu:
    return squares.options(_builder(lexicon), name)


def _gist(summary: str) -> str:
    return re.split(r"[.:;] ", summary)[0].rstrip(".")


def everything(lexicon: Lexicon, heading: str, others: dict[str, str]) -> Menu:
    """Every verb that could be used now. In free time there are so many that they come under headings."""
    verbs, free = lexicon.game.verbs, isinstance(lexicon.game.frame, frames.AtLiberty)
    if free and heading not in HEADINGS:
        return Menu(
            [],
            [
                MenuLine(capital(name) + "…", ", ".join(words[:6]), ("more", name))
                for name, words in headings(lexicon.play).items()
            ],
        )
    entries = []
    for name in HEADINGS[heading] if free else verbs:
        if name in verbs and verbs[name].view == name and verbs[name].bar(lexicon.play) is None:
            starts = dict.fromkeys(action[:2] for action in verbs[name].options(lexicon.play))
            entries += [MenuLine(capital(name), _gist(others[name]), (name,)), *(entry(lexicon, n) for n in starts)]
        elif name in verbs and verbs[name].bar(lexicon.play) is None:
            entries.append(
                MenuLine(
                    capital(name) + "…" * bool(verbs[name].slots),
                    _gist(verbs[name].run.__doc__ or "") + "; takes the block" * bool(verbs[name].time),
                    (name,),
                )
            )
        elif name in others and name not in verbs:
            entries.append(MenuLine(capital(name), _gist(others[name]), (name,)))
    barred = [
        (capital(name), verbs[name].bar(lexicon.play) or "") for name in HEADINGS.get(heading, ()) if name in verbs
    ]
    above: Page = [title(capital(heading))] if free else []
    return Menu(above, entries, [each for each in barred if each[1]], below="`back` returns to the main list.")
