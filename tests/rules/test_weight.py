import pytest

from game.rules import combat


@pytest.mark.parametrize(
    ("grams", "endurance", "burden"),
    [
        (17_999, 10, "free"), (18_000, 10, "burdened"), (20_000, 10, "burdened"), (20_001, 10, "overloaded"),
        (1_799, 1, "free"), (1_800, 1, "burdened"), (40_000, 20, "burdened"), (40_001, 20, "overloaded"),
    ],
)  # fmt: skip
def test_burden_starts_at_90_percent_and_overload_above_the_limit(tables, grams, endurance, burden):
    assert combat.burden(tables, grams, endurance) == burden


def test_the_starting_kit_has_the_rulebooks_weights(bare_campaign):
    weights = {name: bare_campaign.content.items[name].weight for name in bare_campaign.setting.kit}
    assert weights == {"wand": 0.5, "books": 5, "familiar_kit": 1, "deck": 0.5, "bracelet": 0}
