import json
import shutil
from random import Random

import pytest

from game.storage.record import FORMAT
from game.storage.slots import Slot
from game.ui import resuming
from tests.saves.make_fixture import FIXTURES
from tests.saves.playing import look_at_everything, play_on


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_a_mid_term_save_from_every_format_opens_and_plays_to_the_report(number, tmp_path):
    slot = Slot(tmp_path, "old")
    shutil.copyfile(FIXTURES / f"format-{number}.json", slot.path)
    saved = json.loads(slot.path.read_bytes())["game"]["1"]["state"]
    console = resuming.resume(slot, [], pytest.fail).console
    slot.close()
    player, was = console.game.play.player, saved["people"]["player"]
    assert (console.game.state.date, player.name, player.skills) == (saved["date"], was["name"], was["skills"])
    assert not console.game.over
    look_at_everything(console)
    luck = Random(1)
    for _ in range(2000):
        if console.game.options("skip"):
            assert console.handle("skip week").ok
        play_on(console, luck, 1)
    assert console.game.over


def test_class_work_from_format_1_keeps_its_percentage(tmp_path):
    slot = Slot(tmp_path, "old")
    shutil.copyfile(FIXTURES / "format-1.json", slot.path)
    was = json.loads(slot.path.read_bytes())["game"]["1"]["state"]["people"]["player"]["courses"]["basics"]
    play = resuming.resume(slot, [], pytest.fail).console.game.play
    slot.close()
    now = play.player.courses["basics"].credit / play.tables.credit_span
    assert now == pytest.approx(was["credit"] / 22, abs=0.05) and now > 0 and not play.state.marked_out_of
