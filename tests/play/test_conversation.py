"""Talking, and the moves that can be made with words."""

import pytest

from game.activities.social import moves
from game.mechanics import relationships

PACK = """
minds: {bond_steps: [90], chat: 0}
talks:
  - id: kite
    who: pim
    text: My kite is stuck.
    replies:
      kind: {label: Poor kite, bond: 1, text: Yes.}
      funny: {label: Good, bond: -1, text: Oh.}
      frank: {label: Climb up, text: Hm.}
moments:
  - {id: marbles, who: pim, text: You play marbles.}
"""


def pim_with(t, temperament, feeling=0):
    pim = t.meet("pim", feeling=feeling)
    pim.temperament = temperament
    return pim


@pytest.mark.parametrize(
    ("temperament", "tone", "change"),
    [("kind", "kind", 2), ("fiery", "kind", 1), ("fiery", "frank", 1), ("kind", "frank", 0), ("proud", "funny", -2)],
)
def test_a_reply_counts_by_what_they_need_and_by_their_temperament(start, temperament, tone, change):
    t = start()
    pim = pim_with(t, temperament)
    assert t.do("talk", "pim").game.activity == "conversation"
    t.do("reply", tone).do("bye")
    assert pim.feelings["player"] == change and t.game.activity == "free"


def test_doing_anything_else_ends_a_conversation(start):
    t = start()
    t.meet("pim")
    assert t.do("talk", "pim").do("go", "hall").game.activity == "free" and t.me.place == "hall"


def test_a_second_talk_in_a_day_has_nothing_to_reply_to(start):
    t = start()
    t.meet("pim")
    assert "reply" not in t.do("talk", "pim").do("bye").do("talk", "pim").verbs


@pytest.mark.parametrize(("feeling", "after"), [(0, 3), (13, 14), (20, 21)])
def test_words_add_little_in_a_week_and_never_make_a_friend(start, feeling, after):
    t = start()
    pim = t.meet("pim", feeling=feeling)
    for _ in range(10):
        moves.move_with_words(t.play, t.me, pim, 2)
    assert pim.feelings["player"] == after


def test_a_joker_enjoys_one_tease_a_day_and_the_proud_none(start):
    t = start()
    pim = pim_with(t, "idle")
    assert t.do("tease", "pim") and pim.feelings["player"] == 1
    assert t.do("tease", "pim") and pim.feelings["player"] == -2
    t = start()
    pim = pim_with(t, "proud", 20)
    assert t.do("tease", "pim") and pim.feelings["player"] == 17


def test_an_apology_undoes_half_an_offence_once(start):
    t = start()
    pim = pim_with(t, "proud")
    t.do("tease", "pim").do("apologise", "pim").do("apologise", "pim")
    assert pim.feelings["player"] == -2


def test_thanks_count_once_and_only_for_a_good_turn(start):
    t = start()
    pim = pim_with(t, "proud")
    assert t.do("thank", "pim").told("needless_thanks")
    relationships.be_seen(t.play, "helping", pim, t.me)
    t.do("thank", "pim").do("thank", "pim")
    assert pim.feelings["player"] == 1


def test_what_was_done_to_someone_is_brought_up_the_next_day(start):
    t = start()
    pim_with(t, "proud")
    t.do("tease", "pim").tomorrow().meet("pim")
    (first, *_) = t.do("talk", "pim").told("speech")
    assert (first["mood"], first["memory"].deed) == ("sore", "jeer")


def test_taking_a_side_costs_the_other_one_and_cannot_be_done_twice(start):
    t = start()
    pim, bea = t.meet("pim"), t.meet("bea")
    relationships.start_feud(t.play, pim, bea)
    t.do("side", "pim")
    assert (pim.feelings["player"], bea.feelings["player"]) == (2, -4)
    assert t.refused("side", "pim") and t.refused("side", "bea")


def test_a_broken_promise_is_held_against_you(start):
    t = start()
    pim = t.meet("pim")
    assert t.do("promise", "pim").told("asked_for")
    while t.state.promises:
        t.tomorrow()
    assert pim.grievances["player"].memory.deed == "broken_word"


def test_an_acquaintance_accepts_an_invitation_and_a_stranger_does_not(start):
    t = start()
    t.meet("pim")
    assert t.do("invite", "pim").told("refusal")
    t.meet("pim", feeling=8)
    assert t.do("invite", "pim").told("invited") and t.state.promises[0].who == "pim"


def test_telling_passes_on_what_you_saw(start):
    t = start()
    pim, bea = t.meet("pim"), t.meet("bea")
    relationships.deed(t.play, "cheat", bea, crowd=[t.me])
    assert t.do("tell", "pim", "person:bea").told("told_of") and pim.grievances["bea"].source == "player"
    assert t.do("tell", "pim", "person:bea").told("no_news")


def test_a_visit_is_a_small_scene(start):
    t = start()
    t.meet("pim")
    assert "You play marbles." in t.do("visit", "pim").prose
