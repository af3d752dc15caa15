"""Writing pages to standard output, in colour when it is a terminal that wants it."""

import os
import shutil
import sys

from game.text.page import MAX_WIDTH, Page, Style, lay_out

_CODES: dict[Style, str] = {
    "title": "1", "dim": "2", "good": "32", "bad": "31", "roll": "36", "speech": "3", "option": "1;34", "tip": "33",
    "error": "31",
}  # fmt: skip


def wants_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def width() -> int:
    return min(shutil.get_terminal_size().columns - 1, MAX_WIDTH)


def show(page: Page, plain: bool = False) -> None:
    """Plain output has no colour or pictures."""
    colour, lines = wants_colour() and not plain, []
    for line in lay_out(page, width(), pictures=not plain):
        spans = (f"\x1b[{_CODES[style]}m{text}\x1b[0m" if colour and style and text else text for style, text in line)
        lines.append("".join(spans).rstrip() + "\n")
    sys.stdout.write("".join(lines))
    sys.stdout.flush()
