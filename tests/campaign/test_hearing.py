"""The last evening of each case, played through the console with the clues in hand."""

import shutil
from pathlib import Path

import pytest

from game.authoring import starting
from game.console.console import Console
from game.console.history import Origin
from game.fsm.game import Game
from game.mechanics import theories
from game.mechanics.tallies import CLUE
from game.storage.slots import Slot
from game.text.page import as_text
from game.ui.opening import Wishes, open_save

THIEVES = {"tarbuck": "The Nurse", "mudge": "The Caretaker", "gannet": "The Provost", "crake": "Dr Crake"}
FRIENDS = {"pim": "Pim", "wren": "Wren", "teo": "Teo", "mei": "Mei"}


@pytest.fixture(scope="module")
def last_evening(shipped):
    console, _ = starting.start(shipped, Origin(quick=True, material=[("scenes", "m_hearing")]))
    return shipped, console.game.snapshot()


def hearing(last_evening, thief):
    """The hearing has opened, on a player with a flawless casebook and four friends."""
    console = Console(Game.restore(*last_evening))
    play = console.game.play
    play.state.draws["culprit"] = thief
    for clue in theories.existing_clues(play):
        CLUE.set(play, clue.id, 1)
    for question in play.content.questions.values():
        play.state.theory[question.id] = theories.truth(play, question).id
        play.state.evidence[question.id] = [clue.id for clue in theories.best_proof(play, question)]
    for name in FRIENDS:
        play.person(name).feelings["player"] = 30
    console.adopt(console.game)
    return console, play


def said(console, line):
    reply = console.handle(line)
    assert reply.ok, as_text(reply.page)
    return " ".join(as_text(reply.page).split())


@pytest.mark.parametrize("thief", THIEVES)
def test_a_full_proof_brings_the_thief_to_their_feet_and_then_each_friend_by_name(last_evening, thief):
    console, play = hearing(last_evening, thief)
    assert f"{THIEVES[thief]} ·" in said(console, "hand up your casebook")
    motion = said(console, "move that everyone lends a little")
    assert play.holds("flag.m_rota and flag.m_exposed") and all(name in motion for name in FRIENDS.values())


def test_a_guess_and_a_mistake_look_the_same_at_the_hearing(last_evening):
    pages = []
    for name in "mudge", "gannet":
        console, play = hearing(last_evening, "mudge")
        play.state.theory["who"], play.state.evidence["who"] = name, []
        pages.append(said(console, "hand up your casebook"))
        assert play.holds("flag.accused_wrongly") == (name == "gannet") and not play.holds("flag.m_exposed")
    assert pages[0] == pages[1]


def test_a_format_1_save_carries_on_in_the_nurse_s_case_with_its_clues(tmp_path):
    shutil.copyfile(Path(__file__).parent.parent / "saves" / "fixtures" / "format-1.json", tmp_path / "old.json")
    opened = open_save(Slot(tmp_path, "old"), Wishes(lambda trouble: None))
    opened.slot.close()
    play = opened.console.game.play
    assert play.holds("draw.culprit == tarbuck")
    assert {"hiding_place", "fifteen_taps", "low_ferry"} <= theories.held_clues(play).keys()
