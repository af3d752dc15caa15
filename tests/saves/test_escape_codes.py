"""No escape code reaches the terminal, wherever it comes from."""

import json
from contextlib import suppress

import pytest

from game.cli import main

CODES = "\x1b[2J\x9b"


def assert_harmless(text):
    assert text and "\x1b" not in text and "\x9b" not in text


@pytest.mark.parametrize("command", ["check", "check --json", "odds --pack", "new", "replay", "saves --saves", "saves"])
def test_not_from_the_name_of_a_folder(command, tmp_path, capsys):
    folder = tmp_path / f"pack{CODES}"
    folder.mkdir()
    (folder / "broken.yaml").write_text("campaign: {standalone: true}\nscenes: [{id: untitled}]", encoding="utf-8")
    with suppress(SystemExit):
        main([*command.split(), str(folder)])
    assert_harmless("".join(capsys.readouterr()))


def test_not_from_the_journal_of_a_save(desk):
    desk.begin()
    saved = desk.file.read_text(encoding="utf-8")
    desk.file.write_text(saved.replace("Time passes.", json.dumps(f"Time {CODES}")[1:-1]), encoding="utf-8")
    said = desk.play(typed=["journal today"]).said
    assert "Time ?[2J?" in said
    assert_harmless(said)
