"""Party files: the character sheets of a real table, read against the packs in play."""

import contextlib
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import msgspec
import yaml
from msgspec import inspect as mi
from msgspec.structs import replace

from game.content import yaml_tree
from game.content.grammar import counted
from game.content.phrases import plain_words
from game.content.problems import MAX_PROBLEMS, Refused, Spot, problem, unknown_id
from game.content.reading import Invalid, Overwhelmed, Reader
from game.content.schema.pack import Content
from game.content.schema.people import Sheet
from game.content.walk import Route
from game.content.yaml_tree import Node
from game.rules import casts
from game.rules.books import Books
from game.rules.names import ATTRIBUTES, DICE, Die
from game.rules.tables import Tables

MAX_SHEETS = 6
_SHOWN = 50
_ORDINARY = 10


def _sheet_nodes(documents: list[Node], reader: Reader) -> Iterator[Node]:
    for node in documents:
        if isinstance(node.value, dict) and "party" in node.value:
            for key, other in node.value.items():
                if key != "party":
                    reader.report(other, f"Unknown key '{key[:60]}' beside `party:`. Indent it under a sheet.")
            node = node.value["party"]
        if node.value:
            yield from node.listed()


def _with_id(node: Node, otherwise: str) -> Node:
    """The node with an id made from its name, if it gives none."""
    if not isinstance(node.value, dict) or ("id" in node.value and node.value["id"].value):
        return node
    name = node.value.get("name")
    words = plain_words(name.value)[:60] if name and isinstance(name.value, str) else ""
    return Node(node.value | {"id": Node(words or otherwise, node.line)}, node.line)


def _read_sheet(node: Node, position: int, reader: Reader) -> Sheet | None:
    if not isinstance(node.value, dict):
        reader.report(node, "A sheet should hold keys. Start each with `- name:`.")
        return None
    keys = dict(node.value)
    if (designs := keys.get("designs")) and designs.value:
        listed = [_with_id(each, f"design_{n}") for n, each in enumerate(designs.listed(), 1)]
        keys["designs"] = Node(listed, designs.line)
    try:
        named = _with_id(Node(keys, node.line), f"guest_{position + 1}")
        return msgspec.convert(reader.value(named, mi.type_info(Sheet), (position, "party")), Sheet)
    except Invalid:
        return None


def sheet_faults(sheet: Sheet, content: Content) -> Iterator[tuple[Route, str]]:
    """What the rules in force do not allow on a student's sheet."""
    rules = content.rules
    for key, top in ("attributes", rules.attribute_max), ("skills", rules.skill_max):
        for name, value in getattr(sheet, key).items():
            if value > top:
                yield (key, name), f"{name} is {value}, above the rules' maximum. Use {top} or less."
    if Counter(sheet.dice.values()) - Counter(rules.skill_dice):
        dice = ", ".join(f"d{sides}" for sides in rules.skill_dice)
        yield ("dice",), f"These dice are not a student's set. Use each of {dice} once."
    if (sheet.essence or 0) > rules.essence_max:
        yield ("essence",), f"essence is {sheet.essence}, above the rules' maximum. Use {rules.essence_max} or less."
    if sheet.ancestry in content.traits and content.traits[sheet.ancestry].kind != "ancestry":
        yield ("ancestry",), f"'{sheet.ancestry}' is not an ancestry. List it under `traits:`."
    ids = Counter(design.id for design in sheet.designs)
    for position, design in enumerate(sheet.designs):
        if design.id in content.spells or ids[design.id] > 1:
            yield ("designs", position), f"Another spell has the id '{design.id}'. Give this one an `id` of its own."


