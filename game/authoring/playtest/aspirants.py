"""Bots that pursue one of a campaign's ambitions, one that pursues them all, and one that pursues nothing.

Which of them suits an ambition is worked out from what its condition asks about.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from game.activities.ambitions import ambitions
from game.activities.campus import campus
from game.activities.lesson import lessons
from game.activities.report.examined import skills_examined
from game.activities.routine import routines
from game.activities.scene import scenes
from game.activities.social import talk
from game.authoring.analysis.graph import ContentGraph
from game.authoring.playtest import explorer, mason, sleuthing, styles
from game.authoring.playtest.bots import Bot, Student
from game.authoring.playtest.free_time import Actions
from game.authoring.playtest.goals import GoalSearch
from game.authoring.playtest.styles import STYLES, Style
from game.content.conditions import Clause, clauses, parse
from game.content.phrases import parse_check
from game.content.schema.ambitions import Ambition
from game.content.schema.people import Sheet
from game.content.schema.scripts import Choice, Outcome, Scene
from game.content.walk import steps_of, within
from game.fsm.game import Game
from game.mechanics import relationships
from game.mechanics.tallies import ACHIEVED
from game.rules.names import ATTRIBUTES
from game.world.events import Action
from game.world.frames import BlockFrame, SceneFrame
from game.world.person import PLAYER
from game.world.refs import Ref, ref

MARKS = ("standing", "average", "grade")
"""The facts that only a term of schoolwork changes."""
ATTENTIVE = 85
"""How often a bot that stands in for an attentive player knows a teacher's answer, in per cent."""
WEIGHT = 1000


def _outcomes(scene: Scene) -> Iterator[Outcome]:
    return (each for route, _, step in steps_of(scene) for _, each in within(route, step))


class Idler(Bot):
    """Gives the standing answers under which nothing is asked, and skips every week."""

    def act(self) -> Action:
        if type(self.game.frame) is not BlockFrame:
            return super().act()
        unsaid = (each for each in routines.HANDS_OFF.items() if routines.answer(self.play, each[0]) != each[1])
        actions = (("standing", *each) for each in unsaid)
        return next((each for each in actions if self.game.refusal(each) is None), ("skip", "week"))


class Collector(Student):
    """Takes whichever choice in a scene or a class should bring most of one thing."""

    def gain(self, outcome: Outcome) -> float:
        raise NotImplementedError

    def expected(self, frame: SceneFrame, choice: Choice, depth: int = 2) -> float:
        """What a choice should bring, with the best that can follow it."""

        def worth(outcome: Outcome | None) -> float:
            step = scenes.script(self.play, frame).steps.get(outcome.goto) if outcome and depth else None
            after = [self.expected(frame, each, depth - 1) for each in step.choices] if step else []
            return (self.gain(outcome) if outcome else 0) + (self.gain(step) if step else 0) + max(after, default=0)

        won, lost = worth(choice.passed), worth(choice.failed)
        return worth(choice) + lost + ((won - lost) * self.odds(frame, choice) if won != lost else 0)

    def prefer(self, frame: SceneFrame, choices: dict[str, Choice]) -> str:
        if frame.section in ("lessons", "scenes") and not scenes.is_puzzle(self.play, frame):
            gains = {key: self.expected(frame, choice) for key, choice in choices.items()}
            choices = {key: choices[key] for key, gain in gains.items() if gain == max(gains.values())}
        return super().prefer(frame, choices)


class Swot(Collector):
    """Studies for every class, goes to whatever pays marks, and trains the skills that its last exams use most."""

    def __init__(self, game: Game, random: Random, style: Style) -> None:
        super().__init__(game, random, style)
        examined = skills_examined(self.play, max(game.campaign.exam_weeks, default=0))
        self.pursuits.skills = list(examined)[:3] or self.pursuits.skills

    def gain(self, outcome: Outcome) -> float:
        return outcome.marks - sum(rival.marks for rival in outcome.others.values())

    def pass_time(self) -> Actions:
        courses = self.play.player.courses
        yield from (("study", name, "") for name in routines.upcoming_courses(self.play) if not courses[name].studied)
        yield from super().pass_time()

    def block(self) -> Actions:
        play = self.play
        for what in () if lessons.due(play.player, play.now) else campus.happening(play):
            if (name := Ref.parse(what).id_if("scene")) and any(
                each.marks > 0 for each in _outcomes(play.content.scenes[name])
            ):
                yield "join", what
        yield from super().block()


