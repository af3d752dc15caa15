"""A bot that works to keep up a project. All that it knows of the content comes from the project's declaration."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from game.activities.campus import campus
from game.activities.crafting import crafting, methods
from game.activities.lesson import lessons
from game.activities.projects import projects
from game.activities.projects.verbs import labour_test, open_jobs, takes_block
from game.activities.scene import scenes
from game.activities.shop import shop
from game.authoring.analysis.graph import ContentGraph
from game.authoring.playtest import styles
from game.authoring.playtest.bots import Student
from game.authoring.playtest.free_time import Actions
from game.authoring.playtest.goals import GoalSearch
from game.authoring.playtest.styles import STYLES, Style
from game.content.conditions import Clause, parse, requirements
from game.content.index import Campaign
from game.content.schema.magic import Recipe
from game.content.schema.people import Sheet
from game.content.schema.projects import Project
from game.content.schema.scripts import Choice, Scene
from game.fsm.game import Game
from game.mechanics import inventory, rolls, stats
from game.minds import crafter
from game.rules import dice
from game.rules.dice import Chance
from game.rules.names import ATTRIBUTES
from game.world.events import Action
from game.world.frames import Crafting, Method, SceneFrame
from game.world.refs import ref

EFFORT = 70
"""The share of its free full blocks that goes to the project, in per cent."""
TRADES = 2
SMALL_CHANGE = 4
"""The pennies that it keeps for ingredients."""
DAYS_OF_KEEPING = 4
"""So near the last trial, it keeps one of each thing that the trials can use."""


def job_recipes(campaign: Campaign) -> dict[str, Recipe]:
    """For each job that takes something crafted, the recipe for it."""
    content = campaign.content
    jobs = (each for project in content.projects.values() for each in project.jobs.items())
    return {name: recipe for name, job in jobs if (recipe := projects.recipe_for(content, job))}


def is_needed(graph: ContentGraph, wants: GoalSearch) -> bool:
    """Whether the way asks for a project's counter to be high. One that is high enough today will have worn down."""
    counters = [project.counter for project in graph.campaign.content.projects.values()]
    stops = (graph.outcomes.get(route) for route in wants.stops)
    asked = [need for need, up in wants.needs.items() if up]
    for condition in (stop.when for stop in stops if isinstance(stop, Scene) and stop.when):
        asked += [part for part in requirements(parse(condition)) if isinstance(part, Clause) and ">" in part.op]
    return any(need.fact == "counter" and need.key in counters for need in asked)


def _can_be_mastered(campaign: Campaign, recipe: Recipe) -> bool:
    """Whether its craft has both ranks and a skill to put points into."""
    craft = campaign.content.crafts[recipe.craft]
    return bool(craft.subject and craft.skill)


def enrol(campaign: Campaign, chance: Chance, suited: bool = True) -> Sheet:
    """A student built for two of the projects' crafts or, if not `suited`, for whatever those crafts do not use."""
    crafts, attribute_of = campaign.content.crafts, campaign.tables.die_attributes
    recipes = [
        each for each in dice.shuffled(chance, list(job_recipes(campaign).values())) if _can_be_mastered(campaign, each)
    ]
    useful = [attribute_of[each.die] for each in recipes]
    skills = [crafts[each.craft].skill for each in recipes]
    if suited:
        attributes, skills = [*useful[:TRADES], "diplomacy"], skills[:TRADES]
    else:
        attributes = [name for name in ATTRIBUTES if name not in (*useful, "diplomacy")]
        skills = [name for name in campaign.content.skills if name not in skills][:TRADES]
    style = STYLES["mason"]._replace(attributes=tuple(dict.fromkeys(attributes)))
    return styles.enrol(campaign, style, chance, skills)


