"""How anyone fights when the player is not choosing: enemies, allies, and the player on `auto`."""

from collections.abc import Callable, Iterable
from math import inf
from operator import itemgetter

from msgspec import Struct

from game.content.schema.fields import Tactics
from game.content.schema.magic import Power
from game.rules import combat
from game.school import body, confrontation, means, rolls
from game.school.exploring import is_harmful
from game.school.fight import actions, blows, field
from game.school.fight.turns import FIGHT
from game.school.play import Play
from game.world.events import Action
from game.world.frames import Confrontation, Fight, Fighter
from game.world.person import Person

PASS: Action = ("pass",)
WORTH_DODGING = 0.3
PATIENCE = 2
"""The rounds without damage after which any blow will do."""
SHOWING_OFF = 3
"""The rounds for which a student fights in their favourite way, whether or not it is the best."""
WALK_SHARE = 0.3
"""A walk serves more than one blow, so each bears only part of its cost."""
WAIT_AP = 2
"""The least that a turn's wait for a spell is reckoned to cost."""
GOOD_ENOUGH = 0.7
"""A blow worth less than this share of the best is not worth the AP, while they can be banked."""
EVEN_ODDS = 0.5
"""About how often a blow lands."""
EDGE_SHARE = 0.1
"""How much more damage each +1 to the attack roll deals, as a share."""
SHIELD_MARGIN = 1.5
"""How many times its AP's worth of damage a shield must stop."""
_HINDRANCES = {"wet": 0.5, "slippery": 0.5, "poison": 2, "fear": 2}
"""What inflicting each status is worth, in damage."""
_TASTE: dict[Tactics, dict[str, float]] = {
    "brute": {"attack": 2.5, "cast": 0.6},
    "skirmisher": {"throw": 1.4, "use": 1.2, "cast": 0.7},
    "caster": {"cast": 1.4, "use": 1.2},
    "coward": {"throw": 1.4, "cast": 1.2, "attack": 0.7},
    "healer": {"cast": 1.2},
}
"""How much each temperament likes a kind of action, where 1 is indifference."""


class Blow(Struct, frozen=True):
    action: Action
    damage: float
    ap: int
    reach: int
    turns: int = 0


class Plan(Struct, frozen=True):
    worth: float
    blow: Blow
    route: actions.Route
    ap: int


class Resource(Struct, frozen=True):
    verb: str
    name: str
    power: Power
    ap: int
    turns: int
    harmful: bool


def legal(play: Play, action: Action) -> bool:
    return FIGHT.verbs[action[0]].refusal(play, action[1:]) is None


def _below(play: Play, person: Person, share: int) -> bool:
    """Whether someone has less than a half, a third or some other share of their HP."""
    return person.hp * share < body.max_hp(play, person)


def _powers(play: Play, fight: Fight, fighter: Fighter, person: Person) -> list[Resource]:
    """Each spell and item to hand. Cards go blank anyway; whatever would keep is saved until things go badly."""
    lavish = person.role == "creature" or _is_in_earnest(play, fight, person)
    found = [
        Resource("use", name, power, actions.item_cost(play, name), 0, is_harmful(power))
        for name, power in actions.kit(play).items()
        if lavish or play.content.items[name].kind == "card"
    ]
    if not (person.drained or fighter.casting):
        for name in body.known_spells(play, person):
            spell = play.spell(name)
            if blows.has_fight_use(spell):
                found.append(Resource("cast", name, spell, spell.ap, spell.turns, is_harmful(spell)))
    return found


