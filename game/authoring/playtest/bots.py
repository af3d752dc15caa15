"""Players that know no content: one that does anything legal, and one that plays a style."""

from collections.abc import Callable
from random import Random

from game.activities.campus import campus
from game.activities.lesson import lessons
from game.activities.scene import scenes
from game.authoring.playtest.free_time import Actions, FreeTime
from game.authoring.playtest.styles import Style
from game.content.index import DECLINE, FIGHT
from game.content.schema.scripts import Choice
from game.fsm.game import Game
from game.mechanics.tag_solutions import IMPROVISE
from game.minds import autopilot, fighting, pupil, tactician
from game.rules import dice
from game.world.events import Action
from game.world.frames import Attempt, BlockFrame, Confrontation, Crafting, Designing, Fight, SceneFrame, Talking

PURSUITS_TRIED = 4
_PRIZED, _IN_CHARACTER, _ORDINARY = 300, 90, 30
"""How strongly a bot is drawn to a choice or a reply."""
_HANDS_OVER = ("skip", "standing", "auto")
"""Verbs that would let the game choose for the bot."""


class Bot:
    """Takes any verb that can be used, and any of its actions."""

    def __init__(self, game: Game, random: Random) -> None:
        self.game, self.play, self.random, self.chance = game, game.play, random, random.random
        self.spoiling = False
        """Take every encounter's fight rather than a way round it."""

    def decide(self) -> Action:
        if self.spoiling and isinstance(frame := self.game.frame, SceneFrame) and frame.section == "encounters":
            return self.game.options("choose")[0]
        return self.act()

    def act(self) -> Action:
        verbs = [verb for verb in self.game.verbs if verb not in _HANDS_OVER]
        while verbs:
            if options := self.game.options(verbs.pop(int(self.chance() * len(verbs)))):
                return dice.pick(self.chance, options)
        raise RuntimeError(f"The player has no legal action in {self.game.activity}")


