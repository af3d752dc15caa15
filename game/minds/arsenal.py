"""What a fighter has to hand, and what each way of harming someone is worth."""

from collections.abc import Callable
from math import inf
from operator import itemgetter

from msgspec import Struct

from game.activities.combat import actions, blows, field
from game.content.index import Campaign
from game.content.schema.fields import Tactics
from game.content.schema.magic import Amount, Power, Spell
from game.mechanics import stats, tag_solutions
from game.mechanics.tag_solutions import is_harmful
from game.world.events import Action
from game.world.frames import Fight, Fighter
from game.world.person import Person
from game.world.play import Play

PATIENCE = 2
"""The rounds without damage after which any blow will do."""
SHOWING_OFF = 3
"""The rounds for which a student fights in their favourite way, whether or not it is the best."""
WALK_SHARE = 0.3
"""A walk serves more than one blow, so each bears only part of its cost."""
WAIT_AP = 1
"""The least that a turn's wait for a spell is reckoned to cost."""
AP_WORTH = 2
"""The damage that it is worth to make an enemy lose an AP."""
CLOSE = 3
"""An enemy who is further off than this is not worth pushing back."""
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
    wary: bool
    """The route is to a square that the target is not watching, so it must be walked even if they are in range."""


class Resource(Struct, frozen=True):
    verb: str
    name: str
    power: Power
    ap: int
    turns: int
    harmful: bool


def is_stalling(fight: Fight) -> bool:
    return fight.round - fight.last_blood > PATIENCE


def _is_worried(play: Play, fight: Fight, person: Person) -> bool:
    return is_stalling(fight) or stats.is_below(play, person, 2)


def _taste(play: Play, fight: Fight, person: Person) -> dict[str, float]:
    """Once a fight drags or goes badly, a student does whatever works best. A creature never changes."""
    in_earnest = person.role != "creature" and (fight.round > SHOWING_OFF or _is_worried(play, fight, person))
    return {} if in_earnest else _TASTE[person.tactics]


def _castable(campaign: Campaign, spells: dict[str, Spell]) -> dict[str, Resource]:
    return {
        name: Resource("cast", name, spell, spell.ap, spell.turns, is_harmful(campaign, spell))
        for name, spell in spells.items()
        if blows.has_fight_use(campaign, spell)
    }


def _taught(campaign: Campaign) -> dict[str, Resource]:
    return _castable(campaign, campaign.content.spells)


def resources(play: Play, fight: Fight, fighter: Fighter, person: Person, lavish: bool = False) -> list[Resource]:
    """Each spell and item to hand. Cards go blank anyway; whatever would keep is saved until things go badly."""
    lavish = lavish or person.role == "creature" or _is_worried(play, fight, person)
    found = [
        Resource("use", name, power, actions.item_cost(play, name), 0, is_harmful(play.campaign, power))
        for name, power in actions.kit(play).items()
        if lavish or play.content.items[name].kind == "card"
    ]
    if not (person.drained or fighter.casting):
        castable = play.campaign.derived(_taught)
        if designs := play.state.designs:
            castable = {name: each for name, each in castable.items() if name not in designs} | _castable(
                play.campaign, designs
            )
        found += [castable[name] for name in stats.known_spells(play, person) if name in castable]
    return found


def strongest(person: Person, powers: list[Resource], amount: Amount) -> list[Resource]:
    """Those that heal, or that shield, within a turn. Whichever does most comes first."""
    fitting = [each for each in powers if getattr(each.power, amount) and each.turns <= 1]
    return sorted(fitting, key=lambda each: -tag_solutions.strength(person, each.power, amount))


def _hindrance(play: Play, fight: Fight, fighter: Fighter, power: Power, target: Fighter) -> float:
    """What a power's side effects are worth, in damage, leaving out any that would add nothing."""
    suffering = play.person(target.id).statuses
    lost = max(0, power.slow - target.slowed)
    if power.push and target.intent and target.intent.action[0] == "attack" and target.intent.due:
        board = field.board(play, fight)
        squares = board.distance(target.at, blows.landing(play, fight, fighter.at, target, power.push))
        lost += squares * play.tables.ap_costs["step"] if board.distance(fighter.at, target.at) <= CLOSE else 0
    worth: float = lost * AP_WORTH
    for status in map(play.campaign.statuses.__getitem__, power.status):
        if status.kind != "helpful" and (status.stacks or status.id not in suffering):
            worth += status.worth
    return worth


