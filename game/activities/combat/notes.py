"""The cost and odds that a fight's menus show beside each action."""

from collections.abc import Callable
from functools import partial

from game.activities.combat import actions, aims, blows, field, watching, windups
from game.activities.combat.board import HAZARD, WATER, Gait
from game.content.schema.magic import Power
from game.mechanics import arithmetic, tag_solutions
from game.mechanics.arithmetic import percent, power_summary
from game.text.names import noun
from game.world.frames import Fight, Fighter
from game.world.person import PLAYER, Held
from game.world.play import Play
from game.world.refs import Ref


def _hit(play: Play, name: str, power: Callable[[Fighter], int], element: str, at: int | None = None) -> str:
    """The chance and the damage against a fighter, as they would be from a square."""
    fight, fighter, _ = field.acting(play)
    target, stood = field.named(fight, name), fighter.at
    fighter.at = stood if at is None else at
    damage = blows.damage_to(play, fight, fighter, target, power(target), element)
    chance = blows.hit_chance(play, fight, fighter, target, element)
    fighter.at = stood
    breaks = " (enough to break the wind-up)" if windups.would_break(play, fight, target, damage) else ""
    return f"{percent(chance)} to hit, {damage} damage{breaks}"


def _with_walk(route: actions.Route, price: str) -> str:
    return f"walk {field.fare(route)} + {price}" if route else price


def _underfoot(play: Play, route: actions.Route) -> str:
    cells = field.board(play, play.top(Fight)).cells
    trodden = [cells[square] for stride, _ in route for square in stride.squares]
    exposed = bool(route) and route[-1][0].squares[-1] in windups.danger(play, play.top(Fight))
    return "; through water" * (WATER in trodden) + "; over a hazard" * (HAZARD in trodden) + "; ends on a !" * exposed


def _trick(play: Play, power: Power, name: str, at: int | None) -> str:
    """Where a hit would push a foe, and whether it would spoil their wind-up or only move it."""
    fight, fighter, _ = field.acting(play)
    if power.blink and name in ("", PLAYER):
        return "; towards the aim" if aims.destinations(play, fight, fighter) else "; away from the foes"
    if not name or not (foe := field.named(fight, name)).side:
        return ""
    source = fighter.at if at is None else at
    end = blows.landing(play, fight, source, foe, power.push)
    ground = {WATER: " into water", HAZARD: " into a hazard"}.get(field.board(play, fight).cells[end], "")
    ground = " under a wind-up" if end in windups.danger(play, fight) - windups.squares(play, fight, foe) else ground
    pushes = f"; pushes{ground}" if end != foe.at and (ground or power.damage) else ""
    if blows.would_spoil(play, fight, source, foe, power):
        return f"{pushes}; spoils the wind-up"
    stood, fighter.at = fighter.at, source
    diverts = blows.would_divert(play, fight, source, foe, power)
    fighter.at = stood
    return f"{pushes}; the wind-up would miss you" if diverts else pushes


def _sent_back(play: Play, power: Power, name: str, at: int | None, held: Held | None) -> str:
    """What a watchful foe would do with a power that is aimed from a square, if they are watching it."""
    fight, fighter, person = field.acting(play)
    foe = actions.aim(play, power, name)
    seen = (fighter.at if at is None else at) in watching.squares(play, fight, foe)
    if not (seen and blows.is_hostile(play.campaign, power, fighter, foe)):
        return ""
    if not power.damage:
        return "will be sent back"
    base = tag_solutions.strength(person, power, "damage", held)
    return f"will be sent back: {blows.damage_to(play, fight, foe, fighter, base, power.element)} damage to you"


def attack(play: Play, name: str) -> str:
    route, cost = actions.attack_route(play, name) or [], actions.cost_of(play, "attack")
    fight, fighter, person = field.acting(play)
    at = route[-1][0].squares[-1] if route else fighter.at
    melee = field.board(play, fight).distance(at, field.named(fight, name).at) == 1
    price = _with_walk(route, f"{cost} AP")
    hit = _hit(
        play, name, partial(blows.attack_power, play, person, melee=melee), blows.attack_element(play, person), at
    )
    return f"{price}; {hit}{_underfoot(play, route)}"


def throw(play: Play, name: str) -> str:
    power = partial(blows.attack_power, play, play.player, melee=False, thrown=True)
    element = blows.attack_element(play, play.player, thrown=True)
    return f"{actions.cost_of(play, 'throw')} AP; {_hit(play, name, power, element)}"


def dodge(play: Play) -> str:
    chance = blows.dodge_chance(play, play.player, play.tables.dodge_level)
    return f"{actions.cost_of(play, 'dodge')} AP; {percent(chance)} to avoid the next hit"


def aimed(verb: str, play: Play, name: str, target: str = "") -> str:
    held, power = actions.in_hand(play, name) if verb == "use" else (None, play.spell(name))
    price = f"{actions.item_cost(play, name)} AP" if held else arithmetic.spell_cost(play.spell(name))
    route = [] if held else actions.casting_route(play, power, target)
    if not held and (owed := field.fare(route) + play.spell(name).ap - field.acting(play)[1].ap) > 0:
        price += f", {owed} of it paid later"
    price, at = _with_walk(route, price), route[-1][0].squares[-1] if route else None
    if sent_back := _sent_back(play, power, target, at, held):
        return f"{price}; {sent_back}"
    if not (power.damage and target and target != PLAYER) or blows.dodge_level(power):
        return f"{price}; {power_summary(play, power, held, play.top(Fight))}{_trick(play, power, target, at)}"
    extras = "".join(f", {noun(play, 'status', status)}" for status in power.status) + ", area" * bool(power.area)
    extras += f", slows by {power.slow} AP" if power.slow else ""
    extras += f", gives {noun(play, 'trait', power.trait)}" if power.trait else ""
    hit = _hit(play, target, lambda _: tag_solutions.strength(play.player, power, "damage", held), power.element, at)
    return f"{price}; {hit}{extras}{_trick(play, power, target, at)}{_underfoot(play, route)}"


def move(play: Play, destination: str) -> str:
    return _journey(play, actions.move_route(play, destination) or [])


def stride_along(play: Play, direction: str = "", squares: str = "") -> str:
    return _journey(play, actions.stride_route(play, direction, squares) or []) if squares else ""


def to_square(play: Play, name: str) -> str:
    return _journey(play, actions.square_route(play, field.board(play, play.top(Fight)).named[name]) or [])


def _journey(play: Play, route: actions.Route) -> str:
    ap = field.acting(play)[1].ap
    return f"{field.fare(route)} AP" + ", part of the way now" * (field.fare(route) > ap) + _underfoot(play, route)


def stride(gait: Gait, play: Play, direction: str) -> str:
    return f"{field.prices(play, play.player).get(gait, 0)} AP"


def work(play: Play, thing: str) -> str:
    route, cost = actions.work_route(play, thing) or [], actions.work_cost(play)
    price = _with_walk(route, f"{cost} AP")
    short = field.fare(route) + cost > field.acting(play)[1].ap
    return price + ", part of the way now" * short + _underfoot(play, route)


def order(play: Play, name: str, what: str = "") -> str:
    return f"free; {field.ORDERS.get(Ref.parse(what)[1], 'attack that foe')}" if what else "free"
