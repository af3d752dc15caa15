"""Answering `odds` questions, at the command line or inside the game."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

from game.content.grammar import counted
from game.content.phrases import CONTROL, plain_words
from game.content.problems import Refused, suggestion
from game.content.schema.magic import Spell
from game.rules import casts, checks, odds
from game.rules.books import BAMOMAKI, BOTH, TEENS_ON_MANA, Book, Books
from game.rules.names import LEVELS, Level
from game.rules.tables import Tables
from game.text.page import Page, Para, Picture, Table, as_text, title

MAX_NUMBER = 1000
MAX_SIDES = 100
MAX_RATING = 20
MAX_BLOCKS = 500
BAR_WIDTH = 20
_PLACES = 12


class Odds(NamedTuple):
    question: str
    goal: str
    """What the chance is a chance of, such as "to pass"."""
    chance: float
    outcomes: dict[str, float]


Spells = Callable[[], Iterable[tuple[Spell, int]]]
"""Gives the spells that may be named, each with the learner's own modifier. It is called only if one is."""


class _Roll(NamedTuple):
    """The rules in force and the flags of a question."""

    tables: Tables
    bonus: int
    magic: bool
    take_time: bool
    spells: Spells

    @property
    def added(self) -> str:
        return f" {'+' if self.bonus > 0 else '-'} {abs(self.bonus)}" if self.bonus else ""

    @property
    def magic_die(self) -> str:
        return f" + magic d{self.tables.magic_die}" if self.magic else ""


def _quoted(word: str) -> str:
    return f"'{CONTROL.sub('?', word[:30])}'"


def _number(word: str, what: str, low: int, high: int) -> int:
    if not (re.fullmatch(r"[-+]?[0-9]{1,9}", word) and low <= int(word) <= high):
        raise ValueError(f"{_quoted(word)} is not {what}. Use a whole number from {low} to {high}.")
    return int(word)


def _sides(word: str) -> int:
    found = re.fullmatch(r"(?:1?d)?([0-9]{1,3})", word)
    if not (found and 2 <= int(found[1]) <= MAX_SIDES):
        raise ValueError(f"{_quoted(word)} is not a die. Use one from d2 to d{MAX_SIDES}, such as d8.")
    return int(found[1])


def _target(word: str, targets: dict[Level, int]) -> int:
    named = {level.replace("_", "-"): targets[level] for level in LEVELS}
    if word[0].isalpha() and word not in named:
        raise ValueError(f"{_quoted(word)} is not a difficulty. {suggestion(word, named)}")
    return named.get(word) or _number(word, "a target", 0, MAX_NUMBER)


def _attribute_base(tables: Tables, word: str) -> tuple[int, int]:
    """An attribute's value, and what it adds to the d20 once its modifier is counted."""
    value = _number(word, "an attribute's value", 1, tables.attribute_max)
    return value, value + checks.attribute_modifier(tables, value)


def _check(roll: _Roll, name: str, base: int, target: int) -> Odds:
    chance = odds.check(base + roll.bonus, target)
    arithmetic = f"d20 {'-' if base < 0 else '+'} {abs(base)}{roll.added} against {target}"
    return Odds(f"{name}: {arithmetic}", "to pass", chance, {"pass": chance, "fail": 1 - chance})


def _attribute(roll: _Roll, word: str, target: str) -> Odds:
    value, base = _attribute_base(roll.tables, word)
    return _check(roll, f"Attribute {value}", base, _target(target, roll.tables.attribute_targets))


def _skill(roll: _Roll, word: str, target: str) -> Odds:
    value = _number(word, "a skill's value", 0, roll.tables.skill_max)
    return _check(roll, f"Skill {value}", value, _target(target, roll.tables.skill_targets))


def _class(roll: _Roll, word: str) -> Odds:
    value, base = _attribute_base(roll.tables, word)
    target = roll.tables.attribute_targets[roll.tables.class_level]
    each = _check(roll, f"Checks passed in a class at Intellect {value}", base, target)
    outcomes, count = odds.lesson(each.chance), checks.CLASS_CHECKS
    return Odds(each.question, f"to pass all {count} without a reroll", outcomes[str(count)], outcomes)


