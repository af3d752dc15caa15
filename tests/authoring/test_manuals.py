"""The manuals are followed as a reader would: files written, edits made, commands typed and their output compared."""

import re
import shlex
from collections import deque
from pathlib import Path

import pytest

from game.cli import main
from tests.authoring.conftest import ROOT, flat


def steps(manual):
    for language, block in re.findall(r"^```(\w*)\n(.*?)^```", manual, re.DOTALL | re.MULTILINE):
        if language == "console":
            for line in block.splitlines():
                yield (line[0], line[2:]) if line[:2] in ("$ ", "> ") else ("shows", line)
        else:
            yield "edit" if language == "diff" else "write", block


class Reader:
    """Also stands in for the keyboard, so that files can be edited while a game is open."""

    def __init__(self, manual, capsys):
        self.steps, self.capsys, self.file, self.screen = deque(steps(manual)), capsys, None, ""

    def _catch_up(self):
        self.screen += flat("".join(self.capsys.readouterr()))
        while self.steps and self.steps[0][0] not in "$>":
            kind, text = self.steps.popleft()
            if kind == "shows":
                assert flat(text) in self.screen
            elif kind == "write":
                self.file = Path(text.split("\n")[0].removeprefix("# "))
                self.file.write_text(text, encoding="utf-8")
            else:
                old, new = (line[1:] for line in text.splitlines())
                assert old in (before := self.file.read_text(encoding="utf-8"))
                self.file.write_text(before.replace(old, new), encoding="utf-8")

    def _next(self, prompt):
        kind, line = self.steps.popleft()
        assert kind == prompt, line
        self.screen = ""
        return line

    def isatty(self):
        return False

    def close(self):
        """Playtest's workers close the keyboard that they inherit."""

    def readline(self, limit):
        self._catch_up()
        return f"{self._next('>')}\n"

    def follow(self):
        self._catch_up()
        while self.steps:
            program, *words = shlex.split(self._next("$"))
            status = main([*words, "--saves", "saves"] if words[0] == "play" else words)
            self._catch_up()
            assert (program, status) == (
                "spellterm",
                int(bool(re.search(r"\d: (error|failed)|is impossible", self.screen))),
            )


@pytest.mark.parametrize("name", ["tutorial.md", "authoring.md", "questions.md"])
def test_a_manual_does_what_it_says(name, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("examples").symlink_to(ROOT / "examples")
    reader = Reader((ROOT / "docs" / name).read_text(encoding="utf-8"), capsys)
    assert len(reader.steps) > 20
    monkeypatch.setattr("sys.stdin", reader)
    reader.follow()
