"""What a terminal shows, and the flags that every desktop needs."""

import json
from importlib.metadata import version

import pytest

from game import cli
from game.console.completion import completions
from game.text import shell
from game.text.page import Picture, Square, as_text, lay_out
from game.ui import launcher, screen


def test_the_version_is_printed(capsys):
    with pytest.raises(SystemExit) as stopped:
        cli.main(["--version"])
    assert (stopped.value.code, capsys.readouterr().out) == (0, f"spellterm {version('spellterm')}\n")


def test_output_goes_to_a_new_file_and_never_over_an_old_one(tmp_path):
    path = tmp_path / "schema.json"
    assert cli.main(["schema", "-o", str(path)]) == 0 and "properties" in json.loads(path.read_text("utf-8"))
    path.write_text("mine", "utf-8")
    assert cli.main(["schema", "-o", str(path)]) == 2 and path.read_text("utf-8") == "mine"


@pytest.mark.parametrize("menu", [3, 12, 30])
def test_the_pager_never_pauses_inside_a_menu(menu):
    lines = ["text", "text", ""] * 9 + ["option"] * menu
    while (count := screen.screenful(lines, 22, menu)) < len(lines):
        assert 0 < count < len(lines) - menu + 1
        lines = lines[count:]
    assert lines.count("option") == menu


def test_plain_mode_says_its_signs():
    assert (
        screen.in_words("d20 [4] + 12 − 4 tired = 12 · +1 mark")
        == "d20 [4] plus 12 minus 4 tired makes 12; plus 1 mark"
    )
    assert screen.in_words("C++ and a well-kept 3-5") == "C++ and a well-kept 3-5"


def test_a_map_is_coloured_by_what_is_on_top():
    picture = Picture(["~ 1"], squares=[[Square("water", "~"), Square("water foe", "1")]])
    spans = next(lay_out([picture], 80))
    assert ("roll", "~") in spans and ("bad", "1") in spans


def test_the_plain_map_says_how_each_place_is_reached(player_of, shipped):
    page = player_of(shipped, seed=1).console.handle("map").page
    assert "reached from the Yard" in as_text(page) and "reached from" not in as_text(page, pictures=True)


def test_a_completion_shows_the_odds(player_of, shipped):
    assert any("%" in note for note in completions(player_of(shipped, seed=1).console, "do che").values())


def test_a_look_at_a_terminal_does_not_print_the_menu_again(player_of, shipped):
    student = player_of(shipped, seed=1)
    student("attend", "1")
    student.console.cautious = True
    shown = as_text(student.console.handle("sheet").page)
    assert "Still to choose" in shown and student.console.menu.entries[0].label not in shown


def test_advice_names_the_program_as_it_was_started(monkeypatch, tmp_path):
    program = tmp_path / "spellterm"
    monkeypatch.setattr("sys.argv", [str(program)])
    assert (
        launcher.as_typed_here("`spellterm check` lists them.") == f"`{shell.join([str(program)])} check` lists them."
    )
