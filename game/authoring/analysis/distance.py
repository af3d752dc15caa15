"""How far a condition is from holding in a game."""

from functools import lru_cache

from msgspec import Struct

from game.content.conditions import OPERATORS, Clause, Expression
from game.mechanics import facts
from game.world.play import Play


class Miss(Struct, frozen=True, order=True):
    """How far a requirement was from holding, the clause most to blame, and what its name stood at."""

    gap: int
    clause: str = ""
    value: str = ""


MET, UNMET = Miss(0), Miss(1)
_OPPOSITE = {">=": "<", "<": ">=", "<=": ">", ">": "<=", "==": "!=", "!=": "=="}


@lru_cache(maxsize=4096)
def negated(clause: Clause) -> Clause:
    return Clause(clause.fact, clause.key, _OPPOSITE[clause.op], clause.value)


@lru_cache(maxsize=2048)
def _miss(clause: Clause, value: int | str) -> Miss:
    if OPERATORS[clause.op](value, clause.value):
        return MET
    if isinstance(value, str) or clause.op == "!=" or not (clause.value or clause.op != "=="):
        return UNMET
    return Miss(abs(value - int(clause.value)) + (clause.op in ("<", ">")), clause.written, str(value))


def shortfall(play: Play, expression: Expression, wanted: bool = True) -> Miss:
    if isinstance(expression, Clause):
        return _miss(expression if wanted else negated(expression), facts.value(play, expression))
    if expression.join == "not":
        return shortfall(play, expression.parts[0], not wanted)
    misses = [shortfall(play, part, wanted) for part in expression.parts]
    if (expression.join == "and") == wanted:
        worst = max(misses)
        return Miss(sum(miss.gap for miss in misses), worst.clause, worst.value)
    return min(misses)
