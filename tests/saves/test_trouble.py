import errno
import json
import os
import resource
from pathlib import Path

from filelock import FileLock

from game.cli import main
from game.fsm.game import Game
from game.storage import slots
from tests.saves.processes import Forked

LOOP = """
scenes:
  - id: maze
    title: The Maze
    urgent: true
    text: Hedges.
    choices: [{label: Enter, goto: left}, {label: Leave, text: Wise.}]
    steps:
      left: {goto: right}
      right: {goto: left}
"""


def test_on_a_full_disk_the_game_says_so_plays_on_and_saves_again_when_there_is_room(desk):
    desk.begin()
    before, unlimited = desk.contents(), resource.getrlimit(resource.RLIMIT_FSIZE)
    child = Forked(desk.words("--json"), lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, unlimited[1])))
    child.type("wait", "quit")
    opening, waited, warned = (json.loads(child.screen.readline()) for _ in range(3))
    meanwhile = desk.contents()
    resource.prlimit(child.pid, resource.RLIMIT_FSIZE, unlimited)
    child.type("wait", "quit")
    status, rest = child.wait()
    assert "Cannot save" in opening["text"] and "save to DIR" in opening["text"] and meanwhile == before
    assert waited["ok"] and not warned["ok"] and "without saving" in warned["text"]
    assert status == 0 and "Saving works again" in rest and len(desk.document()["history"]["commands"]) == 4


def test_from_a_read_only_folder_a_game_opens_and_can_be_saved_elsewhere(desk, monkeypatch):
    desk.begin()
    before, opening, acquire = desk.contents(), Path.open, FileLock.acquire

    def refuse(path):
        if Path(path).parent == desk.saves:
            raise OSError(errno.EROFS, os.strerror(errno.EROFS))

    monkeypatch.setattr(FileLock, "acquire", lambda lock, **how: refuse(lock.lock_file) or acquire(lock, **how))
    monkeypatch.setattr(
        Path, "open", lambda path, mode="r", **how: ("r" not in mode and refuse(path)) or opening(path, mode, **how)
    )
    elsewhere = desk.root / "My Stick"
    ran = desk.play(typed=["go to the yard", "save", f'SAVE TO "{elsewhere}"', "wait"])
    assert "Read-only file system" in ran.replies[0]["text"]
    assert [reply["ok"] for reply in ran.replies] == [True, True, False, True, True]
    assert desk.contents() == before
    assert slots.read(elsewhere, "game-1")[0].history.commands == ["wait", "wait", "go to the yard", "wait"]


def test_a_new_game_plays_with_nowhere_to_save_and_moving_it_overwrites_nothing(desk):
    desk.begin()
    before, nowhere = desk.file.read_bytes(), desk.file / "inside"
    ran = desk.begin("--saves", nowhere, typed=["go to the yard", f"save to {nowhere}/x", f"save to {desk.saves}"])
    assert "Cannot save" in ran.replies[0]["text"] and not ran.replies[2]["ok"]
    assert desk.file.read_bytes() == before and slots.read(desk.saves, "game-2")[0].history.commands == [
        "go to the yard"
    ]


def test_an_internal_error_undoes_one_action_and_writes_a_script_that_reproduces_it(desk, monkeypatch, capsys):
    apply = Game.apply

    def faulty(game, action):
        events = apply(game, action)
        return 1 / 0 if action == ("skip", "day") else events

    monkeypatch.setattr(Game, "apply", faulty)
    ran = desk.begin(typed=["wait", "skip day", "go to the yard"])
    _, before, failed, after = ran.replies
    script = desk.saves / "game-1.error-1.txt"
    assert not failed["ok"] and after["ok"] and failed["clock"] == before["clock"]
    assert f"spellterm replay {script}" in ran.said and desk.document()["history"]["commands"] == [
        "wait",
        "go to the yard",
    ]
    assert main(["replay", str(script)]) == 1 and "ZeroDivisionError" in "".join(capsys.readouterr())
    monkeypatch.setattr(Game, "apply", apply)
    assert main(["replay", str(script)]) == 0


def test_a_scene_that_loops_for_ever_is_ended_and_the_game_is_saved_beyond_it(desk):
    ran = desk.begin("--pack", desk.pack("maze", LOOP), typed=["1"])
    assert "goes round for ever" in ran.said and desk.play().replies[0]["state"] == "free"
