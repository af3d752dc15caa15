import itertools
import random

import pytest

from game.authoring.analysis.logic import Logic
from game.content.conditions import build, parse
from game.content.index import Campaign
from game.content.loader import read_packs

READERS = {
    name: lambda world, _, key, name=name: world[key or name] for name in ("week", "day", "flag", "rank", "money")
}
WORLD = {"week": 3, "day": "friday", "owl": 1, "eel": 0, "alchemy": 2}


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("week >= 3", True),
        ("week>3", False),
        ("WEEK = 3", True),
        ("day is not friday", False),
        ("day == 'friday'", True),
        ("flag.owl and not flag.eel", True),
        ("flag.eel == no", True),
        ("flag.owl or flag.eel and week < 2", True),
        ("(flag.owl or flag.eel) and week < 2", False),
        ("not week == 2 and flag.eel", False),
        ("rank.alchemy >= trained", True),
        ("rank.alchemy >= studied", False),
    ],
)
def test_a_condition_means_what_it_says(text, holds):
    assert build(parse(text), READERS)(WORLD, None) == holds


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("weeek > 1", "Did you mean 'week'"),
        ("alchemy > 30", "skill.alchemy"),
        ("met_owl", "flag.met_owl"),
        ("day > friday", "== or !="),
        ("week > soon", "with a number"),
        ("(week > 1", "never closed"),
        ("week > 1 && hp > 1", "'and' or 'or'"),
        ("__import__('os')", "not something a condition can ask"),
        ("(" * 50 + "hp" + ")" * 50, "nests more than"),
        ("hp or " * 200 + "hp", "longer than"),
    ],
)
def test_a_wrong_condition_says_what_to_do(text, words):
    with pytest.raises(ValueError, match=words):
        parse(text)


def test_any_jumble_is_refused_or_reads_back_as_itself():
    words = [
        "week",
        "day",
        "flag.a",
        "a.feels.b",
        "who.fear",
        "role",
        "not",
        "and",
        "or",
        "(",
        ")",
        ">=",
        "==",
        "is",
        "3",
        "-",
        ".",
        "é",
        "٣",
        "\0",
        "'",
    ]
    chance, parsed = random.Random(1), 0
    for _ in range(20_000):
        text = chance.choice(["", " "]).join(chance.choices(words, k=chance.randrange(7)))
        try:
            expression = parse(text)
        except ValueError:
            continue
        parsed += 1
        assert parse(str(expression)) == expression, text
    assert parsed > 200


def random_condition(chance, depth=3):
    if not depth or chance.random() < 0.2:
        number = f"{chance.choice(['week', 'money'])} {chance.choice(['<', '>=', '==', '!='])} {chance.randrange(5)}"
        return chance.choice([number, number, "flag.owl", "day == friday"])
    join = chance.choice(["and", "and", "or", "and not"])
    return f"({random_condition(chance, depth - 1)} {join} {random_condition(chance, depth - 1)})"


def test_the_checker_finds_the_same_first_date_as_trying_every_case(pack):
    logic = Logic(Campaign(read_packs([pack("campaign: {weeks: 3, days: [monday, friday]}")]).content))
    cases = itertools.product((1, 2, 3), ("monday", "friday"), range(6), (0, 1))
    worlds = [dict(zip(("week", "day", "money", "owl"), case, strict=True)) for case in cases]
    chance = random.Random(2)
    for _ in range(500):
        expression = parse(random_condition(chance))
        holds = build(expression, READERS)
        first = next((2 * each["week"] - 2 + (each["day"] == "friday") for each in worlds if holds(each, None)), None)
        assert logic.earliest([expression], logic.always) == first, str(expression)


@pytest.mark.parametrize("count", [0, 1, 2, -1])
def test_comparing_with_true_or_false_asks_whether_a_number_is_zero(count):
    texts = "flag.n == true", "flag.n is yes", "flag.n != false", "not flag.n != true", "not flag.n == no"
    assert {build(parse(text), READERS)({"n": count}, None) for text in texts} == {count != 0}
