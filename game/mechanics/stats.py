"""What a sheet comes to once traits, ranks and statuses are counted."""

from game.content.schema.magic import Trait
from game.mechanics import events
from game.rules import casts
from game.rules.names import Attribute, Move, Status
from game.world.person import Person
from game.world.play import Play

STACKING: tuple[Status, ...] = ("poison", "rage")


def traits(play: Play, person: Person) -> list[Trait]:
    """The traits in force. While one's condition is weighed the other conditional ones are off, so none can loop."""
    known, active = play.content.traits, []
    for name in person.traits | dict.fromkeys(person.worn, 0) if person.worn else person.traits:
        trait = known[name]
        if not trait.when:
            active.append(trait)
        elif not play.weighing_trait:
            play.weighing_trait = True
            if play.holds(trait.when, person):
                active.append(trait)
            play.weighing_trait = False
    return active


def attribute(play: Play, person: Person, name: Attribute, active: list[Trait] | None = None) -> int:
    value = person.attributes[name]
    for trait in traits(play, person) if active is None else active:
        if name in trait.attributes:
            changed = value + trait.attributes[name]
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
    return person.fixed_hp or endurance(play, person) * play.tables.hp_per_endurance


def is_below(play: Play, person: Person, share: int) -> bool:
    """Whether someone has less than a half, a third or some other share of their HP."""
    return person.hp * share < max_hp(play, person)


def ap_per_turn(play: Play, person: Person) -> int:
    return attribute(play, person, "will") * play.tables.ap_per_will


def ap_cost(play: Play, person: Person, move: Move) -> int:
    cost = play.tables.ap_costs[move]
    for trait in traits(play, person):
        cost += trait.costs.get(move, 0)
    return cost if cost > 1 else 1


def rank(play: Play, person: Person, subject: str) -> int:
    points = person.study.get(subject, 0)
    if play.tables.sister_discount:
        sisters = (person.study.get(sister, 0) for sister in play.campaign.sisters[subject])
        points = casts.points_with_sisters(play.tables, points, sisters)
    return casts.rank(play.tables, points) if points else 0


def known_spells(play: Play, person: Person) -> list[str]:
    known = list(person.spells)
    for trait in traits(play, person):
        if trait.spell and trait.spell not in known:
            known.append(trait.spell)
    return known


def change_hp(play: Play, person: Person, amount: int) -> int:
    """Returns the change that was actually made."""
    before, full = person.hp, max_hp(play, person)
    after = before + amount
    person.hp = 0 if after < 0 else full if after > full else after
    return person.hp - before


def change_essence(play: Play, person: Person, amount: int) -> None:
    before, after, most = person.essence, person.essence + amount, play.tables.essence_max
    person.essence = 0 if after < 0 else most if after > most else after
    if person.essence != before:
        play.emit_for(person, events.Change("essence", person.essence - before))


def gain_trait(play: Play, person: Person, name: str, days: int = 0) -> None:
    days = days or play.content.traits[name].days
    if person.traits.get(name) != 0:
        person.traits[name] = play.tick + days * play.campaign.per_day if days else 0
        person.expiring |= bool(days)
        change_hp(play, person, 0)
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


def gain_status(person: Person, status: Status) -> None:
    if status == "bravery":
        person.statuses.pop("fear", None)
    person.statuses[status] = person.statuses.get(status, 0) + 1 if status in STACKING else 1


def run_poison(play: Play, person: Person) -> None:
    """With no turns to count, deals all the poison's damage in one go, sparing the last HP."""
    stacks = person.statuses.pop("poison", 0)
    if stacks and person.hp > 1:
        lost = change_hp(play, person, -min(person.hp - 1, play.tables.poison_damage * stacks * (stacks + 1) // 2))
        play.emit_for(person, events.Poisoned(-lost))


def recover(play: Play, person: Person, percent: int) -> int:
    """Rest or sleep, which ends every status. Neither restores essence."""
    person.statuses.clear()
    if person.exhausted or person.drained:
        person.exhausted = person.drained = False
    full = max_hp(play, person)
    return change_hp(play, person, full * percent // 100) if person.hp < full else 0


def end_block(person: Person) -> None:
    """Exhaustion and statuses end with the block, except Fear and Rage, which wait for something to spoil."""
    person.exhausted = False
    if person.statuses:
        person.statuses = {status: stacks for status, stacks in person.statuses.items() if status in ("fear", "rage")}


def knock_out(play: Play, person: Person) -> None:
    """Recalls a student to a sickbed, where they spend the coming block."""
    person.knockouts += not person.hp
    person.hp = max(1, person.hp)
    person.statuses.clear()
    person.down_until = play.tick + 2
    person.place = play.open_place(play.campaign.place_for("infirmary") or play.campaign.home)
    person.doing, person.about = "recover", ""
