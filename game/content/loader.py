"""Merging pack folders into one checked Content."""

import contextlib
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import chain, islice
from pathlib import Path
from typing import Any

import msgspec
from msgspec import inspect as mi

from game.content import additions, books, merged, roles, shorthand, store, structure, yaml_tree
from game.content.changes import Change, clash
from game.content.conditions import named
from game.content.folders import ALONE, CAMPAIGN, CORE, pack_files
from game.content.grammar import counted
from game.content.phrases import as_id
from game.content.problems import (
    LIKELY_TYPO,
    MAX_PROBLEMS,
    Level,
    Problem,
    Spot,
    nearest,
    problem,
    suggestion,
    unknown_id,
)
from game.content.reading import PROSE_NAMES, TRUTH, Invalid, Mention, Overwhelmed, Reader, required_keys
from game.content.schema.pack import SECTIONS, SETTINGS, Content
from game.content.schema.scripts import WORD
from game.content.walk import Route, content_type, ids_in, outcomes
from game.content.yaml_tree import Node
from game.rules.books import BOOKS, Books
from game.rules.names import ATTRIBUTES, DICE, NO_ELEMENT, OTHER_ROLLS

_DEFINITIONS = ("skills", "elements", "statuses")
_ADDING = {
    "sessions": "Add it under `lessons:` or `exams:`.",
    "opponents": "Add it under `creatures:` or `characters:`.",
    "groups": "Give some counters that `group:`.",
    "secrets": "Add it to a thing's `secrets:`.",
    "rolls": "Name an attribute, a skill, a skill die, a tag or a kind of roll.",
}
_OTHER_SECTIONS = {
    **dict.fromkeys(("resources", "scores", "points", "reputation", "reputations", "variables"), "Write `counters:`."),
    **dict.fromkeys(("factions", "houses", "teams"), "Write `counters:`, and give each the same `group:`."),
    "clocks": "Write `counters:`, and give each a `max:` for its segments.",
    "quests": "Write `threads:`, with `if`, `until` and a hint for each step.",
    "flags": "A flag needs no entry: an outcome's `set:` makes it. For a number with a name, write `counters:`.",
}
"""Sections that authors expect, and how to say the same thing."""
_OUTCOME_SECTIONS = ("scenes", "twists", "replies", "secrets")
_SUPPLIERS = ("lessons", "exams", "recipes")
SHIPPED = (str(CORE), str(CAMPAIGN), *map(str, ALONE.values()))


@dataclass
class Loaded:
    """Merged packs. Entries too broken to build are left out of the content and named in the problems."""

    content: Content
    problems: list[Problem]
    spots: dict[Route, Spot]
    lost: set[str] = field(default_factory=set)
    """Words that were misspelt or could not be read, so that an id among them may be in use after all."""
    complete: bool = True
    known: dict[str, dict[str, Any]] = field(default_factory=dict)
    """Every id that may be named, by section, with its keys if it is an entry."""
    changes: list[Change] = field(default_factory=list)
    clashes: set[Route] = field(default_factory=set)
    """Entries that seem to have taken an earlier one's id by accident."""
    damaged: set[Route] = field(default_factory=set)
    """Entries of which some part could not be read."""
    empty: list[Path] = field(default_factory=list)
    """Packs whose files say nothing."""

    def spot(self, route: Route) -> Spot:
        """Where a value, or failing that the nearest thing around it, was written."""
        while route and (route not in self.spots or self._overwritten(route)):
            route = route[:-1]
        return self.spots.get(route, Spot("", "", 1))

    def _overwritten(self, route: Route) -> bool:
        key = self.spots.get(route[:3])
        return len(route) > 3 and route[0] in SECTIONS and (key is None or key.pack != self.spots[route].pack)

    def inherited(self, route: Route) -> bool:
        """Whether a value comes from an earlier pack than the last to change its entry."""
        return len(route) > 2 and route[0] in SECTIONS and self.spot(route).pack != self.spot(route[:2]).pack

    def inherited_problem(self, route: Route, message: str, level: Level = "error") -> Problem:
        """A problem in an inherited value, reported at the entry that inherits it and saying so."""
        source = self.spot(route)
        where = f"{'the shipped ' * (source.pack in SHIPPED)}{source.file}:{source.line}"
        cause = f"'{route[1]}' inherits `{route[2]}` from {where}, which does not fit your changes"
        remedy = f"Give it your own `{route[2]}`, or add `replace: true`."
        return problem(self.spot(route[:2]), f"{cause}. {remedy} The fault there: {message}", level)


