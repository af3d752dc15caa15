import json

import pytest
import yaml
from jsonschema import Draft7Validator

from game.cli import main
from game.content.folders import CAMPAIGN, CORE, STARTER
from game.content.json_schema import pack_schema
from game.content.loader import read_packs
from tests.packs.conftest import EXAMPLE

VALIDATOR = Draft7Validator(pack_schema())


def errors(text):
    return [
        each.message[:200] for data in yaml.load_all(text, yaml.CSafeLoader) for each in VALIDATOR.iter_errors(data)
    ]


def test_the_command_prints_a_valid_schema(capsys):
    assert main(["schema"]) == 0
    Draft7Validator.check_schema(json.loads(capsys.readouterr().out))


@pytest.mark.parametrize("folder", [CORE, CAMPAIGN, STARTER, EXAMPLE], ids=lambda folder: folder.name)
def test_every_shipped_file_fits_the_schema(folder):
    found = {path.name: errors(path.read_text(encoding="utf-8")) for path in folder.rglob("*.yaml")}
    assert found and not any(found.values()), found


@pytest.mark.parametrize(
    "text",
    [
        "items: [{id: wand, weight: 2}]",
        "scenes: {id: a, title: 1984, give: wand, weeks: [1, 3-5], missed: no, if: }",
        "scenes: {id: a, title: A, kind: Everyday, status: 'wet, fear', tense: 'yes', hp: '2'}",
        "students: {id: a, name: A, dice: {smart: d20}}",
        "fears: {id: dark, name: the dark, replace: true}",
        "remove: {fears: dark, tags: [sway]}\nrules: {class_points: {0: 1}}\nclues:",
    ],
)
def test_the_schema_accepts_the_shorthands_that_the_loader_does(pack, text):
    assert read_packs([pack(text)]).problems == [] and errors(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "scens: []",
        "scenes: {title: No id}",
        "scenes: {id: a, title: A, knid: story}",
        "scenes: {id: a, title: A, kind: saga}",
        "scenes: {id: a, title: A, choices: {text: No label}}",
        "spells: {id: a, name: A, rating: 20}",
        "students: {id: a, name: A, attributes: {wisdom: 3}}",
    ],
)
def test_the_schema_rejects_what_the_loader_does(pack, text):
    assert read_packs([pack(text)]).problems and errors(text)


def test_the_schema_accepts_plain_blocks():
    assert errors("campaign: {blocks: [dawn, {id: tea, kind: short}, dark]}") == []


def test_the_schema_and_the_loader_agree_about_null(pack):
    allowed, refused = "scenes: {id: a, title: A, hp: null, give: ~, if: null}", "scenes: {id: null, title: A}"
    assert read_packs([pack(allowed)]).problems == [] and errors(allowed) == []
    assert read_packs([pack(refused)]).problems and errors(refused)


def test_the_schema_knows_party_files():
    assert errors((EXAMPLE.parent / "party.yaml").read_text(encoding="utf-8")) == []
    assert errors("party: [{name: Ada, designs: [{name: Zap, damage: 3}]}]") == []
    assert errors("party: [{name: Ada, skils: {}}]")
