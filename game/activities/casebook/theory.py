"""Filling in the theory: an answer to each question, and the clues that it rests on."""

from collections.abc import Iterator

from game.activities.casebook import events
from game.mechanics import theories
from game.mechanics.verbs import Slot, Verbs
from game.text.names import counted, listed, noun
from game.world.play import Play

FREE_TIME = Verbs()
QUESTION = Slot("question", theories.open_questions)
HELD_CLUE = Slot("clue", theories.held_clues)


def closed(play: Play) -> str | None:
    return None if theories.open_questions(play) else "There is no case to work on."


def _claims(play: Play) -> Iterator[tuple[str, str]]:
    """Each open question with each answer on offer, which is written `question.answer`."""
    for name, question in theories.open_questions(play).items():
        yield from ((name, f"{name}.{answer.id}") for answer in theories.on_offer(play, question))


def _misplaced(play: Play, question: str, answer: str) -> str | None:
    if answer.partition(".")[0] == question:
        return None
    return f"That answers another question. `theory {noun(play, 'question', question)}` lists this one's answers."


@FREE_TIME.add(
    "theory",
    QUESTION,
    Slot("answer", lambda play: [answer for _, answer in _claims(play)], dependent=True),
    barred=closed,
    refuse=_misplaced,
    offers=_claims,
    view="theory",
    heading="casebook",
)
def theory(play: Play, question: str, answer: str) -> None:
    """Write your answer to one of the casebook's questions, or change it. Alone, it shows your theory."""
    play.state.theory[question] = name = answer.partition(".")[2]
    play.emit(events.Theory(question=question, answer=name))


def _attached(play: Play, question: str) -> list[str]:
    return [clue.id for clue in theories.attached(play, play.content.questions[question])]


def _set_evidence(play: Play, question: str, clues: list[str], changed: str) -> None:
    play.state.evidence[question] = clues
    room = play.content.questions[question].evidence - len(clues)
    play.emit(events.Evidence(question=question, clue=changed, attached=changed in clues, room=room))


def _cannot_attach(play: Play, clue: str, question: str) -> str | None:
    there = _attached(play, question)
    if clue in there:
        return "That clue is attached there already."
    if len(there) < play.content.questions[question].evidence:
        return None
    names = listed([noun(play, "clue", each) for each in there], "or")
    return f"That question takes only {counted(len(there), 'clue')}. First `detach` {names}."


def _attachments(play: Play) -> Iterator[tuple[str, str]]:
    answered = [name for name in theories.open_questions(play) if name in play.state.theory]
    return ((clue, question) for question in answered for clue in theories.held_clues(play))


@FREE_TIME.add(
    "attach",
    HELD_CLUE,
    QUESTION.after("to"),
    barred=closed,
    refuse=_cannot_attach,
    offers=_attachments,
    also=("pin",),
    heading="casebook",
)
def attach(play: Play, clue: str, question: str) -> None:
    """Rest an answer on a clue. It is proved if its clues, between them, leave no other answer possible."""
    _set_evidence(play, question, [*_attached(play, question), clue], clue)


@FREE_TIME.add(
    "detach",
    HELD_CLUE,
    QUESTION.after("from"),
    barred=closed,
    refuse=lambda play, clue, question: None if clue in _attached(play, question) else "It is not attached there.",
    offers=lambda play: ((clue, name) for name in theories.open_questions(play) for clue in _attached(play, name)),
    assumes=True,
    also=("unpin",),
    heading="casebook",
)
def detach(play: Play, clue: str, question: str) -> None:
    """Take a clue off an answer. It stays in your casebook."""
    _set_evidence(play, question, [each for each in _attached(play, question) if each != clue], clue)
