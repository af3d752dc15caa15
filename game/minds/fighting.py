"""How anyone fights when the player is not choosing: enemies, allies, and the player on `auto`."""

from collections.abc import Iterable
from typing import NamedTuple

from game.content.schema.fields import Tactics
from game.content.schema.magic import Power
from game.school import body, confrontation
from game.school.exploring import is_harmful
from game.school.fight import actions, blows, field
from game.school.fight.turns import FIGHT
from game.school.play import Play
from game.world.events import Action
from game.world.frames import Confrontation, Fight, Fighter
from game.world.person import Person

PASS: Action = ("pass",)
STATUS_WORTH = 2
WORTH_DODGING = 0.3
_HINDRANCES = ("wet", "slippery", "poison", "fear")
_TASTE: dict[Tactics, dict[str, int]] = {
    "brute": {"attack": 30, "cast": 5},
    "skirmisher": {"throw": 14, "use": 12, "cast": 7},
    "caster": {"cast": 14, "use": 12},
    "coward": {"throw": 14, "cast": 12, "attack": 7},
    "healer": {"cast": 12},
}
"""How much each temperament likes a kind of action, where 10 is indifference."""


class Blow(NamedTuple):
    action: Action
    damage: int
    ap: int
    reach: int
    turns: int = 0


class Resource(NamedTuple):
    verb: str
    name: str
    power: Power
    ap: int
    turns: int


def legal(play: Play, action: Action) -> bool:
    return FIGHT.verbs[action[0]].refusal(play, action[1:]) is None


def _below(play: Play, person: Person, share: int) -> bool:
    """Whether someone has less than a half, a third or some other share of their HP."""
    return person.hp * share < body.max_hp(play, person)


def _powers(play: Play, fighter: Fighter, person: Person) -> list[Resource]:
    """Each spell and item to hand. Cards go blank anyway; whatever would keep is saved until they are hurt."""
    found = [
        Resource("use", name, power, actions.item_cost(play, name), 0)
        for name, power in actions.kit(play).items()
        if play.content.items[name].kind == "card" or person.role == "creature" or _below(play, person, 2)
    ]
    if not (person.drained or fighter.casting):
        for name in body.known_spells(play, person):
            spell = play.spell(name)
            found.append(Resource("cast", name, spell, spell.ap, spell.turns))
    return found


def _blows(play: Play, fight: Fight, fighter: Fighter, target: Fighter, powers: list[Resource]) -> list[Blow]:
    def dealt(power: int) -> int:
        return blows.damage_to(play, fight, target, power, "none")

    person, suffering = play.person(fighter.id), play.person(target.id).statuses
    reach = blows.reach(play, person)
    melee = dealt(blows.attack_power(play, person, melee=reach == 1))
    found = [Blow(("attack", target.id), melee, actions.cost_of(play, "attack"), reach)]
    if fighter.throws < play.tables.throws_per_fight:
        thrown = dealt(blows.attack_power(play, person, melee=False, thrown=True))
        found.append(Blow(("throw", target.id), thrown, actions.cost_of(play, "throw"), play.tables.throw_range))
    for verb, name, power, ap, turns in powers:
        if power.range and is_harmful(power):
            base = blows.strength(person, power, power.damage)
            damage = blows.damage_to(play, fight, target, base, power.element) if base else 0
            hindrance = STATUS_WORTH * sum(status in _HINDRANCES and status not in suffering for status in power.status)
            hindrance += 0 if target.slowed else power.slow // 2
            damage += dealt(hindrance) if hindrance else 0
            hit = blows.caught(play, fight, fighter, power, target)
            damage *= sum(-1 if each.side == fighter.side else 1 for each in hit)
            if damage > 0:
                found.append(Blow((verb, name, target.id), damage, ap, power.range, turns))
    return found


def _aid(play: Play, fighter: Fighter, ally: Fighter, powers: Iterable[Resource]) -> Action | None:
    """The first of some friendly powers that can be paid for now and reaches an ally."""
    wishes = ((p.verb, p.name, ally.id) for p in powers if p.ap <= fighter.ap and not is_harmful(p.power))
    return next((wish for wish in wishes if legal(play, wish)), None)


def _first_aid(play: Play, fight: Fight, fighter: Fighter, person: Person, powers: list[Resource]) -> Action | None:
    """Healers tend anyone on their side who is below half; others, only themselves and only when it is dire."""
    healer, cures = person.tactics == "healer", [each for each in powers if each.power.heal]
    for ally in () if not cures else field.standing(fight) if healer else [fighter]:
        needy = ally.side == fighter.side and _below(play, play.person(ally.id), 2 if healer else 4)
        if needy and (aid := _aid(play, fighter, ally, cures)):
            return aid
    return None


def _ward(play: Play, fighter: Fighter, person: Person, powers: list[Resource]) -> Action | None:
    """A shield or Bravery that they do not have yet."""
    timid = "bravery" not in person.statuses
    wards = (p for p in powers if (p.power.shield and not fighter.shield) or (timid and "bravery" in p.power.status))
    return _aid(play, fighter, fighter, wards)


