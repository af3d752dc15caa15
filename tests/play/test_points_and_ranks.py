import pytest

from game.mechanics import stats

PACK = """
scenes:
  - id: rune
    title: Rune
    kind: called
    text: Odd.
    choices:
      - {label: Read, check: smart 1, rushed: true, subjects: [notation, botany], pass: Read., fail: Unread.}
      - {label: Stare, check: intellect easy, subjects: notation, pass: Read., fail: Unread.}
      - {label: Taste, check: alchemy easy, pass: Salty., fail: Nothing.}
"""


def test_the_level_being_bought_sets_the_price(start):
    t = start(skills={"alchemy": 29})
    t.me.points = 6
    assert t.do("train", "alchemy", "3").me.points == 1 and t.me.skills["alchemy"] == 32
    assert "costs 2" in t.refused("train", "alchemy", "")


def test_ten_to_a_hundred_costs_250_and_that_is_the_top(start):
    t = start()
    t.me.points = 260
    assert t.do("train", "cooking", "90").me.points == 10
    assert "no higher" in t.refused("train", "cooking", "")


def test_succeeding_with_a_skill_pays_one_point_daily(start):
    t = start()
    assert t.scene("rune", "taste", dice=[4]).do("accept").me.points == 20
    assert t.scene("rune", "taste").scene("rune", "taste").me.points == 21
    assert t.tomorrow().scene("rune", "taste").me.points == 22


@pytest.mark.parametrize(("points", "bonus"), [(1, 0), (2, 1), (4, 1), (5, 3), (9, 3), (10, 5)])
def test_study_points_buy_a_rank_that_adds_to_casts(start, points, bonus):
    t = start()
    t.me.study_points = 10
    assert t.do("invest", "notation", str(points)).scene("rune", "read").roll.total == 4 + bonus


def test_a_cast_adds_only_its_best_rank_and_a_check_adds_none(start):
    t = start(ranks={"notation": 2, "botany": 5, "alchemy": 10})
    assert t.scene("rune", "read").roll.modifiers == {"rank": 3}
    assert t.scene("rune", "stare").roll.total == 20


def test_sisters_help_only_under_the_house_rule(start):
    ranks = {"botany": 1, "zoology": 2}
    assert start(ranks=ranks).scene("rune", "read").roll.total == 4
    assert start("rules: {sister_discount: true}", ranks=ranks).scene("rune", "read").roll.total == 5


def test_three_study_points_come_at_enrolment_and_two_each_week(start):
    t = start()
    assert "You have 3" in t.refused("invest", "botany", "4")
    assert t.do("skip", "week").me.study_points == 5


def test_a_raised_attribute_is_announced_as_the_sheet_shows_it(start):
    t = start("traits: [{id: owlish, name: owlish, kind: ancestry, attributes: {intellect: 1}}]", ancestry="owlish")
    t.me.attribute_points = 1
    assert [each["number"] for each in t.do("raise", "intellect").told("raised")] == [12]


def test_an_attribute_point_raises_a_score_as_far_as_twenty(start):
    t = start(attributes={"luck": 20})
    t.me.attribute_points = 1
    assert "as high" in t.refused("raise", "luck")
    assert t.do("raise", "will").me.attributes["will"] == 11 and "raise" not in t.verbs


def test_a_point_is_not_spent_on_an_attribute_that_a_trait_has_brought_to_the_top(start):
    t = start("traits: [{id: winning, name: Winning, text: Liked., attributes: {charisma: 1}}]")
    t.me.attributes["charisma"], t.me.attribute_points = 19, 1
    stats.gain_trait(t.play, t.me, "winning")
    assert "already bring it to 20" in t.refused("raise", "charisma")
