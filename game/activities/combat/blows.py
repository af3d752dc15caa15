"""What happens when something lands: attacks, spells, canisters, statuses and the ground underfoot."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.activities.combat import aims, events, field, watching, windups
from game.content.index import Campaign
from game.content.schema.magic import Amount, Item, Power, Spell
from game.content.schema.tactics import Windup
from game.mechanics import inventory, rolls, stats, tag_solutions
from game.mechanics.events import Healed, Status, StatusEnds
from game.mechanics.fight_facts import terrain_at
from game.mechanics.tag_solutions import is_harmful
from game.rules import combat, odds
from game.rules.names import NO_ELEMENT, Level
from game.world.events import Roll
from game.world.frames import Fight, Fighter, Test
from game.world.person import PLAYER, Held, Person
from game.world.play import Play


def weapon(play: Play, person: Person) -> Item | None:
    best, weapons = None, play.campaign.weapons
    for held in person.bag:
        if held.item in weapons and (best is None or weapons[held.item].weapon > best.weapon):
            best = weapons[held.item]
    return best


def reach(play: Play, person: Person) -> int:
    held = weapon(play, person)
    return max(1, held.range) if held else 1


def attack_power(play: Play, person: Person, target: Fighter | None, melee: bool, thrown: bool = False) -> int:
    tables, held = play.tables, weapon(play, person)
    active = stats.bonuses(play, person, target.id if target else "")
    power = stats.attribute(play, person, "strength", active) * tables.attack_per_strength
    for _, bonus, times in active:
        power += (bonus.rolls.get("damage", 0) + (bonus.rolls.get("melee", 0) if melee and not thrown else 0)) * times
    return power - tables.throw_penalty if thrown else power + person.weapon + (held.weapon if held else 0)


def attack_element(play: Play, person: Person, thrown: bool = False) -> str:
    """A blow has its weapon's element or, failing that, its maker's."""
    held = None if thrown else weapon(play, person)
    return held.element if held and held.element != NO_ELEMENT else person.element


def no_throw(play: Play, fighter: Fighter) -> str | None:
    """Why a fighter may not throw. It is the fallback for someone with no other attack at range."""
    person = play.person(fighter.id)
    spells = () if person.drained else map(play.spell, stats.known_spells(play, person))
    if reach(play, person) > 1 or any(spell.damage and spell.range > 1 for spell in spells):
        return "Throwing is for those with no ranged weapon or spell, and you have one."
    return "There is nothing left to throw." if fighter.throws >= play.tables.throws_per_fight else None


def _attack(target: Fighter, element: str) -> Test:
    return Test(rule="attack", stat="attack", target=0, element=element, foe=target.id)


def _defence(play: Play, fight: Fight, attacker: Fighter, target: Fighter) -> Test:
    covered = field.board(play, fight).sight(attacker.at, target.at) == "cover"
    extra = {"cover": play.tables.cover_bonus} if covered else {}
    return Test(rule="defence", stat="defence", target=0, reason=rolls.AUTOMATIC, extra=extra, foe=attacker.id)


def hit_chance(play: Play, fight: Fight, attacker: Fighter, target: Fighter, element: str) -> float:
    defender = play.person(target.id)
    edge = rolls.bonus(play, play.person(attacker.id), _attack(target, element))
    edge -= rolls.bonus(play, defender, _defence(play, fight, attacker, target))
    chance = 1 - odds.attack(play.tables, edge)["miss"]
    return chance * (1 - dodge_chance(play, defender, play.tables.dodge_level)) if target.dodging else chance


def dodge_chance(play: Play, person: Person, level: Level) -> float:
    if inventory.burden(play, person) != "free":
        return 0
    return rolls.chance(play, person, rolls.attribute_test(play, "dexterity", level, rolls.AUTOMATIC))


def _dodges(play: Play, person: Person, level: Level) -> bool:
    dodged = inventory.burden(play, person) == "free" and rolls.check(
        play, person, "dexterity", level, "dodge", play.dice
    )
    if dodged:
        play.emit(events.Dodged(who=person.id))
    return dodged


def swing(play: Play, person: Person, target: Fighter, element: str, reason: str = "") -> Roll:
    """The d20 of an attack or a cast."""
    roll = rolls.throw(play, person, _attack(target, element), play.dice)
    roll.success, roll.reason = True, reason
    roll.forced = "" if reason == rolls.UNOPPOSED else rolls.take_forced(play, person)
    if person is play.player:
        play.events.append(roll)
    return roll


def lands(play: Play, fight: Fight, attacker: Fighter, target: Fighter, roll: Roll) -> bool:
    """The defender rolls, and then tries any dodge they have readied. The NPC's die stays hidden."""
    person = play.person(target.id)
    defence = rolls.throw(play, person, _defence(play, fight, attacker, target), play.dice)
    if roll.forced:
        rolls.force(play, roll, roll.forced, defence.total)
    elif wanted := rolls.take_forced(play, person):
        rolls.force(play, defence, wanted, roll.total + 1)
    hit = combat.hits(roll.total, defence.total)
    roll.success, defence.success = hit, not hit
    if target.id == PLAYER:
        play.events.append(defence)
    if not hit:
        play.emit(events.Miss(who=attacker.id, target=target.id))
    elif target.dodging and not roll.forced:
        target.dodging = False
        return not _dodges(play, person, play.tables.dodge_level)
    return hit


