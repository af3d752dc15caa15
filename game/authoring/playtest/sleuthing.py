"""How a bot fills in a theory, and gets a reply out of someone.

A proof is deduced from the clues in hand. Only a goal that asks for a lucky guess or a mistake looks up the answer.
"""

from collections.abc import Iterator, Mapping

from game.activities.casebook import interviews
from game.authoring.playtest.free_time import Actions
from game.content import deduction
from game.content.conditions import Clause, parse, requirements
from game.content.schema.casebook import ANY_CLUE, ANYONE, Question, Reply
from game.mechanics import facts, theories
from game.world.play import Play

PROOF_FACTS = ("proved", "solved")
THEORY_FACTS = ("claimed", "right", *PROOF_FACTS)
FEW = 2
"""With no more answers left than this, a bot looks for what would let it claim each."""


def _questions(play: Play, need: Clause) -> list[Question]:
    return [question for name, question in play.content.questions.items() if need.key in ("", name)]


def _standing(play: Play, question: Question) -> frozenset[str]:
    return deduction.standing(question, theories.held_clues(play).values())


def clues_for(play: Play, need: Clause) -> Iterator[Clause]:
    """What is worth finding for `proved.ID` or `solved`: whatever would rule out, or put on offer, an answer left."""
    for question in _questions(play, need) if need.fact in PROOF_FACTS else ():
        left = _standing(play, question)
        for clue in theories.existing_clues(play):
            if not left <= deduction.standing(question, [clue]):
                yield Clause("clue", clue.id, "!=", 0)
        for answer in (each for each in question.answers if each.id in left and each.when and len(left) <= FEW):
            yield from (part for part in requirements(parse(answer.when)) if isinstance(part, Clause))


def deduce(play: Play, question: Question) -> Actions:
    """Claim an answer that the clues in hand leave standing and, if it is the only one, attach its proof."""
    left = _standing(play, question)
    answer = next((each.id for each in theories.on_offer(play, question) if each.id in left), "")
    if answer != play.state.theory.get(question.id):
        yield "theory", question.id, f"{question.id}.{answer}"
    proof = deduction.proof(question, answer, list(theories.held_clues(play).values()))
    if proof and deduction.standing(question, there := theories.attached(play, question)) != {answer}:
        yield from (("detach", clue.id, question.id) for clue in there if clue not in proof)
        yield from (("attach", clue.id, question.id) for clue in proof if clue not in there)


def _answer(play: Play, question: Question, need: Clause, up: bool) -> str:
    """An answer that would meet the need, if there is one."""
    truth = theories.truth(play, question)
    if need.fact == "claimed" and need.op == "==":
        return str(need.value)
    if up and truth and need.fact != "claimed":
        return truth.id
    unwanted = need.value if need.fact == "claimed" else truth and truth.id
    return next((each.id for each in theories.on_offer(play, question) if each.id != unwanted), "")


def fill_in(play: Play, needs: Mapping[Clause, bool]) -> Actions:
    """Bring the theory as near to meeting the needs as the clues in hand allow. A proof comes before other needs."""
    asked: dict[str, tuple[Question, Clause, bool]] = {}
    for need, up in needs.items():
        for question in _questions(play, need) if need.fact in THEORY_FACTS else ():
            if question.id not in asked or (need.fact in PROOF_FACTS and up):
                asked[question.id] = question, need, up
    for question, need, up in asked.values():
        if up and need.fact in PROOF_FACTS:
            yield from deduce(play, question)
        elif (answer := _answer(play, question, need, up)) != play.state.theory.get(question.id):
            yield "theory", question.id, f"{question.id}.{answer}"


def seek_reply(play: Play, reply: Reply, needs: Mapping[Clause, bool]) -> Actions:
    """Nobody is faced or accused while a proof is still wanted."""
    if reply.shown and not interviews.REPLIED.of(play, reply.id):
        held = [name for name in theories.held_clues(play) if name in reply.shown or ANY_CLUE in reply.shown]
        yield from (("show", clue, reply.who) for clue in held[:1])
    elif any(up and need.fact in PROOF_FACTS and not facts.value(play, need) for need, up in needs.items()):
        return
    elif reply.confronted:
        yield "face", interviews.named_suspect(play) if reply.who == ANYONE else reply.who
    elif reply.accused:
        yield "accuse", interviews.named_suspect(play) or next(iter(interviews.suspects(play)), "")
