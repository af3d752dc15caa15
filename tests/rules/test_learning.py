import pytest

from game.rules import checks


def test_learning_fails_unless_the_lower_die_clears_the_rating():
    assert checks.learns((11, 11), rating=10)
    assert not checks.learns((10, 19), rating=10)
    assert not checks.learns((19, 10), rating=10)


def test_a_modifier_changes_both_dice():
    assert checks.learns((9, 9), rating=10, bonus=2)
    assert not checks.learns((14, 20), rating=10, bonus=-4)


@pytest.mark.parametrize(
    ("faces", "learned"),
    [([11, 12], True), ([4, 17, 12, 15], True), ([4, 17, 15, 4], False)],
    ids=["the first pair ends it", "the second pair counts", "pairs do not mix and there is no third"],
)
def test_an_attempt_is_up_to_two_pairs(tables, loaded, faces, learned):
    luck = loaded(*((face, 20) for face in faces))
    assert checks.attempt_learning(tables, luck, rating=10, bonus=0) == (faces, learned)
