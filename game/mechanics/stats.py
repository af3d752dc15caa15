"""What a sheet comes to once traits, ranks and statuses are counted."""

from collections.abc import Iterable

from game.content.schema.definitions import Status
from game.content.schema.magic import Bonus
from game.mechanics import events
from game.rules import casts
from game.rules.names import Attribute, Move
from game.world.person import Person
from game.world.play import Play

Active = tuple[str, Bonus, int]
"""A bonus in force: the id of its trait or status, the bonus, and how many times it counts."""


def _holds(play: Play, person: Person, condition: str, foe: str) -> bool:
    """While one bonus's condition is weighed the other conditional ones are off, so none can loop."""
    if play.weighing_trait:
        return False
    play.weighing_trait, play.target = True, foe
    holds = play.holds(condition, person)
    play.weighing_trait, play.target = False, ""
    return holds


def _trait_ids(person: Person) -> Iterable[str]:
    """Their own traits and those that they wear, each once."""
    return person.traits | dict.fromkeys(person.worn, 0)


def bonuses(play: Play, person: Person, foe: str = "") -> list[Active]:
    """The traits, parts of traits and statuses in force, against an opponent if there is one."""
    known = play.content.traits
    active: list[Active] = []
    for name in _trait_ids(person) if person.worn else person.traits:
        trait = known[name]
        if not trait.when or _holds(play, person, trait.when, foe):
            active.append((name, trait, 1))
            for part in trait.parts if foe or not trait.parts else play.campaign.unopposed_parts[name]:
                if not part.when or _holds(play, person, part.when, foe):
                    active.append((name, part, 1))
    if person.statuses:
        for name, number in person.statuses.items():
            status = play.campaign.statuses[name]
            active.append((name, status, status.strength(number)))
    return active


def attribute(play: Play, person: Person, name: Attribute, active: list[Active] | None = None) -> int:
    value = person.attributes[name]
    for _, bonus, times in bonuses(play, person) if active is None else active:
        if name in bonus.attributes:
            changed = value + bonus.attributes[name] * times
            if changed > play.tables.attribute_max:
                changed = min(changed, max(value, play.tables.attribute_max))
            value = changed if changed > 1 else 1
    return value


def endurance(play: Play, person: Person) -> int:
    """Endurance for HP and carrying, which do not flicker with conditional traits or enchantments."""
    value, changes = person.attributes["endurance"], play.campaign.endurance_changes
    for name in person.traits:
        value += changes[name]
    return value if value > 1 else 1


def max_hp(play: Play, person: Person) -> int:
    """Without Bamomaki, `hp` counts the steps of harm that someone has left."""
    if not play.books.bamomaki:
        return casts.HURT_STEPS
    return person.fixed_hp or endurance(play, person) * play.tables.hp_per_endurance


def health(play: Play, hp: int) -> str:
    """So many HP or, where there are none, how hurt that is."""
    return f"{hp} HP" if play.books.bamomaki else casts.CONDITIONS[hp]


def is_below(play: Play, person: Person, share: int) -> bool:
    """Whether someone has less than a half, a third or some other share of their HP."""
    return person.hp * share < max_hp(play, person)


def ap_per_turn(play: Play, person: Person) -> int:
    """By Will, though a house rule may give students a minimum."""
    ap, least = attribute(play, person, "will") * play.tables.ap_per_will, play.tables.least_student_ap
    return least if ap < least and person.role in ("player", "student") else ap


def ap_cost(play: Play, person: Person, move: Move) -> int:
    cost = play.tables.ap_costs[move]
    for _, bonus, times in bonuses(play, person):
        cost += bonus.costs.get(move, 0) * times
    return cost if cost > 1 else 1


def rank(play: Play, person: Person, subject: str) -> int:
    points = person.study.get(subject, 0)
    if play.tables.sister_discount:
        sisters = (person.study.get(sister, 0) for sister in play.campaign.sisters[subject])
        points = casts.points_with_sisters(play.tables, points, sisters)
    return casts.rank(play.tables, points) if points else 0


