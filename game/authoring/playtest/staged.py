"""Running the lines that no run or branch came to, by staging them.

A term is lived by routine. At the time of each line the game is copied, what holds the line is opened, its conditions
are made to hold, and the engine plays and words it. That shows that it runs, and not that a player can get to it.
"""

import sys
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any

from game.activities.block import calendar
from game.activities.casebook import interviews
from game.activities.exploring import exploring
from game.activities.scene import scenes
from game.activities.social import asking
from game.authoring import occasions, staging
from game.authoring.analysis.graph import RESULTS, ContentGraph
from game.authoring.analysis.prerequisites import Prerequisites
from game.authoring.playtest import arranging
from game.authoring.playtest.branching import MAX_ACTIONS, copied, way_to
from game.authoring.playtest.recorder import Recorder
from game.authoring.playtest.tally import Tally
from game.console.narrator import narrate
from game.content import conditions
from game.content.conditions import Expression, Group
from game.content.deduction import suspect_question
from game.content.index import FIGHT, Moment, question_before
from game.content.schema.casebook import ANY_CLUE, ANYONE, Reply
from game.content.schema.school import Answer, Secret
from game.content.schema.scripts import Choice, Exam, Lesson, Scene, Step
from game.content.timing import in_week
from game.content.walk import Route
from game.fsm.game import Game
from game.mechanics import effects, stats
from game.world.events import Event
from game.world.frames import Confrontation, EncounterFrame, Fight, SceneFrame
from game.world.refs import ref

Programme = list[tuple[int, Route]]
"""Lines, each with the tick at which to stage it, earliest first."""
STAGED = sys.maxsize
"""The number of the run in which a failure came, if it came in none."""
LINES_IN_A_PROGRAMME = 1500
SCHOOLS, ATTEMPTS = 3, 12
"""A line is tried so many times in each of so many schools, each time later in the term."""
SHUT = "no game can get to it"
_BEYOND_THE_DICE = "the dice cannot give it, even to the strongest or the weakest student"
_PLAYABLE = {"scenes": "scenes", "lessons": "lessons", "exams": "lessons", "encounters": "encounters"}


class Obstacle(Exception):
    """Why a line could not be run."""


def _host(line: Route) -> Route:
    """What an aside is told with. Any other line is its own host."""
    return line[:-2] if line[-2] == "asides" and isinstance(line[-1], int) else line


def _entry(graph: ContentGraph, line: Route) -> Any:
    return getattr(graph.content, str(line[0]))[line[1]]


def _needs(graph: ContentGraph, line: Route) -> list[Expression]:
    """What must hold at the moment that a line is run."""
    host = _host(line)
    part: Any = graph.outcomes.get(host) or _entry(graph, line)
    written = [part.asides[int(line[-1])].when] if host != line else []
    if host[0] == "twists":
        written.append(part.when)
    if isinstance(part, Reply) and not part.shown and (question := suspect_question(graph.content)):
        written.append(question.when)
    asked = graph.requirements(graph.choice_above(host) or host) if not isinstance(part, Scene) else ()
    return [*asked, *(need for each in written if each for need in conditions.requirements(conditions.parse(each)))]


def _tick(graph: ContentGraph, line: Route, first: int, delay: float = 0) -> int:
    """A block, from `first` on, that suits a line and its scene. `delay` is how much of the rest of term to pass by."""
    campaign, needs, entry = graph.campaign, _needs(graph, line), _entry(graph, line)
    if line[0] in ("endings", "epilogues"):
        return campaign.ticks - 1
    if isinstance(entry, Lesson | Exam):
        return occasions.meeting(campaign, entry, occasions.first_week(campaign, entry))

    def drawbacks(moment: Moment) -> tuple[int, ...]:
        misses = sum(not occasions.could_be(campaign, moment, need) for need in needs)
        if isinstance(entry, Scene):
            return not in_week(entry, moment.week), misses, occasions.misfits(campaign, entry, moment)
        return misses, moment.curfew

    start = first + int(delay * (campaign.ticks - first))
    ticks = [*range(start, campaign.ticks), *reversed(range(first, start))]
    fitting = (moment for moment in map(campaign.moment, ticks) if not any(drawbacks(moment)))
    return (next(fitting, None) or min(map(campaign.moment, ticks), key=drawbacks)).tick


def programmes(graph: ContentGraph, lines: Sequence[Route], tally: Tally) -> list[Programme]:
    """Share out the lines by their times. Any that no game can get to is left out, and noted in the tally."""
    timeline, whole = Prerequisites(graph).timeline, Programme()
    for line in lines:
        around = (line[:end] for end in range(len(line), 0, -1))
        gate = next((timeline.gates.holders[each] for each in around if each in timeline.gates.holders), None)
        if line[0] == "encounters" and len(line) == 3 and (never := graph.why_never(str(line[1]), str(line[2]))):
            tally.not_staged[line] = never
        elif gate in timeline.opened:
            whole.append((_tick(graph, line, timeline.opened[gate] * graph.campaign.per_day), line))
        else:
            tally.not_staged[line] = SHUT
    whole.sort(key=lambda pair: pair[0])
    return [whole[first : first + LINES_IN_A_PROGRAMME] for first in range(0, len(whole), LINES_IN_A_PROGRAMME)]


