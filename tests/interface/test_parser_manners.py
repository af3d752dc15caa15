import random

import pytest

from game.console.completion import completions


@pytest.mark.parametrize(
    "line", ["go red tower", "GO TO THE RED TOWER", "walk to red tow", "  go   tower ", "red tower", "enter the tower"]
)
def test_case_articles_prefixes_and_synonyms_make_no_difference(player, line):
    player(line)
    assert player.game.play.player.place == "red_tower"


def test_the_start_of_a_verb_is_enough(player):
    assert "It says four." in player("exam clock")


@pytest.mark.parametrize("answer", ["2", "tower", "the red tower", "go tower"])
def test_which_one_can_be_answered_by_number_or_name(player, answer):
    assert "Which one?" in player("go red")
    player(answer)
    assert player.game.play.player.place == "red_tower"


def test_which_one_can_be_ignored(player):
    assert "It says four." in player("go red", "x clock")


def test_a_misspelt_verb_or_noun_is_corrected_if_that_costs_nothing(player):
    assert "It says four." in player("exmaine clock")
    assert "Did you mean" in player("buy tofee") and not player.reply.changed
    player("go towre")
    assert player.game.play.player.place == "red_tower"


@pytest.mark.parametrize(
    "line", ["frobnicate", "go nowhere", "99", "0", "attack dragon", "\x1b[2J", "a" * 5000, "", "²"]
)
def test_input_that_is_not_understood_is_refused_and_changes_nothing(player, line):
    before = player.game.snapshot()
    assert "\x1b" not in player(line)
    assert not player.reply.ok
    assert player.game.snapshot() == before


@pytest.mark.parametrize("line", ["buy toffee times 3", "buy 3 toffee", "buy toffee 3"])
def test_a_quantity_can_come_either_side(player, line):
    assert "toffee × 3 for 6 pennies" in player(line)


def test_two_objects_can_come_in_either_order(player):
    assert "You hand Tam the toffee." in player("buy toffee", "give tam the toffee")


def test_again_repeats_the_last_action(player):
    player("buy toffee", "sheet", "again", "g")
    assert player.game.play.player.money == 12 - 3 * 2


@pytest.mark.parametrize("line", ["1", "look under the mat", "choose mat", "mat"])
def test_a_choice_is_taken_by_number_or_by_its_words(player, line):
    assert "A key." in player("do try the door", line)


def test_options_show_their_odds_and_locked_ones_say_what_they_need(player):
    screen = player("do door")
    assert "Strength v 18: 65%" in screen
    assert "locked: needs 99 pennies (you have 12)" in screen
    assert "locked: needs Alchemy 60 (you have 15)" in screen


def test_a_roll_shows_its_arithmetic(player, script_dice):
    script_dice(player.game).load(4)
    assert "Strength  d20 [4] + 10 + 0 = 14 against 18: failed" in player("do door", "knock")
    assert "65%, then −4 on your next roll" in player("options")


def test_a_keyword_is_kept_as_typed_and_casts_the_spell(player):
    player("standing reroll always", "attend", "Fiat <b>& {lux}!")
    assert '"Fiat <b>& {lux}!": 3 AP' in player("spells")
    assert "and cast Glim" in player("go hall", "cast fiat <b>& {lux}! on clock")


def test_a_command_typed_at_the_keyword_prompt_does_not_become_the_keyword(player):
    assert "type `keyword wait`" in player("attend", "wait")
    assert player.game.play.player.spells["glim"] == "Glim"


def test_completion_offers_only_what_is_legal_now(player):
    assert list(completions(player.console, "go red")) == ["go to the Red Room", "go to the Red Tower"]
    assert "attend" in completions(player.console, "at")
    assert completions(player.console, "rero") == completions(player.console, "practise ") == {}


def test_seeded_nonsense_never_raises(player_of, shipped):
    chance, player = random.Random(7), player_of(shipped)
    noise = [
        "",
        "the",
        "to",
        "on",
        "with",
        "7",
        "-1",
        "1e9",
        "{0}",
        "%s",
        "李",
        "'",
        "…",
        "²",
        "\u200b",
        "x" * 60,
        "me",
    ]
    for _ in range(1500):
        words = " ".join(player.console.prompt.options).split()
        pools = [words, words, noise, list(player.console.commands), list(player.game.verbs)]
        line = " ".join(chance.choice(chance.choice(pools)) for _ in range(chance.randint(1, 4)))
        before = player.game.snapshot()
        player("" if "week" in line else line)
        assert player.reply.changed or player.game.snapshot() == before, line


def test_a_verb_alone_never_spends_a_block(player):
    assert "Sweep up" in player("go dorm", "do")
    assert player.game.play.tick == 0


def test_asking_someone_lists_the_topics_and_takes_other_words_for_them(player):
    assert "Ask Orrin about the soup" in player("ask orrin")
    assert len(player.console.menu.entries) == 2
    assert "It was lunch." in player("ask orrin about the green stuff")
    assert "further by asking about the soup" in player("ask orrin about trains")


def test_a_plural_and_a_listed_label_are_understood(player):
    assert "toffee × 2" in player("buy 2 toffees")
    assert "A door" in player("try door")


def test_completion_takes_a_two_part_command_a_half_at_a_time(player_of, shipped):
    console = player_of(shipped).console
    assert "ask Sergeant Drubb " in completions(console, "ask dr")
    assert "ask Sergeant Drubb about me" in completions(console, "ask drubb ab")


def test_at_a_terminal_missing_a_class_needs_a_yes(player):
    player.console.cautious = True
    assert "you would miss S&S" in player("wait", "rest")
    assert player.game.play.tick == 1
    player("no", "options", "yes")
    assert player.game.play.tick == 1
    assert "You missed S&S" in player("rest", "yes")


@pytest.mark.parametrize(("typo", "meant"), [("atend", "attend"), ("lok", "look"), ("jounral", "journal")])
def test_at_a_terminal_a_mistyped_command_becomes_a_keyword_only_with_a_yes(player_of, shipped, typo, meant):
    player = player_of(shipped, seed=2)
    player.console.cautious = True
    assert f"looks like `{meant}`" in player("attend", typo)
    assert typo not in player.game.play.player.spells.values()
    player("yes")
    assert typo in player.game.play.player.spells.values()


@pytest.mark.parametrize("word", ["zap", "glow", "abracadabra", "fiat lux"])
def test_an_ordinary_keyword_is_taken_at_once(player_of, shipped, word):
    player = player_of(shipped, seed=2)
    player.console.cautious = True
    player("attend", word)
    assert word in player.game.play.player.spells.values()


def test_a_keyword_or_a_design_cannot_take_the_name_of_a_spell_still_to_come(player_of, shipped):
    assert "name of another spell" in player_of(shipped, seed=2)("attend", "keyword plain hand")
    assert "spell of that name" in player_of(shipped)("design", "1", "name Borrowed Light")


def test_using_the_bracelet_to_dodge_a_class_is_truancy(player):
    assert "You missed S&S [/x] (+1 demerit)" in player("recall")


@pytest.mark.parametrize("line", ["touch private wilkins", "devour the clock"])
def test_a_stock_verb_at_the_keyword_prompt_does_not_become_the_keyword(player, line):
    assert f"type `keyword {line}`" in player("attend", line)
    player(f"keyword {line}")
    assert player.game.play.player.spells["glim"] == line


def test_several_can_be_sold_at_once_but_no_more_than_are_carried(player):
    assert "only 4" in player("buy 4 toffee", "sell 8 toffee")
    assert "toffee × 3 for 3 pennies" in player("sell 3 toffee")
    assert "only 1" in player("sell 2 toffee")
