"""The slips that most often break YAML, found line by line once the parser has refused a file."""

import re
from collections.abc import Iterator
from typing import NamedTuple

Slip = tuple[int, str]
"""A line's number, and what is wrong there."""

_LINE = re.compile(r"( *)((?:- +|-$)*)(?:([\w.][\w.,' \u0300-\u1fff-]{0,199}):(?: +|$))?(.*)")
_QUOTED = re.compile(r""""(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+'""")
_OPENING_PLACEHOLDER = re.compile(r"(\{[A-Za-z_.]+\}) *+[^#]")
_ANCHOR = re.compile(r"^&[\w-]+(?: +|$)")
_OPENING_SIGN = re.compile(r"\*(?![\w-]+ *(?:#.*)?$)|[&%@`,\]}]|[-?](?= )|\[(?=[^]\[]*\] *+[^#])")
_TEXT_AFTER_HEADER = re.compile(r"[>|][-+0-9]*+ *+[^#]")
_FALSE_DASH = re.compile(r"([–—−‐‑•·*+]) *([a-z_]+):(?: |$)|(-)([a-z_]+):(?: |$)")
_NO_SPACE = re.compile(r"([a-z_]+)(:(?!//)| *[=;：] *)(\S.*)")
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
    if _TEXT_AFTER_HEADER.match(value):
        return f"has text on the same line as its {value[0]}. {fix}"
    if line.key and (sign := _OPENING_SIGN.match(value)):
        cause = f"starts its text with {sign[0]}, which YAML reads as a sign and not as text."
    elif placeholder := _OPENING_PLACEHOLDER.match(value):
        cause = f"starts its text with {placeholder[1]}, and a brace there opens a set of keys."
    elif line.key and value[:1] not in "\"'{[#" and re.search(r":( |$)", value := value.partition(" #")[0]):
        cause = "has a second colon, which reads as another key."
    else:
        return ""
    if len(value) <= _SHOWN and not re.search(r'["\\]', value):
        fix = f'Put the text in quotes: `{lead} "{value}"`.'
    return f"{cause} {fix}"


def _out_of_line(line: _Line, column: int, other: int) -> Slip:
    side, fix = ("right", "Remove") if line.indent > column else ("left", "Add")
    gap = abs(line.indent - column)
    distance, spaces = ("one space", "a space") if gap == 1 else (f"{gap} spaces",) * 2
    message = f"is {distance} too far {side}. {fix} {spaces} before it, to line it up with line {other}."
    return line.number, f"{quoted(line.text)} {message}"


def _mended(line: _Line) -> tuple[_Line, str]:
    """A line whose dash or colon was mistyped, as it was meant, and what was wrong with it."""
    if line.key:
        return line, ""
    if not line.dashes and (found := _FALSE_DASH.match(line.value)):
        key = found[2] or found[4]
        cause = "has no space after its dash" if found[3] else f"starts with {found[1]}, which is not a plain hyphen"
        meant = line._replace(dashes="- ", key=key, value=line.value[found.end() :].lstrip())
        return meant, f"{cause}. Type `- {key}:`."
    if found := _NO_SPACE.fullmatch(line.value):
        cause = "has no space after its colon" if found[2] == ":" else f"has {found[2].strip()} in place of a colon"
        return line._replace(key=found[1], value=found[3]), f"{cause}. Write {quoted(f'{found[1]}: {found[3]}')}."
    return line, ""


def _is_header(value: str) -> bool:
    """Whether a value is the `>` or `|` that block text comes under."""
    return value.startswith((">", "|")) and not _TEXT_AFTER_HEADER.match(value)


