import random
from pathlib import Path

import pytest

from game.activities.campus import verbs
from game.authoring import replaying, script
from game.content.party import read_party
from game.mechanics import roster
from tests.authoring.conftest import SIDING, Author

GOLDEN = sorted((Path(__file__).parent / "scripts").glob("*.txt"))


@pytest.mark.parametrize("path", GOLDEN, ids=lambda path: path.stem)
def test_a_golden_script_passes(spellterm, path):
    status, said = spellterm("replay", path)
    assert (status, "passed" in said) == (0, True), said


def replayed(author, folder):
    author.says(f"export {folder / 'game.txt'}")
    result = replaying.run(script.read(folder / "game.txt"))
    assert result.difference is None
    return result.console


@pytest.mark.parametrize(
    "origin",
    [
        {"quick": False},
        {"name": "Zoë O'Hare: #1", "attributes": "3,4,5,6,7,8,9,10"},
        {"week": 2},
        {"material": [("encounters", "under_the_box")]},
        {"material": [("lessons", "passing_out")]},
    ],
)
def test_an_exported_game_replays_to_the_same_state(siding, tmp_path, origin):
    author, chance = Author(siding, seed=5, **origin), random.Random(1)
    for _ in range(60):
        if options := author.console.prompt.options:
            author.says(chance.choice(options))
    assert replayed(author, tmp_path).game.snapshot() == author.console.game.snapshot()


def test_author_commands_replay_and_undone_ones_are_left_out(author, tmp_path):
    author.says("set money 99", "set luck 3", "undo", "force fail", "run scene the_pear_tree", "set week 2")
    again = replayed(author, tmp_path)
    assert again.game.snapshot() == author.console.game.snapshot()
    assert again.history.commands == ["set money 99", "force fail", "run scene the_pear_tree", "set week 2"]


def test_a_script_carries_its_party_and_its_classmates_names(siding, tmp_path, monkeypatch):
    (tmp_path / "party.yaml").write_text("- {name: Ada, designs: {name: Zap, damage: 3}}\n- name: Bo", encoding="utf-8")
    author = Author(siding, party=read_party(tmp_path / "party.yaml", siding.content))
    (tmp_path / "party.yaml").unlink()
    monkeypatch.setattr(roster, "_names", lambda seed, number, pronouns: iter([f"Other{number} Name"]))
    assert replayed(author, tmp_path).game.snapshot() == author.console.game.snapshot()


def test_an_export_marks_the_days_and_names_its_pack_relative_to_itself(author):
    author.says("shake on it", "standing usual", "standing scenes safest", "skip day", "eat")
    lines = script.export(author.console, ["look"], SIDING.parent).split("\n")
    assert "pack: long_siding" in lines
    assert lines[-5:] == ["", "# Week 1, Downday", "eat", "look", ""]


