"""What holds of every spell, component and card in the shipped campaign."""

from itertools import combinations, permutations

import pytest

from game.activities.design import designer
from game.activities.scene import scenes
from game.content.schema.magic import AMOUNTS
from game.content.schema.scripts import Choice
from game.content.walk import outcomes
from game.fsm.game import Game
from game.mechanics import tag_solutions
from game.rules import spells as pricing

EFFECTS = (*AMOUNTS, "push", "slow", "blink", "area", "range")


@pytest.fixture(scope="module")
def play(shipped):
    return Game.new(shipped, 1, quick=True, quiet=True).play


@pytest.fixture(scope="module")
def taught(shipped):
    """Every spell that a student can learn. Creatures' own have no components."""
    return [spell for spell in shipped.content.spells.values() if spell.components]


def at(play, level):
    play.player.skills = dict.fromkeys(play.player.skills, level)
    return play.player


def power(play, spell, level, tag=""):
    """A spell's potency for a tag or, with no tag, its greatest amount."""
    student = at(play, level)
    if tag:
        return tag_solutions.potency(play, student, spell, tag)
    return max(tag_solutions.strength(student, spell, amount) for amount in AMOUNTS)


def design(play, names, shift=0):
    return designer.compose(play, play.player, list(names), shift)


def test_every_spell_and_card_grows_with_a_skill(play, taught):
    cards = [item for item in play.content.items.values() if item.kind == "card"]
    for each in (*taught, *cards):
        uses = [*each.tags, *[""] * bool(power(play, each, 10))]
        assert uses and all(power(play, each, 40, use) > power(play, each, 10, use) for use in uses), each.id


def test_no_two_spells_do_the_same_thing(taught):
    def does(spell):
        effects = {key for key in EFFECTS if getattr(spell, key) > (key == "range")}
        element = spell.element if spell.damage else ""
        return set(spell.tags), set(spell.works_on), effects, element, spell.status, spell.cure, spell.conjure

    assert [(one.id, other.id) for one, other in combinations(taught, 2) if does(one) == does(other)] == []


def test_a_spell_costs_what_its_components_cost_and_does_no_more_than_they_do(play, taught):
    for spell in taught:
        _, turns = pricing.base_cost(play.tables, [play.content.components[name].kind for name in spell.components])
        own = design(play, spell.components, spell.turns - turns)
        assert spell.ap == own.ap, spell.id
        assert all(getattr(spell, key) <= getattr(own, key) for key in EFFECTS), spell.id
        assert all(set(getattr(spell, key)) <= set(getattr(own, key)) for key in ("tags", "status", "cure")), spell.id


def test_a_design_beats_each_spell_at_its_purpose(play, taught):
    for spell in taught:
        if power(play, spell, 10):
            assert all(power(play, design(play, spell.components), n) > power(play, spell, n) for n in (10, 60))
        for tag in spell.tags:
            parts = [name for name in spell.components if tag in play.content.components[name].tags]
            best = max(power(play, design(play, [name, "emphasis"]), 40, tag) for name in parts)
            assert best >= power(play, spell, 40, tag) + (spell.potency < 5), spell.id


def test_every_component_can_be_met(play, taught):
    met = {name for spell in taught for name in spell.components}
    assert [name for name, part in play.content.components.items() if not (part.basic or name in met)] == []


def test_no_attack_spell_is_as_good_as_another_in_every_way(play, taught):
    def covers(one, other):
        return (
            one.element == other.element
            and one.ap <= other.ap
            and one.turns <= other.turns
            and set(one.status) >= set(other.status)
            and all(getattr(one, key) >= getattr(other, key) for key in EFFECTS)
        )

    attacks = [spell for spell in taught if spell.damage]
    assert [(one.id, other.id) for one, other in permutations(attacks, 2) if covers(one, other)] == []


def test_the_best_attack_for_its_ap_depends_on_the_foe_the_range_and_the_crowd(play, taught):
    def best(weakness="", distance=3, crowd=1, waits=0):
        def worth(spell):
            hits = (1 + (spell.element == weakness)) * (crowd if spell.area else 1)
            return power(play, spell, 40) * hits / spell.ap

        usable = [spell for spell in taught if spell.damage and spell.range >= distance and spell.turns <= waits]
        return max(usable, key=worth).id

    winners = {best(weakness) for weakness in play.content.elements}
    assert len(winners) == len(play.content.elements)
    winners |= {best(distance=1), best(distance=9, waits=1), best(crowd=3), best(crowd=3, waits=2), best(waits=2)}
    assert len(winners) >= 9 and "prod" not in winners


def test_a_card_hits_harder_for_its_ap_than_any_instant_spell(play, taught):
    best = max(power(play, spell, 30) / spell.ap for spell in taught if spell.damage and not spell.turns)
    cards = [item for item in play.content.items.values() if item.kind == "card" and item.damage]
    assert min(power(play, card, 30) for card in cards) / play.tables.ap_costs["card"] > best


def test_the_potency_that_a_final_asks_for_takes_training_and_can_be_reached(play, taught):
    finals = {("exams", name) for name, exam in play.content.exams.items() if exam.week == 12}
    asked = [each for route, each in outcomes(play.content) if route[:2] in finals and isinstance(each, Choice)]
    asked = [choice for choice in asked if choice.tag]
    assert asked
    for choice in asked:
        fitting = [spell for spell in taught if choice.tag in spell.tags and tag_solutions.suits(spell, choice.target)]
        untrained, trained = (max(power(play, spell, n, choice.tag) for spell in fitting) for n in (10, 75))
        assert untrained < scenes.demand(play, choice, 12).potency <= trained, choice.label
