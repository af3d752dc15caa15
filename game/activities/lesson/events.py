"""What a class reports."""

from game.content.grammar import headed, noted, stopped, the
from game.mechanics import arithmetic
from game.text import names
from game.text.names import capital, counted, noun
from game.text.notices import Told
from game.text.page import Page, Para, title
from game.world.play import Play

_DIARY = (
    ("failed every check in {}", "would rather forget {}", "was lost in {} from the first word"),
    ("struggled in {}", "floundered in {}", "understood very little of {}"),
    ("muddled through {}", "followed about half of {}", "came out of {} roughly level"),
    ("did well in {}", "nearly had the measure of {}", "had a good day in {}"),
    ("sailed through {}", "had a steady hand in {}", "passed every check in {}"),
)
"""How a skipped lesson went, by the number of its checks that were passed."""


class Class(Told):
    """A lesson or an exam begins. `who` is the teacher."""

    course: str
    id: str
    who: str

    def page(self, play: Play) -> Page:
        session = play.content.lessons.get(self.id) or play.content.exams[self.id]
        heading = names.fill(play, session.title, course=self.course)
        return [title(f"{capital(noun(play, 'course', self.course))} with {names.who(play, self.who)}: {heading}")]


class ClassSpell(Told):
    spell: str

    def page(self, play: Play) -> Page:
        spell = play.spell(self.spell)
        summary = arithmetic.power_summary(play, spell)
        does = noted(names.fill(play, spell.text), stopped(capital(summary)))
        return [Para(f"Today's spell is {stopped(spell.name)} {does}", "dim")]


class Practising(Told):
    says = "You will have it by the end, but practising costs you this lesson's points, rewards and extra task."
    style = "dim"


class PractisingOnly(Told):
    says, style = "You will have it by the end, but it takes you the whole class.", "dim"


class Beat(Told):
    says, style = "Check {number} of 4", "dim"
    number: int


class Unanswered(Told):
    """A teacher's question goes by. `answer` is a right one, and `who` the student's neighbour."""

    style, brief = "dim", "lost the marks for a teacher's question"
    answer: str
    who: str
    course: str

    def phrase(self, play: Play) -> str:
        answer = stopped(names.fill(play, self.answer, self.who, self.course))
        return f"You leave the question, and its marks, to somebody else. The answer: {answer}"


class Lesson(Told):
    """A lesson is over."""

    id: str
    successes: int
    course: str
    points: int
    practised: bool

    def page(self, play: Play) -> Page:
        course = noun(play, "course", self.course)
        if self.practised:
            return [Para(f"{course}: spent practising, with no checks made.")]
        unit = "skill point" if play.books.bamomaki else "study point"
        earned = f", +{counted(self.points, unit)}" if self.points else ""
        return [Para(headed(capital(course), f"{self.successes} of 4 passed{earned}."), "good" if self.points else "")]


def lesson_phrase(play: Play, alike: list[Lesson]) -> str:
    """What a diary says of lessons that went equally well."""
    first = alike[0]
    entry = "spent {} practising" if first.practised else names.variant(play, _DIARY[first.successes], first.id)
    return entry.format(names.listed([noun(play, "course", lesson.course) for lesson in alike]))


class Absent(Told):
    """`amount` is the demerits, and `who` any friend who covered for the player."""

    in_summary = "sentence"
    course: str
    amount: int
    who: str
    exam: bool

    def page(self, play: Play) -> Page:
        cost = f" (+{counted(self.amount, 'demerit')})" if self.amount else ""
        missed = noun(play, "course", self.course)
        missed = f"{the(missed)} exam, and score nothing for it" if self.exam else missed
        cover = f", but {names.who(play, self.who)} answered the register for you" if self.who else ""
        return [Para(stopped(f"You missed {missed}{cover}{cost}"), "bad")]
