"""What every test can ask for: the shipped campaign, a small one of its own, and dice that do as they are told."""

import gc
from functools import cache

import pytest

from game.cli import OBJECTS_BETWEEN_COLLECTIONS
from game.content.cache import load
from game.content.index import Campaign
from game.content.loader import read_packs

BARE_SCHOOL = """
campaign: {standalone: true, crowd: 0}
places:
  - {id: dorm, name: the dorm, text: Beds., offers: sleep}
"""


class ScriptedDice:
    """Stands in for `play.dice`. Once its script runs out, every die shows half its sides."""

    def __init__(self):
        self.waiting = []

    def load(self, *faces):
        """A number is a d20's face, and a pair is (face, sides)."""
        pairs = (face if isinstance(face, tuple) else (face, 20) for face in faces)
        self.waiting += [(face - 0.5) / sides for face, sides in pairs]

    def __call__(self, purpose=""):
        return self.waiting.pop(0) if self.waiting else 0.499


def pytest_collection_finish():
    """Spare the collector from walking every module and test again and again, and run it as the program does."""
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)


@pytest.fixture(scope="session", autouse=True)
def private_pack_cache(tmp_path_factory):
    """It has room for the many packs that tests write, so that they do not push the shipped campaign out."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        patch.setattr("game.content.store.MOST_KEPT", 100)
        yield


@pytest.fixture(scope="session")
def shipped(private_pack_cache):
    return load()


@pytest.fixture(scope="session")
def small_campaign(tmp_path_factory):
    """Builds a stand-alone campaign from YAML texts, each a pack on top of a school that is only a dorm."""

    @cache
    def build(*texts):
        folder, packs = tmp_path_factory.mktemp("packs"), []
        for number, text in enumerate(filter(None, (BARE_SCHOOL, *texts))):
            packs.append(folder / f"{number}.yaml")
            packs[-1].write_text(text, encoding="utf-8")
        loaded = read_packs(packs)
        assert [each for each in loaded.problems if each.level == "error"] == []
        return Campaign(loaded.content)

    return build


@pytest.fixture
def script_dice():
    """Replaces the dice on a game's table, and returns them."""

    def replace(game):
        game.play.dice = ScriptedDice()
        return game.play.dice

    return replace
