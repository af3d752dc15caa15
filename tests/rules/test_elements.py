from itertools import product

from game.activities.combat import blows
from game.rules import combat


def test_there_are_exactly_five_weaknesses(play):
    weak = {
        pair
        for pair in product([*play.content.elements, "none"], repeat=2)
        if combat.is_weak(play.campaign.weaknesses, *pair)
    }
    assert weak == {
        ("flames", "water"), ("nature", "flames"), ("water", "nature"), ("light", "darkness"), ("darkness", "light"),
    }  # fmt: skip


def test_being_wet_adds_a_weakness_to_nature_only(play):
    play.player.statuses = {"wet": 1}
    assert [attack for attack in play.content.elements if blows.is_weak(play, play.player, attack)] == ["nature"]
    play.player.element = "flames"
    assert blows.is_weak(play, play.player, "water")


def test_weakness_doubles_damage_and_a_critical_hit_doubles_it_again(tables):
    assert combat.damage(tables, 7, weak=True) == 14
    assert combat.damage(tables, 7, weak=True, crit=True) == 28
