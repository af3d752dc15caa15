from itertools import product

from game.rules import combat
from game.rules.names import ELEMENTS


def test_there_are_exactly_five_weaknesses(tables):
    weak = {pair for pair in product(ELEMENTS, ELEMENTS) if combat.is_weak(tables, *pair)}
    assert weak == {
        ("flames", "water"), ("nature", "flames"), ("water", "nature"), ("light", "darkness"), ("darkness", "light"),
    }  # fmt: skip


def test_being_wet_adds_a_weakness_to_nature_only(tables):
    assert [attack for attack in ELEMENTS if combat.is_weak(tables, "none", attack, wet=True)] == ["nature"]
    assert combat.is_weak(tables, "flames", "water", wet=True)


def test_weakness_doubles_damage_and_a_critical_hit_doubles_it_again(tables):
    assert combat.damage(tables, 7, weak=True) == 14
    assert combat.damage(tables, 7, weak=True, crit=True) == 28
