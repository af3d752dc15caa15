"""One run: a bot, a game and a recorder."""

from collections.abc import Callable
from random import Random

from game.activities.scene import scenes
from game.authoring import staging
from game.authoring.analysis.graph import ContentGraph
from game.authoring.playtest import aspirants, endings, explorer, mason, styles
from game.authoring.playtest.bots import Bot, Student
from game.authoring.playtest.branching import Brancher
from game.authoring.playtest.plan import Plan
from game.authoring.playtest.recorder import Recorder
from game.authoring.playtest.tally import Tally
from game.content.walk import Route
from game.fsm.game import Game, Stuck
from game.world.events import Action
from game.world.frames import Attempt, BlockFrame, Confrontation, Crafting, Fight, SceneFrame

MAX_ACTIONS_IN_A_BLOCK = 3000
_ALWAYS_A_CHOICE = Attempt, Confrontation, Fight


def is_decision(game: Game, action: Action) -> bool:
    """Whether the player is choosing among two or more actions. A break's count only if they use the block."""
    frame, play = game.frame, game.play
    if type(frame) is SceneFrame:
        (_, first), *more = scenes.unlocked(play)
        return bool(more or (first.tag and len(scenes.ways(play, play.player, first)) > 1))
    return isinstance(frame, _ALWAYS_A_CHOICE) or (type(frame) is Crafting and action == ("begin",))


def play_until(
    game: Game, bot: Bot, recorder: Recorder, done: Callable[[], bool], brancher: Brancher | None = None
) -> None:
    """Raises Stuck if the bot cannot get out of a block."""
    play, decisions, actions = game.play, recorder.tally["decisions"], 0
    while not done():
        if brancher:
            brancher.look()
        action, tick, in_break = bot.decide(), play.tick, type(game.frame) is BlockFrame
        counts = not in_break and is_decision(game, action)
        recorder.before(action)
        recorder.after(game.apply(action))
        if counts or (in_break and action[0] != "go" and (play.tick != tick or play.free.spent)):
            decisions["player"] += 1
        actions = actions + 1 if play.tick == tick else 0
        if actions > MAX_ACTIONS_IN_A_BLOCK:
            raise Stuck


class BotSetup:
    """The bot of one run, from before it has a character."""

    def __init__(self, graph: ContentGraph, plan: Plan, seen: frozenset[Route], run: int) -> None:
        self.graph, self.seen, self.name, self.seed = graph, seen, plan.bot_of(run), plan.seed_of(run)
        self.random = Random(f"bot {self.seed}")
        self.goals = explorer.pick_goals(graph, seen, self.random.random) if self.name == "explorer" else []
        self.preferences: dict[object, float] = {}
        ambitions = list(graph.content.ambitions.values()) if self.name == "aspirant" else []
        self.approach = aspirants.approach(graph, ambitions[self.seed % len(ambitions)]) if ambitions else None

    @property
    def style(self) -> styles.Style:
        """An idler is any student, and an aspirant with no ambition to pursue is a scholar."""
        return styles.STYLES[{"idler": "random", "aspirant": "scholar"}.get(self.name, self.name)]

    def new_game(self, plan: Plan) -> Game:
        campaign, chance = self.graph.campaign, self.random.random
        if self.approach:
            sheet = aspirants.enrol(self.graph, self.approach, self.random)
        elif self.name == "mason":
            sheet = mason.enrol(campaign, chance)
        else:
            sheet = styles.enrol(campaign, self.style, chance)
        game = Game.new(campaign, self.seed, party=plan.party or [sheet], quiet=True)
        if self.name == "explorer" and not plan.party:
            needs = explorer.work_back(self.graph, game, self.goals, chance, self.preferences).needs
            sheet = explorer.suited(self.graph, sheet, needs, self.seen, chance)
            game = Game.new(campaign, self.seed, party=[sheet], quiet=True)
        return game

    def bot(self, game: Game) -> Bot:
        if self.name == "explorer":
            return explorer.Explorer(game, self.random, self.graph, self.seen, self.goals, self.preferences)
        if self.approach:
            return self.approach.bot(game, self.random, self.approach.style)
        if self.name == "idler":
            return aspirants.Idler(game, self.random)
        if self.name == "mason":
            return mason.Mason(game, self.random)
        return Bot(game, self.random) if self.name == "random" else Student(game, self.random, self.style)


def play_semester(
    graph: ContentGraph, plan: Plan, hurdles: endings.Hurdles, seen: frozenset[Route], run: int, tally: Tally
) -> None:
    setup = BotSetup(graph, plan, seen, run)
    game = setup.new_game(plan)
    recorder = Recorder(game, graph, tally, seen, run, setup.name)
    brancher = Brancher(recorder) if plan.branches(run) else None
    with recorder.watching():
        if plan.week > 1:
            staging.fast_forward(game, plan.week)
        tally["played before the start"].update(("scenes", name) for name in game.state.played)
        game.observer = recorder.look
        recorder.after(game.settle())
        play_until(game, setup.bot(game), recorder, lambda: game.over, brancher)
        recorder.term_over()
        endings.record(hurdles, recorder)
    if brancher:
        brancher.finish()
