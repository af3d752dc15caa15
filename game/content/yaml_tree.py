"""Reading YAML strictly: every scalar stays text, every node keeps its line, and size has limits."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any, cast

import yaml

from game.content import yaml_slips
from game.content.problems import Problem, Refused, Spot, problem

MAX_BYTES = 2_000_000
MAX_DEPTH = 32
MAX_NODES = 200_000
"""Values in one file, counting an alias as all that it stands for, and a long text as several."""
MAX_NODES_PER_CHARACTER = 10
CHARACTERS_PER_NODE = 50
_TOO_DEEP = f"This nests more than {MAX_DEPTH} deep. Use `steps` and `goto` to flatten it."
_REMEDIES = {
    "\t": "There is a tab here. Indent with spaces.",
    "\xa0": "This line or the one before holds a non-breaking space. Retype it as an ordinary one.",
    "```": "Delete the ``` lines around the YAML.",
    "": "Line up the indents, close every quote and bracket, and put text that holds a colon or starts with a quote "
    "or brace under `text: >`.",
}
_COMMENT = re.compile(r"[ \t]*#.*")
_KEYED = re.compile(r" *(?:- +)?([a-z_]+):(?: +(.*)|$)")
_SENTENCE_ENDS = tuple(".!?…\"'”’)")
_FALSE_SPACE = re.compile(r"^[ -]*(?:\w+:)?\xa0", re.MULTILINE)
_MAX_SLIPS = 100
_NULLS = ("null", "~")
_NO_C_PARSER = (
    "This copy of PyYAML was built without its C parser (libyaml), which reading packs needs. "
    "Reinstall it with `python -m pip install --force-reinstall --only-binary :all: PyYAML`."
)


class Node:
    """Text, a list of nodes, or a mapping of text to nodes. A mapping's values carry the line of their key."""

    __slots__ = ("comment", "depth", "keyed", "line", "literal", "size", "value")

    def __init__(
        self, value: "str | list[Node] | dict[str, Node]", line: int, size: int = 1, comment: str = "", depth: int = 0
    ) -> None:
        self.value, self.line, self.size, self.comment, self.depth = value, line, size, comment, depth
        self.literal = False
        """Whether it is text written under `|`, whose line breaks are meant."""
        self.keyed: tuple[tuple[int, str], ...] = ()
        """The lines of block text that read like `key: value`, each with its key."""

    def listed(self) -> "list[Node]":
        """A list's items. Anything else is a list of one."""
        return self.value if isinstance(self.value, list) else [self]

    def texts(self) -> Iterator[str]:
        """Every scalar within."""
        if isinstance(self.value, str):
            yield self.value
        else:
            for child in self.value.values() if isinstance(self.value, dict) else self.value:
                yield from child.texts()


class _Unreadable(Exception):
    def __init__(self, line: int, message: str) -> None:
        self.line, self.message = line, message


