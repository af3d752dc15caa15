import re

import pytest

from game.text.page import Para, Table, as_text, cells
from game.ui import screen


@pytest.mark.parametrize("width", [40, 57, 79])
def test_no_screen_is_wider_than_the_terminal(player_of, shipped, width):
    player = player_of(shipped, name="李小龍 の とても 長い 名前")
    for line in ["sheet", "map", "who", "help", "grades", "journal", "shop", "more", "rules casts", *"1" * 40]:
        player(line)
        assert max(map(cells, as_text(player.reply.page, width, pictures=True).split("\n"))) <= width, line


def test_wide_characters_wrap_by_their_width_on_screen():
    assert [cells(line) for line in as_text([Para("魔" * 30)], 40).split("\n")] == [40, 20]


def test_columns_line_up_whatever_the_script():
    lines = as_text([Table([("李小龍", "|"), ("Zoe\u0308", "|"), ("Tam", "|")])], 40).split("\n")
    assert {cells(line) for line in lines} == {11}


def test_a_pause_falls_between_paragraphs():
    lines = ["text", "text", "text", ""] * 10
    assert lines[screen.screenful(lines, 22)] == ""
    assert screen.screenful(lines[:20], 22) == 20


@pytest.mark.parametrize("width", [40, 79])
def test_a_fight_fits_the_screen_and_reads_without_its_map(player_of, shipped, width):
    player = player_of(shipped, material=[("encounters", "bucket_revolt")])
    player("fight", "options")
    drawn = as_text(player.reply.page, width, pictures=True).split("\n")
    assert max(map(cells, drawn)) <= width
    assert width < 79 or len(drawn) <= 20
    assert "~\N{NO-BREAK SPACE}water" in " ".join(drawn)
    assert "#" not in as_text(player.reply.page)
    assert "Nearest exit: " in as_text(player.reply.page)


def test_a_spell_out_of_range_shows_the_walk_in_its_price_and_takes_it(player_of, shipped):
    player = player_of(shipped, seed=6, material=[("encounters", "bucket_revolt")])
    assert re.search(r"Cast Bring On on bucket crab \d +walk \d+ \+ 3 AP", player("fight"))
    assert re.search(r"You move \d squares.*You cast Hot Penny", player("cast hot penny"), re.S)
