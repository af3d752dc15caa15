"""How the player's side fights when the player is not choosing: with an eye to the aim, the wind-ups and any orders."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from operator import itemgetter

from game.activities.combat import actions, aims, blows, field, watching, windups
from game.activities.combat.verbs import AWAY, MARK, SAFETY
from game.content.schema.tactics import Aim
from game.mechanics import stats
from game.minds import fighting, intents
from game.minds.arsenal import Plan, Planner, Resource, resources, strongest
from game.minds.fighting import PASS, legal
from game.world.events import Action
from game.world.frames import Fight, Fighter
from game.world.person import PLAYER
from game.world.play import Play
from game.world.refs import ref

AP_A_SQUARE = 2
LURE = 3
"""How far from a mark to stand to draw its guard off."""
BEARABLE = 0.35
"""The share of their HP that a fighter in a hurry will lose rather than step aside."""
SPARE_TURNS = 2
"""The turns that are kept in hand against a deadline, for whatever goes wrong."""


def tricks(play: Play, fight: Fight, me: Fighter) -> Iterator[Action]:
    """Casts that can be paid for now, and would spoil a wind-up that has someone under it or push a foe off a mark.

    For each foe, the cheapest comes first, counting the walk.
    """
    marks, board = aims.marks(play, fight), field.board(play, fight)
    for foe in field.enemies(fight, me):
        if me.at in watching.squares(play, fight, foe):
            continue
        threatens = any(not each.side for each in blows.beneath(play, fight, foe))
        guarding = any(board.distance(foe.at, mark) <= 1 for mark in marks)
        found = []
        for each in resources(play, fight, me, play.person(me.id)) if threatens or guarding else ():
            power, action = each.power, (each.verb, each.name, foe.id)
            if each.turns or each.ap > me.ap or not (power.push or power.slow or power.status):
                continue
            pushed_to = blows.landing(play, fight, me.at, foe, power.push)
            clears = guarding and all(board.distance(pushed_to, mark) > 1 for mark in marks)
            spoils = threatens and any(
                would(play, fight, me.at, foe, power) for would in (blows.would_spoil, blows.would_divert)
            )
            if (clears or spoils) and legal(play, action) and (cost := actions.outlay(play, action)[1]) <= me.ap:
                found.append((cost, -power.damage, action))
        yield from (action for *_, action in sorted(found))


def _leap(play: Play, fight: Fight, me: Fighter) -> Action | None:
    """A spell or card that would bring the aim nearer for fewer AP than running."""
    goals, distance = aims.destinations(play, fight, me), field.board(play, fight).distance

    def fare_from(square: int) -> float:
        return min(distance(square, goal) for goal in goals) * play.tables.ap_costs["run"] / play.tables.run_length

    for each in resources(play, fight, me, play.person(me.id)) if goals else ():
        if each.power.blink and each.ap <= me.ap and not each.turns:
            end, action = blows.blink_end(play, fight, me, me, each.power.blink), (each.verb, each.name, me.id)
            saves = each.ap + fare_from(end) < fare_from(me.at)
            if saves and end not in windups.danger(play, fight) and legal(play, action):
                return action
    return None


def _distinct(play: Play, planner: Planner, powers: list[Resource]) -> list[Plan]:
    """The legal plans, best first, less any that another of its kind beats on both damage and price."""
    effects = {p.name: (p.turns, p.power.status, p.power.push, p.power.slow, p.power.area) for p in powers}
    kept: list[tuple[object, Plan]] = []
    for plan in planner.plans():
        action = plan.blow.action
        kind = action[0], effects.get(action[1])
        rivals = (other for its_kind, other in kept if its_kind == kind)
        if actions.would_come_back(play, action):
            continue
        if legal(play, action) and not any(p.ap <= plan.ap and p.blow.damage >= plan.blow.damage for p in rivals):
            kept.append((kind, plan))
    return [plan for _, plan in kept]


def best_moves(play: Play, fight: Fight) -> list[Action]:
    """For the menu: a trick or two, any aid or leap that helps, the best blow at each foe, then the second best."""
    _, me, person = field.acting(play)
    powers = resources(play, fight, me, person, lavish=True)
    ranked = [
        (plan.ap > me.ap, place, -plan.worth, plan.blow.action)
        for foe in field.enemies(fight, me)
        for place, plan in enumerate(_distinct(play, Planner(play, fight, me, foe, powers, fussy=False), powers))
    ]
    clever = [next(each) for _, each in groupby(tricks(play, fight, me), key=itemgetter(-1))][:2]
    exposed = not me.shield and me.at in windups.danger(play, fight)
    shields = [each for each in strongest(person, powers, "shield") if exposed and not each.turns]
    aid = fighting.first_aid(play, fight, me, person, powers) or fighting.aid(play, me, me, shields)
    extras = filter(None, (aid, _leap(play, fight, me)))
    return list(dict.fromkeys([*clever, *extras, *(action for *_, action in sorted(ranked))]))


def _orders(play: Play, fight: Fight, aim: Aim) -> Action | None:
    """Get whoever is to be protected out of the way, and set the others to the aim."""
    ward = aims.charge(play, fight, aim)
    for ally in field.allies(fight):
        wanted = "retreat" if ally is ward else "guard" if ward else "help"
        if ally.order in ("", "wait") and legal(play, action := ("order", ally.id, ref("word", wanted))):
            return action
    return None


def _has_time(play: Play, fight: Fight, me: Fighter, aim: Aim) -> bool:
    """Whether what is left to walk and work would still fit after this turn was spent on fighting."""
    board, left = field.board(play, fight), list(aims.things(play, fight).values())
    stops = [me.at, *sorted(left, key=lambda square: board.distance(me.at, square))]
    if aim.kind == "fetch":
        stops += sorted(field.exits(play, fight), key=lambda square: board.distance(stops[-1], square))[:1]
    needed = AP_A_SQUARE * sum(board.distance(*leg) for leg in pairwise(stops)) + aim.ap * len(left)
    return needed < (aims.rounds_left(fight, aim) - 1 - SPARE_TURNS) * stats.ap_per_turn(play, play.person(me.id))


def _must_stop(play: Play, fight: Fight, aim: Aim) -> Fighter | None:
    """The rival, if they are free to score next turn and would get there first if left alone."""
    rival = aims.rival(play, fight)
    if not (rival and aim.rival_count and aims.marks(play, fight)) or fight.rival_hit:
        return None
    turns_needed = aim.count - len(fight.held) + aims.has_scored(fight, aim) + (aim.kind == "fetch")
    return rival if aim.rival_count - fight.rival_score < turns_needed + 1 else None


def _pursue(play: Play, fight: Fight, me: Fighter, aim: Aim) -> Action | Fighter | None:
    """The next step towards the aim, or the foe who is in its way. With neither, there is time to fight."""
    board, rival = field.board(play, fight), _must_stop(play, fight, aim)
    last_chance = aim.rival_count - fight.rival_score == 1 and aim.count - len(fight.held) + (aim.kind == "fetch") > 1
    if rival and (last_chance or (aim.kind != "hold" and aims.has_scored(fight, aim))):
        return rival
    if aim.kind == "hold":
        if fight.round not in fight.held and legal(play, ("move", MARK)):
            return ("move", MARK)
        return next(iter(aims.guards(play, fight, me.at)), rival)
    if aim.kind == "protect" or (aim.kind == "fetch" and me.id != PLAYER):
        return None
    if aims.is_carrying(play, fight):
        return ("flee",) if legal(play, ("flee",)) else None
    near = sorted(aims.things(play, fight).items(), key=lambda thing: board.distance(me.at, thing[1]))
    free = [name for name, square in near if not aims.guards(play, fight, square)]
    if free and legal(play, action := ("work", free[0])) and actions.outlay(play, action)[1] <= me.ap:
        return action
    if near and (guards := aims.guards(play, fight, near[0][1])) and _can_shift(play, fight, me, guards[0]):
        return guards[0]
    at_leisure = not aim.rival and field.enemies(fight, me) and _has_time(play, fight, me, aim)
    if aims.has_scored(fight, aim) or (at_leisure and not stats.is_below(play, play.person(me.id), 2)):
        return None
    if free:
        return ("work", free[0]) if legal(play, ("work", free[0])) else PASS
    return _shift(play, fight, me, near[0][1]) if near else None


def _can_shift(play: Play, fight: Fight, me: Fighter, guard: Fighter) -> bool:
    return any(trick[-1] == guard.id for trick in tricks(play, fight, me))


def _shift(play: Play, fight: Fight, me: Fighter, mark: int) -> Action | Fighter:
    """Deal with a mark's guard: draw off one who fights hand to hand and is too sturdy to fell soon, or else attack."""
    guard = aims.guards(play, fight, mark)[0]
    person = play.person(me.id)
    best = Planner(play, fight, me, guard, resources(play, fight, me, person), fussy=False).best()
    sturdy = not best or play.person(guard.id).hp > best.blow.damage / best.blow.ap * stats.ap_per_turn(play, person)
    follows = play.person(guard.id).tactics == "brute" and field.board(play, fight).distance(me.at, mark) <= LURE
    lures = sturdy and follows and not _can_shift(play, fight, me, guard)
    return ("move", AWAY) if lures and legal(play, ("move", AWAY)) else guard