def _blows(play: Play, fight: Fight, fighter: Fighter, target: Fighter, powers: list[Resource]) -> list[Blow]:
    """Every way to harm a target. When a draw is near, only what draws blood counts."""
    person, pressed = play.person(fighter.id), is_stalling(fight)
    reach = blows.reach(play, person)
    force = blows.attack_power(play, person, target, melee=reach == 1)
    melee = blows.damage_to(play, fight, fighter, target, force, blows.attack_element(play, person))
    found = [Blow(("attack", target.id), melee, stats.ap_cost(play, person, "attack"), reach)]
    if not blows.no_throw(play, fighter):
        force = blows.attack_power(play, person, target, False, thrown=True)
        thrown = blows.damage_to(play, fight, fighter, target, force, blows.attack_element(play, person, thrown=True))
        found.append(Blow(("throw", target.id), thrown, stats.ap_cost(play, person, "throw"), play.tables.throw_range))
    for each in powers:
        if each.harmful and (power := each.power).range:
            base = tag_solutions.strength(person, power, "damage") if power.damage else 0
            damage: float = blows.damage_to(play, fight, fighter, target, base, power.element) if base else 0
            if not pressed and (power.status or power.slow or power.push):
                damage += _hindrance(play, fight, fighter, power, target) / (
                    play.tables.ward_divisor if fight.warded else 1
                )
            if power.area:
                hit = blows.caught(play, fight, fighter, power, target)
                damage *= sum(-1 if other.side == fighter.side else 1 for other in hit)
            if damage > 0:
                found.append(Blow((each.verb, each.name, target.id), damage, each.ap, power.range, each.turns))
    return found


class Planner:
    """Rates blows by damage for the AP, with the walk and the wait. A way is found only for one that could be best."""

    def __init__(
        self,
        play: Play,
        fight: Fight,
        fighter: Fighter,
        target: Fighter,
        powers: list[Resource],
        only: Action = (),
        rooted: bool = False,
        fussy: bool = True,
    ) -> None:
        """`only` allows just one blow, and `rooted` no walking. A fighter who is not `fussy` has no favourite way."""
        person = play.person(fighter.id)
        self.play, self.fight, self.fighter, self.target = play, fight, fighter, target
        self.left = play.person(target.id).hp + target.shield
        self._taste, self._rooted = _taste(play, fight, person) if fussy else {}, rooted
        self._routes: dict[tuple[int, bool], actions.Route | None] = {}
        found = _blows(play, fight, fighter, target, [p for p in powers if p.name == only[1]] if only else powers)
        self._ranked = [(self._worth(blow, 0, WAIT_AP), blow) for blow in found if not only or blow.action == only]
        self._ranked.sort(key=itemgetter(0), reverse=True)

    def _worth(self, blow: Blow, walk: int, wait: int) -> float:
        damage = blow.damage if blow.damage < self.left else self.left
        return damage / (blow.ap + WALK_SHARE * walk + blow.turns * wait) * self._taste.get(blow.action[0], 1)

    def _plan(self, blow: Blow) -> Plan | None:
        wary = bool(self.target.watching) and blow.action[0] in ("cast", "use")
        if (key := (blow.reach, wary)) not in self._routes:
            way = actions.vantage if wary else field.approach
            self._routes[key] = way(self.play, self.fight, self.fighter, self.target, blow.reach)
        if (route := self._routes[key]) is None or (route and self._rooted):
            return None
        walk = field.fare(route)
        worth = self._worth(blow, walk, max(WAIT_AP, self.fighter.ap - walk - blow.ap))
        return Plan(worth, blow, route, walk + blow.ap, wary)

    def plans(self) -> list[Plan]:
        """Every plan that there is a way to, the best first."""
        return sorted(filter(None, (self._plan(blow) for _, blow in self._ranked)), key=lambda plan: -plan.worth)

    def best(self, ap: float = inf, least: Callable[[Blow], float] = lambda blow: 0) -> Plan | None:
        """The best plan for no more than some AP, of those worth at least what is asked of their blow."""
        best = None
        for at_most, blow in self._ranked:
            if best and at_most <= best.worth:
                break
            if blow.ap > ap or at_most < (enough := least(blow)):
                continue
            plan = self._plan(blow)
            if plan and plan.ap <= ap and plan.worth >= enough and (not best or plan.worth > best.worth):
                best = plan
        return best
