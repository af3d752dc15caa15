"""The calendar's side of a condition or a scene. Play, the checker, `why` and jumping all ask here."""

from collections.abc import Callable

from msgspec import Struct

from game.content.conditions import Clause, parse, requirements
from game.content.schema.pack import Content
from game.content.schema.school import Block
from game.content.schema.scripts import Exam, Lesson, Scene


class Moment(Struct, frozen=True):
    """One block of one day. Ticks number the term's blocks from 0, and dates its days."""

    tick: int
    date: int
    week: int
    day: str
    block: Block
    weekend: bool
    curfew: bool
    classes: dict[str, Lesson | Exam]
    moved: dict[str, str]


CLOCK_FACTS: dict[str, Callable[[Content, Moment, str], int | str]] = {
    "week": lambda content, moment, key: moment.week,
    "date": lambda content, moment, key: moment.date + 1,
    "day": lambda content, moment, key: moment.day,
    "block": lambda content, moment, key: moment.block.id,
    "weekend": lambda content, moment, key: moment.weekend,
    "during": lambda content, moment, key: moment.week in content.upheavals[key].weeks,
}
"""The names in a condition that depend on nothing but the time."""


def in_week(scene: Scene, week: int) -> bool:
    return not scene.weeks or week in scene.weeks


def first_date(scene: Scene, days_in_week: int) -> int:
    """The earliest date allowed by a scene's `weeks`, and by any `week >=` or `date >=` that its `if` requires."""
    dates = [(min(scene.weeks, default=1) - 1) * days_in_week]
    for need in requirements(parse(scene.when)) if scene.when else ():
        if isinstance(need, Clause) and need.op == ">=" and need.fact in ("week", "date"):
            dates.append((int(need.value) - 1) * (days_in_week if need.fact == "week" else 1))
    return max(dates)


def on_day(scene: Scene, day: str) -> bool:
    return not scene.days or day in scene.days


def in_block(scene: Scene, block: Block) -> bool:
    """A story or an everyday scene that names no blocks keeps out of the night."""
    if scene.blocks:
        return block.id in scene.blocks
    return block.kind != "night" or scene.kind not in ("story", "everyday")
