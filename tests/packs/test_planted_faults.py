from pathlib import Path

import pytest

from game.authoring.check import check

FAULTY = Path(__file__).with_name("faulty")
PLANTED = {
    (path.name, number): line.partition("  # ! ")[2]
    for path in sorted(FAULTY.glob("*.yaml"))
    for number, line in enumerate(path.read_text().splitlines(), 1)
    if "  # ! " in line
}


@pytest.fixture(scope="module")
def problems():
    return check([FAULTY]).problems


@pytest.mark.parametrize(("file", "line"), PLANTED)
def test_each_planted_fault_is_reported_once_at_its_line(problems, file, line):
    [found] = [each for each in problems if (each.file, each.line) == (file, line)]
    assert PLANTED[file, line] in found.message


def test_nothing_else_is_reported(problems):
    assert len(set(PLANTED.values())) >= 40
    assert [str(each) for each in problems if (each.file, each.line) not in PLANTED] == []
