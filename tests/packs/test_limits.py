import os

import pytest

from game.authoring.check import check
from game.content import folders, yaml_tree
from game.content.cache import load
from game.content.loader import read_packs
from game.content.problems import CONTROL, MAX_PROBLEMS, Refused

BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
TEXT_BOMB = f"a: &a {'word ' * 20_000}\nb: [{'*a, ' * 1000}]"
TOWER = "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(40))
REFUSED = {
    "size": ("#" * (yaml_tree.MAX_BYTES + 1), "larger than 2 MB"),
    "nesting": ("scenes: " + "[" * 40 + "]" * 40, "nests more than 32"),
    "bottomless nesting": ("scenes: " + "[" * 100_000, " nest"),
    "nesting by alias": (TOWER, "nests more than 32"),
    "alias bomb": (BOMB, "once aliases are counted"),
    "text bomb": (TEXT_BOMB, "once aliases are counted"),
    "alias of itself": ("scenes: &a [*a]", "Nothing is called &a"),
    "tag": ("scenes: !!python/object/apply:os.getcwd []", "no YAML tags"),
    "raw escape": ("clues: {id: a, name: \x1b[2J}", "control character"),
    "quoted escape": ('clues: {id: a, name: "\\e[2J"}', "control character"),
    "reversed text": ('clues: {id: a, name: "\\u202egnp"}', "control character"),
    "other encoding": ("clues: {id: a, name: café}".encode("cp1252"), "not UTF-8"),
    "endless weeks": (f"scenes: {{id: a, title: A, weeks: '{'1-999,' * 9000}1'}}", "more than 520 weeks"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_file_beyond_the_limits_is_one_error(pack, case):
    text, words = REFUSED[case]
    [problem] = read_packs([pack(text)]).problems
    assert (problem.level, problem.file) == ("error", "a.yaml")
    assert words in problem.message


def test_a_link_out_of_the_pack_is_not_read(pack, tmp_path):
    (tmp_path / "outside").mkdir()
    (private := tmp_path / "outside" / "private.yaml").write_text("hunter2: x")
    folder = pack("")
    (folder / "file.yaml").symlink_to(private)
    (folder / "folder").symlink_to(private.parent)
    [problem] = read_packs([folder]).problems
    assert problem.file == "file.yaml" and "hunter2" not in problem.message


def test_a_pipe_or_a_link_to_itself_is_not_opened(pack):
    folder = pack("")
    os.mkfifo(folder / "pipe.yaml")
    (folder / "ring.yaml").symlink_to("ring.yaml")
    assert [each.file for each in read_packs([folder]).problems] == ["pipe.yaml", "ring.yaml"]


def test_too_many_files_are_refused(pack, monkeypatch):
    monkeypatch.setattr(folders, "MAX_FILES", 1)
    with pytest.raises(Refused, match="over the limit"):
        load([pack("")])


def test_no_message_or_file_name_carries_a_control_code(pack):
    folder = pack('"\\e[2J": 1\nscenes: {"\\e": 1, "\\e": 2}\nremove: {clues: "\\e"}')
    (folder / "\x1b[2J.yaml").write_text("nonsense")
    problems = check([folder]).problems
    assert len(problems) >= 5 and not any(CONTROL.search(str(each)) for each in problems)


@pytest.mark.parametrize("key", ["nonsense: 1", "give: thing_{n}", "if: flag.f{n}"])
def test_a_flood_of_problems_is_cut_short_and_stops_play(pack, key):
    entries = "".join(f"  - {{id: s{n}, title: T, {key.format(n=n)}}}\n" for n in range(1500))
    problems = check([pack(f"scenes:\n{entries}")]).problems
    assert len(problems) == MAX_PROBLEMS + 1
    assert any(each.level == "error" and "Reading stopped" in each.message for each in problems)
