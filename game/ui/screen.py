"""Writing to the terminal, in colour when it wants it. Whatever is written here is text, never an escape code."""

import os
import re
import shutil
import sys
from collections.abc import Sequence, Sized

from game.content.problems import CONTROL
from game.text.page import MAX_WIDTH, Line, Page, Span, Style, lay_out, reworded, shown, unstyled

_STYLES: dict[Style, str] = {
    "": "", "title": "bold", "dim": "dim", "good": "ansigreen", "bad": "ansired", "roll": "ansicyan",
    "speech": "italic", "option": "bold ansiblue", "tip": "ansiyellow", "error": "ansired",
}  # fmt: skip
_UNSAFE_IN_JSON = re.compile(rf"{CONTROL.pattern}|[\u2028\u2029]")
_SIGNS = [
    (re.compile(pattern), word)
    for pattern, word in (
        (r"(?<!\S)\+ ?(?=\w)|(?<=\()\+(?=\d)", "plus "), (r"− ?(?=\w)", "minus "), (r" × (?=\d)", " times "),
        (r" = (?=\d)", " makes "), (r" v (?=\d)", " against "), (r" · ", "; "),
    )
]  # fmt: skip
_END_OF_LINE: Span = ("", "\n")


def wants_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def width() -> int:
    return min(shutil.get_terminal_size().columns - 1, MAX_WIDTH)


def _for_this_terminal(text: str) -> str:
    if "`" not in text or not (sys.stdout.isatty() or sys.stderr.isatty()):
        return text
    from game.ui.launcher import as_typed_here

    return as_typed_here(text)


def in_words(text: str) -> str:
    """Text with its arithmetic signs spelt out, because screen readers skip them."""
    for sign, word in _SIGNS:
        text = sign.sub(word, text)
    return text


def render(page: Page, plain: bool = False) -> list[Line]:
    """A page as lines for this terminal. Plain output has no pictures."""
    return list(lay_out(reworded(page, _for_this_terminal), width(), pictures=not plain))


def _write_in_colour(lines: Sequence[Line]) -> None:
    from prompt_toolkit import print_formatted_text  # slow to import, and plain output does without it
    from prompt_toolkit.formatted_text import FormattedText

    spans = [(_STYLES[style], text) for line in lines for style, text in [*line, _END_OF_LINE]]
    print_formatted_text(FormattedText(spans), end="", include_default_pygments_style=False)


def write(lines: Sequence[Line], plain: bool = False) -> None:
    sys.stdout.flush()
    if wants_colour() and not plain:
        _write_in_colour(lines)
    else:
        print("".join(f"{unstyled(line)}\n" for line in lines), end="", flush=True)


def show(page: Page, plain: bool = False) -> None:
    write(render(page, plain), plain)


def say(text: str) -> None:
    """Print text that must not be wrapped, such as a path or a command to copy."""
    print(shown(text))


def say_json(document: str) -> None:
    """Print one line of JSON, escaping what JSON allows raw but a terminal or a line reader would act on."""
    print(_UNSAFE_IN_JSON.sub(lambda found: f"\\u{ord(found[0]):04x}", document), flush=True)


def complain(problem: object) -> None:
    """Print why a command failed, on standard error."""
    print(shown(_for_this_terminal(f"spellterm: {problem}")), file=sys.stderr)


def screenful(lines: Sequence[Sized], height: int, menu: int = 0) -> int:
    """How many lines to show before pausing: whole paragraphs, and no more than leaves the last screen full.

    The last `menu` lines are never split, however many they are.
    """
    if len(lines) <= max(height, menu + 1):
        return len(lines)
    most = min(height, len(lines) - menu - 1)
    breaks = [number for number in range(most // 2 or 1, most + 1) if not lines[number]]
    return next((number for number in breaks if len(lines) - number <= height), breaks[-1] if breaks else most)
