import msgspec
import pytest

from game.fsm.game import Game
from game.storage.migration import format_1
from game.world.state import State
from tests.play.table import LESSONS

PACK = LESSONS
FLOOD = """
traits: [{id: damp, name: damp, rolls: {lesson: -1}}]
upheavals:
  - {id: flood, name: Flood, weeks: 1, text: Water., ends: Dry., moved: {hall: lab}, classes: {morning: afternoon},
     curfew: evening, trait: damp}
"""


def test_a_day_has_six_blocks_and_free_actions_use_none(start):
    t = start().do("buy", "salt", "").do("go", "hall").do("train", "alchemy", "").do("talk", "orrin")
    blocks = [t.play.now.block.id, *(t.do("wait").play.now.block.id for _ in range(6))]
    assert blocks == ["preparation", "morning", "lunch", "afternoon", "evening", "night", "preparation"]


@pytest.mark.parametrize(
    ("block", "verb", "hp"), [("night", "sleep", 30), ("evening", "rest", 16), ("lunch", "eat", 3)]
)
def test_sleep_rest_and_meals_restore_hp_but_never_essence(start, block, verb, hp):
    t = start(essence=1).until(block)
    t.me.hp = 1
    assert (t.do(verb).me.hp, t.me.essence) == (hp, 1)


def test_staying_up_restores_nothing_and_is_safe_in_the_dorm(start):
    t = start().until("night")
    t.me.hp, t.me.drained = 1, True
    assert not t.do("study", "charms", "").told("curfew") and (t.me.hp, t.me.drained) == (1, True)


@pytest.mark.parametrize(("face", "demerits"), [(7, 1), (8, 0)])
def test_being_out_at_night_takes_luck(start, face, demerits):
    t = start().do("attend", "at_once").do("standing", "reroll", "never").until("night")
    assert t.do("forage", "plot", dice=[1, face]).me.demerits == demerits


def test_a_format_1_save_made_during_the_roll_for_curfew_is_still_judged(start):
    t = start().do("attend", "at_once").until("night")
    assert t.do("forage", "plot", dice=[1]).do("accept", dice=[1]).told("curfew")
    state = msgspec.json.decode(msgspec.json.encode(t.state))
    for frame in state["stack"]:
        frame["phase"], frame["activity"] = frame.pop("state"), ""
    state["stack"][0] = {"type": "Break", "phase": "close", "activity": "free"}
    format_1.upgrade({"state": state})
    game = Game(t.game.campaign, msgspec.json.decode(msgspec.json.encode(state), type=State))
    while ("accept",) in game.options():
        game.apply(("accept",))
    assert (t.me.demerits, game.play.player.demerits) == (0, 1)


def test_a_missed_class_is_a_demerit_and_four_failed_checks(start):
    t = start().until("lunch")
    record = t.me.courses["charms"]
    assert (t.me.demerits, t.me.absences, record.attended, record.passed, record.checks) == (1, 1, 0, 0, 4)


def test_the_infirmary_excuses_a_class(start):
    t = start()
    t.me.hp = 1
    t.do("recall")
    assert t.told("absent") and (t.me.demerits, t.me.absences) == (0, 0)


def test_three_demerits_cost_the_evening(start):
    t = start()
    t.me.demerits = 2
    t.until("afternoon").do("wait")
    assert t.told("detention") and (t.me.demerits, t.play.now.block.id) == (0, "night")


def test_an_upheaval_moves_places_classes_and_curfew_for_its_weeks(start):
    t = start(FLOOD).do("standing", "usual", "")
    assert "shut" in t.refused("go", "hall") and "no class" in t.until("morning").refused("attend", "")
    assert t.until("afternoon").do("attend", "").roll.modifiers["damp"] == -1 and t.me.place == "lab"
    assert t.do("forage", "plot").told("curfew")
    assert "Dry." in t.do("skip", "week").prose and not t.me.traits and t.do("go", "hall").me.place == "hall"


def test_the_term_ends_with_nothing_left_to_do(start):
    t = start().do("standing", "usual", "").do("standing", "scenes", "safest").do("skip", "week").do("skip", "week")
    assert t.game.over and not t.game.options() and t.refused("wait")
