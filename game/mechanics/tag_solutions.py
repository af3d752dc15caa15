"""Everything that can answer an obstacle's tag: spells, belongings, the familiar and improvised magic."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.content.index import Campaign
from game.content.phrases import Scope, parse_scope
from game.content.schema.magic import AMOUNTS, Amount, Power, Spell
from game.content.schema.scripts import Target
from game.mechanics import events, inventory, relationships, rolls, stats, tallies
from game.rules import casts, spells
from game.rules.dice import Chance
from game.rules.names import DURATIONS, EFFECTS, REACHES, Familiarity
from game.world.frames import Test
from game.world.person import Held, Person
from game.world.play import Play
from game.world.records import Cooldown, Tally
from game.world.refs import Ref, ref

IMPROVISE = "improvise"
_KNACK = Cooldown("knack")
_TRIED, _IMPROVISED = Tally("tried"), Tally("improvised")
"""For each tag, and for each tag and effect. Classmates keep these too."""
_NO_CHARGE = ("gear", "tool", "thing")
CHARM_POTENCY = 2
"""A charm's potency for each point of difficulty that its effect added."""


class Demand(NamedTuple):
    """What an obstacle asks of a means, besides its tag."""

    potency: int = 0
    target: Target | None = None


ANY = Demand()


def skill_behind(person: Person, skill: str | None, held: Held | None = None) -> int:
    """A crafted or infused item has its maker's skill; anything else, its user's."""
    if held and held.skill:
        return held.skill
    return person.skills[skill] if skill else 0


def strength(person: Person, power: Power, amount: Amount, held: Held | None = None) -> int:
    """One of a power's amounts, in this person's hands."""
    own = power.shares.get(amount) if isinstance(power, Spell) else None
    total: int = getattr(power, amount)
    for skill, share in [(power.skill, power.share)] if own is None else own.items():
        total = spells.potency(total, share, skill_behind(person, skill, held))
    return inventory.at_quality(total, held)


def is_harmful(campaign: Campaign, power: Power) -> bool:
    if power.damage or power.push or power.slow:
        return True
    return bool(power.status) and any(campaign.statuses[name].kind != "helpful" for name in power.status)


def no_mana(person: Person) -> str | None:
    return "You have no mana until you rest." if person.drained else None


def skill_of_tag(power: Power, tag: str) -> str | None:
    return power.tag_skills.get(tag, power.skill) if isinstance(power, Spell) else power.skill


def potency(play: Play, person: Person, power: Power, tag: str, held: Held | None = None) -> int:
    """Its own potency raised by skill; failing that, its greatest amount; failing that, 1 plus its share."""
    if power.potency:
        skill = skill_behind(person, skill_of_tag(power, tag), held)
        return inventory.at_quality(spells.obstacle_potency(play.tables, power.potency, skill), held)
    greatest = max(strength(person, power, amount, held) for amount in AMOUNTS)
    return greatest or inventory.at_quality(
        spells.potency(1, power.share, skill_behind(person, power.skill, held)), held
    )


def suits(power: Power, target: Target | None) -> bool:
    return not (target and power.works_on) or target in power.works_on


def _meets(play: Play, person: Person, power: Power, tag: str, demand: Demand, held: Held | None = None) -> bool:
    strong = not demand.potency or potency(play, person, power, tag, held) >= demand.potency
    return strong and suits(power, demand.target)


def knack_potency(play: Play, person: Person) -> int:
    skill = skill_behind(person, play.campaign.skill_for.get("caring"))
    return spells.obstacle_potency(play.tables, play.tables.knack_potency, skill)


def fizzles(play: Play, person: Person, power: Power, luck: Chance) -> bool:
    """A spell of opposing elements takes a Will check. Reports a failure, and returns whether there was one."""
    mixed = isinstance(power, Spell) and power.opposed
    failed = mixed and not rolls.check(play, person, "will", play.tables.opposed_level, "opposed", luck)
    if failed and luck is not play.crowd:
        play.emit(events.SpellFizzles(person.id, power.id))
    return failed


def steadying_test(play: Play, spell: str) -> Test | None:
    """The Will check that a spell takes, if it is of opposing elements."""
    mixed = play.spell(spell).opposed
    return rolls.attribute_test(play, "will", play.tables.opposed_level, "opposed") if mixed else None


def opposed_test(play: Play, means: str) -> Test | None:
    """The same for any means to a tag."""
    kind, name = Ref.parse(means)
    return steadying_test(play, name) if kind == "spell" else None


def familiar_content(play: Play, person: Person) -> bool:
    return bool(person.familiar) and not tallies.CARED.ready(play, person)


def _serving(play: Play, person: Person, tag: str, demand: Demand) -> dict[str, Held]:
    found, tagged = {}, play.campaign.tagged("items", tag)
    for held in person.bag:
        if not (held.spell or held.item in tagged):
            continue
        item = play.content.items[held.item]
        power = inventory.usable(play, held) or (item if item.kind in _NO_CHARGE else None)
        if power and tag in power.tags and _meets(play, person, power, tag, demand, held):
            found[held.item] = held
    return found


def _covers(scope: Scope, least: Scope) -> bool:
    return (
        EFFECTS.index(scope.effect) >= EFFECTS.index(least.effect)
        and REACHES.index(scope.reach) >= REACHES.index(least.reach)
        and DURATIONS.index(scope.duration) >= DURATIONS.index(least.duration)
    )


