"""Running the lines that a run passes by: other choices, and other results of the dice.

Each is played in a copy of the game, which is then thrown away. Only what was run and what broke are kept.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from functools import lru_cache

from game.activities.scene import scenes
from game.authoring.analysis.graph import RESULTS, ContentGraph, branches, step_route
from game.authoring.playtest.recorder import Recorder
from game.authoring.playtest.tally import Tally
from game.content.index import FIGHT
from game.content.schema.scripts import Choice
from game.content.walk import Route
from game.fsm.game import Game, Stuck
from game.mechanics import rolls
from game.mechanics.tag_solutions import IMPROVISE
from game.minds import director
from game.rules import odds
from game.world.events import Event
from game.world.frames import Confrontation, EncounterFrame, Fight, SceneFrame, Test
from game.world.play import Play

MAX_DEPTH, MAX_ACTIONS = 30, 100


class Branch(Game):
    """A copy of a game that stops when the passage it was copied in is over."""

    floor = 1

    def settle(self, depth: int = 0) -> list[Event]:
        return super().settle(self.floor)


def _onward(graph: ContentGraph, route: Route) -> Iterator[Route]:
    """The step, scene or encounter to which an outcome leads at once."""
    if outcome := graph.outcomes.get(route):
        if outcome.goto:
            yield step_route(str(route[0]), str(route[1]), outcome.goto)
        if outcome.scene:
            yield "scenes", outcome.scene
        if isinstance(outcome, Choice) and outcome.encounter:
            yield "encounters", outcome.encounter, "peace"
            yield from (("encounters", outcome.encounter, result) for result in RESULTS)


@lru_cache(maxsize=50_000)
def _ahead(graph: ContentGraph, route: Route, end: Route) -> frozenset[Route]:
    """The lines that a scene, or a choice with one of its results, can lead to."""
    found, waiting = {route}, [(*route, *end), *_onward(graph, route), *graph.offered.get(route, ())]
    while waiting:
        if (each := waiting.pop()) not in found:
            found.add(each)
            waiting += [*_onward(graph, each), *graph.offered.get(each, ())]
            waiting += [(*each, *tail) for tail in branches(graph.choices[each])] if each in graph.choices else []
    return frozenset(found & graph.lines)


def _to_force(play: Play, test: Test, choice: Choice, result: str) -> str:
    """What a roll must come to for a choice to have a result, or nothing if the dice cannot give it."""
    player = play.player
    if test.rule != "cast":
        chance = rolls.chance(play, player, test)
        return result if (result == "pass" and chance > 0) or (result == "fail" and chance < 1) else ""
    needed = test.target - rolls.bonus(play, player, test)
    chances = odds.cast(play.tables, rolls.sides(player, test), needed, test.magic)
    passing = {str(band) for band, margin in play.tables.band_margins.items() if margin >= 0}
    plain = [band for band in chances if band not in choice.bands and (band in passing) == (result == "pass")]
    fitting = sorted(plain, key=lambda band: band == "inconsequential") if result in ("pass", "fail") else [result]
    return next((band for band in fitting if chances[band] > 0), "")


def way_to(play: Play, choice: Choice, result: str) -> tuple[str, str] | None:
    """The means to use and the roll to force, or None if this student cannot get the result."""
    frame, ways = play.top(SceneFrame), scenes.ways(play, play.player, choice) if choice.tag else [""]
    if not choice.check and (not choice.tag or (result == "pass" and ways[0] != IMPROVISE)):
        return ways[0], ""
    if choice.check and ways[0] != IMPROVISE:
        way, test = ways[0], scenes.check_of(play, play.player, choice, frame)
    elif IMPROVISE in ways:
        way, test = IMPROVISE, scenes.improvisation(play, play.player, choice, frame)
    else:
        return None
    return (way, forced) if (forced := _to_force(play, test, choice, result)) else None


@contextmanager
def copied(at: Recorder, snapshot: bytes, scratch: Tally) -> Iterator[Recorder]:
    """A recorder of a new branch, whose counts go to a scratch tally. Whatever stops the branch is a failure."""
    game, twin = Branch.restore(at.graph.campaign, snapshot, quiet=True), copy(at)
    assert isinstance(game, Branch)
    passages = (n for n, each in enumerate(game.state.stack) if type(each) in (SceneFrame, EncounterFrame))
    game.floor = next(passages, 1)
    twin.game, twin.play, twin.tally = game, game.play, scratch
    twin.seen, twin.used, twin.chosen = scratch["seen"], scratch["used"], dict(at.chosen)
    twin.course, twin.failures, twin.recent, twin.eventful, twin.totals = {}, set(), [], set(), dict(at.totals)
    game.play.listener = twin.heard
    twin.near_misses = copy(at.near_misses)
    twin.near_misses.play = game.play
    try:
        yield twin
    except Exception as error:
        twin.broke(error)
    game.play.listener = None  # So that the copy is freed at once.


class Brancher:
    """Tries each line that nobody has run, once in a run, wherever the run is asked to choose."""

    def __init__(self, recorder: Recorder) -> None:
        self.recorder, self.graph, self.scratch = recorder, recorder.graph, Tally()
        self.tried: set[tuple[Route, str]] = set()

    def _any_unrun(self, lines: frozenset[Route]) -> bool:
        return any(each not in self.recorder.seen and each not in self.scratch["seen"] for each in lines)

    def _results(
        self, at: Recorder, frame: SceneFrame, choice: Choice
    ) -> Iterator[tuple[Route, str, frozenset[Route]]]:
        """Each result of a choice, with the lines that it could run."""
        graph = self.graph
        if choice is FIGHT:
            outer = [each for each in at.play.state.stack[:-1] if type(each) is SceneFrame]
            host = at.chosen.get((outer[-1].section, outer[-1].id), ()) if outer else ()
            for result in RESULTS:
                if not graph.why_never(frame.id, result):
                    route: Route = "encounters", frame.id, result
                    end = ("pass",) if result == "win" else ("fail",)
                    after = _ahead(graph, host, end) - _ahead(graph, host, ()) if host else frozenset()
                    yield (*host, *route), result, _ahead(graph, route, ()) | after
        elif route := graph.answers.get(id(choice), ()):
            yield route, "", frozenset([route])
        elif route := graph.routes.get(id(choice), ()):
            rolled = choice.check or choice.tag
            for result in ("pass", "fail", *choice.bands) if rolled else ("",):
                tail: Route = ("bands", result) if result in choice.bands else (result,) if result else ()
                lines = _ahead(graph, route, tail)
                if choice.encounter and not rolled:
                    lines = _ahead(graph, route, ("pass",)) | _ahead(graph, route, ("fail",))
                yield route, result, lines

    def look(self) -> None:
        """Call this before each of the run's own actions."""
        if type(self.recorder.game.frame) is SceneFrame:
            began = time.thread_time()
            self._branch(self.recorder, 0)
            self.recorder.tally.branch_seconds += time.thread_time() - began

    def _branch(self, at: Recorder, depth: int) -> None:
        play, snapshot = at.play, b""
        frame = play.top(SceneFrame)
        for key, choice in list(scenes.unlocked(play)):
            for route, result, lines in self._results(at, frame, choice):
                if (route, result) in self.tried or not self._any_unrun(lines - self.recorder.earlier):
                    continue
                if (way := way_to(play, choice, result)) is None:
                    self.recorder.tally["ruled out"][route, result] += 1
                    continue
                self.tried.add((route, result))
                snapshot = snapshot or at.game.snapshot()
                with copied(at, snapshot, self.scratch) as twin:
                    twin.play.state.forced = way[1]
                    twin.before(action := ("choose", key, way[0]))
                    twin.after(twin.game.apply(action))
                    self._play_on(twin, result if choice is FIGHT else "", depth)

    def _play_on(self, twin: Recorder, verdict: str, depth: int) -> None:
        """Go as far as the next choice, and branch again there. A fight is cut short with the verdict."""
        game, play = twin.game, twin.play
        assert isinstance(game, Branch)
        for _ in range(MAX_ACTIONS):
            frame = game.frame
            if len(game.state.stack) <= game.floor:
                if not (game.floor == 1 and play.player.hp and director.run_due(play, at_once=True)):
                    return
            elif type(frame) is SceneFrame:
                play.state.forced = ""
                twin.weigh_choices(step_route(frame.section, frame.id, frame.step))
                if depth < MAX_DEPTH:
                    self._branch(twin, depth + 1)
                return
            elif type(frame) in (Fight, Confrontation):
                play.close(verdict or "win")
            else:
                twin.after(game.apply(game.options()[0]))
                continue
            twin.after(game.settle())
        raise Stuck

    def finish(self) -> None:
        """Hand the run what its branches ran and what they broke."""
        recorder = self.recorder
        recorder.tally["branched"].update(dict.fromkeys(self.scratch["seen"], 1))
        for failure in self.scratch.first_run:
            if failure not in recorder.failures:
                recorder.fail(failure)
