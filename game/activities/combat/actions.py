"""What a fighter can do on their turn. The player, allies and enemies all use these."""

from collections.abc import Iterator

from game.activities.combat import blows, field, turns
from game.activities.combat.board import DIRECTIONS, Gait, Stride
from game.activities.combat.field import acting
from game.activities.combat.turns import FIGHT
from game.activities.exploring.exploring import is_harmful
from game.content.grammar import counted
from game.content.schema.magic import Power
from game.mechanics import inventory, stats, statuses, tag_solutions
from game.mechanics.verbs import Slot, words
from game.rules.names import Move
from game.world.frames import Casting, Fight, Fighter
from game.world.person import Held
from game.world.play import Play

Route = list[tuple[Stride, int]]
FOE = Slot("person", lambda play: [enemy.id for enemy in field.enemies(*acting(play)[:2])])
ANY_FIGHTER = Slot("person", lambda play: [fighter.id for fighter in field.standing(play.top(Fight))], "on", True)


def _short_of(play: Play, cost: int) -> str | None:
    ap = acting(play)[1].ap
    return f"That takes {cost} AP and you have {ap}." if cost > ap else None


def cost_of(play: Play, move: Move) -> int:
    return stats.ap_cost(play, acting(play)[2], move)


def _brings_self_to(play: Play, cost: int, violent: bool) -> bool:
    """Pay for an action, and return whether Fear and Rage allow it. The AP are spent either way."""
    _, fighter, person = acting(play)
    fighter.ap -= cost
    if status := statuses.stopped_by(play, person, violent, play.dice):
        play.tell("balks", who=fighter.id, status=status)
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


def _travel(play: Play, route: Route, charging: bool = False) -> bool:
    fight, fighter, _ = acting(play)
    if not route:
        return True
    if not _brings_self_to(play, field.fare(route), charging or _closes(play, route[-1][0].squares[-1])):
        return False
    play.tell("moves", who=fighter.id, strides=[f"{s.gait} {s.direction}" for s, _ in route], amount=field.fare(route))
    for stride, _ in route:
        for square in stride.squares:
            if not fighter.out:
                blows.tread(play, fight, fighter, square)
    return not fighter.out


def _stride(play: Play, gait: Gait, direction: str) -> Route | str:
    """The one stride, or why it cannot be taken."""
    fight, fighter, person = acting(play)
    prices, taken = field.prices(play, person), field.occupied(fight, fighter)
    if gait not in prices:
        return "You are carrying too much to run."
    for stride in field.board(play, fight).strides(fighter.at):
        if (stride.gait, stride.direction) == (gait, direction) and all(s not in taken for s in stride.squares):
            return _short_of(play, prices[gait]) or [(stride, prices[gait])]
    return "The way is blocked."


def _declare_gait(gait: Gait, summary: str) -> None:
    def refuse(play: Play, direction: str) -> str | None:
        found = _stride(play, gait, direction)
        return found if isinstance(found, str) else None

    def go(play: Play, direction: str) -> None:
        found = _stride(play, gait, direction)
        assert not isinstance(found, str)
        _travel(play, found)

    go.__doc__ = summary
    FIGHT.verb(gait, words(*DIRECTIONS), refuse=refuse)(go)


def attack_route(play: Play, name: str) -> Route | None:
    fight, fighter, person = acting(play)
    return field.approach(play, fight, fighter, field.named(fight, name), blows.reach(play, person))


def _cannot_attack(play: Play, name: str) -> str | None:
    route = attack_route(play, name)
    return (
        "There is no way through to them."
        if route is None
        else _short_of(play, field.fare(route) + cost_of(play, "attack"))
    )


@FIGHT.verb("attack", FOE, refuse=_cannot_attack)
def attack(play: Play, name: str) -> None:
    """Close in by the cheapest path and strike."""
    fight, fighter, _ = acting(play)
    arrived = _travel(play, attack_route(play, name) or [], charging=True)
    if arrived and _brings_self_to(play, cost_of(play, "attack"), violent=True):
        blows.strike(play, fight, fighter, field.named(fight, name))


