import re

from game.content.folders import CAMPAIGN
from tests.play.table import LESSONS

PACK = LESSONS


def tuesday(start):
    return start().until("morning", "tuesday")


def test_learning_the_class_spell_frees_you_for_the_extra_task(start):
    t = tuesday(start).do("attend", "", dice=[9, 9]).do("keyword", "lux")
    assert t.me.spells == {"glow": "lux"}
    t.choose("help")
    assert t.roll.modifiers["focus"] == -2
    assert t.choose("go further").me.study_points == 4


def test_failing_it_spends_the_class_and_earns_the_spell_but_no_points_or_marks(start):
    t = tuesday(start)
    record, points = t.me.courses["charms"], t.me.points
    checks = record.checks
    t.do("attend", "", dice=[8, 20, 20, 8])
    assert t.verbs == {"keyword"} and "glow" in t.me.spells and len(t.rolls) == 1
    assert (t.me.points, record.credit, record.checks, record.attended) == (points, 0, checks, 1)


def test_a_house_rule_lets_someone_practising_make_the_checks_for_their_grade_alone(start):
    t = start("rules: {practice_takes_class: false}").until("morning", "tuesday")
    t.do("attend", "", dice=[8, 20, 20, 8])
    assert t.told("practising") and not t.me.spells
    t.choose("work")
    assert t.verbs == {"keyword"} and "glow" in t.me.spells
    assert (t.me.money, t.me.courses["charms"].passed, t.told("lesson")[0]["points"]) == (12, 4, 0)


def test_the_shipped_campaign_gives_no_spell_without_the_roll_to_learn_it():
    assert [
        path.name for path in CAMPAIGN.rglob("*.yaml") if re.search(r"\blearn: [\[a-z]", path.read_text("utf-8"))
    ] == []


def test_a_spell_missed_by_absence_can_be_practised_a_block_at_a_time(start):
    t = tuesday(start).do("wait")
    assert "full block" in t.refused("practise", "glow")
    t.do("wait").do("practise", "glow", dice=[8, 9, 9, 8])
    assert not t.me.spells and t.play.now.block.id == "evening"
    t.do("practise", "glow", dice=[1, 1, 9, 9]).do("keyword", "lux")
    assert t.me.spells == {"glow": "lux"} and not t.me.unlearned


def test_bravery_and_exhaustion_change_every_die(start):
    t = tuesday(start).until("afternoon")
    t.me.exhausted = True
    assert not t.do("practise", "glow", dice=[12, 12, 12, 12]).roll.success
    t.me.statuses["bravery"] = 1
    assert t.do("practise", "glow", dice=[7, 7]).roll.success


def test_a_keyword_can_be_changed_but_not_shared_or_blank(start):
    t = start(spells=("glow", "spark")).do("keyword", "glow", "lux")
    assert "already casts Glow" in t.refused("keyword", "spark", "LUX")
    assert "characters" in t.refused("keyword", "spark", " ")