class _Attempt:
    """One try at one line, in a copy of the game."""

    def __init__(self, twin: Recorder, line: Route, needs: list[Expression], random: Random) -> None:
        self.twin, self.game, self.play, self.graph = twin, twin.game, twin.play, twin.graph
        self.line, self.host, self.needs, self.random = line, _host(line), needs, random
        self.entry = _entry(self.graph, line)
        self.play.quiet, self.play.listener = False, self._heard

    def _heard(self, part: object) -> None:
        """If another reply or answer is given in its place, later attempts keep that one from holding."""
        self.twin.heard(part)
        if isinstance(part, Reply | Answer):
            self._avoid(self.graph.routes[id(part)], part.when)

    def _avoid(self, rival: Route, when: str) -> None:
        if rival != self.host and when and (need := Group("not", (conditions.parse(when),))) not in self.needs:
            self.needs.append(need)

    def _arrange(self) -> None:
        if unmet := arranging.arrange(self.game, self.needs, self.random):
            rest = " with its other conditions" * (len(self.needs) > 1)
            raise Obstacle(f"`{min(map(str, unmet))}` could not be made to hold{rest}")

    def _tell(self, events: Iterable[Event]) -> None:
        narrate(self.play, told := list(events))
        self.twin.after(told)

    def _play_on(self, verdict: str = "win") -> None:
        """Until the line has been run, or what holds it is over. A fight is cut short with the verdict."""
        game, play = self.game, self.play
        self._tell(game.settle())
        for _ in range(MAX_ACTIONS):
            if self.line in self.twin.seen or len(game.state.stack) == 1 or game.over:
                return
            if isinstance(frame := game.frame, Fight | Confrontation):
                play.close(verdict)
                self._tell(game.settle())
            elif isinstance(frame, SceneFrame):
                choices = dict(scenes.unlocked(play))
                key = next((key for key in choices if choices[key] is FIGHT), next(iter(choices)))
                self._choose(key, scenes.first_way(play, play.player, choices[key]))
            else:
                self._tell(game.apply(game.options()[0]))

    def _choose(self, key: str, way: str) -> None:
        self.twin.before(action := ("choose", key, way))
        self._tell(self.game.apply(action))

    def _open(self, step: str = "") -> None:
        """Open the scene, lesson, exam or encounter as author mode would and, if one is named, go to a step."""
        game, play, (section, name) = self.game, self.play, map(str, self.line[:2])
        arranging.arrange(game, self.graph.requirements((section, name)), self.random)
        staging.perform(game, _PLAYABLE[section], name)
        if isinstance(frame := game.frame, SceneFrame):
            frame.step = step or frame.step
        elif step and not isinstance(frame, EncounterFrame):
            play.open(SceneFrame(section=section, id=name, step=step, who=play.who))
        self._arrange()

    def _take(self, step: str, choice: Choice, result: str) -> None:
        play = self.play
        self._open(step)
        if choice.automatic:
            play.state.forced = result
        else:
            self._tell(self.game.settle())
            if not (isinstance(frame := self.game.frame, SceneFrame) and frame.step == step):
                raise Obstacle("its step went by without offering it")
            self._arrange()
            if not (key := next((key for key, each in scenes.unlocked(play) if each is choice), "")):
                raise Obstacle("it was locked, though its conditions held")
            way = way_to(play, choice, result) if result else (scenes.first_way(play, play.player, choice), "")
            if way is None:
                raise Obstacle(_BEYOND_THE_DICE)
            play.state.forced = way[1]
            self._choose(key, way[0])
        self._play_on("loss" if result == "fail" else "win")

    def _get_reply(self, reply: Reply) -> None:
        play, pick = self.play, self.random.choice
        if reply.shown:
            who = pick(list(play.others)) if reply.who == ANYONE else reply.who
            interviews.show(play, pick(list(play.content.clues) if ANY_CLUE in reply.shown else reply.shown), who)
            return
        if not (suspects := interviews.suspects(play)):
            raise Obstacle("there was no suspect to name")
        named = interviews.named_suspect(play) or pick(suspects)
        if reply.confronted:
            interviews.face(play, named if reply.who == ANYONE else reply.who)
        else:
            interviews.accuse(play, named)

    def _tell_epilogue(self) -> None:
        play, epilogue = self.play, self.entry
        friends = (each.id for each in play.students if play.holds(epilogue.when, each))
        if epilogue.for_friend and not (who := next(friends, "")):
            raise Obstacle(f"no classmate fitted `{epilogue.when}`")
        calendar.tell(play, epilogue, who if epilogue.for_friend else "")

    def _bring_about(self, outcome: Any) -> None:
        """A line that no choice leads to. Where dice or a timetable would pick it, it is simply given."""
        play, (section, name) = self.play, map(str, self.line[:2])
        if section == "endings":
            calendar.end_term(play, play.free)
            if play.state.ending:
                self._avoid(("endings", play.state.ending), play.content.endings[play.state.ending].when)
        elif section == "epilogues":
            self._tell_epilogue()
        elif isinstance(outcome, Secret):
            exploring.uncover(play, self.entry, lambda secret: secret is outcome)
        elif section == "things":
            exploring.examine(play, name)
        elif isinstance(outcome, Answer):
            asking.ask(play, outcome.who, ref("topic", name))
        elif isinstance(outcome, Reply):
            self._get_reply(outcome)
        else:
            missed_by = getattr(self.entry, "who", "")
            effects.apply(play, outcome, missed_by if missed_by in play.others else play.who)
        events, play.events = play.events, []
        self._tell(events)

    def run(self) -> None:
        graph, host = self.graph, self.host
        outcome = graph.outcomes.get(host)
        if route := graph.choice_above(host):
            step = graph.step_of(route)
            self._take(str(step[-1]) if step[2:] else "start", graph.choices[route], str(host[-1]) * (route != host))
        elif host[0] in ("lessons", "exams") and host[4:5] == ("answers",):
            question = question_before(host[3])
            self._take(question, graph.campaign.script(*host[:2]).steps[question].choices[int(host[5])], "")
        elif isinstance(outcome, Step):
            name = str(host[-1]) if host[2:] else "start"
            self._open(question_before(name) if getattr(outcome, "answers", ()) else name)
            self._tell(self.game.settle())
        elif host[0] in _PLAYABLE and (len(host) == 2 or host[2] in RESULTS):
            self._open()
            self._play_on(str(host[2]) if host[2:] else "win")
        else:
            (self._open if host[0] in ("lessons", "exams") else self._arrange)()
            self._bring_about(outcome)