class _Merger:
    def __init__(self) -> None:
        self.reader = Reader()
        self.kinds: dict[str, Any] = {
            each.name: each.type if each.name in SETTINGS else each.type.value_type for each in content_type().fields
        }
        self.data: dict[str, dict[str, Any]] = {name: {} for name in self.kinds}
        self.data["rules"] = msgspec.to_builtins(Content().rules)
        self.written: dict[Route, Spot] = {}
        self.mentions: dict[Route, dict[str | int, list[Mention]]] = {}
        """The ids named by each entry or group of settings, under the key that a later pack could replace."""
        self.removals: dict[Route, Spot] = {}
        self.unread: set[str] = set()
        self.changes: list[Change] = []
        self.clashes: set[Route] = set()

    def parse(self, pack: Path) -> Iterator[tuple[str, Node]]:
        problems = self.reader.problems
        for name, path in pack_files(pack).items():
            spot, earlier = Spot(str(pack), name, 1), len(problems)
            if path is None:
                problems.append(problem(spot, "This is not a plain file inside the pack. Copy the file in instead."))
                continue
            documents = yaml_tree.read(path, spot, problems)
            if not documents and len(problems) > earlier:
                with contextlib.suppress(OSError), path.open(encoding="utf-8", errors="replace") as file:
                    self.unread.update(re.findall(r"\w+", file.read(yaml_tree.MAX_BYTES).casefold()))
            yield from ((name, node) for node in documents if node.value and (path == pack or not _is_party(node)))

    def begin_with(self, bases: list[Path], keep: bool) -> None:
        """Add the shipped packs. They are cached only if they are faultless, so that no problem goes unreported."""
        reader, signature = self.reader, store.signature(())
        place = zlib.crc32(repr((bases, reader.books)).encode())
        name, earlier = f"{signature}.{place:x}.pickle", len(reader.problems)
        if kept := merged.fetch(name):
            self.data, self.mentions, reader.spots, reader.outcomes, reader.flags = kept
            return
        for base in bases:
            self.add(base, self.parse(base))
        if keep and len(reader.problems) == earlier and store.signature(()) == signature:
            merged.keep(name, (self.data, self.mentions, reader.spots, reader.outcomes, reader.flags))

    def add(self, pack: Path, documents: Iterable[tuple[str, Node]]) -> None:
        self.reader.pack, self.written = str(pack), {}
        self.reader.for_any_book = pack == CORE
        floors = (table for key, table in self.data["rules"].items() if re.fullmatch("weekly_.*(potency|target)", key))
        self.reader.fixes_choices = any(any(table.values()) for table in floors)
        for self.reader.file, document in documents:
            if not isinstance(document.value, dict):
                self.reader.report(document, "A pack file starts with a section name, such as `scenes:`.")
                continue
            for section, node in document.value.items():
                if node.value == "":
                    continue
                if section == "remove":
                    self.remove(node)
                elif owner := books.absent(self.reader.books, books.SECTIONS.get(section)):
                    if not self.reader.for_any_book:
                        self.reader.report(node, owner.objection(f"`{section}`"))
                        self.unread.update(map(as_id, node.texts()))
                elif section in SETTINGS:
                    self.settings(section, node)
                elif section in SECTIONS:
                    for entry in node.listed():
                        self.entry(section, entry)
                elif section == "party":
                    self.reader.report(node, "These are character sheets, not a pack. Give the file to --party.")
                else:
                    hint = suggestion(section, self.kinds, "Put entries under a section such as `lessons:`.")
                    self.reader.report(node, f"Unknown section '{section[:60]}'. {_OTHER_SECTIONS.get(section, hint)}")
                    self.unread.update(map(as_id, node.texts()))

    def keys(self, section: str, node: Node, route: Route) -> dict[str, Any]:
        if not isinstance(node.value, dict):
            self.reader.report(node, f"An entry of '{section}' should hold keys. Write each as `key: value`.")
            raise Invalid
        self.reader.mentions = []
        found = self.reader.struct(node, self.kinds[section], route, whole=False)
        by_key = self.mentions.setdefault(route, {})
        if route[-1]:
            by_key.update({key: [] for key in found})
        for mention in self.reader.mentions:
            by_key.setdefault(mention.route[len(route)], []).append(mention)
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
        if first := self.written.get(route):
            message = f"{what} is already given at {first.file}:{first.line}. Rename or remove one."
            self.reader.report(Node("", spot.line), message)
            return False
        self.written[route] = spot
        return True

    def keyed_by_id(self, section: str, node: Node) -> list[str]:
        """The ids, if entries were written as `some_id:` with their keys beneath."""
        if not isinstance(node.value, dict) or not all(isinstance(each.value, dict) for each in node.value.values()):
            return []
        own = {field.encode_name for field in self.kinds[section].fields}
        return [key for key in node.value if as_id(key) not in own]

    def entry(self, section: str, node: Node) -> None:
        if ids := self.keyed_by_id(section, node):
            first = ids[0][:60]
            remedy = f"Start each with its id, as in `- id: {first}`, instead of `{first}:`."
            self.reader.report(node, f"The entries of '{section}' should be a list. {remedy}")
            self.unread.update(map(as_id, [*ids, *node.texts()]))
            return
        written = node.value.get("id") if isinstance(node.value, dict) else None
        name = as_id(written.value) if written and isinstance(written.value, str) else ""
        if name and not self.is_first((section, name), self.reader.spot(written or node), f"The id '{name}'"):
            self.reader.lost.update(map(as_id, node.texts()))
            return
        node, afresh = self.without_replace(node)
        earlier = self.data[section].get(name)
        if earlier and afresh:
            self.forget(section, earlier)
            self.data[section][name] = {}
        try:
            found = self.keys(section, node, (section, name))
        except Invalid:
            return
        excused = found.pop("?")
        if earlier and self.reader.pack not in SHIPPED:
            self.note_change(section, node, earlier, found, afresh)
        whole = self.data[section].get(name, {}) | found
        for key in required_keys(self.kinds[section].cls):
            if key not in whole and key not in excused:
                self.reader.report(node, f"This entry of '{section}' has no '{key}'. Add `{key}:`.")
        if "id" in found:
            self.data[section][name] = whole
            self.removals.pop((section, name), None)

    def without_replace(self, node: Node) -> tuple[Node, bool | None]:
        """An entry's own keys, and what its `replace` says, if it has one."""
        if not isinstance(node.value, dict) or "replace" not in node.value:
            return node, None
        keys, afresh = dict(node.value), None
        if (flag := keys.pop("replace")).value != "":
            with contextlib.suppress(Invalid):
                afresh = self.reader.value(flag, mi.BoolType(), ("replace",))
        return Node(keys, node.line), afresh

    def forget(self, section: str, entry: dict[str, Any]) -> None:
        """Drop the lines of an entry's keys, and the ids that it named."""
        self.mentions.pop((section, entry["id"]), None)
        for key in entry:
            self.reader.spots.pop((section, entry["id"], key), None)

    def note_change(
        self, section: str, node: Node, earlier: dict[str, Any], given: dict[str, Any], afresh: bool | None
    ) -> None:
        keys = () if afresh else tuple(key for key in given if key != "id")
        self.changes.append(
            Change.at(self.reader.spot(node), "replaces" if afresh else "changes", section, earlier, keys)
        )
        if afresh is None and (warning := clash(earlier, given, required_keys(self.kinds[section].cls))):
            self.reader.warn(node.line, warning)
            self.clashes.add((section, earlier["id"]))

    def remove(self, node: Node) -> None:
        if not isinstance(node.value, dict):
            self.reader.report(node, "'remove' lists ids by section. Write `remove: {scenes: [some_id]}`.")
            return
        for section, listed in node.value.items():
            if section not in SECTIONS:
                self.reader.report(listed, f"Unknown section '{section[:60]}'. {suggestion(section, SECTIONS)}")
                continue
            for name, each in _names(listed):
                if not (earlier := self.data[section].pop(name, None)):
                    hint = suggestion(name, self.data[section], "Name an entry of an earlier pack.")
                    self.reader.report(each, f"There is no '{name}' in {section} to remove. {hint}")
                else:
                    if self.reader.pack not in SHIPPED:
                        self.removals[section, name] = self.reader.spot(each)
                        self.changes.append(Change.at(self.reader.spot(each), "removes", section, earlier))
                    self.forget(section, earlier)

    def content(self) -> Content:
        counters = self.data["counters"]
        groups = {each["group"] for each in counters.values() if "group" in each}
        for outcome in chain(self.reader.outcomes, *(self.data[each].values() for each in _OUTCOME_SECTIONS)):
            shorthand.expand(outcome, counters, groups)
        whole = dict(self.data)
        for section in SECTIONS:
            keys = required_keys(self.kinds[section].cls)
            whole[section] = {name: e for name, e in self.data[section].items() if all(key in e for key in keys)}
        additions.fold(whole, self.reader.spots)
        content = msgspec.convert(whole, Content)
        setting, places = content.campaign, content.places
        setting.standalone |= bool(self.reader.books.alone)
        beds = (place.id for place in places.values() if "sleep" in place.offers)
        setting.start = setting.start or next(chain(beds, places), "")
        if "electives" not in self.data["campaign"]:
            slots = {course.meets[0] for course in content.courses.values() if not course.core}
            setting.electives = min(setting.electives, len(slots))
        content.endings = dict(sorted(content.endings.items(), key=lambda pair: not pair[1].when))
        return content

    def fit_core(self) -> None:
        """Take out of the core pack's entries the skills, elements and statuses that a later pack has removed."""
        for route, by_key in self.mentions.items():
            for key, mentions in by_key.items():
                for each in [m for m in mentions if m.section in _DEFINITIONS and m.spot.pack == str(CORE)]:
                    if (each.section, each.id) in self.removals:
                        mentions.remove(each)
                        entry, field = self.data[str(route[0])][str(route[1])], str(key)
                        value = entry.pop(field)
                        if isinstance(value, list):
                            entry[field] = [name for name in value if name != each.id]

    def finish(self) -> Loaded:
        self.fit_core()
        loaded = Loaded(self.content(), self.reader.problems, self.reader.spots, self.reader.lost | self.unread)
        loaded.known, loaded.changes, loaded.clashes = self.vocabulary(loaded.content), self.changes, self.clashes
        damaged = self.reader.damaged
        loaded.damaged = {route[:2] for route in damaged}
        faults = list(islice(structure.faults(loaded.content, damaged), MAX_PROBLEMS))
        shapes = (
            loaded.inherited_problem(route, text) if loaded.inherited(route) else problem(loaded.spot(route), text)
            for route, text in faults
        )
        loaded.problems += islice(chain(shapes, self.unknown_ids(loaded), self.misspelt_counters(loaded)), MAX_PROBLEMS)
        if loaded.problems:
            loaded.lost.update(self.named_by_broken(loaded.content, {route[:2] for route, _ in faults}))
        return loaded

    def named_by_broken(self, content: Content, misshapen: set[Route]) -> Iterator[str]:
        """The ids named by entries that could not be built, and by lessons and recipes that cannot take place."""

        def missing(section: str | int, name: str | int) -> bool:
            kept = section in SECTIONS and section not in additions.SECTIONS
            return kept and name not in getattr(content, str(section))

        for route, by_key in self.mentions.items():
            named = list(chain.from_iterable(by_key.values()))
            stalled = route[0] in _SUPPLIERS and (route in misshapen or any(missing(*each[:2]) for each in named))
            if stalled or missing(route[0], route[-1]):
                yield from (each.id for each in named)

    def taken_away(self, mention: Mention) -> Spot | None:
        """The line of a later pack that left a mention with nothing to name."""
        if mention.section in ("days", "blocks") and mention.spot.pack in SHIPPED:
            return self.reader.spots.get(("campaign", mention.section))
        sections: dict[str, tuple[str, ...]] = {
            "sessions": ("lessons", "exams"),
            "opponents": ("creatures", "characters"),
        }
        sections |= {"stats": ("skills",), "rolls": ("skills", "tags")}
        routes = [(section, mention.id) for section in sections.get(mention.section, (mention.section,))]
        return next((self.removals[route] for route in routes if route in self.removals), None)

    def unknown_role(self, mention: Mention, cast: set[str], characters: Iterable[str]) -> Iterator[Problem]:
        """A placeholder or a person in a scene, unless it is one of the scene's roles or those could not be read."""
        section, name, spot, route = mention
        if section == "characters":
            names, wrong = [*sorted(cast), *characters], f"'{name}' is not a character, or a role in this scene."
        else:
            names, wrong = [*PROSE_NAMES, *roles.placeholders(cast)], f"Text cannot fill in {{{name}}}."
        if name.casefold() not in names and (*route[:2], "roles") not in self.reader.damaged:
            yield problem(spot, f"{wrong} {suggestion(name, names, 'For a classmate, add it under `roles:`.')}")

    def unknown_ids(self, loaded: Loaded) -> Iterator[Problem]:
        known, words = loaded.known, cache(partial(ids_in, loaded.content))
        orphans: dict[tuple[Spot, str], list[Spot]] = {}
        in_reach = roles.in_reach(loaded.content)
        for mention in chain.from_iterable(each for by_key in self.mentions.values() for each in by_key.values()):
            section, name, spot, route = mention
            if "." in section:
                if words(section) and name not in words(section) and name not in loaded.lost:
                    hint = suggestion(name, words(section), "Check its spelling.")
                    yield problem(spot, f"{named(section).written} is never '{name}'. {hint}")
                elif not words(section) and named(section).key in known["flags"] and section.startswith(WORD):
                    flag = named(section).key
                    remedy = f"Add `set: {{{flag}: {name}}}` to an outcome, or compare it with a number."
                    yield problem(spot, f"The flag '{flag}' is never given a word. {remedy}")
                continue
            if section == "flags" and name in known["counters"]:
                remedy = f"Read it as `counter.{name}`, and empty it with `set: {{{name}: 0}}`."
                loaded.lost.add(name)
                yield problem(spot, f"'{name}' is a counter, not a flag. {remedy}")
                continue
            if section in ("characters", "placeholders") and route[0] == "scenes" and route[2] not in ("who", "cast"):
                cast = in_reach.get(str(route[1]), set())
                if section == "placeholders" or (cast and name not in known[section]):
                    yield from self.unknown_role(mention, cast, known["characters"])
                    continue
            if name in known[section] or name in (loaded.lost if section == "flags" else self.unread):
                continue
            if cause := self.taken_away(mention):
                orphans.setdefault((cause, name), []).append(spot)
                continue
            if close := nearest(name, known[section]):
                loaded.lost.add(close)
            if section == "flags":
                hint = f"Did you mean '{close}'?" if close else f"Add `set: {name}` where it should become true."
                yield problem(spot, f"The flag '{name}' is read but never set. {hint}", "warning")
            elif section == "stats":
                hint = suggestion(name, known[section], "Name an attribute or a skill die, or add it under `skills:`.")
                yield problem(spot, f"'{name}' cannot be rolled. {hint}")
            else:
                adding = _ADDING.get(section, f"Add it under `{section}:`.")
                message = unknown_id(name, section, known[section], adding)
                scene = loaded.content.scenes.get(str(route[1])) if route[0] == "scenes" else None
                if scene and route[-1] == "scene" and name in scene.steps:
                    loaded.lost.add(name)
                    message = f"'{name}' is a step of this scene, not a scene. Write `goto: {name}`."
                yield problem(spot, message)
        for (cause, name), spots in orphans.items():
            uses = ", ".join(f"{spot.file}:{spot.line}" for spot in list(dict.fromkeys(spots))[:3])
            message = f"This takes away '{name}', which is still named {counted(len(spots), 'time')}, as at {uses}."
            yield problem(cause, f"{message} Keep it, change those entries too, or make the pack stand alone.")

    def misspelt_counters(self, loaded: Loaded) -> Iterator[Problem]:
        """Flags that nothing reads and that look like a counter's id. `add` would count them without a word."""
        meant = [*loaded.known["counters"], *loaded.known["groups"]]
        named_ids = {each.id for by_key in self.mentions.values() for listed in by_key.values() for each in listed}
        counted_up = (flag for _, each in outcomes(loaded.content) for flag in (*each.add, *each.set_number))
        for flag in dict.fromkeys(counted_up) if meant else ():
            if flag not in named_ids and (close := nearest(flag, meant, LIKELY_TYPO)):
                message = f"'{flag}' is not a counter, so this changes a flag that nothing reads."
                yield problem(self.reader.flags[flag], f"{message} Did you mean '{close}'?", "warning")

    def vocabulary(self, content: Content) -> dict[str, dict[str, Any]]:
        data = self.data
        groups = dict.fromkeys(each["group"] for each in data["counters"].values() if "group" in each)
        words: dict[str, Iterable[str]] = {
            **{name: ids_in(content, name) for name in ("days", "blocks", "attributes", "dice", "terrains")},
            "flags": [name for name in self.reader.flags if name not in data["counters"] and name not in groups],
            "groups": groups,
            "friendship_steps": ids_in(content, "friendship_steps"),
            "secrets": ids_in(content, "secrets"),
            "stats": [*ATTRIBUTES, *data["skills"], *DICE],
            "rolls": [*ATTRIBUTES, *data["skills"], *DICE, *OTHER_ROLLS, *data["tags"]],
        }
        entries = {section: data[section] for section in SECTIONS}
        joined = {"sessions": data["lessons"] | data["exams"], "opponents": data["creatures"] | data["characters"]}
        joined["elements"] = data["elements"] | {NO_ELEMENT: None}
        return entries | joined | {section: dict.fromkeys(names) for section, names in words.items()}


