import pytest

from game.rules import casts

LEAST = {"effect": "subtle", "reach": "self", "duration": "moment", "known": "done"}


@pytest.mark.parametrize(
    ("part", "difficulties"),
    [
        ("effect", {"subtle": 1, "plain": 3, "startling": 6, "impossible": 10}),
        ("reach", {"target": 2, "room": 5, "building": 9}),
        ("duration", {"block": 3, "day": 5, "lasting": 9}),
        ("known", {"seen": 2, "new": 4}),
    ],
)
def test_each_part_adds_to_the_least_spell(tables, part, difficulties):
    assert {word: casts.improvised_difficulty(tables, **LEAST | {part: word}) for word in difficulties} == difficulties


def test_the_four_parts_add_up(tables):
    assert casts.improvised_difficulty(tables, "impossible", "building", "lasting", "new") == 29
