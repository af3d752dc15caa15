import re
from pathlib import Path

from game.text.page import as_text


def test_the_readme_shows_real_output(player_of, shipped):
    readme = (Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8")
    player = player_of(shipped, seed=3)
    player("attend", "1", "the window")
    assert re.search(r"```text\n(.*?)\n```", readme, re.S)[1] in as_text(player.reply.page, 79)
