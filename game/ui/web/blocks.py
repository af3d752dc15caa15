"""Pages as plain data, for a browser to draw. Every string in them is text, never markup."""

from collections.abc import Iterator
from typing import Any

from game.content.phrases import LINE_BREAK
from game.text.menu import Menu, MenuLine
from game.text.page import Page, Para, Picture, Table, shown

Data = dict[str, Any]


def text(words: str) -> str:
    return shown(words).replace(LINE_BREAK, "\n")


def _table(table: Table) -> Data:
    rows = [list(map(text, row)) for row in table.rows]
    return {"kind": "table", "rows": rows, "styles": table.styles, "taps": table.taps}


def _picture(picture: Picture) -> Data:
    return {
        "kind": "picture",
        "lines": list(map(text, picture.lines)),
        "squares": picture.squares,
        "caption": text(picture.caption),
        "key": text(picture.key),
        "legend": picture.legend,
        "notes": list(blocks([picture.table] if picture.table else [])),
    }


def blocks(page: Page) -> Iterator[Data]:
    for block in page:
        if isinstance(block, Para):
            if block.text:
                yield {"kind": "para", "text": text(block.text), "style": block.style, "indented": bool(block.indent)}
        elif isinstance(block, Table):
            if block.rows:
                yield _table(block)
        else:
            yield _picture(block)


def _option(number: str, label: str, note: str, line: str) -> Data:
    return {"number": number, "label": text(label), "note": text(note), "line": line}


def options(menu: Menu) -> list[Data]:
    """Each option with the line that a tap on it types. A locked one has none."""
    rows = (row for block in menu.page()[len(menu.above) :] if isinstance(block, Table) for row in block.rows)
    numbers = [*map(str, range(1, len(menu.entries) + 1)), *[""] * len(menu.locked)]
    return [_option(number, label, note, number) for number, (_, label, note) in zip(numbers, rows, strict=True)]


def toolbar(menu: Menu) -> list[Data]:
    """The options that always have the same place. One that is not on offer has no line."""
    numbers = {entry.action: str(number) for number, entry in enumerate(menu.entries, 1)}
    return [_option("", each.label, "", numbers.get(each.action, "")) for each in menu.toolbar]


def lines(entries: list[MenuLine]) -> list[Data]:
    """Options without numbers, whose actions are the words to type."""
    return [_option("", each.label, each.note, " ".join(each.action)) for each in entries]