def _out_of_range(play: Play, target: Fighter, reach: int) -> str | None:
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
    if power.blink or not power.range or not _out_of_range(play, target, power.range):
        return []
    route = field.approach(play, fight, fighter, target, power.range) or []
    return route if field.fare(route) < fighter.ap else []


def _bad_target(play: Play, power: Power, name: str, may_walk: bool = False) -> str | None:
    fighter, target = acting(play)[1], aim(play, power, name)
    if not blows.has_fight_use(power):
        return "That is no use in a fight."
    if blows.is_hostile(power, fighter, target):
        if target.side == fighter.side and not (target is fighter and power.area and not power.range):
            return "Aim that at an enemy."
    elif power.blink:
        return None
    elif target.side != fighter.side:
        return "That would only help them."
    return None if may_walk and casting_route(play, power, name) else _out_of_range(play, target, power.range)


def _aimed(play: Play, powers: dict[str, Power]) -> Iterator[tuple[str, str]]:
    fight = play.top(Fight)
    return (
        (name, each.id)
        for name, power in powers.items()
        if blows.has_fight_use(power)
        for each in field.standing(fight)
    )


def spellbook(play: Play) -> dict[str, Power]:
    return {name: play.spell(name) for name in stats.known_spells(play, acting(play)[2])}


def _cannot_cast(play: Play) -> str | None:
    _, fighter, person = acting(play)
    if reason := tag_solutions.no_mana(person):
        return reason
    return "You are already gathering a spell." if fighter.casting else _short_of(play, 1)


@FIGHT.verb(
    "cast",
    Slot("spell", spellbook),
    ANY_FIGHTER,
    barred=_cannot_cast,
    refuse=lambda play, name, target: _bad_target(play, play.spell(name), target, may_walk=True),
    offers=lambda play: _aimed(play, spellbook(play)),
)
def cast(play: Play, name: str, target: str) -> None:
    """Cast a learned spell, walking into range first. If you are short of AP, the rest is paid on later turns."""
    fight, fighter, _ = acting(play)
    spell = play.spell(name)
    target = aim(play, spell, target).id
    if not _travel(play, casting_route(play, spell, target)):
        return
    paid = min(spell.ap, fighter.ap)
    if _brings_self_to(play, paid, is_harmful(spell)):
        fighter.casting = Casting(name, target, spell.ap - paid, spell.turns)
        turns.work_spell(play, fight, fighter)


def kit(play: Play) -> dict[str, Power]:
    return {held.item: power for held in acting(play)[2].bag if (power := inventory.usable(play, held))}


def item_cost(play: Play, item: str) -> int:
    return cost_of(play, "card" if play.content.items[item].kind == "card" else "item")


def in_hand(play: Play, item: str) -> tuple[Held, Power]:
    held = inventory.find_usable(play, acting(play)[2], item)
    power = inventory.usable(play, held) if held else None
    assert held and power
    return held, power


@FIGHT.verb(
    "use",
    Slot("item", kit),
    ANY_FIGHTER,
    refuse=lambda play, item, name: (
        _bad_target(play, in_hand(play, item)[1], name) or _short_of(play, item_cost(play, item))
    ),
    offers=lambda play: _aimed(play, kit(play)),
)
def use(play: Play, item: str, name: str) -> None:
    """Play a card, drink a potion, or set off a canister or contraption."""
    fight, fighter, person = acting(play)
    held, power = in_hand(play, item)
    if _brings_self_to(play, item_cost(play, item), is_harmful(power)):
        target = aim(play, power, name)
        play.tell("uses", who=fighter.id, item=item, target=target.id)
        inventory.use_up(person, held)
        blows.unleash(play, fight, fighter, power, target, held)