def _target(play: Play, fight: Fight, me: Fighter, ward: Fighter | None) -> Fighter | None:
    """Whom the orders name, or whoever is nearest the one being guarded, or else the usual quarry."""
    foes, distance = field.enemies(fight, me), field.board(play, fight).distance
    if not foes:
        return None
    if named := [foe for foe in foes if foe.id == me.order]:
        return named[0]
    if ward:
        return min(foes, key=lambda foe: (distance(foe.at, ward.at), play.person(foe.id).hp))
    return fighting.quarry(play, fight, me, play.person(me.id))


def _tend(play: Play, fight: Fight, me: Fighter, ward: Fighter) -> Action | None:
    """Heal or shield someone who is below half."""
    if ward.out or not stats.is_below(play, play.person(ward.id), 2):
        return None
    person = play.person(me.id)
    powers = resources(play, fight, me, person)
    shields = [] if ward.shield else strongest(person, powers, "shield")
    return fighting.aid(play, me, ward, strongest(person, powers, "heal") + shields)


def _wish(play: Play, fight: Fight, me: Fighter, aim: Aim | None) -> Action:
    """What to do if there were nothing to step out from under."""
    if me.order == "retreat":
        distant = field.clearance(play, fight, me, me.at) > stats.ap_per_turn(play, play.person(me.id)) // AP_A_SQUARE
        return ("move", AWAY) if not distant and legal(play, ("move", AWAY)) else PASS
    ward = aims.charge(play, fight, aim) if me.id == PLAYER or me.order == "guard" else None
    ward = ward or (field.named(fight, PLAYER) if me.order == "guard" else None)
    step = _pursue(play, fight, me, aim) if aim and (me.id == PLAYER or me.order == "help") else None
    if isinstance(step, tuple):
        return _leap(play, fight, me) or step
    if ward and (care := _tend(play, fight, me, ward)):
        return care
    rooted = aim is not None and aim.kind == "hold" and me.at in aims.marks(play, fight)
    for trick in tricks(play, fight, me) if step or ward or rooted else ():
        if (not step or trick[-1] == step.id) and not (rooted and actions.outlay(play, trick)[0] != me.at):
            return trick
    target = step or _target(play, fight, me, ward)
    return fighting.assail(play, fight, me, target, rooted=rooted) if target else PASS