def _stage(at: Recorder, snapshot: bytes, line: Route) -> str:
    """Run a line, or say why it could not be. The student is first as they are, then at their best or their worst."""
    needs, obstacles = _needs(at.graph, line), []
    for number in range(ATTEMPTS):
        with copied(at, snapshot, at.tally) as twin:
            play, random = twin.play, Random(f"{twin.play.state.seed} {line} {number}")
            play.state.seed, play.state.skip_until, play.player.drained = random.getrandbits(31), 0, False
            staging.clear_the_way(twin.game)
            stats.recover(play, play.player, 100)
            if number % 3:
                arranging.remake(play, number % 3 == 1, getattr(_entry(at.graph, line), "embodies", ()))
            try:
                _Attempt(twin, line, needs, random).run()
                obstacles.append("its conditions were made to hold, but something came before it or undid them")
            except Obstacle as error:
                obstacles.append(str(error))
        if crash := next((each for each in twin.failures if each.kind == "crash"), None):
            at.seen.pop(line, None)
            return f"it crashed: {crash.message}"
        if line in at.seen:
            return ""
    return min(reversed(obstacles), key=_BEYOND_THE_DICE.__eq__, default="it went round and round")


def _in_a_school(graph: ContentGraph, seed: int, programme: Programme, scratch: Tally) -> Iterator[tuple[Route, str]]:
    """Each line, with why it could not be run. It stops short if the term breaks on the way."""
    game = Game.new(graph.campaign, seed, quick=True, quiet=True)
    at, snapshot = Recorder(game, graph, scratch, frozenset(), STAGED, ""), b""
    game.play.listener = None
    with at.watching():
        for tick, line in programme:
            if line not in at.seen and (tick > game.play.tick or not snapshot):
                staging.live_until(game, tick)
                snapshot = game.snapshot()
            yield line, "" if line in at.seen else _stage(at, snapshot, line)


def perform(graph: ContentGraph, seed: int, programme: Programme, tally: Tally) -> None:
    """Count what was run and what crashed. A dead end or a loop may be the staging's own doing, and is not counted."""
    scratch, obstacles = Tally(), dict[Route, str]()
    for school in range(SCHOOLS):
        obstacles.update(_in_a_school(graph, seed + school, programme, scratch) if programme else ())
        left = [(_tick(graph, line, tick, 1 / 2), line) for tick, line in programme if obstacles.get(line) != ""]
        programme = sorted(left, key=lambda pair: pair[0])
    tally["staged"].update(line for line, obstacle in obstacles.items() if not obstacle)
    tally.not_staged = {line: obstacles.get(line, "the term broke before its time") for _, line in programme}
    for failure in scratch.first_run:
        if failure.kind == "crash":
            tally.fail(failure, STAGED)
