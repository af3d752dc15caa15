"""The bot that steers toward what no earlier run has seen, and toward what that needs."""

from collections.abc import Collection
from random import Random

from msgspec.structs import replace

from game.activities.campus import campus
from game.activities.lesson import lessons
from game.activities.scene import scenes
from game.authoring.analysis.distance import shortfall
from game.authoring.analysis.graph import RESULTS, ContentGraph, step_route
from game.authoring.playtest import sleuthing, styles
from game.authoring.playtest.bots import Student
from game.authoring.playtest.free_time import Actions
from game.authoring.playtest.goals import GoalSearch
from game.content.conditions import Clause
from game.content.index import FIGHT
from game.content.phrases import parse_check
from game.content.schema.casebook import Reply
from game.content.schema.people import Sheet
from game.content.schema.school import Answer, Secret
from game.content.schema.scripts import Choice, Outcome, Scene, Step
from game.content.walk import Route
from game.fsm.game import Game
from game.mechanics import facts, roster
from game.mechanics.tag_solutions import IMPROVISE
from game.rules import dice
from game.rules.dice import Chance
from game.rules.names import ATTRIBUTES
from game.world.events import Action
from game.world.frames import Attempt, SceneFrame
from game.world.refs import Ref, ref

STYLE = styles.STYLES["explorer"]
GOALS = {"scenes": 40, "encounters": 4, "choices": 12}
_SOUGHT_PASSAGES = ("replies", "things", "topics", "epilogues")
NOVELTY = 3
FRIENDS_COURTED = 4
DAYS_BETWEEN_PLANS = 2
_WORDS = ("element", "fear", "familiar", "ancestry")
_PURSUIT_FOR = {
    "friends": "company", "rivals": "mischief", "cared": "care", "spells": "practise", "can": "practise",
    "grade": "study", "average": "study", "knockouts": "duel", "secrets": "nose_about", "money": "pastime",
}  # fmt: skip


def pick_goals(graph: ContentGraph, seen: frozenset[Route], chance: Chance) -> list[Route]:
    """Unseen things, most wanted first. There is always an ending to aim for, and it leads if it is unseen.

    Replies, secrets, answers and epilogues take whatever room the scenes leave.
    """

    def unseen(kind: str) -> list[Route]:
        return dice.shuffled(chance, [route for route in graph.coverable[kind] if route not in seen])

    goals = [route for kind, most in GOALS.items() for route in unseen(kind)[:most]]
    if (room := GOALS["scenes"] - len(goals)) > 0:
        goals += [route for route in unseen("passages") if route[0] in _SOUGHT_PASSAGES and route[-2] != "asides"][
            :room
        ]
    if endings := unseen("endings"):
        return [*goals[:1], endings[0], *goals[1:]] if chance() < 0.3 else [endings[0], *goals]
    return goals + dice.shuffled(chance, graph.coverable["endings"])[:1]


def work_back(
    graph: ContentGraph, game: Game, goals: list[Route], chance: Chance, preferences: dict[object, float]
) -> GoalSearch:
    wants = GoalSearch(graph, game.play, chance, preferences)
    for rank, goal in enumerate(goals):
        wants.pursue(goal, 10 + (1000 >> rank))
    return wants


def suited(
    graph: ContentGraph, sheet: Sheet, needs: dict[Clause, bool], seen: frozenset[Route], chance: Chance
) -> Sheet:
    """The same student, rebuilt to meet what the goals need and to take the courses with most left to see."""
    content, tables = graph.content, graph.campaign.tables
    words = {need.fact: need.value for need in reversed(needs) if need.fact in _WORDS and need.op == "=="}
    raised = [need.key or need.fact for need, up in needs.items() if up and need.fact != "flag"]
    prized = [name for each in raised for name in ATTRIBUTES if name == each]
    skills = [name for each in raised for name in content.skills if name == each][:1] or list(sheet.skills)
    left = dict.fromkeys(content.courses, 0)
    for session in graph.campaign.sessions.values():
        left[session.course] += ("lessons", session.id) not in seen and ("exams", session.id) not in seen
    asked = [need.key for need, up in needs.items() if up and need.fact in ("takes", "grade", "studied")]
    courses = sorted(dice.shuffled(chance, list(left)), key=lambda name: -left[name] - (name in asked))
    order = sorted(ATTRIBUTES, key=lambda name: -sheet.attributes[name])
    return replace(
        sheet, **words, attributes=roster.arranged(list(sheet.attributes.values()), [*prized[:2], *order]),
        skills=roster.spread(tables, {}, tables.starting_skill_points, skills or list(content.skills)),
        electives=styles.electives(graph.campaign, courses),
    )  # fmt: skip