def _check(sheets: dict[int, Sheet], content: Content, reader: Reader) -> None:
    spells = content.spells | {design.id: design for sheet in sheets.values() for design in sheet.designs}
    for section, name, spot, _ in reader.mentions:
        known = spells if section == "spells" else getattr(content, section)
        if name not in known and len(reader.problems) < MAX_PROBLEMS:
            message = unknown_id(name, section, known, "Correct it, or add the pack that holds it with --pack.")
            reader.problems.append(problem(spot, message))
    taken: set[str] = set()
    for position, sheet in sheets.items():
        faults = list(sheet_faults(sheet, content))
        if sheet.name.casefold() in taken:
            faults.append((("name",), f"Two sheets are called {sheet.name}. Give this one another `name`."))
        taken.add(sheet.name.casefold())
        reader.problems += [problem(reader.spots[(position, "party", *route)], text) for route, text in faults]


def _whole_dice(sheet: Sheet, rules: Tables) -> dict[Die, int]:
    """The dice that a sheet gives, and the rest of the set by its attributes."""
    if len(sheet.dice) in (0, len(DICE)):
        return sheet.dice
    spare = sorted((Counter(rules.skill_dice) - Counter(sheet.dice.values())).elements(), reverse=True)
    suggested = casts.suggested_dice(rules, {name: sheet.attributes.get(name, _ORDINARY) for name in ATTRIBUTES})
    unset = sorted((die for die in DICE if die not in sheet.dice), key=lambda die: -suggested[die])
    return sheet.dice | dict(zip(unset, spare, strict=True))


def _standing_alone(sheets: list[Sheet], rules: Tables) -> Iterator[Sheet]:
    """Each sheet with an id of its own and every design it names. Sheets from different games may reuse ids."""
    shared = {design.id: design for sheet in reversed(sheets) for design in sheet.designs}
    ids: set[str] = set()
    for number, sheet in enumerate(sheets, 1):
        own = {design.id: design for design in sheet.designs}
        own |= {name: shared[name] for name in sheet.spells if name in shared and name not in own}
        designs = (
            each if each == shared[name] else replace(each, id=f"{name}_of_{number}") for name, each in own.items()
        )
        yield replace(
            sheet,
            id=f"{sheet.id}_{number}" if sheet.id in ids else sheet.id,
            dice=_whole_dice(sheet, rules),
            spells=tuple(name for name in sheet.spells if name not in own),
            designs=tuple(designs),
        )
        ids.add(sheet.id)


def _read_sheets(path: Path, reader: Reader) -> dict[int, Sheet]:
    nodes = list(_sheet_nodes(yaml_tree.read(path, Spot("", reader.file, 1), reader.problems), reader))
    if not nodes and not reader.problems:
        reader.report(Node("", 1), "The file has no sheets. List them under `party:`, each with a `name`.")
    if len(nodes) > MAX_SHEETS:
        reader.report(nodes[MAX_SHEETS], f"A party has at most {MAX_SHEETS} sheets, not {len(nodes)}. Remove some.")
    return {n: sheet for n, node in enumerate(nodes[:_SHOWN]) if (sheet := _read_sheet(node, n, reader))}


def read_party(path: Path, content: Content) -> list[Sheet]:
    """One to six sheets, in order. Raises Refused with every problem and its line."""
    if not path.is_file():
        raise Refused(f"There is no party file at {path}. Name a YAML file of sheets; `sheet export` writes one.")
    reader = Reader(placeholders=False, books=Books.of(content.campaign.rulebooks))
    reader.for_any_book = True
    reader.file = str(path)
    with contextlib.suppress(Overwhelmed):
        sheets = _read_sheets(path, reader)
        _check(sheets, content, reader)
    if problems := sorted(reader.problems, key=lambda each: each.line):
        shown = "\n".join(map(str, problems[:_SHOWN]))
        raise Refused(f"The party file has {counted(len(problems), 'problem')}.\n{shown}")
    return list(_standing_alone(list(sheets.values()), content.rules))


def write_party(sheets: Sequence[Sheet]) -> str:
    """A party file that `read_party` reads back as the same sheets."""
    data: Any = msgspec.json.decode(msgspec.json.encode({"party": sheets}))
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None, width=116)