def is_weak(play: Play, person: Person, element: str) -> bool:
    """Whether someone is weak to an element, by their own element or by a status."""
    campaign = play.campaign
    if combat.is_weak(campaign.weaknesses, person.element, element):
        return True
    return bool(person.statuses) and any(element in campaign.statuses[name].weak_to for name in person.statuses)


def damage_to(
    play: Play, fight: Fight, attacker: Fighter, target: Fighter, power: int, element: str, crit: bool = False
) -> int:
    """Bonuses by element are counted before weakness and a critical hit multiply it."""
    person = play.person(target.id)
    if element in play.campaign.altered_elements:
        for _, bonus, times in stats.bonuses(play, play.person(attacker.id), target.id):
            power += bonus.deals.get(element, 0) * times
        for _, bonus, times in stats.bonuses(play, person, attacker.id):
            power -= bonus.resists.get(element, 0) * times
    return combat.damage(play.tables, power, is_weak(play, person, element), crit, fight.warded)


def hurt(play: Play, fight: Fight, target: Fighter, amount: int, cause: str = "") -> None:
    person = play.person(target.id)
    absorbed = min(target.shield, amount)
    target.shield -= absorbed
    stats.change_hp(play, person, absorbed - amount)
    fight.last_blood = fight.round
    play.emit(events.Hurt(who=target.id, amount=amount - absorbed, absorbed=absorbed, number=person.hp, cause=cause))
    fight.rival_hit |= aims.is_racing(play, fight, target)
    if not person.hp:
        leave(play, target, events.Down)
    elif target.intent:
        windups.batter(play, fight, target, amount - absorbed)


def leave(play: Play, fighter: Fighter, how: type[events.Down | events.Fled | events.Yielded]) -> None:
    event = how(who=fighter.id)
    fighter.out, fighter.casting = event.type, None
    play.emit(event)
    aims.note_exit(play, play.top(Fight), fighter)


def inflict(play: Play, target: Fighter, status: str, stacks: int = 1) -> None:
    """Give a status, and report what that changed."""
    person = play.person(target.id)
    for _ in range(0 if target.out else stacks):
        before = dict(person.statuses)
        stats.gain_status(play, person, status)
        if person.statuses[status] != before.get(status):
            play.emit(Status(who=target.id, status=status))
        for ended in before.keys() - person.statuses.keys():
            play.emit(StatusEnds(who=target.id, status=ended))
    if target.intent:
        windups.spoil(play, play.top(Fight), target, status)


