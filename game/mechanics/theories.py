"""The player's theory: what it claims, what is attached to it, and whether that is right and proved."""

from game.content import deduction
from game.content.schema.casebook import Clue, Question, Solution
from game.mechanics.tallies import CLUE
from game.world.play import Play


def open_questions(play: Play) -> dict[str, Question]:
    return {name: each for name, each in play.content.questions.items() if play.holds(each.when)}


def on_offer(play: Play, question: Question) -> list[Solution]:
    return [answer for answer in question.answers if play.holds(answer.when)]


def held_clues(play: Play) -> dict[str, Clue]:
    """In the order in which they were found."""
    clues, found = play.content.clues, (mark.partition(".") for mark in play.state.marks)
    return {name: clues[name] for kind, _, name in found if kind == CLUE.name and name in clues}


def existing_clues(play: Play) -> list[Clue]:
    """Those that there are in this game, the ones already found first."""
    held = held_clues(play)
    unfound = (clue for clue in play.content.clues.values() if clue.id not in held and play.holds(clue.when))
    return [*held.values(), *unfound]


def claim(play: Play, question: Question) -> Solution | None:
    claimed = play.state.theory.get(question.id)
    return next((each for each in question.answers if each.id == claimed), None) if claimed else None


def attached(play: Play, question: Question) -> list[Clue]:
    clues, named = play.content.clues, play.state.evidence.get(question.id, ())
    return [clues[name] for name in named if name in clues and CLUE.of(play, name)][: question.evidence]


def truth(play: Play, question: Question) -> Solution | None:
    return next(
        (each for each in question.answers if each.right or (each.right_if and play.holds(each.right_if))), None
    )


def is_right(play: Play, question: Question) -> bool:
    answer = claim(play, question)
    return answer is not None and answer is truth(play, question)


def is_proved(play: Play, question: Question) -> bool:
    """Whether the claim is right, and the attached clues leave no other answer."""
    if not is_right(play, question):
        return False
    return deduction.standing(question, attached(play, question)) == {play.state.theory[question.id]}


def is_solved(play: Play) -> bool:
    questions = play.content.questions.values()
    return bool(questions) and all(is_proved(play, question) for question in questions)


def best_proof(play: Play, question: Question) -> tuple[Clue, ...]:
    """Clues that would prove the right answer: found ones alone if they will do. Empty if the game has none."""
    if (answer := truth(play, question)) is None:
        return ()
    held = list(held_clues(play).values())
    return deduction.proof(question, answer.id, held) or deduction.proof(question, answer.id, existing_clues(play))
