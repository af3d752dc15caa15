import msgspec
import pytest

from game.storage.migration import format_1
from game.world.frames import AnyFrame
from tests.play.table import LESSONS

PACK = LESSONS


def test_a_lesson_passes_through_four_rolls_with_the_approach_midway_and_the_extra_task_last(start):
    t, seen = start().until("morning", "tuesday"), []
    t.game.observer = lambda: seen.extend(frame.state for frame in t.game.state.stack[1:2])
    t.do("attend", "", dice=[9, 9]).do("keyword", "lux").choose("help")
    t.choose("go further")
    assert list(dict.fromkeys(seen))[:12] == [
        "opening", "check_1", "roll_1", "check_2", "roll_2", "approach",
        "check_3", "roll_3", "check_4", "roll_4", "extra_task", "closing",
    ]  # fmt: skip


def upgraded(*frames):
    stack = [{"activity": "", **frame} for frame in ({"type": "Break", "phase": "spent"}, *frames)]
    format_1.upgrade({"state": {"stack": stack}})
    return msgspec.convert(stack, list[AnyFrame])[1:]


@pytest.mark.parametrize(
    ("phase", "beat", "state"),
    [("beat", 0, "opening"), ("try", 0, "check_1"), ("rolled", 1, "roll_2"), ("beat", 2, "approach"),
     ("try", 3, "check_4"), ("close", 4, "extra_task"), ("done", 4, "closing")],
)  # fmt: skip
def test_a_lesson_saved_in_format_1_is_at_the_same_check(phase, beat, state):
    assert upgraded({"type": "Class", "phase": phase, "lesson": "glowing", "beat": beat})[0].state == state


def test_a_keyword_asked_in_free_time_in_format_1_ends_a_practice():
    practice, keyword = upgraded({"type": "Keyword", "phase": "start", "spell": "glow"})
    assert (practice.activity, practice.state, keyword.spell) == ("practice", "keyword", "glow")
