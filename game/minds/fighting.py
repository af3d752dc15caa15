"""What any fighter who is not being played does about one enemy, and how a confrontation is fought."""

from collections.abc import Iterable
from itertools import chain
from math import inf

from game.activities.combat import actions, aims, blows, field
from game.activities.combat.verbs import AWAY, EXIT, VERBS
from game.activities.confrontation import confrontation
from game.content.schema.definitions import Status
from game.mechanics import rolls, stats
from game.minds.arsenal import Blow, Plan, Planner, Resource, is_stalling, resources, strongest
from game.rules import combat
from game.world.events import Action
from game.world.frames import Confrontation, Fight, Fighter
from game.world.person import Person
from game.world.play import Play

PASS: Action = ("pass",)
WORTH_DODGING = 0.3
GOOD_ENOUGH = 0.85
"""A blow worth less than this share of the best is not worth the AP, while they can be banked."""
EVEN_ODDS = 0.5
"""About how often a blow lands."""
EDGE_SHARE = 0.1
"""How much more damage each +1 to the attack roll deals, as a share."""
SHIELD_MARGIN = 1.5
"""How many times its AP's worth of damage a shield must stop."""


def legal(play: Play, action: Action) -> bool:
    return VERBS[action[0]].refusal(play, action[1:]) is None


def _overflow(play: Play, fighter: Fighter, person: Person) -> int:
    """The AP that would be lost by passing now."""
    return fighter.ap - combat.banked(play.tables, fighter.ap, stats.ap_per_turn(play, person))


def aid(play: Play, fighter: Fighter, ally: Fighter, powers: Iterable[Resource]) -> Action | None:
    """The first of some friendly powers that can be paid for now and reaches an ally."""
    wishes = ((p.verb, p.name, ally.id) for p in powers if p.ap <= fighter.ap and not p.harmful)
    return next((wish for wish in wishes if legal(play, wish)), None)


def first_aid(play: Play, fight: Fight, fighter: Fighter, person: Person, powers: list[Resource]) -> Action | None:
    """Healers tend anyone on their side who is below half; others, only themselves and only when it is dire."""
    healer = person.tactics == "healer"
    for ally in field.standing(fight) if healer else [fighter]:
        needy = ally.side == fighter.side and stats.is_below(play, play.person(ally.id), 2 if healer else 4)
        if needy and (care := aid(play, fighter, ally, strongest(person, powers, "heal"))):
            return care
    return None


def _boons(play: Play, person: Person, resource: Resource) -> list[Status]:
    """The helpful statuses that a power would give, and that someone does not have yet."""
    given = (play.campaign.statuses[name] for name in resource.power.status if name not in person.statuses)
    return [status for status in given if status.kind == "helpful"]


def _guard(play: Play, fight: Fight, fighter: Fighter, person: Person, powers: list[Resource], rate: float) -> Action:
    """Bank what is left, unless the AP would be lost or a shield would beat this rate of damage. Skirmishers dodge."""
    spare = _overflow(play, fighter, person)

    def pays(each: Resource) -> bool:
        return (
            each.ap <= spare or blows.relief(play, fight, person, each.power, "shield") > SHIELD_MARGIN * rate * each.ap
        )

    if is_stalling(fight) or person.tactics == "brute":
        return PASS
    if person.tactics == "skirmisher" and stats.ap_per_turn(play, person) >= 2 * actions.cost_of(play, "attack"):
        nimble = blows.dodge_chance(play, person, play.tables.dodge_level) >= WORTH_DODGING
        if nimble and legal(play, ("dodge",)):
            return ("dodge",)
    shields = filter(pays, () if fighter.shield else strongest(person, powers, "shield"))
    boons = (each for each in powers if each.ap <= spare and _boons(play, person, each))
    return aid(play, fighter, fighter, chain(shields, boons)) or PASS


def _shy_away(play: Play, fight: Fight, fighter: Fighter, best: Blow) -> Action | None:
    """Get clear before using a ranged blow, if there are AP for both."""
    crowded = best.reach > 2 and field.clearance(play, fight, fighter, fighter.at) == 1
    enough = crowded and fighter.ap >= 2 * actions.cost_of(play, "run") + best.ap
    return ("move", AWAY) if enough and legal(play, ("move", AWAY)) else None


def quarry(play: Play, fight: Fight, fighter: Fighter, person: Person) -> Fighter:
    """Skirmishers pick on the weakest, and others on the nearest. Foes go for whoever is being protected."""
    if fighter.side and (ward := aims.charge(play, fight, aims.of(play, fight))) and not ward.out:
        return ward
    board = field.board(play, fight)

    def appeal(enemy: Fighter) -> tuple[int, int]:
        distance, hp = board.distance(fighter.at, enemy.at), play.person(enemy.id).hp
        return (hp, distance) if person.tactics == "skirmisher" else (distance, hp)

    return min(field.enemies(fight, fighter), key=appeal)


def _first_move(plan: Plan) -> Action:
    return (plan.route[0][0].gait, plan.route[0][0].direction) if plan.route else plan.blow.action


def _carry_out(plan: Plan) -> Action:
    """Attacking and casting include the walk."""
    return plan.blow.action if plan.blow.action[0] in ("attack", "cast") and not plan.wary else _first_move(plan)