def _names(listed: Node) -> Iterator[tuple[str, Node]]:
    for each in listed.listed():
        for word in each.value.split(",") if isinstance(each.value, str) else ["?"]:
            if word.strip():
                yield as_id(word), each


def _is_party(document: Node) -> bool:
    return isinstance(document.value, dict) and list(document.value) == ["party"]


def _is_blank(document: Node) -> bool:
    return isinstance(document.value, dict) and not any(section.value for section in document.value.values())


def _given(documents: Iterable[tuple[str, Node]], key: str) -> list[list[str]]:
    """The words under one key of `campaign:`, wherever it is written. These are needed before any pack is merged."""
    settings = (document.value.get("campaign") for _, document in documents if isinstance(document.value, dict))
    nodes = (each.value[key] for each in settings if each and isinstance(each.value, dict) and key in each.value)
    return [[name for name, _ in _names(node)] for node in nodes if node.value]


def _bases(documents: list[tuple[str, Node]], played: Books) -> list[Path]:
    """The shipped packs that go under an author's. The shipped campaign needs both rulebooks."""
    if played.alone:
        return [CORE, ALONE[played.alone]]
    return [CORE] if any(TRUTH.get("".join(words)) for words in _given(documents, "standalone")) else [CORE, CAMPAIGN]


