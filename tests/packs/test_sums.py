import random

import pytest

from game.authoring.analysis.logic import Logic
from game.content import cache
from game.content.conditions import OPERATORS, parse
from game.fsm.game import Game

NAMES = "counter.a", "counter.b", "flag.n", "money", "week"
PACK = """\
counters: [{id: a, name: A, min: -3, max: 3}, {id: b, name: B, max: 3}]
scenes: {id: s, title: S, choices: [{label: Up, add: {a: 1, b: 1, n: 1}}, {label: Down, add: {a: -1}}]}
"""


def random_side(chance, values, first):
    """Some text, and what it comes to."""
    terms = [(1, first), *((chance.choice([1, -1]), chance.choice([*NAMES, 2, 5])) for _ in range(chance.randrange(3)))]
    gap = chance.choice(["", " "])
    text = gap.join(f"{'+' if sign > 0 else '-'}{gap}{term}" for sign, term in terms).lstrip("+ ")
    return text, sum(sign * values.get(term, term) for sign, term in terms)


def test_sums_agree_with_arithmetic_and_the_checker_never_rules_out_one_that_holds(pack):
    campaign, chance = cache.load([pack(PACK)]), random.Random(1)
    play, logic = Game.new(campaign, 1, quick=True).play, Logic(campaign)
    for _ in range(1500):
        a, b, n, money = chance.randint(-3, 3), chance.randint(0, 3), chance.randint(-3, 3), chance.randint(0, 3)
        play.state.counters, play.state.flags, play.player.money = {"a": a, "b": b}, {"n": n}, money
        values = dict(zip(NAMES, (a, b, n, money, 1), strict=True))
        firsts = chance.sample([chance.choice(NAMES), chance.choice([*NAMES, 0, 3])], 2)
        (left, one), (right, other) = (random_side(chance, values, first) for first in firsts)
        op = chance.choice(list(OPERATORS))
        text = f"{left} {op} {right}"
        assert play.holds(text) == play.holds(str(parse(text))) == OPERATORS[op](one, other), text
        assert logic.earliest([parse(text if play.holds(text) else f"not {text}")], logic.always) == 0, text


def test_any_jumble_of_sums_and_words_is_refused_or_can_be_asked(pack):
    play = Game.new(cache.load([pack(PACK + "draws: {id: d, from: [x, y]}")]), 1, quick=True).play
    words = [
        "counter.a",
        "flag.n",
        "flag.n",
        "draw.d",
        "chance.c",
        "week",
        "who",
        "player.hp",
        "x",
        "3",
        "yes",
        "+",
        "-",
        "-",
        "==",
        "==",
        "!=",
        ">",
        "not",
        "and",
        "(",
        ")",
        "*",
        "1d6",
    ]
    chance, parsed = random.Random(2), 0
    for _ in range(30_000):
        text = " ".join(chance.choices(words, k=chance.randint(1, 6)))
        try:
            expression = parse(text)
        except ValueError:
            continue
        parsed += 1
        assert play.holds(text) == play.holds(str(expression)), text
    assert parsed > 1000


@pytest.mark.parametrize("text", ["counter.b > counter.a + 5", "hp + money >= 10", "flag.a == draw.b", "flag.a != x"])
def test_a_comparison_is_printed_as_it_would_be_written(text):
    assert str(parse(text)) == text


def test_a_sum_is_limited():
    with pytest.raises(ValueError, match="more than 16"):
        parse("hp + " * 20 + "1 > 0")
