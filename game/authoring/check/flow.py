"""Faults in how a passage leads from step to step: choices that can all be shut, and a `who` that is nobody."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from game.authoring.analysis.logic import Logic, Window
from game.authoring.check.faults import Fault, Faults
from game.content import roles
from game.content.conditions import Clause, Expression, Group, parse
from game.content.phrases import PLACEHOLDER, plain_words
from game.content.schema.scripts import Choice, Outcome, Scene, Step
from game.content.walk import Route, outcomes, steps_of, within
from game.content.ways import demands

COMMANDS = (
    "quit", "exit", "help", "look", "undo", "save", "hint", "options", "inventory", "sheet", "journal", "map", "rules",
    "odds", "timetable",
)  # fmt: skip
"""What a player may want to type in the middle of a passage, where a choice's label comes first."""


def faults(logic: Logic) -> Faults:
    content = logic.content
    for scene in content.scenes.values():
        yield from _scene_locks(scene, logic)
        yield from _strangers(scene, logic)
    for caller, name, role in roles.not_handed_on(content):
        yield from _uncast(content.scenes[name], role, caller)
    for route, step in outcomes(content):
        if isinstance(step, Step) and route[0] != "scenes" and _can_shut(step, [], logic, logic.always):
            yield _shut(route, step)
        if isinstance(step, Choice) and (word := plain_words(step.label)) in COMMANDS:
            message = f"'{step.label}' is also a command, so a player who types `{word}` takes this choice instead."
            yield Fault((*route, "label"), f"{message} Add a word or two to the label.")


def _ways_on(step: Step) -> Iterator[tuple[Outcome, ...]]:
    """Each run of outcomes that can follow a step's text."""
    if not step.choices or step.goto:
        yield (step,)
    for choice in step.choices:
        rolled = choice.check or choice.tag or choice.encounter
        for branch in (choice.passed, choice.failed, *choice.bands.values()) if rolled else (None,):
            yield (choice, branch) if branch else (choice,)


def _goto(way: Sequence[Outcome]) -> str:
    return way[-1].goto or way[0].goto


def _gains(outcome: Outcome) -> list[Expression]:
    """What is sure to hold after an outcome."""
    named = {"flag": outcome.set, "has": (*outcome.give, *outcome.conjure), "clue": outcome.clue}
    found: list[Expression] = [Clause(fact, key, ">=", 1) for fact, keys in named.items() for key in keys]
    return found + ([Clause("money", "", ">=", outcome.money)] if outcome.money > 0 else [])


def _can_shut(step: Step, known: list[Expression], logic: Logic, window: Window) -> bool:
    locks = [demands(choice) for choice in step.choices]
    if not locks or not all(locks):
        return False
    shut = [Group("not", (Group("and", tuple(each)),)) for each in locks]
    return logic.earliest([*known, *_gains(step), *shut], window) is not None


def _shut(route: Route, step: Step) -> Fault:
    why = " (a `tag` is locked for a player with no mana)" if any(choice.tag for choice in step.choices) else ""
    fix = "Add one that is always open" + (", or a `goto` to fall back on." if route[0] == "scenes" else ".")
    return Fault((*route, "choices"), f"Every choice here can be locked or hidden at once{why}. {fix}")


def _scene_locks(scene: Scene, logic: Logic) -> Faults:
    steps = list(steps_of(scene))
    entry = [parse(scene.when)] if scene.when else []
    arrivals: dict[str, list[tuple[Outcome, ...]]] = defaultdict(list, start=[()])
    for _, _, step in steps:
        for way in _ways_on(step):
            arrivals[_goto(way)].append((step, *way))
    for route, name, step in steps:
        if step.choices and step.goto and not all(map(demands, step.choices)):
            message = "A step's `goto` is taken only when every choice is shut, and one here is always open."
            yield Fault((*route, "goto"), f"{message} Put the `goto` on the choices.")
        elif step.choices and not step.goto and all(map(demands, step.choices)):
            for way in arrivals[name]:
                known = [*entry, *(part for outcome in (scene, *way) for part in _gains(outcome))]
                known += [parse(t) for each in way if isinstance(each, Choice) for t in (each.when, each.needs) if t]
                if _can_shut(step, known, logic, logic.played(scene)):
                    yield _shut(route, step)
                    break


def _speaks_of(outcome: Outcome, person: str) -> bool:
    texts = " ".join([outcome.text, getattr(outcome, "label", ""), *(aside.text for aside in outcome.asides)])
    named = (name.casefold().partition(".")[0] for name in PLACEHOLDER.findall(texts))
    return person in (*outcome.bond, *outcome.others, *named)


def _uncast(scene: Scene, role: str, caller: str) -> Faults:
    """A scene that speaks of a role which one of the scenes that lead to it does not have."""
    played = (each for root, _, step in steps_of(scene) for each in within(root, step))
    if route := next((route for route, outcome in played if _speaks_of(outcome, role)), None):
        fix = f"Add `roles: {{{role}: anyone}}` to this scene; whoever is handed on keeps the part."
        yield Fault(route, f"Nobody is '{role}' when the scene '{caller}' leads here. {fix}")


def _strangers(scene: Scene, logic: Logic) -> Faults:
    """A scene that speaks of `who` without having anybody to mean."""
    if scene.who or scene.roles or scene.kind in ("bond", "visit", "called") or scene.id in logic.called:
        return
    for root, _, step in steps_of(scene):
        for route, outcome in within(root, step):
            if _speaks_of(outcome, "who"):
                where = (*route, "bond" if "who" in outcome.bond else "text")
                yield Fault(where, "This speaks of `who`, but the scene has nobody in it. Add `who: anyone` or an id.")
                return
