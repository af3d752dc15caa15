"""Ways to spend free time, each as the actions to try in turn. A bot passes over those that are not legal."""

from collections.abc import Iterable, Iterator
from random import Random

from game.activities.campus import campus
from game.activities.crafting import crafting
from game.activities.exploring import exploring
from game.activities.shop import shop
from game.activities.social import asking, persuading, talk
from game.authoring.playtest import inventor
from game.authoring.playtest.styles import Style
from game.content.schema.school import Thing
from game.fsm.game import Game
from game.mechanics import inventory, relationships, stats, tallies
from game.rules import checks, dice
from game.rules.names import ATTRIBUTES
from game.world.events import Action
from game.world.person import PLAYER
from game.world.refs import Ref, ref

Actions = Iterator[Action]
RECIPES_WEIGHED = 4
LEVELS_AT_ONCE = 100
WEEKS_BETWEEN_DESIGNS = 3
QUEST_TRIES = 2
"""How often a bot attempts a scene that can be tried again, before it gives up."""


class FreeTime:
    def __init__(self, game: Game, style: Style, random: Random) -> None:
        self.game, self.play, self.content = game, game.play, game.campaign.content
        self.style, self.chance = style, random.random
        self.classmates = self.shuffled(person.id for person in self.play.students)
        self.friends = self.classmates[: style.circle]
        player = self.play.player
        self.skills: list[str] = sorted(player.skills, key=lambda skill: -player.skills[skill])[:3]
        self.draft: Actions = iter(())
        """What is left to do in the spell designer."""
        self.design_week = WEEKS_BETWEEN_DESIGNS

    def shuffled(self, names: Iterable[str]) -> list[str]:
        return dice.shuffled(self.chance, list(names))

    def some(self, names: Iterable[str]) -> list[str]:
        """One of them, if there are any."""
        listed = list(names)
        return [dice.pick(self.chance, listed)] if listed else []

    def percent(self, chance: int) -> bool:
        return self.chance() * 100 < chance

    def any_option(self, verb: str) -> Actions:
        if options := self.game.options(verb):
            yield dice.pick(self.chance, options)

    # Things that take no time

    def train(self, skill: str, most: int = LEVELS_AT_ONCE) -> Actions:
        player = self.play.player
        levels = min(most, checks.levels_within(self.play.tables, player.skills[skill], player.points))
        if levels > 0:
            yield "train", skill, str(levels)

    def grow(self) -> Actions:
        player = self.play.player
        if player.points >= 5 and self.skills:
            yield from self.train(dice.weighted(self.chance, self.skills, (3, 2, 1)[: len(self.skills)]))
        most = self.play.tables.rank_points["master"]
        for _ in range(player.study_points):
            unmastered = [subject for subject in self.content.subjects if player.study.get(subject, 0) < most]
            begun = [subject for subject in unmastered if subject in player.study]
            yield from (("invest", subject, "") for subject in self.some(begun or unmastered))
        if player.attribute_points:
            yield from (("raise", name) for name in (*self.style.attributes, *self.shuffled(ATTRIBUTES)))

    def own_unlearned(self) -> list[str]:
        return [name for name in self.play.player.unlearned if name in self.play.state.designs]

    def design(self) -> Actions:
        """Every few weeks, write down a spell that would improve on those known."""
        week = self.play.now.week
        if week < self.design_week or self.own_unlearned():
            return
        self.design_week = week + WEEKS_BETWEEN_DESIGNS
        if components := inventor.idea(self.play, self.skills):
            self.draft = iter([*(("add", name) for name in components), ("finish",)])
            yield ("design",)

    def go(self, place: str) -> Actions:
        yield "go", self.play.open_place(place)

    def investigate(self, thing: Thing) -> Actions:
        yield from self.go(thing.place)
        yield "examine", thing.id
        for secret in list(exploring.unfound(self.play, thing)):
            if secret.search:
                yield "search", thing.id
            elif secret.item:
                yield "use", secret.item, ref("thing", thing.id)
            elif secret.tag:
                yield "cast", ref("tag", secret.tag), ref("thing", thing.id)

    def nose_about(self) -> Actions:
        """Look into everything at one place, and put one topic to somebody who might know."""
        for place in self.some(self.play.campaign.places):
            for thing in self.play.campaign.things[place]:
                if self.play.holds(thing.when):
                    yield from self.investigate(thing)
        for topic in self.some(asking.topics(self.play)):
            answers = self.content.topics[Ref.parse(topic).id].answers
            yield from (("ask", who, topic) for who in self.shuffled(answer.who for answer in answers)[:2])

    def carried(self, *kinds: str) -> list[str]:
        return [item for item in inventory.names(self.play.player.bag) if self.content.items[item].kind in kinds]

    def keep_up(self) -> Actions:
        """Do the favours that friends have asked, and take something if hurt."""
        play, player = self.play, self.play.player
        for promise in list(play.state.promises):
            if promise.item and promise.who in self.friends:
                if not inventory.find(player.bag, promise.item):
                    yield "buy", promise.item, ""
                yield "give", promise.item, promise.who
        if stats.is_below(play, player, 2):
            healing = (item for item in self.carried("potion", "meal", "card") if self.content.items[item].heal)
            yield from (("use", item, "") for item in self.some(healing))
            yield from (("cast", ref("spell", name), "") for name in list(player.spells) if play.spell(name).heal)
            yield "heal", PLAYER

    # Things that take the block

    def study(self) -> Actions:
        courses = self.play.player.courses
        yield from (("study", name, "") for name in self.some(name for name in courses if not courses[name].studied))

    def practise(self) -> Actions:
        yield from (("practise", spell) for spell in self.some(self.play.player.unlearned))

    def court(self, name: str) -> Actions:
        play = self.play
        if play.person(name).feelings.get(PLAYER, 0) < 0:
            yield "persuade", name, "forgive"
        if tallies.GIFT.ready(play, play.person(name)) and self.percent(30):
            wares = (item for item in play.campaign.wares if self.content.items[item].kind == "gift")
            if not self.carried("gift", "meal"):
                yield from (("buy", item, "") for item in self.some(wares))
            yield from (("give", item, name) for item in self.some(self.carried("gift", "meal")))
        if tallies.CHAT.ready(play, play.person(name)):
            yield "talk", name
        yield "visit", name

    def worth_a_visit(self) -> list[str]:
        """Its circle. A style that prizes friendship looks further once visits have stopped warming them."""
        if self.style.prize != "bond":
            return self.friends
        receptive = [name for name in self.classmates if not talk.has_had_enough(self.play, self.play.person(name))]
        return receptive[: self.style.circle]

    def company(self) -> Actions:
        for name in self.some(self.worth_a_visit()):
            if self.percent(10):
                yield "persuade", name, dice.pick(self.chance, persuading.FAVOURS)
            yield from self.court(name)

    def mediate(self) -> Actions:
        return self.any_option("mediate")

    def duel(self) -> Actions:
        yield from (("challenge", name) for name in self.some(person.id for person in self.play.students))

    def mischief(self) -> Actions:
        rivals = relationships.closest(self.play, friendly=False)[:1] or self.play.students[-2:]
        for name in self.some(person.id for person in rivals):
            if self.percent(60):
                yield from (("curse", name, curse) for curse in self.some(c.id for c in self.play.campaign.curses))
            yield "confront", name

    def quest(self) -> Actions:
        tempting = (each.id for each in campus.on_offer(self.play) if tallies.SEEN.of(self.play, each.id) < QUEST_TRIES)
        yield from (("do", ref("scene", name)) for name in self.some(tempting))

    def pastime(self) -> Actions:
        yield from (("do", ref("pastime", name)) for name in self.some(self.content.pastimes))

    def craft(self) -> Actions:
        play, player = self.play, self.play.player
        if play.now.block.kind == "short":
            return
        for held in list(player.bag):
            if held.skill and held.count > 1 and shop.resale(play, held):
                yield "sell", held.item, ""
        recipes = [self.content.recipes[name] for name in self.shuffled(crafting.known(play, player))[:RECIPES_WEIGHED]]
        recipes.sort(key=lambda recipe: crafting.test_for(play, player, recipe).target)
        prizes = self.carried("key_ingredient")
        yield from (("craft", name) for name in player.recipes if self.content.recipes[name].key_ingredient in prizes)
        yield from (("craft", recipe.id) for recipe in recipes if recipe.blocks == 1 or self.percent(20))

    def forage(self) -> Actions:
        yield from (("forage", place) for place in self.some(self.play.campaign.wilds))

    def garden(self) -> Actions:
        yield ("harvest",)
        if not (self.play.state.garden or self.carried("seed")):
            seeds = (item for item in self.play.campaign.wares if self.content.items[item].grows)
            yield from (("buy", seed, "") for seed in self.some(seeds))
        yield from (("plant", seed) for seed in self.carried("seed"))
        yield ("tend",)

    def care(self) -> Actions:
        if tallies.CARED.ready(self.play, self.play.player):
            yield ("care",)

    def eat(self) -> Actions:
        yield ("eat",)

    def wait(self) -> Actions:
        yield ("wait",)

    def prowl(self) -> Actions:
        for place in self.some(self.play.campaign.places):
            yield from self.go(place)
        yield from self.quest()
        yield from self.pastime()
        yield from self.forage()