def known_spells(play: Play, person: Person) -> list[str]:
    known = list(person.spells)
    for name in _trait_ids(person) if person.worn else person.traits:
        trait = play.content.traits[name]
        if trait.spell and trait.spell not in known and (not trait.when or _holds(play, person, trait.when, "")):
            known.append(trait.spell)
    return known


def change_hp(play: Play, person: Person, amount: int) -> int:
    """Returns the change that was actually made."""
    before, full = person.hp, max_hp(play, person)
    after = before + amount
    person.hp = 0 if after < 0 else full if after > full else after
    return person.hp - before


def change_essence(play: Play, person: Person, amount: int) -> None:
    if not play.books.teens_on_mana:
        return
    before, after, most = person.essence, person.essence + amount, play.tables.essence_max
    person.essence = 0 if after < 0 else most if after > most else after
    if person.essence != before:
        play.emit_for(person, events.Change("essence", person.essence - before))


def gain_trait(play: Play, person: Person, name: str, days: int = 0) -> None:
    days = days or play.content.traits[name].days
    had = person.traits.get(name)
    if had != 0:
        person.traits[name] = play.tick + days * play.campaign.per_day if days else 0
        person.expiring |= bool(days)
        change_hp(play, person, 0)
        if had is None:
            play.emit_for(person, events.TraitGained(name))


def give_trait(play: Play, person: Person, name: str) -> None:
    """A trait from a spell or item, which the player sees take hold whoever gains it."""
    gain_trait(play, person, name)
    if person is not play.player:
        play.emit(events.TraitGiven(person.id, name))


def lose_trait(play: Play, person: Person, name: str) -> None:
    if person.traits.pop(name, None) is not None:
        change_hp(play, person, 0)
        play.emit_for(person, events.TraitLost(name))


def gain_status(play: Play, person: Person, name: str) -> None:
    """Adds a stack, or starts the count of turns afresh, and ends whatever the status cancels."""
    status = play.campaign.statuses[name]
    for other in status.cancels:
        person.statuses.pop(other, None)
    person.statuses[name] = person.statuses.get(name, 0) + 1 if status.stacks else status.turns or 1


def statuses(play: Play, person: Person) -> list[Status]:
    """Somebody's statuses, in the order in which the packs declare them."""
    return [each for each in play.campaign.statuses.values() if each.id in person.statuses] if person.statuses else []


def suffer_at_once(play: Play, person: Person) -> None:
    """With no turns to count, each damaging status deals all its damage in one go and ends. The last HP is spared."""
    for status in statuses(play, person):
        if status.damage:
            doses = sum(map(status.strength, range(1, person.statuses.pop(status.id) + 1)))
            if person.hp > 1:
                lost = change_hp(play, person, -min(person.hp - 1, status.damage * doses))
                play.emit_for(person, events.Poisoned(-lost, status.id))


def recover(play: Play, person: Person, percent: int) -> int:
    """Rest or sleep, which ends every status. Neither restores essence."""
    person.statuses.clear()
    if person.exhausted or person.drained:
        person.exhausted = person.drained = False
    full = max_hp(play, person)
    return change_hp(play, person, full * percent // 100) if person.hp < full else 0


def end_block(play: Play, person: Person) -> None:
    """Exhaustion ends with the block, and so does every status that does not linger."""
    person.exhausted = False
    if person.statuses:
        known = play.campaign.statuses
        person.statuses = {name: number for name, number in person.statuses.items() if known[name].lingers}


def knock_out(play: Play, person: Person) -> None:
    """Recalls a student to a sickbed, where they spend the coming block."""
    person.knockouts += not person.hp
    person.hp = max(1, person.hp)
    person.statuses.clear()
    person.down_until = play.tick + 2
    person.place = play.open_place(play.campaign.place_for("infirmary") or play.campaign.home)
    person.doing, person.about = "recover", ""
