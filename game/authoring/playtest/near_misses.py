"""Measuring how close runs come to content that nobody has seen."""

from functools import lru_cache

from game.authoring.playtest.atlas import Atlas
from game.authoring.playtest.tally import Miss, Tally
from game.content.conditions import OPERATORS, Clause, Expression, clauses
from game.content.schema.scripts import Scene
from game.content.timing import on_day
from game.content.walk import Route
from game.school import facts, scenes
from game.school.play import Play
from game.world.frames import Break

MET, UNMET = Miss(0), Miss(1)
_KINDS = ("urgent", "story", "everyday", "action", "bond", "detention", "curfew", "infirmary")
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


class NearMisses:
    """Records how near each unseen thing came, in one run, to meeting its requirements and coming up."""

    def __init__(self, play: Play, atlas: Atlas, tally: Tally, seen: frozenset[Route]) -> None:
        self.play, self.atlas, self.tally = play, atlas, tally
        self.unseen = {name: scene for name, scene in atlas.content.scenes.items() if ("scenes", name) not in seen}
        self.facts_of = {
            name: [(each.fact, each.key) for part in atlas.gate(("scenes", name)) for each in clauses(part)]
            for name in self.unseen
        }
        self.tick = -1
        self.timely: list[Scene] = []
        """The unseen scenes that could come up in this block."""
        self.asked: list[tuple[str, str]] = []
        """The facts that those ask about."""
        self.values: dict[tuple[str, str], int | str] = {}
        self.holding: list[Scene] = []
        """The timely scenes whose requirements hold with those values."""
        self.verdicts: dict[tuple[int | str, ...], bool] = {}
        """Whether a scene's requirements held, by its id and the values of its facts. Each is weighed once."""
        self.flags: dict[str, int] = {}

    def weigh(self, route: Route) -> bool:
        """Record how each requirement stands now, and return whether all of them hold."""
        misses = [shortfall(self.play, requirement) for requirement in self.atlas.gate(route)]
        for number, miss in enumerate(misses):
            self.tally.came_within((route, number), miss)
        held = not any(miss.gap for miss in misses)
        self.tally["held" if held else "weighed"][route] = 1
        return held

    def _start_block(self) -> None:
        play, now = self.play, self.play.now
        listed = [each for kind in _KINDS for each in play.campaign.scenes_for(kind, now.week, now.block.id).values()]
        listed += [each for each in self.unseen.values() if each.kind == "event" and now.week in each.weeks]
        self.timely = [
            each
            for each in listed
            if each.id in self.unseen
            and each.id not in play.state.played
            and (on_day(each, now.day) or each.kind == "event")
        ]
        self.asked = list({fact for scene in self.timely for fact in self.facts_of[scene.id]})
        self.tick = play.tick

    def _holds(self, scene: Scene) -> bool:
        key = scene.id, *map(self.values.__getitem__, self.facts_of[scene.id])
        if key not in self.verdicts:
            self.verdicts[key] = self.weigh(("scenes", scene.id))
        return self.verdicts[key]

    def look(self) -> None:
        """To be called after every step of a break or a passage, so that no moment goes unrecorded."""
        play, player, tally = self.play, self.play.player, self.tally
        if play.state.flags != self.flags:
            self.flags = dict(play.state.flags)
            tally["set"].update(f"flag.{name}" for name, value in self.flags.items() if value)
        for due in play.state.due:
            tally["called"]["scenes", due.scene] = 1
        if new_block := play.tick != self.tick:
            self._start_block()
        values = {each: facts.FACTS[each[0]](play, player, each[1]) for each in self.asked}
        if new_block or values != self.values:
            self.values = values
            self.holding = list(filter(self._holds, self.timely))
        if type(play.state.stack[-1]) is Break:
            for scene in self.holding:
                if scene.id in self.unseen and scene.kind != "event":
                    self._between_scenes(scene)

    def _between_scenes(self, scene: Scene) -> None:
        """Count the hurdles cleared by a scene whose requirements hold. Past the last, there is no more to learn."""
        route = "scenes", scene.id
        self.tally["held in a break"][route] = 1
        if scenes.fits(self.play, scene):
            self.tally["fitted"][route] = 1
            if scene.kind not in ("story", "everyday", "action") or scene.urgent or scenes.is_here(self.play, scene):
                self.tally["at the place"][route] = 1
                del self.unseen[scene.id]
