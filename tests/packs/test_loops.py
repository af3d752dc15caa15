import json
import os
from random import Random

import pytest

from game.activities.routine import routines
from game.authoring import starting
from game.authoring.check import check
from game.console.history import Origin
from game.content.cache import load
from game.content.problems import Refused
from game.text.page import as_text

TURN = "{label: Turn, goto: start}"
OTHERS = """
  - {id: z, title: Z, if: seen.a, set: key, give: salt}
items: {id: salt, name: salt, tags: light}
"""
TRAPS = {
    "a fallback behind a lock": "goto: start, choices: {label: Pay, money: -500}",
    "a flag that is set too late": f"choices: [{TURN}, {{label: Leave, if: flag.key}}]",
    "a way out that costs money": f"choices: [{TURN}, {{label: Pay, money: -500}}]",
    "a way out that takes an item": f"choices: [{TURN}, {{label: Pay, take: salt}}]",
    "a way out next week": f"choices: [{TURN}, {{label: Leave, if: week > 1}}]",
    "a count that is stepped over": f"add: {{n: 2}}, choices: [{TURN}, {{label: Leave, if: flag.n == 3}}]",
    "a flag cleared on arrival": "clear: f, choices: [{label: Turn, set: f, goto: start}, {label: Go, if: flag.f}]",
    "a check beyond the student": "choices: {label: Try, check: luck 43, fail: {goto: start}}",
    "a check that cannot be failed": "choices: {label: Try, check: luck 1, pass: {goto: start}}",
    "a call with no delay": "later: {scene: a, days: 0}",
    "a call made on the way out": "scene: a, goto: b, steps: {b: Bye.}",
    "a call from every choice": "choices: [{label: Left, scene: a}, {label: Right, scene: a}]",
}
SOUND = {
    "questions asked once each": "choices: [{label: Who, if: not flag.p, set: p, goto: start}, "
    "{label: Why, if: not flag.q, set: q, goto: start}, {label: Go, if: flag.p and flag.q}]",
    "a count that is reached": "choices: [{label: Knock, add: {n: 1}, goto: start}, {label: Go, if: flag.n >= 3}]",
    "money that runs out": "choices: {label: Pay, money: -5, goto: start}",
    "money that can be earned": "choices: [{label: Work, money: 9, goto: start}, {label: Pay, money: -30}]",
    "a cost that the scene asks for": f"if: money >= 3, choices: [{TURN}, {{label: Pay, money: -3}}]",
    "opposite conditions": f"choices: [{TURN}, {{label: Early, if: week < 4}}, {{label: Late, if: week >= 4}}]",
    "a call that stops fitting": "if: flag.n < 3, add: {n: 1}, later: {scene: a, days: 0}",
    "a long shot beside a turn": f"choices: [{TURN}, {{label: Try, check: smart 19, fail: {{goto: start}}}}]",
    "two calls a day": "later: {scene: a, days: 1}, choices: {label: Go, later: {scene: a, days: 1}}",
}


def written(pack, keys):
    return pack(f"scenes:\n  - {{id: a, title: A, urgent: true, text: Round., {keys}}}{OTHERS}")


def loops(folder):
    return [each for each in check([folder]).problems if "no way out" in each.message]


def skipped_through(folder):
    """What is shown in a term that is left to the standing answers."""
    console, reply = starting.start(load([folder]), Origin(seed=1, quick=True))
    game, shown = console.game, as_text(reply.page)
    game.state.answers, game.state.skip_until = dict(routines.HANDS_OFF), game.campaign.ticks
    kinds = [getattr(event, "type", "") for event in game.settle()]
    return game, "goes round for ever" in shown or "endless_loop" in kinds


@pytest.mark.parametrize("keys", TRAPS.values(), ids=TRAPS)
def test_a_trap_is_an_error_and_play_lets_the_player_out(pack, keys):
    folder = written(pack, keys)
    assert [(each.level, each.line) for each in loops(folder)] == [("error", 2)]
    game, explained = skipped_through(folder)
    assert game.over and explained


