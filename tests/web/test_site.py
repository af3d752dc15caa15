import zipfile

import pytest

from game.cli import main
from game.ui.web import site


@pytest.fixture
def publish(pack, monkeypatch):
    monkeypatch.setattr(site.bundle, "_libraries", tuple)
    monkeypatch.setattr(site.bundle, "_matching", lambda *_: ())
    return lambda out, *flags: main(["publish", str(out), "--pack", str(pack), *map(str, flags)])


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_page_has_a_command_line_a_log_and_a_pinned_runtime_and_its_title_is_text(publish, tmp_path):
    assert publish(tmp_path / "new" / "site") == 0
    page = (tmp_path / "new" / "site" / "index.html").read_text(encoding="utf-8")
    assert '<input id="command"' in page and 'id="story" role="log"' in page
    assert f"/v{site.PYODIDE}/full/pyodide.asm.wasm" in page
    assert "<i>" not in page and page.count("</script>") == page.count("<script")


@pytest.mark.parametrize("name", ["index.html", ".hidden"])
def test_a_folder_that_publish_did_not_make_is_left_alone(publish, tmp_path, capsys, name):
    (out := tmp_path / "mine").mkdir()
    (out / name).write_text("mine")
    assert publish(out) == publish(out / name) == 2
    assert contents(out) == {name: b"mine"}
    assert capsys.readouterr().err.count("left alone") == 2


def test_publishing_again_replaces_its_own_files_and_keeps_any_others(publish, pack, tmp_path):
    publish(out := tmp_path / "site")
    (out / "CNAME").write_text("mine")
    (outside := tmp_path / "notes.txt").write_text("mine")
    with (out / site.LISTING).open("a") as listing:
        listing.write("../notes.txt\n")
    (pack / "more.yaml").write_text("places: [{id: yard, name: the yard, text: Mud., exits: [dorm]}]")
    assert publish(out) == 0
    (archive,) = out.glob("game-*.zip")
    assert "packs/tags/more.yaml" in zipfile.ZipFile(archive).namelist()
    assert (out / "CNAME").read_text() == outside.read_text() == "mine"


def test_a_broken_pack_or_an_incomplete_runtime_leaves_the_site_as_it_was(publish, pack, tmp_path, capsys):
    publish(out := tmp_path / "site")
    before = contents(out)
    assert publish(out, "--runtime", tmp_path) == 2
    assert "There is no pyodide.mjs in" in capsys.readouterr().err
    (pack / "more.yaml").write_text("places: 3")
    assert publish(out) == 2
    assert contents(out) == before
