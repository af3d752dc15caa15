"""The real REPL, in a pseudo-terminal."""

import os
import re
import subprocess
import sys

import pexpect

COLOUR = re.compile(r"\x1b\[(?:\d+;)*3[1-7]m")


def spawn(saves, *words, rows=80, **env):
    command = ["-m", "game", *words, "--saves", str(saves), "--seed", "3"]
    env = {k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "LINES", "COLUMNS")} | env
    env |= {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    return pexpect.spawn(sys.executable, command, env=env, encoding="utf-8", dimensions=(rows, 80), timeout=120)


def answer(child, expected, line):
    child.expect(expected)
    child.expect(">")
    child.send(line + "\r")


def test_a_newcomer_enrols_and_sits_a_class(tmp_path):
    child = spawn(tmp_path)
    answer(child, "New game", "1")
    answer(child, "Build your own", "build")
    answer(child, "Type your name", "Zoë")
    answer(child, "xe/xem/xyr", "she")
    answer(child, "Keep:", "")
    answer(child, "Fixed array", "10 10 10 10 12 10 10 10")
    for shown in ["80% of class checks", "Keep:", "the rest for me", "Swap two", "the rest for me", "Keep:", "Keep:"]:
        answer(child, shown, "")
    answer(child, "the rest for me", "")
    answer(child, "Top the year", "1")
    answer(child, "Sign the register", "")
    answer(child, "Monday preparation", "atten\t")
    while child.expect([r"Basics: \d of 4 passed", "1\\."]):
        answer(child, "", "1")
    child.expect(">")
    child.sendeof()
    child.expect("Saved as")
    child.expect(pexpect.EOF)
    child.close()
    assert child.exitstatus == 0


def first_screen(saves, **env):
    child = spawn(saves, "play", "--new", "--quick", **env)
    child.expect("More")
    child.terminate(force=True)
    return child.before


def test_colour_is_on_unless_no_color_is_set(tmp_path):
    assert COLOUR.search(first_screen(tmp_path))
    assert not COLOUR.search(first_screen(tmp_path, NO_COLOR="1"))


def test_a_long_passage_waits_for_enter_on_a_short_screen(tmp_path):
    child = spawn(tmp_path, "play", "--new", "--quick", rows=16)
    child.expect("Enter for more")
    assert "More…" not in child.before
    child.send("sheet\r")
    child.expect("More…")
    child.expect("Charisma")
    child.terminate(force=True)


def test_a_number_typed_before_the_menu_is_seen_only_turns_the_page(tmp_path):
    child = spawn(tmp_path, "play", "--new", "--quick", rows=16)
    child.expect("Enter for more")
    child.send("99\rsave mark\r")
    child.expect("Copied")
    child.terminate(force=True)
    assert "More…" in child.before and "Choose a number" not in child.before


def test_pasted_lines_are_a_command_each_and_stop_at_a_refusal(tmp_path):
    child = spawn(tmp_path, "play", "--new", "--quick", rows=200)
    answer(child, "More…", "\x1b[200~save first\r\ngo shop\n\nbuy salt\nxyzzy\nwait\n\x1b[201~")
    child.expect("You buy salt")
    child.expect("1 pasted line not run")
    child.terminate(force=True)
    assert "Time passes" not in child.before
    assert (tmp_path / "first.json").exists()


def test_a_pipe_gets_plain_text_and_its_unfinished_last_line_counts(tmp_path):
    command = [sys.executable, "-m", "game", "play", "--new", "--quick", "--saves", str(tmp_path)]
    done = subprocess.run(command, input="\ufefflook\r\n\r\nSHEET".encode(), capture_output=True, check=True)
    assert b"Charisma" in done.stdout
    assert b"\x1b" not in done.stdout
    assert b"don't know" not in done.stdout
