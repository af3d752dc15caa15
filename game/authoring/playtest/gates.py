"""Measuring how close runs come to content that nobody has seen."""

from functools import lru_cache

from game.authoring.playtest.atlas import Atlas
from game.authoring.playtest.tally import Miss, Tally
from game.content.conditions import OPERATORS, Clause, Expression
from game.content.schema.scripts import Scene
from game.content.timing import on_day
from game.content.walk import Route
from game.school import facts, scenes
from game.school.play import Play

MET, UNMET = Miss(0), Miss(1)
SCENES_A_BLOCK = 12
"""While more scenes than this are unseen, each is looked at only every few blocks."""
_OPPOSITE = {">=": "<", "<": ">=", "<=": ">", ">": "<=", "==": "!=", "!=": "=="}


@lru_cache(maxsize=4096)
def negated(clause: Clause) -> Clause:
    return Clause(clause.fact, clause.key, _OPPOSITE[clause.op], clause.value)


@lru_cache(maxsize=2048)
def _miss(clause: Clause, value: int | str) -> Miss:
    if OPERATORS[clause.op](value, clause.value):
        return MET
    if isinstance(value, str) or clause.op == "!=" or not (clause.value or clause.op != "=="):
        return UNMET
    return Miss(abs(value - int(clause.value)) + (clause.op in ("<", ">")), clause.name, str(value))


def shortfall(play: Play, expression: Expression, wanted: bool = True) -> Miss:
    if isinstance(expression, Clause):
        return _miss(expression if wanted else negated(expression), facts.value(play, expression))
    if expression.join == "not":
        return shortfall(play, expression.parts[0], not wanted)
    misses = [shortfall(play, part, wanted) for part in expression.parts]
    if (expression.join == "and") == wanted:
        worst = max(misses)
        return Miss(sum(miss.gap for miss in misses), worst.clause, worst.value)
    return min(misses)


class Lookout:
    """Notes, for one run, which requirements held and how many of the hurdles after them were cleared."""

    def __init__(self, atlas: Atlas, tally: Tally, seen: frozenset[Route]) -> None:
        self.atlas, self.tally = atlas, tally
        self.unseen = [scene for scene in atlas.content.scenes.values() if ("scenes", scene.id) not in seen]
        self.rest = 1 + len(self.unseen) // SCENES_A_BLOCK
        self.next_look = dict.fromkeys((scene.id for scene in self.unseen), 0)
        self.week = 0
        self.by_block: dict[str, list[Scene]] = {}
        self.last: dict[Route, tuple[list[Miss], bool]] = {}
        """How each gate stood when it was last weighed. The same again is nothing new to record."""

    def weigh(self, play: Play, route: Route) -> bool:
        misses = [shortfall(play, requirement) for requirement in self.atlas.gate(route)]
        last = self.last.get(route)
        if last and last[0] == misses:
            return last[1]
        for number, miss in enumerate(misses):
            self.tally.came_within((route, number), miss)
        held = not any(miss.gap for miss in misses)
        self.tally["held" if held else "weighed"][route] = 1
        self.last[route] = misses, held
        return held

    def _timely(self, play: Play) -> list[Scene]:
        week, block = play.now.week, play.now.block.id
        if week != self.week:
            self.week, self.by_block = week, {}
        if block not in self.by_block:
            kinds = ("urgent", "story", "everyday", "action", "bond", "detention", "curfew", "infirmary")
            timely = (scene for kind in kinds for scene in play.campaign.scenes_for(kind, week, block).values())
            played, next_look, end = play.state.played, self.next_look, play.campaign.ticks
            self.by_block[block] = [s for s in timely if next_look.get(s.id, end) < end and s.id not in played]
        return self.by_block[block]

    def at_break(self, play: Play) -> None:
        if play.now.week != self.week:
            for scene in self.unseen:
                if scene.kind == "event" and play.now.week in scene.weeks:
                    self.weigh(play, ("scenes", scene.id))
        tick, day, played, next_look = play.tick, play.now.day, play.state.played, self.next_look
        for scene in self._timely(play):
            if next_look[scene.id] <= tick and scene.id not in played and on_day(scene, day):
                next_look[scene.id] = tick + self.rest
                route = ("scenes", scene.id)
                if self.weigh(play, route) and scenes.fits(play, scene):
                    self.tally["fitted"][route] = 1
                    if scene.kind not in ("story", "everyday") or scene.urgent or scenes.is_here(play, scene):
                        self.tally["at the place"][route] = 1
                        next_look[scene.id] = play.campaign.ticks
