"""Examining, searching, and using magic on things and people in free time."""

from collections.abc import Callable, Iterator
from functools import partial

from game.activities.errand.errands import roll_for
from game.activities.exploring import events
from game.content.schema.magic import Power
from game.content.schema.school import Secret, Thing
from game.mechanics import effects, inventory, relationships, rolls, stats, tag_solutions
from game.mechanics.arithmetic import odds_of, power_summary
from game.mechanics.events import Fizzled, Healed, Means
from game.mechanics.slots import CARRIED
from game.mechanics.tag_solutions import is_harmful
from game.mechanics.tallies import FOUND, SPELL
from game.mechanics.verbs import Among, Slot, Verbs
from game.text.names import noun
from game.world.events import Roll
from game.world.frames import Test
from game.world.person import PLAYER, Held, Person
from game.world.play import Play
from game.world.records import Cooldown, Tally
from game.world.refs import Ref, ref

FREE_TIME = Verbs()
_EXAMINED = Tally("examined")
_SEARCHED = Cooldown("search")
_PROBED = Cooldown("")
"""For each `tag:id.thing:id`: that magic has been improvised on that thing in this block."""
PROBE = "plain target moment"
"""What an improvised spell must attempt to get anything out of a thing."""


def things_here(play: Play) -> dict[str, Thing]:
    return {thing.id: thing for thing in play.campaign.things[play.player.place] if play.holds(thing.when)}


def unfound(play: Play, thing: Thing) -> Iterator[Secret]:
    for secret in thing.secrets:
        if not FOUND.of(play, secret.id) and play.holds(secret.when):
            yield secret


def uncover(play: Play, thing: Thing, opens: Callable[[Secret], object]) -> bool:
    """Reveal the first of a thing's unfound secrets that passes the test, and return whether there was one."""
    secret = next(filter(opens, unfound(play, thing)), None)
    if secret:
        FOUND.add(play, secret.id)
        effects.apply(play, secret)
        play.emit(events.Secret(secret.id, thing.id))
    return secret is not None


def _react(play: Play, thing: Thing, tags: tuple[str, ...]) -> None:
    """Tell what magic with these tags does to a thing that has no secret for it."""
    if text := next((thing.magic[tag] for tag in tags if tag in thing.magic), ""):
        play.say(text)
    else:
        play.emit(events.NothingHappens(thing.id))


THING = Slot("thing", things_here)


def _in_plain_view(secret: Secret) -> bool:
    return not (secret.search or secret.tag or secret.item)


def _hint_for(secret: Secret) -> type[events.Hint]:
    if secret.search:
        return events.MoreBySearch
    return events.MoreByTag if secret.tag else events.MoreByItem if secret.item else events.MoreByLook


@FREE_TIME.add("examine", THING, assumes=True, heading="exploring", describes=True, harmless=True, takes_all=True)
def examine(play: Play, name: str) -> None:
    """Look closely at something here."""
    thing = play.content.things[name]
    _EXAMINED.set(play, name, 1)
    play.emit(events.Examined(name))
    play.say(thing.text, thing.asides)
    uncover(play, thing, _in_plain_view)
    if secret := next(unfound(play, thing), None):
        play.emit(_hint_for(secret)(name, secret.tag))


def search_test(play: Play, name: str) -> Test:
    """An empty thing is searched like any other, so the odds give nothing away."""
    check = next((secret.search for secret in unfound(play, play.content.things[name]) if secret.search), "")
    usual = "luck medium" if play.books.bamomaki else f"smart {play.tables.cast_levels['medium']}"
    test = rolls.written(play, check or usual, "search")
    test.stakes = False
    return test


def _searched(play: Play, roll: Roll, name: str) -> None:
    thing = play.content.things[name]
    hidden = roll.success and uncover(play, thing, lambda secret: secret.search)
    if not (hidden or uncover(play, thing, _in_plain_view)):
        play.emit(events.Searched(name, roll.success))


