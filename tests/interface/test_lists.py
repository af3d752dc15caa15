"""The shop's list and the training list, which stay open for a person, and the ways to them and to the casebook."""

import pytest


@pytest.fixture
def person(player):
    player.console.cautious = True
    return player


def labels(player):
    return [each.label for each in player.console.menu.entries]


def test_the_shop_is_in_the_main_list_where_there_is_one(person):
    assert "Buy…" in labels(person)
    person("go to red room")
    assert "Buy…" not in labels(person) and "Buy…" in person("more shopping")


def test_the_shop_stays_open_until_nothing_more_can_be_bought(person):
    person.game.play.player.money = 5
    screen = person("buy", "1")
    assert "The shop (you have 3 pennies)" in screen and "you have 1" in screen and "Week 1" not in screen
    assert "Week 1" in person("1") and person.game.play.player.money == 1


def test_the_last_of_a_thing_sold_keeps_its_line_so_that_a_second_tap_sells_nothing_else(player_of, shipped):
    person = player_of(shipped, seed=2, week=3)
    person.console.cautious = True
    while "sell" not in person.game.verbs:
        person("1")
    assert "none left" in person("sell", "1")
    person("1")
    assert not person.reply.changed


def test_training_stays_open_takes_five_at_a_time_and_keeps_its_numbers(person):
    student = person.game.play.player
    student.points, student.skills["cooking"] = 8, 0
    person("train", "five at a time")
    listed = labels(person)
    number = str(listed.index("Train Cooking by 5") + 1)
    assert "you have 3 skill points" in person(number) and labels(person) == listed
    assert "you have 3" in person(number) and not person.reply.ok
    person("one at a time", number)
    assert student.skills["cooking"] == 6


def test_an_open_list_holds_up_neither_another_command_nor_the_rest_of_a_line(person):
    person.game.play.player.money = 50
    assert "Red." in person("buy", "1", "go to red room") and not person.console.prompt.question
    person("buy, then go to red tower", "1")
    assert person.game.play.player.place == "red_tower"


def test_a_script_is_not_left_in_a_list(player):
    player.game.play.player.money = 50
    player("buy", "1")
    assert not player.console.prompt.question


def test_an_open_case_puts_the_casebook_in_the_list_and_a_theory_needs_no_typing(player_of, shipped):
    assert "Casebook…" not in labels(player_of(shipped))
    player = player_of(shipped, week=5)
    for label in "Casebook…", "Theory who…":
        player(str(labels(player).index(label) + 1))
    player("1")
    assert player.game.state.theory
