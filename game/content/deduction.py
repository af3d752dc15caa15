"""What clues leave standing, and the fewest that prove an answer."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from game.content.schema.casebook import Clue, Question
from game.content.schema.pack import Content


def standing(question: Question, clues: Iterable[Clue]) -> frozenset[str]:
    """The answers that none of the clues rules out."""
    left = frozenset(answer.id for answer in question.answers)
    for clue in clues:
        left = left.intersection(clue.fits.get(question.id, left)).difference(clue.rules_out.get(question.id, ()))
    return left


def telling(question: Question, answer: str, clues: Iterable[Clue]) -> dict[frozenset[str], list[Clue]]:
    """The clues that count against some other answer but not this one, grouped by what they leave standing."""
    groups: dict[frozenset[str], list[Clue]] = {}
    for clue in clues:
        if answer in (left := standing(question, [clue])) and len(left) < len(question.answers):
            groups.setdefault(left, []).append(clue)
    return groups


def proofs(question: Question, answer: str, clues: Sequence[Clue]) -> Iterator[tuple[Clue, ...]]:
    """Every set of the clues that can be attached and leaves only this answer, smallest first."""
    if standing(question, clues) == {answer}:
        sets = (each for size in range(1, question.evidence + 1) for each in combinations(clues, size))
        yield from (each for each in sets if standing(question, each) == {answer})


def proof(question: Question, answer: str, clues: Sequence[Clue]) -> tuple[Clue, ...]:
    """The fewest clues that can be attached and leave only this answer, earlier ones first. Empty if none do."""
    return next(proofs(question, answer, [alike[0] for alike in telling(question, answer, clues).values()]), ())


def suspect_question(content: Content) -> Question | None:
    """The first question whose answers are all characters."""
    people = content.characters
    return next((each for each in content.questions.values() if all(one.id in people for one in each.answers)), None)
