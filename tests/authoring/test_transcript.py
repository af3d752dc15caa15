import io

import pytest

from game.authoring.transcript import escaped
from tests.authoring.conftest import SIDING


def test_a_save_and_its_exported_script_have_the_same_transcript(spellterm, monkeypatch):
    typed = "shake on it\nstanding usual\nstanding scenes safest\nskip day\nexport game.txt\n"
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    spellterm(
        "play", "--saves", "saves", "--slot", "one", "--quick", "--seed", 2, "--name", "<b>*Al*", "--pack", SIDING
    )
    status, text = spellterm("transcript", "--saves", "saves", "--slot", "One")
    assert (status, text) == spellterm("transcript", "game.txt")
    assert text.startswith("# The Long Siding: \\<b\\>\\*Al\\*\n\n## Week 1, Upday\n") and "<b>" not in text
    assert "> choose Shake on it\n" in text and "What Coal Remembers" in text and "## Week 1, Downday" in text
    assert "Did you mean 'one'?" in spellterm("transcript", "--saves", "saves", "--slot", "onee")[1]


def test_a_script_that_goes_wrong_is_printed_as_far_as_it_got(replay):
    status, said = replay("shake on it", "expect week == 9", "frobnicate", command="transcript")
    assert status == 1 and "as a witness" in said and "test.txt:4" in said


def test_with_no_saves_there_is_nothing_to_print(spellterm):
    status, said = spellterm("transcript", "--saves", "none")
    assert status == 2 and "no saves" in said


@pytest.mark.parametrize(
    ("text", "safe"),
    [
        ("![x](http://a.example)", r"!\[x\](http\://a.example)"),
        ("# S&S", r"\# S\&S"),
        ("1. `a` _b_", r"1\. \`a\` \_b\_"),
        ("---", r"\---"),
        ("\x1b[2J", r"?\[2J"),
        ("Plain, well-made words.", "Plain, well-made words."),
    ],
)
def test_text_stays_text(text, safe):
    assert escaped(text) == safe
