"""Grades and the ranking of the year."""

from game.rules import checks
from game.text.names import ordinal
from game.world.person import Person, Record
from game.world.play import Play


def grade(play: Play, record: Record) -> int:
    work = record.credit, record.checks * play.tables.credit_span
    exams, answers = (record.solved, record.tasks), (record.right, record.asked)
    return checks.grade(play.tables, work, (record.attended, record.meetings), exams, answers)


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


def weakest(play: Play, person: Person) -> Record | None:
    """The record of the course, among those that have met, in which somebody does worst."""
    begun = [record for record in person.courses.values() if record.checks]
    return min(begun, key=lambda record: grade(play, record), default=None)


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
