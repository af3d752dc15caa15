"""Merging pack folders into one checked Content."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
from msgspec import inspect as mi

from game.content import structure, yaml_tree
from game.content.folders import CAMPAIGN, CORE, pack_files
from game.content.phrases import as_id
from game.content.problems import Problem, Spot, problem, suggestion
from game.content.reading import Invalid, Reader, Route, required_keys
from game.content.schema.pack import SECTIONS, SETTINGS, Content
from game.content.yaml_tree import Node
from game.rules.names import ATTRIBUTES, DICE, ELEMENTS, SKILLS

OTHER_ROLLS = ("lesson", "learn", "cast", "attack", "defence", "initiative", "damage")


@dataclass
class Loaded:
    """Merged packs. Entries too broken to build are left out of the content and named in the problems."""

    content: Content
    problems: list[Problem]
    spots: dict[Route, Spot]

    def spot(self, route: Route) -> Spot:
        """Where a value, or failing that the nearest thing around it, was written."""
        while route and route not in self.spots:
            route = route[:-1]
        return self.spots.get(route, Spot("", "", 1))


class _Merger:
    def __init__(self) -> None:
        self.reader = Reader()
        info: Any = mi.type_info(Content)
        self.kinds: dict[str, Any] = {
            field.name: field.type if field.name in SETTINGS else field.type.value_type for field in info.fields
        }
        self.data: dict[str, dict[str, Any]] = {name: {} for name in self.kinds}
        self.data["rules"] = msgspec.to_builtins(Content().rules)
        self.written: dict[Route, Spot] = {}

    def parse(self, pack: Path) -> list[tuple[str, Node]]:
        found = []
        for name, path in pack_files(pack).items():
            spot = Spot(str(pack), name, 1)
            if path is None:
                self.reader.problems.append(problem(spot, "This links outside the pack. Copy the file in instead."))
            else:
                found += [(name, node) for node in yaml_tree.read(path, spot, self.reader.problems) if node.value]
        return found

    def add(self, pack: Path, documents: list[tuple[str, Node]]) -> None:
        self.reader.pack, self.written = str(pack), {}
        for self.reader.file, document in documents:
            if not isinstance(document.value, dict):
                self.reader.report(document, "A pack file starts with a section name, such as `scenes:`.")
                continue
            for section, node in document.value.items():
                if node.value == "":
                    continue
                if section == "remove":
                    self.remove(node)
                elif section in SETTINGS:
                    self.settings(section, node)
                elif section in SECTIONS:
                    for entry in node.value if isinstance(node.value, list) else [node]:
                        self.entry(section, entry)
                else:
                    hint = suggestion(section, self.kinds, "Put entries under a section such as `lessons:`.")
                    self.reader.report(node, f"Unknown section '{section[:60]}'. {hint}")

    def keys(self, section: str, node: Node, route: Route) -> dict[str, Any]:
        if not isinstance(node.value, dict):
            self.reader.report(node, f"An entry of '{section}' should hold keys. Write each as `key: value`.")
            raise Invalid
        earlier = len(self.reader.mentions)
        found = self.reader.struct(node, self.kinds[section], route, whole=False)
        if len(route) == 1 or route[1] in self.data[section]:
            replaced = {(*route, key) for key in found}
            kept = [m for m in self.reader.mentions[:earlier] if m.route[: len(route) + 1] not in replaced]
            self.reader.mentions[:earlier] = kept
        return found

    def settings(self, section: str, node: Node) -> None:
        try:
            found = self.keys(section, node, (section,))
        except Invalid:
            return
        del found["?"]
        for key, value in found.items():
            if self.is_first((section, key), self.reader.spots[section, key], f"'{key}'"):
                by_name = isinstance(value, dict) and all(isinstance(name, str) for name in value)
                self.data[section][key] = self.data[section].get(key, {}) | value if by_name else value

    def is_first(self, route: Route, spot: Spot, what: str) -> bool:
        first = self.written.setdefault(route, spot)
        if first is not spot:
            message = f"{what} is already given at {first.file}:{first.line}. Rename or remove one."
            self.reader.problems.append(problem(spot, message))
        return first is spot

    def entry(self, section: str, node: Node) -> None:
        written = node.value.get("id") if isinstance(node.value, dict) else None
        name = as_id(written.value) if written and isinstance(written.value, str) else ""
        if name and not self.is_first((section, name), self.reader.spot(written or node), f"The id '{name}'"):
            return
        try:
            found = self.keys(section, node, (section, name))
        except Invalid:
            return
        excused = found.pop("?")
        merged = self.data[section].get(name, {}) | found
        for key in required_keys(self.kinds[section].cls):
            if key not in merged and key not in excused:
                self.reader.report(node, f"This entry of '{section}' has no '{key}'. Add `{key}:`.")
        if name:
            self.data[section][name] = merged

    def remove(self, node: Node) -> None:
        if not isinstance(node.value, dict):
            self.reader.report(node, "'remove' lists ids by section. Write `remove: {scenes: [some_id]}`.")
            return
        for section, listed in node.value.items():
            if section not in SECTIONS:
                self.reader.report(listed, f"Unknown section '{section[:60]}'. {suggestion(section, SECTIONS)}")
                continue
            for each in listed.value if isinstance(listed.value, list) else [listed]:
                name = as_id(each.value) if isinstance(each.value, str) else ""
                if self.data[section].pop(name, None) is None:
                    hint = suggestion(name, self.data[section], "Name an entry of an earlier pack.")
                    self.reader.report(each, f"There is no '{name}' in {section} to remove. {hint}")
                self.reader.mentions = [m for m in self.reader.mentions if m.route[:2] != (section, name)]

    def finish(self) -> Loaded:
        whole = dict(self.data)
        for section in SECTIONS:
            keys = required_keys(self.kinds[section].cls)
            whole[section] = {name: e for name, e in self.data[section].items() if all(key in e for key in keys)}
        loaded = Loaded(msgspec.convert(whole, Content), self.reader.problems, self.reader.spots)
        known = self.vocabulary(loaded.content)
        for section, name, spot, _ in self.reader.mentions:
            if name in known[section]:
                continue
            if section == "flags":
                hint = suggestion(name, list(known[section]) * 17, f"Add `set: {name}` where it should become true.")
                loaded.problems.append(problem(spot, f"The flag '{name}' is read but never set. {hint}"))
            else:
                hint = suggestion(name, known[section], f"Add it under `{section}:` or correct the id.")
                loaded.problems.append(problem(spot, f"Unknown id '{name}' among the {section}. {hint}"))
        loaded.problems += [problem(loaded.spot(route), text) for route, text in structure.faults(loaded.content)]
        loaded.problems.sort(key=lambda each: (each.pack, each.file, each.line))
        return loaded

    def vocabulary(self, content: Content) -> dict[str, dict[str, Any]]:
        data = self.data
        words: dict[str, Iterable[str]] = {
            "days": content.campaign.days,
            "blocks": [block.id for block in content.campaign.blocks],
            "elements": ELEMENTS,
            "attributes": ATTRIBUTES,
            "skills": SKILLS,
            "dice": DICE,
            "flags": self.reader.flags,
            "secrets": [secret.id for thing in content.things.values() for secret in thing.secrets],
            "sessions": [*data["lessons"], *data["exams"]],
            "opponents": [*data["creatures"], *data["characters"]],
            "rolls": [*ATTRIBUTES, *SKILLS, *DICE, *OTHER_ROLLS, *data["tags"]],
        }
        return data | {section: dict.fromkeys(names) for section, names in words.items()}


def _stands_alone(documents: list[tuple[str, Node]]) -> bool:
    for _, document in documents:
        setting = document.value.get("campaign") if isinstance(document.value, dict) else None
        flag = setting.value.get("standalone") if setting and isinstance(setting.value, dict) else None
        if flag and str(flag.value).casefold() in ("true", "yes", "on"):
            return True
    return False


def read_packs(packs: Sequence[Path]) -> Loaded:
    """The core rules, then the shipped campaign unless a pack stands alone, then each pack in order."""
    merger = _Merger()
    own = {pack: merger.parse(pack) for pack in packs if pack.resolve() not in (CORE, CAMPAIGN)}
    for base in [CORE] if any(map(_stands_alone, own.values())) else [CORE, CAMPAIGN]:
        merger.add(base, merger.parse(base))
    for pack, documents in own.items():
        merger.add(pack, documents)
    return merger.finish()
