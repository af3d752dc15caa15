"""The player's turn in a fight: the map, and the few actions most worth a number."""

from game.activities.combat import actions, field
from game.activities.combat.battlefield import battlefield
from game.activities.combat.blows import dodge_chance
from game.mechanics.prompts import MenuBuilder
from game.mechanics.tag_solutions import is_harmful
from game.text.menu import MORE, Menu, MenuLine
from game.world.events import Action
from game.world.frames import Fight
from game.world.refs import ref

_SHOWN_BLOWS = 4
_WORTH_OFFERING_A_DODGE = 0.25


def turn(menu: MenuBuilder, fight: Fight) -> Menu:
    play = menu.play
    board, own = field.board(play, fight), field.acting(play)[1]

    def distance(action: Action) -> int:
        return board.distance(own.at, field.named(fight, action[-1]).at)

    powers = actions.kit(play) | actions.spellbook(play)
    blows = [
        action for verb in ("attack", "cast", "use", "throw") for action in sorted(menu.options(verb), key=distance)
    ]
    hostile = [action for action in blows if len(action) == 2 or is_harmful(play.campaign, powers[action[1]])]
    nearest = {action[:-1]: action for action in reversed(hostile)}
    entries = [menu.line(action) for action in hostile if action in nearest.values()][:_SHOWN_BLOWS]
    if not menu.options("attack") and field.clearance(play, fight, own, own.at) > 1:
        foes = sorted(field.enemies(fight, own), key=lambda foe: board.distance(own.at, foe.at))
        moves = [("move", ref("person", foe.id)) for foe in foes]
        entries += [menu.line(move) for move in moves if menu.allows(move)][:1]
    entries += menu.lines("surge")
    if dodge_chance(play, play.player, play.tables.dodge_level) >= _WORTH_OFFERING_A_DODGE:
        entries += menu.lines("dodge")
    entries += [
        MenuLine("Pass", "end your turn, keeping spare AP", ("pass",)),
        MenuLine("Auto", "this turn; `auto fight` plays it all", ("auto", "turn")),
        MenuLine("More…", "cast, use, move, dodge, flee", MORE),
    ]
    tip = "Add `x3` to a number or a command to do it three times." if fight.round == 1 and hostile else ""
    return Menu(battlefield(play, fight), entries, below=tip)
