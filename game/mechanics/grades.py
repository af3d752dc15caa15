"""Grades and the ranking of the year."""

import math

from msgspec.structs import replace

from game.rules import checks
from game.text.names import listed, ordinal
from game.world.person import Person, Record
from game.world.play import Play

PARTS = {"class work": "credit", "attendance": "attended", "exam tasks": "solved", "right answers": "right"}
"""The parts of a mark, each with the field of a `Record` that earns it."""


def grade(play: Play, record: Record, full: int = 100) -> int:
    work = record.credit, record.checks * play.tables.credit_span
    exams, answers = (record.solved, record.tasks), (record.right, record.asked)
    return checks.grade(play.tables, work, (record.attended, record.meetings), exams, answers, full)


def average_tenths(play: Play, person: Person) -> int:
    marks = [grade(play, record) for record in person.courses.values() if record.meetings]
    return sum(marks) * 10 // len(marks) if marks else 0


def average(play: Play, person: Person) -> int:
    return average_tenths(play, person) // 10


def ranking(play: Play) -> list[Person]:
    """The year, best first. Class work breaks ties."""

    def merit(person: Person) -> tuple[int, int]:
        return -average_tenths(play, person), -sum([record.credit for record in person.courses.values()])

    return sorted((*play.students, play.player), key=merit)


def standing(play: Play, person: Person) -> int:
    """A student's place when the rankings were last posted; before that, the middle of the year."""
    posted = play.state.ranking
    return posted.index(person.id) + 1 if person.id in posted else len(play.students) // 2 + 1


def last_standing(play: Play, person: Person) -> int:
    """A student's place the week before or, until there have been two rankings, their place now."""
    before = play.state.last_ranking
    return before.index(person.id) + 1 if person.id in before else standing(play, person)


def share_out(play: Play, person: Person, marks: int) -> dict[str, int]:
    """The courses to which marks from outside class go: the weakest, and the next when its class work is full."""
    records = person.courses
    begun = sorted((name for name in records if records[name].checks), key=lambda name: grade(play, records[name]))
    shares = {}
    for name in begun:
        room = max(0, records[name].checks - math.ceil(records[name].credit / play.tables.credit_span))
        if share := marks if name == begun[-1] else min(marks, room):
            shares[name] = share
            marks -= share
    return shares


def is_graded(play: Play) -> bool:
    return any(record.meetings for record in play.player.courses.values())


def class_position(play: Play) -> str:
    """The player's average and place in the year, as a sentence, with who is top."""
    order = ranking(play)
    place = [person.id for person in order].index(play.player.id)
    top = "" if not place else f" {order[0].called} is top, on {average(play, order[0])}."
    if place and average(play, order[0]) == average(play, play.player):
        top = f" {order[0].called} is top, by a fraction or by extra marks."
    return f"Average {average(play, play.player)}: {ordinal(place + 1)} of {len(order)}.{top}"


def _share(play: Play, person: Person, field: str) -> float:
    """The points of somebody's average that one part of their marks has earned."""
    begun = [record for record in person.courses.values() if record.meetings]
    hundredths = (grade(play, each, 10_000) - grade(play, replace(each, **{field: 0}), 10_000) for each in begun)
    return sum(hundredths) / (100 * len(begun)) if begun else 0


def comparison(play: Play, rival: Person) -> str:
    """Where the player's average loses and gains against a classmate's, worst first, as a sentence."""
    gaps = sorted(
        (_share(play, play.player, field) - _share(play, rival, field), name) for name, field in PARTS.items()
    )
    parts = [f"{gap:+.1f} on {name}".replace("-", "−") for gap, name in gaps if round(gap, 1)]
    return f"Against {rival.called}, you are {listed(parts) if parts else 'level on every part of the mark'}."


def explain_drop(play: Play) -> str:
    """If the player has fallen since the week before, how they compare with the best of those who went past."""
    now, before = standing(play, play.player), last_standing(play, play.player)
    if now <= before or not is_graded(play):
        return ""
    above = (play.person(name) for name in play.state.ranking[: now - 1])
    rival = next((each for each in above if last_standing(play, each) > before), None)
    return f"You were {ordinal(before)}. {comparison(play, rival)}" if rival else ""
