import pytest

from game.mechanics import effects

DEAD_END = """
scenes:
  - id: cellar
    title: The Cellar
    urgent: true
    text: Steps go down.
    choices: [{label: Descend, goto: bottom}]
    steps:
      bottom:
        text: A door.
        choices: [{label: Buy it, needs: money >= 9000}]
"""


def place(failure):
    return failure["kind"], failure["id"], failure["file"], failure["line"]


def test_a_dead_end_is_reported_once_at_its_step(playtest, pack):
    report = playtest("--pack", pack(DEAD_END), "--runs", 7)
    (failure,) = report["failures"]
    assert place(failure) in [("dead end", "cellar", "story.yaml", line) for line in (8, 9)]
    assert (failure["runs"], report["status"]) == (7, 1)


@pytest.mark.parametrize("onward", ["goto: round", "choices: [{label: Again, goto: round}]"])
def test_a_loop_is_reported_whether_or_not_it_asks_the_player_anything(playtest, pack, onward):
    looping = pack(f"""
scenes:
  - id: stairs
    title: The Stairs
    urgent: true
    text: Up.
    goto: round
    steps:
      round: {{text: Round., goto: again}}
      again: {{text: And round., {onward}}}
""")
    report = playtest("--pack", looping, "--runs", 2)
    assert [place(each) for each in report["failures"]] == [("endless loop", "stairs", "story.yaml", 8)]
    assert (report["completed"], report["status"]) == (2, 1)


def test_a_scene_that_calls_itself_is_a_loop(playtest, pack):
    echo = pack("scenes:\n  - {id: echo, title: Echo, urgent: true, text: Echo., scene: echo}")
    assert [place(each) for each in playtest("--pack", echo, "--runs", 1)["failures"]] == [
        ("endless loop", "echo", "story.yaml", 2)
    ]


def test_a_crash_names_the_scene_and_the_line_of_the_program(playtest, pack, monkeypatch):
    monkeypatch.setitem(effects.APPLY, "calm", lambda *_: 1 / 0)
    calming = pack("scenes:\n  - {id: hush, title: Hush, urgent: true, text: Hush., calm: 1}")
    (failure,) = playtest("--pack", calming, "--runs", 2)["failures"]
    assert place(failure) == ("crash", "hush", "story.yaml", 2)
    assert "ZeroDivisionError" in failure["message"] and "test_failures.py:" in failure["message"]


@pytest.mark.parametrize("bot", ["mix", "explorer"])
def test_the_command_of_a_rare_failure_reproduces_it(playtest, rerun, pack, bot):
    rare = pack(DEAD_END.replace("urgent: true", "urgent: true\n    if: luck == 1 and will > 14"))
    (failure,) = playtest("--pack", rare, "--bot", bot, "--runs", 200)["failures"]
    (again,) = rerun(failure)["failures"]
    assert failure["seed"] > 8 and failure["runs"] < 30
    assert (place(again), again["seed"], again["runs"]) == (place(failure), failure["seed"], 1)