def _spell_and_blocks(roll: _Roll, words: Sequence[str]) -> tuple[Spell, int, Sequence[str]]:
    """The spell that the words begin with, the learner's modifier for it, and the words left over."""
    spells = list(roll.spells())
    known = {plain_words(name.replace("_", " ")): each for each in spells for name in (each[0].id, each[0].name)}
    for length in range(len(words), 0, -1):
        if found := known.get(plain_words(" ".join(words[:length]).replace("_", " "))):
            return *found, words[length:]
    typed = " ".join(takewhile(lambda word: word != "in" and not word.isdigit(), words))
    hint = suggestion(typed, known, "Give a spell's name, or its rating.")
    raise ValueError(f"There is no spell called {_quoted(typed)}. {hint}")


def _learn(roll: _Roll, *words: str) -> Odds:
    if any(map(str.isalpha, words[0])):
        spell, own, rest = _spell_and_blocks(roll, words)
        name, rating, roll = f" {spell.name}", spell.rating, roll._replace(bonus=roll.bonus + own)
    else:
        name, rating, rest = "", _number(words[0], "a spell's rating", 0, MAX_RATING), words[1:]
    count, *extra = [word for word in rest if word not in ("in", "within", "block", "blocks")] or ["1"]
    if extra:
        raise ValueError("That is too many words.")
    blocks = _number(count, "a number of blocks", 1, MAX_BLOCKS)
    each = odds.learn(roll.tables, rating, roll.bonus)
    chance = each if blocks == 1 else 1 - (1 - each) ** blocks
    question = f"Learning{name}: d20{roll.added} above {rating}, on both dice of a pair"
    goal = "to learn it in one block" if blocks == 1 else f"to learn it within {counted(blocks, 'block')}"
    return Odds(question, goal, chance, {"learned": chance, "failed": 1 - chance})


def _attack(roll: _Roll) -> Odds:
    outcomes = odds.attack(roll.tables, roll.bonus)
    return Odds(f"Attack: d20{roll.added} against d20", "to hit", outcomes["hit"] + outcomes["crit"], outcomes)


def _cast(roll: _Roll, die: str, word: str) -> Odds:
    sides, target = _sides(die), _number(word.removeprefix("dc-"), "a cast's difficulty", 0, MAX_NUMBER)
    if word.startswith("dc-"):
        target = casts.difficulty_of_dc(roll.tables, target)
    thrown = roll.tables, sides, target - roll.bonus, roll.magic, roll.take_time
    dice = f"{sides // 2} (half of d{sides})" if roll.take_time else f"d{sides}"
    question = f"Cast: {dice}{roll.magic_die}{roll.added} against {target}"
    return Odds(question, "to succeed", odds.cast_chance(*thrown), odds.cast(*thrown))


def _contest(roll: _Roll, first: str, second: str) -> Odds:
    attacker, defender = _sides(first), _sides(second)
    thrown = roll.tables, attacker, defender, roll.bonus, roll.magic
    question = f"Contest: d{attacker}{roll.magic_die}{roll.added} against d{defender}"
    return Odds(question, "that the attacker wins", odds.contest_chance(*thrown), odds.contest(*thrown))


class _Kind(NamedTuple):
    work_out: Callable[..., Odds]
    slots: tuple[str, ...]
    example: str
    summary: str
    book: Book
    flags: tuple[str, ...] = ()


KINDS = {
    "attribute": _Kind(_attribute, ("VALUE", "TARGET"), "12 medium", "an attribute check", BAMOMAKI),
    "skill": _Kind(_skill, ("VALUE", "TARGET"), "30 45", "a skill check", BAMOMAKI),
    "class": _Kind(_class, ("INTELLECT",), "10", "the checks of a class", BAMOMAKI),
    "learn": _Kind(_learn, ("SPELL", "[BLOCKS]"), "8 3", "learning a spell, by name or rating", BAMOMAKI),
    "attack": _Kind(_attack, (), "", "an attack on the grid", BAMOMAKI),
    "cast": _Kind(
        _cast, ("DIE", "TARGET"), "d8 9", "a cast; takes --magic and --take-time", TEENS_ON_MANA, ("magic", "take-time")
    ),
    "contest": _Kind(
        _contest, ("DIE", "DIE"), "d12 d8", "attacker against defender; takes --magic", TEENS_ON_MANA, ("magic",)
    ),
}


def _form(name: str) -> str:
    return " ".join(("odds", name, *KINDS[name].slots))


def _kinds(books: Books) -> dict[str, _Kind]:
    return {name: kind for name, kind in KINDS.items() if books.has(kind.book)}


