"""The choice of an improvised spell's scope."""

from game.mechanics.prompts import MenuBuilder
from game.rules.names import DURATIONS, EFFECTS, REACHES
from game.text.menu import Menu
from game.text.names import noun
from game.text.page import item, title
from game.world.frames import Improvising

_SCOPES = {"Effect": EFFECTS, "Reach": REACHES, "Duration": DURATIONS}
_LABELS: dict[str, str] = {word: f"{part}: {word}" for part, words in _SCOPES.items() for word in words}


def plan(menu: MenuBuilder, frame: Improvising) -> Menu:
    effect, reach, duration = frame.scope.split()
    changes = [menu.line(action, _LABELS[action[1]]) for action in menu.options("choose")]
    return Menu(
        [
            title(f"Improvising {noun(menu.play, 'tag', frame.tag)}"),
            item(f"Effect: {effect}. Reach: {reach}. Duration: {duration}."),
        ],
        [*menu.lines("cast"), *changes, *menu.lines("cancel")],
        below="Fill a room to uncover its secrets, or make it last to save it for an obstacle. "
        "To aim at one thing, cancel and `cast TAG on THING`.",
    )
