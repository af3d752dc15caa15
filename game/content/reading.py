"""Turning YAML nodes into checked values, guided by the schema, and reporting every problem on the way."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from msgspec import inspect as mi
from msgspec import structs

from game.content import books, conditions, phrases
from game.content.amounts import parse_dice
from game.content.books import Owner, absent, absent_keys
from game.content.phrases import CONTROL, PLACEHOLDER, as_id
from game.content.problems import MAX_PROBLEMS, Problem, Spot, nearest, problem, suggestion
from game.content.schema.scripts import Choice, Outcome
from game.content.walk import Route
from game.content.yaml_tree import Node
from game.rules.books import BOTH, Books

PROSE_NAMES = (
    "name", "they", "them", "their", "familiar", "element", "fear", "teacher", "who", "who.they", "who.them",
    "who.their", "friends",
)  # fmt: skip
LINE_NAMES = (*PROSE_NAMES, "actor", "target", "deed", "reason", "thing", "place", "when", "number")
CUE_NAMES = (*LINE_NAMES, *(f"who.{each}" for each in (
    "doing", "goal", "fear", "familiar", "element", "spells", "teaches", "takes", "likes", "haunts",
)))  # fmt: skip
GRID_SYMBOLS = "#.~o_^>*@e"
MAX_GRID = 30
MAX_WEEKS = 520
TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_OTHER_WORDS = {
    "pass": "success succeed succeeds succeeded on_success passed win",
    "fail": "failure fails failed on_failure on_fail lose loss",
    "win": "success victory pass",
    "loss": "failure defeat lose fail",
    "if": "condition conditions when requires requirement only_if",
    "text": "description desc body prose narration intro",
    "choices": "options option choice",
    "peace": "options choices",
    "label": "name title option",
    "title": "name",
    "name": "title",
    "check": "roll test",
    "goto": "next go_to",
    "table": "roll roll_on tables",
    "max": "segments maximum limit size",
    "min": "minimum",
    "from": "values options among choices",
    "rows": "entries results",
    "at": "location where place",
    "place": "location where at",
    "foes": "enemies monsters opponents",
}
"""Keys, and what authors often write in their place."""
_ALWAYS = "week >= 1"
_OUTER_KEYS = ("label", "choices", "pass", "fail")
"""Keys that follow a nested piece of text, and so can slip into it."""
_ASSIGNMENT = re.compile(r"(\w[\w ]*?) *([-+]?)(?:=+|:|(?<=[-+])[-+]|(?<= \+)) *(\w*)")


class Mention(NamedTuple):
    """An id that must exist once every pack has been read."""

    section: str
    id: str
    spot: Spot
    route: Route


class Invalid(ValueError):
    """A value that was wrong and has already been reported."""


class Overwhelmed(Exception):
    """There are so many problems that reading on would help nobody."""


def written_fields(kind: mi.StructType) -> list[mi.Field]:
    """The keys that a pack may write."""
    return [field for field in kind.fields if not field.encode_name.startswith("_")]


@cache
def required_keys(struct: type) -> list[str]:
    return [field.encode_name for field in structs.fields(struct) if field.required]


class Reader:
    """Reads the nodes of any number of files, gathering problems, mentions and the line of every value."""

    def __init__(self, placeholders: bool = True, books: Books = BOTH) -> None:
        self.books = books
        self.for_any_book = False
        """What is being read serves every campaign, so an absent rulebook's keys are passed over, not reported."""
        self.fixes_choices = False
        """An earlier pack makes its obstacles grow by the week. This one's keep the numbers that their author wrote."""
        self.placeholders = placeholders
        """Whether braces in text must hold a name that the game can fill in."""
        self.problems: list[Problem] = []
        self.mentions: list[Mention] = []
        self.flags: dict[str, Spot] = {}
        """Each name that an outcome sets or adds to, and where it first does."""
        self.outcomes: list[dict[str, Any]] = []
        """Every outcome read, for `shorthand.expand`."""
        self.lost: set[str] = set()
        """Words in whatever could not be read, which may be the very ids that seem to go unused."""
        self.spots: dict[Route, Spot] = {}
        self.damaged: set[Route] = set()
        """Whatever lost a key or an entry to a reported problem, and so may seem to have other faults."""
        self.pack = self.file = ""
        self._spot = cache(Spot)
        self._fields: dict[int, tuple[mi.StructType, dict[str, mi.Field]]] = {}
        self._by_type: dict[type, Callable[[Node, Any, Route], Any]] = {
            mi.StructType: self.struct, mi.VarTupleType: self._sequence, mi.DictType: self._mapping,
            mi.Metadata: self._annotated, mi.UnionType: self._optional, mi.LiteralType: self._literal,
            mi.IntType: self._number, mi.FloatType: self._number, mi.BoolType: self._truth, mi.StrType: self._text,
        }  # fmt: skip

    def spot(self, node: Node) -> Spot:
        return self._spot(self.pack, self.file, node.line)

    def report(self, node: Node, message: str) -> None:
        self.problems.append(problem(self.spot(node), message))
        self.lose(node)
        if len(self.problems) >= MAX_PROBLEMS:
            raise Overwhelmed

    def warn(self, line: int, message: str) -> None:
        self.problems.append(problem(Spot(self.pack, self.file, line), message, "warning"))

    def lose(self, node: Node) -> None:
        self.lost.update(as_id(word) for text in node.texts() for word in text.split(","))

    def require(self, owner: Owner | None, what: str) -> None:
        """Raises ValueError if something belongs to a rulebook that is not in play."""
        if owner and (owner := absent(self.books, owner)) and not self.for_any_book:
            raise ValueError(owner.objection(what))

    def value(self, node: Node, kind: mi.Type, route: Route) -> Any:
        """The node as plain data. Raises Invalid, having reported why, if nothing can be made of it."""
        try:
            return self._by_type[type(kind)](node, kind, route)
        except Invalid:
            raise
        except ValueError as error:
            self.report(node, str(error))
            raise Invalid from None

    def struct(self, node: Node, kind: mi.StructType, route: Route, whole: bool = True) -> dict[str, Any]:
        """A wrong key is dropped, so that the rest can still be checked."""
        if id(kind) not in self._fields:
            self._fields[id(kind)] = kind, {field.encode_name: field for field in written_fields(kind)}
        fields = self._fields[id(kind)][1]
        given = node.value
        if isinstance(given, str) and "text" in fields:
            given = {"text": node}
        if not isinstance(given, dict):
            raise ValueError(f"'{_label(route)}' should hold keys, such as `{next(iter(fields))}:`.")
        spot = self.spots[route] = self.spot(node)
        found: dict[str, Any] = {}
        excused = set()
        foreign = absent_keys(self.books, kind.cls) if self.books.alone else {}
        for written, child in given.items():
            key = written if written in fields else as_id(written)
            if key not in fields:
                meant = _meant(key, fields)
                hint = suggestion(meant or key, fields, "If it is part of some text, put the text under `text: >`.")
                if key == "roll" and meant == "check":
                    hint += " To roll on a table, write `table:`."
                if child.value == "" and not meant:
                    hint = "Inside { }, a comma ends the text. Put the text in quotes."
                self.report(child, f"Unknown key '{written[:60]}' in {_label(route)}. {hint}")
                excused.add(meant or "")
            elif key in foreign:
                if not self.for_any_book:
                    self.report(child, foreign[key].objection(f"`{key}`"))
                    excused.add(key)
            elif key in found:
                self.report(child, f"The key '{key}' is given twice. Remove or merge one.")
            elif child.value != "":
                self.spots[inner := (*route, key)] = spot if child.line == node.line else self.spot(child)
                if child.keyed and child is not node:
                    self._swallowed_keys(child, key, fields)
                try:
                    found[key] = self.value(child, fields[key].type, inner)
                except Invalid:
                    excused.add(key)
        if excused:
            self.damaged.add(route)
        missing = [key for key in required_keys(kind.cls) if key not in found]
        if whole and missing:
            for key in missing:
                if key not in excused:
                    self.report(node, f"This entry of '{_label(route)}' has no '{key}'. Add `{key}:`.")
            self.lose(node)
            raise Invalid
        if not whole:
            found["?"] = excused
        elif issubclass(kind.cls, Outcome):
            self.outcomes.append(found)
            if self.fixes_choices and kind.cls is Choice:
                found.setdefault("fixed", True)
        return found

    def _swallowed_keys(self, text: Node, owner: str, fields: dict[str, mi.Field]) -> None:
        """Warn once of keys indented so far that they became part of some block text."""
        if swallowed := [(line, key) for line, key in text.keyed if key in fields or key in _OUTER_KEYS]:
            keys = ", ".join(list(dict.fromkeys(f"`{key}:`" for _, key in swallowed))[:4])
            message = f"From here the player would read {keys} as part of the text."
            self.warn(swallowed[0][0], f"{message} Indent keys no further than `{owner}:` on line {text.line}.")
            self.lost.update(re.findall(r"\w+", str(text.value).partition(f"{swallowed[0][1]}:")[2].casefold()))

    def _sequence(self, node: Node, kind: mi.VarTupleType, route: Route) -> list[Any]:
        nodes = _words(node) if isinstance(node.value, str) and is_word(kind.item_type) else node.listed()
        _check_length(len(nodes), kind, route)
        found: list[Any] = []
        for child in nodes:
            self.spots[inner := (*route, len(found))] = self.spot(child)
            try:
                found.append(self.value(child, kind.item_type, inner))
            except Invalid:
                self.damaged.discard(inner)
                self.damaged.add(route)
        if len(found) < (kind.min_length or 0):
            raise Invalid
        return found

    def _mapping(self, node: Node, kind: mi.DictType, route: Route) -> dict[Any, Any]:
        if not isinstance(node.value, dict):
            raise ValueError(f"'{_label(route)}' should hold `name: value` pairs, such as {{name: 2}}.")
        _check_length(len(node.value), kind, route)
        found = {}
        for written, child in node.value.items():
            try:
                key = self.value(Node(written, child.line), kind.key_type, route)
                if key in found:
                    self.report(child, f"The key '{key}' is given twice. Remove or merge one.")
                self.spots[(*route, key)] = self.spot(child)
                found[key] = self.value(child, kind.value_type, (*route, key))
            except Invalid:
                self.damaged.add(route)
        if len(found) < (kind.min_length or 0):
            raise Invalid
        return found

    def _optional(self, node: Node, kind: mi.UnionType, route: Route) -> Any:
        return self.value(node, kind.types[0], route)

    def _text(self, node: Node, kind: mi.Type, route: Route) -> str:
        if not isinstance(node.value, str):
            raise ValueError(
                f"'{_label(route)}' should be one piece of text. Text that starts with {{ or [, or holds a colon, "
                "needs quotes or `>`."
            )
        if CONTROL.search(node.value):
            raise ValueError(f"'{_label(route)}' holds a control character. Delete it.")
        text = node.value.strip()
        if isinstance(kind, mi.StrType) and (kind.min_length or kind.max_length):
            _check_length(len(text), kind, route, "characters")
        return text

    def _literal(self, node: Node, kind: mi.LiteralType, route: Route) -> str:
        word = as_id(self._text(node, kind, route))
        if word not in kind.values:
            raise ValueError(f"'{word}' is not allowed in '{_label(route)}'. {suggestion(word, map(str, kind.values))}")
        self.require(books.WORDS.get(_label(route), {}).get(word), f"'{word}'")
        return word

    def _truth(self, node: Node, kind: mi.BoolType, route: Route) -> bool:
        word = self._text(node, kind, route).casefold()
        if word not in TRUTH:
            raise ValueError(f"'{_label(route)}' is '{word}'. Write true or false.")
        return TRUTH[word]

    def _number(self, node: Node, kind: mi.IntType | mi.FloatType, route: Route) -> float:
        text = self._text(node, kind, route).replace("−", "-")
        whole = isinstance(kind, mi.IntType)
        if not re.fullmatch(r"[-+]?[0-9]{1,9}(\.0*)?" if whole else r"[0-9]{1,9}(\.[0-9]*)?|\.[0-9]+", text):
            example = "a whole number, such as 2" if whole else "a number, such as 0.5"
            raise ValueError(f"'{_label(route)}' is '{text[:40]}'. Write {example}.")
        number = int(float(text)) if whole else float(text)
        if kind.ge is not None and kind.le is not None and not kind.ge <= number <= kind.le:
            raise ValueError(f"'{_label(route)}' is {text}. Use a number from {kind.ge:g} to {kind.le:g}.")
        return number

    def _annotated(self, node: Node, kind: mi.Metadata, route: Route) -> Any:
        note = kind.extra or {}
        how = note.get("read")
        if how is None:
            return self.value(node, kind.type, route)
        if how == "weeks":
            return _weeks(", ".join(self._text(part, kind, route) for part in node.listed()))
        if how == "blocks":
            return self.value(_blocks(node), kind.type, route)
        if how == "flag" and isinstance(node.value, dict) and node.value:
            return self._flag_values(node.value, route)
        text = self._text(node, kind.type, route)
        if how == "amount":
            return self._amount(text, node, route)
        if how == "sides":
            return self.value(Node(text.lstrip("dD"), node.line), kind.type, route)
        if how == "ref":
            word = as_id(text)
            self.require(books.WORDS.get(note["section"], {}).get(word), f"'{word}'")
            if word not in note["also"]:
                self._mention(note["section"], word, node, route)
            return word
        return getattr(self, f"_read_{how}")(text, node, route)

    def _amount(self, text: str, node: Node, route: Route) -> float | str:
        if dice := parse_dice(text):
            return str(dice)
        if re.search("[0-9] ?[dD]|[dD] ?[0-9]", text):
            raise ValueError(f"'{_label(route)}' is '{text[:40]}'. Write dice as 1d6, -1d4 or 2d6+1.")
        return self._number(node, mi.IntType(ge=-1000, le=1000), route)

    def _flag_values(self, pairs: dict[str, Node], route: Route) -> dict[str, float | str]:
        found = {}
        for name, node in pairs.items():
            try:
                flag, found[flag] = self._flag_value(name, node, route)
            except ValueError as error:
                self.report(node, str(error))
        return found

    def _flag_value(self, name: str, node: Node, route: Route) -> tuple[str, float | str]:
        """One pair of `set: {name: value}`. The value is true, false, a number, dice or a word."""
        flag = self._read_flag(name, node, route)
        text = self._text(node, mi.StrType(), (*route, flag)).casefold()
        if text in TRUTH or not text:
            return flag, TRUTH.get(text, True)
        if text[0] == "+":
            raise ValueError(f"`set` gives a value and does not add. Write `add: {{{flag}: {text[1:40]}}}`.")
        if text[0] in "-−0123456789" or parse_dice(text):
            return flag, self._amount(text, node, (*route, flag))
        if conditions.is_reserved(word := self._read_id(text, node, route)):
            raise ValueError(f"'{word}' already has a meaning in conditions. Choose another word for the flag to hold.")
        return flag, word

    def _mention(self, section: str, word: str, node: Node, route: Route) -> None:
        self.mentions.append(Mention(section, word, self.spot(node), route))

    def _read_id(self, text: str, node: Node, route: Route) -> str:
        word = as_id(text)
        if not re.fullmatch(f"{phrases.letter_pattern(word)}{{1,60}}", word):
            raise ValueError(f"'{text[:60]}' cannot be an id. Use up to 60 letters, digits and underscores.")
        return word

    def _read_flag(self, text: str, node: Node, route: Route) -> str:
        name = text.casefold().removeprefix("flag.").removeprefix("counter.")
        if found := _ASSIGNMENT.fullmatch(name):
            self.lost.add(as_id(found[1]))
            raise ValueError(f"A flag is not given a value like this. Write `{_flag_effect(*found.groups())}`.")
        flag = self._read_id(name, node, route)
        if text.casefold().startswith("counter."):
            self._mention("counters", flag, node, route)
        self.flags.setdefault(flag, self.spot(node))
        return flag

    def _read_name(self, text: str, node: Node, route: Route) -> str:
        return " ".join(self._read_prose(text, node, route).split())

    def _read_prose(self, text: str, node: Node, route: Route, names: tuple[str, ...] = PROSE_NAMES) -> str:
        if node.comment and not re.match(r"\s{2,}#\s", node.comment):
            self.report(
                node,
                f"The text is cut short at '{node.comment.strip()[:20]}', because # starts a comment. "
                "Put the text in quotes, or put two spaces before a real comment.",
            )
        for kind, name in phrases.VALUE_PLACEHOLDER.findall(text) if self.placeholders and "{" in text else ():
            self._mention(phrases.VALUE_SECTIONS[kind.casefold()], as_id(name), node, route)
        for name in (
            PLACEHOLDER.findall(phrases.VALUE_PLACEHOLDER.sub("", text)) if self.placeholders and "{" in text else ()
        ):
            self._placeholder(name, node, route, names)
        for person, _, _ in phrases.VERB_FORMS.findall(text) if self.placeholders and "/" in text else ():
            self._placeholder(f"{person}.they" if person else "they", node, route, names)
        return phrases.with_line_breaks(text, node.literal)

    def _placeholder(self, name: str, node: Node, route: Route, names: tuple[str, ...]) -> None:
        """In a scene, a name that the game does not know may be a role's, so it is settled once every pack is read."""
        self.require(books.PLACEHOLDERS.get(name.casefold()), f"{{{name}}}")
        if name.casefold() in names:
            return
        if name.casefold() in phrases.VALUE_SECTIONS:
            self.report(node, f"Text cannot fill in {{{name}}}. Say which, as in {{{name}.some_id}}.")
        elif route[0] == "scenes":
            self._mention("placeholders", name, node, route)
        else:
            self.report(node, f"Text cannot fill in {{{name}}}. {suggestion(name, names)}")

    def _read_line(self, text: str, node: Node, route: Route) -> str:
        return self._read_prose(text, node, route, CUE_NAMES if route[0] == "cues" else LINE_NAMES)

    def _read_condition(self, text: str, node: Node, route: Route) -> str:
        try:
            expression = conditions.parse(text)
        except conditions.UnknownName as error:
            if route[0] not in ("traits", "statuses") or error.hint.startswith("Did you mean"):
                raise
            raise ValueError(f"{error} A fight has {', '.join(conditions.IN_A_FIGHT)}.") from None
        for clause in conditions.clauses(expression):
            for _, term in conditions.terms(clause):
                self.require(books.FACTS.get(term.fact), f"'{term.name}'")
            for section, name in conditions.mentions(clause):
                if section != "characters" or name not in conditions.ALWAYS_CAST:
                    self._mention(section, name, node, route)
        return text

    def _read_role(self, text: str, node: Node, route: Route) -> str:
        return "" if text.casefold() in ("", "anyone") else self._read_condition(text, node, route)

    def _read_switch(self, text: str, node: Node, route: Route) -> str:
        """A condition, where true is one that always holds and false is none."""
        if text.casefold() in TRUTH:
            return _ALWAYS if TRUTH[text.casefold()] else ""
        if route[-1] == "yours" and "yours." in text.casefold():
            raise ValueError("`yours` cannot depend on `yours.`, which is worked out from it. Ask about a flag.")
        return self._read_condition(text, node, route)

    def _read_check(self, text: str, node: Node, route: Route) -> str:
        check = phrases.parse_check(text)
        self.require(books.CHECKS[check.rule], f"The check '{text}'")
        if check.rule == "skill":
            self._mention("stats", check.stat, node, route)
        return text

    def _read_scope(self, text: str, node: Node, route: Route) -> str:
        return " ".join(phrases.parse_scope(text))

    def _read_pronouns(self, text: str, node: Node, route: Route) -> str:
        return phrases.parse_pronouns(text)

    def _read_meeting(self, text: str, node: Node, route: Route) -> str:
        words = [as_id(word) for word in text.split()]
        if len(words) != 2:
            raise ValueError(f"'{text}' is not a meeting. Give a day and a block, such as 'monday morning'.")
        self._mention("days", words[0], node, route)
        self._mention("blocks", words[1], node, route)
        return " ".join(words)

    def _read_grid(self, text: str, node: Node, route: Route) -> str:
        rows = text.casefold().split()
        if strange := [symbol for symbol in "".join(text.split()) if symbol.casefold() not in GRID_SYMBOLS]:
            raise ValueError(f"'{strange[0]}' is not a map symbol. Use only {' '.join(GRID_SYMBOLS)}")
        if len({len(row) for row in rows}) != 1 or max(len(rows), len(rows[0])) > MAX_GRID:
            raise ValueError(f"Make every row of the map the same length, and the map at most {MAX_GRID} each way.")
        if "@" not in text or "e" not in text.casefold():
            raise ValueError("The map needs an @ where the player starts and an e where the foes start.")
        return "\n".join(rows)