def tread(play: Play, fight: Fight, fighter: Fighter, square: int) -> None:
    fighter.at = square
    terrain = terrain_at(fight, square)
    for status in play.campaign.statuses.values():
        if terrain in status.ground:
            inflict(play, fighter, status.id)
    if terrain == "hazard":
        play.emit(events.Hazard(who=fighter.id, name=fight.hazard))
        if not _dodges(play, play.person(fighter.id), play.tables.hazard_level):
            hurt(play, fight, fighter, combat.damage(play.tables, play.tables.hazard_damage, warded=fight.warded))


def _slide(play: Play, fight: Fight, source: int, target: Fighter, squares: int) -> list[int]:
    """The squares that a push from somewhere would take a fighter over."""
    ground, taken, path = field.board(play, fight), field.occupied(fight, target), [target.at]
    dx, dy = ground.bearing(source, target.at)
    for _ in range(squares):
        onward = ground.beside(path[-1], dx, dy)
        if onward is None or not ground.walkable(onward) or onward in taken:
            break
        path.append(onward)
    return path[1:]


def landing(play: Play, fight: Fight, source: int, target: Fighter, squares: int) -> int:
    """Where a push from a square would leave a fighter."""
    return [target.at, *_slide(play, fight, source, target, squares)][-1]


def _push(play: Play, fight: Fight, source: Fighter, target: Fighter, squares: int) -> None:
    if not squares or target.out:
        return
    path = _slide(play, fight, source.at, target, squares)
    play.emit((events.Pushed if path else events.PushBlocked)(who=target.id))
    for onward in path:
        if not target.out:
            tread(play, fight, target, onward)


def blink_end(play: Play, fight: Fight, user: Fighter, target: Fighter, squares: int) -> int:
    """Where a leap lands: toward someone else or, if cast on oneself, toward the aim or else away from the enemy."""
    ground, taken = field.board(play, fight), field.occupied(fight, user)
    free = [s for s in ground.floor if s not in taken and ground.distance(s, user.at) <= squares]
    if goals := aims.destinations(play, fight, user) if target is user else [target.at]:
        return min(free, key=lambda s: (min(ground.distance(s, g) for g in goals), terrain_at(fight, s) != "floor"))
    return max(free, key=lambda square: field.clearance(play, fight, user, square))


def _keep_intent(fighter: Fighter) -> None:
    if fighter.intent and fighter.intent.action[0] != windups.UNLEASH:
        fighter.intent.settled = True


def strike(play: Play, fight: Fight, attacker: Fighter, target: Fighter, thrown: bool = False) -> None:
    person = play.person(attacker.id)
    _keep_intent(attacker)
    play.emit((events.Throws if thrown else events.Attacks)(who=attacker.id, target=target.id))
    element = attack_element(play, person, thrown)
    roll = swing(play, person, target, element)
    if lands(play, fight, attacker, target, roll):
        crit = combat.is_crit(play.tables, roll.dice[0])
        power = attack_power(
            play, person, target, field.board(play, fight).distance(attacker.at, target.at) == 1, thrown
        )
        _wound(play, fight, attacker, target, power, element, crit)


def _wound(play: Play, fight: Fight, attacker: Fighter, target: Fighter, power: int, element: str, crit: bool) -> None:
    dealt = damage_to(play, fight, attacker, target, power, element, crit)
    weak = play.tables.weakness_multiplier > 1 and is_weak(play, play.person(target.id), element)
    through = max(0, dealt - target.shield)
    hurt(play, fight, target, dealt, "crit" if crit else "weak" if weak else "")
    watching.take_note(play, target, attacker, through)


def _of_kind(campaign: Campaign, power: Power, *kinds: str) -> list[str]:
    return [name for name in power.status if campaign.statuses[name].kind in kinds]


