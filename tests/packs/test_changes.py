import json

import pytest

from game.authoring.check import check
from game.cli import main
from game.content.loader import read_packs

WREN = "characters:\n  - id: wren\n    name: Wren Oakes\n    text: A moth keeper.\n"
OWL = "scenes:\n  - id: owl\n    title: Owl\n    hp: -1\n    choices: {label: Up, goto: roof}\n    steps: {roof: Up.}"


def patched(pack, text):
    return [pack(OWL), pack(text, False, "patch")]


def test_a_new_character_with_a_shipped_id_is_warned_of(pack):
    [problem] = check([pack(WREN, alone=False)]).problems
    assert (problem.level, problem.line) == ("warning", 2)
    assert "choose another id, or add `replace: true`" in problem.message


def test_a_clashing_scene_is_not_also_blamed_for_what_it_inherits(pack):
    folder = pack("scenes:\n  - {id: wren_1, title: Moths, text: Dust., choices: {label: Leave}}", alone=False)
    [problem] = check([folder]).problems
    assert "already belongs" in problem.message


def test_changes_are_listed_and_are_not_problems(pack, capsys):
    folder = str(pack("fears: {id: dark, text: Unlit.}\nremove: {tags: sway}"))
    assert main(["check", folder]) == 0
    assert "a.yaml:2: removes 'sway'" in capsys.readouterr().out
    assert main(["check", folder, "--json"]) == 0
    changes = json.loads(capsys.readouterr().out)["changes"]
    assert [(each["action"], each["id"], each["keys"]) for each in changes] == [
        ("changes", "dark", ["text"]),
        ("removes", "sway", []),
    ]


@pytest.mark.parametrize(("flag", "hp", "action"), [("true", 0, "replaces"), ("false", -1, "changes")])
def test_replace_says_whether_an_entry_starts_afresh(pack, flag, hp, action):
    packs = patched(pack, f"scenes: {{id: owl, title: Moth, replace: {flag}}}")
    report = check(packs)
    assert (report.problems, [each.action for each in report.changes]) == ([], [action])
    assert read_packs(packs).content.scenes["owl"].hp == hp


def test_a_replacement_needs_every_required_key(pack):
    [problem] = check(patched(pack, "scenes: {id: owl, replace: true}")).problems
    assert "has no 'title'" in problem.message


def test_an_error_in_an_inherited_key_says_where_it_comes_from(pack):
    packs = patched(pack, "scenes:\n  - id: owl\n    steps: {cellar: Coal.}")
    [problem] = read_packs(packs).problems
    assert (problem.pack, problem.line) == (str(packs[1]), 2)
    assert "inherits `choices` from a.yaml:5" in problem.message


def test_a_warning_in_an_inherited_key_says_that_it_is_shipped(pack, shipped):
    name = next(name for name, scene in shipped.scenes.items() if scene.steps and not scene.goto)
    problems = check([pack(f"scenes: {{id: {name}, choices: {{label: Leave}}}}", alone=False)]).problems
    orphans = [each.message for each in problems if "Nothing leads" in each.message]
    assert orphans and all("inherits `steps` from the shipped" in each for each in orphans)
