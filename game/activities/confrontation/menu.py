"""The prompts of a confrontation."""

from game.activities.confrontation import confrontation
from game.mechanics import stats
from game.mechanics.prompts import MenuBuilder
from game.text.menu import Menu
from game.text.names import capital
from game.text.page import Para, item
from game.world.frames import Confrontation

_SHOWN_SPELLS = 3


def moves(menu: MenuBuilder, frame: Confrontation) -> Menu:
    play, foe = menu.play, menu.play.person(frame.foe)
    casts = sorted(menu.options("cast"), key=lambda cast: -confrontation.chance(play, frame, "attack", cast[1]))
    entries = menu.lines("stand", "attack") + [menu.line(cast) for cast in casts[:_SHOWN_SPELLS]]
    if len(casts) > _SHOWN_SPELLS:
        entries += menu.groups([("cast", "Cast…", "")])
    entries += menu.lines("flee", "yield")
    own, theirs = (stats.health(play, person.hp) for person in (play.player, foe))
    return Menu([item(f"You: {own}. {capital(foe.called)}: {theirs}.", "dim")], entries)


def flourishes(menu: MenuBuilder, frame: Confrontation) -> Menu:
    return Menu([Para("How does it go?", "dim")], menu.lines(), enter_picks_first=True)
