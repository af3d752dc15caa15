import random
import re

import pytest

from game.authoring.check import check
from game.cli import main
from game.content.cache import load
from game.content.loader import read_packs
from game.content.party import read_party
from game.fsm.game import Game
from tests.packs.conftest import EXAMPLE, ROOT

BLOCKS = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / "reference.md").read_text(encoding="utf-8"), re.DOTALL)


def test_a_new_pack_is_clean_and_shows_up_on_the_first_day(tmp_path):
    folder = tmp_path / "my" / "pack"
    assert main(["new", str(folder)]) == 0
    assert check([folder]).problems == []
    game = Game.new(load([folder]), seed=1, quick=True)
    game.settle()
    while game.play.tick < 2:
        game.apply((game.options("attend") or game.options())[0])
    assert "the_wrong_trunk" in game.state.played and "second_boil" in game.play.player.spells


def test_new_leaves_a_folder_with_anything_in_it_alone(tmp_path, capsys):
    (tmp_path / "scenes.yaml").write_text("mine")
    assert main(["new", str(tmp_path)]) == main(["new", str(tmp_path / "scenes.yaml" / "inner")]) == 2
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    assert "not an empty folder" in capsys.readouterr().err


@pytest.mark.parametrize("seed", range(5))
def test_the_stand_alone_example_plays_to_an_ending(seed):
    game, chance = Game.new(load([EXAMPLE]), seed, quick=True), random.Random(seed)
    game.settle()
    for _ in range(20_000):
        if not game.over:
            game.apply(chance.choice(game.options()))
    assert game.state.ending in ("right_away", "held_at_the_signal")


def test_the_examples_in_the_reference_load(tmp_path, shipped):
    parties = [block for block in BLOCKS if block.startswith("party:")]
    for number, block in enumerate(block for block in BLOCKS if "standalone: true" not in block):
        (tmp_path / f"{number}.yaml").write_text(block, encoding="utf-8")
        if block in parties:
            assert read_party(tmp_path / f"{number}.yaml", shipped)
    assert parties and len(BLOCKS) > len(parties)
    assert read_packs([tmp_path]).problems == []


def test_the_stand_alone_school_in_the_reference_loads(pack):
    [school] = [block for block in BLOCKS if "standalone: true" in block]
    loaded = read_packs([pack(school, alone=False)])
    assert (loaded.problems, loaded.content.campaign.start) == ([], "lamp_room")
