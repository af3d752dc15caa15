"""Reading out one answer of the player's theory, with what each attached clue does to its rivals."""

from collections.abc import Iterable

from game.content import deduction
from game.content.grammar import headed, stopped
from game.content.schema.casebook import Question
from game.mechanics import theories
from game.text.names import fill, listed, noun
from game.text.notices import Told
from game.text.page import Page, Para, item
from game.world.play import Play

_MOST_NAMED = 2


class Review(Told):
    """Unless it is `proved`, it reads the same whether or not the answer is right."""

    question: str
    answer: str
    clues: list[str]
    proved: bool

    def page(self, play: Play) -> Page:
        question = play.content.questions[self.question]
        answer = noun(play, "answer", f"{self.question}.{self.answer}") if self.answer else "You have left it blank"
        asked, names = fill(play, question.name), listed([noun(play, "clue", each) for each in self.clues])
        if not self.proved:
            evidence = stopped(f"It rests on: {names}") if names else "No clue is attached."
            return [Para(f"{asked} {stopped(answer)} {evidence}{self._doubt(play, question)}", "tip")]
        return [Para(asked, "tip"), *self._argument(play, question), Para(stopped(f"That leaves: {answer}"), "tip")]

    def _doubt(self, play: Play, question: Question) -> str:
        """A few of the other answers that the clues allow."""
        left = deduction.standing(question, (play.content.clues[name] for name in self.clues))
        rivals = [each.id for each in question.answers if each.id in left and each.id != self.answer]
        if not (self.clues and rivals):
            return ""
        return f" That leaves room for {_answers(play, question, rivals[:_MOST_NAMED])}."

    def _argument(self, play: Play, question: Question) -> Page:
        """A line for each clue. The one that shuts out the last rival is quoted."""
        lines: Page = []
        left = deduction.standing(question, ())
        for clue in (play.content.clues[name] for name in self.clues):
            struck = left - deduction.standing(question, [clue])
            left -= struck
            if not struck:
                said = "It was not needed."
            elif len(left) == 1:
                last = _answers(play, question, struck) if len(struck) <= _MOST_NAMED else "all the rest"
                said = f"{fill(play, clue.text).strip()} That rules out {last}."
            elif len(struck) > len(left):
                said = f"That allows only {_answers(play, question, left)}."
            else:
                said = f"That rules out {_answers(play, question, struck)}."
            lines.append(item(headed(noun(play, "clue", clue.id), said)))
        return lines


def _answers(play: Play, question: Question, among: Iterable[str]) -> str:
    """Answers that the player has not met are not named."""
    wanted = set(among)
    met = [f"'{fill(play, each.name)}'" for each in theories.on_offer(play, question) if each.id in wanted]
    return listed(met if len(met) == len(wanted) else [*met, "what you had not thought of"])


def review(play: Play, name: str) -> None:
    question = play.content.questions[name]
    claim, clues = theories.claim(play, question), [clue.id for clue in theories.attached(play, question)]
    proved = theories.is_proved(play, question)
    play.emit(Review(question=name, answer=claim.id if claim else "", clues=clues, proved=proved))
