"""Turning one run's actions and events into counts. It never changes the game."""

import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, get_args

from game.activities.block.events import Dawn, Ending, Missed, Notices, WeekOver
from game.activities.combat.events import Casts, Uses
from game.activities.confrontation.events import Contest
from game.activities.crafting.events import Crafted
from game.activities.encounter.events import EncounterOver
from game.activities.exam.events import Exam
from game.activities.exploring.events import Secret, Used
from game.activities.lesson.events import Lesson
from game.activities.scene import scenes
from game.activities.scene.events import Choice, DeadEnd, EndlessLoop, Outcome, Scene, Step
from game.activities.shop.events import Bought
from game.activities.social.events import Gave
from game.authoring.analysis.graph import RESULTS, ContentGraph, step_route
from game.authoring.playtest.near_misses import NearMisses
from game.authoring.playtest.tally import RunFailure, Tally
from game.content.schema.scripts import Aside
from game.content.schema.scripts import Outcome as Written
from game.content.walk import Route
from game.fsm.game import Game, Stuck
from game.mechanics import effects, grades, relationships
from game.mechanics.events import Clue, ItemGained, Means
from game.rules.checks import CLASS_CHECKS
from game.world.events import Action, Event, Roll
from game.world.frames import BlockFrame, EncounterFrame, SceneFrame
from game.world.person import PLAYER
from game.world.play import Play
from game.world.refs import Ref

_ERRANDS = ("search", "forage", "garden", "care", "heal", "curse", "craft", "pastime", "persuade", "mediate", "curfew")
_LOOP_EVENTS = 200
_PROGRAM = Path(__file__).resolve().parents[3]


def progress(play: Play) -> dict[str, int]:
    player = play.player
    return {
        "grade": grades.average(play, player),
        "best_skill": max(player.skills.values(), default=0),
        "skill_levels": sum(player.skills.values()),
        "spells": len(player.spells),
        "friends": len(relationships.closest(play, friendly=True)),
        "money": player.money,
    }


