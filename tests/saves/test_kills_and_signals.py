import os
import signal
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context
from random import Random

import pexpect
import pytest

from game.content import cache
from game.fsm.game import Game
from game.storage import slots
from tests.saves.processes import COMMAND, Forked

AT_THE_PROMPT = "\x1b[?2004h"


def commands_saved(desk):
    return slots.read(desk.saves, "game-1")[0].history.commands


def kill_200_times(saves, school):
    """Returns how many commands were saved."""
    import_module("game.ui.commands.play")
    cache.provide(cache.load([school]))
    luck, done = Random(1), 0
    for _ in range(200):
        here = slots.read(saves, "game-1")[0].state.people["player"].place
        walk = ["go to the yard", "go dorm"] if here == "dorm" else ["go dorm", "go to the yard"]
        child = Forked(["play", "--json", "--saves", str(saves)])
        child.type(*walk * 50)
        lines = [child.screen.readline() for _ in range(luck.randint(0, 2))]
        time.sleep(luck.random() * 0.008)
        os.kill(child.pid, signal.SIGKILL)
        status, rest = child.wait()
        output = "".join(lines) + rest
        answered, saved = max(0, output.count("\n") - 1), len(slots.read(saves, "game-1")[0].history.commands) - done
        assert status == -signal.SIGKILL and "damaged" not in output
        assert answered <= saved <= answered + 1
        done += saved
    return done


def test_after_each_of_200_kills_the_save_opens_with_every_action_that_was_answered(desk):
    """Forking is much quicker from a fresh process than from this one, which holds a great deal."""
    desk.begin(typed=())
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        done = fresh.submit(kill_200_times, desk.saves, desk.school).result()
    assert done > 0 and desk.play(typed=["wait"]).replies[-1]["ok"]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_at_the_prompt_leaves_cleanly_with_the_game_saved(desk, number):
    child = Forked(desk.words("--json", *desk.new_game))
    child.type("wait")
    assert child.screen.readline() and child.screen.readline()
    os.kill(child.pid, number)
    assert child.wait() == (0, "")
    assert commands_saved(desk) == ["wait"]


def signalled_within_a_command(*numbers):
    def prepare():
        apply = Game.apply

        def interrupted(game, action):
            events = apply(game, action)
            for number in numbers:
                signal.raise_signal(number)
            return events

        Game.apply = interrupted

    return prepare


@pytest.mark.parametrize(
    ("numbers", "kept"), [([signal.SIGINT], ["wait"]), ([signal.SIGTERM], ["wait"]), ([signal.SIGINT] * 2, [])]
)
def test_a_signal_within_a_command_lets_it_finish_and_a_second_ctrl_c_abandons_it(desk, numbers, kept):
    child = Forked(desk.words(*desk.new_game), signalled_within_a_command(*numbers))
    child.type("wait", "wait")
    status, output = child.wait()
    assert status == 0 and "Saved as 'game-1'" in output
    assert commands_saved(desk) == kept


@pytest.mark.parametrize("way", ["ctrl-c", "ctrl-d", "terminate", "close"])
def test_the_repl_in_a_terminal_saves_and_leaves_cleanly(desk, way):
    errors = desk.root / "errors"
    words = ["-c", f'exec "$@" 2>"{errors}"', "sh", *COMMAND, *desk.words(*desk.new_game)]
    child = pexpect.spawn(
        "sh", words, timeout=120, dimensions=(80, 100), env=os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    )
    child.expect_exact(AT_THE_PROMPT)
    child.send("go yard\r")
    child.expect("Cobbles")
    child.expect_exact(AT_THE_PROMPT)
    if way == "close":
        child.ptyproc.fileobj.close()
    else:
        child.kill(signal.SIGTERM) if way == "terminate" else child.sendcontrol(way[-1])
        child.expect("Saved as")
        child.expect(pexpect.EOF)
    assert child.wait() == 0 and "Traceback" not in errors.read_text()
    assert commands_saved(desk) == ["go to the yard"]


def test_a_signal_that_lands_inside_one_of_the_prompts_own_tasks_leaves_cleanly(desk):
    program = """
import signal
from prompt_toolkit.history import InMemoryHistory
from game.cli import main

def signalled(history):
    signal.raise_signal(signal.SIGTERM)
    return []

InMemoryHistory.load_history_strings = signalled
raise SystemExit(main())
"""
    words = ["-c", program, *desk.words(*desk.new_game)]
    child = pexpect.spawn(
        sys.executable, words, timeout=120, env=os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    )
    shown = child.read().decode()
    assert child.wait() == 0 and "Saved as" in shown and "Traceback" not in shown
