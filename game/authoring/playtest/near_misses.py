"""Measuring how close runs come to content that nobody has seen."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache, partial
from itertools import compress
from operator import call, ne

from game.activities.scene import scenes
from game.authoring.analysis.distance import shortfall
from game.authoring.analysis.graph import ContentGraph
from game.authoring.playtest.tally import Tally
from game.content.conditions import clauses
from game.content.facts import FACTS
from game.content.index import Campaign
from game.content.timing import CLOCK_FACTS, on_day
from game.content.walk import Route
from game.mechanics import facts
from game.world import records
from game.world.frames import BlockFrame
from game.world.person import PLAYER
from game.world.play import Play

_KINDS = ("urgent", "story", "everyday", "action", "bond", "visit", "detention", "curfew", "infirmary")
DAYS_BETWEEN_CASTINGS = 7
"""Casting costs too much to try at every break, and rankings and feuds change slowly."""

Asked = tuple[str, str]
"""A fact and its id."""


def _timely(campaign: Campaign) -> dict[tuple[int, str, str], tuple[str, ...]]:
    """The scenes that could come up in each week, day and block. An event counts all through its weeks."""
    found = {}
    for now in map(campaign.moment, range(campaign.ticks)):
        offered = (each for kind in _KINDS for each in campaign.scenes_for(kind, now.week, now.block.id).values())
        events = (each.id for each in campaign.scenes_by_kind["event"] if now.week in each.weeks)
        found[now.week, now.day, now.block.id] = (*events, *(each.id for each in offered if on_day(each, now.day)))
    return found


@lru_cache(maxsize=2)
def _facts_of(graph: ContentGraph) -> dict[str, list[Asked]]:
    """What each scene's requirements ask about."""
    return {
        name: [(each.fact, each.key) for part in graph.requirements(("scenes", name)) for each in clauses(part)]
        for name in graph.content.scenes
    }


class Watch:
    """Notices changes in some facts about the player.

    Most facts are single entries in one of the state's records, which are far quicker to compare than to read.
    """

    def __init__(self, play: Play, asked: Iterable[Asked] = ()) -> None:
        self.play = play
        groups: dict[str, list[Asked]] = defaultdict(list)
        for fact in asked:
            groups[self._group(*fact)].append(fact)
        self.asked = [fact for name in ("flags", "marks", "steps", "bonds", "other") for fact in groups[name]]
        self.flags, self.steps = ([key for _, key in groups[name]] for name in ("flags", "steps"))
        self.marks = [records.Tally(fact).key(key) for fact, key in groups["marks"]]
        self.bonds = [play.others[key] for _, key in groups["bonds"]]
        self.other = [partial(facts.READERS[fact], play, play.player, key) for fact, key in groups["other"]]
        self.last: list[object] = [self] * len(self.asked)

    def _group(self, fact: str, key: str) -> str:
        if fact in ("step", "bond") and key in self.play.others:
            return f"{fact}s"
        if fact in CLOCK_FACTS:
            return "clock"
        return "flags" if fact == "flag" else "marks" if FACTS[fact].kept == "tally" else "other"

    def changed(self) -> list[Asked]:
        """The facts that may have changed since the last call, except for the clock's."""
        state, before = self.play.state, self.last
        now = self.last = [
            *map(state.flags.get, self.flags),
            *map(state.marks.get, self.marks),
            *map(state.steps.get, self.steps),
            *[each.feelings.get(PLAYER) for each in self.bonds],
            *map(call, self.other),
        ]
        return [] if now == before else list(compress(self.asked, map(ne, now, before)))


