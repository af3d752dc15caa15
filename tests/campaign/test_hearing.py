"""The last evening of each case, played through the console with the clues in hand."""

import shutil
from pathlib import Path

import pytest

from game.activities.casebook import leads
from game.activities.scene import scenes
from game.authoring import starting
from game.console.console import Console
from game.console.history import Origin
from game.content import deduction
from game.fsm.game import Game
from game.mechanics import relationships, theories
from game.mechanics.tallies import CLUE, SEEN
from game.storage.slots import Slot
from game.text.page import as_text
from game.ui.opening import Wishes, open_save

THIEVES = {"tarbuck": "The Nurse", "mudge": "The Caretaker", "gannet": "The Provost", "crake": "Dr Crake"}
DECOYS = {"tarbuck": "crake", "mudge": "gannet", "gannet": "tarbuck", "crake": "mudge"}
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


def answer(console):
    """Meet the Commissioner's objection with a clue that answers it."""
    return said(console, next(each.label for each in scenes.choices(console.game.play).values() if each.right))


@pytest.mark.parametrize("thief", THIEVES)
def test_a_full_proof_brings_the_thief_to_their_feet_and_then_each_friend_by_name(last_evening, thief):
    console, play = hearing(last_evening, thief)
    screens = [said(console, "hand up your casebook"), answer(console), answer(console)]
    assert f"{THIEVES[thief]} ·" in screens[-1]
    for name in (name for attached in play.state.evidence.values() for name in attached):
        assert play.content.clues[name].name in " ".join(screens)
    motion = said(console, "move that everyone lends a little")
    assert play.holds("flag.m_rota and flag.m_exposed") and all(name in motion for name in FRIENDS.values())


def test_a_guess_and_a_mistake_look_the_same_at_the_hearing(last_evening):
    pages = []
    for thief in "mudge", "gannet":
        console, play = hearing(last_evening, thief)
        play.state.theory, play.state.evidence = {"who": "mudge"}, {"who": ["salt_ledger"]}
        pages.append(said(console, "hand up your casebook").partition('"Who," says Pell')[2])
        assert "Mr Mudge. It rests on: Sixsmith's order book. That leaves room for 'Provost Gannet'" in pages[-1]
        assert play.holds("flag.accused_wrongly") == (thief == "gannet") and not play.holds("flag.m_exposed")
    assert pages[0] == pages[1]


@pytest.mark.parametrize("thief", THIEVES)
def test_an_objection_is_answered_by_every_clue_that_rules_it_out_and_by_no_other(last_evening, thief):
    console, play = hearing(last_evening, thief)
    said(console, "hand up your casebook")
    for question, objection in ("way_in", "key"), ("who", DECOYS[thief]):
        asked = play.content.questions[question]
        telling = {
            each.name for each in theories.existing_clues(play) if objection not in deduction.standing(asked, [each])
        }
        assert {each.label for each in scenes.choices(play).values() if each.right} == telling
        answer(console)


def test_fumbling_the_objections_costs_the_wall_but_not_the_proof(last_evening):
    console, play = hearing(last_evening, "crake")
    play.state.counters["wall"] = 50
    for line in "hand up your casebook", "leave it to mr pell", "the handprint":
        said(console, line)
    assert play.holds("counter.wall == 46 and flag.m_proved_who and flag.m_proved_how and flag.m_proved_why")


@pytest.mark.parametrize(("exhibit", "friends", "stands"), [(1, 0, True), (0, 4, True), (0, 3, False)])
def test_where_the_weight_went_needs_an_exhibit_or_four_friends(last_evening, exhibit, friends, stands):
    console, play = hearing(last_evening, "gannet")
    SEEN.add(play, "m_exhibit_wanted")
    play.state.flags["m_exhibit"] = exhibit
    for person in relationships.closest(play, friendly=True)[friends:]:
        person.feelings["player"] = 0
    said(console, "hand up your casebook"), answer(console)
    assert play.holds("flag.m_proved_why") == stands


def test_a_page_torn_out_for_the_thief_cannot_prove_why(last_evening):
    console, play = hearing(last_evening, "tarbuck")
    play.state.flags["m_page_torn"] = 1
    said(console, "hand up your casebook"), answer(console), answer(console)
    assert play.holds("flag.m_exposed and not flag.m_proved_why")


@pytest.mark.parametrize("thief", THIEVES)
def test_the_thief_s_own_words_put_the_true_reason_on_offer(shipped, thief):
    play = Game.new(shipped, 1, quick=True, draws={"culprit": thief}).play
    why = play.content.questions["why"]
    for clue in f"{thief}_voice", "saturday_list" if thief == "tarbuck" else f"{thief}_purpose":
        CLUE.set(play, clue, 1)
        assert theories.truth(play, why) in theories.on_offer(play, why)
        CLUE.set(play, clue, 0)


@pytest.mark.parametrize("thief", THIEVES)
def test_a_lead_that_closes_for_its_clues_being_held_says_so(shipped, thief):
    play = Game.new(shipped, 1, quick=True, draws={"culprit": thief}).play
    play.state.date = 8 * 7
    play.sync_clock()
    play.state.flags["investigating"] = 1
    for clue in theories.existing_clues(play):
        before = leads.open_leads(play)
        CLUE.set(play, clue.id, 1)
        for name in set(before) - set(leads.open_leads(play)):
            assert leads.why_closed(play, play.content.scenes[name]), name


def test_a_lead_that_is_out_of_date_says_so_when_asked_for_by_part_of_its_title(shipped):
    console, _ = starting.start(shipped, Origin(quick=True))
    console.game.play.state.date = 4 * 7
    console.game.play.sync_clock()
    console.adopt(console.game)
    assert "only until the end of week 3" in as_text(console.handle("do act out").page)


def test_a_format_1_save_carries_on_in_the_nurse_s_case_with_its_clues(tmp_path):
    shutil.copyfile(Path(__file__).parent.parent / "saves" / "fixtures" / "format-1.json", tmp_path / "old.json")
    opened = open_save(Slot(tmp_path, "old"), Wishes(lambda trouble: None))
    opened.slot.close()
    play = opened.console.game.play
    assert play.holds("draw.culprit == tarbuck")
    assert {"hiding_place", "fifteen_taps", "low_ferry"} <= theories.held_clues(play).keys()
