import json

import pytest

from game.authoring.check import check
from game.cli import main
from tests.packs.conftest import EXAMPLE


def messages(*packs):
    return [each.message for each in check(packs).problems]


def test_the_shipped_campaign_is_clean_and_counted(capsys, shipped):
    status = main(["check", "--json"])
    report = json.loads(capsys.readouterr().out)
    assert (report["problems"], status) == ([], 0)
    assert report["counts"]["lessons"] == len(shipped.lessons)
    assert report["counts"]["words"] > 100_000


def test_the_example_is_clean_and_is_not_blamed_for_shared_words_it_never_uses():
    report = check([EXAMPLE])
    assert report.problems == []
    assert (report.counts["lessons"], report.counts["tags"], report.own["tags"]) == (3, 20, 0)


def test_words_are_the_prose_of_every_branch(pack):
    folder = pack("""
scenes:
  id: a
  title: Not Prose
  text: One two.
  choices: {label: Nor this, check: luck easy, pass: Three four five., fail: {text: Six.}}
""")
    assert check([folder]).own["words"] == 6


def test_a_warning_alone_gives_status_1_with_file_and_line(pack, capsys):
    assert main(["check", str(pack("\nclues: {id: lost, name: Lost}"))]) == 1
    assert "a.yaml:2: warning: The clue 'lost'" in capsys.readouterr().out


def test_a_folder_that_is_not_there_is_refused(tmp_path, capsys):
    assert main(["check", str(tmp_path / "nowhere")]) == 2
    assert "no pack at" in capsys.readouterr().err


def test_shortening_the_term_does_not_blame_shipped_lessons(pack):
    assert messages(pack("campaign: {weeks: 2}", alone=False)) == []


def test_removing_something_in_use_is_reported_at_the_removal(pack):
    [problem] = check([pack("remove:\n  items: salt", alone=False)]).problems
    assert (problem.file, problem.line) == ("a.yaml", 2)
    assert "still named" in problem.message


def test_a_patch_is_blamed_for_the_clash_it_causes(pack):
    problems = check([pack("courses:\n  - id: basics\n    meets: tuesday morning", alone=False)]).problems
    assert {(each.file, each.line) for each in problems} == {("a.yaml", 3)}
    assert any("both meet" in each.message for each in problems)


def test_a_file_that_cannot_be_read_does_not_make_the_others_look_wrong(pack):
    folder = pack("scenes:\n  - {id: a, title: A, kind: called, give: pebble}")
    (folder / "b.yaml").write_text('items: {id: pebble, name: pebble}\nscenes: {id: b, scene: a, title: "B}\n\n\n')
    assert [(each.file, each.line) for each in check([folder]).problems] == [("b.yaml", 2)]


def test_scenes_that_only_call_each_other_are_uncalled(pack):
    scene = "  - {{id: {}, title: T, kind: called, later: {{scene: {}}}}}\n"
    found = messages(pack("scenes:\n" + scene.format("a", "b") + scene.format("b", "a")))
    assert len(found) == 2 and all("Nothing calls" in each for each in found)


@pytest.mark.parametrize(
    "keys",
    [
        "if: money >= 3, choices: {label: Pay, money: -3}",
        "set: here, choices: {label: Go, if: flag.here}",
        "weeks: 5-6, choices: {label: Go, if: week > 4}",
        "goto: out, choices: {label: Pay, money: -3}, steps: {out: Bye.}",
        "choices: {label: Try, check: luck medium, fail: {goto: start}}",
        "add: {n: 1}, asides: {if: flag.n >= 9, text: Nine.}",
        "if: week > 40 or day == friday",
        "choices: {label: Try, check: luck 43}",
    ],
)
def test_a_sound_scene_raises_no_alarm(pack, keys):
    assert messages(pack(f"scenes: {{id: a, title: A, {keys}}}")) == []
