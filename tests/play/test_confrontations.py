import pytest

from tests.play.table import encounter

PACK = encounter("post")
FLOURISHES = """
flourishes:
  - {id: bow, result: grave, label: Bow, text: You bow.}
  - {id: gloat, result: grave, label: Gloat, text: You gloat.}
  - {id: jab, result: hit, label: Jab, text: You jab.}
  - {id: hook, result: hit, label: Hook, text: You hook.}
  - {id: sway, result: graze, label: Sway, text: You sway.}
  - {id: spin, result: graze, label: Spin, text: You spin.}
  - {id: wince, result: hurt, label: Wince, text: You wince.}
  - {id: howl, result: hurt, label: Howl, text: You howl.}
"""
DAZZLE = "spells: [{id: dazzle, name: Dazzle, tags: light, damage: 2}]"
AMBUSH = "encounters: [{id: bout, ambush: true}]"


def face(total, sides=8):
    """The dice that come to a total. The foe's are rolled first."""
    return [(sides, sides)] * (total // sides) + [(total % sides, sides)]


def engaged(start, more="", **sheet):
    return start(more, essence=0, **sheet).fight(face(1) + face(2))


def test_the_winner_of_the_engagement_acts_first_and_the_defender_on_a_tie(start):
    assert len(engaged(start).told("contest")) == 1
    assert start(essence=0).fight(face(2) + face(2)).told("contest")[1]["who"] == "post 1"


def test_the_ambushed_choose_to_stand_or_flee_and_a_fleeing_winner_gets_away(start):
    t = start(AMBUSH).fight(())
    assert t.verbs == {"stand", "flee"}
    assert t.do("flee", dice=face(3) + face(3)).result == "flight" and t.roll.stat == "flight"
    assert t.fight(()).do("stand", dice=face(3) + face(3)).roll.stat == "grit" and "attack" in t.verbs


@pytest.mark.parametrize(
    ("margin", "result", "damage"),
    [(0, "unaffected", 0), (1, "inconvenienced", 0), (3, "inconvenienced", 0), (4, "moderate", 25), (6, "moderate", 25),
     (9, "significant", 50), (10, "grave", 75)],
)  # fmt: skip
def test_the_margin_sets_the_hurt(start, margin, result, damage):
    t = engaged(start).do("attack", dice=face(1) + face(1 + margin))
    assert t.told(result)[0]["who"] == "player" and t.hp("post 1") == 100 - damage


@pytest.mark.parametrize(("defence", "hp"), [(10, 30), (11, 22)])
def test_a_defender_ahead_by_ten_ripostes_for_a_quarter_rounded_up(start, defence, hp):
    assert engaged(start).do("attack", dice=face(defence) + face(1)).me.hp == hp


def test_the_inconvenienced_lose_one_on_their_next_roll_only(start):
    t = engaged(start).do("attack", dice=face(1) + face(2))
    assert [roll.modifiers for roll in t.rolls if roll.actor == "post 1"] == [{}, {"inconvenienced": -1}]
    assert t.do("attack").rolls[0].modifiers == {}


def test_a_spell_attacks_with_its_tags_die_and_the_magic_die_once(start):
    t = engaged(start, DAZZLE, spells=("dazzle",), dice={"smart": 20, "tussle": 8}).do("cast", "dazzle", dice=face(7))
    assert (t.rolls[1].die, t.rolls[1].magic, t.hp("post 1")) == (20, [2], 75) and "cast" not in t.verbs


def test_a_harmful_spell_with_no_tag_uses_tussle(start):
    t = engaged(start, "spells: [{id: thump, name: Thump, damage: 3}]", spells=("thump",)).do("cast", "thump")
    assert (t.rolls[1].stat, t.rolls[1].magic) == ("tussle", [2])


def test_your_own_essence_can_turn_a_contest_and_losing_one_gives_none(start):
    t = start().fight(face(1) + face(2)).do("attack", dice=face(5) + face(4))
    assert t.verbs == {"spend", "accept"} and t.do("spend", "2").told("inconvenienced")
    assert t.do("attack", dice=face(5) + face(5)).do("accept").me.essence == 1


def test_essence_is_offered_in_a_contest_only_in_amounts_that_change_the_result(start):
    t = start().fight(face(1) + face(2)).do("attack", dice=face(13) + face(2))
    assert t.game.options("spend") == [("spend", "2")] and t.do("spend", "2").told("unaffected")
    assert "accept" not in start().fight(face(1) + face(2)).do("attack", dice=face(7) + face(1)).verbs


def test_a_creature_that_embodies_your_fear_costs_three(start):
    t = start("creatures: [{id: post, embodies: fire}]", fear="fire", essence=0).fight(face(1) + face(7))
    assert t.roll.modifiers == {"fear": -3}


def test_escape_is_a_flight_contest_and_yielding_always_works(start):
    t = engaged(start)
    assert not t.do("flee", dice=face(3, 6) + face(3)).result
    assert t.do("flee", dice=face(3, 6) + face(4)).result == "flight"
    assert engaged(start).do("yield").result == "loss"


def test_it_ends_at_no_hp_on_either_side(start):
    grave = face(1) + face(11)
    assert engaged(start).do("attack", dice=grave).do("attack", dice=grave).result == "win"
    t = engaged(start)
    t.me.hp = 1
    assert t.do("attack", dice=face(11) + face(1)).result == "loss" and t.me.place == "ward"


def test_twelve_contests_are_a_draw(start):
    t = engaged(start)
    assert [t.do("attack").result for _ in range(6)] == [""] * 5 + ["draw"]


def test_with_the_narration_you_choose_a_flourish(start):
    t = engaged(start, FLOURISHES).do("attack", dice=face(1) + face(11))
    assert t.verbs == {"choose"} and t.do("choose", "gloat").prose[0] == "You gloat."


@pytest.mark.parametrize("margin", [1, 4, 7])
def test_the_attacker_narrates_their_share_of_a_middle_result(start, margin):
    t = engaged(start, FLOURISHES).do("attack", dice=face(2) + face(2 + margin))
    assert t.game.options() == [("choose", "jab"), ("choose", "hook")]


@pytest.mark.parametrize(("margin", "ways"), [(3, ["sway", "spin"]), (4, ["wince", "howl"]), (9, ["wince", "howl"])])
def test_the_defender_narrates_how_they_took_it(start, margin, ways):
    t = start(FLOURISHES, essence=0).fight(face(2) + face(2) + face(1 + margin) + face(1))
    assert [name for _, name in t.game.options()] == ways


def test_no_description_comes_twice_and_the_last_is_not_asked_for(start):
    t = engaged(start, FLOURISHES).do("attack", dice=face(1) + face(2)).do("choose", "jab", dice=face(2) + face(2))
    assert t.do("attack", dice=face(1) + face(2) + face(2) + face(2)).prose == ["You hook."] and "attack" in t.verbs


def test_only_a_harmful_spell_attacks(start):
    t = engaged(start, "spells: [{id: salve, name: Salve, tags: mend, heal: 4}]", spells=("glow", "salve", "spark"))
    assert t.game.options("cast") == [("cast", "spark")]


@pytest.mark.parametrize(("spells", "modifiers"), [("[spark]", {"rank": 3}), ("[]", {})])
def test_a_deflection_rank_defends_against_a_spell_and_not_a_fist(start, spells, modifiers):
    t = start(f"creatures: [{{id: post, spells: {spells}}}]", essence=0, ranks={"deflection": 5})
    assert t.fight(face(2) + face(2)).roll.modifiers == modifiers
