import io
import json
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest

from game.authoring import staging
from game.cli import main
from tests.saves.playing import any_line, kind_of_prompt, start

SCHOOL = """
campaign: {standalone: true, title: Little School, crowd: 0, weeks: 4}
places:
  - {id: dorm, name: the dorm, text: Beds., offers: sleep, exits: yard}
  - {id: yard, name: the yard, text: Cobbles.}
"""
OWL = """
items:
  - {id: feather, name: owl feather}
scenes:
  - id: owl
    title: The Owl
    urgent: true
    text: An owl lands.
    give: feather
    takes_block: true
    choices:
      - {label: Bow, text: It bows back.}
      - {label: Hoot, text: It winces.}
"""


class Ran(NamedTuple):
    status: int
    replies: list[dict]
    error: str

    @property
    def said(self):
        return " ".join(" ".join(reply["text"] for reply in self.replies).split())


class Desk:
    """A saves folder, a small school to play in, and the `play --json` command run in this process."""

    def __init__(self, root, capsys, monkeypatch):
        self.root, self.saves = root, root / "saves"
        self._capsys, self._monkeypatch = capsys, monkeypatch
        self.school = self.pack("school", SCHOOL)
        self.file = self.saves / "game-1.json"

    def pack(self, name, text):
        (self.root / name).mkdir(parents=True, exist_ok=True)
        (self.root / name / "pack.yaml").write_text(text, encoding="utf-8")
        return self.root / name

    def words(self, *flags):
        return ["play", "--saves", str(self.saves), *map(str, flags)]

    def play(self, *flags, typed=()):
        self._monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        status = main(self.words("--json", *flags))
        out, error = self._capsys.readouterr()
        return Ran(status, [json.loads(line) for line in out.splitlines()], error)

    @property
    def new_game(self):
        return "--new", "--quick", "--seed", 1, "--pack", self.school

    def begin(self, *flags, typed=("wait", "wait")):
        ran = self.play(*self.new_game, *flags, typed=typed)
        assert ran.status == 0, ran.error
        return ran

    def document(self, name="game-1"):
        return json.loads((self.saves / f"{name}.json").read_bytes())["game"]["1"]

    def commands(self, name="game-1"):
        return self.document(name)["history"]["commands"]

    def alter(self, change):
        document = self.document()
        change(document)
        self.file.write_text(json.dumps({"game": {"1": document}}), encoding="utf-8")

    def contents(self):
        return {path.name: path.read_bytes() for path in Path(self.saves).iterdir()}


@pytest.fixture
def desk(tmp_path, capsys, monkeypatch):
    return Desk(tmp_path, capsys, monkeypatch)


def _consoles(shipped):
    yield start(shipped, 1), 40
    yield start(shipped, 2, quick=True), 450
    yield start(shipped, 3, quick=True, attributes="9,9,9,9,9,9,9,9", week=11), 500
    content = shipped.content
    on_a_map = next(each.id for each in content.encounters.values() if each.map)
    scuffle, lesson, exam = content.campaign.scuffle, next(iter(content.lessons)), next(iter(content.exams))
    for section, name in ("encounters", on_a_map), ("encounters", scuffle), ("lessons", lesson), ("lessons", exam):
        console = start(shipped, 4, quick=True, attributes="9,9,9,9,9,9,9,9")
        del console.game.state.stack[1:]
        staging.stage(console.game, section, name)
        console.begin()
        if console.game.refusal(fight := ("choose", "fight", "")) is None:
            console.act(fight)
        yield console, 12


@pytest.fixture(scope="session")
def prompts(shipped):
    """Snapshots of the shipped campaign, a few at every kind of prompt."""
    found, luck = {}, Random(1)
    for console, turns in _consoles(shipped):
        for _ in range(turns):
            found.setdefault(kind_of_prompt(console.game), []).append(console.game.snapshot())
            if console.game.over:
                break
            console.handle(any_line(console, luck))
            console.game.state.answers.clear()
    return {kind: luck.sample(snapshots, min(len(snapshots), 12)) for kind, snapshots in found.items()}