@pytest.mark.parametrize("keys", SOUND.values(), ids=SOUND)
def test_a_loop_with_a_way_out_is_left_alone(pack, keys):
    folder = written(pack, keys)
    assert loops(folder) == []
    game, explained = skipped_through(folder)
    assert game.over and not explained


def test_the_error_says_what_keeps_the_way_shut(pack):
    [problem] = loops(written(pack, TRAPS["a flag that is set too late"]))
    assert "when 'flag.key' is false: start → start" in problem.message


def test_a_player_is_let_out_once_they_have_tried_everything(pack):
    console, opening = starting.start(
        load([written(pack, TRAPS["a flag that is set too late"])]), Origin(seed=1, quick=True)
    )
    assert "for ever" not in as_text(opening.page)
    assert "goes round for ever" in as_text(console.handle("turn").page)
    assert console.game.activity != "scene"


def test_a_called_scene_is_judged_by_what_its_caller_leaves(pack):
    hall = f"  - {{id: b, title: B, kind: called, choices: [{TURN}, {{label: Leave, if: flag.pass}}]}}"
    assert loops(pack(f"scenes:\n  - {{id: a, title: A, set: pass, scene: b}}\n{hall}")) == []
    assert len(loops(pack(f"scenes:\n  - {{id: a, title: A, scene: b}}\n{hall}"))) == 1


def test_a_way_out_that_the_player_can_overshoot_is_a_trap(pack):
    assert len(loops(written(pack, SOUND["a count that is reached"].replace(">=", "==")))) == 1


def test_a_loop_in_the_opening_that_play_cannot_end_is_refused_and_not_a_traceback(pack, monkeypatch):
    monkeypatch.setattr("game.activities.scene.loops.trap_at", lambda *_: None)
    monkeypatch.setattr("game.fsm.game.MAX_STEPS_IN_A_BLOCK", 50)
    with pytest.raises(Refused, match="endless loop in scenes: a"):
        starting.start(load([written(pack, "goto: start")]), Origin(seed=1, quick=True))


def tangle(chance):
    """Two scenes of three steps, joined at random."""

    def outcome():
        keys = {
            "goto": chance.choice(["start", "p", "q"]), "set": "f", "clear": "f", "money": chance.choice([-5, 2]),
            "add": {"n": chance.choice([1, -1])}, "scene": chance.choice("ab"),
            "later": {"scene": chance.choice("ab"), "days": chance.randrange(2)},
        }  # fmt: skip
        return {key: each for key, each in keys.items() if chance.random() < (0.6 if key == "goto" else 0.12)}

    def choice(label):
        lock = {"if": chance.choice(["flag.f", "not flag.f", "flag.n >= 2", "money < 5", "seen.b", "week > 1"])}
        roll = {"check": chance.choice(["luck easy", "luck 40", "smart 6"]), "pass": outcome(), "fail": outcome()}
        return {"label": label} | outcome() | chance.choice([{}, lock, lock, roll])

    def step():
        return outcome() | {"choices": [choice(label) for label in ("Left", "Right")[: chance.randrange(3)]]}

    scenes = [step() | {"id": name, "title": "T", "urgent": True, "steps": {"p": step(), "q": step()}} for name in "ab"]
    return json.dumps({"scenes": scenes, "campaign": {"weeks": 1, "crowd": 0}})


def test_a_tangle_of_scenes_ends_and_needs_cutting_short_only_if_check_said_so(pack):
    verdicts = set()
    for seed in range(int(os.environ.get("TANGLES", "20"))):
        folder = pack(tangle(Random(seed)))
        trapped = bool(loops(folder))
        game, cut_short = skipped_through(folder)
        assert game.over and (trapped or not cut_short), seed
        verdicts.add(trapped)
    assert verdicts == {True, False}
