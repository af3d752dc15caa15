import pytest

from game.rules import casts

ADDITIONS = {"key_ingredient": 20, "key_tool": 12, "recipe": 8, "ingredients": 5, "place": 3}


@pytest.mark.parametrize(("need", "added"), ADDITIONS.items())
def test_each_unmet_need_adds_the_rulebooks_number(tables, need, added):
    assert casts.craft_difficulty(tables, 6, [need]) == 6 + added


def test_the_additions_stack(tables):
    assert (casts.craft_difficulty(tables, 6, []), casts.craft_difficulty(tables, 6, ADDITIONS)) == (6, 54)


def test_failing_by_5_spoils_the_ingredients(tables):
    assert [casts.spoils(tables, margin) for margin in (-4, -5, -6)] == [False, True, True]
