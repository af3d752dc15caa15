"""Text before it has a width: paragraphs, tables and pictures, and how they are laid out. Nothing is markup."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

Style = Literal["", "title", "dim", "good", "bad", "roll", "speech", "option", "tip", "error"]
Span = tuple[Style, str]
MIN_WIDTH = 20
MAX_WIDTH = 100


class Para(NamedTuple):
    text: str
    style: Style = ""
    indent: int = 0
    tight: bool = False
    """No blank line between this and a tight paragraph or a title before it."""


class Table(NamedTuple):
    """Aligned columns. The last one wraps, and when that leaves too little room each row runs on as a line."""

    rows: Sequence[Sequence[str]]
    styles: tuple[Style, ...] = ()
    indent: int = 2


class Picture(NamedTuple):
    """Lines that mean something only to the eye. Plain mode reads the caption instead."""

    lines: Sequence[str]
    caption: str = ""


Block = Para | Table | Picture
Page = list[Block]


def title(text: str) -> Para:
    return Para(text, "title")


def item(text: str, style: Style = "") -> Para:
    return Para(text, style, 2, True)


def cells(text: str) -> int:
    """How many columns of a terminal some text takes."""
    if text.isascii():
        return len(text)
    from wcwidth import width

    return width(text)


def wrap(text: str, width: int) -> list[str]:
    size = cells(text)
    if size <= width:
        return [text]
    if size == len(text):
        return textwrap.wrap(text, width, break_on_hyphens=False) or [""]
    from wcwidth import wrap as wrap_wide

    return wrap_wide(text, width) or [""]


def _table(table: Table, width: int) -> Iterator[list[Span]]:
    count = max(map(len, table.rows), default=0)
    styles: list[Style] = [table.styles[n] if n < len(table.styles) else "" for n in range(count)]
    widths = [max((cells(row[n]) for row in table.rows if n < len(row) - 1), default=0) for n in range(count - 1)]
    widths = [size + 2 if size else 0 for size in widths]
    margin = table.indent + sum(widths)
    longest = max((cells(row[-1]) for row in table.rows if len(row) == count), default=0)
    for row in table.rows:
        last = len(row) - 1
        if width - margin >= min(longest, 24):
            head = [(styles[n], row[n] + " " * (widths[n] - cells(row[n]))) for n in range(last)]
            start = table.indent + sum(widths[:last])
            first, *rest = wrap(row[last], max(1, width - start))
            yield [("", " " * table.indent), *head, (styles[last], first)]
            for line in rest:
                yield [(styles[last], " " * start + line)]
        else:
            first, *rest = wrap("  ".join(filter(None, row)), width - table.indent - 2)
            yield [("", " " * table.indent), (styles[0] if last < 2 else "", first)]
            for line in rest:
                yield [("", " " * (table.indent + 2) + line)]


def lay_out(page: Page, width: int, pictures: bool = True) -> Iterator[list[Span]]:
    """The lines of a page at a width, each as styled spans. An empty list is a blank line."""
    width = max(MIN_WIDTH, width)
    previous: Block | None = None
    for block in page:
        if isinstance(block, Picture) and (not pictures or max(map(cells, block.lines), default=0) > width):
            block = Para(block.caption)
        if not (block.text if isinstance(block, Para) else block[0]):
            continue
        after_title = isinstance(previous, Para) and previous.style == "title"
        tight = isinstance(block, Para) and block.tight
        listed = tight or isinstance(block, Table)
        if previous and not (listed and after_title) and not (tight and isinstance(previous, Para) and previous.tight):
            yield []
        if isinstance(block, Para):
            for line in wrap(block.text, width - block.indent):
                yield [(block.style, " " * block.indent + line)]
        elif isinstance(block, Table):
            yield from _table(block, width)
        else:
            for line in block.lines:
                yield [("", line)]
        previous = block


def as_text(page: Page, width: int = 10_000, pictures: bool = False) -> str:
    """A page without colour. At the default width nothing wraps."""
    return "\n".join("".join(text for _, text in line).rstrip() for line in lay_out(page, width, pictures))
