"""Seeded throws land within four standard errors of the exact odds."""

from collections import Counter
from random import Random

import pytest

from game.mechanics import rolls
from game.rules import casts, checks, combat, dice, odds
from game.world.frames import Test

THROWS = 10_000


def assert_follows(trial, exact):
    chance = Random(2024).random
    seen = Counter(trial(chance) for _ in range(THROWS))
    assert set(seen) <= set(exact)
    assert sum(exact.values()) == pytest.approx(1, abs=1e-9)
    for outcome, p in exact.items():
        assert abs(seen[outcome] / THROWS - p) <= 4 * (p * (1 - p) / THROWS) ** 0.5, outcome


def either(p):
    return {True: p, False: 1 - p}


def total(tables, chance, sides, magic=False, take_time=False):
    return sum(map(sum, casts.throw_cast(tables, chance, sides, magic, take_time)))


@pytest.mark.parametrize("sides", [4, 6, 8, 10, 12, 20])
def test_every_face_is_equally_likely(sides):
    assert_follows(lambda chance: dice.roll(chance, sides), dict.fromkeys(range(1, sides + 1), 1 / sides))


def test_a_weighted_pick_follows_its_weights():
    assert_follows(lambda chance: dice.weighted(chance, "abc", [3, 0, 1]), {"a": 0.75, "b": 0, "c": 0.25})


def test_a_class_follows_its_odds():
    def successes(chance):
        return str(sum(checks.passes(dice.roll(chance) + 10, 18) for _ in range(checks.CLASS_CHECKS)))

    assert_follows(successes, odds.lesson(odds.check(10, 18)))


@pytest.mark.parametrize(("rating", "bonus"), [(5, 0), (12, 2), (10, -4), (19, 0), (17, -4)])
def test_learning_follows_its_odds(tables, rating, bonus):
    exact = either(odds.learn(tables, rating, bonus))
    assert_follows(lambda chance: checks.attempt_learning(tables, chance, rating, bonus)[1], exact)


@pytest.mark.parametrize("edge", [-2, 0, 3])
def test_attacks_follow_their_odds(tables, edge):
    def attack(chance):
        natural = dice.roll(chance)
        if not combat.hits(natural + edge, dice.roll(chance)):
            return "miss"
        return "crit" if combat.is_crit(tables, natural) else "hit"

    assert_follows(attack, odds.attack(tables, edge))


@pytest.mark.parametrize(
    ("sides", "needed", "magic", "slow"),
    [(4, 9, False, False), (20, 20, False, False), (8, 9, True, False), (10, 8, True, True)],
)
def test_casts_follow_their_odds(tables, sides, needed, magic, slow):
    exact = odds.cast(tables, sides, needed, magic, slow)
    assert_follows(lambda chance: casts.band(tables, total(tables, chance, sides, magic, slow) - needed), exact)


@pytest.mark.parametrize(("attacker", "defender", "edge", "magic"), [(12, 8, 0, False), (4, 20, 1, True)])
def test_contests_follow_their_odds(tables, attacker, defender, edge, magic):
    def lead(chance):
        return total(tables, chance, attacker, magic) + edge - total(tables, chance, defender)

    contest = tables, attacker, defender, edge, magic
    assert_follows(lambda chance: casts.harm(tables, lead(chance)), odds.contest(*contest))
    assert_follows(lambda chance: lead(chance) > 0, either(odds.contest_chance(*contest)))


@pytest.mark.parametrize(
    "test",
    [
        Test(rule="attribute", stat="dexterity", target=18),
        Test(rule="skill", stat="cooking", target=20),
        Test(rule="learn", stat="learn", target=8),
        Test(rule="cast", stat="smart", target=9, magic=True, subjects=("botany",), fears={"fire": "nearby"}),
    ],
    ids=lambda test: test.rule,
)
def test_a_students_rolls_follow_the_odds_shown_with_every_modifier(play, test):
    student = play.player
    student.statuses, student.study, student.fear = {"bravery": 1, "slippery": 1}, {"botany": 5}, "fire"

    def tired_throw(chance):
        student.exhausted = True
        return rolls.throw(play, student, test, chance).success

    student.exhausted = True
    assert_follows(tired_throw, either(rolls.chance(play, student, test)))
