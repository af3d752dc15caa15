import os

import pytest

from game.content.cache import load
from game.content.loader import read_packs
from game.content.problems import BrokenPack

SCENE = "scenes:\n  - id: owl\n    title: Owl\n    at: hall\n    text: >\n      One\n      two.\n    hp: -1\n"


def content(*packs):
    loaded = read_packs(packs)
    assert loaded.problems == []
    return loaded.content


@pytest.mark.parametrize("word", ["yes", "no", "12:30", "Null", "007", "1e3", "2024-01-02"])
def test_what_yaml_would_convert_stays_text(pack, word):
    assert content(pack(f"clues:\n  id: a\n  name: {word}")).clues["a"].name == word


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + SCENE,
        SCENE.replace("\n", "\r\n"),
        SCENE.replace("\n", "\r"),
        f"\n\n---\n{SCENE}\n\n...\n",
        SCENE.replace("scenes", "Scenes").replace("id: owl", "ID: Owl").replace("hall", "[HALL]"),
        SCENE.replace("-1", "'−1'"),
        SCENE + "    give:\n",
    ],
)
def test_a_file_as_people_save_it_reads_the_same(pack, saved):
    assert content(pack(saved)) == content(pack(SCENE))


def test_a_patch_changes_only_the_keys_it_gives(pack):
    scene = content(pack(SCENE), pack("scenes: {id: owl, hp: 2}", False, "patch")).scenes["owl"]
    assert (scene.title, scene.text, scene.hp) == ("Owl", "One two.", 2)


def test_house_rules_merge_row_by_row(pack):
    targets = content(pack("rules: {attribute_targets: {easy: 9}}")).rules.attribute_targets
    assert (targets["easy"], targets["hard"]) == (9, 25)


def test_what_is_patched_or_removed_no_longer_needs_its_ids(pack):
    first = pack("scenes:\n- {id: a, title: A, give: ghost}\n- {id: b, title: B, give: ghost}\n- {id: c, title: C}")
    second = pack("scenes: {id: a, give: wand}\nremove:\n  scenes: b, c", False, "patch")
    assert list(content(first, second).scenes) == ["a"]


def test_a_later_pack_can_add_an_ending_ahead_of_the_catch_all(pack):
    later = pack("endings: {id: rich, name: Rich, if: money > 50}", False, "patch")
    assert list(content(pack("endings: {id: home, name: Home}"), later).endings) == ["rich", "home"]


def test_a_school_of_its_own_starts_where_the_beds_are_and_asks_for_no_electives_it_lacks(pack):
    setting = content(pack("places: [{id: gate, name: gate}, {id: loft, name: loft, offers: sleep}]")).campaign
    assert (setting.start, setting.electives) == ("loft", 0)


def test_a_party_file_in_a_pack_is_passed_over(pack):
    assert content(pack("party: [{name: Imke}]")) == content(pack(""))


def test_the_cache_gives_what_the_files_say_now(pack):
    folder = pack(SCENE)
    assert load([folder]).content == load([folder]).content == content(folder)
    assert load([pack(SCENE.replace("-1", "-2"))]).content.scenes["owl"].hp == -2
    with pytest.raises(BrokenPack, match="a.yaml:8"):
        load([pack(SCENE.replace("-1", "many"))])


def test_a_warning_does_not_stop_play(pack):
    assert "owl" in load([pack(SCENE + "    if: flag.unwritten")]).content.scenes


def test_an_accent_is_the_same_however_it_was_typed(pack):
    assert content(pack("clues: {id: cafe\u0301, name: A}\nscenes: {id: a, title: A, clue: caf\u00e9}")).clues["café"]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("clues:\n\tid: a", 2, "tab"),
        ("clues:\n  id:\u00a0a\n  name: A", 3, "non-breaking"),
        ("```yaml\nclues:\n```", 1, "```"),
        ("clues:\n  id: a\n  name: Note: wet", 3, "colon"),
    ],
)
def test_broken_yaml_names_its_cause(pack, text, line, words):
    [problem] = read_packs([pack(text)]).problems
    assert problem.line == line and words in problem.message


@pytest.mark.parametrize("blank", ["null", "~", ""])
def test_null_is_the_same_as_leaving_a_key_out(pack, blank):
    scene = content(pack(f"scenes:\n  id: a\n  title: 'null'\n  text: {blank}\n  hp: {blank}\nclues: {blank}")).scenes[
        "a"
    ]
    assert (scene.title, scene.text, scene.hp) == ("null", "", 0)


def test_an_id_may_be_in_any_script(pack):
    read = content(pack("items: {id: किताब, name: किताब}\nscenes: {id: a, title: A, if: has.किताब}"))
    assert "किताब" in read.items


def test_an_edit_saved_during_loading_is_not_cached_as_the_old_text(pack, monkeypatch):
    from game.content import loader

    old, new = (f"clues: {{id: a, name: {name}}}" for name in ("Old", "New"))

    def interrupted(packs, **options):
        pack(new)
        return read_packs(packs, **options)

    folder = pack(old)
    with monkeypatch.context() as patch:
        patch.setattr(loader, "read_packs", interrupted)
        assert load([folder]).content.clues["a"].name == "New"
    assert load([pack(old)]).content.clues["a"].name == "Old"


def test_pyyaml_without_its_c_parser_is_named_as_the_cause(pack, monkeypatch, capsys):
    from game.cli import main

    monkeypatch.setattr("yaml.__with_libyaml__", False)
    monkeypatch.delattr("yaml.CBaseLoader")
    assert main(["check", str(pack(""))]) == 2
    assert "without its C parser" in capsys.readouterr().err


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr("game.content.store.user_cache_path", lambda name: tmp_path / "cache")
    return tmp_path / "cache" / "packs"


def test_a_campaign_in_use_stays_cached_however_many_other_packs_are_read(pack, monkeypatch, empty_cache):
    monkeypatch.setattr("game.content.store.MOST_KEPT", 3)
    folder = pack(SCENE)
    for number in range(3):
        kept = empty_cache / f"{load([folder]).signature}.msgpack"
        other = load([pack(f"clues: {{id: a, name: Clue {number}}}", name="other")]).signature
        assert {each.stem for each in empty_cache.glob("*.msgpack")} == {kept.stem, other}
        for each in kept.parent.iterdir():
            os.utime(each, (0, 0) if each == kept else (1, 1))


def test_an_id_given_twice_on_one_line_is_reported(pack):
    (problem,) = read_packs([pack("clues: [{id: a, name: A}, {id: a, name: B}]")]).problems
    assert "The id 'a' is already given" in problem.message


@pytest.mark.parametrize("setting", ["{}", "{standalone: true}", "{rulebooks: bamomaki}"])
def test_the_cached_shipped_packs_give_what_reading_them_does(pack, empty_cache, setting):
    folder = pack(f"{SCENE}remove: {{skills: farming}}\ncampaign: {setting}", alone=False)
    (folder / "b.yaml").write_text("clues: {unclosed")
    fresh = read_packs([folder])
    assert fresh.problems and len(list(empty_cache.iterdir())) == 1
    assert read_packs([folder]) == fresh


def test_a_damaged_cache_is_passed_over_and_runs_nothing(pack, empty_cache, tmp_path):
    folder, made = pack(SCENE), tmp_path / "made"
    content = load([folder]).content
    for damage in b"", b"\x80\x04junk", f"cos\nmkdir\n(V{made}\ntR.".encode():
        for path in empty_cache.iterdir():
            path.write_bytes(damage)
        assert load([folder]).content == content and not made.exists()
