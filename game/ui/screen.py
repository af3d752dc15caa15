"""Writing pages to standard output, in colour when it is a terminal that wants it."""

import os
import shutil
import sys

from game.text.page import MAX_WIDTH, Page, Span, Style, lay_out

_CODES: dict[Style, str] = {
    "title": "1", "dim": "2", "good": "32", "bad": "31", "roll": "36", "speech": "3", "option": "1;34", "tip": "33",
    "error": "31",
}  # fmt: skip


def wants_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def width() -> int:
    return min(shutil.get_terminal_size().columns - 1, MAX_WIDTH)


def _coloured(span: Span) -> str:
    style, text = span
    return f"\x1b[{_CODES[style]}m{text}\x1b[0m" if style and text else text


def render(page: Page, plain: bool = False) -> list[str]:
    """A page as lines for this terminal. Plain output has no colour or pictures."""
    paint = _coloured if wants_colour() and not plain else lambda span: span[1]
    return ["".join(map(paint, line)).rstrip() for line in lay_out(page, width(), pictures=not plain)]


def write(lines: list[str]) -> None:
    sys.stdout.write("".join(f"{line}\n" for line in lines))
    sys.stdout.flush()


def show(page: Page, plain: bool = False) -> None:
    write(render(page, plain))


def screenful(lines: list[str], height: int) -> int:
    """How many lines to show before pausing: whole paragraphs, and no more than leaves the last screen full."""
    if len(lines) <= height:
        return len(lines)
    breaks = [number for number in range(height // 2, height + 1) if not lines[number]]
    return next((number for number in breaks if len(lines) - number <= height), breaks[-1] if breaks else height)
