from pathlib import Path

import pytest

from game.authoring import commands, starting
from game.cli import main
from game.console.history import Origin
from game.content import cache
from game.text.page import as_text

ROOT = Path(__file__).parents[2]
SIDING = ROOT / "examples" / "long_siding"


class Author:
    """Somebody at a console that has the authors' commands."""

    def __init__(self, campaign, **origin):
        self.console, opening = starting.start(campaign, Origin(**{"quick": True, "author": True} | origin))
        self.opening = flat(as_text(opening.page))
        commands.install(self.console)

    @property
    def play(self):
        return self.console.game.play

    def says(self, *lines, ok=True):
        """What the last line showed, with single spaces."""
        for line in lines:
            reply = self.console.handle(line)
            assert reply.ok == ok, f"{line}: {as_text(reply.page)}"
        return flat(as_text(reply.page))

    def is_refused(self, line):
        before = self.console.game.snapshot()
        said = self.says(line, ok=False)
        assert self.console.game.snapshot() == before
        return said


def flat(text):
    return " ".join(text.split())


@pytest.fixture(scope="session")
def siding(private_pack_cache):
    return cache.load([SIDING])


@pytest.fixture
def author(siding):
    """In the first scene of the example pack."""
    return Author(siding)


@pytest.fixture
def spellterm(capsys, tmp_path, monkeypatch):
    """Runs a command in an empty folder, and returns its status and all that it printed."""
    monkeypatch.chdir(tmp_path)

    def run(*words):
        status = main([str(word) for word in words])
        return status, "".join(capsys.readouterr())

    return run


@pytest.fixture
def replay(spellterm, tmp_path):
    """Replays some lines on the example pack. The first of them is line 2."""

    def run(*lines, command="replay"):
        (tmp_path / "test.txt").write_text("\n".join((f"pack: {SIDING}", *lines)), encoding="utf-8")
        status, said = spellterm(command, "test.txt")
        return status, flat(said)

    return run
