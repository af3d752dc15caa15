"""Measuring how close runs come to content that nobody has seen."""

from collections import defaultdict
from collections.abc import Iterable

from game.activities.scene import scenes
from game.authoring.analysis.distance import shortfall
from game.authoring.analysis.graph import ContentGraph
from game.authoring.playtest.tally import Tally
from game.content.conditions import clauses
from game.content.facts import FACTS
from game.content.schema.scripts import Scene
from game.content.timing import CLOCK_FACTS, on_day
from game.content.walk import Route
from game.mechanics import facts
from game.world.frames import BlockFrame
from game.world.person import PLAYER
from game.world.play import Play

_KINDS = ("urgent", "story", "everyday", "action", "bond", "detention", "curfew", "infirmary")
DAYS_BETWEEN_CASTINGS = 7
"""Casting costs too much to try at every break, and rankings and feuds change slowly."""

Asked = tuple[str, str]
"""A fact and its id."""


def _is_recorded(fact: str, key: str) -> bool:
    """Whether it changes only when the state's flags, tallies or friendship steps do."""
    if fact in ("flag", "stories", "step"):
        return key != "who"
    return FACTS[fact].kept == "tally" or bool(FACTS[fact].counts)


class Watch:
    """Some facts about the player, with what each last stood at."""

    def __init__(self, asked: Iterable[Asked] = ()) -> None:
        self.asked = list(asked)
        self.readers = [(facts.READERS[fact], key) for fact, key in self.asked]
        self.readings: list[int | str | None] = [None] * len(self.asked)

    def changes(self, play: Play) -> list[tuple[Asked, int | str | None]]:
        """Those that have changed since the last call, with their new values."""
        player, before = play.player, self.readings
        now = self.readings = [read(play, player, key) for read, key in self.readers]
        if now == before:
            return []
        return [(fact, new) for fact, old, new in zip(self.asked, before, now, strict=True) if old != new]


class NearMisses:
    """Records how near each unseen thing came, in one run, to meeting its requirements and coming up."""

    def __init__(self, play: Play, graph: ContentGraph, tally: Tally, seen: frozenset[Route]) -> None:
        self.play, self.graph, self.tally = play, graph, tally
        self.unseen = {name: scene for name, scene in graph.content.scenes.items() if ("scenes", name) not in seen}
        self.facts_of = {
            name: [(each.fact, each.key) for part in graph.requirements(("scenes", name)) for each in clauses(part)]
            for name in self.unseen
        }
        self.askers: dict[Asked, list[str]] = defaultdict(list)
        """The scenes that ask about each fact."""
        for name, asked in self.facts_of.items():
            for fact in asked:
                self.askers[fact].append(name)
        self.held: dict[str, bool] = {}
        """Whether each scene's requirements hold, until one of its facts changes."""
        self.tick = self.date = self.week = -1
        self.listed: dict[str, list[str]] = {}
        """The unseen scenes that could come up this week, by block."""
        self.this_week: list[Scene] = []
        self.today: set[str] = set()
        self.timely: list[str] = []
        """Those that could come up in this block."""
        self.clock = self.recorded = self.bonds = self.others = Watch()
        """The facts that this week's scenes ask about, by when they can change."""
        self.values: dict[Asked, int | str | None] = {}
        self.holding: list[Scene] = []
        """The timely scenes whose requirements hold with those values."""
        self.verdicts: dict[tuple[int | str | None, ...], bool] = {}
        """Whether a scene's requirements held, by its id and the values of its facts. Each is weighed once."""
        self.next_casting: dict[str, int] = {}
        """The date on which each scene with roles is next tried."""
        self.flags: dict[str, int] = {}
        self.records: tuple[dict[str, int], ...] = ()
        """Copies of what the recorded facts were last read from."""
        self.feelings: list[int | None] = []
        """What everyone felt about the player when the bonds were last read."""

    def weigh(self, route: Route) -> bool:
        """Record how each requirement stands now, and return whether all of them hold."""
        misses = [shortfall(self.play, requirement) for requirement in self.graph.requirements(route)]
        for number, miss in enumerate(misses):
            self.tally.came_within((route, number), miss)
        held = not any(miss.gap for miss in misses)
        self.tally["held" if held else "weighed"][route] = 1
        return held

    def _start_week(self) -> None:
        campaign, unseen, week = self.play.campaign, self.unseen, self.play.now.week
        events = [name for name, each in unseen.items() if each.kind == "event" and week in each.weeks]
        for block in campaign.blocks:
            offered = [each.id for kind in _KINDS for each in campaign.scenes_for(kind, week, block).values()]
            self.listed[block] = [name for name in (*offered, *events) if name in unseen]
        names = dict.fromkeys(name for listed in self.listed.values() for name in listed)
        self.this_week = [unseen[name] for name in names if name not in self.play.state.played]
        asked = dict.fromkeys(fact for scene in self.this_week for fact in self.facts_of[scene.id])
        self.clock = Watch(each for each in asked if each[0] in CLOCK_FACTS)
        self.recorded = Watch(each for each in asked if _is_recorded(*each))
        self.bonds = Watch(each for each in asked if each[0] == "bond" and each[1] in self.play.others)
        watched = {*self.clock.asked, *self.recorded.asked, *self.bonds.asked}
        self.others = Watch(each for each in asked if each not in watched)
        self.week, self.records, self.feelings = week, (), []

    def _start_block(self) -> None:
        now, unseen, played = self.play.now, self.unseen, self.play.state.played
        if now.week != self.week:
            self._start_week()
        if now.date != self.date:
            self.today = {each.id for each in self.this_week if on_day(each, now.day) or each.kind == "event"}
        today, self.tick, self.date = self.today, now.tick, now.date
        self.timely = [
            each for each in self.listed[now.block.id] if each in today and each in unseen and each not in played
        ]

    def _holds(self, name: str) -> bool:
        key = name, *map(self.values.__getitem__, self.facts_of[name])
        if key not in self.verdicts:
            self.verdicts[key] = self.weigh(("scenes", name))
        return self.verdicts[key]

    def _read_facts(self, new_block: bool) -> None:
        play, state, held = self.play, self.play.state, self.held
        changes = self.others.changes(play)
        if new_block:
            changes += self.clock.changes(play)
        if (records := (state.flags, state.marks, state.steps)) != self.records:
            self.records = tuple(map(dict.copy, records))
            changes += self.recorded.changes(play)
        if (feelings := [each.feelings.get(PLAYER) for each in play.others.values()]) != self.feelings:
            self.feelings = feelings
            changes += self.bonds.changes(play)
        for fact, value in changes:
            self.values[fact] = value
            for name in self.askers[fact]:
                held.pop(name, None)
        if new_block or changes:
            held |= {name: self._holds(name) for name in self.timely if name not in held}
            self.holding = [self.graph.content.scenes[name] for name in self.timely if held[name]]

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
        if not (new_block or eventful):
            return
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
