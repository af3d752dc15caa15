"""Measuring how close runs come to content that nobody has seen."""

from collections import defaultdict

from game.activities.scene import scenes
from game.authoring.analysis.distance import shortfall
from game.authoring.analysis.graph import ContentGraph
from game.authoring.playtest.tally import Tally
from game.content.conditions import clauses
from game.content.schema.scripts import Scene
from game.content.timing import on_day
from game.content.walk import Route
from game.mechanics import facts
from game.world.frames import BlockFrame
from game.world.play import Play

_KINDS = ("urgent", "story", "everyday", "action", "bond", "detention", "curfew", "infirmary")
DAYS_BETWEEN_CASTINGS = 7
"""Casting costs too much to try at every break, and rankings and feuds change slowly."""


class NearMisses:
    """Records how near each unseen thing came, in one run, to meeting its requirements and coming up."""

    def __init__(self, play: Play, graph: ContentGraph, tally: Tally, seen: frozenset[Route]) -> None:
        self.play, self.graph, self.tally = play, graph, tally
        self.unseen = {name: scene for name, scene in graph.content.scenes.items() if ("scenes", name) not in seen}
        self.facts_of = {
            name: [(each.fact, each.key) for part in graph.requirements(("scenes", name)) for each in clauses(part)]
            for name in self.unseen
        }
        self.askers: dict[tuple[str, str], list[str]] = defaultdict(list)
        """The scenes that ask about each fact."""
        for name, asked in self.facts_of.items():
            for fact in asked:
                self.askers[fact].append(name)
        self.held: dict[str, bool] = {}
        """Whether each scene's requirements hold, until one of its facts changes."""
        self.tick = -1
        self.timely: list[Scene] = []
        """The unseen scenes that could come up in this block."""
        self.asked: list[tuple[str, str]] = []
        """The facts that those ask about."""
        self.readers: list[tuple[facts.Reader, str]] = []
        self.readings: list[int | str] = []
        """What each of `asked` last stood at."""
        self.values: dict[tuple[str, str], int | str] = {}
        self.holding: list[Scene] = []
        """The timely scenes whose requirements hold with those values."""
        self.verdicts: dict[tuple[int | str, ...], bool] = {}
        """Whether a scene's requirements held, by its id and the values of its facts. Each is weighed once."""
        self.next_casting: dict[str, int] = {}
        """The date on which each scene with roles is next tried."""
        self.flags: dict[str, int] = {}

    def weigh(self, route: Route) -> bool:
        """Record how each requirement stands now, and return whether all of them hold."""
        misses = [shortfall(self.play, requirement) for requirement in self.graph.requirements(route)]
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
        self.readers = [(facts.READERS[fact], key) for fact, key in self.asked]
        self.tick = play.tick

    def _holds(self, scene: Scene) -> bool:
        key = scene.id, *map(self.values.__getitem__, self.facts_of[scene.id])
        if key not in self.verdicts:
            self.verdicts[key] = self.weigh(("scenes", scene.id))
        return self.verdicts[key]

    def _read_facts(self, new_block: bool) -> None:
        play, player = self.play, self.play.player
        readings = [read(play, player, key) for read, key in self.readers]
        if new_block or readings != self.readings:
            self.readings, values, held = readings, self.values, self.held
            for fact, value in zip(self.asked, readings, strict=True):
                if values.get(fact) != value:
                    values[fact] = value
                    for name in self.askers[fact]:
                        held.pop(name, None)
            held |= {scene.id: self._holds(scene) for scene in self.timely if scene.id not in held}
            self.holding = [scene for scene in self.timely if held[scene.id]]

    def look(self, eventful: bool) -> None:
        """To be called after every step of a break or a passage, so that no moment goes unrecorded.

        `eventful` says whether anything but the steps of the break has happened since the last look.
        """
        play, tally = self.play, self.tally
        if play.state.flags != self.flags:
            eventful = True
            self.flags = dict(play.state.flags)
            tally["set"].update(f"flag.{name}" for name, value in self.flags.items() if value)
        for due in play.state.due:
            tally["called"]["scenes", due.scene] = 1
        if new_block := play.tick != self.tick:
            self._start_block()
        if new_block or eventful:
            self._read_facts(new_block)
        if type(play.state.stack[-1]) is BlockFrame:
            for scene in self.holding:
                if scene.id in self.unseen and scene.kind != "event":
                    self._between_scenes(scene)

    def _between_scenes(self, scene: Scene) -> None:
        """Count the hurdles cleared by a scene whose requirements hold. Past the last, there is no more to learn."""
        route = "scenes", scene.id
        self.tally["held in a break"][route] = 1
        if scene.roles:
            if self.next_casting.get(scene.id, 0) > self.play.now.date:
                return
            self.next_casting[scene.id] = self.play.now.date + DAYS_BETWEEN_CASTINGS
        if scenes.fits(self.play, scene):
            self.tally["fitted"][route] = 1
            if scene.kind not in ("story", "everyday", "action") or scene.urgent or scenes.is_here(self.play, scene):
                self.tally["at the place"][route] = 1
                del self.unseen[scene.id]
