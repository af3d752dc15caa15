import json

import pytest

from game.cli import main
from game.content.index import Campaign
from game.content.loader import read_packs
from game.rules.names import ATTRIBUTES, DICE
from game.rules.tables import Tables
from game.world.person import PLAYER, Person
from game.world.play import Play
from game.world.state import State

BARE_SCHOOL = "campaign: {standalone: true}\nplaces:\n  - {id: hall, name: Hall, text: A hall.}\n"


@pytest.fixture
def tables():
    return Tables()


@pytest.fixture
def loaded():
    """Dice that show the given (face, sides) pairs in order, and fail the test if rolled once more."""
    return lambda *rolls: iter([(face - 0.5) / sides for face, sides in rolls]).__next__


@pytest.fixture
def odds_json(capsys):
    def ask(question, *more):
        assert main(["odds", *question.split(), *more, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return ask


@pytest.fixture
def house_rules(tmp_path):
    """Writes a pack with the given `rules:` section, and returns its folder."""

    def write(rules):
        (tmp_path / "pack").mkdir()
        (tmp_path / "pack" / "school.yaml").write_text(BARE_SCHOOL + rules, encoding="utf-8")
        return tmp_path / "pack"

    return write


@pytest.fixture(scope="session")
def bare_campaign(tmp_path_factory):
    path = tmp_path_factory.mktemp("bare") / "school.yaml"
    path.write_text(BARE_SCHOOL, encoding="utf-8")
    return Campaign(read_packs([path]).content)


@pytest.fixture
def play(bare_campaign):
    """One student, with 10 in everything and a d8 for every cast."""
    student = Person(
        id=PLAYER, role="player", name="Ada Quill", called="Ada", pronouns="she/her/her", hp=30, place="hall",
        attributes=dict.fromkeys(ATTRIBUTES, 10), skills=dict.fromkeys(bare_campaign.content.skills, 10),
        dice=dict.fromkeys(DICE, 8),
    )  # fmt: skip
    state = State(seed=1, block="morning", stack=[], people={PLAYER: student})
    return Play(bare_campaign, state, judge=None)