def _is_prose(line: _Line, margins: list[int]) -> bool:
    """Whether a line after block text is more of that text. A key on a margin may have several words."""
    line, _ = _mended(line)
    keyed = line.key.isidentifier() or (line.key.islower() and line.indent in margins)
    return not line.dashes and not keyed and "\t" not in line.text and line.value != "```"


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
            runs_on = not self.nesting and line.indent > self.margins[-1].column
            line, wrong = (line, "") if runs_on else _mended(line)
            if not (wrong or runs_on or self.nesting):
                line, wrong = self.undashed(line)
            if wrong:
                yield line.number, f"{quoted(line.text)} {wrong}"
            if not (line.key or line.dashes):
                self.pass_brackets(line.value)
            elif runs_on and line.key and not (line.key.isidentifier() and line.key.islower()):
                fix = f"Put the text that starts on line {self.margins[-1].number} under `>`."
                yield line.number, f"{quoted(line.text)} has a colon, which reads as another key. {fix}"
            else:
                yield from self.entry(line)

    def entry(self, line: _Line) -> Iterator[Slip]:
        """A line with a key or a dash, and the lines of its value."""
        if margin := self.missed_margin(line):
            yield _out_of_line(line, margin.column, margin.number)
        self.settle(line, margin.column if margin else line.indent)
        self.nesting = line.value[:1] in ("", "#")
        if wrong := ("" if _is_header(line.value) else _in_value(line)) or self.pass_quotation(line):
            yield line.number, f"{quoted(line.text)} {wrong}"
        elif _is_header(line.value):
            yield from self.block(line)
        else:
            self.pass_brackets(line.value)

    def undashed(self, line: _Line) -> tuple[_Line, str]:
        """A key that stands where only dashes do, as it was meant, and what was wrong with it."""
        level = [each for each in self.margins if each.column == line.indent]
        if line.key in ("id", "label") and not line.dashes and level and all(each.dashed for each in level):
            return line._replace(dashes="- "), f"has no dash. Start it with `- `, like line {level[-1].number}."
        return line, ""

    def missed_margin(self, line: _Line) -> _Margin | None:
        if self.nesting and (not self.margins or line.indent >= self.margins[-1].column):
            return None
        alike = [each for each in reversed(self.margins) if each.dashed == bool(line.dashes)]
        if any(each.column == line.indent for each in alike):
            return self.left_behind(line, alike)
        if line.dashes and not line.key:
            alike = [each for each in alike if abs(each.column - line.indent) == 1]
        return min(alike, key=lambda each: abs(each.column - line.indent), default=None)

    def left_behind(self, line: _Line, margins: list[_Margin]) -> _Margin | None:
        """The margin of the keys on both sides of a line that has a value of its own and stands to their left."""
        after = self.ahead[-1] if self.ahead else line
        if line.dashes or line.value[:1] in ("", *"#>|{[\"'") or after.dashes or not after.key.isidentifier():
            return None
        return next((each for each in margins if each.column == after.indent > line.indent), None)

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

    def block(self, header: _Line) -> Iterator[Slip]:
        """Pass over block text, in which only the indent can be wrong."""
        first = None
        while self.ahead and self.ahead[-1].indent > self.margins[-1].column:
            line = self.ahead[-1]
            first = first or line
            if line.indent < first.indent:
                if line.dashes or line.key.isidentifier():
                    return
                yield _out_of_line(line, first.indent, first.number)
                first = line
            self.ahead.pop()
        strays = []
        while self.ahead and _is_prose(self.ahead[-1], [each.column for each in self.margins]):
            strays.append(self.ahead.pop())
        if strays:
            fix = f"Indent it, and the rest of the text, further than `{header.key}:` on line {header.number}."
            yield strays[0].number, f"{quoted(strays[0].text)} is too far left to be part of the text. {fix}"

    def pass_brackets(self, value: str) -> None:
        depth = _brackets_left_open(value) if value.startswith(("{", "[")) else 0
        while depth > 0 and self.ahead:
            depth += _brackets_left_open(self.ahead.pop().text)

    def pass_quotation(self, line: _Line) -> str:
        """Pass over quoted text, and say so if it is never closed."""
        text = line.value
        if not text.startswith(('"', "'")) or _QUOTED.match(text):
            return ""
        while self.ahead and self.ahead[-1].indent > self.margins[-1].column:
            text += f" {self.ahead.pop().text}"
        return "" if _QUOTED.match(text) else f"opens a quotation and never closes it. End the text with {text[0]}."


def slips(text: str) -> Iterator[Slip]:
    """Every line with a mistyped dash, colon or indent, or with text that YAML cannot take as it stands."""
    return _Scan(text).slips()
