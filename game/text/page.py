"""Text before it has a width: paragraphs, tables and pictures, and how they are laid out. Nothing is markup."""

import textwrap
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, zip_longest
from typing import Literal, NamedTuple

from game.content.phrases import CONTROL, LINE_BREAK

Style = Literal["", "title", "dim", "good", "bad", "roll", "speech", "option", "tip", "error"]
Span = tuple[Style, str]
Line = list[Span]
MIN_WIDTH = 20
MAX_WIDTH = 100
ROOM_BESIDE = 46
_SQUARE_STYLES: dict[str, Style] = {
    "water": "roll", "hazard": "tip", "exit": "good", "mark": "option", "danger": "error", "foe": "bad", "ally": "good",
    "you": "title", "watched": "tip",
}  # fmt: skip


class Para(NamedTuple):
    text: str
    style: Style = ""
    indent: int = 0
    tight: bool = False
    """No blank line between this and a tight paragraph or a title before it."""


class Table(NamedTuple):
    """Aligned columns. The last one wraps, and when that leaves too little room it goes under the rest."""

    rows: Sequence[Sequence[str]]
    styles: tuple[Style, ...] = ()
    indent: int = 2
    spoken: Sequence[Sequence[str]] = ()
    """The rows for plain mode, where these ones say something by their layout alone."""
    taps: Sequence[str] = ()
    """The line that a tap on each row types, if any."""


class Square(NamedTuple):
    kinds: str
    """What is there, in words that a front end can colour by: "water", or "water danger foe"."""
    symbol: str
    tag: str = ""
    """Tells it from others with its symbol, where there is room."""
    tap: str = ""
    """The line that a tap on it types."""


class Picture(NamedTuple):
    """Lines that mean something only to the eye. Plain mode reads the caption instead."""

    lines: Sequence[str]
    caption: str = ""
    key: str = ""
    """What its symbols mean."""
    table: Table | None = None
    """Shown beside it if there is room, and otherwise after it or its caption."""
    squares: Sequence[Sequence[Square]] = ()
    """A map's rows, for a front end that can draw more than its lines."""
    legend: Sequence[tuple[Square, str]] = ()
    """The key to those squares."""


Block = Para | Table | Picture
Page = list[Block]


def title(text: str) -> Para:
    return Para(text, "title")


def item(text: str, style: Style = "") -> Para:
    return Para(text, style, 2, True)


def prose(text: str) -> Page:
    """A pack's text, with a paragraph for each newline."""
    return [Para(paragraph) for paragraph in text.split("\n") if paragraph.strip()]


def shown(text: str) -> str:
    """The text with a question mark for each character that would act on a terminal."""
    return CONTROL.sub("?", text)


def cells(text: str) -> int:
    """How many columns of a terminal some text takes."""
    if text.isascii():
        return len(text)
    from wcwidth import width

    return width(text)


def wrap(text: str, width: int) -> list[str]:
    """The lines of some text at a width. Those that it has already are kept."""
    if "\n" in text or LINE_BREAK in text:
        return [line for part in text.replace(LINE_BREAK, "\n").split("\n") for line in wrap(part, width)]
    size = cells(text)
    if size <= width:
        return [text]
    if size == len(text):
        return textwrap.wrap(text, width, break_on_hyphens=False) or [""]
    from wcwidth import wrap as wrap_wide

    return wrap_wide(text, width) or [""]


def _table(table: Table, width: int) -> Iterator[Line]:
    count = max(map(len, table.rows), default=0)
    styles: list[Style] = [table.styles[n] if n < len(table.styles) else "" for n in range(count)]
    widths = [max((cells(row[n]) for row in table.rows if n < len(row) - 1), default=0) for n in range(count - 1)]
    widths = [size + 2 if size else 0 for size in widths]
    margin = table.indent + sum(widths)
    longest = max((cells(row[-1]) for row in table.rows if len(row) == count), default=0)
    for row in table.rows:
        last = len(row) - 1
        if width - margin >= min(longest, 18):
            head = [(styles[n], row[n] + " " * (widths[n] - cells(row[n]))) for n in range(last)]
            start = table.indent + sum(widths[:last])
            first, *rest = wrap(row[last], max(1, width - start))
            yield [("", " " * table.indent), *head, (styles[last], first)]
            for line in rest:
                yield [(styles[last], " " * start + line)]
        else:
            whole = "  ".join(filter(None, row))
            if cells(whole) + table.indent <= width or not any(row[:last]):
                pieces = [(table.indent, whole)]
            else:
                pieces = [(table.indent, "  ".join(filter(None, row[:last]))), (table.indent + 4, row[last])]
            for indent, text in pieces:
                for line in wrap(text, width - indent) if text else ():
                    yield [(styles[last] if indent > table.indent else "", " " * indent + line)]


