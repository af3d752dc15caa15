import errno
import os
import shlex
import sys
from pathlib import Path

import pytest

from game.cli import main
from game.storage import catalogue, disk, files, slots
from game.storage.migration import formats
from game.storage.slots import Slot
from game.ui import launcher


def test_files_that_are_not_ours_are_neither_touched_nor_taken_for_saves(desk):
    theirs = {f"game-1.{suffix}": b"my notes" for suffix in ("old", "tmp", "bak", "lock")}
    desk.saves.mkdir()
    for name, data in theirs.items():
        (desk.saves / name).write_bytes(data)
    desk.begin()
    theirs |= {"report.json": b'{"runs": 3}', "game-2.json": b"[]", "log.json": b"{}\n{}\n", "todo.bak": b""}
    for name, data in theirs.items():
        (desk.saves / name).write_bytes(data)
    (desk.saves / "folder.json").mkdir()
    assert [reply["ok"] for reply in desk.play(typed=["wait", "save report"]).replies] == [True, True, False]
    assert "is not a save" in desk.play("--slot", "report").error
    assert [each.name for each in catalogue.listings(desk.saves)] == ["game-1"]
    assert {name: (desk.saves / name).read_bytes() for name in theirs} == theirs
    desk.file.write_text("{")
    assert "last good copy" in desk.play().said and desk.commands() == ["wait", "wait"]


@pytest.mark.parametrize("links", [True, False])
def test_no_file_is_changed_in_place_and_the_save_is_never_absent(desk, monkeypatch, links):
    desk.begin()
    before, rename, seen = desk.contents(), Path.replace, []
    for name in before:
        os.link(desk.saves / name, desk.root / name)
    if not links:
        monkeypatch.setattr(os, "link", lambda *_: os.close(-1))
    monkeypatch.setattr(Path, "replace", lambda *paths: (rename(*paths), seen.append(files.read_save(desk.file))))
    desk.play(typed=["wait"] * 3)
    assert seen and all(seen) and {name: (desk.root / name).read_bytes() for name in before} == before
    assert len(files.read_save(desk.file.with_suffix(".bak")).history.commands) == 4


def test_a_rename_that_a_scanner_holds_up_is_tried_again(desk, monkeypatch):
    desk.begin()
    rename, refusals = Path.replace, [PermissionError(errno.EACCES, "In use")] * 2

    def held(draft, path):
        if path == desk.file and refusals:
            raise refusals.pop()
        return rename(draft, path)

    monkeypatch.setattr(Path, "replace", held)
    assert "Cannot save" not in desk.play().said and not refusals


def test_nothing_is_saved_until_a_backup_that_is_owed_has_been_written(desk, monkeypatch):
    desk.begin()
    before, write, refusals = desk.file.read_bytes(), disk.write, [OSError(errno.ENOSPC, "Full")] * 2

    def full(path, *more):
        if "backup" in path.name and refusals:
            raise refusals.pop()
        write(path, *more)

    monkeypatch.setattr(disk, "write", full)
    assert "Saving works again" in desk.play("--author", "--yes", typed=["wait"]).said
    assert (desk.saves / "game-1.backup-1.json").read_bytes() == before


def test_a_file_put_in_the_place_of_an_open_save_is_kept(desk):
    desk.begin()
    save, slot = slots.read(desk.saves, "game-1")[0], Slot(desk.saves, "game-1")
    desk.file.write_text("my notes")
    slot.write(save)
    slot.close()
    assert (desk.saves / "game-1.damaged-1.json").read_text() == "my notes" and desk.commands() == ["wait", "wait"]


@pytest.mark.parametrize("name", ["con", "NUL", "Aux", "prn", "com1", "lpt9", "com²"])
def test_a_name_that_windows_reserves_is_refused(desk, name):
    assert "Windows" in desk.play(*desk.new_game, "--slot", name).error
    assert "Windows" in desk.begin(typed=[f"save {name}"]).replies[-1]["text"]
    assert [each.name for each in catalogue.listings(desk.saves)] == ["game-1"]


def test_a_save_that_already_has_such_a_name_still_opens(desk):
    desk.begin()
    desk.file.rename(desk.saves / "aux.json")
    assert desk.play("--slot", "aux", typed=["wait"]).status == 0 and desk.commands("aux") == ["wait"] * 3


def test_escape_codes_in_a_save_are_not_shown_again(desk):
    desk.begin()
    desk.alter(lambda game: game["history"].update(commands=["\x1b[2J"], journal=[[0, "\x9b1m", "Hello\x1b]0;x\x07"]]))
    assert "Hello?]0;x?" in desk.play(typed=["journal today"]).said
    assert desk.document()["history"]["journal"][0][1] == "?1m" and desk.commands() == ["?[2J"]


def test_an_older_format_is_migrated_as_it_is_read(desk, monkeypatch):
    desk.begin()
    desk.alter(lambda game: game.update(past=game.pop("history")))
    number = files.FORMAT
    for module in files, formats:
        monkeypatch.setattr(module, "FORMAT", number + 1)
    monkeypatch.setitem(formats.STEPS, number, lambda game: game.update(history=game.pop("past")))
    save = files.read_save(desk.file)
    assert (save.header.format, save.history.commands) == (number + 1, ["wait", "wait"])


def test_the_command_to_carry_on_names_this_program_and_its_folder_from_anywhere(tmp_path, monkeypatch):
    program = tmp_path / "my game/.venv/bin/spellterm"
    program.parent.mkdir(parents=True)
    program.touch(0o755)
    monkeypatch.chdir(tmp_path / "my game")
    monkeypatch.setattr(sys, "argv", [".venv/bin/spellterm"])
    words = ["play", "--saves", str(tmp_path / "my game/kept"), "--slot", "kit"]
    assert shlex.split(launcher.opening(Slot(Path("kept"), "kit"))) == [str(program), *words]
    monkeypatch.setenv("PATH", str(program.parent))
    assert launcher.opening(Slot(slots.default_folder(), "kit")) == "spellterm play --slot kit"


def test_a_playtest_report_replaces_only_an_earlier_one_and_not_in_place(desk):
    page, link = desk.root / "report.html", desk.root / "link.html"
    words = ["playtest", "--pack", str(desk.school), "--jobs", "1", "--html", str(page), "--runs"]
    page.write_text("<!doctype html><title>My campaign</title>")
    assert main([*words, "1"]) == 2 and "My campaign" in page.read_text()
    page.unlink()
    assert main([*words, "1"]) == 0
    first = page.read_bytes()
    os.link(page, link)
    assert main([*words, "2"]) == 0 and link.read_bytes() == first != page.read_bytes()
