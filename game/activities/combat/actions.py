"""What the actions of whoever's turn it is would take: their AP, routes, targets, spells and items."""

from game.activities.combat import aims, blows, events, field, watching, windups
from game.activities.combat.board import DIRECTIONS, Stride
from game.activities.combat.field import acting
from game.content.grammar import counted
from game.content.schema.magic import Power
from game.mechanics import inventory, stats, statuses
from game.rules.names import Move
from game.world.events import Action
from game.world.frames import Fight, Fighter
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
    strides = [f"{stride.gait} {stride.direction}" for stride, _ in route]
    squares = sum(len(stride.squares) for stride, _ in route)
    play.emit(events.Moves(who=fighter.id, strides=strides, number=squares, amount=field.fare(route)))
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
    if name not in ("safety", "mark"):
        return field.route(play, fight, fighter, field.refuges(play, fight, fighter, name))
    if name == "mark" and (aim := aims.of(play, fight)) and aims.is_racing(play, fight, fighter):
        return field.route(play, fight, fighter, frozenset(aims.scoring_squares(play, fight, aim)))
    danger, marks = windups.danger(play, fight), frozenset(aims.marks(play, fight))
    free = marks - field.occupied(fight, fighter)
    clear = frozenset(square for square in free if not aims.guards(play, fight, square))
    if name == "mark":
        return field.route(play, fight, fighter, clear - danger or free - danger or clear or free)
    unsafe = danger if fighter.at in danger else danger | watching.watched(play, fight)
    return field.route(play, fight, fighter, frozenset(field.board(play, fight).floor) - unsafe)


def stride_route(play: Play, direction: str, squares: str) -> Route | None:
    """The cheapest way to the square that is so many along in a direction."""
    fight, fighter, _ = acting(play)
    end = field.board(play, fight).shifted(fighter.at, *(part * int(squares) for part in DIRECTIONS[direction]))
    return None if end is None else square_route(play, end)


def square_route(play: Play, end: int) -> Route | None:
    fight, fighter, _ = acting(play)
    if not field.board(play, fight).walkable(end) or end in field.occupied(fight, fighter):
        return None
    return field.route(play, fight, fighter, frozenset([end]))


def work_route(play: Play, thing: str) -> Route | None:
    fight, fighter, _ = acting(play)
    return field.route(play, fight, fighter, aims.beside(play, fight, aims.things(play, fight)[thing]))


def work_cost(play: Play) -> int:
    aim = aims.of(play, acting(play)[0])
    return aim.ap if aim else 0


def outlay(play: Play, action: Action) -> tuple[int, int]:
    """The square on which a legal action would leave the fighter this turn, and the AP that all of it would take."""
    (fight, fighter, person), (verb, *args) = acting(play), action
    route: Route | None = None
    cost = 0
    if verb == "attack":
        route, cost = attack_route(play, args[0]), cost_of(play, "attack")
    elif verb == "cast":
        route, cost = casting_route(play, play.spell(args[0]), args[1]), play.spell(args[0]).ap
    elif verb == "work":
        route, cost = work_route(play, args[0]), work_cost(play)
    elif verb == "move":
        route = move_route(play, args[0])
    elif verb == "use":
        cost = item_cost(play, args[0])
    elif verb in ("throw", "dodge"):
        cost = cost_of(play, "throw" if verb == "throw" else "dodge")
    elif verb in field.GAITS:
        strides = field.board(play, fight).strides(fighter.at)
        route = [(s, field.prices(play, person)[s.gait]) for s in strides if (s.gait, s.direction) == action]
    walked = affordable(route or [], fighter.ap)
    return walked[-1][0].squares[-1] if walked else fighter.at, field.fare(route or []) + cost


def would_come_back(play: Play, action: Action) -> bool:
    """Whether an action casts or uses something on a foe, from a square that they are watching."""
    fight = play.top(Fight)
    if action[0] not in ("cast", "use") or not watching.watched(play, fight):
        return False
    power = play.spell(action[1]) if action[0] == "cast" else kit(play).get(action[1])
    target = aim(play, power, action[2]) if power else None
    return target is not None and outlay(play, action)[0] in watching.squares(play, fight, target)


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


def vantage(play: Play, fight: Fight, caster: Fighter, target: Fighter, reach: int) -> Route | None:
    """The cheapest way to a square that has a target within reach, and that they are not watching."""
    if not target.watching:
        return field.approach(play, fight, caster, target, reach)
    unwatched = field.board(play, fight).within(target.at, reach) - watching.squares(play, fight, target)
    return field.route(play, fight, caster, unwatched)


def casting_route(play: Play, power: Power, name: str) -> Route:
    """The walk that brings a target within a spell's range, if one is needed and leaves AP to begin the spell."""
    (fight, fighter, _), target = acting(play), aim(play, power, name)
    if power.blink or not power.range or not out_of_range(play, target, power.range):
        return []
    route = vantage(play, fight, fighter, target, power.range) or []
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
