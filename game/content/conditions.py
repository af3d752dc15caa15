"""The condition language: comparisons of named facts, joined by and, or and not. It cannot run code."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any, Literal, Protocol, TypeVar

from msgspec import Struct

from game.content.facts import FACTS
from game.content.phrases import letter_pattern
from game.content.problems import suggestion
from game.rules.names import RANKS, SKILLS

MAX_LENGTH = 600
MAX_DEPTH = 12

KEYED = {name: fact.ids for name, fact in FACTS.items() if fact.ids}
"""Facts written `kind.id`, and the section that the id must come from."""
WORDS = {name: fact.words for name, fact in FACTS.items() if fact.words}
"""Facts that are a word, and the section that the word must come from."""
PLAIN = tuple(name for name, fact in FACTS.items() if not (fact.ids or fact.words))
ROLE = "role"
"""The fact of a clause about somebody other than the player. Its key is the whole name, such as `rival.average`."""
ALWAYS_CAST = ("player", "who")
"""People whom any condition may name."""
OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    ">=": operator.ge, "<=": operator.le, "==": operator.eq, "!=": operator.ne, ">": operator.gt, "<": operator.lt,
}  # fmt: skip

_TOKEN = r"[<>!=]=|=[<>]|-?[0-9]+\b|{letter}+(?:\.{letter}+)*|[^\s'\"]"
_SPELLINGS = {"=": "==", "is": "==", "≥": ">=", "≤": "<="}
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_CONSTANTS = {name: int(truth) for name, truth in _TRUTHS.items()} | {name: n for n, name in enumerate(RANKS, 1)}


class Clause(Struct, frozen=True, cache_hash=True):
    """One comparison. A bare name is the clause `name != 0`."""

    fact: str
    key: str
    op: str
    value: int | str

    @property
    def name(self) -> str:
        if self.fact == ROLE:
            return self.key
        return f"{self.fact}.{self.key}" if self.key else self.fact

    def __str__(self) -> str:
        return self.name if (self.op, self.value) == ("!=", 0) else f"{self.name} {self.op} {self.value}"


class Group(Struct, frozen=True, cache_hash=True):
    join: Literal["and", "or", "not"]
    parts: tuple["Clause | Group", ...]

    def __str__(self) -> str:
        parts = [f"({part})" if isinstance(part, Group) and part.join != "not" else str(part) for part in self.parts]
        return f"not {parts[0]}" if self.join == "not" else f" {self.join} ".join(parts)


Expression = Clause | Group


class _Parser:
    def __init__(self, text: str) -> None:
        tokens = re.findall(_TOKEN.format(letter=letter_pattern(text.casefold())), text.casefold())
        self.tokens = [_SPELLINGS.get(token, token) for token in reversed(tokens)]

    def took(self, token: str) -> bool:
        return self.tokens[-1:] == [token] and bool(self.tokens.pop())

    def next(self, wanted: str) -> str:
        if not self.tokens:
            raise ValueError(f"The condition stops where {wanted} should be. Finish it, as in 'week >= 3'.")
        return self.tokens.pop()

    def joined(self, join: Literal["and", "or"], depth: int) -> Expression:
        parts: list[Expression] = []
        while not parts or self.took(join):
            parts.append(self.joined("and", depth) if join == "or" else self.term(depth))
        return parts[0] if len(parts) == 1 else Group(join, tuple(parts))

    def term(self, depth: int) -> Expression:
        if depth > MAX_DEPTH:
            raise ValueError(f"The condition nests more than {MAX_DEPTH} deep. Split it with a flag.")
        if self.took("not"):
            return Group("not", (self.term(depth + 1),))
        if not self.took("("):
            return self.clause()
        inner = self.joined("or", depth + 1)
        if not self.took(")"):
            raise ValueError("A bracket in the condition is never closed. Add ')'.")
        return inner

    def clause(self) -> Clause:
        name = self.next("a name")
        person, _, asked = name.partition(".")
        if person == ROLE:
            raise ValueError(f"'{name}' should start with the role's own name, as in 'rival.average'.")
        if (person in ALWAYS_CAST or person not in FACTS) and ("." in asked or asked in FACTS):
            inner = self.comparison(asked)
            return Clause(ROLE, name, inner.op, inner.value)
        return self.comparison(name)

    def comparison(self, name: str) -> Clause:
        fact, _, key = name.partition(".")
        if fact not in (KEYED if key else (*PLAIN, *WORDS)):
            known = KEYED if key else (*PLAIN, *WORDS)
            hint = suggestion(fact, known, f"For a flag, write 'flag.{key or fact}'.")
            if not key and fact in KEYED:
                hint = f"Say which, as in '{fact}.some_id'."
            elif not key and fact in SKILLS:
                hint = f"Did you mean 'skill.{fact}'?"
            raise ValueError(f"'{name}' is not something a condition can ask about. {hint}")
        if self.tokens and (backwards := self.tokens[-1]) in ("=>", "=<"):
            raise ValueError(f"'{backwards}' is the wrong way round. Write `{backwards[::-1]}`.")
        wordy = not key and fact in WORDS
        op = self.tokens.pop() if self.tokens and self.tokens[-1] in OPERATORS else ""
        if op == "==" and self.took("not"):
            op = "!="
        if wordy and op not in ("==", "!="):
            raise ValueError(f"'{fact}' is a word, so compare it with == or !=.")
        if not op:
            return Clause(fact, key, "!=", 0)
        value = self.next("a value")
        if wordy:
            return Clause(fact, key, op, value)
        if value in _TRUTHS and op in ("==", "!="):  # Any number but zero is true.
            return Clause(fact, key, "!=" if _TRUTHS[value] == (op == "==") else "==", 0)
        if value not in _CONSTANTS and not re.fullmatch(r"-?[0-9]{1,9}", value):
            raise ValueError(f"'{name}' is a number, so compare it with a number, not '{value}'.")
        return Clause(fact, key, op, _CONSTANTS[value] if value in _CONSTANTS else int(value))


@lru_cache(maxsize=65536)
def parse(text: str) -> Expression:
    """Raises ValueError, with a message for the author, if the text is not a condition."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"The condition is longer than {MAX_LENGTH} characters. Split it with a flag.")
    parser = _Parser(text)
    expression = parser.joined("or", 0)
    if parser.tokens:
        raise ValueError(f"'{parser.tokens[-1]}' is unexpected in the condition. Join clauses with 'and' or 'or'.")
    return expression


