"""Faults in a mystery: with every draw, the clues that can be found must fit exactly one theory."""

from collections.abc import Iterator
from itertools import islice, product

from game.authoring.analysis.gates import START, Gates
from game.authoring.analysis.graph import ContentGraph
from game.authoring.analysis.logic import Logic, from_date
from game.authoring.analysis.timeline import Timeline
from game.authoring.check.faults import Fault, Faults
from game.content import conditions, deduction
from game.content.conditions import Clause
from game.content.grammar import counted, listed
from game.content.problems import suggestion
from game.content.schema.casebook import Clue, Question
from game.content.schema.pack import Content
from game.content.walk import Route

MOST_CASES = 64
Case = tuple[Clause, ...]
"""A value for each draw that the mystery depends on."""


def _settled_conditions(content: Content) -> Iterator[tuple[Route, str]]:
    """The conditions that say which case is being played."""
    yield from ((("clues", name, "if"), clue.when) for name, clue in content.clues.items() if clue.when)
    for name, question in content.questions.items():
        for position, answer in enumerate(question.answers):
            if answer.right_if:
                yield ("questions", name, "answers", position, "right_if"), answer.right_if


def _clauses(text: str) -> Iterator[Clause]:
    return conditions.clauses(conditions.parse(text))


def cases(content: Content) -> list[Case]:
    asked = {each.key for _, text in _settled_conditions(content) for each in _clauses(text) if each.fact == "draw"}
    draws = [draw for draw in content.draws.values() if draw.id in asked]
    values = ([Clause("draw", draw.id, "==", value) for value in draw.dealt] for draw in draws)
    return list(islice(product(*values), MOST_CASES))


def findable(graph: ContentGraph, logic: Logic, start: int = 0) -> Iterator[tuple[Case, dict[str, int]]]:
    """Each case, with the first day of term, from 0, on which each clue can be found by looking from day `start`."""
    gates = graph.campaign.derived(Gates)
    over = {gate for gate in gates if not from_date(gate.window.dates, start)}
    drawn = [gate for gate in gates if any(each.fact == "draw" for text in gate.conditions for each in _clauses(text))]
    for case in cases(graph.content):
        timeline = Timeline(graph, logic)
        timeline.closed, timeline.given, timeline.queue = over, dict.fromkeys(drawn, case), [(start, START)]
        timeline.spread()
        existing = (name for name, clue in graph.content.clues.items() if _holds(logic, case, clue.when))
        yield case, {name: day for name in existing if (day := timeline.since.get(f"clue.{name}")) is not None}


def _holds(logic: Logic, case: Case, text: str) -> bool:
    return not text or logic.earliest([*case, conditions.parse(text)], logic.always) is not None


def _writing(content: Content) -> Faults:
    for route, text in _settled_conditions(content):
        if other := next((each for each in _clauses(text) if each.fact != "draw"), None):
            yield Fault(route, f"This may ask only about draws, which never change. Remove '{other}'.", "error")
    for name, question in content.questions.items():
        ids = [answer.id for answer in question.answers]
        for position in (n for n, each in enumerate(ids) if each in ids[:n]):
            message = f"Two answers have the id '{ids[position]}'. Rename one."
            yield Fault(("questions", name, "answers", position), message, "error")
    for name, clue in content.clues.items():
        for key, table in ("fits", clue.fits), ("rules_out", clue.rules_out):
            for asked in table.keys() & content.questions.keys():
                ids = [answer.id for answer in content.questions[asked].answers]
                for word in (each for each in table[asked] if each not in ids):
                    hint = suggestion(word, ids, f"Add it to the `answers` of '{asked}'.")
                    yield Fault(("clues", name, key), f"'{word}' is not an answer to '{asked}'. {hint}", "error")
    for name, reply in content.replies.items():
        if sum(map(bool, (reply.topic, reply.shown, reply.confronted, reply.accused))) != 1:
            fix = "Give it just one of `topic`, `shown`, `confronted: true` and `accused: true`."
            yield Fault(("replies", name), f"It is not clear what this replies to. {fix}", "error")
        elif (reply.confronted or reply.accused) and not deduction.suspect_question(content):
            fix = "Add one under `questions:` whose answers are all characters' ids."
            yield Fault(("replies", name), f"Nobody can be named, as no question lists suspects. {fix}")


def _question(logic: Logic, case: Case, question: Question, clues: list[Clue]) -> Faults:
    route, when = ("questions", question.id), f" when {' and '.join(map(str, case))}" if case else ""
    right = [
        each.id for each in question.answers if each.right or (each.right_if and _holds(logic, case, each.right_if))
    ]
    if len(right) != 1:
        fix = "Give exactly one `right: true`, or a `right_if` that holds."
        yield Fault(route, f"'{question.id}' has {counted(len(right), 'right answer')}{when}. {fix}", "error")
        return
    false = [clue for clue in clues if right[0] not in deduction.standing(question, [clue])]
    for clue in false:
        message = f"This rules out '{right[0]}', which is the right answer to '{question.id}'{when}."
        yield Fault(
            ("clues", clue.id), f"{message} Correct its `fits` or `rules_out`, or give it an `if`.", also=(route,)
        )
    if rivals := sorted(deduction.standing(question, (clue for clue in clues if clue not in false)) - {right[0]}):
        message = f"The clues that can be found{when} fit {listed(rivals)} as well as {right[0]}."
        yield Fault(route, f"{message} Give a clue `rules_out: {{{question.id}: [{rivals[0]}]}}`.")
    elif not deduction.proof(question, right[0], clues):
        message = f"It takes more than {counted(question.evidence, 'clue')} to prove '{question.id}'{when}."
        yield Fault(route, f"{message} Raise its `evidence`, or let one clue rule out more.")


def faults(graph: ContentGraph, logic: Logic) -> Faults:
    content = graph.content
    yield from (slips := list(_writing(content)))
    if not content.questions or any(each.level == "error" for each in slips):
        return
    for case, found in findable(graph, logic):
        clues = [content.clues[name] for name in found]
        for question in content.questions.values():
            yield from _question(logic, case, question, clues)
