"""Putting a copy of the game into a state in which some conditions hold, by whatever means."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from random import Random

from game.authoring import assignments, typed_conditions
from game.content.conditions import Clause, Expression, Group, clauses
from game.fsm.game import Game
from game.mechanics import stats
from game.rules.names import RANKS
from game.world.frames import EncounterFrame, ExamFrame, LessonFrame, SceneFrame
from game.world.play import Play

PASSES = 6
"""Mending one condition can break another, so they are gone over again, in another order."""
SEEDS_TRIED = 500


def _shuffled(expression: Expression, random: Random) -> Expression:
    if isinstance(expression, Clause):
        return expression
    parts = [_shuffled(part, random) for part in expression.parts]
    return Group(expression.join, tuple(random.sample(parts, len(parts))))


def unmet(play: Play, needs: Iterable[Expression]) -> list[Expression]:
    return [need for need in needs if not typed_conditions.holds(play, need)]


def _try_each(play: Play, needs: Sequence[Expression], put: Callable[[str], object], values: Sequence[str]) -> None:
    """Keep the first of the values that leaves fewest needs unmet."""

    def misses(value: str) -> int:
        put(value)
        return len(unmet(play, needs))

    put(next((value for value in values if not misses(value)), None) or min(values, key=misses))


def _recast(play: Play, needs: Sequence[Expression], random: Random) -> None:
    """Give each part in what is being played to whoever suits the needs best."""
    for frame in play.state.stack:
        if isinstance(frame, SceneFrame | LessonFrame | ExamFrame | EncounterFrame) and frame.who:
            roles = frame.roles if isinstance(frame, SceneFrame) else {}
            for role, name in roles.items():
                free = [each.id for each in play.students if each.id not in roles.values()]
                _try_each(play, needs, partial(roles.__setitem__, role), [name, *random.sample(free, len(free))])
            _try_each(play, needs, partial(setattr, frame, "who"), [frame.who, *play.others])


def arrange(game: Game, needs: Sequence[Expression], random: Random) -> list[Expression]:
    """Set what author mode can, and then what it cannot: the cast, the ending and the day's chances.

    Returns the needs that are still unmet.
    """
    play, state = game.play, game.state
    for _ in range(PASSES):
        if not unmet(play, needs):
            break
        assignments.satisfy(game, tuple(needs), keep_sheet=False)
        facts = {clause.fact for need in unmet(play, needs) for clause in clauses(need)}
        if "ending" in facts:
            _try_each(play, needs, partial(setattr, state, "ending"), ["", *play.content.endings])
        if "chance" in facts:
            _try_each(play, needs, lambda seed: setattr(state, "seed", int(seed)), [*map(str, range(SEEDS_TRIED))])
        if facts:
            _recast(play, needs, random)
        needs = [_shuffled(need, random) for need in random.sample(needs, len(needs))]
    return unmet(play, needs)


def remake(play: Play, strong: bool, fears: Collection[str]) -> None:
    """Make the student as good at everything as the rules allow, or as bad: tired, hurt, cursed and afraid."""
    player, tables = play.player, play.tables
    player.attributes = dict.fromkeys(player.attributes, tables.attribute_max if strong else 1)
    player.skills = dict.fromkeys(player.skills, tables.skill_max if strong else 0)
    player.dice = dict.fromkeys(player.dice, (max if strong else min)(tables.skill_dice))
    player.study = dict.fromkeys(play.content.subjects if strong else (), tables.rank_points[RANKS[-1]])
    if not strong:
        player.exhausted, player.fear = True, next(iter(fears), player.fear)
        for trait in play.content.traits.values():
            if trait.kind in ("hurt", "curse") and any(amount < 0 for amount in trait.rolls.values()):
                stats.gain_trait(play, player, trait.id)
    player.hp = stats.max_hp(play, player)