def is_word(kind: mi.Type) -> bool:
    """Whether `a, b` can stand for a list of these."""
    if isinstance(kind, mi.Metadata):
        return (kind.extra or {}).get("read") in ("ref", "id", "flag", "meeting")
    return isinstance(kind, mi.LiteralType | mi.IntType)


def _meant(key: str, fields: dict[str, mi.Field]) -> str | None:
    """The key that an unknown one is another word for, or a misspelling of."""
    synonyms = (meant for meant, words in _OTHER_WORDS.items() if meant in fields and key in words.split())
    return next(synonyms, None) or nearest(key, fields)


def _flag_effect(name: str, sign: str, value: str) -> str:
    """The effect that does what `name = value` or `name += value` would in another language."""
    if not sign and value not in (*TRUTH, "", "0", "1"):
        return f"set: {{{name}: {value}}}"
    if sign:
        return f"add: {{{name}: {sign.strip('+')}{value or 1}}}"
    return f"{'set' if TRUTH.get(value, value != '0') else 'clear'}: {name}"


def _words(node: Node) -> list[Node]:
    """A list's items, where `a, b` is a list too."""
    if isinstance(node.value, str) and "," in node.value:
        return [Node(word, node.line) for word in node.value.split(",") if word.strip()]
    return node.listed()


