"""Ten times the content, the cast or the term."""

import tracemalloc
from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import partial
from typing import Any

import msgspec
from msgspec.structs import replace

from benchmarks.measuring import Effort, Row, by_routine, cpu_seconds
from game.content.cache import load
from game.content.index import Campaign
from game.content.schema.pack import SECTIONS, Content
from game.content.walk import outcomes

TIMES, LIMIT = 10, 12
_NOT_COPIED = ("characters", "temperaments", "upheavals")
"""The cast has a measure of its own, and ten upheavals at once would be a different game."""


def more_content(content: Content) -> Content:
    """Ten copies of every entry, with each copy of a course getting its own lessons and exams."""

    def copy(entry: Any, number: int) -> Any:
        course = {"course": f"{entry.course}_{number}"} if hasattr(entry, "course") else {}
        elective = {"core": False} if hasattr(entry, "core") else {}
        return replace(entry, id=f"{entry.id}_{number}", **course, **elective)

    def grown(entries: dict[str, Any]) -> dict[str, Any]:
        copies = [copy(entry, number) for number in range(1, TIMES) for entry in entries.values()]
        return entries | {entry.id: entry for entry in copies}

    return replace(content, **{name: grown(getattr(content, name)) for name in SECTIONS if name not in _NOT_COPIED})


def more_cast(content: Content) -> Content:
    written = sum(character.role == "student" for character in content.characters.values())
    crowd = TIMES * (written + content.campaign.crowd) - written
    return replace(content, campaign=replace(content.campaign, crowd=crowd))


def more_term(content: Content) -> Content:
    """The timetable comes round ten times, so that no week is empty of classes, and no scene ends it early."""
    weeks = content.campaign.weeks

    def repeated(sessions: dict[str, Any]) -> dict[str, Any]:
        later = [
            replace(each, id=f"{each.id}_{turn}", week=each.week + turn * weeks)
            for turn in range(1, TIMES)
            for each in sessions.values()
        ]
        return sessions | {each.id: each for each in later}

    setting = replace(content.campaign, weeks=TIMES * weeks)
    longer = replace(content, campaign=setting, lessons=repeated(content.lessons), exams=repeated(content.exams))
    longer = deepcopy(longer)
    for _, outcome in outcomes(longer):
        outcome.end_term = False
    return longer


def _load_and_play(cached: bytes) -> None:
    campaign = Campaign(msgspec.msgpack.decode(cached, type=Content))
    assert by_routine(campaign, seed=1).play.now.week == campaign.setting.weeks, "the term was cut short"


def _cost(content: Content, repeats: int) -> tuple[float, int]:
    """The CPU seconds and peak bytes of loading cached content and playing a term of it."""
    work = partial(_load_and_play, msgspec.msgpack.encode(content))
    seconds = min(cpu_seconds(work) for _ in range(repeats))
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak


def measure(effort: Effort) -> Iterator[Row]:
    content = load().content
    seconds, peak = _cost(content, 3)
    growths: dict[str, Callable[[Content], Content]] = {"content": more_content, "cast": more_cast, "term": more_term}
    for name, grow in growths.items():
        more_seconds, more_peak = _cost(grow(content), effort.times(3))
        slower, larger = more_seconds / seconds, more_peak / peak
        result = f"{slower:.1f}× time, {larger:.1f}× memory"
        yield Row(f"Ten times the {name}", f"{LIMIT}× time and memory", result, max(slower, larger) <= LIMIT)
