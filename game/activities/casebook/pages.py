"""The casebook's pages. They show what was seen, said and claimed, and never what follows from it."""

from game.activities.casebook import interviews
from game.content.deduction import suspect_question
from game.content.grammar import headed, stopped
from game.content.phrases import folded
from game.content.schema.casebook import Clue, Question, Solution
from game.mechanics import theories
from game.text.names import fill, listed, noun
from game.text.page import Page, Para, item, title
from game.world.play import Play

_NO_CASE = Para("There is no case to work on.")


def _entry(play: Play, clue: Clue) -> Para:
    return item(headed(noun(play, "clue", clue.id), fill(play, clue.text)))


def clues(play: Play) -> Page:
    found = [_entry(play, clue) for clue in theories.held_clues(play).values()]
    return [title("Clues"), *found] if found else []


def _question(play: Play, question: Question, with_answers: bool) -> Page:
    claim, evidence = theories.claim(play, question), theories.attached(play, question)
    answer = stopped(fill(play, claim.name)) if claim else "(no answer yet)"
    lines = [item(f"[{noun(play, 'question', question.id)}] {fill(play, question.name)} {answer}")]
    if claim or evidence:
        names = listed([noun(play, "clue", clue.id) for clue in evidence]) or "none"
        lines.append(Para(f"Evidence ({len(evidence)} of {question.evidence}): {names}", "dim", 4, True))
    if with_answers:
        offered = "; ".join(fill(play, each.name) for each in theories.on_offer(play, question))
        lines.append(Para(f"One of: {offered}", "dim", 4, True))
    return list(lines)


def _theory(play: Play, with_answers: bool) -> Page:
    questions = theories.open_questions(play).values()
    lines = [line for question in questions for line in _question(play, question, with_answers)]
    return [title("Your theory"), *lines] if lines else []


def theory(play: Play) -> Page:
    if not (questions := theories.open_questions(play)):
        return [_NO_CASE]
    first = noun(play, "question", next(iter(questions)))
    return [
        *_theory(play, with_answers=True),
        Para(
            f"`theory {first}` chooses an answer, and `attach CLUE to {first}` rests it on a clue. An answer is proved "
            "when its clues, between them, leave no other answer possible. Nothing here will tell you when they do.",
            "dim",
        ),
    ]


def casebook(play: Play) -> Page:
    if not (questions := theories.open_questions(play)):
        return clues(play) or [_NO_CASE]
    people = ["`suspects`", "`confront NAME`", "`accuse NAME`"] if interviews.suspects(play) else []
    commands = ["`theory`", "`show CLUE to NAME`", *people, f"`hint {noun(play, 'question', next(iter(questions)))}`"]
    return [
        *(clues(play) or [Para("You have no clues yet.")]),
        *_theory(play, with_answers=False),
        Para(f"Try {listed(commands, 'or')}.", "dim"),
    ]


def _mentions(play: Play, clue: Clue, suspect: Solution) -> bool:
    words = f" {folded(fill(play, f'{clue.name} {clue.text}').replace(chr(39), ' '))} "
    return any(f" {folded(name)} " in words for name in (suspect.id, suspect.name, *suspect.also))


def suspects(play: Play) -> Page:
    question = suspect_question(play.content)
    if question is None or not play.holds(question.when):
        return [Para("You have nobody to suspect.")]
    page: Page = [title("Suspects")]
    for suspect in theories.on_offer(play, question):
        page.append(item(headed(fill(play, suspect.name), fill(play, suspect.text))))
        named = [noun(play, "clue", c.id) for c in theories.held_clues(play).values() if _mentions(play, c, suspect)]
        page += [Para(f"Comes into: {'; '.join(named)}", "dim", 4, True)] if named else []
    return [*page, Para("`look CLUE` reads one again, and `casebook` all of them.", "dim")]
