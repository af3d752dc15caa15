"""Who stands where in a fight, and what it costs them to move."""

from game.activities.combat.board import EXIT, Board, Gait, Stride, board_of
from game.content.schema.magic import Power
from game.mechanics import inventory, stats
from game.mechanics.tag_solutions import is_harmful
from game.world.frames import Fight, Fighter
from game.world.person import PLAYER, Person
from game.world.play import Play

GAITS: tuple[Gait, ...] = ("step", "run", "jump")
ORDERS = {
    "help": "work at the aim",
    "guard": "tend whoever needs protecting, and fight those nearest them",
    "retreat": "keep away from the foes",
    "wait": "stay put and save AP",
    "fight": "do as they think best",
}
"""What an ally can be told to do, besides attacking one foe."""


def board(play: Play, fight: Fight) -> Board:
    return board_of(fight.grid, play.tables.run_length, play.tables.jump_length)


def acting(play: Play) -> tuple[Fight, Fighter, Person]:
    fight = play.top(Fight)
    fighter = fight.fighters[fight.turn]
    return fight, fighter, play.person(fighter.id)


def standing(fight: Fight) -> list[Fighter]:
    return [fighter for fighter in fight.fighters if not fighter.out]


def enemies(fight: Fight, of: Fighter) -> list[Fighter]:
    return [fighter for fighter in fight.fighters if not fighter.out and fighter.side != of.side]


def allies(fight: Fight) -> list[Fighter]:
    """The player's companions who are still standing."""
    return [fighter for fighter in standing(fight) if not fighter.side and fighter.id != PLAYER]


def is_a(play: Play, fighter: Fighter, name: str) -> bool:
    """Whether a fighter is the character, or one of the creatures, that an encounter names."""
    return name in (fighter.id, play.person(fighter.id).sheet) or (name == "who" and fighter.id == play.who)


def obvious_target(play: Play, fight: Fight, user: Fighter, power: Power) -> Fighter:
    """The nearest enemy for a harmful power with a range, and otherwise its user."""
    if not (is_harmful(play.campaign, power) and power.range):
        return user
    return min(enemies(fight, user), key=lambda enemy: board(play, fight).distance(user.at, enemy.at), default=user)


def named(fight: Fight, name: str) -> Fighter:
    return next(fighter for fighter in fight.fighters if fighter.id == name)


def occupied(fight: Fight, mover: Fighter) -> frozenset[int]:
    return frozenset([fighter.at for fighter in fight.fighters if not fighter.out and fighter is not mover])


def prices(play: Play, person: Person) -> dict[Gait, int]:
    """The AP of each gait open to someone: the burdened cannot run, and the overloaded pay more."""
    burden = inventory.burden(play, person)
    extra = play.tables.overload_ap if burden == "overloaded" else 0
    return {gait: stats.ap_cost(play, person, gait) + extra for gait in GAITS if gait != "run" or burden == "free"}


def route(play: Play, fight: Fight, mover: Fighter, goals: frozenset[int]) -> list[tuple[Stride, int]] | None:
    """The cheapest strides to any of some squares, each with its price."""
    if mover.at in goals:
        return []
    price = prices(play, play.person(mover.id))
    strides = board(play, fight).path(mover.at, goals, tuple(price.items()), occupied(fight, mover))
    return None if strides is None else [(stride, price[stride.gait]) for stride in strides]


def approach(play: Play, fight: Fight, mover: Fighter, target: Fighter, reach: int) -> list[tuple[Stride, int]] | None:
    return route(play, fight, mover, board(play, fight).within(target.at, reach))


def fare(steps: list[tuple[Stride, int]]) -> int:
    return sum(price for _, price in steps)


def exits(play: Play, fight: Fight) -> frozenset[int]:
    return frozenset(board(play, fight).marked(EXIT))


def clearance(play: Play, fight: Fight, mover: Fighter, square: int) -> int:
    """How far a square is from the nearest enemy."""
    ground = board(play, fight)
    return min((ground.distance(square, enemy.at) for enemy in enemies(fight, mover)), default=0)


def refuges(play: Play, fight: Fight, mover: Fighter, kind: str) -> frozenset[int]:
    """Where `move to cover`, `move away` and `move to exit` are heading."""
    ground = board(play, fight)
    if kind == "exit":
        return exits(play, fight)
    if kind == "cover":
        foes = enemies(fight, mover)
        return frozenset(s for s in ground.floor if all(ground.sight(foe.at, s) != "clear" for foe in foes))
    room = {square: clearance(play, fight, mover, square) for square in ground.floor}
    wanted = min(room[mover.at] + 2, max(room.values()))
    return frozenset(square for square, distance in room.items() if distance >= wanted)
