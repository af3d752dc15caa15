import pytest

from game.rules import checks
from game.rules.tables import Tables


@pytest.mark.parametrize(("successes", "points"), [(0, 0), (1, 0), (2, 1), (3, 1), (4, 2)])
def test_two_successes_earn_a_point_and_four_earn_two(tables, successes, points):
    assert checks.class_points(tables, successes) == points


@pytest.mark.parametrize(
    ("parts", "mark"),
    [(((4, 4), (0, 1), (0, 3)), 35), (((0, 4), (1, 1), (0, 3)), 25), (((0, 4), (0, 1), (3, 3)), 40)],
)
def test_a_grade_weighs_checks_attendance_and_exams(tables, parts, mark):
    assert checks.grade(tables, *parts) == mark


def test_exams_are_left_out_until_one_is_sat(tables):
    assert checks.grade(tables, (4, 4), (1, 1), (0, 0)) == 100


def test_thirds_that_add_up_to_the_pass_mark_reach_it(tables):
    assert checks.grade(tables, (2, 3), (0, 3), (2, 3)) == 50


def test_extra_marks_cannot_lift_a_grade_above_100(tables):
    assert checks.grade(tables, (9, 4), (1, 1), (3, 3)) == 100


def test_a_grade_with_nothing_to_count_is_0(tables):
    assert checks.grade(tables, (0, 0), (0, 0), (0, 0)) == 0
    assert checks.grade(Tables(grade_checks=0, grade_attendance=0), (4, 4), (1, 1), (0, 0)) == 0