def clauses(expression: Expression) -> Iterator[Clause]:
    if isinstance(expression, Clause):
        yield expression
    else:
        for part in expression.parts:
            yield from clauses(part)


def about_someone(key: str) -> tuple[str, str, str]:
    """The person, the fact and the fact's id in a name such as `rival.grade.botany`."""
    person, fact, rest = (*key.split(".", 2), "", "")[:3]
    return person, fact, rest


def mentions(clause: Clause) -> Iterator[tuple[str, str]]:
    """The ids that a clause names, each after its section."""
    if clause.fact == ROLE:
        person, fact, key = about_someone(clause.key)
        yield "characters", person
        yield from mentions(Clause(fact, key, clause.op, clause.value))
    elif clause.key:
        yield KEYED[clause.fact], clause.key
    elif isinstance(clause.value, str):
        yield WORDS[clause.fact], clause.value


def requirements(expression: Expression) -> tuple[Expression, ...]:
    """The parts that must all hold."""
    return expression.parts if isinstance(expression, Group) and expression.join == "and" else (expression,)


World = TypeVar("World", contravariant=True)
Subject = TypeVar("Subject", contravariant=True)


class Reader(Protocol[World, Subject]):
    """Reads one fact about a character in a game."""

    def __call__(self, world: World, subject: Subject, key: str, /) -> int | str: ...


def build(expression: Expression, readers: Mapping[str, Reader[World, Subject]]) -> Callable[[World, Subject], bool]:
    """Turn a parsed condition into a test."""
    if isinstance(expression, Clause):
        read, key, compare, value = readers[expression.fact], expression.key, OPERATORS[expression.op], expression.value
        return lambda world, subject: compare(read(world, subject, key), value)
    first = build(expression.parts[0], readers)
    if expression.join == "not":
        return lambda world, subject: not first(world, subject)
    others = expression.parts[1:]
    rest = build(others[0] if len(others) == 1 else Group(expression.join, others), readers)
    if expression.join == "and":
        return lambda world, subject: first(world, subject) and rest(world, subject)
    return lambda world, subject: first(world, subject) or rest(world, subject)