class _Builder:
    def __init__(self, text: str, spot: Spot, problems: list[Problem]) -> None:
        if not yaml.__with_libyaml__:
            raise Refused(_NO_C_PARSER)
        self.lines = text.replace("\x85", "\n").replace("\u2028", "\n").replace("\u2029", "\n").split("\n")
        self.next_event: Any = yaml.CBaseLoader(text).get_event
        self.spot, self.problems = spot, problems
        self.anchors: dict[str, Node] = {}
        self.count = self.deepest = 0
        self.limit = min(MAX_NODES, MAX_NODES_PER_CHARACTER * len(text))

    def documents(self) -> list[Node]:
        found = []
        while not isinstance(event := self.next_event(), yaml.StreamEndEvent):
            if isinstance(event, yaml.DocumentStartEvent):
                found.append(self.node(self.next_event(), 0))
        return found

    def node(self, event: Any, depth: int, listed: bool = False) -> Node:
        kind, line, before = type(event), event.start_mark.line + 1, self.count
        self.count += 1
        if kind is yaml.ScalarEvent:
            self.count += len(event.value) // CHARACTERS_PER_NODE
            comment = "" if event.style else self.comment_after(event.end_mark)
            blank = event.value in _NULLS and not event.style
            node = Node("" if blank else event.value, line, self.count - before, comment)
            node.literal = event.style == "|"
            if ":" in event.value and event.style in (">", "|"):
                node.keyed = tuple(self.keyed_lines(line, event.end_mark))
        elif kind is yaml.AliasEvent:
            if event.anchor not in self.anchors:
                raise _Unreadable(line, f"Nothing is called &{event.anchor}. If this is text, put it in quotes.")
            shared = self.anchors[event.anchor]
            self.count += shared.size
            node = Node(shared.value, line, shared.size, depth=shared.depth)
            node.literal = shared.literal
            if depth + node.depth > MAX_DEPTH:
                raise _Unreadable(line, _TOO_DEEP)
            self.deepest = max(self.deepest, depth + node.depth)
        elif depth >= MAX_DEPTH:
            raise _Unreadable(line, _TOO_DEEP)
        else:
            outer, self.deepest = self.deepest, depth + 1
            node = Node(self.sequence(depth) if kind is yaml.SequenceStartEvent else self.mapping(depth, listed), line)
            node.size, node.depth = self.count - before, self.deepest - depth
            self.deepest = max(outer, self.deepest)
        if self.count > self.limit:
            message = f"The file holds over {self.limit:,} values once aliases are counted. Split it, or alias less."
            raise _Unreadable(line, message)
        if kind is not yaml.AliasEvent:
            if event.tag:
                raise _Unreadable(line, "Packs take no YAML tags. If this is text, put it in quotes.")
            if event.anchor:
                self.anchors[event.anchor] = node
        return node

    def comment_after(self, mark: Any) -> str:
        line = self.lines[mark.line] if mark.line < len(self.lines) else ""
        found = "#" in line and _COMMENT.match(line, mark.column)
        return found[0] if found else ""

    def keyed_lines(self, header: int, end: Any) -> Iterator[tuple[int, str]]:
        """A sentence that merely wraps before a word and a colon is left out."""
        mid_sentence = False
        for number, text in enumerate(self.lines[header : end.line + bool(end.column)], header + 1):
            found = _KEYED.match(text := text.rstrip())
            value = (found and found[2]) or ""
            prose = not found or (mid_sentence and (len(value.split()) > 3 or value.endswith(_SENTENCE_ENDS)))
            if found and not prose:
                yield number, found[1]
            mid_sentence = bool(prose and text) and not text.endswith(_SENTENCE_ENDS)

    def sequence(self, depth: int) -> list[Node]:
        nodes = []
        while type(event := self.next_event()) is not yaml.SequenceEndEvent:
            nodes.append(self.node(event, depth + 1, listed=True))
        return nodes

    def mapping(self, depth: int, listed: bool) -> dict[str, Node]:
        nodes: dict[str, Node] = {}
        inherited: dict[str, Node] = {}
        while type(event := self.next_event()) is not yaml.MappingEndEvent:
            line = event.start_mark.line + 1
            if type(event) is not yaml.ScalarEvent:
                raise _Unreadable(line, "A key must be a plain word. If this is text, put it in quotes.")
            key = event.value.casefold()
            value = self.node(self.next_event(), depth + 1)
            value.line = line
            if key == "<<" and all(isinstance(each.value, dict) for each in value.listed()):
                for each in reversed(value.listed()):
                    inherited |= cast(dict[str, Node], each.value)
            elif key in nodes and listed and key in ("id", "label") and line > nodes[key].line:
                shown = yaml_slips.quoted(self.lines[line - 1])
                cause = f"{shown} has no dash, so it gives the entry on line {nodes[key].line} a second `{key}`."
                raise _Unreadable(line, f"{cause} Start a new entry with `- {key}:`, lined up with the dash above.")
            elif key in nodes:
                message = f"The key '{key}' is given twice (first on line {nodes[key].line}). Remove or merge one."
                self.problems.append(problem(self.spot._replace(line=line), message))
            else:
                nodes[key] = value
        return inherited | nodes if inherited else nodes


def _explained(error: yaml.MarkedYAMLError, text: str) -> list[yaml_slips.Slip]:
    """The common slips in a file and, unless one of them stopped the parser, the line that did."""
    slips = list(islice(yaml_slips.slips(text), _MAX_SLIPS))
    lines = text.split("\n")
    slips = [slip for slip in slips if not _FALSE_SPACE.search("\n".join(lines[max(0, slip[0] - 2) : slip[0]]))]
    if slips and error.problem_mark and slips[0][0] <= error.problem_mark.line + 1:
        return slips
    unfinished = error.context in ("while scanning a quoted scalar", "while scanning a simple key")
    mark = error.context_mark if unfinished or "flow" in (error.context or "") else error.problem_mark
    line = mark.line + 1 if mark else 1
    nearby = lines[max(0, line - 2) : line]
    remedy = next(remedy for sign, remedy in _REMEDIES.items() if sign in "\n".join(nearby))
    shown = yaml_slips.quoted(nearby[-1]) if nearby and nearby[-1].strip() else "This"
    if "escape" in (error.problem or "") or "hex" in (error.problem or ""):
        remedy = "Inside double quotes a backslash starts a code. Write it twice, or put the text under `text: >`."
    elif "nest" in (error.problem or ""):
        remedy = _TOO_DEEP
    elif "flow" in (error.context or ""):
        remedy = "Close each { and [, put commas between the parts, and put quotes round text that holds , : ? { or [."
    return [(line, f"{shown} is not valid YAML. {remedy}"), *slips]


def read(path: Path, spot: Spot, problems: list[Problem]) -> list[Node]:
    """The documents in a file. What cannot be read is added to the problems."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise _Unreadable(1, f"The file is larger than {MAX_BYTES // 1_000_000} MB. Split it into several.")
        text = unicodedata.normalize("NFC", path.read_text(encoding="utf-8-sig"))
        return _Builder(text, spot, problems).documents()
    except _Unreadable as error:
        line, message = error.line, error.message
    except UnicodeDecodeError as error:
        line, message = error.object.count(b"\n", 0, error.start) + 1, "The file is not UTF-8. Save it as UTF-8."
    except OSError as error:
        line, message = 1, f"The file cannot be read ({error.strerror}). Check its name and permissions."
    except yaml.MarkedYAMLError as error:
        problems += [problem(spot._replace(line=line), message) for line, message in _explained(error, text)]
        return []
    except yaml.reader.ReaderError as error:
        line = path.read_bytes().count(b"\n", 0, error.position) + 1
        message = "The file holds a control character. Delete it, and save the file as UTF-8."
    problems.append(problem(spot._replace(line=line), message))
    return []