def usage(books: Books = BOTH) -> Page:
    kinds = _kinds(books)
    checks_take = " Checks also take easy, medium, hard or very-hard." if books.bamomaki else ""
    casts_take = " Casts also take `dc` and a number." if books.teens_on_mana else ""
    first = next(iter(kinds))
    return [
        title("Exact odds"),
        Table([(_form(name), kind.summary) for name, kind in kinds.items()], ("option",)),
        Para(f"TARGET is a number.{checks_take}{casts_take}"),
        Para(f"Each takes --bonus N, as in `odds {first} {kinds[first].example} --bonus 2`."),
    ]


def _tokens(text: str) -> list[str]:
    """The words of a question in lower case, with each two-word term joined by a hyphen."""
    text = text.casefold().replace("−", "-")
    for term in r"\b(very)[\s_-]*(hard)\b", r"\b(take)[\s_-]*(time)\b", r"\b(dc)[\s_-]*([0-9]+)\b":
        text = re.sub(term, r"\1-\2", text)
    return text.replace(",", " ").split()


def _work_out(roll: _Roll, name: str, given: list[str]) -> Odds:
    kind = KINDS[name]
    if len(given) != len(kind.slots) and not (name == "learn" and given):  # a spell's name may be several words
        raise ValueError("Something is missing." if len(given) < len(kind.slots) else "That is too many words.")
    for flag, raised in ("magic", roll.magic), ("take-time", roll.take_time):
        if raised and flag not in kind.flags:
            raise ValueError(f"--{flag} does not apply to `odds {name}`. Leave it out.")
    return kind.work_out(roll, *given)


def answer(
    tables: Tables,
    words: Sequence[str],
    bonus: int = 0,
    magic: bool = False,
    take_time: bool = False,
    books: Books = BOTH,
    spells: Spells = tuple,
) -> Odds:
    """The odds of a question such as `cast d8 9`. Raises Refused, with the usage, if it cannot be read."""
    name, *given = _tokens(" ".join(words)) or [""]
    if name not in (kinds := _kinds(books)):
        cause = f"There are no odds of {_quoted(name)}. {suggestion(name, kinds)}" if name else "Say what is rolled."
        raise Refused(f"{cause}\n\n{as_text(usage(books))}")
    try:
        found = _work_out(_Roll(tables, bonus, magic, take_time, spells), name, given)
    except ValueError as error:
        example = f", as in `odds {name} {KINDS[name].example}`" if KINDS[name].example else ""
        raise Refused(f"{error}\nUsage: {_form(name)}{example}.") from None
    outcomes = {outcome: round(chance, _PLACES) for outcome, chance in found.outcomes.items()}
    return found._replace(chance=round(found.chance, _PLACES), outcomes=outcomes)


def percent(chance: float) -> str:
    """To one decimal place. Rounding never makes a thing look certain or impossible."""
    if 0 < chance < 0.001:
        return "<0.1%"
    return ">99.9%" if 0.999 < chance < 1 else f"{round(chance * 100, 1):g}%"


def chart(result: Odds) -> Page:
    """A bar for each outcome. Plain mode, and a window too narrow for the bars, get the same figures in a sentence."""
    margin, tallest = max(map(len, result.outcomes)), max(result.outcomes.values())
    bars = [
        f"  {name:<{margin}}  {percent(chance):>6}  {'█' * round(BAR_WIDTH * chance / tallest)}"
        for name, chance in result.outcomes.items()
    ]
    caption = "; ".join(f"{name}: {percent(chance)}" for name, chance in result.outcomes.items())
    return [
        title(result.question),
        Para(f"{percent(result.chance)} {result.goal}", "roll", 2, tight=True),
        Picture(bars, f"Outcomes. {caption}."),
    ]


def in_game(tables: Tables, text: str, books: Books = BOTH, spells: Spells = tuple) -> Page:
    """The same questions as typed after `odds` in the game, where flags need no dashes."""
    tokens = iter(_tokens(text.replace("=", " ")))
    words, flags, bonus = [], set(), 0
    for token in tokens:
        flag = token.lstrip("-")
        if flag == "bonus":
            try:
                bonus += _number(next(tokens, ""), "a bonus", -MAX_NUMBER, MAX_NUMBER)
            except ValueError:
                raise Refused(f"`bonus` needs a whole number within {MAX_NUMBER} of 0, as in `bonus 2`.") from None
        elif flag in ("magic", "take-time"):
            flags.add(flag)
        else:
            words.append(token)
    if not words or words == ["help"]:
        return usage(books)
    return chart(answer(tables, words, bonus, "magic" in flags, "take-time" in flags, books, spells))
