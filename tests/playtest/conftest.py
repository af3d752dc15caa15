import json
import shlex

import pytest

from game.cli import main

SHORT_TERM = """
campaign:
  standalone: true
  crowd: 2
  weeks: 1
  days: [monday, tuesday, wednesday]
  blocks: [{id: morning}, {id: evening}, {id: night, kind: night}]
places:
  - {id: dorm, name: the dorm, text: Beds., offers: sleep, exits: [yard, attic]}
  - {id: yard, name: the yard, text: Cobbles.}
  - {id: attic, name: the attic, text: Dust.}
"""


@pytest.fixture
def pack(tmp_path):
    """Writes a pack: a three-day school, and `story.yaml` holding the text given."""

    def write(story, name="my pack"):
        folder = tmp_path / name
        folder.mkdir()
        (folder / "school.yaml").write_text(SHORT_TERM, encoding="utf-8")
        (folder / "story.yaml").write_text(story.lstrip("\n"), encoding="utf-8")
        return folder

    return write


@pytest.fixture
def playtest(capsys):
    """Runs the command in one process, and returns its JSON with the exit status added."""

    def run(*flags):
        status = main(["playtest", "--jobs", "1", "--json", *map(str, flags)])
        return json.loads(capsys.readouterr().out) | {"status": status}

    return run


@pytest.fixture
def rerun(playtest):
    return lambda failure: playtest(*shlex.split(failure["command"])[2:])


@pytest.fixture
def vault(pack):
    """A scene behind a secret, an answer, a password, a skill, a fear and a place."""
    return pack("""
fears: [{id: moths, name: moths}, {id: bells, name: bells}, {id: soup, name: soup}]
characters: [{id: porter, name: Mr Porter, role: staff, haunts: yard}]
clues: [{id: scratches, name: Scratches, text: Three of them.}]
things:
  - {id: rafter, name: a rafter, text: Oak., place: attic, secrets: [{id: marks, text: Marks., clue: scratches}]}
topics:
  - {id: marks, name: the marks, if: clue.scratches, answers: [{who: porter, text: Try the hatch., set: told}]}
scenes:
  - id: hatch
    title: The Hatch
    kind: action
    at: yard
    if: flag.told
    text: Three dials.
    choices: [{label: Red}, {label: Green, goto: second}, {label: Blue}, {label: White}]
    steps:
      second: {text: Click., choices: [{label: Red}, {label: Green}, {label: Blue, goto: third}, {label: White}]}
      third: {text: Click., choices: [{label: Red}, {label: White, needs: skill.farming >= 28, set: open}]}
  - {id: vault, title: The Vault, kind: action, at: attic, if: flag.open and fear == bells, text: Gold., set: rich}
endings:
  - {id: rich, name: Rich, if: flag.rich, text: Rich.}
  - {id: poor, name: Poor, text: Poor.}
""")