@pytest.mark.parametrize("command", ["export", "sheet export"])
def test_an_export_never_replaces_a_file(author, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    Path("mine").write_text("precious")
    assert "already a file" in author.is_refused(f"{command} mine")
    assert "Cannot write" in author.is_refused(f"{command} nowhere/new")
    author.says(command, command)
    assert Path("mine").read_text() == "precious"
    assert sorted(path.stem for path in tmp_path.iterdir()) == ["bram-1", "bram-2", "mine"]


def test_an_exported_sheet_brings_the_character_to_another_game(author, siding, tmp_path):
    author.says("set skill.farming 44", "set knows.green_lamp", f"sheet export {tmp_path / 'me.yaml'}")
    player = Author(siding, party=read_party(tmp_path / "me.yaml", siding.content)).play.player
    assert (player.name, player.skills["farming"], "green_lamp" in player.spells) == ("Bram Tolley", 44, True)


@pytest.mark.parametrize(
    ("lines", "report"),
    [
        (['expect "a dragon"'], 'test.txt:2: failed Expected the text "a dragon" Actual it was not shown'),
        (["", 'expect not "ARE YOU in?"'], 'test.txt:3: failed Expected no text "ARE YOU in?"'),
        (["expect week > 1 or clue.open_entry"], "Actual week is 1, clue.open_entry is 0"),
        (["shake on it", "expect refused"], "test.txt:3: failed Expected the command to be refused"),
        (["frob", "expect week == 2"], "test.txt:2: failed Expected `frob` to be accepted Actual it was refused"),
    ],
)
def test_the_first_difference_is_shown_with_its_line(replay, lines, report):
    status, said = replay(*lines)
    assert (status, report in said) == (1, True), said


@pytest.mark.parametrize(
    ("lines", "report"),
    [
        (["sede: 4"], "test.txt:2: A script has no setting 'sede'. Did you mean 'seed'?"),
        (["seed: -1"], "test.txt:2: The seed is a whole number"),
        (["look", "seed: 4"], "test.txt:3: 'seed:' comes too late"),
        (["expect refused"], "no command above it"),
        (["expect not flag.mail_relesed"], "test.txt:2: There is no 'mail_relesed' among the flags. Did you mean"),
        (["expect a dragon"], "put it in quotation marks"),
        (["start: scene lever_nien"], "Did you mean 'lever_nine'?"),
        (["pack: gone"], "There is no pack at"),
        (["look \x1b[2J"], "control character"),
        (["| party:", "| - {name: Ada, spells: nope}"], "test.txt:3: error: Unknown id 'nope'"),
    ],
)
def test_a_faulty_script_is_refused_with_its_cause(replay, lines, report):
    status, said = replay(*lines)
    assert (status, report in said, "\x1b" in said) == (2, True, False), said


def test_a_script_saved_on_windows_reads_the_same(spellterm):
    text = f"\ufeffPack: {SIDING}\r\nSTART: Scene Lever-Nine\r\n\r\n  EXPECT “will not stir”  \r\n"
    Path("test.txt").write_bytes(text.encode())
    assert spellterm("replay", "test.txt")[0] == 0


def test_an_unreadable_script_does_not_stop_the_others(spellterm):
    status, said = spellterm("replay", "absent.txt", GOLDEN[0])
    assert (status, "1 of 2 passed" in said, "no script at absent.txt" in said) == (2, True, True)


def test_an_internal_error_is_a_failure_that_says_where_it_was_raised(replay, monkeypatch):
    monkeypatch.setattr(verbs, "walk_to", None)
    status, said = replay("shake on it", "eat")
    assert status == 1
    assert (
        "test.txt:3: failed" in said
        and "TypeError" in said
        and "raised in eat at game/activities/campus/verbs.py:" in said
    )


@pytest.mark.parametrize("line", ["export out.txt", "sheet export out.yaml", "save copy", "save to .", "exp", "quit"])
def test_a_script_cannot_write_a_file(replay, tmp_path, line):
    assert replay("shake on it", line)[0] == 1
    assert [path.name for path in tmp_path.iterdir()] == ["test.txt"]


@pytest.mark.parametrize(
    "lines",
    [
        'expect not "Are you" and not "in?"',
        "expect not 'Are you' or 'in?'",
        "expect not “Are you”, “in?”",
        'expect not "Are you " and not " in?"',
        'expect not "Are you" # a "note"',
        "expect not \"Are you'",
        'expect not "Are\\nyou"',
        'expect not "demerits',
        'expect week == 1 and "hp"',
        'expect " "',
        "expect week",
        'expcet not "Are you in?"\nexpect refused',
        "seed: 1\nseed: 2",
        "start: enrolment\nweek: 2",
        "party: table.yaml\n| - name: Ada",
    ],
)
def test_a_line_that_cannot_be_read_as_meant_is_an_error(replay, lines):
    status, said = replay(lines)
    assert (status, "test.txt:" in said) == (2, True), said


@pytest.mark.parametrize(
    "line", ['expect not"Are you in?"', 'expect not "Are\u00a0you in?"', "expect place != 'buffet'", "expect: hp < 1"]
)
def test_an_unusual_spelling_does_not_turn_a_failure_into_a_pass(replay, line):
    assert replay(line)[0] == 1


def test_a_text_may_hold_speech_and_apostrophes(replay):
    assert replay('expect not "she says "no" twice"', "expect not 'the moon's \"out\"'")[0] == 0


def test_a_command_that_only_drew_a_question_does_not_pass_for_done(replay):
    status, said = replay("shake on it", "go", 'expect not "You walk"')
    assert (status, "asked a question" in said) == (1, True), said
