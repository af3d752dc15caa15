"""Everyday uses of the skills: foraging, the garden, the familiar, healing, curses, infusion and fetching."""

from collections.abc import Iterator
from itertools import islice

from game.activities.combat.blows import has_fight_use
from game.activities.errand.errands import roll_for
from game.content.schema.magic import Trait
from game.mechanics import inventory, relationships, rolls, stats, tag_solutions
from game.mechanics.slots import ANYONE, KNOWN_SPELL
from game.mechanics.verbs import Slot, Verbs
from game.mechanics.walking import is_at, lacks, out_of_reach, seek, walk, walk_to
from game.rules import dice
from game.world.events import Roll
from game.world.frames import Test
from game.world.person import PLAYER, Held, Person
from game.world.play import Play
from game.world.state import Bed

FREE_TIME = Verbs()


def extras(play: Play, roll: Roll) -> int:
    """How much more than the least a successful piece of work yields."""
    return (roll.total - roll.target) // play.tables.margin_per_extra


def forage_test(play: Play) -> Test:
    test = rolls.skill_test(play, "herbalism", "forage", play.tables.forage_target)
    weather = play.content.weathers.get(play.state.weather)
    if weather and weather.forage:
        test.extra["weather"] = weather.forage
    return test


def gather(play: Play, person: Person, roll: Roll, place: str) -> None:
    for _ in range(play.tables.least_crop + extras(play, roll) if roll.success else 0):
        inventory.give(play, person, dice.pick(play.chance_for(person), play.content.places[place].forage))


def _wilds(play: Play) -> list[str]:
    return [place for place in play.campaign.wilds if place not in play.now.moved]


def _foraged(play: Play, roll: Roll, place: str) -> None:
    play.tell("foraged", success=roll.success, place=place)
    gather(play, play.player, roll, place)


@FREE_TIME.add("forage", Slot("place", _wilds, "in"), time="main", then=_foraged)
def forage(play: Play, place: str) -> None:
    """Look for ingredients in a wild place (Herbalism)."""
    walk(play, place)
    play.spend_block("forage")
    roll_for(play, forage_test(play), "forage", place)


def _herbs(play: Play) -> list[str]:
    return [item for item in inventory.names(play.player.bag) if play.content.items[item].treated]


def treat_test(play: Play) -> Test:
    return rolls.skill_test(play, "herbalism", "treat", play.tables.treat_target)


def _treated(play: Play, roll: Roll, herb: str) -> None:
    player, remedy = play.player, play.content.items[herb].treated
    if not (roll.success and remedy):
        play.tell("no_luck")
        return
    play.tell("treated", item=herb)
    inventory.take(play, player, herb)
    for _ in range(play.tables.least_crop + extras(play, roll)):
        inventory.give(play, player, remedy, player.skills["herbalism"])


@FREE_TIME.add(
    "treat",
    Slot("item", _herbs),
    time="short",
    barred=lambda play: None if _herbs(play) else "You have no herb to treat: `forage` for one. For wounds, `heal`.",
    then=_treated,
)
def treat(play: Play, herb: str) -> None:
    """Make a herb into remedies (Herbalism). The better your skill, the stronger they are."""
    play.spend_block("craft")
    roll_for(play, treat_test(play), "treat", herb)


def _seeds(play: Play) -> list[str]:
    return [item for item in inventory.names(play.player.bag) if play.content.items[item].grows]


def _no_room(play: Play) -> str | None:
    if len(play.state.garden) >= play.tables.garden_beds:
        return "Every bed in your plot is planted."
    return lacks("garden", "garden")(play) if _seeds(play) else "You have no seeds to plant."


@FREE_TIME.add("plant", Slot("item", _seeds), barred=_no_room)
def plant(play: Play, seed: str) -> None:
    """Sow a seed in your garden plot."""
    walk_to(play, "garden")
    inventory.take(play, play.player, seed)
    play.state.garden.append(Bed(seed))
    play.tell("planted", item=play.content.items[seed].grows, number=play.content.items[seed].days)


def ripe(play: Play, bed: Bed) -> bool:
    return bed.grown >= play.content.items[bed.seed].days


def tend_test(play: Play) -> Test:
    return rolls.skill_test(play, "farming", "garden")


def _plot(play: Play) -> list[str]:
    """What the garden may be called: by its crop, too, if it has only one."""
    items, sown = play.content.items, {bed.seed for bed in play.state.garden}
    crop = [items[items[seed].grows].name for seed in sown] if len(sown) == 1 else []
    return ["garden", "plot", "beds", "plants", "crops", "seeds", *crop]


def _tended(play: Play, roll: Roll) -> None:
    for bed in play.state.garden:
        bed.watered = True
        if roll.success:
            bed.tended = min(bed.tended + 1 + extras(play, roll), play.content.items[bed.seed].days)
    play.tell("tended", success=roll.success)


@FREE_TIME.add(
    "tend",
    acts_on=_plot,
    time="short",
    barred=lambda play: None if play.state.garden else "You have nothing planted.",
    then=_tended,
)
def tend(play: Play) -> None:
    """Water and weed your plot (Farming). Beds grow on days they are watered; good tending adds to the crop."""
    walk_to(play, "garden")
    play.spend_block("garden")
    roll_for(play, tend_test(play), "tend")