class Companion(Collector):
    """Gives its free time to a few classmates who have stories, whoever is furthest behind first.

    It goes to the scenes on which their stories wait, and trains the skills that those ask for.
    """

    def __init__(self, game: Game, random: Random, style: Style) -> None:
        super().__init__(game, random, style)
        written = self.pursuits.shuffled(person.id for person in relationships.with_stories(self.play))
        self.pursuits.friends = written[: style.circle]
        theirs = [scene for scene in self.play.content.scenes.values() if scene.who in self.pursuits.friends]
        asked = (
            clause for scene in theirs if scene.kind == "bond" and scene.when for clause in clauses(parse(scene.when))
        )
        self.awaited = {clause.key for clause in asked if clause.fact == "flag"}
        self.tests = [
            scene for scene in theirs if any(self.awaited.intersection(each.set) for each in _outcomes(scene))
        ]
        checks = (parse_check(choice.check) for scene in self.tests for choice in scene.choices if choice.check)
        skills = list(dict.fromkeys(check.stat for check in checks if check.rule == "skill"))
        self.pursuits.skills = skills[:3] or self.pursuits.skills

    def gain(self, outcome: Outcome) -> float:
        warmth = sum(
            amount for name, amount in outcome.bond.items() if self.play.meant_by(name) in self.pursuits.friends
        )
        return warmth + WEIGHT * len(self.awaited.intersection(outcome.set))

    def block(self) -> Actions:
        play = self.play
        for scene in self.tests:
            if scene.kind == "event":
                yield "join", ref("scene", scene.id)
            elif not lessons.due(play.player, play.now) and scenes.is_ready(play, scene):
                yield "do", ref("scene", scene.id)
        yield from super().block()

    def pass_time(self) -> Actions:
        play, last = self.play, len(self.play.minds.bond_steps)
        unfinished = [play.person(name) for name in self.pursuits.friends if play.state.steps.get(name, 0) < last]
        unfinished.sort(key=lambda each: (not talk.blocks_owed(play, each), each.feelings.get(PLAYER, 0)))
        for person in unfinished:
            if talk.next_step(play, person)[0]:
                yield "talk", person.id
        for person in unfinished if self.pursuits.percent(mason.EFFORT) else ():
            yield from self.pursuits.court(person.id)
        yield from super().pass_time()


def _wants(
    graph: ContentGraph, game: Game, ambition: Ambition, random: Random, likes: dict[object, float]
) -> GoalSearch:
    wants = GoalSearch(graph, game.play, random.random, likes)
    wants.pursue_condition(parse(ambition.when), WEIGHT)
    return wants


def _needs_theory(wants: GoalSearch) -> bool:
    return any(need.fact in sleuthing.THEORY_FACTS for need in wants.needs)


class Quester(explorer.Explorer):
    """Works back from an ambition's condition to the scenes, clues and fights that it needs."""

    def __init__(self, game: Game, random: Random, style: Style, graph: ContentGraph, ambition: Ambition) -> None:
        self.ambition, self.sleuthing = ambition, False
        super().__init__(game, random, graph, graph.everything, [], {}, style)

    def search(self) -> GoalSearch:
        """Once any part of a theory has been wanted, it works on the whole of it."""
        wants = _wants(self.graph, self.game, self.ambition, self.random, self.preferences)
        self.sleuthing |= _needs_theory(wants)
        if self.sleuthing:
            wants.pursue_condition(Clause("solved", "", "!=", 0), WEIGHT)
        return wants

    def prefer(self, frame: SceneFrame, choices: dict[str, Choice]) -> str:
        if frame.section in ("lessons", "exams") or scenes.is_puzzle(self.play, frame):
            self.courting_failure = False
            return Student.prefer(self, frame, choices)
        return super().prefer(frame, choices)

    def _spend_block(self, lingering: bool) -> Actions:
        yield from (("practise", name) for name in self.play.player.unlearned[:1])
        yield from super()._spend_block(lingering)


