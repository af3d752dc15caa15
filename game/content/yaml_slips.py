"""The slips that most often break YAML, found line by line once the parser has refused a file."""

import re
from collections.abc import Iterator
from typing import NamedTuple

Slip = tuple[int, str]
"""A line's number, and what is wrong there."""

_LINE = re.compile(r"( *)((?:- +|-$)*)(?:([\w.][\w. -]{0,59}):(?: +|$))?(.*)")
_QUOTED = re.compile(r""""(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+'""")
_OPENING_PLACEHOLDER = re.compile(r"(\{[A-Za-z_.]+\}) *+[^#]")
_ANCHOR = re.compile(r"^&\S+ *")
_SHOWN = 70


class _Line(NamedTuple):
    number: int
    text: str
    indent: int
    dashes: str
    key: str
    value: str

    @property
    def column(self) -> int:
        """Where its key or, failing that, its value starts."""
        return self.indent + len(self.dashes)


class _Margin(NamedTuple):
    """A column that later dashes, or later keys, must line up with."""

    column: int
    dashed: bool
    number: int


def quoted(line: str) -> str:
    """A line as a message shows it."""
    line = line.strip()
    return f"`{line[:_SHOWN]}{'…' * (len(line) > _SHOWN)}`"


def _lines(text: str) -> Iterator[_Line]:
    for number, line in enumerate(text.split("\n"), 1):
        found = _LINE.match(line.rstrip())
        if found and line.strip() and not line.lstrip().startswith(("#", "---")):
            yield _Line(number, line, len(found[1]), found[2], found[3] or "", _ANCHOR.sub("", found[4]))


def _in_value(line: _Line) -> str:
    """What is wrong with the text after a key or dash, if anything."""
    value, lead = line.value, f"{line.key}:" if line.key else "-"
    fix = f"Write `{lead} >` and put the text on the next line, indented further."
    if closed := _QUOTED.match(value):
        rest = value[closed.end() :].lstrip()
        if not rest or rest[0] == "#" or (rest[0] == ":" and not line.key):
            return ""
        return f"starts its text with a quotation mark, so the text ends at the next one. {fix}"
    if placeholder := _OPENING_PLACEHOLDER.match(value):
        cause = f"starts its text with {placeholder[1]}, and a brace there opens a set of keys."
    elif line.key and value[:1] not in "\"'{[#" and re.search(r":( |$)", value := value.partition(" #")[0]):
        cause = "has a second colon, which reads as another key."
    else:
        return ""
    if len(value) <= _SHOWN and not re.search(r'["\\]', value):
        fix = f'Put the text in quotes: `{lead} "{value}"`.'
    return f"{cause} {fix}"


def _one_off(line: _Line, column: int, other: int) -> Slip:
    side, fix = ("right", "Remove") if line.indent > column else ("left", "Add")
    message = f"is one space too far {side}. {fix} a space before it, to line it up with line {other}."
    return line.number, f"{quoted(line.text)} {message}"


def _brackets_left_open(text: str) -> int:
    return sum(map(text.count, "{[")) - sum(map(text.count, "}]"))


class _Scan:
    def __init__(self, text: str) -> None:
        self.ahead = list(_lines(text))[::-1]
        self.margins: list[_Margin] = []
        self.nesting = True
        """Whether the last line left its value to the lines below."""

    def slips(self) -> Iterator[Slip]:
        while self.ahead:
            line = self.ahead.pop()
            if not (line.key or line.dashes):
                self.pass_brackets(line.value)
                continue
            if margin := self.missed_margin(line):
                yield _one_off(line, margin.column, margin.number)
                self.settle(line, margin.column)
            else:
                self.settle(line, line.indent)
            self.nesting = line.value[:1] in ("", "#")
            if line.value[:1] in (">", "|"):
                yield from self.block()
            elif wrong := _in_value(line):
                yield line.number, f"{quoted(line.text)} {wrong}"
            else:
                self.pass_brackets(line.value)
                self.pass_quotation(line.value)

    def missed_margin(self, line: _Line) -> _Margin | None:
        if self.nesting and (not self.margins or line.indent >= self.margins[-1].column):
            return None
        alike = [each for each in reversed(self.margins) if each.dashed == bool(line.dashes)]
        if any(each.column == line.indent for each in alike):
            return None
        return next((each for each in alike if abs(each.column - line.indent) == 1), None)

    def settle(self, line: _Line, indent: int) -> None:
        """Record the margins that a line sets, as if it stood at this indent."""
        while self.margins and self.margins[-1][:2] >= (indent, bool(line.dashes)):
            self.margins.pop()
        if line.dashes:
            self.margins.append(_Margin(indent, True, line.number))
        if line.key:
            moved_together = line.dashes and self.ahead and self.ahead[-1].indent == line.column
            self.margins.append(
                _Margin(line.column if moved_together else indent + len(line.dashes), False, line.number)
            )

    def block(self) -> Iterator[Slip]:
        """Pass over block text, in which only the indent can be wrong."""
        first = None
        while self.ahead and self.ahead[-1].indent > self.margins[-1].column:
            line = self.ahead[-1]
            first = first or line
            if line.indent < first.indent:
                if line.dashes or line.key.isidentifier():
                    return
                if line.indent == first.indent - 1:
                    yield _one_off(line, first.indent, first.number)
                first = line
            self.ahead.pop()

    def pass_brackets(self, value: str) -> None:
        depth = _brackets_left_open(value) if value.startswith(("{", "[")) else 0
        while depth > 0 and self.ahead:
            depth += _brackets_left_open(self.ahead.pop().text)

    def pass_quotation(self, value: str) -> None:
        if value.startswith(('"', "'")) and not _QUOTED.match(value):
            while self.ahead and self.ahead[-1].indent > self.margins[-1].column:
                self.ahead.pop()


def slips(text: str) -> Iterator[Slip]:
    """Every line with a second colon, an opening quote or placeholder, or an indent one space off."""
    return _Scan(text).slips()
