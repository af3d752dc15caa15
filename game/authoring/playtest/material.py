"""A party playing only the named lessons, scenes and encounters (the material), over and over."""

from collections.abc import Iterable

from game.activities.encounter.events import EncounterOver
from game.activities.lesson.events import Lesson
from game.activities.scene.events import Outcome
from game.authoring import staging
from game.authoring.analysis.graph import RESULTS, ContentGraph
from game.authoring.playtest.plan import Plan
from game.authoring.playtest.recorder import Recorder
from game.authoring.playtest.semester import BotSetup, play_until
from game.authoring.playtest.tally import Tally
from game.content.index import Campaign
from game.content.walk import Route
from game.fsm.game import Game, Stuck
from game.mechanics import stats
from game.minds import director
from game.rules.checks import CLASS_CHECKS
from game.world.events import Event
from game.world.person import PLAYER, Person
from game.world.values import settle_draws

SCHOOL_SEED = 0
"""Every run meets the same classmates; only the dice differ."""
MAX_SCENES_CALLED = 100


class MaterialGame(Game):
    """A game whose clock stands still: it stops when the material is over."""

    def settle(self, depth: int = 1) -> list[Event]:
        return super().settle(depth)


def starting_game(campaign: Campaign, plan: Plan, grow: bool = False) -> bytes:
    """The school that every run starts from. The stock student grows to the week, and written sheets if asked to."""
    game = Game.new(campaign, SCHOOL_SEED, quick=True, party=plan.party, quiet=True)
    week = plan.week or staging.natural_week(game, *plan.material[0])
    if plan.party and not grow:
        game.state.date = (week - 1) * len(campaign.setting.days)
    elif week > 1:
        staging.fast_forward(game, week)
    game.state.answers.clear()
    game.state.due.clear()
    return game.snapshot()


def restart(campaign: Campaign, start: bytes, seed: int) -> Game:
    """The starting game, with new dice and draws."""
    game = MaterialGame.restore(campaign, start, quiet=True)
    game.state.seed, game.state.drawn = seed, {}
    game.state.draws = settle_draws(campaign.content, seed)
    game.play.rekey_crowd()
    return game


def holdings(person: Person) -> dict[str, int]:
    return {
        "hp": person.hp, "essence": person.essence, "points": person.points, "study_points": person.study_points,
        "money": person.money, "spells": len(person.spells), "knockouts": person.knockouts,
        "items": sum(held.count for held in person.bag if not held.expires), "demerits": person.demerits,
    }  # fmt: skip


class MaterialRecorder(Recorder):
    """Also credits each check to whoever is in the lead, and each fight to everyone in it."""

    position = lead = 0
    fighters: Iterable[int] = ()

    def _credit(self, kind: str, character: int, passed: int, tried: int = 1) -> None:
        self.tally["table"][self.position, character, f"{kind} tried"] += tried
        self.tally["table"][self.position, character, f"{kind} passed"] += passed

    def after(self, events: Iterable[Event]) -> None:
        for event in events:
            super().after((event,))
            if isinstance(event, Lesson):
                self._credit("checks", self.lead, event.successes, CLASS_CHECKS)
            elif isinstance(event, Outcome) and (route := self.chosen.get((event.section, event.id))):
                if not self.graph.choices[route].encounter:
                    self._credit("checks", self.lead, event.success)
            elif isinstance(event, EncounterOver) and event.result in RESULTS:
                for character in self.fighters if self.play.content.encounters[event.id].map else (self.lead,):
                    self._credit("fights", character, event.result == "win")


def hand_lead_to(game: Game, person: Person) -> None:
    """The engine plays scenes and lessons for the player, so the lead changes places with them."""
    people, player = game.state.people, game.play.player
    player.id, person.id, player.role, person.role = person.id, PLAYER, person.role, player.role
    people[player.id], people[PLAYER] = player, person
    game.play.gather()


def _take_a_break(game: Game, party: list[Person]) -> None:
    """What lasts a block wears off and the fallen come round with 1 HP. Nothing else is restored."""
    for person in party:
        if not person.hp:
            stats.knock_out(game.play, person)
        person.down_until, person.exhausted, person.statuses = 0, False, {}
        person.waits = {key: until for key, until in person.waits.items() if until > game.play.tick + 1}
    for person in game.play.students:
        person.down_until = 0


def _play_piece(game: Game, setup: BotSetup, recorder: Recorder, section: str, name: str) -> None:
    bot = setup.bot(game)
    bot.spoiling = section == "encounters"
    staging.stage(game, section, name)
    for _ in range(MAX_SCENES_CALLED):
        recorder.after(game.settle(1))
        play_until(game, bot, recorder, lambda: len(game.state.stack) == 1)
        if not (game.play.player.hp and director.run_due(game.play, at_once=True)):
            return
    raise Stuck


def play_material(
    graph: ContentGraph, plan: Plan, start: bytes, seen: frozenset[Route], run: int, tally: Tally
) -> None:
    setup = BotSetup(graph, plan, seen, run)
    game = restart(graph.campaign, start, setup.seed)
    play, state = game.play, game.state
    party = [play.player, *map(play.person, state.party)]
    recorder = MaterialRecorder(game, graph, tally, seen, run, setup.name)
    game.observer = recorder.look
    recorder.fighters = range(len(party))
    turn = int(setup.random.random() * len(party))
    with recorder.watching():
        for recorder.position, (section, name) in enumerate(plan.material):
            before = [holdings(person) for person in party]
            one_by_one = section == "lessons" or (section == "encounters" and not play.content.encounters[name].map)
            turn += not one_by_one
            for recorder.lead in range(len(party)) if one_by_one else [turn % len(party)]:
                hand_lead_to(game, party[recorder.lead])
                _play_piece(game, setup, recorder, section, name)
                _take_a_break(game, party)
            for character, person in enumerate(party):
                changes = {key: amount - before[character][key] for key, amount in holdings(person).items()}
                changes |= {"runs": 1, "hp left": person.hp, "essence left": person.essence}
                changes["knocked out"] = int(changes.pop("knockouts") > 0)
                tally["table"].update({(recorder.position, character, key): amount for key, amount in changes.items()})
