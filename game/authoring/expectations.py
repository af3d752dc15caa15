"""Reading a script's `expect` lines. One that could be taken two ways is an error, so that it never passes unread."""

import re
import unicodedata
from difflib import SequenceMatcher
from typing import Literal

from game.content import conditions
from game.rules.names import ATTRIBUTES

Kind = Literal["text", "no text", "condition", "refused"]
_STRAIGHT = str.maketrans("‘’“”„−–—", '\'\'"""---', "`")
_QUOTED = re.compile(r"""(not\s*)?(["'])(.*)\2""", re.IGNORECASE)
_QUOTED_VALUE = re.compile(r"""(=|\bis|\bis not)\s*(["'])\w+\2""", re.IGNORECASE)
_NEVER_ZERO = ("week", "date", "standing", "attribute", "die", *ATTRIBUTES)
_ONE_TEXT = (
    "Expect one text on a line, with nothing outside its quotation marks, and put each other test on a line of its own."
    " If the text holds quotation marks, put the other kind round it."
)


def comparable(text: str) -> str:
    """The text without what makes no difference: case, line breaks, invisible characters and styles of punctuation."""
    visible = "".join(each for each in text if unicodedata.category(each) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", visible).translate(_STRAIGHT).casefold().split())


def _is_one_text(text: str, mark: str) -> bool:
    """Whether every quotation mark of this kind is an apostrophe, or one of a pair round speech."""
    text = re.sub(r"(?<=\w)'(?=\w)", "", text)
    return mark not in re.sub(rf"(?<![^\s(]){mark}[^\s{mark},][^{mark}]*(?<!\s){mark}", "", text)


def _check_condition(words: str) -> None:
    if re.search("[\"']", _QUOTED_VALUE.sub("", words)):
        raise ValueError(_ONE_TEXT)
    try:
        expression = conditions.parse(words)
    except ValueError as error:
        raise ValueError(f"{error} (To expect text, put it in quotation marks.)") from None
    for clause in conditions.clauses(expression):
        if clause.fact in _NEVER_ZERO and str(clause) == clause.name:
            raise ValueError(f"'{clause}' is never 0, so it tests nothing. Compare it with a number, or quote it.")


def read(words: str) -> tuple[Kind, str]:
    """What follows `expect`, as its kind and its text or condition. Raises ValueError if it has no one meaning."""
    straight = words.translate(_STRAIGHT)
    if quoted := _QUOTED.fullmatch(straight):
        negation, mark, text = quoted.groups()
        if "\\" in text:
            raise ValueError(f"A backslash has no meaning here. {_ONE_TEXT}")
        if not _is_one_text(text, mark):
            raise ValueError(_ONE_TEXT)
        if not comparable(text):
            raise ValueError("There is nothing between the quotation marks. Write the text to look for.")
        return "no text" if negation else "text", text
    if words.casefold() == "refused":
        return "refused", ""
    if not words:
        raise ValueError('Say what to expect: "some text", not "some text", a condition, or refused.')
    _check_condition(straight)
    return "condition", straight


def is_mistyped(word: str, rest: str) -> bool:
    """Whether a command looks like an expectation with a slip in its first word. Some prompts accept any text."""
    word = word.casefold()
    if word != "assert" and SequenceMatcher(None, word, "expect").ratio() < 0.8:
        return False
    try:
        read(rest)
    except ValueError:
        return False
    return True
