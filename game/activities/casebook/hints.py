"""Hints on one question, which go from a nudge to the answer as they are asked for again."""

from game.activities.casebook import events
from game.activities.casebook.theory import QUESTION, closed
from game.content.schema.casebook import Question
from game.mechanics import theories
from game.mechanics.tallies import CLUE
from game.mechanics.verbs import Verbs
from game.text.names import counted, listed, noun
from game.world.play import Play
from game.world.records import Tally

FREE_TIME = Verbs()
_ASKED = Tally("hinted")
_WARNING = "The next hint gives the answer away."


def _ladder(play: Play, question: Question) -> tuple[str, list[str]]:
    """The hints as things stand, mildest first, and the clue that they are about, if one is still to be found."""
    answer, proof = theories.truth(play, question), theories.best_proof(play, question)
    if answer is None:
        return "", ["This question has no answer yet."]
    given_away = f"The answer is: {answer.name}."
    if wanted := [clue for clue in proof if not CLUE.of(play, clue.id)]:
        leads = ((clue.id, [each.text for each in clue.hints if play.holds(each.when)]) for clue in wanted)
        about, steps = next((lead for lead in leads if lead[1]), ("unfound", []))
        return about, [*steps, f"Your casebook does not settle this yet. {_WARNING}", given_away]
    if not proof:
        return "", [f"No clue settles this. {_WARNING}", given_away]
    names = [f"'{noun(play, 'clue', clue.id)}'" for clue in proof]
    return "", [
        f"Your casebook can settle this, with {counted(len(proof), 'clue')}. What does each answer need to be true?",
        f"Read {listed(names)} again, and see which answers are left. {_WARNING}",
        f"{given_away} Attach {listed(names)}.",
    ]


@FREE_TIME.add("ponder", QUESTION, barred=closed, also=("hint",), heading="casebook")
def ponder(play: Play, question: str) -> None:
    """Get a hint on one of the casebook's questions. Each is broader than the last. `hint QUESTION` is the same."""
    about, steps = _ladder(play, play.content.questions[question])
    key = f"{question}.{about}"
    step = min(_ASKED.of(play, key), len(steps) - 1)
    _ASKED.add(play, key)
    play.emit(events.CaseHint(question=question, text=steps[step], last=step == len(steps) - 1))
