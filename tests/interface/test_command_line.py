import json
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main


def shell(line):
    script = f"set -o pipefail; {sys.executable} -m game {line}"
    return subprocess.run(["bash", "-c", script], capture_output=True, text=True)


def test_a_flag_may_come_between_the_words_of_an_odds_question(capsys):
    assert main(["odds", "attribute", "--bonus", "-4", "12", "--json", "medium"]) == 0
    assert json.loads(capsys.readouterr().out)["chance"] == 0.55


def test_a_check_whose_reader_leaves_does_not_pass(tmp_path):
    (tmp_path / "bad.yaml").write_text("scenes: [{id: x}]")
    assert shell(f"check {tmp_path} | true").returncode != 0


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_output_that_cannot_be_written_is_an_error_without_a_traceback():
    done = shell("odds class 10 >/dev/full")
    assert (done.returncode, "Traceback" in done.stderr, "No space left" in done.stderr) == (2, False, True)


def test_no_standard_input_at_all_is_the_end_of_input(tmp_path):
    done = shell(f"play --new --quick --saves {tmp_path} <&-")
    assert (done.returncode, "Saved as" in done.stdout) == (0, True)
