"""What an exam reports."""

from game.text.names import capital, counted, noun
from game.text.notices import Told
from game.text.page import Page, Para
from game.world.play import Play


class Task(Told):
    says, style = "Task {number} of {total}", "dim"
    number: int
    total: int


class Exam(Told):
    """An exam is over."""

    in_summary = "sentence"
    id: str
    course: str
    successes: int
    total: int
    success: bool

    def page(self, play: Play) -> Page:
        verdict = f"{self.successes} of {counted(self.total, 'task')}, {'a pass' if self.success else 'a fail'}"
        return [
            Para(f"{capital(noun(play, 'course', self.course))} exam: {verdict}.", "good" if self.success else "bad")
        ]