def is_hostile(campaign: Campaign, power: Power, user: Fighter, target: Fighter) -> bool:
    """Whether a power is an attack on its target. One with only mixed statuses may be offered to one's own side."""
    if not is_harmful(campaign, power):
        return False
    hurts = power.damage or power.push or power.slow or power.area or _of_kind(campaign, power, "harmful")
    return bool(hurts) or target.side != user.side


def has_fight_use(campaign: Campaign, power: Power) -> bool:
    return bool(power.heal or power.shield or power.blink or power.status or power.cure) or is_harmful(campaign, power)


def dodge_level(power: Power) -> Level | None:
    """What makes no attack roll is dodged instead."""
    if isinstance(power, Item) and power.kind in ("canister", "contraption"):
        return power.dodge or ("medium" if power.kind == "canister" else None)
    return None


def caught(play: Play, fight: Fight, user: Fighter, power: Power, target: Fighter) -> list[Fighter]:
    """Harm falls on everyone in the area but its user; help, on the user's side alone."""
    if not power.area:
        return [target]
    ground, harmful = field.board(play, fight), is_harmful(play.campaign, power)
    inside = [each for each in field.standing(fight) if ground.reaches(target.at, each.at, power.area)]
    return [each for each in inside if (each is not user if harmful else each.side == user.side)]


def relief(
    play: Play, fight: Fight, user: Person, power: Power, amount: Amount, held: Held | None = None, times: int = 1
) -> int:
    """What a power's healing or shield comes to in this fight."""
    return combat.through_ward(play.tables, tag_solutions.strength(user, power, amount, held) * times, fight.warded)


def _help(play: Play, fight: Fight, user: Person, power: Power, target: Fighter, times: int, held: Held | None) -> None:
    person = play.person(target.id)
    if power.heal:
        amount = stats.change_hp(play, person, relief(play, fight, user, power, "heal", held, times))
        play.emit(Healed(who=target.id, amount=amount))
    if power.shield:
        target.shield = max(target.shield, relief(play, fight, user, power, "shield", held, times))
        play.emit(events.Shielded(who=target.id, amount=target.shield))
    for status in power.cure:
        if person.statuses.pop(status, None):
            play.emit(StatusEnds(who=target.id, status=status))
    for status in _of_kind(play.campaign, power, "helpful"):
        inflict(play, target, status, times)


@contextmanager
def _reported(play: Play, power: Power, target: Fighter) -> Iterator[None]:
    """If what a power does to a target tells of nothing, say that it changed nothing. A leap is told afterwards."""
    told = len(play.events)
    yield
    if len(play.events) == told and not power.blink:
        had = [status for status in power.status if status in play.person(target.id).statuses]
        play.emit(events.Unchanged(who=target.id, statuses=had))


def _send_back(play: Play, fight: Fight, user: Fighter, power: Power, foe: Fighter, held: Held | None) -> None:
    """Its damage falls on its user, with no roll, and the rest of it is lost."""
    play.emit(events.SendsBack(who=foe.id))
    if power.damage:
        base = tag_solutions.strength(play.person(user.id), power, "damage", held)
        _wound(play, fight, foe, user, base, power.element, crit=False)


