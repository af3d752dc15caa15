"""A few semesters of the shipped campaign. The manual has the figures for more."""

import os

import pytest

from game.authoring.playtest import Request, playtest, summary

STYLED = ("scholar", "socialite", "duellist", "crafter", "truant")


@pytest.fixture(scope="module")
def report():
    return playtest(Request(runs=14, jobs=min(2, os.cpu_count())))


def test_every_bot_finishes_the_term(report):
    assert (report.completed, report.failures) == (14, [])


def test_every_line_can_be_run(report):
    assert [(each.what, each.reason) for each in summary.never_run(report)] == []
    assert summary.lines_run(report).startswith("Every line has been run")


@pytest.mark.parametrize("bot", STYLED)
def test_one_term_shows_part_of_the_campaign_and_seldom_repeats_itself(report, bot):
    pace = report.pacing[bot]
    assert 0.25 <= pace.fewest <= pace.most <= 0.6 and pace.most_repeats < 0.1


def test_each_style_is_best_at_its_own_thing(report):
    bots = report.balance.bots
    best = [max(STYLED, key=lambda bot: bots[bot][measure]) for measure in ("grade", "friends", "fights_won", "crafts")]
    assert best == ["scholar", "socialite", "duellist", "crafter"]
    assert bots["truant"]["top"] == 0


def test_a_diligent_student_with_intellect_5_passes(tmp_path):
    party = tmp_path / "party.yaml"
    party.write_text("party: [{name: Dim, attributes: {intellect: 5}}]")
    assert playtest(Request(party=party, bot="scholar", runs=2)).balance.bots["scholar"]["passed"] == 1


def test_a_good_name_alone_does_not_befriend_the_year(report):
    assert report.balance.bots["scholar"]["friends"] < 8 < report.balance.bots["socialite"]["friends"]
