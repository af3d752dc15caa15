"""Examining, searching, and using magic on things and people in free time."""

from collections.abc import Callable, Iterator
from functools import partial

from game.activities.errand.errands import roll_for
from game.content.schema.magic import Power
from game.content.schema.school import Secret, Thing
from game.mechanics import effects, inventory, relationships, rolls, stats, tag_solutions
from game.mechanics.slots import CARRIED
from game.mechanics.verbs import Among, Slot, Verbs
from game.world.events import Roll
from game.world.frames import Test
from game.world.person import PLAYER, Held, Person
from game.world.play import Play

FREE_TIME = Verbs()
PROBE = "plain target moment"
"""What an improvised spell must attempt to get anything out of a thing."""


def things_here(play: Play) -> dict[str, Thing]:
    return {thing.id: thing for thing in play.campaign.things[play.player.place] if play.holds(thing.when)}


def unfound(play: Play, thing: Thing) -> Iterator[Secret]:
    for secret in thing.secrets:
        if f"found.{secret.id}" not in play.state.marks and play.holds(secret.when):
            yield secret


def uncover(play: Play, thing: Thing, opens: Callable[[Secret], object]) -> bool:
    secret = next(filter(opens, unfound(play, thing)), None)
    if secret:
        play.mark(f"found.{secret.id}")
        effects.apply(play, secret)
        play.tell("secret", id=secret.id, thing=thing.id)
    return secret is not None


THING = Slot("thing", things_here)


@FREE_TIME.add("examine", THING, assumes=True)
def examine(play: Play, name: str) -> None:
    """Look closely at something here."""
    thing = play.content.things[name]
    play.state.marks[f"examined.{name}"] = 1
    play.tell("examined", thing=name)
    play.say(thing.text, thing.asides)
    uncover(play, thing, lambda secret: not (secret.search or secret.tag or secret.item))
    if secret := next(unfound(play, thing), None):
        how = "search" if secret.search else "tag" if secret.tag else "item" if secret.item else "look"
        play.tell(f"more_by_{how}", thing=name, tag=secret.tag)


def search_test(play: Play, name: str) -> Test:
    """An empty thing is searched like any other, so the odds give nothing away."""
    check = next((secret.search for secret in unfound(play, play.content.things[name]) if secret.search), "luck medium")
    test = rolls.written(play, check, "search")
    test.stakes = False
    return test


def _searched(play: Play, roll: Roll, name: str) -> None:
    if not (roll.success and uncover(play, play.content.things[name], lambda secret: secret.search)):
        play.tell("searched", thing=name, success=roll.success)


@FREE_TIME.add(
    "search",
    THING,
    assumes=True,
    refuse=lambda play, name: None if play.ready(play.player, f"search.{name}") else "You have searched that today.",
    then=_searched,
)
def search(play: Play, name: str) -> None:
    """Go over something for what is hidden (usually Luck), once a day."""
    play.wait(play.player, f"search.{name}", days=1)
    roll_for(play, search_test(play, name), "search", name)


def _targets(play: Play) -> Among:
    return Among(thing=(things_here(play), None), person=(play.state.people, partial(relationships.is_present, play)))


TARGET = Slot("any", _targets, "on", True)


def is_harmful(power: Power) -> bool:
    return bool(power.damage or power.push or power.slow or len(power.status) > power.status.count("bravery"))


def _is_useful(power: Power) -> bool:
    return not is_harmful(power) and bool(power.heal or power.status or power.cure or power.conjure or power.trait)


def benefit(play: Play, user: Person, power: Power, target: Person, held: Held | None = None) -> None:
    """What a friendly spell or item does outside a fight."""
    if power.heal:
        amount = tag_solutions.strength(user, power, "heal", held)
        play.tell("healed", who=target.id, amount=stats.change_hp(play, target, amount))
    for status in power.cure:
        target.statuses.pop(status, None)
    for status in power.status:
        effects.afflict(play, target, status)
    if power.conjure:
        inventory.conjure(play, user, power.conjure)
    if power.trait:
        stats.give_trait(play, target, power.trait)


def _pointless(power: Power | None, target: str) -> str | None:
    if target.startswith("thing:") or (power and _is_useful(power)):
        return None
    if power and is_harmful(power) and target:
        return "Not outside a fight. You could `challenge` them."
    if target:
        return "That would do nothing for a person. Try it on one of the things that `look` lists."
    return "That needs something to work on. `look` lists the things here; add `on` and one of them."


def _cannot_use(play: Play, item: str, target: str) -> str | None:
    held = inventory.find_usable(play, play.player, item)
    return _pointless(inventory.usable(play, held) if held else None, target)