def unleash(play: Play, fight: Fight, user: Fighter, power: Power, target: Fighter, held: Held | None = None) -> None:
    """A spell, card, potion or contraption takes effect. An area rolls once, and each unwilling target defends."""
    person, level, hostile = play.person(user.id), dodge_level(power), is_hostile(play.campaign, power, user, target)
    _keep_intent(user)
    if tag_solutions.fizzles(play, person, power, play.dice):
        return
    if hostile and user.at in watching.squares(play, fight, target):
        _send_back(play, fight, user, power, target, held)
        return
    rolled = not isinstance(power, Item) or power.kind == "card" or (hostile and level is None)
    roll = swing(play, person, target, power.element, "" if hostile else rolls.UNOPPOSED) if rolled else None
    crit = roll is not None and combat.is_crit(play.tables, roll.dice[0])
    times, worked = play.tables.crit_multiplier if crit else 1, not hostile
    for each in caught(play, fight, user, power, target):
        if not hostile:
            with _reported(play, power, each):
                _help(play, fight, person, power, each, times, held)
                for status in _of_kind(play.campaign, power, "mixed"):
                    inflict(play, each, status, times)
        elif (
            lands(play, fight, user, each, roll) if roll else not _dodges(play, play.person(each.id), level or "medium")
        ):
            worked = True
            fight.rival_hit |= aims.is_racing(play, fight, each)
            with _reported(play, power, each):
                _harm(play, fight, user, power, each, crit, held)
    if hostile and worked and not user.out:
        _help(play, fight, person, power, user, times, held)
    if power.blink and not user.out:
        play.emit(events.Blinked(who=user.id))
        tread(play, fight, user, blink_end(play, fight, user, target, power.blink * times))
    if roll:
        roll.success = worked
    if worked and isinstance(power, Spell) and power.skill and not held:
        rolls.use_skill(play, person, power.skill)


def _harm(
    play: Play, fight: Fight, user: Fighter, power: Power, target: Fighter, crit: bool, held: Held | None
) -> None:
    times = play.tables.crit_multiplier if crit else 1
    if power.damage:
        base = tag_solutions.strength(play.person(user.id), power, "damage", held)
        _wound(play, fight, user, target, base, power.element, crit)
    for status in _of_kind(play.campaign, power, "harmful", "mixed"):
        inflict(play, target, status, times)
    if power.slow and not target.out:
        target.slowed = max(target.slowed, power.slow * times)
        play.emit(events.Slowed(who=target.id, amount=power.slow * times))
        windups.stall(play, fight, target)
    if power.trait:
        stats.give_trait(play, play.person(target.id), power.trait)
    _push(play, fight, user, target, power.push * times)


def beneath(play: Play, fight: Fight, foe: Fighter, at: int | None = None) -> list[Fighter]:
    """Who, of either side, a foe's wind-up would land on, from where they are or from another square."""
    marked = windups.squares(play, fight, foe, at)
    return [each for each in field.standing(fight) if each.at in marked and each is not foe] if marked else []


def would_spoil(play: Play, fight: Fight, source: int, foe: Fighter, power: Power) -> bool:
    """Whether a hit from a square would end a foe's wind-up, by a status or by slowing them."""
    windup = windups.pending(play, fight, foe)
    if windup is None:
        return False
    ground = {terrain_at(fight, square) for square in _slide(play, fight, source, foe, power.push)}
    if any(name in power.status or ground & set(play.campaign.statuses[name].ground) for name in windup.spoiled_by):
        return True
    return bool(power.slow) and windups.would_stall(play, fight, foe, power.slow)


def would_divert(play: Play, fight: Fight, source: int, foe: Fighter, power: Power) -> bool:
    """Whether a push from a square would move a foe's wind-up off everyone on the player's side. It still lands."""

    def threatens(at: int) -> bool:
        return any(not each.side for each in beneath(play, fight, foe, at))

    return threatens(foe.at) and not threatens(landing(play, fight, source, foe, power.push))


def land_windup(play: Play, fight: Fight, foe: Fighter, windup: Windup) -> None:
    """It makes no attack roll, so whoever is under it may only dodge."""
    under = beneath(play, fight, foe)
    play.emit(events.Unleashes(who=foe.id, name=windup.name, number=len(under)))
    for each in under:
        if _dodges(play, play.person(each.id), windup.dodge):
            continue
        if windup.damage:
            _wound(play, fight, foe, each, windup.damage, windup.element, crit=False)
        for status in windup.status:
            inflict(play, each, status)
        _push(play, fight, foe, each, windup.push)
