"""The ways on from a step of a scene: what each demands, what it changes, and where it leads."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.content import effects
from game.content.conditions import Clause, Expression, Group, parse
from game.content.phrases import parse_check, plain_words
from game.content.schema.pack import Content
from game.content.schema.scripts import ODDS as ODDS
from game.content.schema.scripts import Choice, Outcome, Step

IMPROVISE = "(improvise)"
"""A fact that no pack can name: whether the player may still improvise for the choice with some label."""
HOPELESS, UNCERTAIN, CERTAIN = range(3)
"""The values of `ODDS`."""


class Change(NamedTuple):
    """`raise` makes a zero 1. `blur` makes a fact unknown, whatever its key."""

    how: Literal["add", "raise", "clear", "blur"]
    name: str
    amount: int = 0


class Call(NamedTuple):
    """A scene that follows in the same block. One put off with `later` waits for its own `if`."""

    scene: str
    waits: bool = False


class Way(NamedTuple):
    """One result of one choice or, with no choice, what happens when none is open."""

    choice: Choice | None
    odds: tuple[Clause, ...]
    """What must hold of the player's chances for this result to be possible."""
    changes: tuple[Change, ...]
    calls: tuple[Call, ...]
    goto: str


def demands(choice: Choice) -> list[Expression]:
    """What must hold for a choice to be open."""
    found = [parse(text) for text in (choice.when, choice.needs) if text]
    found += [Clause(name, "", ">=", -cost) for name in ("money", "essence") if (cost := getattr(choice, name)) < 0]
    found += [Clause("has", item, ">=", count) for item, count in Counter(choice.take).items()]
    if choice.tag:
        means = Clause(IMPROVISE, plain_words(choice.label), "!=", 0), Clause("can", choice.tag, "!=", 0)
        found.append(Group("or", means))
    return found


def changes(outcome: Outcome) -> Iterator[Change]:
    for move in effects.moves(outcome):
        if how := move.effect.how:
            yield Change(how, move.name, move.amount if how == "add" else 0)
    yield from (Change("blur", fact) for fact in effects.blurred(outcome))


def calls(outcome: Outcome) -> Iterator[Call]:
    if outcome.later and not outcome.later.days:
        yield Call(outcome.later.scene, waits=True)
    if outcome.scene:
        yield Call(outcome.scene)


class _Result(NamedTuple):
    passed: bool
    outcomes: tuple[Outcome | None, ...]
    """The last is the choice's own branch."""
    changes: tuple[Change, ...] = ()
    odds: tuple[Clause, ...] = ()


def _encounter_results(choice: Choice, content: Content) -> Iterator[_Result]:
    encounter = content.encounters[choice.encounter]
    fought = tuple(Change("blur", fact) for fact in ("hp", "essence", "has", "can", "did"))
    won, lost, spared = (Change("add", f"{mark}.{encounter.id}", 1) for mark in ("won", "lost", "spared"))
    yield _Result(True, (encounter.win, choice.passed), (*fought, won))
    if encounter.aim and encounter.aim.rival:
        yield _Result(True, (encounter.win, choice.passed), (*fought, won, Change("add", f"felled.{encounter.id}", 1)))
    yield _Result(False, (encounter.loss, choice.failed), (*fought, lost))
    yield from (_Result(False, (each, choice.failed), fought) for each in (encounter.flight, encounter.draw))
    yield from (_Result(True, (each, each.passed, choice.passed), (spared,)) for each in encounter.peace)


def _results(choice: Choice, content: Content) -> Iterator[_Result]:
    if choice.encounter in content.encounters:
        yield from _encounter_results(choice, content)
    elif choice.tag or (choice.check and parse_check(choice.check).rule == "cast"):
        cast = (Change("blur", "essence"),)
        yield from (_Result(True, (choice.passed,), cast), _Result(False, (choice.failed,), cast))
        yield from (_Result(passed, (each,), cast) for each in choice.bands.values() for passed in (True, False))
    elif choice.check:
        yield _Result(True, (choice.passed,), odds=(Clause(ODDS, choice.check, "!=", HOPELESS),))
        yield _Result(False, (choice.failed,), odds=(Clause(ODDS, choice.check, "!=", CERTAIN),))
    else:
        yield _Result(True, (None,))


def ways_on(scene: str, step: Step, content: Content) -> Iterator[Way]:
    """The ways that a step's choices give, and last the way past them if they can all be shut."""
    for choice in step.choices:
        for result in _results(choice, content):
            run, branch = [each for each in (choice, *result.outcomes) if each], result.outcomes[-1]
            changed = [*result.changes, *(change for each in run for change in changes(each))]
            changed += [] if result.passed else [Change("add", f"failed.{scene}", 1)]
            called = tuple(call for each in run for call in calls(each))
            yield Way(choice, result.odds, tuple(changed), called, (branch.goto if branch else "") or choice.goto)
    if all(map(demands, step.choices)):
        yield Way(None, (), (), (), step.goto)
