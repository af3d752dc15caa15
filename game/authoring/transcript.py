"""A game's journal as Markdown, in which nobody's text is taken for markup."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from game.content.problems import printable
from game.storage.record import Entry
from game.text import names

_MARKUP = re.compile(r"[\\`*_\[\]<>#|&~$@]|^[-+=:]|:(?=//)|(?<=www)\.", re.IGNORECASE)
_COLUMN_GAP = re.compile(" {2,}")
_NUMBERED = re.compile(r"^([0-9]+)([.)])")


def escaped(text: str) -> str:
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", " ".join(printable(text).split())))


def _blocks(text: str) -> Iterator[str]:
    """Indented lines, which are rolls, gains and tables, become lists."""
    for paragraph in text.split("\n\n"):
        for listed, lines in groupby(filter(str.strip, paragraph.split("\n")), lambda line: line.startswith(" ")):
            safe = [escaped(_COLUMN_GAP.sub(" · ", line.strip())) for line in lines]
            yield "- " + "\n- ".join(safe) if listed else "\n\n".join(safe)


def markdown(heading: str, days: Sequence[str], journal: Sequence[Entry]) -> str:
    """A section for each day, with each command quoted before what came of it."""
    blocks = [f"# {escaped(heading)}"]
    for date, entries in groupby(journal, lambda entry: entry.date):
        week, day = divmod(date, len(days))
        blocks.append(f"## Week {week + 1}, {escaped(names.stat(days[day]))}")
        for entry in entries:
            blocks += [f"> {escaped(entry.command)}"] * bool(entry.command) + list(_blocks(entry.text))
    return "\n\n".join(blocks) + "\n"
