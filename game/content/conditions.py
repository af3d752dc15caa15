"""The condition language: comparisons of named facts, joined by and, or and not. It cannot run code."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any, Literal, Protocol, TypeVar

from msgspec import Struct

from game.content.facts import FACTS, SAME, SUM
from game.content.phrases import letter_pattern
from game.content.problems import suggestion
from game.content.schema.scripts import WORD
from game.rules.names import RANKS

MAX_LENGTH = 600
MAX_DEPTH = 12

MAX_TERMS = 16

_NAMEABLE = {name: fact for name, fact in FACTS.items() if name not in (WORD, SUM, SAME)}
KEYED = {name: fact.ids for name, fact in _NAMEABLE.items() if fact.ids}
"""Facts written `kind.id`, and the section that the id must come from."""
WORDS = {name: fact.words for name, fact in FACTS.items() if fact.words}
"""Facts that are a word, and the section that the word must come from."""
PLAIN = tuple(name for name, fact in _NAMEABLE.items() if not (fact.ids or fact.words))
IN_A_FIGHT = [name + ".ID" * bool(fact.ids) for name, fact in FACTS.items() if fact.follows == FACTS["round"].follows]
ROLE = "role"
"""The fact of a clause about somebody other than the player. Its key is the whole name, such as `rival.average`."""
ALWAYS_CAST = ("player", "who")
"""People whom any condition may name."""
OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    ">=": operator.ge, "<=": operator.le, "==": operator.eq, "!=": operator.ne, ">": operator.gt, "<": operator.lt,
}  # fmt: skip

_TOKEN = r"[<>!=]=|=[<>]|[0-9]+\b|{letter}+(?:\.{letter}+)*|[^\s'\"]"
_SPELLINGS = {"=": "==", "is": "==", "≥": ">=", "≤": "<=", "−": "-"}
_MIRRORED = {">=": "<=", "<=": ">=", ">": "<", "<": ">", "==": "==", "!=": "!="}
_BRACKETED_SUM = "Brackets go round whole comparisons. Write a sum without them, as in 'hp + money > 9'."
_SIGNS = {"+": 1, "-": -1}
_FOR_CHANCE = ("random", "rand", "roll", "dice", "percent", "d100", "chance")
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_CONSTANTS = {name: int(truth) for name, truth in _TRUTHS.items()} | {name: n for n, name in enumerate(RANKS, 1)}


class Clause(Struct, frozen=True, cache_hash=True):
    """One comparison. A bare name is the clause `name != 0`.

    Names on both sides are gathered into one fact, `SUM` or `SAME`, so that there is always one name and one value.
    """

    fact: str
    key: str
    op: str
    value: int | str

    @property
    def name(self) -> str:
        if self.fact == ROLE:
            return self.key
        return f"{self.fact}.{self.key}" if self.key else self.fact

    @property
    def written(self) -> str:
        """Its name as an author writes it."""
        if self.fact == SAME:
            return " == ".join(each.written for _, each in terms(self))
        return self.key if self.fact == SUM else f"flag.{self.key}" if self.fact == WORD else self.name

    @property
    def words(self) -> str:
        """The section that its value must come from, or nothing if it is a number."""
        if self.fact == ROLE:
            return Clause(*about_someone(self.key)[1:], "!=", 0).words
        return self.name if self.fact in FACTS and FACTS[self.fact].wordy else WORDS.get(self.fact, "")

    def __str__(self) -> str:
        if self.fact == SAME:
            return self.written if OPERATORS[self.op](1, self.value) else self.written.replace("==", "!=")
        if self.fact == SUM:
            left, right = (" + ".join(each.name for sign, each in terms(self) if sign == side) for side in (1, -1))
            op, number = self.op, int(self.value)
            if right and (number < 0 or (not number and op[0] == "<")):
                left, op, right, number = right, _MIRRORED[op], left, -number
            return f"{left} {op} " + (f"{right} + {number}" if right and number else right or str(number))
        return self.written if (self.op, self.value) == ("!=", 0) else f"{self.written} {self.op} {self.value}"


def named(name: str) -> Clause:
    """The clause that a bare name stands for."""
    fact, _, key = name.partition(".")
    if (fact not in FACTS or fact == "who") and ("." in key or key in FACTS):
        return Clause(ROLE, name, "!=", 0)
    return Clause(fact, key, "!=", 0)


@lru_cache(maxsize=4096)
def terms(clause: Clause) -> tuple[tuple[int, Clause], ...]:
    """The names that a clause reads, each with the sign that it is counted with."""
    if clause.fact == SAME:
        return tuple((1, named(name)) for name in clause.key.split())
    if clause.fact != SUM:
        return ((1, clause),)
    pieces = ["+", *clause.key.split()]
    return tuple((_SIGNS[sign], named(name)) for sign, name in zip(pieces[::2], pieces[1::2], strict=True))


def is_reserved(word: str) -> bool:
    """Whether a word after `flag.x ==` would be read as something else."""
    return word in (*PLAIN, *_CONSTANTS, *_SPELLINGS, "who", "not", "and", "or") or word.isdecimal()


class Group(Struct, frozen=True, cache_hash=True):
    join: Literal["and", "or", "not"]
    parts: tuple["Clause | Group", ...]

    def __str__(self) -> str:
        parts = [f"({part})" if isinstance(part, Group) and part.join != "not" else str(part) for part in self.parts]
        return f"not {parts[0]}" if self.join == "not" else f" {self.join} ".join(parts)


Expression = Clause | Group


class UnknownName(ValueError):
    """A name that is no fact. Whoever knows where it was written may have a better hint."""

    def __init__(self, name: str, hint: str) -> None:
        super().__init__(f"'{name}' is not something a condition can ask about. {hint}")
        self.name, self.hint = name, hint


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

    def peek(self) -> str:
        return self.tokens[-1] if self.tokens else ""

    def name(self) -> Clause:
        name = self.next("a name")
        if name.partition(".")[0] == ROLE:
            raise ValueError(f"'{name}' should start with the role's own name, as in 'rival.average'.")
        found = named(name)
        fact, key = about_someone(name)[1:] if found.fact == ROLE else (found.fact, found.key)
        if fact in (known := KEYED if key else (*PLAIN, *WORDS)) and fact != ROLE and "." not in key:
            return found
        hint = suggestion(
            fact,
            known,
            f"For a flag, write 'flag.{key or fact}', for a counter 'counter.{key or fact}', "
            f"for a skill 'skill.{key or fact}', for a spell 'knows.{key or fact}' "
            f"and for an item 'has.{key or fact}'.",
        )
        if fact in _FOR_CHANCE or re.fullmatch("[0-9]*d[0-9]+", name):
            hint = "For a 30% chance, write 'chance.any_name <= 30', which is rolled once a day."
        elif not key and fact in KEYED:
            hint = f"Say which, as in '{fact}.some_id'."
        raise UnknownName(name, hint)

    def operator(self) -> str:
        if (found := self.peek()) in ("=>", "=<"):
            raise ValueError(f"'{found}' is the wrong way round. Write `{found[::-1]}`.")
        if found in ("*", "/", "×", "%"):
            raise ValueError(f"A condition cannot use '{found}'. It can add and subtract, as in 'hp + hp > 10'.")
        op = self.tokens.pop() if found in OPERATORS else ""
        return "!=" if op == "==" and self.took("not") else op

    def side(self, against: str = "") -> tuple[list[tuple[int, Clause]], int]:
        """Names and numbers, added and subtracted: the names with their signs, and the total of the numbers."""
        names: list[tuple[int, Clause]] = []
        total = 0
        for _ in range(MAX_TERMS):
            sign = _SIGNS[self.tokens.pop()] if self.peek() in _SIGNS else 1
            if (word := self.peek()) == "(":
                raise ValueError(_BRACKETED_SUM)
            if word in _CONSTANTS or re.fullmatch("[0-9]{1,9}", word):
                total += sign * (_CONSTANTS[self.tokens.pop()] if word in _CONSTANTS else int(self.tokens.pop()))
            elif against and "." not in word and word not in (*PLAIN, *_FOR_CHANCE):
                word = self.next("a value")
                raise ValueError(f"'{against}' is a number, so compare it with a number, not '{word}'.")
            else:
                names.append((sign, self.name()))
            if self.peek() not in _SIGNS:
                return names, total
        raise ValueError(f"The condition adds up more than {MAX_TERMS} things. Keep a total in a counter.")

    def compares_words(self, name: Clause, op: str) -> bool:
        """A flag may hold a word or a number, so it depends on what comes next."""
        if name.fact != "flag" or op not in ("==", "!="):
            return bool(name.words)
        word = self.peek()
        if "." in word:
            return bool(named(word).words)
        return word == "who" or (word[:1].isalnum() and not is_reserved(word))

    def words(self, name: Clause, op: str) -> Clause:
        if op not in ("==", "!="):
            raise ValueError(f"'{name.name}' is a word, so compare it with == or !=.")
        name = _as_word(name)
        if "." not in self.peek() and not (name.key and self.peek() == "who"):
            return Clause(name.fact, name.key, op, self.next("a value"))
        if not (other := _as_word(self.name())).words:
            raise ValueError(f"'{name.written}' is a word and '{other.name}' is a number. Compare it with a word.")
        return Clause(SAME, f"{name.name} {other.name}", "!=" if op == "==" else "==", 0)

    def clause(self) -> Clause:
        left, less = self.side()
        op = self.operator()
        if len(left) == 1 and left[0][0] == 1 and not less:
            name = left[0][1]
            if self.compares_words(name, op):
                return self.words(name, op)
            if not op:
                return name
            if self.peek() in _TRUTHS and op in ("==", "!="):  # Any number but zero is true.
                return Clause(name.fact, name.key, "!=" if _TRUTHS[self.tokens.pop()] == (op == "==") else "==", 0)
        if not op and self.peek() == ")":
            raise ValueError(_BRACKETED_SUM)
        if not op:
            raise ValueError("A number or a sum must be compared with something, as in 'week >= 3'.")
        right, more = self.side(left[0][1].name if left else "")
        self.tokens += filter(None, [self.operator()])
        return _gathered([*left, *((-sign, each) for sign, each in right)], op, more - less)


def _as_word(name: Clause) -> Clause:
    return named(f"{WORD}.{name.key}") if name.fact == "flag" else name


def _gathered(names: list[tuple[int, Clause]], op: str, number: int) -> Clause:
    """One clause for a comparison of numbers. Its names are put in order, so that `a > b` and `b < a` are equal."""
    if not names:
        raise ValueError("This compares two plain numbers. Name something on one side, as in 'week >= 3'.")
    if word := next((each for _, each in names if each.words), None):
        raise ValueError(f"'{word.name}' is a word, so it cannot be added or compared with a number. Use == or !=.")
    if abs(number) >= 10**9:
        raise ValueError("The numbers in the condition are too large. Keep their total to nine digits.")
    (sign, first), *rest = sorted(names, key=lambda term: term[1].name)
    op, number = (op, number) if sign > 0 else (_MIRRORED[op], -number)
    if not rest:
        return Clause(first.fact, first.key, op, number)
    ordered = sorted(rest, key=lambda term: (term[1].name, term[0] != sign))
    key = "".join(f" {'+' if each_sign == sign else '-'} {each.name}" for each_sign, each in ordered)
    return Clause(SUM, first.name + key, op, number)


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


@lru_cache(maxsize=4096)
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
    elif clause.fact in (SUM, SAME):
        yield from (each for _, name in terms(clause) for each in mentions(name))
    else:
        if clause.key and clause.fact != "chance":
            yield FACTS[clause.fact].ids, clause.key
        if isinstance(clause.value, str):
            yield clause.words, clause.value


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