def _spare_ap(play: Play, fight: Fight, fighter: Fighter, person: Person, powers: list[Resource]) -> Action:
    """With too little left to strike again: bank it, unless they are the type to guard, dodge or back off."""
    stalled = fight.round - fight.last_blood > 1
    if stalled or person.tactics == "brute" or body.ap_per_turn(play, person) < actions.cost_of(play, "attack"):
        return PASS
    if person.tactics in ("caster", "healer"):
        return _ward(play, fighter, person, powers) or PASS
    nimble = (
        person.tactics == "skirmisher" and blows.dodge_chance(play, person, play.tables.dodge_level) >= WORTH_DODGING
    )
    if nimble and legal(play, ("dodge",)):
        return ("dodge",)
    return _back_off(play, fight, fighter) or PASS


def _back_off(play: Play, fight: Fight, fighter: Fighter) -> Action | None:
    crowded = field.clearance(play, fight, fighter, fighter.at) == 1
    return ("move", "word:away") if crowded and legal(play, ("move", "word:away")) else None


def _shy_away(play: Play, fight: Fight, fighter: Fighter, person: Person) -> Action | None:
    """A coward with something left to throw, and the AP for both, gets clear first."""
    if person.tactics != "coward" or fighter.throws >= play.tables.throws_per_fight:
        return None
    enough = fighter.ap >= actions.cost_of(play, "run") + actions.cost_of(play, "throw")
    return _back_off(play, fight, fighter) if enough else None


def _quarry(play: Play, fight: Fight, fighter: Fighter, person: Person) -> Fighter:
    """Skirmishers pick on the weakest, and everyone else on the nearest."""
    board = field.board(play, fight)

    def appeal(enemy: Fighter) -> tuple[int, int]:
        distance, hp = board.distance(fighter.at, enemy.at), play.person(enemy.id).hp
        return (hp, distance) if person.tactics == "skirmisher" else (distance, hp)

    return min(field.enemies(fight, fighter), key=appeal)


def _offence(play: Play, fight: Fight, fighter: Fighter, person: Person, powers: list[Resource]) -> Action | None:
    """The best blow, or a stride toward where it would reach. One much worse is not worth the AP."""
    board, taste, target = field.board(play, fight), _TASTE[person.tactics], _quarry(play, fight, fighter, person)
    distance, left = board.distance(fighter.at, target.at), play.person(target.id).hp + target.shield

    def worth(blow: Blow) -> int:
        """Damage for the AP, counting the walk and the wait."""
        cost = blow.ap + 2 * max(0, distance - blow.reach) + 2 * blow.turns
        return 100 * min(blow.damage, left) * taste.get(blow.action[0], 10) // cost

    ranked = sorted(_blows(play, fight, fighter, target, powers), key=worth, reverse=True)
    in_reach = [blow for blow in ranked if board.reaches(fighter.at, target.at, blow.reach)]
    if not in_reach or in_reach[0] is not ranked[0]:
        for blow in ranked:
            route = field.approach(play, fight, fighter, target, blow.reach)
            if route and route[0][1] <= fighter.ap:
                return route[0][0].gait, route[0][0].direction
            if route is not None:
                break
    per_turn = body.ap_per_turn(play, person)
    for blow in in_reach:
        by_instalments = blow.action[0] == "cast" and blow.ap > per_turn
        if (blow.ap <= fighter.ap or by_instalments) and worth(blow) * 2 >= worth(in_reach[0]):
            return blow.action
    return None


def choose(play: Play, fight: Fight) -> Action:
    """A legal action for whoever's turn it is."""
    _, fighter, person = field.acting(play)
    if not fighter.surged:
        return ("surge",)
    if person.tactics == "coward" and person is not play.player and _below(play, person, 3):
        if actions.move_route(play, "word:exit") is None:
            return ("yield",)
        return ("flee",) if legal(play, ("flee",)) else PASS
    powers = _powers(play, fighter, person)
    return (
        _first_aid(play, fight, fighter, person, powers)
        or _shy_away(play, fight, fighter, person)
        or _offence(play, fight, fighter, person, powers)
        or _spare_ap(play, fight, fighter, person, powers)
    )


def confront(play: Play, frame: Confrontation) -> Action:
    """Cowards run, the badly hurt give up, and everyone else uses their best chance."""
    if frame.phase == "narrate":
        return "choose", next(iter(confrontation.flourishes(play)))
    mover, other = confrontation.sides(play, frame)
    if frame.phase == "start":
        return ("flee",) if other.tactics == "coward" and other is not play.player else ("stand",)
    if mover is not play.player and _below(play, mover, 3):
        if mover.tactics in ("coward", "skirmisher"):
            return ("flee",)
        if mover.role != "creature":
            return ("yield",)
    best = max(
        ["", *confrontation.attack_spells(play)], key=lambda s: round(confrontation.chance(play, frame, "attack", s), 6)
    )
    return ("cast", best) if best else ("attack",)