def _uses(play: Play) -> Iterator[tuple[str, str]]:
    """Items to take oneself, and those that one of the things here might answer to."""
    things = things_here(play)
    for item in inventory.names(play.player.bag):
        yield item, ""
        known = play.content.items[item]
        if known.tags or (known.kind in ("thing", "tool") and not known.role and known.weight < 1):
            yield from ((item, f"thing:{name}") for name in things)


@FREE_TIME.add("use", CARRIED, TARGET, refuse=_cannot_use, offers=_uses)
def use(play: Play, item: str, target: str) -> None:
    """Take a potion or play a card, or `use X on Y`. Nothing is used up on a thing unless it works."""
    player = play.player
    held = inventory.find_usable(play, player, item)
    power = (inventory.usable(play, held) if held else None) or play.content.items[item]
    kind, _, name = target.partition(":")
    play.tell("used", item=item)
    if kind != "thing":
        benefit(play, player, power, play.person(name or PLAYER), held)
    elif uncover(play, play.content.things[name], lambda secret: secret.item == item):
        return
    elif not uncover(play, play.content.things[name], lambda secret: secret.tag in power.tags):
        play.tell("nothing_happens", thing=name)
        return
    if held and any(each is held for each in player.bag):
        inventory.use_up(player, held)


def _magics(play: Play) -> Among:
    return Among(spell=(dict.fromkeys(stats.known_spells(play, play.player)), None), tag=(play.content.tags, None))


def no_mana(play: Play) -> str | None:
    return tag_solutions.no_mana(play.player)


def _cannot_cast(play: Play, magic: str, target: str) -> str | None:
    kind, _, name = magic.partition(":")
    if kind == "spell":
        if not play.ready(play.player, magic):
            return "Outside a fight a spell works once a block."
        return _pointless(play.spell(name), target)
    if not target.startswith("thing:"):
        return f"Name a thing to cast it on, or `improvise {name}`."
    tried = not play.ready(play.player, f"{magic}.{target}") and not sure_means(play, name)
    return "You have had your try at that this block." if tried else None


def sure_means(play: Play, tag: str) -> str:
    """Something that answers a tag at no cost, if the player has it."""
    return next(
        (way for way in tag_solutions.at_hand(play, play.player, tag, PROBE) if not tag_solutions.is_spent(play, way)),
        "",
    )


def _casts(play: Play) -> Iterator[tuple[str, str]]:
    """Spells worth casting on oneself, and the magic that examined things have been seen to want."""
    yield from ((f"spell:{name}", "") for name in stats.known_spells(play, play.player))
    for thing in things_here(play).values():
        for tag in dict.fromkeys(secret.tag for secret in unfound(play, thing) if secret.tag):
            if f"examined.{thing.id}" in play.state.marks:
                yield f"tag:{tag}", f"thing:{thing.id}"


def probe_test(play: Play, tag: str) -> Test:
    test = tag_solutions.improvised_test(play, play.player, tag, PROBE)
    test.stakes = False
    return test


def _probed(play: Play, roll: Roll, tag: str, thing: str) -> None:
    tag_solutions.note_improvised(play, play.player, tag, PROBE, roll.success)
    if roll.success:
        _probe(play, thing, (tag,))
    else:
        play.tell("fizzled")
        effects.twist(play, roll.band, benefits=False)


@FREE_TIME.add("cast", Slot("any", _magics), TARGET, barred=no_mana, refuse=_cannot_cast, offers=_casts, then=_probed)
def cast(play: Play, magic: str, target: str) -> None:
    """Cast a spell by name or keyword, or `cast light on door` with whatever magic you have for it."""
    player, (kind, _, name), (target_kind, _, target_name) = play.player, magic.partition(":"), target.partition(":")
    if kind == "tag":
        if way := sure_means(play, name):
            _probe(play, target_name, (name,), way)
        else:
            play.wait(player, f"{magic}.{target}")
            roll_for(play, probe_test(play, name), "cast", name, target_name)
    elif target_kind == "thing":
        _probe(play, target_name, play.spell(name).tags, magic)
    else:
        play.wait(player, magic)
        play.tell("means", means=magic, tag="")
        if not tag_solutions.fizzles(play, player, play.spell(name), play.dice_for(magic)):
            benefit(play, player, play.spell(name), play.person(target_name or PLAYER))


def _probe(play: Play, name: str, tags: tuple[str, ...], way: str = "") -> None:
    thing = play.content.things[name]
    tag = next((secret.tag for secret in unfound(play, thing) if secret.tag in tags), "")
    if way and tag:
        tag_solutions.employ(play, play.player, way, tag)
    elif way:
        play.tell("means", means=way, tag="")
    luck = play.dice_for(way)
    if way.startswith("spell:") and tag_solutions.fizzles(play, play.player, play.spell(way.partition(":")[2]), luck):
        play.wait(play.player, way)
    elif not uncover(play, thing, lambda secret: tag and secret.tag == tag):
        play.tell("nothing_happens", thing=name)