class Explorer(Student):
    def __init__(
        self, game: Game, random: Random, graph: ContentGraph, seen: frozenset[Route], goals: list[Route],
        preferences: dict[object, float], style: styles.Style = STYLE,
    ) -> None:  # fmt: skip
        super().__init__(game, random, style)
        self.graph, self.seen, self.goals, self.preferences = graph, seen, goals, preferences
        self.tried: dict[Route | Clause, int] = {}
        """The day on which each stop or need last had its turn."""
        self.courting_failure = False
        """The last choice's failure is worth more than its success."""
        self.plan()

    def act(self) -> Action:
        stack = self.game.state.stack
        if self.courting_failure and isinstance(stack[-1], Attempt) and isinstance(stack[-2], SceneFrame):
            return ("roll",) if "roll" in self.game.verbs else ("accept",)
        return super().act()

    def means(self, choice: Choice) -> str:
        risky = choice.tag and self.courting_failure and not self.play.player.drained
        return IMPROVISE if risky else super().means(choice)

    def search(self) -> GoalSearch:
        return work_back(self.graph, self.game, self.goals, self.chance, self.preferences)

    def plan(self) -> None:
        self.wants = self.search()
        self.planned = self.play.now.date
        stops = (self.graph.outcomes.get(route) for route in self.wants.stops)
        self.scenes = [each for each in stops if isinstance(each, Scene) and each.id not in self.wants.shunned]

    def _once_today(self, what: Route | Clause) -> bool:
        fresh = self.tried.get(what) != self.play.now.date
        self.tried[what] = self.play.now.date
        return fresh

    def _ready(self, *kinds: str) -> list[Scene]:
        """The wanted scenes of these kinds that could play now. One with roles and no place is left to come up."""
        sought = (
            scene for scene in self.scenes if scene.at or not scene.roles or scene.kind not in ("story", "everyday")
        )
        return [scene for scene in sought if scene.kind in kinds and scenes.is_ready(self.play, scene)]

    def block(self) -> Actions:
        play, pursuits = self.play, self.pursuits
        if play.now.date >= self.planned + DAYS_BETWEEN_PLANS:
            self.plan()
        if self.date != play.now.date and not play.now.curfew:
            self.date = play.now.date
            yield from self.daily()
        on = [what for what in campus.happening(play) if Ref.parse(what).id not in self.wants.shunned]
        for what in on:
            route = ("scenes", Ref.parse(what).id)
            if Ref.parse(what).kind == "scene" and (route in self.wants.stops or route not in self.seen):
                yield "join", what
        strolls = self._ready("story", "everyday")
        for place in pursuits.some(strolls[0].at if strolls else ()):
            yield from pursuits.go(place)
        if lessons.due(play.player, play.now) and not self._wants_trouble():
            yield "attend", ""
        for scene in self._ready("action"):
            yield "do", ref("scene", scene.id)
            if not scenes.unplayed(play, scene):
                self.plan()
        if play.now.curfew:
            yield from pursuits.prowl() if strolls or self._ready("curfew") else ()
            return
        yield from self._spend_block(bool(strolls and strolls[0].at))
        yield from (("join", what) for what in on)
        yield from self.pass_time()

    def _wants_trouble(self) -> bool:
        play = self.play
        session = lessons.due(play.player, play.now)
        if session and ("lessons", session.id) not in self.seen and ("exams", session.id) not in self.seen:
            return False
        asked = any(up and need.fact in ("absences", "demerits") for need, up in self.wants.needs.items())
        detained = any(scene.kind == "detention" and scene.id not in play.state.played for scene in self.scenes)
        return asked or (detained and play.player.demerits < play.tables.demerits_per_detention)

    def daily(self) -> Actions:
        content = self.play.content
        for need, up in list(self.wants.needs.items()):
            yield from self._arrange(need) if up else ()
        yield from sleuthing.fill_in(self.play, self.wants.needs)
        for route in list(self.wants.stops):
            stop = self.graph.outcomes.get(route)
            if isinstance(stop, Secret | Answer) and self.play.holds(stop.when) and not self.wants.is_past(route):
                if isinstance(stop, Secret):
                    yield from self.pursuits.investigate(content.things[str(route[1])])
                else:
                    yield "ask", stop.who, ref("topic", str(route[1]))
                self.planned = -DAYS_BETWEEN_PLANS
            elif isinstance(stop, Reply) and self.play.holds(stop.when):
                yield from sleuthing.seek_reply(self.play, stop, self.wants.needs)
                self.planned = -DAYS_BETWEEN_PLANS
        saving = any(need.fact == "skill" for need in self.wants.needs)
        yield from (action for action in super().daily() if action[0] != "train" or not saving)

    def _arrange(self, need: Clause) -> Actions:
        """What can be done about a need without using up a block."""
        if need.fact == "skill":
            short = int(need.value) + (need.op == ">") - int(facts.value(self.play, need))
            yield from self.pursuits.train(need.key, short)
        elif need.fact == "rank":
            yield "invest", need.key, ""
        elif need.fact == "attribute" or need.fact in ATTRIBUTES:
            yield "raise", need.key or need.fact
        elif need.fact == "has" and shortfall(self.play, need).gap:
            yield "take", need.key
            yield "buy", need.key, ""

    def _work_toward(self, need: Clause, up: bool) -> Actions:
        content, pursuits, key = self.play.content, self.pursuits, need.key
        if need.fact == "element" and need.op == "==":
            yield "attune", str(need.value)
        elif need.fact == "place" and need.op == "==":
            yield from pursuits.go(str(need.value))
            yield ("wait",)
        elif need.fact == "bond" and not up and key in self.play.others:
            yield "confront", key
        elif not up:
            return
        elif need.fact == "has":
            yield from (("craft", each.id) for each in content.recipes.values() if key in each.makes)
            yield from (("forage", each.id) for each in content.places.values() if key in each.forage)
        elif need.fact in ("knows", "made", "studied"):
            yield {"knows": ("practise", key), "made": ("craft", key), "studied": ("study", key, "")}[need.fact]
        elif need.fact == "skill":
            earning = [each.id for each in content.pastimes.values() if parse_check(each.check).rule == "skill"]
            yield from (("do", ref("pastime", name)) for name in pursuits.some(earning))
        elif name := _PURSUIT_FOR.get(need.fact):
            yield from getattr(pursuits, name)()

    def _spend_block(self, lingering: bool) -> Actions:
        play, pursuits, setting = self.play, self.pursuits, self.play.campaign.setting
        if self._ready("infirmary") and pursuits.percent(5):
            yield ("recall",)
        if lingering and pursuits.percent(25):
            yield ("wait",)
        needs = list(self.wants.needs.items())
        for need, up in needs:
            if pursuits.percent(50) and shortfall(play, need).gap and self._once_today(need):
                yield from self._work_toward(need, up)
        for route in list(self.wants.stops):
            if route[0] in ("pastimes", "recipes") and self._once_today(route):
                yield ("do", ref("pastime", str(route[1]))) if route[0] == "pastimes" else ("craft", str(route[1]))
            elif route[0] == "encounters" and route[1] in (setting.duel, setting.scuffle) and pursuits.percent(3):
                yield from pursuits.duel() if route[1] == setting.duel else pursuits.mischief()
        wooed = [need.key for need, up in needs if up and need.fact in ("bond", "step") and need.key in play.others]
        wooed += [scene.who for scene in self.scenes if scene.kind == "bond" and scene.who in play.state.people]
        for name in pursuits.shuffled(list(dict.fromkeys(wooed))[:FRIENDS_COURTED]):
            yield from pursuits.court(name)

    def _worth(self, outcome: Outcome, known: dict[Route, float]) -> float:
        """What an outcome is worth, with the best that can follow it."""
        route = self.graph.routes.get(id(outcome))
        if route is None:
            return 0
        if route not in known:
            known[route] = 0
            worth: float = self.wants.worth.get(route, 0)
            following: Collection[Outcome] = outcome.choices if isinstance(outcome, Step) else ()
            if isinstance(outcome, Choice):
                following = self.graph.branching[route]
            onward = [step_route(str(route[0]), str(route[1]), outcome.goto)] if outcome.goto else []
            onward += [("scenes", outcome.scene)] if outcome.scene else []
            worth += 0.9 * sum(
                self._worth(self.graph.outcomes[each], known) for each in onward if each in self.graph.outcomes
            )
            if self.graph.choice_above(route) and route not in self.seen:
                worth += NOVELTY
            known[route] = worth + (max([self._worth(each, known) for each in following]) if following else 0)
        return known[route]

    def prefer(self, frame: SceneFrame, choices: dict[str, Choice]) -> str:
        known: dict[Route, float] = {}

        def stakes(choice: Choice) -> list[float]:
            return [self._worth(each, known) if each else 0 for each in (choice.passed, choice.failed)]

        def promise(key: str) -> float:
            choice = choices[key]
            if choice is FIGHT:
                results = [("encounters", frame.id, result) for result in RESULTS]
                return max(self.wants.worth.get(each, 0) + NOVELTY * (each not in self.seen) for each in results)
            worth, (passing, failing) = self._worth(choice, known), stakes(choice)
            if passing != failing and (choice.check or choice.tag):
                odds = self.odds(frame, choice) / (2 if choice.tag and failing > passing else 1)
                worth += odds * passing + (1 - odds) * failing - max(passing, failing)
            return worth

        best = max(choices, key=lambda key: promise(key) + 2 * self.chance())
        passing, failing = stakes(choices[best])
        self.courting_failure = failing > passing
        return best