class NearMisses:
    """Records how near each unseen thing came, in one run, to meeting its requirements and coming up."""

    def __init__(self, play: Play, graph: ContentGraph, tally: Tally, seen: frozenset[Route]) -> None:
        self.play, self.graph, self.tally = play, graph, tally
        self.unseen = {name for name in graph.content.scenes if ("scenes", name) not in seen}
        """The scenes about which there is more to learn."""
        self.facts_of = _facts_of(graph)
        self.askers: dict[Asked, set[str]] = defaultdict(set)
        """The scenes that ask about each fact."""
        for name in self.unseen:
            for fact in self.facts_of[name]:
                self.askers[fact].add(name)
        self.clock = [fact for fact in self.askers if fact[0] in CLOCK_FACTS]
        self.tick = self.week = -1
        self.watch = Watch(play)
        """The facts that this week's scenes ask about."""
        self.timely: set[str] = set()
        """The scenes that could come up in this block."""
        self.values: dict[Asked, int | str] = {}
        self.stale = set(self.unseen)
        """The scenes that have not been weighed since one of their facts changed."""
        self.holding: set[str] = set()
        """Those whose requirements held when they were last weighed."""
        self.verdicts: dict[tuple[int | str, ...], bool] = {}
        """Whether a scene's requirements held, by its id and the values of its facts. Each is weighed once."""
        self.fitted: set[str] = set()
        self.next_casting: dict[str, int] = {}
        """The date on which each scene with roles is next tried."""
        self.flags: dict[str, int] = {}

    def weigh(self, route: Route) -> bool:
        """Record how each requirement stands now, and return whether all of them hold."""
        held = True
        for number, requirement in enumerate(self.graph.requirements(route)):
            miss = shortfall(self.play, requirement)
            self.tally.came_within((route, number), miss)
            held = held and not miss.gap
        self.tally["held" if held else "weighed"][route] = 1
        return held

    def _start_block(self) -> None:
        play, now = self.play, self.play.now
        timely, left = play.campaign.derived(_timely), self.unseen.difference(play.state.played)
        if now.week != self.week:
            week = (names for (number, _, _), names in timely.items() if number == now.week)
            self.watch = Watch(play, set().union(*map(self.facts_of.__getitem__, left & set().union(*week))))
        self.tick, self.week = now.tick, now.week
        self.timely = left.intersection(timely[now.week, now.day, now.block.id])

    def _read(self, changed: list[Asked]) -> None:
        """Weigh again the timely scenes whose facts have changed."""
        play, values = self.play, self.values
        for fact in changed:
            value = facts.READERS[fact[0]](play, play.player, fact[1])
            if value != values.get(fact):
                values[fact] = value
                self.stale |= self.askers[fact]
        for name in self.stale & self.timely:
            self.stale.remove(name)
            key = name, *map(values.__getitem__, self.facts_of[name])
            if key not in self.verdicts:
                self.verdicts[key] = self.weigh(("scenes", name))
            (self.holding.add if self.verdicts[key] else self.holding.discard)(name)

    def note_flags_and_calls(self) -> None:
        """Record the flags that are set, and the scenes that have been called for."""
        play, tally = self.play, self.tally
        if play.state.flags != self.flags:
            fresh, self.flags = play.state.flags.items() - self.flags.items(), dict(play.state.flags)
            tally["set"].update(f"flag.{name}" for name, value in fresh if value)
        for due in play.state.due:
            tally["called"]["scenes", due.scene] = 1

    def look(self) -> None:
        """To be called in a break or a passage whenever anything may have changed, so that no moment is missed."""
        play = self.play
        self.note_flags_and_calls()
        if new_block := play.tick != self.tick:
            self._start_block()
        if (changed := self.watch.changed()) or new_block:
            self._read(changed + self.clock if new_block else changed)
        if type(play.state.stack[-1]) is BlockFrame:
            for name in self.holding & self.timely:
                self._between_scenes(name)

    def _between_scenes(self, name: str) -> None:
        """Count the hurdles cleared by a scene whose requirements hold. Past the last, there is no more to learn."""
        play, scene, route = self.play, self.graph.content.scenes[name], ("scenes", name)
        if scene.kind == "event" or self.next_casting.get(name, 0) > play.now.date:
            return
        in_place = scene.kind not in ("story", "everyday", "action") or scene.urgent or scenes.is_here(play, scene)
        if name in self.fitted and not in_place:
            return
        self.tally["held in a break"][route] = 1
        if scene.roles:
            self.next_casting[name] = play.now.date + DAYS_BETWEEN_CASTINGS
        if scenes.fits(play, scene):
            self.fitted.add(name)
            self.tally["fitted"][route] = 1
            if in_place:
                self.tally["at the place"][route] = 1
                self.unseen.remove(name)
                self.timely.remove(name)