class Approach(NamedTuple):
    """A way to go about an ambition: the style that suits it, and the bot that plays it."""

    style: Style
    bot: Callable[[Game, Random, Style], Bot]


def approach(graph: ContentGraph, ambition: Ambition) -> Approach:
    asked = {clause.fact: clause for clause in clauses(parse(ambition.when))}

    def quester(game: Game, random: Random, style: Style) -> Bot:
        return Quester(game, random, style, graph, ambition)

    if asked.keys() & MARKS:
        found = Approach(STYLES["scholar"], Swot)
    elif stories := asked.get("stories"):
        found = Approach(STYLES["socialite"]._replace(circle=int(stories.value)), Companion)
    elif "won" in asked:
        found = Approach(STYLES["duellist"], quester)
    elif mason.is_needed(graph, _wants(graph, Game.new(graph.campaign, 0, quick=True), ambition, Random(0), {})):
        found = Approach(STYLES["mason"], mason.Mason)
    else:
        found = Approach(STYLES["sleuth"], quester)
    return found._replace(style=found.style._replace(attentive=ATTENTIVE, attends=100))


def enrol(graph: ContentGraph, way: Approach, random: Random, suited: bool = True) -> Sheet:
    """A student built for an approach or, if not `suited`, with their best scores and skills anywhere else."""
    campaign, style = graph.campaign, way.style
    if way.bot is mason.Mason:
        return mason.enrol(campaign, random.random, suited)
    if suited:
        return styles.enrol(campaign, style, random.random)
    others = tuple(name for name in ATTRIBUTES if name not in style.attributes)
    skills = [name for name in campaign.content.skills if name not in campaign.skills_suiting(style.name)]
    return styles.enrol(
        campaign, style._replace(attributes=others), random.random, random.sample(skills, min(2, len(skills)))
    )


class Allrounder(Bot):
    """Tries for every ambition at once, by handing each block to the bot for one of them.

    A milestone's scene goes to its ambition's bot, and a class to the one that wants marks. Free blocks go round in
    turn among those with a use for them, leaving out any ambition that is settled or has missed two milestones.
    """

    def __init__(self, game: Game, random: Random, graph: ContentGraph) -> None:
        super().__init__(game, random)
        ways = {name: approach(graph, each) for name, each in graph.content.ambitions.items()}
        self.bots = {name: way.bot(game, random, way.style) for name, way in ways.items()}
        self.turns: dict[str, list[str]] = defaultdict(lambda: list(self.bots))
        """For each kind of block, the ambitions in the order in which they come next."""
        self.tick, self.leader = -1, next(iter(self.bots.values()))

    def _is_open(self, ambition: Ambition) -> bool:
        play = self.play
        missed = sum(ambitions.verdict(play, ambition, number) is False for number in range(len(ambition.milestones)))
        return missed < 2 and not (ACHIEVED.of(play, ambition.id) or ambitions.is_hopeless(play, ambition))

    def _has_use(self, bot: Bot) -> bool:
        """Whether a free block would help it. A quester needs a full one only for a scene that is waiting."""
        if isinstance(bot, Quester) and self.play.now.block.kind == "main":
            return any(scene.kind == "action" and scenes.is_ready(self.play, scene) for scene in bot.scenes)
        return True

    def next_leader(self) -> Bot:
        play, now, known = self.play, self.play.now, self.play.content.ambitions
        turns = self.turns[now.block.kind]
        left = [name for name in turns if self._is_open(known[name])] or turns
        on = {Ref.parse(what).id for what in campus.happening(play)}
        for name in left:
            if any(on.intersection(each.scenes) for each in known[name].milestones):
                return self.bots[name]
        if lessons.due(play.player, now):
            return next((self.bots[name] for name in left if isinstance(self.bots[name], Swot)), self.bots[left[0]])
        name = next((name for name in left if self._has_use(self.bots[name])), left[0])
        turns.append(turns.pop(turns.index(name)))
        return self.bots[name]

    def act(self) -> Action:
        if self.tick != self.play.tick:
            self.tick, self.leader = self.play.tick, self.next_leader()
        return self.leader.act()
