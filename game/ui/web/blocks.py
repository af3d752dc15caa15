"""Pages as plain data, for a browser to draw. Every string in them is text, never markup."""

from collections.abc import Iterator
from typing import Any

from game.content.phrases import LINE_BREAK
from game.text.page import Page, Para, Picture, Table, shown

Data = dict[str, Any]


def text(words: str) -> str:
    return shown(words).replace(LINE_BREAK, "\n")


def _table(table: Table) -> Data:
    return {"kind": "table", "rows": [list(map(text, row)) for row in table.rows], "styles": table.styles}


def _picture(picture: Picture) -> Data:
    return {
        "kind": "picture",
        "lines": list(map(text, picture.lines)),
        "squares": picture.squares,
        "caption": text(picture.caption),
        "key": text(picture.key),
        "legend": picture.legend,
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
            yield from blocks([block.table] if block.table else [])