class Mason(Student):
    def __init__(self, game: Game, random: Random, style: Style = STYLES["mason"]) -> None:
        super().__init__(game, random, style)
        play, content = self.play, game.campaign.content
        self.recipes = job_recipes(game.campaign)
        ranked = [each for each in self.recipes.values() if _can_be_mastered(game.campaign, each)]
        ranked.sort(key=lambda each: -play.player.dice[each.die] - crafting.maker_skill(play, play.player, each))
        self.trades = ranked[:TRADES]
        trials = [content.scenes[trial.scene] for project in content.projects.values() for trial in project.trials]
        self.trials = [ref("scene", scene.id) for scene in trials]
        works = (name for project in content.projects.values() for name in project.works)
        self.scenes = {*works, *(scene.id for scene in trials)}
        """Those in which a project is built or tried."""
        self.reserve = {item for scene in trials for choice in scene.choices for item in choice.take}

    def act(self) -> Action:
        frame = self.game.frame
        if type(frame) is Crafting and frame.recipe in (each.id for each in self.recipes.values()):
            return (
                next((each for each in self.prepare(frame) if self.game.refusal(each) is None), None) or super().act()
            )
        return super().act()

    def prepare(self, frame: Crafting) -> Actions:
        """Make do if that pays, and take the best helper on offer."""
        play, recipe = self.play, self.play.content.recipes[frame.recipe]
        if not frame.method.swaps:
            yield from (("substitute", item) for item in self.method(recipe).swaps.values())
        if (
            not frame.method.helper
            and crafter.expected_quality(play, play.player, recipe, replace(frame.method, aim="superb")) < 150
        ):
            yield from self.game.options("enlist")[:1]

    def method(self, recipe: Recipe) -> Method:
        """Substitutes for whatever the shop cannot supply, if they do better than going without."""
        play, player = self.play, self.play.player
        stand_ins = reversed(methods.substitutes(play, player, recipe).items())
        swaps = {original: item for item, original in stand_ins if not play.content.items[original].price}
        return max((Method(), Method(swaps=swaps)), key=lambda method: self.quality(recipe, method))

    def quality(self, recipe: Recipe, method: Method) -> float:
        """What it can expect of a recipe in the workshop, after shopping and with the best aim."""
        play, player = self.play, self.play.player
        lacking, bought = methods.missing(player, recipe, method), crafting.shopping_list(play, player, recipe, method)
        supplied = not lacking or (bought and crafting.bill(play, bought) <= player.money)
        return self.supplied_quality(recipe, method, bool(supplied))

    def supplied_quality(self, recipe: Recipe, method: Method, supplied: bool) -> float:
        play, player = self.play, self.play.player
        aimed = [replace(method, aim=aim) for aim in play.tables.aim_quality]
        tests = [crafting.test_for(play, player, recipe, each, [] if supplied else ["ingredients"]) for each in aimed]
        return max(
            rolls.best_chance(play, player, test) * methods.quality(play, each)
            for test, each in zip(tests, aimed, strict=True)
        )

    def grow(self) -> Actions:
        """Points go to whichever of its trades is behind."""
        play, player = self.play, self.play.player
        crafts = [play.content.crafts[each.craft] for each in self.trades]
        for _ in range(player.study_points):
            behind = sorted(
                crafts,
                key=lambda craft: (stats.rank(play, player, craft.subject) > 1, -player.study.get(craft.subject, 0)),
            )
            room = (
                craft.subject
                for craft in behind
                if player.study.get(craft.subject, 0) < play.tables.rank_points["master"]
            )
            yield from (("invest", subject, "") for subject in list(room)[:1])
        if crafts:
            yield from self.pursuits.train(min((craft.skill for craft in crafts), key=player.skills.__getitem__))
        yield from self.pursuits.grow()

    def tidy_bag(self) -> Actions:
        """Sell the ingredients that no job can use, and stow the heaviest clutter if it is weighed down."""
        play, items = self.play, self.play.content.items
        needed = {item for each in self.recipes.values() for item in (*each.ingredients, *each.makes, each.tool)}
        spare = [held for held in play.player.bag if held.item not in needed and not items[held.item].role]
        for held in spare:
            if items[held.item].kind == "ingredient" and shop.resale(play, held):
                yield from [("sell", held.item, "")] * held.count
        for held in sorted(spare, key=lambda held: -items[held.item].weight * held.count):
            if inventory.burden(play, play.player) != "free":
                yield "stow", held.item

    def daily(self) -> Actions:
        yield from self.grow()
        yield from self.tidy_bag()
        yield from self.pursuits.keep_up()

    def hand_over(self) -> Actions:
        """The jobs that take no time: what it has made, and money to spare while that buys a fair amount."""
        play = self.play
        for name, project in open_jobs(play).items():
            job, ahead = project.jobs[name], projects.coming(play, project)
            closing = bool(ahead) and ahead[-1].tick - play.tick < DAYS_OF_KEEPING * play.campaign.per_day
            if (
                job.item
                and inventory.count(play.player.bag, job.item) > (closing and job.item in self.reserve)
                or job.money
                and (
                    closing
                    or (play.player.money >= job.money + SMALL_CHANGE and projects.times_done(play, project, name) < 2)
                )
            ):
                yield "contribute", name

    def forage_for(self, recipe: Recipe) -> list[Action]:
        play = self.play
        lacking = [item for item in methods.missing(play.player, recipe) if not play.content.items[item].price]
        wilds = Counter(
            place for place in play.campaign.wilds for item in lacking if item in play.content.places[place].forage
        )
        return [("forage", place) for place, _ in wilds.most_common(1)]

    def prospects(self, name: str, project: Project) -> Iterator[tuple[float, Action]]:
        """The ways to spend a block on a job, each with the tenths to be expected of it."""
        play, player, job = self.play, self.play.player, project.jobs[name]
        if takes_block(job):
            share = (1 + rolls.chance(play, player, labour_test(play, job))) / 2 if job.check else 1
            yield share * projects.worth_to_player(play, project, name), ("contribute", name)
        elif (recipe := self.recipes.get(name)) and crafting.knows(player, recipe):
            worth = projects.worth(play, project, name, crafting.maker_skill(play, player, recipe)) / 100
            now = self.quality(recipe, self.method(recipe))
            yield worth * now / recipe.blocks, ("craft", recipe.id)
            gain = self.supplied_quality(recipe, Method(), True) - now
            yield from ((worth * gain, action) for action in self.forage_for(recipe))

    def block(self) -> Actions:
        yield from self.first_things()
        yield from super().block()

    def first_things(self) -> Actions:
        """What comes before anything else in a block: a trial, or the jobs that take no time."""
        play = self.play
        yield from (("join", what) for what in campus.happening(play) if what in self.trials)
        if not play.now.curfew:
            yield from self.hand_over()

    def pass_time(self) -> Actions:
        play = self.play
        if play.now.block.kind == "short":
            yield from self.game.options("rally")[:1]
        elif not lessons.due(play.player, play.now) and self.pursuits.percent(EFFORT):
            yield from (("do", ref("scene", name)) for each in play.content.projects.values() for name in each.works)
            ways = [each for name, project in open_jobs(play).items() for each in self.prospects(name, project)]
            yield from (action for _, action in sorted(ways, reverse=True))
            for recipe in self.trades:
                yield from self.forage_for(recipe)
        yield from super().pass_time()

    def prefer(self, frame: SceneFrame, choices: dict[str, Choice]) -> str:
        """Whatever should add most to a project, if the choice bears on one. A puzzle is left to its wits."""
        watched = [name for project in self.play.content.projects.values() for name in projects.counters(project)]

        def gain(choice: Choice) -> float:
            sure, won, lost = (
                sum(each.add_counter.get(name, 0) for name in watched) if each else 0
                for each in (choice, choice.passed, choice.failed)
            )
            return sure + lost + (won - lost) * self.odds(frame, choice) if won != lost else sure + lost

        if scenes.is_puzzle(self.play, frame) or not any(map(gain, choices.values())):
            return super().prefer(frame, choices)
        return max(choices, key=lambda key: gain(choices[key]))