class Student(Bot):
    def __init__(self, game: Game, random: Random, style: Style) -> None:
        super().__init__(game, random)
        self.style, self.pursuits = style, FreeTime(game, style, random)
        ways: list[Callable[[], Actions]] = [getattr(self.pursuits, name) for name in style.pursuits]
        self.repertoire = ways, list(style.pursuits.values())
        self.agenda: Actions = iter(())
        self.tick = self.date = -1
        self.passage: SceneFrame | None = None
        self.taken: dict[int, int] = {}

    def act(self) -> Action:
        frame, play = self.game.frame, self.play
        if type(frame) is BlockFrame:
            if self.tick != play.tick:
                self.tick, self.agenda = play.tick, self.block()
            for action in self.agenda:
                if self.game.refusal(action) is None:
                    return action
            return ("wait",)
        if type(frame) is Attempt:
            return autopilot.on_attempt(play, frame, "always", "spend") or ("accept",)
        if type(frame) is SceneFrame:
            return self.choose(frame)
        if type(frame) is Talking:
            return self.reply(frame)
        if type(frame) is Fight:
            return tactician.choose(play, frame)
        if type(frame) is Designing:
            step = next(self.pursuits.draft, ("cancel",))
            return ("cancel",) if self.game.refusal(step) else step
        if type(frame) is Confrontation and not frame.narration:
            return fighting.confront(play, frame)
        return autopilot.prepare_craft(play) if type(frame) is Crafting else super().act()

    def reply(self, frame: Talking) -> Action:
        """Any reply. A style that prizes friendship is drawn to those that please, as it is in a scene."""
        options = self.game.options("reply")
        if not options:
            return ("bye",)
        if self.style.prize != "bond":
            return dice.pick(self.chance, options)
        pleasing = [tone for tone, said in self.play.content.talks[frame.talk].replies.items() if said.bond > 0]
        weights = [_PRIZED if action[1] in pleasing else _ORDINARY for action in options]
        return dice.weighted(self.chance, options, weights)

    def block(self) -> Actions:
        """What to try in this block, in order, until something uses it up."""
        play, style, pursuits = self.play, self.style, self.pursuits
        if self.date != play.now.date and not play.now.curfew:
            self.date = play.now.date
            yield from self.daily()
        due = lessons.due(play.player, play.now) and pursuits.percent(style.attends)
        if not due or pursuits.percent(100 - style.attends):
            for what in campus.happening(play):
                if pursuits.percent(style.joins):
                    yield "join", what
        if due:
            yield "attend", ""
        if play.now.curfew:
            yield from pursuits.prowl() if pursuits.percent(style.prowls) else ()
        else:
            yield from self.pass_time()

    def pass_time(self) -> Actions:
        yield from (("practise", name) for name in self.pursuits.own_unlearned())
        for _ in range(PURSUITS_TRIED):
            yield from dice.weighted(self.chance, *self.repertoire)()
        yield ("eat",)

    def daily(self) -> Actions:
        yield from self.pursuits.grow()
        yield from self.pursuits.design()
        if self.pursuits.percent(self.style.curious):
            yield from self.pursuits.nose_about()
        yield from self.pursuits.keep_up()

    def choose(self, frame: SceneFrame) -> Action:
        """Choices not yet taken on this visit come first, so only a real loop keeps the bot in a scene."""
        fresh = dict(scenes.unlocked(self.play))
        if frame is not self.passage:
            self.passage, self.taken = frame, {}
        else:
            least = min(self.taken.get(id(choice), 0) for choice in fresh.values())
            fresh = {key: each for key, each in fresh.items() if self.taken.get(id(each), 0) == least}
        key = self.prefer(frame, fresh)
        self.taken[id(fresh[key])] = self.taken.get(id(fresh[key]), 0) + 1
        return "choose", key, self.means(fresh[key])

    def means(self, choice: Choice) -> str:
        """Any sure way to a tag, so that everything which could answer it gets its turn."""
        ways = scenes.ways(self.play, self.play.player, choice) if choice.tag else []
        return dice.pick(self.chance, [way for way in ways if way != IMPROVISE] or [""])

    def odds(self, frame: SceneFrame, choice: Choice) -> float:
        play = self.play
        return round(scenes.chance(play, play.player, choice, scenes.first_way(play, play.player, choice), frame), 6)

    def _liking(self, choice: Choice) -> int:
        if choice is FIGHT or choice.encounter:
            return 1 + self.style.fights * self.style.fights // 20
        if choice is DECLINE:
            return 101 - self.style.attends
        if (prize := self.style.prize) and any(getattr(each, prize) for each in (choice, choice.passed) if each):
            return _PRIZED
        return _IN_CHARACTER if choice.manner == self.style.manner else _ORDINARY

    def knows_answer(self) -> bool:
        if self.style.attentive:
            return self.pursuits.percent(self.style.attentive)
        return pupil.knows_answer(self.play, self.play.player, self.play.course, self.chance)

    def prefer(self, frame: SceneFrame, choices: dict[str, Choice]) -> str:
        """Go by taste. A careful student weighs the odds of everything in an exam, and of two ideas elsewhere."""
        keys, likings = list(choices), [self._liking(choice) for choice in choices.values()]
        right = [key for key in keys if choices[key].right]
        if right and self.knows_answer():
            return dice.pick(self.chance, right)
        if right:
            return dice.pick(self.chance, keys)
        fancied = dice.weighted(self.chance, keys, likings)
        if frame.section == "lessons" or choices[fancied] is FIGHT or not self.pursuits.percent(self.style.careful):
            return fancied
        other = keys if frame.section == "exams" else [dice.weighted(self.chance, keys, likings)]
        rolled = [key for key in other if choices[key].check or choices[key].tag]
        if not (rolled and (choices[fancied].check or choices[fancied].tag)):
            return fancied
        return max((fancied, *rolled), key=lambda key: self.odds(frame, choices[key]))