def _blocks(node: Node) -> Node:
    """A day's blocks written out in full. A plain id is a main block or, if it comes last, the night."""
    blocks = list(_words(node))
    for position, block in enumerate(blocks):
        if isinstance(block.value, str):
            kind = Node("night" if position == len(blocks) - 1 else "main", block.line)
            blocks[position] = Node({"id": block, "kind": kind}, block.line)
    return Node(blocks, node.line)


def _label(route: Route) -> str:
    return next((part for part in reversed(route) if part and isinstance(part, str)), "the file")


def _check_length(length: int, kind: Any, route: Route, unit: str = "entries") -> None:
    low, high = kind.min_length or 0, kind.max_length
    if length < low or (high is not None and length > high):
        wanted = f"exactly {low}" if low == high else f"at least {low}" if length < low else f"at most {high}"
        raise ValueError(f"'{_label(route)}' has {length} {unit}. Give it {wanted}.")


def _weeks(text: str) -> list[int]:
    weeks: set[int] = set()
    parts = text.split(",") if text else []
    if len(parts) > MAX_WEEKS:
        raise ValueError(f"This lists more than {MAX_WEEKS} weeks. Write spans, such as 3-5.")
    for part in dict.fromkeys(parts):
        found = re.fullmatch(r"([0-9]{1,3})(?: ?(?:-|–|to) ?([0-9]{1,3}))?", " ".join(part.split()))
        if not found or not 1 <= int(found[1]) <= int(found[2] or found[1]):
            raise ValueError(f"'{part.strip()}' is not a week or a span of weeks. Write 3, or 3-5.")
        weeks.update(range(int(found[1]), int(found[2] or found[1]) + 1))
    return sorted(weeks)
