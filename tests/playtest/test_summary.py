from types import SimpleNamespace

from game.authoring.playtest import summary
from game.authoring.playtest.report import Rates, rate
from game.cli import main

STORY = """
scenes:
  - {id: gate, title: Gate, urgent: true, text: %s}
  - {id: moon, title: Moon, if: money > 9000, text: %s}
  - {id: well, title: Well, urgent: true, text: Deep.}
"""


def test_the_hardest_are_the_authors_own_then_well_tried_then_lowest_and_never_what_all_passed():
    rows = {
        "shipped": (False, 1, 50), "walkover": (True, 30, 30), "nearly": (True, 999, 1000), "once": (True, 0, 1),
        "fair": (True, 200, 400), "hard": (True, 2, 5),
    }  # fmt: skip
    fights = [Rates(name, own, rate(passed, tried), {}, {}) for name, (own, passed, tried) in rows.items()]
    report = SimpleNamespace(balance=SimpleNamespace(encounters=fights, choices=[]))
    assert [row[-1].split()[1] for row in summary.hardest(report)] == ["hard", "fair", "once", "shipped"]


def test_a_comparison_names_the_edits_how_often_each_was_played_and_whose_the_rest_is(pack, capsys, monkeypatch):
    monkeypatch.chdir(pack(STORY % ("Shut.", "Far."), "old").parent)
    pack(STORY % ("Ajar.", "Near."), "new")
    assert main(["playtest", "--jobs", "1", "--runs", "3", "--pack", "old", "--compare", "new"]) == 0
    said = " ".join(capsys.readouterr().out.split())
    assert "Nothing changed measurably. 1 of 2 edited entries never came up" in said
    assert "edited scene moon never played edited scene gate played 3 → 3 times" in said
    assert "scene well" not in said and "Everything below is for old, not new." in said
