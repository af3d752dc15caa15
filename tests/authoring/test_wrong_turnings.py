import pytest

from tests.authoring.conftest import SIDING, Author


@pytest.mark.parametrize(
    ("words", "remedy"),
    [
        (["play", "--pack", SIDING, "--scene", "under_the_box"], "`--encounter under_the_box`"),
        (["play", "--pack", SIDING, "--scene", "passing_out"], "`--lesson passing_out`"),
        (["playtest", "--pack", SIDING, "--lesson", "lever_nine"], "`--scene lever_nine`"),
        (["play", "mypack"], "`--pack mypack`"),
        (["playtest", "my pack"], "`--pack 'my pack'`"),
    ],
)
def test_a_wrong_or_missing_flag_names_the_right_one(spellterm, words, remedy):
    status, said = spellterm(*words)
    assert status == 2 and remedy in said


def test_run_with_the_wrong_kind_names_the_right_one(author):
    assert "`run encounter under_the_box`" in author.is_refused("run scene under_the_box")


@pytest.mark.parametrize(
    ("name", "sources"),
    [
        ("live_coal", ["The lesson what_coal_remembers (firing, week 1) teaches it"]),
        ("bread", ["It is sold"]),
        ("blackberry", ["It can be foraged at cutting"]),
        ("shovel_toast", ["Item shovel_toast", "The recipe shovel_toast makes it", "Recipe shovel_toast"]),
        ("under_the_box", ["The scene lever_nine starts it"]),
    ],
)
def test_why_says_where_something_comes_from(author, name, sources):
    said = author.says(f"why {name}")
    assert [each for each in sources if each not in said] == [], said


def test_why_names_the_choice_that_gives_something_or_says_that_nothing_does(small_campaign):
    author = Author(
        small_campaign("""
items: [{id: cup, name: cup}, {id: jug, name: jug}]
scenes:
  - {id: fair, title: Fair, kind: action, text: Hm., choices: [{label: Throw, check: luck easy, pass: {give: cup}}]}
""")
    )
    assert "The scene fair gives it, at “Throw”" in author.says("why cup")
    assert "Nothing gives it" in author.says("why jug")
    assert "among the places" in author.is_refused("why dorm")
