"""The browser's front end, run on this Python."""

import io
import json

import msgspec
import pytest

from game.cli import main
from game.content import cache
from game.ui.web import bundle
from game.ui.web.tab import Tab


class Reader:
    def __init__(self, root, saves):
        self.tab = Tab(str(root), str(saves), "3")
        self.look()

    def look(self, kept=True):
        self.view = json.loads(self.tab.view(kept))
        return " ".join(block.get("text", "") for block in self.view["page"])

    def __call__(self, line, kept=True):
        self.tab.enter(line)
        return self.look(kept)

    def upload(self, text):
        self.tab.upload(text)
        return self.look()

    def tap(self, label):
        return self(next(each["line"] for each in self.view["options"] if each["label"] == label))

    @property
    def state(self):
        return msgspec.to_builtins(self.tab.session.console.game.state)


@pytest.fixture
def visit(pack, tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_provided", {})
    for name, data in bundle._campaign(cache.load([pack])):
        (path := tmp_path / "root" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return lambda saves="saves": Reader(tmp_path / "root", tmp_path / saves)


@pytest.fixture
def reader(visit):
    reader = visit()
    while not reader.view["status"]:
        reader("1")
    return reader


def test_options_come_once_apart_from_the_page_and_still_come_after_a_view(reader):
    options = reader.view["options"]
    assert options[0]["line"] == "1"
    assert not [block for block in reader.view["page"] if block.get("styles", [])[:1] == ["option"]]
    reader("sheet")
    assert reader.view["options"] == options
    reader("1")
    assert reader.view["echo"] == options[0]["label"]


def test_the_toolbar_keeps_its_places_whatever_is_on_offer(reader):
    for _ in range(5):
        toolbar = {each["label"]: each["line"] for each in reader.view["toolbar"]}
        assert list(toolbar) == ["Talk", "Examine", "Go", "Skip", "More"]
        assert not [each for each in reader.view["options"] if each["line"] in toolbar.values()]
        reader("wait")
    assert reader.view["toolbar"][2]["line"] == "", "There is nowhere to go in a school of one room."


def test_a_further_list_has_a_button_that_leads_back(reader):
    options = reader.view["options"]
    reader("more")
    reader("1")
    assert not reader.view["page"] and reader.view["above"], "Its heading goes when it does."
    (back,) = reader.view["toolbar"]
    reader(back["line"])
    assert reader.view["options"] == options


def test_completions_are_pairs_of_a_command_and_a_note(reader):
    assert ["download", ""] in json.loads(reader.tab.complete("down"))


def test_a_later_visit_carries_on_with_the_lines_typed_so_far(reader, visit):
    reader.tab.session.slot.close()
    again = visit()
    assert again.state == reader.state
    assert again.view["history"] == reader.tab.session.console.history.commands != []


def test_a_new_game_keeps_the_old_one_and_a_tap_goes_back_to_it(reader):
    before = reader.state
    reader.tab.restart()
    assert "`load game-1` returns to it" in reader.look()
    reader("load")
    reader.tap("game-1")
    assert reader.state == before


def test_replacing_a_copy_is_asked_with_options_to_tap(reader):
    reader("save here")
    reader("save here")
    assert "Copied" in reader.tap("Yes")


def test_a_save_goes_to_the_terminal_and_comes_back(reader, visit, pack, tmp_path, capsys, monkeypatch):
    reader("download")
    (desk := tmp_path / "desk").mkdir()
    (save := desk / reader.view["file"]["name"]).write_text(reader.view["file"]["text"], encoding="utf-8")
    monkeypatch.setattr("sys.stdin", io.StringIO("skip day\n"))
    (packs := tmp_path / "root" / "packs").rename(away := tmp_path / "in the browser")
    assert main(["play", "--plain", "--saves", str(desk), "--pack", str(pack)]) == 0
    away.rename(packs)
    assert "Welcome back" in capsys.readouterr().out
    elsewhere = visit("other")
    assert "Welcome back" in elsewhere.upload("\ufeff" + save.read_text(encoding="utf-8"))
    reader("skip day")
    assert elsewhere.state == reader.state


def test_a_downloaded_script_replays_beside_the_authors_pack(reader, pack):
    reader("skip day")
    reader("export")
    (script := pack.parent / reader.view["file"]["name"]).write_text(reader.view["file"]["text"], encoding="utf-8")
    assert main(["replay", str(script)]) == 0


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("{", "", "not a Spellterm save"),
        ('"format":', '"format":9', "newer Spellterm"),
        ('"campaign":"', '"campaign":"Elsewhere', "That save is from Elsewhere"),
    ],
)
def test_a_file_that_cannot_be_played_here_is_refused_and_changes_nothing(reader, tmp_path, old, new, said):
    reader("download")
    before = reader.state, sorted((tmp_path / "saves").iterdir())
    assert said in reader.upload(reader.view["file"]["text"].replace(old, new, 1))
    assert (reader.state, sorted((tmp_path / "saves").iterdir())) == before


def test_lost_storage_is_reported_once_and_whenever_the_player_asks_and_so_is_its_return(reader):
    assert "will not keep your game" in reader("skip day", kept=False)
    assert "will not keep your game" not in reader("look", kept=False)
    assert "will not keep your game" in reader("quit", kept=False)
    assert "Saving works again" in reader("look")
