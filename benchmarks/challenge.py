"""Whether a term asks anything of the player: late obstacles, choices in class, and what skill points buy."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import median

from benchmarks.measuring import Effort, Row
from game.activities.scene import scenes
from game.authoring.playtest import styles
from game.authoring.playtest.bots import Student
from game.content.cache import load
from game.content.index import Campaign
from game.fsm.game import Game
from game.rules import checks
from game.world.frames import ExamFrame, LessonFrame, SceneFrame

FIRST_SEED = 7000
LATE_WEEK, GROWN_WEEK = 7, 9
MOST_SURE, LEAST_CHOICE = 0.3, 0.85
STYLES = ("scholar", "socialite", "duellist", "crafter")
SPECIALIST_SKILLS, GENERALIST_SKILLS = 1, 4


def has_sure_way(game: Game, frame: SceneFrame) -> bool | None:
    """Whether one of a step's tags or checks cannot fail, or None if it has none and so is no obstacle."""
    play = game.play
    tried = [choice for choice in scenes.choices(play).values() if choice.tag or choice.check]
    if not tried:
        return None
    return any(
        scenes.chance(play, play.player, choice, way, frame) > 0.999
        for choice in tried
        if not scenes.lock(play, play.player, choice)
        for way in (scenes.ways(play, play.player, choice) if choice.tag else [""])
    )


def offers_a_choice(game: Game) -> bool:
    """Whether a prompt has two different things to do. Two means to one choice are one thing."""
    return len({action[:2] for action in game.options() if action[0] not in ("skip", "standing", "auto")}) > 1


def points_earned(game: Game) -> int:
    """Those in hand, and those that the student's skills would have cost."""
    player, tables = game.play.player, game.play.tables
    return player.points + sum(checks.skill_cost(tables, tables.skill_start, each) for each in player.skills.values())


def watch_term(campaign: Campaign, name: str, seed: int) -> Counter[str]:
    """Count what a student of some style meets, going to every class and event."""
    random, style = Random(seed), styles.STYLES[name]._replace(attends=100, joins=100)
    game = Game.new(campaign, seed, party=[styles.enrol(campaign, style, random.random)], quiet=True)
    game.settle()
    bot, counts = Student(game, random, style), Counter[str]()
    while not game.over:
        frame, week = game.frame, game.play.now.week
        if week >= LATE_WEEK and type(frame) is SceneFrame and (sure := has_sure_way(game, frame)) is not None:
            counts.update(obstacles=1, sure=sure)
        if any(isinstance(each, LessonFrame | ExamFrame) for each in game.state.stack):
            counts.update(prompts=1, choices=offers_a_choice(game))
        if week == GROWN_WEEK and not counts["earned"]:
            counts["earned"] = points_earned(game)
        game.apply(bot.decide())
    return counts


def measure(effort: Effort) -> Iterator[Row]:
    campaign = load()
    terms = [watch_term(campaign, STYLES[run % len(STYLES)], FIRST_SEED + run) for run in range(effort.times(20))]
    total = sum(terms, Counter[str]())
    sure, choice = total["sure"] / total["obstacles"], total["choices"] / total["prompts"]
    yield Row(
        f"Obstacles from week {LATE_WEEK} with a sure way",
        f"at most {MOST_SURE:.0%}",
        f"{sure:.0%} of {total['obstacles']:,}",
        sure <= MOST_SURE,
    )
    yield Row(
        "Class prompts that offer a real choice",
        f"{LEAST_CHOICE:.0%}",
        f"{choice:.0%} of {total['prompts']:,}",
        choice >= LEAST_CHOICE,
    )
    tables, earned = campaign.tables, int(median(term["earned"] for term in terms))
    specialist, generalist = (
        tables.skill_start + checks.levels_within(tables, tables.skill_start, earned // skills)
        for skills in (SPECIALIST_SKILLS, GENERALIST_SKILLS)
    )
    medium, hard = tables.skill_targets["medium"], tables.skill_targets["hard"]
    yield Row(
        f"Level by week {GROWN_WEEK} of one skill, and of each of {GENERALIST_SKILLS}",
        f"Hard ({hard}), and Medium ({medium}) but not Hard",
        f"{specialist} and {generalist}, from {earned} points",
        specialist >= hard and medium <= generalist < hard,
    )
