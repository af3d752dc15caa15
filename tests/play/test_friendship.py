from game.activities.social import talk
from game.mechanics import relationships


def test_persuasion_is_a_charisma_check_once_a_week(start):
    t = start()
    t.meet("pim", feeling=20).spells["glow"] = "Glow"
    assert t.do("persuade", "pim", "tutor", dice=[8]).me.unlearned == ["glow"] and t.roll.stat == "charisma"
    assert "enough in the past week" in t.refused("persuade", "pim", "secret")


def test_nobody_crosses_their_line_even_on_a_pass(start):
    t = start()
    t.meet("bea", feeling=50)
    t.me.demerits = 1
    t.do("persuade", "bea", "cover", dice=[20])
    assert t.roll.success and t.told("refusal")[0]["why"] == "line" and t.me.demerits == 1


def test_diplomacy_ends_a_feud(start):
    t = start()
    relationships.start_feud(t.play, t.meet("pim"), t.meet("bea"))
    assert t.do("mediate", "pim", "bea", dice=[8]).told("peace") and t.roll.stat == "diplomacy"
    assert not t.state.feuds


def test_a_visit_takes_the_block_and_a_full_one_does_more(start):
    t = start()
    t.meet("pim")
    assert t.do("visit", "pim").told("bond")[0]["amount"] == 1
    t.meet("pim")
    assert t.do("visit", "pim").told("bond")[0]["amount"] == 3 and t.play.now.block.id == "lunch"


def test_picking_a_quarrel_is_no_way_to_make_a_friend(start):
    t = start()
    pim = t.meet("pim")
    t.do("confront", "pim").choose("say your piece and leave it there", dice=[20])
    assert t.result == "peace" and pim.feelings["player"] < 0


STORY = """
minds: {bond_blocks: [1]}
scenes:
  - {id: walk, title: A Walk, kind: bond, who: pim, step: 1, if: date >= 3, takes_block: true, text: Four miles.}
  - id: tea
    title: Tea
    kind: visit
    who: pim
    text: One bun.
    choices: [{label: Share it, bond: {pim: 2}}, {label: Eat it, hp: 1}]
"""


def test_a_visit_that_counts_is_a_small_choice_and_a_long_step_has_its_own_day_and_block(start):
    t = start(STORY)
    pim = t.meet("pim", feeling=10)
    assert "Four miles." not in t.do("visit", "pim").prose and "One bun." not in t.prose
    t.meet("pim", feeling=10)
    assert "One bun." in t.do("visit", "pim").prose
    t.choose("share it")
    assert "opens on Wednesday of week 1" in talk.step_note(t.play, pim)
    t.do("skip", "to wednesday").meet("pim", feeling=10)
    assert t.do("talk", "pim").told("step_waits") and not t.state.steps
    t.do("wait").meet("pim", feeling=10)
    assert "Four miles." in t.do("talk", "pim").prose and t.play.now.block.id == "lunch"


def test_two_who_are_not_feuding_are_not_said_to_make_it_up(start):
    t = start("scenes: [{id: hug, title: Hug, kind: action, text: Hugs., reconcile: [pim, bea]}]")
    assert not t.do("do", "scene:hug").told("peace")
