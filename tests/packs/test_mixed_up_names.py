"""Slips that would otherwise pass for something else."""

import pytest

from game.authoring.check import check

HOUSES = """
campaign: {standalone: true}
places: {id: hall, name: the hall}
counters: [{id: luna, name: Luna, group: houses, yours: flag.house == luna}]
scenes:
  - {id: sorting, title: Sorting, text: Hm., set: {house: luna, mood: glad}}
"""


def errors(tmp_path, more):
    (path := tmp_path / "pack.yaml").write_text(HOUSES + more)
    return [(each.line, each.message) for each in check([path]).problems if each.level == "error"]


@pytest.mark.parametrize(
    ("slip", "remedy"),
    [
        ("add: {house: 3}", "Did you mean 'houses'?"),
        ("add: {house: 1d6}", "Did you mean 'houses'?"),
        ("set: {house: 3}", "Did you mean 'houses'?"),
        ("add: {mood: 1}", "Count with a flag of another name."),
    ],
)
def test_a_number_that_would_wipe_a_flags_word_is_an_error(tmp_path, slip, remedy):
    [(line, message)] = errors(tmp_path, f"  - {{id: quiz, title: Quiz, text: Hm., {slip}}}")
    assert line == 7 and "holds a word" in message and message.endswith(remedy)


def test_a_flag_may_be_given_a_word_and_then_a_number(tmp_path):
    assert not errors(tmp_path, "  - {id: quiz, title: Quiz, text: Hm., set: {mood: 2}, add: {houses: 3}}")


def test_an_unknown_name_in_a_trait_is_answered_with_the_names_of_a_fight(tmp_path):
    [(_, message)] = errors(tmp_path, "traits: [{id: ivy, name: Ivy, if: next_to_wall, rolls: {attack: 1}}]")
    assert "allies_adjacent" in message and "terrain" in message
