from pathlib import Path

import pytest

from game.content.schema.people import Sheet
from game.fsm.game import Game
from game.rules.names import DICE
from tests.play.table import Table

SCHOOL = Path(__file__).with_name("school.yaml").read_text(encoding="utf-8")


@pytest.fixture
def school(request, small_campaign):
    """The test school, with the test file's PACK and any more YAML on top."""
    core = small_campaign().content
    plain = f"remove: {{twists: [{', '.join(core.twists)}], flourishes: [{', '.join(core.flourishes)}]}}"
    return lambda more="": small_campaign(plain, SCHOOL, getattr(request.module, "PACK", ""), more)


@pytest.fixture
def start(school, script_dice):
    """Begins a term with a student who has 10 in everything and a d8 for every cast, unless told otherwise."""

    def begin(more="", friends=(), **sheet):
        student = Sheet(id="", name="Ada Quill", **{"dice": dict.fromkeys(DICE, 8)} | sheet)
        game = Game.new(school(more), seed=1, party=[student, *friends])
        return Table(game, script_dice(game))

    return begin