@FREE_TIME.add(
    "search",
    THING,
    assumes=True,
    refuse=lambda play, name: None if _SEARCHED.ready(play, play.player, name) else "You have searched that today.",
    then=_searched,
    heading="exploring",
    note=lambda play, name: odds_of(play, search_test(play, name)),
    takes_all=True,
)
def search(play: Play, name: str) -> None:
    """Go over something for what is hidden, once a day."""
    _SEARCHED.start(play, play.player, name, days=1)
    roll_for(play, search_test(play, name), "search", name)


def _targets(play: Play) -> Among:
    return Among(thing=(things_here(play), None), person=(play.state.people, partial(relationships.is_present, play)))


TARGET = Slot("any", _targets, "on", True)


def _is_useful(play: Play, power: Power) -> bool:
    return not is_harmful(play.campaign, power) and bool(
        power.heal or power.status or power.cure or power.conjure or power.trait
    )


def benefit(play: Play, user: Person, power: Power, target: Person, held: Held | None = None) -> None:
    """What a friendly spell or item does outside a fight."""
    if power.heal:
        amount = tag_solutions.strength(user, power, "heal", held)
        play.emit(Healed(target.id, stats.change_hp(play, target, amount)))
    for status in power.cure:
        target.statuses.pop(status, None)
    for status in power.status:
        effects.afflict(play, target, status)
    if power.conjure:
        inventory.conjure(play, user, power.conjure)
    if power.trait:
        stats.give_trait(play, target, power.trait)


def _pointless(play: Play, power: Power | None, target: str) -> str | None:
    if Ref.parse(target).kind == "thing" or (power and _is_useful(play, power)):
        return None
    if Ref.parse(target).id_if("person") == PLAYER:
        return "That would do you no good. Try it on one of the things that `look` lists."
    if power and is_harmful(play.campaign, power) and target:
        return "Not outside a fight. You could `challenge` them."
    if target:
        return "That would do nothing for a person. Try it on one of the things that `look` lists."
    return "That needs something to work on. `look` lists the things here; add `on` and one of them."


def _cannot_use(play: Play, item: str, target: str) -> str | None:
    held = inventory.find_usable(play, play.player, item)
    return _pointless(play, inventory.usable(play, held) if held else None, target)


def _uses(play: Play) -> Iterator[tuple[str, str]]:
    """Items to take oneself, and those that one of the things here might answer to."""
    things = things_here(play)
    for item in inventory.names(play.player.bag):
        yield item, ""
        known = play.content.items[item]
        if known.tags or (known.kind in ("thing", "tool") and not known.role and known.weight < 1):
            yield from ((item, ref("thing", name)) for name in things)


@FREE_TIME.add(
    "use",
    CARRIED,
    TARGET,
    refuse=_cannot_use,
    offers=_uses,
    heading="exploring",
    note=lambda play, item, *_: power_summary(play, play.content.items[item]),
)
def use(play: Play, item: str, target: str) -> None:
    """Use something that you carry, or `use X on Y`. Nothing is used up on a thing unless it works."""
    player = play.player
    held = inventory.find_usable(play, player, item)
    power = (inventory.usable(play, held) if held else None) or play.content.items[item]
    kind, name = Ref.parse(target)
    play.emit(events.Used(item))
    if kind != "thing":
        benefit(play, player, power, play.person(name or PLAYER), held)
    elif uncover(play, play.content.things[name], lambda secret: secret.item == item):
        return
    elif not uncover(play, play.content.things[name], lambda secret: secret.tag in power.tags):
        _react(play, play.content.things[name], power.tags)
        return
    if held and any(each is held for each in player.bag):
        inventory.use_up(player, held)


def _magics(play: Play) -> Among:
    return Among(spell=(dict.fromkeys(stats.known_spells(play, play.player)), None), tag=(play.content.tags, None))


def _as_cast(play: Play, magic: str) -> str:
    """With Teens on Mana alone no spell is sure, so naming one is improvising its first tag."""
    spell = Ref.parse(magic).id_if("spell")
    tags = play.spell(spell).tags if spell and not play.books.bamomaki else ()
    return ref("tag", tags[0]) if tags else magic


