"""Visiting every piece of content, with the route that leads to it."""

from collections.abc import Collection, Iterator
from functools import cache
from itertools import chain, starmap
from typing import Any

from msgspec import inspect as mi

from game.content.schema.magic import Power
from game.content.schema.pack import Content
from game.content.schema.scripts import WORD, Choice, Outcome, Scene, Step
from game.content.schema.values import TIE
from game.rules.names import ATTRIBUTES, DICE, NO_ELEMENT, TERRAINS

Route = tuple[str | int, ...]
"""The keys and positions that lead to a value, such as ("scenes", "owl", "choices", 0, "if")."""


def within(route: Route, outcome: Outcome | None) -> list[tuple[Route, Outcome]]:
    """An outcome, its choices and their branches."""
    if outcome is None:
        return []
    found = [(route, outcome)]
    if isinstance(outcome, Step):
        for position, choice in enumerate(outcome.choices):
            found += within((*route, "choices", position), choice)
    elif isinstance(outcome, Choice) and (outcome.passed or outcome.failed or outcome.bands):
        found += within((*route, "pass"), outcome.passed) + within((*route, "fail"), outcome.failed)
        for band, branch in outcome.bands.items():
            found += within((*route, "bands", band), branch)
    return found


def steps_of(scene: Scene) -> Iterator[tuple[Route, str, Step]]:
    """A scene's steps with their names, starting with the scene itself."""
    yield ("scenes", scene.id), "start", scene
    yield from ((("scenes", scene.id, "steps", name), name, step) for name, step in scene.steps.items())


def powers(content: Content) -> list[Power]:
    """Everything that can carry a tag or have a magical effect."""
    return [*content.spells.values(), *content.components.values(), *content.items.values()]


def _roots(content: Content) -> Iterator[tuple[Route, Outcome | None]]:
    for name, scene in content.scenes.items():
        yield from ((route, step) for route, _, step in steps_of(scene))
        yield ("scenes", name, "missed"), scene.missed
    for name, lesson in content.lessons.items():
        for position, beat in enumerate(lesson.checks):
            yield ("lessons", name, "checks", position, "pass"), beat.passed
            yield ("lessons", name, "checks", position, "fail"), beat.failed
        yield from ((("lessons", name, key), getattr(lesson, key)) for key in ("approach", "extra", "closing"))
        yield from ((("lessons", name, "steps", key), step) for key, step in lesson.steps.items())
    for name, exam in content.exams.items():
        yield from ((("exams", name, "tasks", key), task) for key, task in exam.tasks.items())
    for section in "exams", "pastimes", "recipes":
        for name, entry in getattr(content, section).items():
            yield (section, name, "pass"), entry.passed
            yield (section, name, "fail"), entry.failed
    for name, encounter in content.encounters.items():
        yield from ((("encounters", name, "peace", n), choice) for n, choice in enumerate(encounter.peace))
        yield from ((("encounters", name, key), getattr(encounter, key)) for key in ("win", "loss", "flight", "draw"))
    for name, thing in content.things.items():
        yield from ((("things", name, "secrets", n), secret) for n, secret in enumerate(thing.secrets))
    for name, topic in content.topics.items():
        yield from ((("topics", name, "answers", n), answer) for n, answer in enumerate(topic.answers))
    for name, table in content.tables.items():
        yield from ((("tables", name, "rows", n), row) for n, row in enumerate(table.rows))
    yield from ((("replies", name), reply) for name, reply in content.replies.items())
    yield from ((("twists", name), twist) for name, twist in content.twists.items())


def outcomes(content: Content) -> Iterator[tuple[Route, Outcome]]:
    """Every outcome, choice and step in the content."""
    return chain.from_iterable(starmap(within, _roots(content)))


@cache
def content_type() -> Any:
    """The schema as msgspec describes it, which takes a while to work out."""
    return mi.type_info(Content)


def _note(kind: Any) -> str | None:
    return (kind.extra or {}).get("read") if isinstance(kind, mi.Metadata) else None


def _inner(kind: Any) -> Any:
    """What a list, a mapping or an optional value holds. Anything else is its own answer."""
    if isinstance(kind, mi.UnionType):
        return _inner(kind.types[0])
    held = getattr(kind, "item_type", None) or getattr(kind, "value_type", None)
    return _inner(held) if held else kind


def texts(content: Content, kinds: tuple[str, ...] = ("prose", "line", "name")) -> list[tuple[Route, str]]:
    """Everything that is written for the player to read, or only some kinds of it."""
    found: list[tuple[Route, str]] = []
    wordy: dict[type, list[tuple[str, str, Any]]] = {}
    """The fields of each struct that may lead to such text."""

    def visit(route: Route, value: Any, kind: Any) -> None:
        if isinstance(value, str):
            found.append((route, value))
        elif isinstance(value, tuple | dict):
            for key, part in enumerate(value) if isinstance(value, tuple) else value.items():
                visit((*route, key), part, kind)
        else:
            if kind.cls not in wordy:
                fields = ((each.name, each.encode_name, _inner(each.type)) for each in kind.fields)
                wordy[kind.cls] = [f for f in fields if isinstance(f[2], mi.StructType) or _note(f[2]) in kinds]
            for name, key, inner in wordy[kind.cls]:
                if part := getattr(value, name):
                    visit((*route, key), part, inner)

    visit((), content, content_type())
    return found


_FIXED: dict[str, Collection[str]] = {"attributes": ATTRIBUTES, "dice": DICE, "terrains": TERRAINS}


def _words_for(content: Content, fact: str, key: str) -> list[str]:
    """The words that a name such as `draw.culprit` can stand for."""
    if fact == WORD:
        return list(dict.fromkeys(each.set_word[key] for _, each in outcomes(content) if key in each.set_word))
    if fact == "claimed":
        return [answer.id for answer in content.questions[key].answers] if key in content.questions else []
    if fact == "draw":
        return list(content.draws[key].among) if key in content.draws else []
    counters = [each.id for each in content.counters.values() if each.group == key]
    return [*counters, TIE] if counters and fact == "leader" else counters


def ids_in(content: Content, section: str) -> list[str]:
    """The ids of a section that a fact names, which may be one that no pack writes under that heading."""
    if "." in section:
        return _words_for(content, *section.split(".", 1))
    match section:
        case "groups":
            return list(dict.fromkeys(each.group for each in content.counters.values() if each.group))
        case "chances":
            return []
        case "friendship_steps":
            return [str(step) for step in range(1, len(content.minds.bond_steps) + 1)]
        case "days":
            return list(content.campaign.days)
        case "blocks":
            return [block.id for block in content.campaign.blocks]
        case "elements":
            return [*content.elements, NO_ELEMENT]
        case "sessions":
            return [*content.lessons, *content.exams]
        case "secrets":
            return [secret.id for thing in content.things.values() for secret in thing.secrets]
    return list(_FIXED.get(section) or getattr(content, section))