def _can_bear(play: Play, fight: Fight, me: Fighter, square: int) -> bool:
    """Whether all that is about to land on a square would take only a small share of a fighter's HP."""
    harm = 0
    for foe in field.enemies(fight, me):
        if (windup := windups.pending(play, fight, foe)) and square in windups.squares(play, fight, foe):
            harm += blows.damage_to(play, fight, foe, me, windup.damage, windup.element)
    return harm <= BEARABLE * (play.person(me.id).hp + me.shield)


def _warily(play: Play, fight: Fight, me: Fighter, aim: Aim | None, wish: Action) -> Action:
    """The wish, unless it would leave too few AP to get out from under a wind-up. Short of time, one is borne."""
    danger = windups.danger(play, fight)
    if not danger:
        return wish
    end, cost = actions.outlay(play, wish)
    if end not in danger or wish == ("flee",):
        return wish
    holding = aim and aim.kind == "hold" and end in aims.marks(play, fight)
    if holding and aim and aims.rounds_left(fight, aim) <= aim.count - len(fight.held) + 1:
        return wish
    hurried = (
        aim and aim.kind in ("work", "fetch") and wish[0] in ("work", "pass") and not _has_time(play, fight, me, aim)
    )
    if hurried and _can_bear(play, fight, me, end):
        return wish
    if wish != PASS and me.ap - cost >= AP_A_SQUARE * 2:
        return wish
    return ("move", SAFETY) if legal(play, ("move", SAFETY)) else PASS if me.at not in danger else wish


def choose(play: Play, fight: Fight) -> Action:
    """A legal action for whoever's turn it is."""
    _, me, person = field.acting(play)
    if me.side:
        return intents.follow(play, fight)
    if not me.surged:
        return ("surge",)
    if me.order == "wait":
        return PASS
    aim = aims.of(play, fight)
    if me is not aims.charge(play, fight, aim) and fighting.loses_nerve(play, fight, me, person):
        return fighting.run_away(play)
    if aim and me.id == PLAYER and (order := _orders(play, fight, aim)):
        return order
    return _warily(play, fight, me, aim, _wish(play, fight, me, aim))