@FREE_TIME.add(
    "harvest",
    acts_on=_plot,
    barred=lambda play: None if any(ripe(play, bed) for bed in play.state.garden) else "Nothing is ripe.",
)
def harvest(play: Play) -> None:
    """Pick whatever is ripe."""
    walk_to(play, "garden")
    for bed in [bed for bed in play.state.garden if ripe(play, bed)]:
        play.state.garden.remove(bed)
        for _ in range(play.tables.least_crop + bed.tended):
            inventory.give(play, play.player, play.content.items[bed.seed].grows)


def grow_garden(play: Play) -> None:
    """A night's growth."""
    weather = play.content.weathers.get(play.state.weather)
    for bed in play.state.garden:
        if not ripe(play, bed) and (bed.watered or (weather and weather.waters)):
            bed.grown += 1
            if ripe(play, bed):
                play.tell("ripe", item=play.content.items[bed.seed].grows)
        bed.watered = False


def care_test(play: Play) -> Test:
    return rolls.skill_test(play, "creature_care", "care")


def _familiar(play: Play) -> list[str]:
    player = play.player
    return ["familiar", player.familiar_name, play.content.familiars[player.familiar].name] if player.familiar else []


def _cared(play: Play, roll: Roll) -> None:
    kind = play.content.familiars[play.player.familiar]
    if lines := kind.content if roll.success else kind.cross:
        play.say(lines[play.state.marks.get("cared", 0) % len(lines)])
    play.mark("cared")
    days = play.tables.care_days + extras(play, roll) if roll.success else 1
    if (play.now.date + days) * play.campaign.per_day > play.player.waits.get("cared", 0):
        play.wait(play.player, "cared", days=days)
    play.tell("cared", number=-((play.tick - play.player.waits["cared"]) // play.campaign.per_day), tag=kind.knack)


@FREE_TIME.add(
    "care",
    acts_on=_familiar,
    time="short",
    barred=lambda play: None if play.player.familiar else "You have no familiar.",
    then=_cared,
)
def care(play: Play) -> None:
    """Feed and groom your familiar (Care for Creatures). A content familiar lends its knack once a day."""
    play.spend_block("care")
    roll_for(play, care_test(play), "care")


def ailment(play: Play, person: Person) -> Trait | None:
    known = play.content.traits
    return next((known[name] for name in person.traits if known[name].kind in ("curse", "hurt")), None)


def heal_test(play: Play, person: Person) -> Test:
    trouble = ailment(play, person)
    return rolls.skill_test(play, "healing", "heal", trouble.difficulty if trouble else play.tables.heal_target)


def _well(play: Play, name: str) -> str | None:
    person = play.person(name)
    if person.hp >= stats.max_hp(play, person) and not ailment(play, person):
        return "There is nothing to heal."
    return out_of_reach(play, name)


def _healed(play: Play, roll: Roll, name: str) -> None:
    person = play.person(name)
    if not roll.success:
        play.tell("no_luck")
        return
    play.tell("healed", who=name, amount=stats.change_hp(play, person, roll.total * play.tables.heal_percent // 100))
    if trouble := ailment(play, person):
        stats.lose_trait(play, person, trouble.id)
    if person is not play.player:
        relationships.deed(play, "heal", play.player, person)


@FREE_TIME.add(
    "heal",
    ANYONE,
    time="short",
    refuse=_well,
    offers=lambda play: [(PLAYER,), *((person.id,) for person in relationships.classmates_here(play))],
    then=_healed,
)
def heal(play: Play, name: str) -> None:
    """Treat wounds, a curse or a lasting hurt (Healing)."""
    seek(play, name)
    play.spend_block("heal")
    roll_for(play, heal_test(play, play.person(name)), "heal", name)


def curse_test(play: Play, curse: str) -> Test:
    return rolls.skill_test(play, "curses", "curse", play.content.traits[curse].difficulty)


def _cursable(play: Play) -> list[str]:
    """Classmates, and as `item:id` whatever is carried and has no enchantment or curse yet."""
    plain = inventory.names([held for held in play.player.bag if not held.enchantment])
    return [*(person.id for person in play.students), *(f"item:{item}" for item in plain)]


def _curses(play: Play) -> Iterator[tuple[str, str]]:
    """Those worth listing: on someone here who dislikes the player, or on a present."""
    foes = [person.id for person in relationships.classmates_here(play) if person.feelings.get(PLAYER, 0) < 0]
    gifts = [
        f"item:{h.item}" for h in play.player.bag if play.content.items[h.item].kind == "gift" and not h.enchantment
    ]
    return ((target, curse.id) for target in dict.fromkeys(foes + gifts) for curse in play.campaign.curses)


def _cursed_item(play: Play, roll: Roll, item: str, trait: str) -> None:
    held = next((held for held in play.player.bag if held.item == item and not held.enchantment), None)
    if roll.success and held:
        play.tell("cursed_item", item=item, trait=trait)
        inventory.enchant(play, play.player, held, trait, play.content.traits[trait].days)
    else:
        play.tell("no_luck")


def _cursed(play: Play, roll: Roll, name: str, trait: str) -> None:
    hidden = roll.success and extras(play, roll) > 0
    if roll.success:
        stats.gain_trait(play, play.person(name), trait)
    play.tell("cursed", who=name, trait=trait, success=roll.success, hidden=hidden)
    if not hidden:
        relationships.deed(play, "curse", play.player, play.person(name))


@FREE_TIME.add(
    "curse",
    Slot("person", _cursable),
    Slot("trait", lambda play: [curse.id for curse in play.campaign.curses], "with"),
    time="short",
    refuse=lambda play, name, curse: None if name.startswith("item:") else out_of_reach(play, name),
    offers=_curses,
    then={"curse_item": _cursed_item, "curse": _cursed},
)
def curse(play: Play, name: str, trait: str) -> None:
    """Lay a curse on a classmate or an object (Curses). Do it well, or through a present, and nobody knows."""
    play.spend_block("curse")
    if name.startswith("item:"):
        roll_for(play, curse_test(play, trait), "curse_item", name.removeprefix("item:"), trait)
    else:
        seek(play, name)
        roll_for(play, curse_test(play, trait), "curse", name, trait)


def infuse_test(play: Play, spell: str) -> Test:
    return rolls.skill_test(play, "infusion", "infuse", play.tables.infuse_target + play.spell(spell).rating)


def _vessels(play: Play) -> Iterator[str]:
    return (held.item for held in play.player.bag if not inventory.usable(play, held))


def _infusible(play: Play) -> list[str]:
    """Whatever is carried, and as `person:id` the player and their classmates."""
    return [*inventory.names(play.player.bag), *(f"person:{each.id}" for each in (play.player, *play.students))]


def _cannot_infuse(play: Play, spell: str, vessel: str) -> str | None:
    if not vessel.startswith("person:"):
        return None if vessel in _vessels(play) else "That already has magic in it."
    name = vessel.removeprefix("person:")
    if not has_fight_use(play.spell(spell)):
        return "A spell in a person goes off in a fight, and that one would be no use there."
    return "There is a spell in there already." if play.person(name).infused else out_of_reach(play, name)


def _infusions(play: Play) -> list[tuple[str, str]]:
    return [(spell, into) for into in (*islice(_vessels(play), 1), f"person:{PLAYER}") for spell in play.player.spells]


def _infused_person(play: Play, roll: Roll, spell: str, name: str) -> None:
    if roll.success:
        play.person(name).infused = Held("", skill=play.player.skills["infusion"], spell=spell)
    play.tell("infused_person" if roll.success else "no_luck", spell=spell, who=name)


def _infused(play: Play, roll: Roll, spell: str, item: str) -> None:
    player = play.player
    if not roll.success:
        play.tell("no_luck")
        return
    one = inventory.split(player, next(held for held in player.bag if held.item == item and not held.spell))
    one.spell, one.skill = spell, player.skills["infusion"]
    inventory.add(player, one)
    play.tell("infused", spell=spell, item=item)


@FREE_TIME.add(
    "infuse",
    KNOWN_SPELL,
    Slot("item", _infusible, "into"),
    time="main",
    barred=lambda play: tag_solutions.no_mana(play.player),
    refuse=_cannot_infuse,
    offers=_infusions,
    then={"infuse_person": _infused_person, "infuse": _infused},
)
def infuse(play: Play, spell: str, vessel: str) -> None:
    """Store a spell in an object or a person (Infusion). It comes out once, quickly and without mana."""
    play.spend_block("infuse")
    if vessel.startswith("person:"):
        seek(play, name := vessel.removeprefix("person:"))
        roll_for(play, infuse_test(play, spell), "infuse_person", spell, name)
    else:
        roll_for(play, infuse_test(play, spell), "infuse", spell, vessel)


def fetch_test(play: Play, item: str) -> Test:
    """Summoning takes no time, so it has nothing at stake and earns no point."""
    target = play.tables.summon_target + int(play.content.items[item].weight)
    test = rolls.skill_test(play, "transportation", "fetch", target)
    test.stakes = False
    return test


def _summoned(play: Play, roll: Roll, item: str) -> None:
    player = play.player
    if roll.success and (held := inventory.find(player.trunk, item)):
        inventory.add(player, inventory.split(player, held, player.trunk))
        play.tell("item_gained", item=item)
    else:
        play.tell("no_luck")


@FREE_TIME.add(
    "summon",
    Slot("item", lambda play: inventory.names(play.player.trunk)),
    barred=lambda play: (
        "Your trunk is right here: `take` it."
        if is_at(play, "sleep")
        else None
        if play.ready(play.player, "summon")
        else "You can try that once a day."
    ),
    then=_summoned,
)
def summon(play: Play, item: str) -> None:
    """Call something from your trunk to wherever you are (Transportation), once a day."""
    play.wait(play.player, "summon", days=1)
    roll_for(play, fetch_test(play, item), "summon", item)
