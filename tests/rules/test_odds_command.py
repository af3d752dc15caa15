"""`spellterm odds`. The numbers in odds_cases.json were computed independently, with the icepool library."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main

CASES = json.loads(Path(__file__).with_name("odds_cases.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["args"])
def test_the_odds_match_icepool(odds_json, case):
    found = odds_json(case["args"])
    assert set(found) == {"chance", "outcomes"}
    assert found["chance"] == pytest.approx(case["chance"], abs=1e-9)
    assert sum(found["outcomes"].values()) == pytest.approx(1, abs=1e-9)
    if "outcomes" in case:
        assert found["outcomes"] == pytest.approx(case["outcomes"], abs=1e-9)


@pytest.mark.parametrize(
    ("question", "chance"),
    [
        ("attribute 20 very hard", 0.7), ("ATTRIBUTE 20 Very_Hard", 0.7), ("attribute 20 30", 0.7),
        ("cast D8 8", 0.125), ("cast 8 8", 0.125), ("cast 1d8 8", 0.125), ("cast d8 dc 15", 0.25),
        ("skill 100 easy", 1), ("skill 10 medium", 0), ("learn 20", 0), ("class 16", 1), ("class 14 --bonus 2", 1),
        ("learn 12 --bonus 2", 0.4375), ("attack --bonus 19", 1), ("contest d4 d4 --bonus 1000", 1),
        ("cast d100 1000 --magic", 0), ("cast d2 1", 1), ("cast d12 7 --take-time", 0),
    ],
)  # fmt: skip
def test_other_spellings_and_extremes_are_understood(odds_json, question, chance):
    assert odds_json(question)["chance"] == pytest.approx(chance, abs=1e-9)


@pytest.mark.parametrize(
    ("question", "remedy"),
    [
        ("", "odds contest DIE DIE"), ("atack", "Did you mean 'attack'?"), ("cast d8", "odds cast DIE TARGET"),
        ("attack 3", "too many"), ("attribute 0 easy", "1 to 20"), ("attribute 21 easy", "1 to 20"),
        ("attribute 9.5 easy", "whole number"), ("attribute 9 meduim", "Did you mean 'medium'?"),
        ("skill 101 easy", "0 to 100"), ("learn 21", "0 to 20"), ("cast d1 4", "d2 to d100"),
        ("contest d8 d101", "d2 to d100"), ("cast d8 hard", "whole number"), ("class ²", "whole number"),
        ("learn 5 --magic", "Leave it out"), ("contest d8 d8 --take-time", "Leave it out"),
        ("learn \x1b[2J", "'?[2j'"), pytest.param("learn " + "9" * 5000, "0 to 20", id="a huge number"),
    ],
)  # fmt: skip
def test_a_bad_question_is_refused_with_the_remedy(capsys, question, remedy):
    assert main(["odds", *question.split()]) == 2
    printed = capsys.readouterr()
    assert printed.out == "" and remedy in printed.err and "odds " in printed.err


def test_a_person_gets_a_bar_chart(capsys):
    assert main(["odds", "attack"]) == 0
    printed = capsys.readouterr().out
    assert "52.5% to hit" in printed and "  crit      5%  ██\n" in printed


def test_the_odds_follow_a_packs_house_rules(odds_json, house_rules):
    pack = "--pack", str(house_rules("rules: {attribute_targets: {medium: 16}, crit_roll: 19, learn_tries: 1}"))
    assert odds_json("attribute 10 medium", *pack)["chance"] == 0.75
    assert odds_json("attribute 10 hard", *pack)["chance"] == 0.3
    assert odds_json("attack", *pack)["outcomes"]["crit"] == 39 / 400
    assert odds_json("learn 10", *pack)["chance"] == 0.25


def test_without_a_pack_no_content_is_loaded():
    script = "import sys, game.cli; game.cli.main(['odds', 'attack']); sys.exit('game.content.cache' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, cwd=Path(__file__).parents[2])
    assert done.returncode == 0, done.stderr