def read_packs(packs: Sequence[Path], keep_shipped: bool = True) -> Loaded:
    """The core rules, then the shipped campaign unless a pack stands alone, then each pack in order.

    Caching the shipped packs takes a moment and some memory, which `keep_shipped=False` saves.
    """
    merger = _Merger()
    named = {pack.resolve(): pack for pack in packs}
    own = {pack: list(merger.parse(pack)) for place, pack in named.items() if place not in (CORE, CAMPAIGN)}
    written = list(chain.from_iterable(own.values()))
    merger.reader.books = Books.of(next(reversed(_given(written, "rulebooks")), BOOKS))
    bases = _bases(written, merger.reader.books)
    with contextlib.suppress(Overwhelmed):
        merger.begin_with(bases, keep_shipped)
        for pack, documents in own.items():
            merger.add(pack, documents)
    problems = merger.reader.problems
    loaded = merger.finish() if len(problems) < MAX_PROBLEMS else Loaded(Content(), problems, {})
    found = sorted(dict.fromkeys(problems[:MAX_PROBLEMS]), key=Problem.position)
    if len(problems) >= MAX_PROBLEMS:
        message = f"Reading stopped after {MAX_PROBLEMS:,} problems. Fix these, then check again."
        found.append(msgspec.structs.replace(found[-1], level="error", message=message))
        loaded.complete = False
    loaded.problems = found
    loaded.empty = [pack for pack, documents in own.items() if all(_is_blank(node) for _, node in documents)]
    return loaded