def _charm_serves(play: Play, scope: Scope, least: str, demand: Demand) -> bool:
    strong = play.tables.improvised_effect[scope.effect] * CHARM_POTENCY >= demand.potency
    return strong and _covers(scope, parse_scope(least))


def _with_tag(play: Play, tag: str) -> frozenset[str]:
    """The spells that have a tag, the player's designs included."""
    tagged = play.campaign.tagged("spells", tag)
    for name, design in play.state.designs.items():
        if (tag in design.tags) != (name in tagged):
            tagged ^= {name}
    return tagged


def spells_for(play: Play, person: Person, tag: str) -> Iterator[str]:
    """The spells with a tag that someone knows."""
    return filter(_with_tag(play, tag).__contains__, stats.known_spells(play, person))


def at_hand(play: Play, person: Person, tag: str, least: str = "", demand: Demand = ANY) -> Iterator[str]:
    """The sure ways to answer a tag, cheapest first, each written `kind:id`."""
    sure = play.books.bamomaki and not person.drained
    for name in spells_for(play, person, tag) if sure else ():
        way = ref("spell", name)
        if tallies.SPELL.ready(play, person, way) and _meets(play, person, play.spell(name), tag, demand):
            yield way
    knack = person.familiar and play.content.familiars[person.familiar].knack == tag and familiar_content(play, person)
    if knack and knack_potency(play, person) >= demand.potency and _KNACK.ready(play, person):
        yield ref("familiar", person.familiar)
    charms = play.state.charms if person is play.player else ()
    if charms and any(
        charm.tag == tag and _charm_serves(play, parse_scope(charm.scope), least, demand) for charm in charms
    ):
        yield ref("charm", tag)
    if items := _serving(play, person, tag, demand):
        yield from sorted((ref("item", name) for name in items), key=partial(is_spent, play, person=person))


def is_spent(play: Play, means: str, person: Person | None = None) -> bool:
    """Whether using it uses it up, or lets out the spell that its owner (by default the player) stored in it."""
    kind, name = Ref.parse(means)
    if kind != "item":
        return False
    consumed = play.content.items[name].kind in inventory.CONSUMED
    return consumed or bool(inventory.find_usable(play, person or play.player, name))


def employ(play: Play, person: Person, means: str, tag: str, demand: Demand = ANY) -> None:
    kind, name = Ref.parse(means)
    play.emit_for(person, events.Means(means, tag))
    if kind == "spell":
        tallies.SPELL.start(play, person, means)
        if skill := skill_of_tag(play.spell(name), tag):
            rolls.use_skill(play, person, skill)
    elif kind == "familiar":
        _KNACK.start(play, person, days=1)
    elif kind == "charm":
        play.state.charms.remove(next(charm for charm in play.state.charms if charm.tag == tag))
    elif inventory.usable(play, held := _serving(play, person, tag, demand)[name]):
        inventory.use_up(person, held)
    witness_mind_magic(play, person, tag)


def witness_mind_magic(play: Play, person: Person, tag: str) -> None:
    if play.content.tags[tag].mind:
        relationships.be_seen(play, "mind_magic", person)


def _history(play: Play, person: Person) -> dict[str, int]:
    return play.state.marks if person is play.player else person.marks


def familiarity(play: Play, person: Person, tag: str, scope: Scope) -> Familiarity:
    """Done if they have pulled off this tag and effect; seen if any spell or attempt of theirs had the tag.

    Without Bamomaki a known spell is not a sure means, but counts as having done its tags.
    """
    marks = _history(play, person)
    if _IMPROVISED.key(f"{tag}.{scope.effect}") in marks:
        return "done"
    if not play.books.bamomaki and any(spells_for(play, person, tag)):
        return "done"
    seen = _TRIED.key(tag) in marks or not _with_tag(play, tag).isdisjoint((*person.spells, *person.unlearned))
    return "seen" if seen else "new"


def improvised_test(play: Play, person: Person, tag: str, scope: str) -> Test:
    """The roll for a tag that nothing at hand answers: a cast or, with Bamomaki alone, sheer Will."""
    if not play.books.teens_on_mana:
        return rolls.attribute_test(play, "will", play.tables.forcing_level, "improvise")
    wanted, known = parse_scope(scope), play.content.tags[tag]
    target = casts.improvised_difficulty(play.tables, *wanted, familiarity(play, person, tag, wanted))
    return Test(
        rule="cast", stat=known.die, target=target, reason="improvise", subjects=known.subjects, tag=tag,
        magic=True,
    )  # fmt: skip


def unaided(play: Play) -> str:
    """The word for answering a tag with nothing at hand."""
    return "improvise" if play.books.teens_on_mana else "force"


def note_improvised(play: Play, person: Person, tag: str, scope: str, success: bool) -> None:
    """Remember an attempt, which makes the next one easier."""
    marks = _history(play, person)
    tried, done = _TRIED.key(tag), _IMPROVISED.key(f"{tag}.{parse_scope(scope).effect}")
    for key in (tried, done) if success else (tried,):
        marks[key] = marks.get(key, 0) + 1
    witness_mind_magic(play, person, tag)
