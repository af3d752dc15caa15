"""The spell that a bot would design: a better attack or, failing that, a stronger answer to some obstacles."""

from itertools import combinations

from game.activities.design import designer
from game.content.schema.magic import Component, Spell
from game.mechanics import stats, tag_solutions
from game.rules import spells
from game.world.play import Play

HARDEST_RATING = 9
"""Above this, a design takes too many blocks to learn."""
WORTH_A_BLOCK = 1.15
"""How much better than every known spell an attack must be."""
PARTS_WEIGHED = 4


def _damage_per_ap(play: Play, spell: Spell) -> float:
    """Nothing for a spell that is slow, must touch its target or may fizzle."""
    handy = spell.range > 1 and not (spell.turns or spell.opposed)
    return tag_solutions.strength(play.player, spell, "damage") / spell.ap if handy else 0


def _learnable(play: Play, mixes: list[list[Component]]) -> list[Spell]:
    designs = (designer.compose(play, play.player, [part.id for part in mix], 0) for mix in mixes)
    return [spell for spell in designs if spell.rating <= HARDEST_RATING and not spell.opposed]


def _attack(play: Play, met: list[Component], known: list[Spell]) -> Spell | None:
    instant = [part for part in met if not spells.base_cost(play.tables, [part.kind])[1]]
    harmful = [part for part in instant if part.damage]
    harmful.sort(key=lambda part: -tag_solutions.strength(play.player, part, "damage"))
    mixes = [
        [*cores, carrier]
        for count in (1, 2)
        for cores in combinations(harmful[:PARTS_WEIGHED], count)
        for carrier in instant
        if carrier.range > 1 and carrier not in cores
    ]
    to_beat = WORTH_A_BLOCK * max((_damage_per_ap(play, spell) for spell in known), default=0)
    better = [spell for spell in _learnable(play, mixes) if _damage_per_ap(play, spell) > to_beat]
    return max(better, key=lambda spell: _damage_per_ap(play, spell), default=None)


def _utility(play: Play, met: list[Component], known: list[Spell], skills: list[str]) -> Spell | None:
    def potency(spell: Spell, tag: str) -> int:
        return tag_solutions.potency(play, play.player, spell, tag) if tag in spell.tags else 0

    def gain(design: Spell) -> int:
        to_beat = {tag: max((potency(spell, tag) for spell in known), default=0) for tag in design.tags}
        return sum(max(0, potency(design, tag) - best) for tag, best in to_beat.items())

    amplifiers = [part for part in met if part.potency and not part.tags][:1]
    mixes = [[part, *amplifiers] for part in met if part.tags and part.skill in skills]
    best = max(_learnable(play, mixes), key=gain, default=None)
    return best if best and gain(best) > 2 * len(best.tags) else None


def idea(play: Play, skills: list[str]) -> tuple[str, ...]:
    """The components of a spell worth the practice, for a student who trains these skills. There may be none."""
    player = play.player
    met = [part for part in play.content.components.values() if designer.has_met(play, player, part.id)]
    known = [play.spell(name) for name in stats.known_spells(play, player)]
    spell = _attack(play, met, known) or _utility(play, met, known, skills)
    return spell.components if spell else ()
