"""What the player could do about one square of the map, which is what a tap on it asks."""

from game.activities.combat import actions, aims, field
from game.activities.combat.battlefield import TERRAIN, battlefield
from game.activities.combat.board import EXIT
from game.activities.combat.verbs import TO_SQUARE
from game.content.problems import Refused
from game.mechanics.prompts import MenuBuilder
from game.text import names
from game.text.menu import Menu, MenuLine
from game.text.page import title
from game.world.events import Action
from game.world.frames import Fight, Fighter
from game.world.person import PLAYER
from game.world.refs import ref


def _aimed_at(menu: MenuBuilder, fighter: Fighter) -> list[MenuLine]:
    aimed = [
        action
        for action in menu.options("cast", "use", "attack", "throw", "move", "order")
        if action[-1] in (fighter.id, ref("person", fighter.id)) or action[:2] == ("order", fighter.id)
    ]
    return [*map(menu.line, aimed), *(menu.lines("dodge") if fighter.id == PLAYER else [])]


def options(menu: MenuBuilder, name: str) -> Menu:
    """The map with a square and the way to it picked out, and the actions that concern it."""
    play, fight = menu.play, menu.play.top(Fight)
    board = field.board(play, fight)
    if (square := board.named.get(name)) is None:
        raise Refused(f"The squares run from a1, at the top left, to {board.names[-1]}.")
    thing = next((each for each, at in aims.things(play, fight).items() if at == square), "")
    wanted: list[tuple[Action, str]] = [(("work", thing), f"Work the {thing}")] if thing else []
    way: list[int] = []
    if fighter := next((each for each in field.standing(fight) if each.at == square), None):
        heading, entries = names.capital(names.who(play, fighter.id)), _aimed_at(menu, fighter)
    else:
        heading, entries = f"Square {name}: {thing or TERRAIN.get(board.cells[square], 'open ground')}", []
        wanted.append(((TO_SQUARE, name), "Move there"))
        wanted += [(("flee",), "Flee by the nearest exit")] if board.cells[square] == EXIT else []
        route = actions.affordable(actions.square_route(play, square) or [], field.acting(play)[1].ap)
        way = [trodden for stride, _ in route for trodden in stride.squares]
    entries += [menu.line(action, label) for action, label in wanted if menu.allows(action)]
    locked = [(label, why) for action, label in wanted if (why := menu.verbs[action[0]].refusal(play, action[1:]))]
    marked = dict.fromkeys(way, "way") | {square: "picked"}
    note = "" if entries or locked else "There is nothing that you can do to them just now."
    return Menu([*battlefield(play, fight, marked), title(heading)], entries, locked, note)