@FIGHT.verb(
    "throw",
    FOE.after("at"),
    barred=lambda play: blows.no_throw(play, acting(play)[1]) or _short_of(play, cost_of(play, "throw")),
    refuse=lambda play, name: _out_of_range(play, field.named(play.top(Fight), name), play.tables.throw_range),
)
def throw(play: Play, name: str) -> None:
    """Throw whatever is lying about, if you have no ranged weapon or spell."""
    fight, fighter, _ = acting(play)
    if _brings_self_to(play, cost_of(play, "throw"), violent=True):
        fighter.throws += 1
        blows.strike(play, fight, fighter, field.named(fight, name), thrown=True)


def _destinations(play: Play) -> list[str]:
    fight, fighter, _ = acting(play)
    others = [f"person:{each.id}" for each in field.standing(fight) if each is not fighter]
    return [*others, "word:cover", "word:away", "word:exit"]


def move_route(play: Play, destination: str) -> Route | None:
    fight, fighter, _ = acting(play)
    kind, _, name = destination.partition(":")
    if kind == "person":
        return field.approach(play, fight, fighter, field.named(fight, name), 1)
    return field.route(play, fight, fighter, field.refuges(play, fight, fighter, name))


def _cannot_move(play: Play, destination: str) -> str | None:
    route = move_route(play, destination)
    if not route:
        return "There is no way there." if route is None else "You are there already."
    return _short_of(play, route[0][1])


@FIGHT.verb("move", Slot("any", _destinations, "to"), refuse=_cannot_move)
def move(play: Play, destination: str) -> None:
    """Head for someone, for `cover`, for the `exit` or just `away`, as far as your AP will take you."""
    _travel(play, affordable(move_route(play, destination) or [], acting(play)[1].ap))


def _cannot_dodge(play: Play) -> str | None:
    _, fighter, person = acting(play)
    if inventory.burden(play, person) != "free":
        return "You are carrying too much to dodge."
    return "You are ready to dodge already." if fighter.dodging else _short_of(play, cost_of(play, "dodge"))


@FIGHT.verb("dodge", barred=_cannot_dodge)
def dodge(play: Play) -> None:
    """Get ready to avoid the next attack that would hit you."""
    fighter = acting(play)[1]
    if _brings_self_to(play, cost_of(play, "dodge"), violent=False):
        fighter.dodging = True
        play.tell("readies", who=fighter.id)


@FIGHT.verb("surge", barred=lambda play: "Once a turn." if acting(play)[1].surged else None)
def surge(play: Play) -> None:
    """Try a Will check for more AP. It is made for you unless you say `standing surge off`."""
    turns.surge(play, *acting(play)[1:])


@FIGHT.verb("pass")
def end_turn(play: Play) -> None:
    """End your turn, and keep your AP for the next."""
    play.top(Fight).state = "end"


@FIGHT.verb("auto", words("turn", "fight").after("", optional=True), offers=lambda play: [("turn",), ("fight",)])
def auto(play: Play, span: str) -> None:
    """Let your instincts play this `turn` or the whole `fight`."""
    play.top(Fight).auto = span or "turn"


@FIGHT.verb(
    "flee", barred=lambda play: None if move_route(play, "word:exit") == [] else _cannot_move(play, "word:exit")
)
def flee(play: Play) -> None:
    """Make for an exit, and leave by it if you get there."""
    fighter, route = acting(play)[1], move_route(play, "word:exit") or []
    part = affordable(route, fighter.ap)
    if _travel(play, part) and len(part) == len(route):
        blows.leave(play, fighter, "fled")


@FIGHT.verb("yield")
def give_up(play: Play) -> None:
    """Give up. It counts as a loss."""
    blows.leave(play, acting(play)[1], "yielded")


@FIGHT.verb(
    "recall",
    barred=lambda play: None if inventory.carries(play, acting(play)[2], "bracelet") else "You have no bracelet on.",
)
def recall(play: Play) -> None:
    """Leave by bracelet, for the infirmary. It costs the next block."""
    _, fighter, person = acting(play)
    blows.leave(play, fighter, "fled")
    stats.knock_out(play, person)
    play.spend_block()


_declare_gait("step", "Step one square.")
_declare_gait("run", "Run in a straight line.")
_declare_gait("jump", "Jump in a straight line, over gaps and low obstacles.")
