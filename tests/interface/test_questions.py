"""Questions about the screen, the rules, one's own things and one's foes get the page that answers them."""

import pytest

SCHOOL = """
campaign: {weeks: 1, start: hall}
places:
  - {id: hall, name: the Great Hall, text: Tables., exits: [dorm], offers: [eat, shop, garden], forage: [leek],
     scenery: {hymn board: It says 15.}}
characters: [{id: tam, name: Tam Voy, text: Freckled.}]
items:
  - {id: leek, name: leek, kind: ingredient}
  - {id: leek_seed, name: leek seed, kind: seed, price: 1, grows: leek, days: 3}
  - {id: broth, name: leek broth, kind: meal, price: 4, heal: 2}
  - {id: mop, name: mop, kind: gear, price: 2, weapon: 1}
  - {id: oar, name: oar, kind: gear, price: 90, weapon: 3}
recipes:
  - {id: broth, name: leek broth, craft: cooking, difficulty: 5, ingredients: [leek], makes: [broth], common: true}
"""


@pytest.fixture
def player(player_of, small_campaign):
    player = player_of(small_campaign(SCHOOL))
    player("buy mop", "buy leek seed", "plant leek seed")
    return player


def answer(player, line):
    before = player.game.snapshot()
    told = " ".join(player(line).split())
    assert player.game.snapshot() == before
    return told


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("whats ap", "action points"), ("what level am i", "no levels"), ("ow how do i heal", "A meal mends"),
        ("how are my crops doing", "leek day 0 of 3"), ("check on my crops", "2 empty beds"),
        ("whats the best weapon", "oar 90p weapon +3 mop 2p"), ("what can i sell", "mop 1p"),
        ("how much could I get for the mop?", "yours for 1 penny"), ("is the oar better than the mop", "weapon +3"),
        ("what ingredients do I need for leek broth?", "it takes leek"), ("what grows here", "Great Hall leek"),
        ("what number is on the hymn board?", "It says 15."), ("is Tam a ghost?", "Freckled."),
        ("what just happened", "leek"), ("do i have a cauldron", "Your bag"),
        ("what does care do", "Feed and groom"), ("tell me about Tam", "Freckled."), ("what's Tam like", "Freckled."),
        ("how do i talk to people", "`talk NAME`"), ("where can i make potions", "The campus"),
    ],
)  # fmt: skip
def test_a_question_in_free_time_is_answered(player, line, told):
    assert told in answer(player, line)


def test_a_pronoun_in_a_question_means_what_was_last_named(player):
    player("x oar")
    assert "sells it for 90 pennies" in answer(player, "can I afford it")


def test_a_cue_does_not_come_first_if_it_ignores_what_the_line_names(player):
    assert "sells it for 90 pennies" in answer(player, "can I afford the oar")


def test_a_question_in_a_fight_is_answered_and_is_not_taken_for_a_move(player):
    player("wait", "challenge tam", "fight")
    asked = {
        "how far away is he?": "squares away", "what are they weak to?": "Weak to", "whats ap": "action points",
        "how does cover work": "Rules: attacks", "bro how did that miss": "Both sides roll",
        "rules attacks": "Rules: attacks",
    }  # fmt: skip
    for line, told in asked.items():
        assert told in answer(player, line), line


def test_asking_about_an_option_does_not_take_it(player_of, small_campaign):
    scene = "scenes: [{id: s, title: Mull, kind: action, text: Hm., choices: [{label: A scorched rug}, {label: Ice}]}]"
    player = player_of(small_campaign(SCHOOL + scene))
    player("do mull")
    assert "Did you mean" in answer(player, "should I say a scorched rug")
