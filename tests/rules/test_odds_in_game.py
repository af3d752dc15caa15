import pytest

from game.console.odds import answer, chart, in_game, percent, usage
from game.content.problems import Refused
from game.text.page import as_text


@pytest.mark.parametrize(
    "typed",
    ["cast d10 9 --magic --take-time --bonus -1", "cast d10 9 magic take time bonus -1",
     "Take Time, magic, cast D10 9 --bonus=−1"],
)  # fmt: skip
def test_flags_work_with_or_without_dashes_and_in_any_place(tables, typed):
    assert in_game(tables, typed) == chart(answer(tables, ["cast", "d10", "9"], -1, magic=True, take_time=True))


@pytest.mark.parametrize("typed", ["", "  ", "help"])
def test_no_question_shows_the_usage(tables, typed):
    assert in_game(tables, typed) == usage()


@pytest.mark.parametrize("typed", ["attack bonus", "attack bonus two", "attack bonus 1001"])
def test_a_bonus_needs_a_number(tables, typed):
    with pytest.raises(Refused, match="bonus 2"):
        in_game(tables, typed)


@pytest.mark.parametrize(("width", "pictures"), [(80, False), (20, True)], ids=["plain", "narrow"])
def test_without_room_for_bars_every_figure_is_still_given(tables, width, pictures):
    shown = " ".join(as_text(in_game(tables, "attack"), width, pictures).split())
    assert "miss: 47.5%; hit: 47.5%; crit: 5%" in shown and shown.isascii()


def test_only_a_certainty_shows_as_0_or_100_percent():
    shown = [percent(chance) for chance in (0, 0.0004, 0.001, 0.65, 0.999, 0.9996, 1)]
    assert shown == ["0%", "<0.1%", "0.1%", "65%", "99.9%", ">99.9%", "100%"]
