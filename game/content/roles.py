"""Which roles each scene may name, and what an author can get wrong about them."""

import re
from collections.abc import Iterator

from game.content import conditions
from game.content.facts import FACTS
from game.content.schema.pack import Content
from game.content.schema.scripts import Scene
from game.content.walk import Route, steps_of, within

PARTICULARS = ("they", "them", "their", "familiar", "fear")
"""What text may ask of a role besides its name, as in `{rival.their}`."""
_RESERVED = (
    "player",
    "who",
    "teacher",
    "course",
    "name",
    "they",
    "them",
    "their",
    "and",
    "or",
    "not",
    "is",
    "true",
    "false",
)


def _calls(scene: Scene) -> set[str]:
    """The scenes that a scene plays with `scene:` or `later:`."""
    outcomes = (outcome for route, _, step in steps_of(scene) for _, outcome in within(route, step))
    return {each.scene for outcome in outcomes for each in (outcome, outcome.later) if each and each.scene}


def in_reach(content: Content) -> dict[str, set[str]]:
    """For each scene that has any, its own roles and those that some scene can hand on to it."""
    found = {name: set(scene.roles) for name, scene in content.scenes.items() if scene.roles}
    waiting = list(found)
    while waiting:
        caller = waiting.pop()
        for name in _calls(content.scenes[caller]) & content.scenes.keys():
            if not found[caller] <= found.setdefault(name, set()):
                found[name] |= found[caller]
                waiting.append(name)
    return found


def not_handed_on(content: Content) -> Iterator[tuple[str, str, str]]:
    """Each (caller, scene, role) where some other scene hands the role on, but this caller has nobody in it."""
    found = in_reach(content)
    for caller in content.scenes.values() if found else ():
        for name in sorted(_calls(caller) & found.keys()):
            for role in sorted(found[name] - found.get(caller.id, set()) - content.scenes[name].roles.keys()):
                yield caller.id, name, role


def placeholders(roles: set[str]) -> list[str]:
    """Everything that text may fill in for these roles."""
    return [name for role in sorted(roles) for name in (role, *(f"{role}.{each}" for each in PARTICULARS))]


def people_in(expression: conditions.Expression) -> set[str]:
    """The roles and characters that a condition names."""
    mentioned = (each for clause in conditions.clauses(expression) for each in conditions.mentions(clause))
    return {name for section, name in mentioned if section == "characters"}


def faults(content: Content) -> Iterator[tuple[Route, str]]:
    """Roles that are misnamed, or named before they are cast."""
    for scene in content.scenes.values():
        route, order = ("scenes", scene.id), list(scene.roles)
        if order and scene.who:
            fix = "Make that person the first role, which is also `who`, and leave `who:` out."
            yield (*route, "who"), f"A scene has `who` or `roles`, not both. {fix}"
        if order and scene.when and (early := scene.roles.keys() & people_in(conditions.parse(scene.when))):
            fix = "Move that part to the role's own condition, under `roles:`."
            yield (*route, "if"), f"The scene's `if` is asked before '{min(early)}' is cast. {fix}"
        for position, (role, condition) in enumerate(scene.roles.items()):
            where = (*route, "roles", role)
            if not re.fullmatch("[a-z_]+", role):
                yield where, f"'{role}' cannot be filled into text. Name a role with the letters a to z and _."
            elif role in _RESERVED or role in FACTS or role in content.characters:
                yield where, f"'{role}' already has a meaning in packs. Give the role another name."
            elif condition and (late := people_in(conditions.parse(condition)) & set(order[position + 1 :])):
                fix = f"Move that part to the condition of '{min(late)}', or list that role first."
                yield where, f"Roles are cast in order, so '{role}' cannot ask about '{min(late)}'. {fix}"
