"""Everyday deeds in a newcomer's words: amounts, lines in two parts, and verbs that depend on the place."""

import pytest

from game.mechanics import inventory
from game.world.person import Held

SCHOOL = """
campaign: {weeks: 1, start: hall}
places:
  - {id: hall, name: the Hall, text: A gong., exits: [dorm, plot, marsh], offers: [eat, shop], scenery: {gong: Dented.}}
  - {id: plot, name: the Garden, text: Beds., offers: [garden]}
  - {id: marsh, name: the Marsh, text: Wet., forage: [cress]}
things:
  - {id: chest, place: hall, name: tea chests, text: One is odd., examined_by: open, secrets: [{id: coin, money: 1}]}
characters: [{id: tam, name: Tam Voy, haunts: hall}]
items:
  - {id: toffee, name: toffee, also: [candy], kind: gift, price: 2}
  - {id: sling, name: sling, kind: gear, price: 3}
  - {id: cress, name: cress, kind: ingredient}
  - {id: leek, name: leek, kind: ingredient}
  - {id: leek_seed, name: leek seed, kind: seed, price: 1, grows: leek}
"""


@pytest.fixture
def player(player_of, small_campaign):
    player = player_of(small_campaign(SCHOOL))
    me = player.game.play.player
    me.points, me.money = 3, 12
    inventory.add(me, Held("leek_seed", 2))
    player("wait")
    return player


def done_by(player, place, line):
    """The commands that a line comes to, with a yes to each question."""
    player(f"go {place}" if place else "look")
    before = len(player.console.history.commands)
    player(line)
    while player.console.prompt.warned:
        player("yes")
    return "; ".join(player.console.history.commands[before:])


@pytest.mark.parametrize(
    ("place", "line", "done"),
    [
        ("hall", "get some candy too", "buy toffee"), ("hall", "and a sling please", "buy sling"),
        ("hall", "gimme a couple of toffees", "buy toffee times 2"), ("hall", "buy toffee x3", "buy toffee times 3"),
        ("hall", "I'll take the sling and some toffee", "buy sling; buy toffee"),
        ("hall", "buy 2 leek seeds and a sling", "buy leek seed times 2; buy sling"),
        ("hall", "grab 2 toffees and a sling", "buy toffee times 2; buy sling"),
        ("hall", "train farming twice", "train Farming by 2"), ("hall", "max out farming", "train Farming by 3"),
        ("hall", "dump all my points in farming", "train Farming by 3"),
        ("hall", "hide my seeds in the trunk", "stow leek seed"), ("hall", "no I meant the marsh", "go to the Marsh"),
        ("hall", "skip class and go foraging in the marsh", "forage in the Marsh"),
        ("hall", "go to the garden to plant leeks", "go to the Garden; plant leek seed"),
        ("garden", "put a leek in the next bed", "plant leek seed"),
        ("garden", "plant all my seeds", "plant leek seed; plant leek seed"),
        ("garden", "plant 2 leeks", "plant leek seed; plant leek seed"),
        ("garden", "plant the leeks and water them", "plant leek seed; tend"),
        ("marsh", "pick some cress", "forage in the Marsh"), ("marsh", "forage here", "forage in the Marsh"),
        ("hall", "two toffees and a sling", "buy toffee times 2; buy sling"),
        ("hall", "buy the sling for 3 pennies", "buy sling"), ("hall", "try buying a sling", "buy sling"),
        ("hall", "forget class, go to the marsh", "go to the Marsh"),
        ("garden", "plant leek seed then fertilise the leeks", "plant leek seed; tend"),
        ("hall", "ok fine, go to the marsh", "go to the Marsh"), ("hall", "I'm off to bed", "sleep"),
        ("marsh", "gather stuff", "forage in the Marsh"), ("hall", "take a long rest", "sleep"),
    ],
)  # fmt: skip
def test_the_whole_of_a_line_is_done(player, place, line, done):
    assert done_by(player, place, line) == done


@pytest.mark.parametrize(
    ("line", "done"),
    [("max out farming", "train Farming by 3"), ("put 2 points into farming", "train Farming by 2"),
     ("sow everything", "plant leek seed; plant leek seed")],
)  # fmt: skip
def test_a_deed_is_done_in_the_middle_of_a_conversation(player, line, done):
    player("talk to tam")
    assert player.game.activity == "conversation"
    assert done_by(player, "", line) == done


@pytest.mark.parametrize("line", ["max out farming", "spend all my money on toffee", "gimme the sling"])
def test_a_guess_spends_nothing_unasked(player, line):
    assert "Did you mean" in player(line) and not player.reply.changed


@pytest.mark.parametrize("between", ["no", "look", "sing"])
def test_the_rest_of_a_line_is_dropped_with_its_question(player, between):
    assert "After this: buy sling" in player("grab 2 toffees and a sling")
    player(between, "gimme toffee", "yes")
    assert player.console.history.commands[1:] == ["buy toffee"]


@pytest.mark.parametrize(
    ("line", "told"),
    [("wave back at him", "You wave"), ("do a victory dance", "a few steps"), ("cut in line", "edge forward")],
)
def test_a_gesture_is_answered_in_kind(player, line, told):
    assert told in player(line) and not player.reply.changed


def test_a_level_to_reach_is_not_a_number_of_levels(player):
    me = player.game.play.player
    goal = me.skills["healing"] + 2
    assert done_by(player, "", f"get healing up to {goal}") == "train Healing by 2"
    assert done_by(player, "", f"train healing to {goal + 1}") == "train Healing by 1"


def test_no_other_item_is_offered_for_one_that_you_do_not_have(player):
    assert "nothing like that" in player("give tam some toffee") and not player.reply.ok


@pytest.mark.parametrize("line", ["go to bed", "call it a day", "get into bed", "go to the hall and go to sleep"])
def test_going_to_bed_by_day_is_asked_about(player, line):
    assert "Did you mean" in player(line) and not player.reply.changed


def test_at_a_terminal_sleep_is_asked_about_until_bedtime(player):
    player.console.cautious = True
    assert "not bedtime" in player("sleep") and not player.reply.changed
    while not player.game.options("sleep"):
        player("wait")
    assert "You sleep" in player("go to bed")


@pytest.mark.parametrize("line", ["open the tea chests", "pry open a tea chest"])
def test_a_things_own_verbs_examine_it(player, line):
    assert done_by(player, "hall", line) == "examine tea chests"


@pytest.mark.parametrize(
    ("line", "told"),
    [("give sausage to tam", "nothing like that"), ("get better at diplomacy", "is an attribute"),
     ("what is this place", "A gong."), ("look up the gong in the index", "Dented."),
     ("find a book about dragons", "no entry"), ("do you sell brooms", "nothing else"),
     ("raid the marsh", "have to be there"), ("what is odd", "One is odd.")],
)  # fmt: skip
def test_the_subject_of_a_line_is_not_dropped(player, line, told):
    assert told in player(line) and not player.reply.changed


def test_a_search_finds_what_a_look_would(player):
    money = player.game.play.player.money
    player("go hall", "look in the tea chests", "accept")
    assert player.game.play.player.money == money + 1


def test_a_question_about_one_day_shows_only_that_day(player):
    page = player("what classes do i have tomorrow")
    assert "Tuesday" in page and "Monday" not in page
    assert "* is today" not in player("what happened today")
