import re

import pytest
from msgspec import inspect as mi

from game.content.cache import load
from game.content.reading import required_keys
from game.content.schema.pack import SECTIONS, Content
from game.mechanics.sheets import bare
from tests.packs.conftest import ROOT

REFERENCE = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("keys", "called"),
    [("name: Dr Vane, role: staff", "Dr Vane"), ("name: Ida Vane", "Ida"), ("name: Dr V, role: staff, called: V", "V")],
)
def test_staff_go_by_their_whole_name_and_students_by_their_first(pack, keys, called):
    campaign = load([pack(f"characters: {{id: vane, {keys}}}")])
    sheet = campaign.content.characters["vane"]
    assert bare(campaign, sheet, "vane", sheet.role).called == called


@pytest.mark.parametrize("blocks", ["[dawn, noon, dark]", "dawn, noon, dark", "[dawn, {id: noon}, dark]"])
def test_plain_blocks_are_main_and_the_last_is_night(pack, blocks):
    text = f"campaign:\n  standalone: true\n  blocks: {blocks}\nplaces: {{id: hall, name: hall}}"
    setting = load([pack(text, alone=False)]).setting
    assert [(each.id, each.kind) for each in setting.blocks] == [("dawn", "main"), ("noon", "main"), ("dark", "night")]
    assert setting.crowd == 12


def test_the_reference_names_the_keys_that_each_section_needs():
    table = REFERENCE.partition("## Required keys")[2].partition("\n## ")[0]
    stated = {
        section: set(re.findall(r"`(\w+)`", re.split(r"[.(]", keys)[0]))
        for sections, keys in re.findall(r"^\| (`.*) \| (.*) \|$", table, re.MULTILINE)
        for section in re.findall(r"\w+", sections)
    }
    for section in mi.type_info(Content).fields:
        if section.name in SECTIONS:
            assert {"id", *stated.get(section.name, ["name"])} == set(required_keys(section.type.value_type.cls))
