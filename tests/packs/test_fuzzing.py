"""Damaged packs and party files give problems, never a traceback. FUZZ_RUNS sets how many are tried."""

import copy
import os
import random

import pytest
import yaml

from game.authoring.check import check
from game.content.party import read_party
from game.content.problems import CONTROL, Refused
from tests.packs.conftest import EXAMPLE, ROOT

RUNS = int(os.environ.get("FUZZ_RUNS", "60"))
ODDITIES = [
    "",
    "0",
    "-1",
    "999",
    "1e9",
    "a.b",
    "?",
    "start",
    "who",
    "{",
    "é",
    "a, b",
    [],
    {},
    [[]],
    {"id": []},
    "x" * 200,
]
SCRAPS = [
    b"\0",
    b"\xff",
    b"\t",
    b"\n",
    b": ",
    b"- ",
    b"[",
    b"}",
    b'"',
    b"&a ",
    b"*a",
    b"!",
    b"#",
    b"---\n",
    b"? ",
    b"<<: ",
]


def slots(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from slots(value[key])


def reshaped(text, chance):
    """Valid YAML with values lost, swapped or replaced by oddities."""
    data = yaml.load(text, yaml.CBaseLoader)
    places = list(slots(data))
    values = [(key, holder[key]) for holder, key in places]
    for holder, key in chance.sample(places, chance.randint(1, 12)):
        other, value = chance.choice(values)
        kin = [each for name, each in values if name == key]
        value = copy.deepcopy(chance.choice([value, chance.choice(kin), chance.choice(ODDITIES)]))
        holder[other if isinstance(holder, dict) and chance.random() < 0.2 else key] = value
    return yaml.dump(data, Dumper=yaml.CSafeDumper).encode()


def scratched(text, chance):
    data = bytearray(text)
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(data))
        data[start : start + chance.choice([0, 1, 40])] = chance.choice(SCRAPS)
    return bytes(data)


@pytest.mark.parametrize("damage", [reshaped, scratched])
def test_a_damaged_pack_is_reported_at_lines_that_exist(tmp_path, damage):
    files = {path.name: path.read_bytes() for path in sorted(EXAMPLE.glob("*.yaml"))}
    reported = 0
    for seed in range(RUNS):
        chance = random.Random(seed)
        name = chance.choice(list(files))
        # Kept apart from the damage, so that the shipped campaign is not read on every run.
        written = files | {name: damage(files[name], chance), "zone.yaml": b"campaign: {standalone: true}"}
        for each, text in written.items():
            (tmp_path / each).write_bytes(text.replace(b"  standalone: true\n", b""))
        problems = check([tmp_path]).problems
        reported += bool(problems)
        for problem in problems:
            assert not CONTROL.search(str(problem)), seed
            assert 1 <= problem.line <= written[problem.file].count(b"\n") + 2, seed
    assert reported > RUNS / 2


@pytest.mark.parametrize("damage", [reshaped, scratched])
def test_a_damaged_party_is_read_or_refused(tmp_path, shipped, damage):
    text, path = (ROOT / "examples" / "party.yaml").read_bytes(), tmp_path / "party.yaml"
    for seed in range(RUNS * 3):
        path.write_bytes(damage(text, random.Random(seed)))
        try:
            assert 1 <= len(read_party(path, shipped)) <= 6, seed
        except Refused as refusal:
            assert "party.yaml:" in str(refusal), seed
