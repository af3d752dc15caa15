"""How a bot that knows the answers fills in a theory, and gets a reply out of someone."""

from collections.abc import Mapping

from game.activities.casebook import interviews
from game.authoring.playtest.free_time import Actions
from game.content.conditions import Clause
from game.content.schema.casebook import ANY_CLUE, ANYONE, Question, Reply
from game.mechanics import facts, theories
from game.world.play import Play

PROOF_FACTS = ("proved", "solved")
THEORY_FACTS = ("claimed", "right", *PROOF_FACTS)


def _questions(play: Play, need: Clause) -> list[Question]:
    return [question for name, question in play.content.questions.items() if need.key in ("", name)]


def clues_for(play: Play, need: Clause) -> list[Clause]:
    """What must be found before `proved.ID` or `solved` can hold."""
    proofs = (theories.best_proof(play, each) for each in _questions(play, need) if need.fact in PROOF_FACTS)
    return [Clause("clue", clue.id, "!=", 0) for proof in proofs for clue in proof]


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
        if (answer := _answer(play, question, need, up)) != play.state.theory.get(question.id):
            yield "theory", question.id, f"{question.id}.{answer}"
        if up and need.fact in PROOF_FACTS and not theories.is_proved(play, question):
            proof, there = theories.best_proof(play, question), theories.attached(play, question)
            yield from (("detach", clue.id, question.id) for clue in there if clue not in proof)
            yield from (("attach", clue.id, question.id) for clue in proof if clue not in there)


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
