"""Playing for one goal."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.authoring.analysis.graph import ContentGraph
from game.authoring.analysis.losses import Loss
from game.authoring.playtest import aspirants, explorer, mason, sleuthing, styles
from game.authoring.playtest.free_time import Actions
from game.authoring.playtest.goals import GoalSearch
from game.authoring.playtest.recorder import Recorder
from game.authoring.playtest.semester import play_until
from game.authoring.playtest.tally import Tally
from game.content.conditions import Expression, clauses, parse
from game.content.schema.ambitions import Ambition
from game.content.schema.people import Sheet
from game.content.walk import Route
from game.fsm.game import Game, Stuck
from game.rules import casts
from game.world.events import Action
from game.world.frames import Crafting, SceneFrame
from game.world.person import PLAYER

WEIGHT = 1000
_PATIENCE = 70
_MASON = aspirants.Approach(styles.STYLES["mason"]._replace(attentive=100, attends=100), mason.Mason)
_TERM_LONG = (*aspirants.MARKS, "stories")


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
    """An explorer that wants one thing. A mason sees to any project that it needs. A `careless` one proves nothing."""

    def __init__(
        self, game: Game, random: Random, graph: ContentGraph, goal: Goal, likings: dict[object, float], careless: bool
    ) -> None:
        self.goal, self.careless = goal, careless
        super().__init__(game, random, graph, graph.everything, [], likings)
        self.mason = mason.Mason(game, random, _MASON.style) if mason.is_needed(graph, self.wants) else None

    def act(self) -> Action:
        frame = self.game.frame
        if self.mason and (type(frame) is Crafting or (type(frame) is SceneFrame and frame.id in self.mason.scenes)):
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
        wants = _wants(self.graph, self.game, self.goal, self.random, self.preferences)
        for need in [need for need in wants.needs if self.careless and need.fact in sleuthing.THEORY_FACTS]:
            wants.needs[need] = False
        return wants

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


class _Log(Recorder):
    def __init__(self, game: Game, graph: ContentGraph) -> None:
        super().__init__(game, graph, Tally(), graph.everything, 0, "explorer")
        self.actions: list[Action] = []

    def before(self, action: Action) -> None:
        self.actions.append(action)
        super().before(action)


def _specialist(graph: ContentGraph, goal: Goal) -> aspirants.Approach | None:
    """The aspirant's way with a goal that takes a whole term's marks or friendships, which no scene gives."""
    ambitions = [graph.content.ambitions[each.key] for each in clauses(goal.expression) if each.fact == "achieved"]
    for ambition in (*ambitions, Ambition(id="", name="", when=goal.text)):
        if any(each.fact in _TERM_LONG for each in clauses(parse(ambition.when))):
            return aspirants.approach(graph, ambition)
    return None


def attempt(graph: ContentGraph, goal: Goal, seed: int) -> Attempt:
    """One game with honest dice, by a student built for the goal, until the goal is met or lost.

    Games take the deals in turn, in rounds. Every other round is `guided`: it keeps to the analysis's way, and gives
    the whole term to any project that this needs. The rest do not, since that way may be shut. Every third round is
    `careless`, with ordinary scores and no proof, since some goals need a failure or a mistaken theory.
    """
    campaign, random, seen = graph.campaign, Random(f"seeker {seed}"), graph.everything
    chance = random.random
    round_, deal = divmod(seed - 1, len(goal.ways))
    guided, careless = round_ % 2 == 0, round_ % 3 == 2
    gifted = not careless and campaign.books.bamomaki
    draws = dict(sorted((str(route[1]), str(route[2])) for route in goal.ways[deal] if route[0] == "draws"))
    likings: dict[object, float] = dict.fromkeys(goal.ways[deal] if guided else (), -1)
    specialist = _specialist(graph, goal) if guided else None
    if specialist:
        sheet = aspirants.enrol(graph, specialist, random)
    else:
        sheet = styles.enrol(campaign, explorer.STYLE, chance)
        wants = _wants(graph, Game.new(campaign, seed, party=[sheet], quiet=True, draws=draws), goal, random, likings)
        building = mason.is_needed(graph, wants)
        sheet = mason.enrol(campaign, chance) if building else explorer.suited(graph, sheet, wants.needs, seen, chance)
        specialist = _MASON if building and guided else None
    if gifted:
        sheet = replace(sheet, attributes=dict.fromkeys(sheet.attributes, campaign.tables.attribute_max))
    if not campaign.books.bamomaki:
        sheet = replace(sheet, attributes={}, dice=casts.suggested_dice(campaign.tables, sheet.attributes))
    game = Game.new(campaign, seed, party=[sheet], quiet=True, draws=draws)
    log = _Log(game, graph)
    fatal = {loss.route for loss in goal.losses if not loss.unless}

    def done() -> bool:
        return game.over or game.play.holds(goal.text) or not fatal.isdisjoint(log.course)

    with suppress(Stuck):
        log.after(game.settle())
        bot = (
            specialist.bot(game, random, specialist.style)
            if specialist
            else Seeker(game, random, graph, goal, likings, careless)
        )
        play_until(game, bot, log, done)
        return Attempt(seed, [sheet], draws, log.actions, game.play.holds(goal.text), gifted)
    return Attempt(seed, [sheet], draws, [], False, gifted)
