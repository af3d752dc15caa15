import pytest

from game.rules import casts


@pytest.mark.parametrize(
    ("lead", "result"),
    [
        (-11, "riposte"), (-10, "riposte"), (-9, "unaffected"), (0, "unaffected"), (1, "inconvenienced"),
        (3, "inconvenienced"), (4, "moderate"), (6, "moderate"), (7, "significant"), (9, "significant"),
        (10, "grave"), (40, "grave"),
    ],
)  # fmt: skip
def test_the_attackers_lead_gives_the_rulebooks_result(tables, lead, result):
    assert casts.harm(tables, lead) == result


@pytest.mark.parametrize(
    ("result", "of_32", "of_33"),
    [("unaffected", 0, 0), ("inconvenienced", 0, 0), ("moderate", 8, 9), ("significant", 16, 17), ("grave", 24, 25),
     ("riposte", 8, 9)],
)  # fmt: skip
def test_a_hurt_takes_a_share_of_full_hp_rounded_up(tables, result, of_32, of_33):
    assert [casts.harm_damage(tables, result, hp) for hp in (32, 33)] == [of_32, of_33]