def _cannot_cast(play: Play, magic: str, target: str) -> str | None:
    kind, name = Ref.parse(magic := _as_cast(play, magic))
    if kind == "spell":
        if not SPELL.ready(play, play.player, magic):
            return "Outside a fight a spell works once a block."
        return _pointless(play, play.spell(name), target)
    if Ref.parse(target).kind != "thing":
        return "Name a thing to cast it on" + (f", or `improvise {name}`." if play.books.teens_on_mana else ".")
    tried = not _PROBED.ready(play, play.player, f"{magic}.{target}") and not sure_means(play, name)
    return "You have had your try at that this block." if tried else None


def sure_means(play: Play, tag: str) -> str:
    """Something that answers a tag at no cost, if the player has it."""
    return next(
        (way for way in tag_solutions.at_hand(play, play.player, tag, PROBE) if not tag_solutions.is_spent(play, way)),
        "",
    )


def _casts(play: Play) -> Iterator[tuple[str, str]]:
    """Spells worth casting on oneself, and the magic that examined things have been seen to want."""
    yield from ((ref("spell", name), "") for name in stats.known_spells(play, play.player))
    for thing in things_here(play).values():
        for tag in dict.fromkeys(secret.tag for secret in unfound(play, thing) if secret.tag):
            if _EXAMINED.of(play, thing.id):
                yield ref("tag", tag), ref("thing", thing.id)


def probe_test(play: Play, tag: str) -> Test:
    test = tag_solutions.improvised_test(play, play.player, tag, PROBE)
    test.stakes = False
    return test


def fizzle(play: Play, roll: Roll, tag: str, scope: str) -> None:
    """What comes of improvised magic that has failed in free time."""
    tag_solutions.note_improvised(play, play.player, tag, scope, False)
    play.emit(Fizzled())
    effects.twist(play, roll.band, benefits=False)


def _probed(play: Play, roll: Roll, tag: str, thing: str) -> None:
    if roll.success:
        tag_solutions.note_improvised(play, play.player, tag, PROBE, True)
        _probe(play, thing, (tag,))
    else:
        fizzle(play, roll, tag, PROBE)


def _cast_note(play: Play, magic: str, *_: str) -> str:
    kind, name = Ref.parse(_as_cast(play, magic))
    if kind == "spell":
        return power_summary(play, play.spell(name))
    way = sure_means(play, name)
    if way:
        return f"with {noun(play, 'means', way)}"
    return f"{tag_solutions.unaided(play)}d, {odds_of(play, probe_test(play, name))}"


@FREE_TIME.add(
    "cast",
    Slot("any", _magics),
    TARGET,
    barred=lambda play: tag_solutions.no_mana(play.player),
    refuse=_cannot_cast,
    offers=_casts,
    then=_probed,
    heading="exploring",
    note=_cast_note,
    implied="name",
)
def cast(play: Play, magic: str, target: str) -> None:
    """Cast a spell that you know, or `cast light on door` with whatever magic you have for it."""
    magic = _as_cast(play, magic)
    player, (kind, name), (target_kind, target_name) = play.player, Ref.parse(magic), Ref.parse(target)
    if kind == "tag":
        if way := sure_means(play, name):
            _probe(play, target_name, (name,), way)
        else:
            _PROBED.start(play, player, f"{magic}.{target}")
            roll_for(play, probe_test(play, name), "cast", name, target_name)
    elif target_kind == "thing":
        _probe(play, target_name, play.spell(name).tags, magic)
    else:
        SPELL.start(play, player, magic)
        play.emit(Means(magic))
        if not tag_solutions.fizzles(play, player, play.spell(name), play.dice_for(magic)):
            benefit(play, player, play.spell(name), play.person(target_name or PLAYER))


def _probe(play: Play, name: str, tags: tuple[str, ...], way: str = "") -> None:
    """Try magic with these tags on a thing. `way` is the spell or other means used, unless it was improvised."""
    thing = play.content.things[name]
    tag = next((secret.tag for secret in unfound(play, thing) if secret.tag in tags), "")
    if way and tag:
        tag_solutions.employ(play, play.player, way, tag)
    elif way:
        play.emit(Means(way))
    spell = Ref.parse(way).id_if("spell")
    if spell and tag_solutions.fizzles(play, play.player, play.spell(spell), play.dice_for(way)):
        SPELL.start(play, play.player, way)
    elif not uncover(play, thing, lambda secret: tag and secret.tag == tag):
        _react(play, thing, tags)
