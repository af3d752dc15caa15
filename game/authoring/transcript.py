"""A game's journal as Markdown, in which nobody's text is taken for markup."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from game.console.history import JournalEntry
from game.content.phrases import LINE_BREAK
from game.content.problems import printable
from game.text import names
from game.text.page import from_text

_MARKUP = re.compile(r"[\\`*_\[\]<>#|&~$@]|^[-+=:]|:(?=//)|(?<=www)\.", re.IGNORECASE)
_COLUMN_GAP = re.compile(" {2,}")
_NUMBERED = re.compile(r"^([0-9]+)([.)])")


def escaped(text: str) -> str:
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", " ".join(printable(text).split())))


def _line(text: str) -> str:
    return escaped(_COLUMN_GAP.sub(" · ", text.strip()))


def _blocks(text: str) -> Iterator[str]:
    """Indented lines, which are rolls, gains and tables, become lists."""
    for block in text.split("\n\n"):
        for indent, paragraphs in groupby(from_text(block), lambda paragraph: paragraph.indent):
            safe = ["\\\n".join(map(_line, paragraph.text.split(LINE_BREAK))) for paragraph in paragraphs]
            yield "- " + "\n- ".join(safe) if indent else "\n\n".join(safe)


def markdown(heading: str, days: Sequence[str], journal: Sequence[JournalEntry]) -> str:
    """A section for each day, with each command quoted before what came of it."""
    blocks = [f"# {escaped(heading)}"]
    for date, entries in groupby(journal, lambda entry: entry.date):
        week, day = divmod(date, len(days))
        blocks.append(f"## Week {week + 1}, {escaped(names.stat(days[day]))}")
        for entry in entries:
            blocks += [f"> {escaped(entry.command)}"] * bool(entry.command) + list(_blocks(entry.text))
    return "\n\n".join(blocks) + "\n"