def _style_of(square: Square) -> Style:
    """That of the last of its kinds to have one, since a fighter stands on top of the ground."""
    return next((_SQUARE_STYLES[kind] for kind in reversed(square.kinds.split()) if kind in _SQUARE_STYLES), "dim")


def _beside(picture: Picture, width: int) -> Iterator[Line]:
    margin = max(map(cells, picture.lines)) + 1
    styles = {square.symbol: _style_of(square) for row in picture.squares for square in row}
    notes: Page = [*([picture.table] if picture.table else []), Para(picture.key, "dim", 2)]
    for line, note in zip_longest(picture.lines, lay_out(notes, width - margin)):
        padded = (line or "") + " " * (margin - cells(line or ""))
        runs = groupby(padded, lambda symbol: styles.get(symbol, ""))
        yield [*((style, "".join(symbols)) for style, symbols in runs), *(note or [])]


def _as_spoken(table: Table) -> Table:
    return table._replace(rows=table.spoken or table.rows)


def _fitted(page: Page, width: int, pictures: bool) -> Iterator[Block]:
    """The page, with any picture that has no room for its notes, or for itself, taken apart."""
    for block in page:
        if isinstance(block, Table) and not pictures:
            block = _as_spoken(block)
        if not isinstance(block, Picture) or (pictures and width - cells(block.lines[0]) >= ROOM_BESIDE):
            yield block
            continue
        if pictures and cells(block.lines[0]) <= width:
            yield from (Picture(block.lines, squares=block.squares), Para(block.key, "dim", 2))
            yield from [block.table] if block.table else []
        else:
            yield Para(block.caption)
            yield from [_as_spoken(block.table)] if block.table else []


def lay_out(page: Page, width: int, pictures: bool = True) -> Iterator[Line]:
    """The lines of a page at a width, each as styled spans that are safe to print. An empty list is a blank line."""
    for line in _lines(page, max(MIN_WIDTH, width), pictures):
        while line and not line[-1][1].strip():
            line.pop()
        yield [(style, shown(text)) for style, text in line]


def _lines(page: Page, width: int, pictures: bool) -> Iterator[Line]:
    previous: Block | None = None
    for block in _fitted(page, width, pictures):
        if not (block.text if isinstance(block, Para) else block[0]):
            continue
        after_title = isinstance(previous, Para) and previous.style == "title"
        tight = isinstance(block, Para) and block.tight
        listed = tight or not isinstance(block, Para)
        if previous and not (listed and after_title) and not (tight and isinstance(previous, Para) and previous.tight):
            yield []
        if isinstance(block, Para):
            for line in wrap(block.text, width - block.indent):
                yield [(block.style, " " * block.indent + line)]
        elif isinstance(block, Table):
            yield from _table(block, width)
        else:
            yield from _beside(block, width)
        previous = block


def unstyled(line: Line) -> str:
    return "".join(text for _, text in line).rstrip()


def as_text(page: Page, width: int = 10_000, pictures: bool = False) -> str:
    """A page without colour. At the default width nothing wraps."""
    return "\n".join(map(unstyled, lay_out(page, width, pictures)))


def from_text(text: str) -> list[Para]:
    """What `as_text` wrote, to be wrapped afresh. Indented lines are items, unless they are part of a verse."""
    page = []
    for block in text.split("\n\n"):
        lines = [line for line in block.split("\n") if line.strip()]
        if lines and lines[0][0] != " " and any(line[0] != " " for line in lines[1:]):
            page.append(Para(LINE_BREAK.join(lines)))
        else:
            page += [item(line.strip()) if line[0] == " " else Para(line) for line in lines]
    return page


def reworded(page: Page, change: Callable[[str], str]) -> Page:
    """The page with a change made to each of its texts, before they are wrapped."""

    def table(block: Table) -> Table:
        rows, spoken = ([[*map(change, row)] for row in each] for each in (block.rows, block.spoken))
        return block._replace(rows=rows, spoken=spoken)

    def one(block: Block) -> Block:
        if isinstance(block, Picture):
            return block._replace(caption=change(block.caption), table=block.table and table(block.table))
        return table(block) if isinstance(block, Table) else block._replace(text=change(block.text))

    return [*map(one, page)]
