import re
from pathlib import Path

from game.content.cache import load
from game.rules.tables import Tables

MANUAL = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")
HOUSE_RULES = MANUAL.partition("\n## House rules\n")[2]
ROWS = re.findall(r"^\| `(\w+)` \| `(.+?)` \| \S", HOUSE_RULES, re.MULTILINE)


def test_the_manual_lists_every_key_once():
    assert sorted(key for key, _ in ROWS) == sorted(Tables.__struct_fields__)


def test_the_manuals_defaults_pasted_into_a_pack_change_nothing(house_rules):
    pack = house_rules("rules:\n" + "".join(f"  {key}: {default}\n" for key, default in ROWS))
    assert load([pack]).tables == Tables()


def test_the_manuals_example_changes_only_the_rows_it_names(house_rules):
    tables = load([house_rules(re.findall(r"```yaml\n(.+?)```", HOUSE_RULES, re.DOTALL)[0])]).tables
    assert tables.hp_per_endurance == 5
    assert tables.attribute_targets == Tables().attribute_targets | {"medium": 16}
