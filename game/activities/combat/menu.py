"""The player's turn in a fight: the map, and the few actions most worth a number."""

from collections.abc import Callable

from game.activities.combat import actions, aims, field
from game.activities.combat.battlefield import battlefield
from game.activities.combat.blows import dodge_chance
from game.activities.combat.verbs import MARK, SAFETY
from game.mechanics.prompts import MenuBuilder
from game.text.menu import MORE, Menu, MenuLine
from game.world.events import Action
from game.world.frames import Fight
from game.world.play import Play
from game.world.refs import ref

_TOOLBAR = (
    MenuLine("End turn", "", ("pass",)),
    MenuLine("Auto turn", "", ("auto", "turn")),
    MenuLine("More", "", MORE),
)
_SHOWN_BLOWS = 4
_SHOWN_THINGS = 3
_WORTH_OFFERING_A_DODGE = 0.25


def _for_the_aim(menu: MenuBuilder, fight: Fight) -> list[MenuLine]:
    play, aim = menu.play, aims.of(menu.play, fight)
    wanted: list[tuple[Action, str]] = [(("move", SAFETY), "")]
    if aims.is_carrying(play, fight):
        wanted.append((("flee",), "Make for the exit with it"))
    elif aim and aim.kind == "hold":
        wanted.append((("move", MARK), ""))
    deed = "Fetch" if aim and aim.kind == "fetch" else "Work"
    things = [thing for thing in aims.things(play, fight) if menu.allows(("work", thing))]
    nearest = sorted(things, key=lambda thing: actions.outlay(play, ("work", thing))[1])[:_SHOWN_THINGS]
    wanted += [(("work", thing), f"{deed} the {thing}") for thing in things if thing in nearest]
    return [menu.line(action, label) for action, label in wanted if menu.allows(action)]


def turn(best_moves: Callable[[Play, Fight], list[Action]], menu: MenuBuilder, fight: Fight) -> Menu:
    """`best_moves` gives the blows and tricks that are worth a line, the best first."""
    play = menu.play
    board, own = field.board(play, fight), field.acting(play)[1]
    hostile = best_moves(play, fight)[:_SHOWN_BLOWS]
    unlike: dict[tuple[Action, str], MenuLine] = {}
    for line in map(menu.line, hostile):  # the same blow at the same odds is listed for one foe only
        unlike.setdefault((line.action[:-1], line.note), line)
    entries = [*_for_the_aim(menu, fight), *unlike.values()]
    if not hostile and field.clearance(play, fight, own, own.at) > 1:
        foes = sorted(field.enemies(fight, own), key=lambda foe: board.distance(own.at, foe.at))
        moves = [("move", ref("person", foe.id)) for foe in foes]
        entries += [menu.line(move) for move in moves if menu.allows(move)][:1]
    entries += menu.groups([("order", "Order…", "tell an ally what to do; free")])
    entries += menu.lines("surge")
    if dodge_chance(play, play.player, play.tables.dodge_level) >= _WORTH_OFFERING_A_DODGE:
        entries += menu.lines("dodge")
    entries += [
        MenuLine("Pass", "end your turn, keeping spare AP", ("pass",)),
        MenuLine("Auto", "this turn; `auto fight` plays it all", ("auto", "turn")),
        MenuLine("More…", "cast, use, move, flee; `1 x3` repeats", MORE),
    ]
    return Menu(battlefield(play, fight), entries, toolbar=_TOOLBAR)