class Recorder:
    def __init__(
        self, game: Game, graph: ContentGraph, tally: Tally, seen: frozenset[Route], run: int, bot: str
    ) -> None:
        self.game, self.play, self.graph, self.tally, self.earlier = game, game.play, graph, tally, seen
        self.run, self.bot = run, bot
        self.near_misses = NearMisses(game.play, graph, tally, seen)
        self.events: list[Event] = []
        self.events_read = 0
        self.frame = game.frame
        self.stirred = True
        """Whether the state may have changed since the near misses were last weighed."""
        self.seen, self.used = tally["seen"], tally["used"]
        self.chosen: dict[Route, Route] = {}
        """The choice last taken in each scene, lesson, exam or encounter."""
        self.course: dict[Route, int] = {}
        """The order in which steps, choices and results first came in this run."""
        self.carried: set[str] = set()
        self.failures: set[RunFailure] = set()
        self.recent: list[Route] = []
        self.looked, self.date, self.first_date = -1, 0, 0
        self.eventful: set[int] = set()
        self.totals = dict.fromkeys(("scenes_played", "fights", "fights_won", "crafts", "secrets", "clues"), 0)
        self.play.listener = self.heard

    def heard(self, part: object) -> None:
        """Note a passage the first time that it is run."""
        self.stirred = self.stirred or (isinstance(part, Written) and effects.changes_anything(self.play, part))
        route = self.graph.passages.get(id(part))
        if (
            route
            and route not in self.seen
            and route not in self.earlier
            and (type(part) is not Aside or self.play.holds(part.when))
        ):
            self.seen[route] = 1

    @property
    def build(self) -> str:
        """A build goes by its best attribute."""
        scores = self.play.player.attributes
        return max(scores, key=scores.__getitem__)

    def look(self) -> None:
        """Weigh what is unseen against the game as it stands. The game calls this after each of its steps."""
        play = self.play
        if play.events is not self.events:
            self.events, self.events_read = play.events, 0
        if self.events_read < len(self.events):
            for event in self.events[self.events_read :]:
                if type(event) is Step:
                    self.weigh_choices(step_route(event.section, event.id, event.step))
                elif type(event) is not Choice:
                    self.stirred = True
            self.events_read = len(self.events)
        frame = play.state.stack[-1]
        if frame is not self.frame:
            self.frame, self.stirred = frame, True
        if self.stirred and (type(frame) is SceneFrame or (type(frame) is BlockFrame and frame.state != "between")):
            self.near_misses.look()
            self.stirred = False

    def before(self, action: Action) -> None:
        play, frame = self.play, self.game.frame
        if type(frame) is BlockFrame:
            self.stirred = True
            for held in play.player.bag:
                if held.item not in self.carried:
                    self.carried.add(held.item)
                    self.tally["had"]["items", held.item] = 1
            if self.looked != play.tick:
                if self.looked < 0:
                    self.first_date = min(self.eventful | {play.now.date})
                self.looked = play.tick
                self.recent.clear()
        elif type(frame) is SceneFrame:
            offered = dict(scenes.unlocked(play))
            choice = offered[action[1]]
            for each in offered.values():
                self.tally["open"][self.graph.routes.get(id(each))] += 1
            if id(choice) not in self.graph.routes:  # a fight, an extra task declined or a question's answer
                self.chosen[frame.section, frame.id] = ()
                if answer := self.graph.answers.get(id(choice)):
                    self.seen[answer] += 1
                return
            self._took(self.graph.routes[id(choice)])

    def _took(self, route: Route) -> None:
        self.chosen[route[:2]] = route
        self.seen[route] += 1
        self._came(route)
        for item in self.graph.choices[route].take:
            self.used["items", item] += 1

    def on_choice(self, event: Choice) -> None:
        """An automatic choice is taken without any action of the bot's."""
        for key, choice in self.play.campaign.script(event.section, event.id).labelled[event.step]:
            if choice.automatic and key == event.choice:
                self._took(self.graph.routes[id(choice)])

    def after(self, events: Iterable[Event]) -> None:
        for event in events:
            if type(event) is Roll:
                if event.actor == PLAYER:
                    self._roll(event)
            elif handler := _HANDLERS.get(type(event)):
                handler(self, event)

    def rate(self, kind: str, name: str, passed: int, tried: int = 1) -> None:
        key = name, self.bot, self.build
        self.tally[f"{kind} tried"][key] += tried
        self.tally[f"{kind} passed"][key] += passed

    def _roll(self, roll: Roll) -> None:
        if roll.rule == "skill":
            self.used["skills", roll.stat] += 1
        if roll.reason in _ERRANDS or roll.rule == "learn":
            self.rate("checks", roll.reason or "learning a spell", roll.success, not roll.reroll)

    def weigh_choices(self, step: Route) -> None:
        for route in self.graph.offered.get(step, ()):
            if route not in self.earlier:
                self.near_misses.weigh(route)

    def _came(self, route: Route) -> None:
        self.course.setdefault(route, len(self.course))

    def on_missed(self, event: Missed) -> None:
        self._came(("scenes", event.id, "missed"))

    def on_step(self, event: Step) -> None:
        step = step_route(event.section, event.id, event.step)
        self.recent.append(step)
        self._came(step)
        self.tally["steps"][step] += 1

    def on_outcome(self, event: Outcome) -> None:
        if route := self.chosen.get((event.section, event.id)):
            choice, result = self.graph.choices[route], event.result
            branch = (*route, result) if result in ("pass", "fail") else (*route, "bands", result)
            self.seen[branch] += 1
            self._came(branch)
            self.tally["choices tried"][route] += 1
            self.tally["choices passed"][route] += event.success
            if choice.check or choice.tag:
                self.rate("checks", choice.check.replace("_", " ") or f"tag {choice.tag}", event.success)

    def on_notices(self, event: Notices) -> None:
        self.tally["posted"].update(("scenes", name) for name in event.ids)

    def on_dawn(self, event: Dawn) -> None:
        self.date = event.tick // self.play.campaign.per_day

    def _happened(self, total: str) -> None:
        self.eventful.add(self.date)
        self.totals[total] += 1

    def on_scene(self, event: Scene) -> None:
        self.seen["scenes", event.id] += 1
        self._happened("scenes_played")

    def on_secret(self, event: Secret) -> None:
        self._happened("secrets")

    def on_clue(self, event: Clue) -> None:
        self._happened("clues")

    def on_lesson(self, event: Lesson) -> None:
        self.eventful.add(self.date)
        self.seen["lessons", event.id] += 1
        self.rate("checks", "lesson checks", event.successes, CLASS_CHECKS)
        self.weigh_choices(("lessons", event.id, "extra"))

    def on_exam(self, event: Exam) -> None:
        self.eventful.add(self.date)
        self.seen["exams", event.id] += 1
        self.rate("checks", "exams", event.success)

    def on_encounter_over(self, event: EncounterOver) -> None:
        self.seen["encounters", event.id] += 1
        if event.result in RESULTS:
            self._happened("fights")
            self.totals["fights_won"] += event.result == "win"
            self.seen["encounters", event.id, event.result] += 1
            self.rate("encounters", event.id, event.result == "win")

    def on_ending(self, event: Ending) -> None:
        self.seen["endings", event.id] += 1
        self.tally["endings"][event.id, self.bot] += 1

    def on_week_over(self, event: WeekOver) -> None:
        for measure, amount in ({"runs": 1} | progress(self.play)).items():
            self.tally["growth"][self.bot, event.number, measure] += amount

    def on_means(self, event: Means) -> None:
        means = Ref.parse(event.means)
        self.used[f"{means.kind}s", means.id] += 1

    def on_casts(self, event: Casts | Contest) -> None:
        if event.who == PLAYER and event.spell:
            self.used["spells", event.spell] += 1

    def on_used(self, event: Used | Uses) -> None:
        if isinstance(event, Used) or event.who == PLAYER:
            self.used["items", event.item] += 1

    def on_gave(self, event: Gave) -> None:
        self.used["items", event.item] += 1

    def on_item_gained(self, event: ItemGained | Bought) -> None:
        self.tally["had"]["items", event.item] = 1

    def on_crafted(self, event: Crafted) -> None:
        self.totals["crafts"] += 1
        recipe = self.play.content.recipes[event.recipe]
        self.used.update(("items", item) for item in (*recipe.ingredients, recipe.key_ingredient, recipe.tool))

    def on_endless_loop(self, event: EndlessLoop) -> None:
        route = step_route(event.section, event.id, event.step)
        self.fail(RunFailure("endless loop", route, "The scene had no way out, and the game had to end it."))

    def on_dead_end(self, event: DeadEnd) -> None:
        route = step_route(event.section, event.id, event.step)
        self.fail(RunFailure("dead end", route, "Every choice was hidden or locked, and there is no `goto`."))

    def fail(self, failure: RunFailure) -> None:
        self.tally.fail(failure, self.run)
        self.tally["failures"][failure] += failure not in self.failures
        self.failures.add(failure)

    def _whereabouts(self) -> Route:
        if passage := self.play.within(SceneFrame):
            return step_route(passage.section, passage.id, passage.step)
        meeting = self.play.within(EncounterFrame)
        return ("encounters", meeting.encounter) if meeting else ()

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Count the run, and turn whatever stops it into a failure."""
        try:
            yield
            self.tally["runs"]["completed"] += 1
        except Exception as error:
            self.broke(error)
        self.tally["runs"]["started"] += 1
        self.tally["decisions"]["npc"] += self.play.npc_decisions

    def broke(self, error: Exception) -> None:
        """Record a run that could not go on. A loop is placed at the first of its steps, wherever it was stopped."""
        pending = self.play.events
        self.after(pending[:_LOOP_EVENTS])
        if isinstance(error, Stuck):
            told = [each for each in pending[-_LOOP_EVENTS:] if isinstance(each, Step)]
            steps = [step_route(each.section, each.id, each.step) for each in told] or self.recent
            route = min(steps[-_LOOP_EVENTS // 10 :], default=self._whereabouts())
            self.fail(RunFailure("endless loop", route, "Play went round and round without reaching the next block."))
            return
        place = traceback.extract_tb(error.__traceback__)[-1]
        source = Path(place.filename).as_posix().removeprefix(f"{_PROGRAM.as_posix()}/"), place.lineno or 0
        self.fail(RunFailure("crash", self._whereabouts(), f"{type(error).__name__}: {error}", source))

    def term_over(self) -> None:
        play, tally, player = self.play, self.tally, self.play.player
        self.near_misses.note_flags_and_calls()
        for section in "endings", "lessons", "exams":
            for route in self.graph.coverable[section]:
                if route not in self.earlier:
                    self.near_misses.weigh(route)
        for name in player.spells:
            tally["had"]["spells", name] = 1
        for held in player.bag:
            tally["had"]["items", held.item] = 1
        standing, reached = grades.standing(play, player), progress(play)
        results = self.totals | reached
        results |= {
            "runs": 1, "standing": standing, "top": standing == 1, "passed": reached["grade"] >= play.tables.pass_mark,
            "knockouts": player.knockouts, "scenes": len(play.state.played),
            "empty_days": play.campaign.ticks // play.campaign.per_day - self.first_date - len(self.eventful),
        }  # fmt: skip
        tally["results"].update({(self.bot, measure): int(amount) for measure, amount in results.items()})
        tally["scenes in a run"][self.bot, len(play.state.played), self.totals["scenes_played"]] += 1


_HANDLERS: dict[type[Event], Callable[[Recorder, Any], None]] = {
    kind: method
    for name, method in vars(Recorder).items()
    if name.startswith("on_")
    for kind in get_args(method.__annotations__["event"]) or [method.__annotations__["event"]]
}
"""Each `on_` method handles the types of event that its annotation names."""
