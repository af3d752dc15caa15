"""Playing for one goal, and writing the game that met it as a script."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.authoring import script, starting
from game.authoring.analysis.graph import ContentGraph
from game.authoring.analysis.losses import Loss
from game.authoring.playtest import explorer, mason, styles
from game.authoring.playtest.free_time import Actions
from game.authoring.playtest.goals import GoalSearch
from game.authoring.playtest.recorder import Recorder
from game.authoring.playtest.semester import play_until
from game.authoring.playtest.tally import Tally
from game.console.history import Origin
from game.content.conditions import Expression
from game.content.schema.people import Sheet
from game.content.walk import Route
from game.fsm.game import Game, Stuck
from game.text import names
from game.world.events import Action
from game.world.frames import Crafting, SceneFrame
from game.world.person import PLAYER
from game.world.refs import ref

WEIGHT = 1000
_PATIENCE = 70


class Goal(NamedTuple):
    text: str
    expression: Expression
    losses: Collection[Loss]
    ways: Sequence[Collection[Route]]
    """What the analysis would go through to meet it, for each deal of the draws that allows it."""


class Attempt(NamedTuple):
    seed: int
    party: list[Sheet]
    draws: dict[str, str]
    actions: list[Action]
    met: bool
    gifted: bool


def _wants(graph: ContentGraph, game: Game, goal: Goal, random: Random, likings: dict[object, float]) -> GoalSearch:
    wants = GoalSearch(graph, game.play, random.random, likings)
    wants.pursue_condition(goal.expression, WEIGHT)
    for loss in goal.losses:
        if not loss.unless and graph.choice_above(loss.route) in ((), loss.route):  # A roll is worth the risk.
            wants.worth[loss.route] = -10 * WEIGHT
    return wants


class Seeker(explorer.Explorer):
    """An explorer that wants one thing, and remembers what it did. A mason sees to any project that it needs."""

    def __init__(
        self, game: Game, random: Random, graph: ContentGraph, goal: Goal, likings: dict[object, float]
    ) -> None:
        self.goal = goal
        self.actions: list[Action] = []
        super().__init__(game, random, graph, graph.everything, [], likings)
        self.mason = mason.Mason(game, random) if mason.is_needed(graph, self.wants) else None

    def act(self) -> Action:
        frame = self.game.frame
        if self.mason and (
            type(frame) is Crafting or (type(frame) is SceneFrame and ref("scene", frame.id) in self.mason.trials)
        ):
            return self.mason.act()
        return super().act()

    def block(self) -> Actions:
        yield from self.mason.first_things() if self.mason else ()
        yield from super().block()

    def daily(self) -> Actions:
        yield from self.mason.daily() if self.mason else ()
        yield from super().daily()

    def pass_time(self) -> Actions:
        return self.mason.pass_time() if self.mason else super().pass_time()

    def search(self) -> GoalSearch:
        return _wants(self.graph, self.game, self.goal, self.random, self.preferences)

    def _spend_block(self, lingering: bool) -> Actions:
        """Wait where a wanted scene could come up, and court a stranger if one is about anybody's friendship."""
        if lingering and self.pursuits.percent(_PATIENCE):
            yield ("wait",)
        characters = self.play.content.characters
        steps = [scene.step for scene in self.scenes if scene.kind == "bond" and scene.who not in characters]
        if steps:  # A step may have several scenes, and each friend plays only one of them.
            short = (each for each in self.play.students if self.play.state.steps.get(each.id, 0) < max(steps))
            strangers = [each for each in short if each.id not in characters]
            for person in sorted(strangers, key=lambda each: -each.feelings.get(PLAYER, 0))[:1]:
                yield from self.pursuits.court(person.id)
        yield from super()._spend_block(lingering)

    def decide(self) -> Action:
        self.actions.append(super().decide())
        return self.actions[-1]


def attempt(graph: ContentGraph, goal: Goal, seed: int) -> Attempt:
    """One game with honest dice, by a student built for the goal, until the goal is met or lost.

    Games take the deals in turn. The first round keeps to the analysis's way with the best scores that can be rolled.
    Later rounds drop the one and then the other, since that way may be shut, and some goals need a failure.
    """
    campaign, random, seen = graph.campaign, Random(f"seeker {seed}"), graph.everything
    round_, deal = divmod(seed - 1, len(goal.ways))
    guided, gifted = round_ % 2 == 0, round_ % 3 != 2
    draws = dict(sorted((str(route[1]), str(route[2])) for route in goal.ways[deal] if route[0] == "draws"))
    likings: dict[object, float] = dict.fromkeys(goal.ways[deal] if guided else (), -1)
    sheet = styles.enrol(campaign, explorer.STYLE, random.random)
    wants = _wants(graph, Game.new(campaign, seed, party=[sheet], quiet=True, draws=draws), goal, random, likings)
    building = mason.is_needed(graph, wants)
    party = [
        mason.enrol(campaign, random.random)
        if building
        else explorer.suited(graph, sheet, wants.needs, seen, random.random)
    ]
    if gifted:
        party = [replace(party[0], attributes=dict.fromkeys(party[0].attributes, campaign.tables.attribute_max))]
    game = Game.new(campaign, seed, party=party, quiet=True, draws=draws)
    recorder = Recorder(game, graph, Tally(), seen, 0, "explorer")
    fatal = {loss.route for loss in goal.losses if not loss.unless}

    def done() -> bool:
        return game.over or game.play.holds(goal.text) or not fatal.isdisjoint(recorder.course)

    with suppress(Stuck):
        recorder.after(game.settle())
        play_until(game, seeker := Seeker(game, random, graph, goal, likings), recorder, done)
        return Attempt(seed, party, draws, seeker.actions, game.play.holds(goal.text), gifted)
    return Attempt(seed, party, draws, [], False, gifted)


class Written(NamedTuple):
    script: str
    when: str


def written(graph: ContentGraph, goal: Goal, won: Attempt) -> Written | None:
    """Type the game again as a replay would, and keep it only if it meets the goal that way too."""
    console, _ = starting.start(graph.campaign, Origin(seed=won.seed, quick=True, party=won.party, draws=won.draws))
    for action in won.actions:
        if console.game.refusal(action) or not console.handle(console.prompt.lexicon.command(action)).ok:
            return None
    play = console.game.play
    if not play.holds(goal.text):
        return None
    when = "the end of term" if console.game.over else f"{names.stat(play.now.day)} of week {play.now.week}"
    return Written(script.export(console, [f"expect {goal.text}"]), when)
