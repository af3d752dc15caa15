"""Bags and trunks."""

from msgspec.structs import replace

from game.content.schema.magic import Power
from game.mechanics import events, stats
from game.mechanics.tallies import DECK
from game.rules import combat, dice
from game.rules.dice import Chance
from game.world.person import Held, Person
from game.world.play import Play

CONSUMED = ("card", "potion", "meal", "canister", "contraption")


def load(play: Play, person: Person) -> int:
    weights = play.campaign.grams
    return sum([weights[held.item] * held.count for held in person.bag])


def burden(play: Play, person: Person) -> combat.Burden:
    if not play.books.bamomaki:
        return "free"
    return combat.burden(play.tables, load(play, person), stats.endurance(play, person))


def count(stacks: list[Held], item: str) -> int:
    total = 0
    for held in stacks:
        if held.item == item:
            total += held.count
    return total


def find(stacks: list[Held], item: str) -> Held | None:
    for held in stacks:
        if held.item == item:
            return held
    return None


def names(stacks: list[Held]) -> dict[str, None]:
    return {held.item: None for held in stacks}


def carries(play: Play, person: Person, role: str) -> bool:
    items = play.content.items
    return any(items[held.item].role == role for held in person.bag)


def refresh_worn(person: Person) -> None:
    person.worn = [held.enchantment for held in person.bag if held.enchantment]


def add(person: Person, new: Held, stacks: list[Held] | None = None) -> None:
    """Put something in the bag, or in the stacks given."""
    stacks = person.bag if stacks is None else stacks
    person.expiring |= bool(new.expires or new.fades)
    for held in stacks:
        if held.item == new.item and replace(held, count=new.count) == new:
            held.count += new.count
            return
    stacks.append(new)
    if new.enchantment:
        refresh_worn(person)


def split(person: Person, held: Held, stacks: list[Held] | None = None) -> Held:
    """Take one off a stack."""
    stacks = person.bag if stacks is None else stacks
    held.count -= 1
    if not held.count:
        stacks.remove(held)
        if held.enchantment:
            refresh_worn(person)
    return replace(held, count=1)


def enchant(play: Play, person: Person, held: Held, trait: str, days: int) -> None:
    """Lay an enchantment or a curse on one of a stack, for some days or, with 0, for good."""
    one = split(person, held)
    one.enchantment, one.fades = trait, play.tick + days * play.campaign.per_day if days else 0
    add(person, one)


def give(play: Play, person: Person, item: str, skill: int = 0, expires: int = 0, quality: int = 100) -> None:
    add(person, Held(item, 1, skill, expires, quality=quality))
    play.emit_for(person, events.Conjured(item) if expires else events.ItemGained(item))


def conjure(play: Play, person: Person, item: str) -> None:
    """It lasts until the same block tomorrow."""
    give(play, person, item, expires=play.tick + play.campaign.per_day)


def take(play: Play, person: Person, item: str) -> None:
    for stacks in person.bag, person.trunk:
        if held := find(stacks, item):
            split(person, held, stacks)
            play.emit_for(person, events.ItemLost(item))
            return


def at_quality(amount: int, held: Held | None) -> int:
    """One of an item's amounts, scaled by how well it was made. Something never becomes nothing."""
    return max(1, amount * held.quality // 100) if amount and held and not held.spell else amount


def usable(play: Play, held: Held) -> Power | None:
    """What an item does when it is used up, if it can be."""
    if held.spell:
        return play.spell(held.spell)
    item = play.content.items[held.item]
    return item if item.kind in CONSUMED else None


def find_usable(play: Play, person: Person, item: str) -> Held | None:
    for held in person.bag:
        if held.item == item and usable(play, held):
            return held
    return None


def use_up(person: Person, held: Held) -> None:
    """An infused object outlasts its spell."""
    one = split(person, held)
    if one.spell:
        add(person, replace(one, spell="", skill=0))


def deal(play: Play, person: Person, chance: Chance) -> None:
    """The deck's hand for the day, dealt once. The cards go blank at dawn."""
    if play.campaign.cards and DECK.ready(play, person) and carries(play, person, "deck"):
        DECK.start(play, person, days=1)
        hand = [dice.pick(chance, play.campaign.cards).id for _ in range(play.tables.cards_per_day)]
        for card in hand:
            add(person, Held(card, expires=DECK.until(person)))
        play.emit_for(person, events.Dealt(hand))


def expire(play: Play, person: Person) -> None:
    """Conjured things vanish, and enchantments and traits wear off."""
    tick, more_to_come = play.tick, False
    for stacks in person.bag, person.trunk:
        for held in [held for held in stacks if held.expires or held.fades]:
            if 0 < held.expires <= tick:
                stacks.remove(held)
                if play.content.items[held.item].kind != "card":
                    play.emit_for(person, events.Vanished(held.item))
                continue
            if 0 < held.fades <= tick:
                play.emit_for(person, events.Faded(held.item, held.enchantment))
                held.enchantment, held.fades = "", 0
            if held.expires or held.fades:
                more_to_come = True
    if person.worn:
        refresh_worn(person)
    if any(person.traits.values()):
        for name in [name for name, until in person.traits.items() if 0 < until <= tick]:
            stats.lose_trait(play, person, name)
        more_to_come |= any(person.traits.values())
    person.expiring = more_to_come
