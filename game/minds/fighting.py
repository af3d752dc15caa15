"""How anyone fights when the player is not choosing: enemies, allies, and the player on `auto`."""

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
_TASTE: dict[Tactics, dict[str, int]] = {
    "brute": {"attack": 15},
    "skirmisher": {"throw": 14, "use": 12},
    "caster": {"cast": 14, "use": 12},
    "coward": {"throw": 14, "cast": 12},
    "healer": {"cast": 12},
}
"""How much each temperament likes a kind of action, where 10 is indifference."""


class Blow(NamedTuple):
    action: Action
    damage: int
    ap: int
    reach: int
    turns: int = 0


def legal(play: Play, action: Action) -> bool:
    return FIGHT.verbs[action[0]].refusal(play, action[1:]) is None


def _powers(play: Play, fighter: Fighter, person: Person) -> list[tuple[str, str, Power, int, int]]:
    """Each spell and item to hand, as verb, id, power, AP and turns."""
    found = [("use", name, power, actions.item_cost(play, name), 0) for name, power in actions.kit(play).items()]
    if not (person.drained or fighter.casting):
        for name in actions.spellbook(play):
            spell = play.spell(name)
            found.append(("cast", name, spell, spell.ap, spell.turns))
    return found


def _blows(play: Play, fight: Fight, fighter: Fighter, person: Person, target: Fighter) -> list[Blow]:
    def dealt(power: int) -> int:
        return blows.damage_to(play, fight, target, power, "none")

    melee = dealt(blows.attack_power(play, person, melee=True))
    found = [Blow(("attack", target.id), melee, actions.cost_of(play, "attack"), blows.reach(play, person))]
    if fighter.throws < play.tables.throws_per_fight:
        thrown = dealt(blows.attack_power(play, person, melee=False, thrown=True))
        found.append(Blow(("throw", target.id), thrown, actions.cost_of(play, "throw"), play.tables.throw_range))
    suffering = play.person(target.id).statuses
    for verb, name, power, ap, turns in _powers(play, fighter, person):
        if is_harmful(power) and power.range:
            base = blows.strength(person, power, power.damage)
            damage = blows.damage_to(play, fight, target, base, power.element) if base else 0
            damage += STATUS_WORTH * sum(status not in suffering for status in power.status)
            hit = blows.caught(play, fight, fighter, power, target)
            damage *= sum(-1 if each.side == fighter.side else 1 for each in hit)
            if damage > 0:
                found.append(Blow((verb, name, target.id), damage, ap, power.range, turns))
    return found


def _first_aid(play: Play, fight: Fight, fighter: Fighter, person: Person) -> Action | None:
    """Healers tend anyone on their side who is below half; others, only themselves and only when it is dire."""
    healer = person.tactics == "healer"
    for ally in field.standing(fight) if healer else [fighter]:
        patient = play.person(ally.id)
        if ally.side == fighter.side and patient.hp * (2 if healer else 4) < body.max_hp(play, patient):
            for verb, name, power, ap, _ in _powers(play, fighter, person):
                if power.heal and not is_harmful(power) and ap <= fighter.ap and legal(play, (verb, name, ally.id)):
                    return verb, name, ally.id
    return None


def _spare_ap(play: Play, fight: Fight, fighter: Fighter, person: Person) -> Action:
    """With too little left to strike again: bank it, unless it is more than can be banked or they are the type."""
    flighty = person.tactics in ("skirmisher", "coward") and body.ap_per_turn(play, person) >= actions.cost_of(
        play, "attack"
    )
    if flighty and blows.dodge_chance(play, person, play.tables.dodge_level) >= 0.3 and legal(play, ("dodge",)):
        return ("dodge",)
    crowded = field.clearance(play, fight, fighter, fighter.at) == 1
    return ("move", "word:away") if flighty and crowded and legal(play, ("move", "word:away")) else PASS


def choose(play: Play, fight: Fight) -> Action:
    _, fighter, person = field.acting(play)
    if not fighter.surged:
        return ("surge",)
    if person.tactics == "coward" and person is not play.player and person.hp * 3 < body.max_hp(play, person):
        return ("flee",) if legal(play, ("flee",)) else ("yield",) if not field.exits(play, fight) else PASS
    if aid := _first_aid(play, fight, fighter, person):
        return aid
    board, taste = field.board(play, fight), _TASTE[person.tactics]
    target = min(field.enemies(fight, fighter), key=lambda e: (board.distance(fighter.at, e.at), play.person(e.id).hp))
    distance, left = board.distance(fighter.at, target.at), play.person(target.id).hp + target.shield

    def worth(blow: Blow) -> int:
        """Damage for the AP, counting the walk and the wait."""
        cost = blow.ap + 2 * max(0, distance - blow.reach) + 2 * blow.turns
        return 100 * min(blow.damage, left) * taste.get(blow.action[0], 10) // cost

    ranked = sorted(_blows(play, fight, fighter, person, target), key=worth, reverse=True)
    most = body.ap_per_turn(play, person) + play.tables.least_ap_bank
    in_reach = [blow for blow in ranked if board.reaches(fighter.at, target.at, blow.reach)]
    if not in_reach or in_reach[0] is not ranked[0]:
        for blow in ranked:
            route = field.approach(play, fight, fighter, target, blow.reach)
            if route and route[0][1] <= fighter.ap:
                return route[0][0].gait, route[0][0].direction
            if route is not None:
                break
    for blow in in_reach:
        if (blow.ap <= fighter.ap or (blow.action[0] == "cast" and blow.ap > most)) and worth(blow) * 2 >= worth(
            in_reach[0]
        ):
            return blow.action
    return _spare_ap(play, fight, fighter, person)


def confront(play: Play, frame: Confrontation) -> Action:
    """Cowards run, the badly hurt give up, and everyone else uses their best chance."""
    if frame.phase == "narrate":
        return "choose", next(iter(confrontation.flourishes(play)))
    mover, other = confrontation.sides(play, frame)
    if frame.phase == "start":
        return ("flee",) if other.tactics == "coward" and other is not play.player else ("stand",)
    if mover is not play.player and mover.hp * 3 < body.max_hp(play, mover):
        if mover.tactics in ("coward", "skirmisher"):
            return ("flee",)
        if mover.role != "creature":
            return ("yield",)
    best = max(
        ["", *confrontation.attack_spells(play)], key=lambda s: round(confrontation.chance(play, frame, "attack", s), 6)
    )
    return ("cast", best) if best else ("attack",)
