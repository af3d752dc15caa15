import json
from random import Random

import pytest
from tinydb import TinyDB

from game.console.console import Console
from game.fsm.game import Game
from game.storage import catalogue, slots
from game.storage.record import FORMAT
from game.storage.slots import Slot
from game.text.page import as_text
from game.ui import resuming
from game.ui.session import Session
from tests.saves.playing import any_line
from tests.saves.processes import Forked


def test_quitting_and_resuming_at_every_kind_of_prompt_gives_the_same_game(shipped, prompts, tmp_path):
    wanted = {"BlockFrame", "Enrolment", "Attempt", "Keyword", "SceneFrame", "Crafting", "Improvising", "Designing"}
    assert wanted | {"Confrontation", "Fight", "Report"} <= {kind[0] for kind in prompts}
    luck = Random(1)
    for number, snapshots in enumerate(prompts.values()):
        stayed = Console(Game.restore(shipped, snapshots[0]))
        session = Session(stayed, Slot(tmp_path, f"at-{number}"))
        assert session.save() == [] and session.handle("quit").ok
        session.slot.close()
        slot = Slot(tmp_path, f"at-{number}")
        resumed = resuming.resume(slot, [], pytest.fail).console
        slot.close()
        assert resumed.prompt.options == stayed.prompt.options
        for _ in range(3):
            if not stayed.game.over:
                line = any_line(stayed, luck)
                assert as_text(resumed.handle(line).page) == as_text(stayed.handle(line).page)
        assert resumed.game.snapshot() == stayed.game.snapshot()


def test_plain_tinydb_reads_a_save_and_the_last_good_copy_is_one_action_behind(desk):
    desk.begin(typed=["wait", "go to the yard"])
    with TinyDB(desk.file, encoding="utf-8", access_mode="r") as database:
        [game] = database.table("game").all()
    assert (game["header"]["format"], game["history"]["commands"]) == (FORMAT, ["wait", "go to the yard"])
    assert json.loads(desk.file.with_suffix(".bak").read_bytes())["game"]["1"]["history"]["commands"] == ["wait"]


def test_a_save_that_shrinks_leaves_nothing_of_a_longer_one_and_no_draft_behind(desk):
    desk.begin(typed=["skip week", "wait", "wait", "undo", "undo", "undo"])
    assert desk.document()["history"]["commands"] == []
    assert set(desk.contents()) - {".game-1.spellterm-lock"} == {"game-1.json", "game-1.bak"}


def test_a_second_process_on_a_slot_is_refused_until_the_first_has_gone(desk):
    first = Forked(desk.words("--json", *desk.new_game))
    first.screen.readline()
    second = desk.play()
    first.type("quit")
    assert first.wait()[0] == 0
    assert second.status == 2 and "open in another Spellterm" in second.error
    assert desk.play().status == 0


def test_new_games_started_together_never_share_a_slot(desk):
    children = [Forked(desk.words("--json", *desk.new_game, "--name", f"Kit{number}")) for number in range(8)]
    for child in children:
        child.type("quit")
    assert [child.wait()[0] for child in children] == [0] * 8
    assert len({each.header.student for each in catalogue.listings(desk.saves)}) == 8


def test_a_slot_filled_just_before_it_is_claimed_is_passed_over(tmp_path, monkeypatch):
    claim = Slot.claim
    monkeypatch.setattr(Slot, "claim", lambda slot: ((tmp_path / "game-1.json").touch(), claim(slot)))
    assert Slot.unused(tmp_path).name == "game-2"


def test_a_new_game_and_a_copy_never_overwrite_a_slot(desk):
    desk.begin("--slot", "Mine", typed=["save Before Exam", "wait", "save as before exam"])
    before = desk.contents()
    assert desk.play(*desk.new_game, "--slot", "MINE").status == 2 and desk.contents() == before
    assert slots.read(desk.saves, "before-exam")[0].history.commands == []


@pytest.mark.parametrize("name", ["../out", "..", "a/b", "a\\b", "{root}/out", ".hidden", "a.json", "x" * 41, "~", " "])
def test_a_slot_name_cannot_leave_the_folder(desk, name):
    name = name.format(root=desk.root)
    desk.begin()
    before = set(desk.root.rglob("*"))
    assert desk.play(*desk.new_game, "--slot", name).status == desk.play("--slot", name).status == 2
    assert name.isspace() or not desk.play(typed=[f"save {name}"]).replies[-1]["ok"]
    assert set(desk.root.rglob("*")) == before


@pytest.mark.parametrize("name", ["Zoë", "学校", "हिन्दी"])
def test_a_slot_may_be_named_in_any_script(desk, name):
    desk.begin("--slot", name)
    assert "Welcome back" in desk.play("--slot", name.upper()).said


def test_flags_for_a_new_game_are_reported_on_resuming_and_author_mode_is_kept(desk):
    desk.begin()
    assert "--seed, --name and --quick had no effect" in desk.play("--seed", 0, "--name", "Kit", "--quick").said
    assert "no effect" not in desk.play("--author", "--yes").said
    assert desk.document()["history"]["origin"]["author"]