def _turns_after_this(play: Play, person: Person, status: Status) -> float:
    """How many more turns a status gained now can be expected to last."""
    turns = max(0, status.turns - 1) if status.fades else inf
    if status.check and status.ends_on != "neither":
        passes = rolls.chance(play, person, rolls.status_test(play, status))
        keeps = passes if status.ends_on == "fail" else 1 - passes
        turns = min(turns, keeps / (1 - keeps) if keeps < 1 else inf)
    return turns


def _take_heart(play: Play, fighter: Fighter, person: Person, powers: list[Resource], ap_to_go: float) -> Action | None:
    """A status that helps the attack, if it would last through enough of the blows still to come to repay its AP."""

    def gain(status: Status) -> float:
        lasting = fighter.ap + stats.ap_per_turn(play, person) * _turns_after_this(play, person, status)
        edge = sum(status.rolls.get(key, 0) for key in ("all", "attack", "damage"))
        return min(ap_to_go, lasting) * edge * EDGE_SHARE

    cheers = (each for each in powers if each.power.status and each.ap < sum(map(gain, _boons(play, person, each))))
    return aid(play, fighter, fighter, cheers)


def _offence(planner: Planner, person: Person, best: Plan) -> Action | None:
    """Follow the best plan that can be finished this turn, or save up to strike first. Creatures just rush in."""
    play, fighter = planner.play, planner.fighter
    if best.ap <= fighter.ap:
        return _carry_out(best)
    spare, pressed = _overflow(play, fighter, person), is_stalling(planner.fight)
    if plan := planner.best(fighter.ap, lambda blow: 0 if pressed or spare >= blow.ap else GOOD_ENOUGH * best.worth):
        return _carry_out(plan)
    per_turn = stats.ap_per_turn(play, person)
    saved_up = best.ap <= fighter.ap - spare + per_turn
    if best.route:
        hurry = spare or pressed or not saved_up or person.role == "creature"
        return _first_move(best) if hurry and best.route[0][1] <= fighter.ap else None
    beyond_saving = best.ap > combat.banked(play.tables, best.ap, per_turn) + per_turn
    return best.blow.action if beyond_saving and best.blow.action[0] == "cast" else None


def loses_nerve(play: Play, fight: Fight, fighter: Fighter, person: Person) -> bool:
    """A badly hurt coward gives up, unless every enemy is worse off."""
    if person.tactics != "coward" or person is play.player or not stats.is_below(play, person, 3):
        return False
    return any(play.person(enemy.id).hp > person.hp for enemy in field.enemies(fight, fighter))


def run_away(play: Play) -> Action:
    if actions.move_route(play, EXIT) is None:
        return ("yield",)
    return ("flee",) if legal(play, ("flee",)) else PASS


def would_fell(fighter: Fighter, plan: Plan, left: int) -> bool:
    """Whether a plan can be finished this turn, and a hit would take all the HP and shield that are left."""
    return plan.ap <= fighter.ap and plan.blow.damage >= left and not plan.blow.turns


def bide(play: Play, fight: Fight, fighter: Fighter, person: Person) -> Action:
    """What to do with no blow to strike."""
    powers = resources(play, fight, fighter, person)
    return first_aid(play, fight, fighter, person, powers) or _guard(play, fight, fighter, person, powers, 0)


def assail(
    play: Play, fight: Fight, fighter: Fighter, target: Fighter, only: Action = (), rooted: bool = False
) -> Action:
    """A legal action against a target. `only` allows just one blow, and `rooted` no walking."""
    person = play.person(fighter.id)
    powers = resources(play, fight, fighter, person, lavish=only[:1] == ("use",))
    planner = Planner(play, fight, fighter, target, powers, only=only, rooted=rooted)
    best = planner.best()
    if best is None:
        return bide(play, fight, fighter, person)
    promised = fighter.intent is not None and not fighter.intent.settled and best.ap <= fighter.ap
    if would_fell(fighter, best, planner.left):
        return _carry_out(best)
    rate = best.blow.damage / best.blow.ap
    return (
        (_shy_away(play, fight, fighter, best.blow) if person.tactics == "coward" and not rooted else None)
        or (_carry_out(best) if promised else None)
        or first_aid(play, fight, fighter, person, powers)
        or _take_heart(play, fighter, person, powers, planner.left / rate / EVEN_ODDS)
        or _offence(planner, person, best)
        or _guard(play, fight, fighter, person, powers, rate)
    )


def confront(play: Play, frame: Confrontation) -> Action:
    """Cowards run, the badly hurt give up, and everyone else uses their best chance."""
    if frame.narration:
        return "choose", next(iter(confrontation.flourishes(play)))
    mover, other = confrontation.sides(play, frame)
    if not frame.engaged:
        runs = other.tactics == "coward" and other is not play.player and confrontation.can_run(play, other)
        return ("flee",) if runs else ("stand",)
    if mover is not play.player and stats.is_below(play, mover, 3):
        if mover.tactics in ("coward", "skirmisher") and confrontation.can_run(play, mover):
            return ("flee",)
        if mover.role != "creature":
            return ("yield",)
    unlike: dict[tuple[str, ...], str] = {}
    for spell in confrontation.spells_left(play, frame):
        unlike.setdefault(play.spell(spell).tags[:1], spell)
    spells = ["", *unlike.values()]
    odds = [round(each, 6) for each in confrontation.chances(play, frame, "attack", spells)] if unlike else [0.0]
    best = spells[odds.index(max(odds))]
    return ("cast", best) if best else ("attack",)