def _hindrance(play: Play, power: Power, target: Fighter) -> float:
    """What a power's side effects are worth, in damage, against someone who does not suffer them yet."""
    suffering = play.person(target.id).statuses
    fresh = sum(_HINDRANCES.get(status, 0) for status in power.status if status not in suffering)
    return fresh + (0 if target.slowed else power.slow // 2)


def _blows(play: Play, fight: Fight, fighter: Fighter, target: Fighter, powers: list[Resource]) -> list[Blow]:
    """Every way to harm a target. When a draw is near, only what draws blood counts."""
    person, pressed = play.person(fighter.id), _is_stalling(fight)
    reach = blows.reach(play, person)
    melee = blows.damage_to(play, fight, target, blows.attack_power(play, person, melee=reach == 1), "none")
    found = [Blow(("attack", target.id), melee, actions.cost_of(play, "attack"), reach)]
    if fighter.throws < play.tables.throws_per_fight:
        thrown = blows.damage_to(play, fight, target, blows.attack_power(play, person, False, thrown=True), "none")
        found.append(Blow(("throw", target.id), thrown, actions.cost_of(play, "throw"), play.tables.throw_range))
    for each in powers:
        if each.harmful and (power := each.power).range:
            base = means.strength(person, power, power.damage) if power.damage else 0
            damage: float = blows.damage_to(play, fight, target, base, power.element) if base else 0
            if not pressed and (power.status or power.slow):
                damage += _hindrance(play, power, target) / (play.tables.ward_divisor if fight.warded else 1)
            if power.area:
                hit = blows.caught(play, fight, fighter, power, target)
                damage *= sum(-1 if other.side == fighter.side else 1 for other in hit)
            if damage > 0:
                found.append(Blow((each.verb, each.name, target.id), damage, each.ap, power.range, each.turns))
    return found


def _is_stalling(fight: Fight) -> bool:
    return fight.round - fight.last_blood > PATIENCE


def _is_in_earnest(play: Play, fight: Fight, person: Person) -> bool:
    """Once a fight drags or goes badly, a student stops saving things up and showing off. Creatures never change."""
    worried = fight.round > SHOWING_OFF or _is_stalling(fight) or _below(play, person, 2)
    return worried and person.role != "creature"


def _overflow(play: Play, fighter: Fighter, person: Person) -> int:
    """The AP that would be lost by passing now."""
    return fighter.ap - combat.banked(play.tables, fighter.ap, body.ap_per_turn(play, person))


def _aid(play: Play, fighter: Fighter, ally: Fighter, powers: Iterable[Resource]) -> Action | None:
    """The first of some friendly powers that can be paid for now and reaches an ally."""
    wishes = ((p.verb, p.name, ally.id) for p in powers if p.ap <= fighter.ap and not p.harmful)
    return next((wish for wish in wishes if legal(play, wish)), None)


def _first_aid(play: Play, fight: Fight, fighter: Fighter, person: Person, powers: list[Resource]) -> Action | None:
    """Healers tend anyone on their side who is below half; others, only themselves and only when it is dire."""
    healer, cures = person.tactics == "healer", [each for each in powers if each.power.heal]
    for ally in () if not cures else field.standing(fight) if healer else [fighter]:
        needy = ally.side == fighter.side and _below(play, play.person(ally.id), 2 if healer else 4)
        if needy and (aid := _aid(play, fighter, ally, cures)):
            return aid
    return None


def _guard(play: Play, fight: Fight, fighter: Fighter, person: Person, powers: list[Resource], rate: float) -> Action:
    """Bank what is left, unless the AP would be lost or a shield would beat this rate of damage. Skirmishers dodge."""
    spare = _overflow(play, fighter, person)

    def pays(each: Resource) -> bool:
        power, free = each.power, each.ap <= spare
        if power.shield and not fighter.shield:
            return free or blows.relief(play, fight, person, power, power.shield) > SHIELD_MARGIN * rate * each.ap
        return free and "bravery" in power.status and "bravery" not in person.statuses

    if _is_stalling(fight) or person.tactics == "brute":
        return PASS
    if person.tactics == "skirmisher" and body.ap_per_turn(play, person) >= 2 * actions.cost_of(play, "attack"):
        nimble = blows.dodge_chance(play, person, play.tables.dodge_level) >= WORTH_DODGING
        if nimble and legal(play, ("dodge",)):
            return ("dodge",)
    return _aid(play, fighter, fighter, filter(pays, powers)) or PASS


def _shy_away(play: Play, fight: Fight, fighter: Fighter, best: Blow) -> Action | None:
    """Get clear before using a ranged blow, if there are AP for both."""
    crowded = best.reach > 2 and field.clearance(play, fight, fighter, fighter.at) == 1
    enough = crowded and fighter.ap >= 2 * actions.cost_of(play, "run") + best.ap
    return ("move", "word:away") if enough and legal(play, ("move", "word:away")) else None


def _quarry(play: Play, fight: Fight, fighter: Fighter, person: Person) -> Fighter:
    """Skirmishers pick on the weakest, and everyone else on the nearest."""
    board = field.board(play, fight)

    def appeal(enemy: Fighter) -> tuple[int, int]:
        distance, hp = board.distance(fighter.at, enemy.at), play.person(enemy.id).hp
        return (hp, distance) if person.tactics == "skirmisher" else (distance, hp)

    return min(field.enemies(fight, fighter), key=appeal)


class Planner:
    """Rates blows by damage for the AP, with the walk and the wait. A way is found only for one that could be best."""

    def __init__(self, play: Play, fight: Fight, fighter: Fighter, target: Fighter, powers: list[Resource]) -> None:
        person = play.person(fighter.id)
        self.play, self.fight, self.fighter, self.target = play, fight, fighter, target
        self.left = play.person(target.id).hp + target.shield
        self._taste = {} if _is_in_earnest(play, fight, person) else _TASTE[person.tactics]
        self._routes: dict[int, actions.Route | None] = {}
        self._ranked = [(self._worth(blow, 0, WAIT_AP), blow) for blow in _blows(play, fight, fighter, target, powers)]
        self._ranked.sort(key=itemgetter(0), reverse=True)

    def _worth(self, blow: Blow, walk: int, wait: int) -> float:
        damage = blow.damage if blow.damage < self.left else self.left
        return damage / (blow.ap + WALK_SHARE * walk + blow.turns * wait) * self._taste.get(blow.action[0], 1)

    def _plan(self, blow: Blow) -> Plan | None:
        if blow.reach not in self._routes:
            self._routes[blow.reach] = field.approach(self.play, self.fight, self.fighter, self.target, blow.reach)
        if (route := self._routes[blow.reach]) is None:
            return None
        walk = field.fare(route)
        worth = self._worth(blow, walk, max(WAIT_AP, self.fighter.ap - walk - blow.ap))
        return Plan(worth, blow, route, walk + blow.ap)

    def best(self, ap: float = inf, will_do: Callable[[Blow, float], bool] | None = None) -> Plan | None:
        """The best plan for no more than some AP, of those whose blow and worth will do."""
        best = None
        for at_most, blow in self._ranked:
            if best and at_most <= best.worth:
                break
            if blow.ap > ap or (will_do and not will_do(blow, at_most)):
                continue
            plan = self._plan(blow)
            if plan and plan.ap <= ap and (not best or plan.worth > best.worth):
                best = plan if not will_do or will_do(blow, plan.worth) else best
        return best


def _first_move(plan: Plan) -> Action:
    return (plan.route[0][0].gait, plan.route[0][0].direction) if plan.route else plan.blow.action


def _carry_out(plan: Plan) -> Action:
    """Attacking and casting include the walk."""
    return plan.blow.action if plan.blow.action[0] in ("attack", "cast") else _first_move(plan)


def _take_heart(play: Play, fighter: Fighter, person: Person, powers: list[Resource], ap_to_go: float) -> Action | None:
    """Bravery, if it would last through enough of the blows still to come to repay its AP."""
    cheers = [each for each in powers if "bravery" in each.power.status]
    if not cheers or "bravery" in person.statuses:
        return None
    keeps = rolls.chance(play, person, rolls.attribute_test(play, "will", play.tables.nerve_level, rolls.AUTOMATIC))
    lasting = fighter.ap + body.ap_per_turn(play, person) * (keeps / (1 - keeps) if keeps < 1 else inf)
    gain = min(ap_to_go, lasting) * play.tables.bravery_bonus * EDGE_SHARE
    return _aid(play, fighter, fighter, (each for each in cheers if each.ap < gain))


def _offence(planner: Planner, person: Person, best: Plan) -> Action | None:
    """Follow the best plan that can be finished this turn, or save up to strike first. Creatures just rush in."""
    play, fighter = planner.play, planner.fighter
    if best.ap <= fighter.ap:
        return _carry_out(best)
    spare, pressed = _overflow(play, fighter, person), _is_stalling(planner.fight)
    if plan := planner.best(
        fighter.ap, lambda blow, worth: worth >= GOOD_ENOUGH * best.worth or pressed or spare >= blow.ap
    ):
        return _carry_out(plan)
    per_turn = body.ap_per_turn(play, person)
    saved_up = best.ap <= fighter.ap - spare + per_turn
    if best.route:
        hurry = spare or pressed or not saved_up or person.role == "creature"
        return _first_move(best) if hurry and best.route[0][1] <= fighter.ap else None
    beyond_saving = best.ap > combat.banked(play.tables, best.ap, per_turn) + per_turn
    return best.blow.action if beyond_saving and best.blow.action[0] == "cast" else None


def _loses_nerve(play: Play, fight: Fight, fighter: Fighter, person: Person) -> bool:
    """A badly hurt coward gives up, unless every enemy is worse off."""
    if person.tactics != "coward" or person is play.player or not _below(play, person, 3):
        return False
    return any(play.person(enemy.id).hp > person.hp for enemy in field.enemies(fight, fighter))


def choose(play: Play, fight: Fight) -> Action:
    """A legal action for whoever's turn it is."""
    _, fighter, person = field.acting(play)
    if not fighter.surged:
        return ("surge",)
    if _loses_nerve(play, fight, fighter, person):
        if actions.move_route(play, "word:exit") is None:
            return ("yield",)
        return ("flee",) if legal(play, ("flee",)) else PASS
    powers, target = _powers(play, fight, fighter, person), _quarry(play, fight, fighter, person)
    planner = Planner(play, fight, fighter, target, powers)
    best = planner.best()
    if best is None:
        return _first_aid(play, fight, fighter, person, powers) or _guard(play, fight, fighter, person, powers, 0)
    if best.ap <= fighter.ap and best.blow.damage >= planner.left and not best.blow.turns:
        return _carry_out(best)
    rate = best.blow.damage / best.blow.ap
    return (
        _first_aid(play, fight, fighter, person, powers)
        or _take_heart(play, fighter, person, powers, planner.left / rate / EVEN_ODDS)
        or (_shy_away(play, fight, fighter, best.blow) if person.tactics == "coward" else None)
        or _offence(planner, person, best)
        or _guard(play, fight, fighter, person, powers, rate)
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
    unlike: dict[tuple[str, ...], str] = {}
    for spell in confrontation.attack_spells(play):
        unlike.setdefault(play.spell(spell).tags[:1], spell)
    best = max(["", *unlike.values()], key=lambda spell: round(confrontation.chance(play, frame, "attack", spell), 6))
    return ("cast", best) if best else ("attack",)
