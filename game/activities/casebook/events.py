"""What the casebook reports. None of it says whether the player is right."""

from game.text.names import capital, fill, noun
from game.text.notices import Told
from game.text.page import Page, Para
from game.world.play import Play


class Theory(Told):
    question: str
    answer: str

    def phrase(self, play: Play) -> str:
        asked = fill(play, play.content.questions[self.question].name)
        return f"{asked} You write: {noun(play, 'answer', f'{self.question}.{self.answer}')}."


class Evidence(Told):
    """A clue has been attached to a question or taken off it, which leaves `room` for more."""

    question: str
    clue: str
    attached: bool
    room: int

    def phrase(self, play: Play) -> str:
        done = "Attached to" if self.attached else "Taken off"
        room = f"room for {self.room} more" if self.room else "no room for more"
        return f"{done} '{noun(play, 'question', self.question)}': {noun(play, 'clue', self.clue)} ({room})."


class Shown(Told):
    says, style = "You show {who} your note: {clue}.", "dim"
    who: str
    clue: str


class CaseHint(Told):
    question: str
    text: str
    last: bool

    def page(self, play: Play) -> Page:
        more = "" if self.last else f"`hint {noun(play, 'question', self.question)}` again says more."
        return [Para(capital(fill(play, self.text)), "tip"), Para(more, "dim")]
