"""Finding the classmates who fit a scene's roles."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

from game.content import conditions, roles
from game.content.conditions import Expression
from game.content.schema.scripts import Scene
from game.mechanics import facts, relationships, tallies
from game.world.person import Person
from game.world.play import Play

MOST_TRIES = 20_000
"""How many part-filled casts are tried before a scene is taken to have none."""
Cast = dict[str, str]
Test = Callable[[Play, Person], bool]


class _Needs(NamedTuple):
    """The parts of a role's condition that concern no other role, and the parts that do."""

    alone: list[Test]
    together: list[Test]


def parts(condition: str) -> tuple[Expression, ...]:
    return conditions.requirements(conditions.parse(condition)) if condition else ()


@lru_cache(maxsize=4096)
def _needs(condition: str, earlier: tuple[str, ...]) -> _Needs:
    needs = _Needs([], [])
    for part in parts(condition):
        tests = needs.alone if roles.people_in(part).isdisjoint(earlier) else needs.together
        tests.append(conditions.build(part, facts.READERS))
    return needs


def _available(play: Play, scene: Scene, taken: Sequence[str]) -> list[str]:
    """The classmates who could take a role, those least often cast first. The order draws on no dice."""
    people = [each for each in play.students if relationships.awake(play, each) and each.id not in taken]
    Random(f"{play.state.seed} {play.tick} {scene.id}").shuffle(people)
    return [person.id for person in sorted(people, key=lambda person: person.marks.get(tallies.CAST, 0))]


def _passing(play: Play, cast: Cast, role: str, people: Sequence[str], tests: list[Test]) -> list[str]:
    """Those not yet in the cast who pass every test in a role."""
    trial, left = dict(cast), [name for name in people if name not in cast.values()]

    def passes(name: str, test: Test) -> bool:
        trial[role] = name
        return test(play, play.player)

    with play.imagining(trial):
        for test in tests:
            left = [name for name in left if passes(name, test)]
    return left


def _extend(play: Play, cast: Cast, wanted: Sequence[tuple[str, list[str], list[Test]]]) -> Iterator[Cast]:
    """Every cast that fills some of the wanted roles in order, depth first."""
    yield cast
    if wanted:
        role, people, tests = wanted[0]
        for name in _passing(play, cast, role, people, tests):
            yield from _extend(play, cast | {role: name}, wanted[1:])


def fullest(play: Play, scene: Scene, handed_on: Mapping[str, str] = {}, who: str = "") -> Cast:
    """The roles handed on and as many of the scene's own, in order, as can be filled together."""
    best, order = dict(handed_on), tuple(scene.roles)
    if handed_on.keys() >= scene.roles.keys():
        return best
    available, wanted = _available(play, scene, (*scene.cast, who)), []
    for position, (role, condition) in enumerate(scene.roles.items()):
        if role not in best:
            needs = _needs(condition, order[:position])
            if not (people := list(_passing(play, best, role, available, needs.alone))):
                break
            wanted.append((role, people, needs.together))
    size = len(best) + len(wanted)
    for cast in islice(_extend(play, best, wanted), MOST_TRIES):
        if len(cast) == size:
            return cast
        best = max(best, cast, key=len)
    return best


def can_cast(play: Play, scene: Scene, handed_on: Mapping[str, str] = {}, who: str = "") -> bool:
    return not scene.roles or fullest(play, scene, handed_on, who).keys() >= scene.roles.keys()


def regardless(play: Play, scene: Scene, handed_on: Mapping[str, str] = {}, who: str = "") -> Cast:
    """A cast for a scene that must play now. A role that nobody fits goes to anybody who is free."""
    cast = fullest(play, scene, handed_on, who)
    while role := next((role for role in scene.roles if role not in cast), ""):
        if not (free := _available(play, scene, (*scene.cast, who, *cast.values()))):
            break
        cast = fullest(play, scene, cast | {role: free[0]}, who)
    return cast


def likely(play: Play, scene: Scene) -> Cast:
    """The cast that an action scene would get now. Where dice pick its `who`, that cannot be known."""
    if scene.kind != "action" or (scene.who and scene.who not in play.state.people):
        return {}
    return fullest(play, scene, who=scene.who)
