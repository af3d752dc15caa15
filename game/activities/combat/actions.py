"""What the actions of whoever's turn it is would take: their AP, routes, targets, spells and items."""

from game.activities.combat import blows, events, field
from game.activities.combat.board import Stride
from game.activities.combat.field import acting
from game.content.grammar import counted
from game.content.schema.magic import Power
from game.mechanics import inventory, stats, statuses
from game.rules.names import Move
from game.world.frames import Fighter
from game.world.person import Held
from game.world.play import Play
from game.world.refs import Ref

Route = list[tuple[Stride, int]]


def cost_of(play: Play, move: Move) -> int:
    return stats.ap_cost(play, acting(play)[2], move)


def commit(play: Play, cost: int, violent: bool) -> bool:
    """Pay for an action, and return whether statuses allow it. The AP are spent either way."""
    _, fighter, person = acting(play)
    fighter.ap -= cost
    if status := statuses.stopped_by(play, person, violent, play.dice):
        play.emit(events.Balks(who=fighter.id, status=status))
    return not status


def affordable(route: Route, ap: int) -> Route:
    """As much of a route as some AP will pay for."""
    while field.fare(route) > ap:
        route = route[:-1]
    return route


def _closes(play: Play, end: int) -> bool:
    fight, fighter, _ = acting(play)
    distance = field.board(play, fight).distance
    return any(distance(end, enemy.at) < distance(fighter.at, enemy.at) for enemy in field.enemies(fight, fighter))


def travel(play: Play, route: Route, charging: bool = False) -> bool:
    """Pay for a route and follow it. Returns whether the fighter reached its end and is still in the fight."""
    fight, fighter, _ = acting(play)
    if not route:
        return True
    if not commit(play, field.fare(route), charging or _closes(play, route[-1][0].squares[-1])):
        return False
    play.emit(
        events.Moves(who=fighter.id, strides=[f"{s.gait} {s.direction}" for s, _ in route], amount=field.fare(route))
    )
    for stride, _ in route:
        for square in stride.squares:
            if not fighter.out:
                blows.tread(play, fight, fighter, square)
    return not fighter.out


def attack_route(play: Play, name: str) -> Route | None:
    fight, fighter, person = acting(play)
    return field.approach(play, fight, fighter, field.named(fight, name), blows.reach(play, person))


def move_route(play: Play, destination: str) -> Route | None:
    fight, fighter, _ = acting(play)
    kind, name = Ref.parse(destination)
    if kind == "person":
        return field.approach(play, fight, fighter, field.named(fight, name), 1)
    return field.route(play, fight, fighter, field.refuges(play, fight, fighter, name))


def out_of_range(play: Play, target: Fighter, reach: int) -> str | None:
    fight, fighter, _ = acting(play)
    board = field.board(play, fight)
    if (distance := board.distance(fighter.at, target.at)) > reach:
        return f"That reaches {counted(reach, 'square')}, and they are {distance} away."
    return "A wall is in the way." if board.sight(fighter.at, target.at) == "blocked" else None


def aim(play: Play, power: Power, name: str) -> Fighter:
    """The fighter named or, with none named, the obvious one: the nearest enemy, or oneself."""
    fight, fighter, _ = acting(play)
    return field.named(fight, name) if name else field.obvious_target(play, fight, fighter, power)


def casting_route(play: Play, power: Power, name: str) -> Route:
    """The walk that brings a target within a spell's range, if one is needed and leaves AP to begin the spell."""
    (fight, fighter, _), target = acting(play), aim(play, power, name)
    if power.blink or not power.range or not out_of_range(play, target, power.range):
        return []
    route = field.approach(play, fight, fighter, target, power.range) or []
    return route if field.fare(route) < fighter.ap else []


def spellbook(play: Play) -> dict[str, Power]:
    return {name: play.spell(name) for name in stats.known_spells(play, acting(play)[2])}


def kit(play: Play) -> dict[str, Power]:
    """The power of each usable item that the fighter carries."""
    return {held.item: power for held in acting(play)[2].bag if (power := inventory.usable(play, held))}


def item_cost(play: Play, item: str) -> int:
    return cost_of(play, "card" if play.content.items[item].kind == "card" else "item")


def in_hand(play: Play, item: str) -> tuple[Held, Power]:
    held = inventory.find_usable(play, acting(play)[2], item)
    power = inventory.usable(play, held) if held else None
    assert held and power
    return held, power
