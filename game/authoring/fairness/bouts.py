"""One encounter, fought again and again from the same start with different dice."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache, partial
from random import Random

import msgspec

from game.activities.combat.events import Down, Hurt, Turn
from game.activities.confrontation.events import AttackResult, Riposte
from game.activities.encounter.events import EncounterOver
from game.authoring import staging
from game.authoring.playtest import material, styles
from game.authoring.playtest.bots import Student
from game.authoring.playtest.report import Rate, rate
from game.authoring.playtest.runner import Map
from game.authoring.playtest.semester import MAX_ACTIONS_IN_A_BLOCK
from game.content.index import Campaign
from game.content.problems import Refused
from game.content.schema.pack import Content
from game.world.events import Event
from game.world.frames import EncounterFrame, Fight
from game.world.person import PLAYER

_BATCH = 10


@dataclass
class Bouts:
    """The totals of every fight so far. Each of the party is counted under their place in it."""

    campaign: Campaign
    start: bytes
    encounter: str
    seed: int
    results: Counter[str] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    totals: Counter[tuple[int | None, str]] = field(default_factory=Counter)
    """By member and measure. None stands for the rest: allies, hazards and statuses."""

    @property
    def wins(self) -> Rate:
        return rate(self.results["win"], self.results.total())

    def fight_more(self, count: int, share: Map, fought: Callable[[], None]) -> None:
        """Fight some more, a batch to a process. The totals are the same however many processes there are."""
        numbers = range(self.results.total(), self.results.total() + count)
        if share is map:
            for number in numbers:
                self.fight(number)
                fought()
            return
        work = partial(
            _fight_batch, msgspec.msgpack.encode(self.campaign.content), self.start, self.encounter, self.seed
        )
        for results, rounds, totals in share(work, [numbers[n : n + _BATCH] for n in range(0, count, _BATCH)]):
            self.results.update(results)
            self.rounds.update(rounds)
            self.totals.update(totals)
            for _ in range(results.total()):
                fought()

    def fight(self, number: int) -> None:
        """Its number settles its dice. Without a map it is one against one, so the party take turns."""
        game = material.restart(self.campaign, self.start, self.seed + number)
        play, on_map = game.play, bool(self.campaign.content.encounters[self.encounter].map)
        party = [play.player, *map(play.person, game.state.party)]
        lead = 0 if on_map else number % len(party)
        material.hand_lead_to(game, party[lead])
        members = {person.id: place for place, person in enumerate(party) if on_map or place == lead}
        bot = Student(game, Random(self.seed + number), styles.STYLES["duellist"])
        bot.spoiling = True
        staging.stage(game, "encounters", self.encounter)
        events, fights = list[Event](), list[Fight]()
        game.observer = lambda: fights.append(game.frame) if not fights and type(game.frame) is Fight else None
        events += game.settle()
        for _ in range(MAX_ACTIONS_IN_A_BLOCK):
            if not play.within(EncounterFrame):
                break
            events += game.apply(bot.decide())
        friends = {each.id for each in fights[0].fighters if not each.side} if fights else {PLAYER}
        self._count(events, members, friends)

    def _count(self, events: list[Event], members: dict[str, int], friends: set[str]) -> None:
        totals, acting, rounds, fallen = self.totals, "", 0, list[str]()

        def harm(by: str, victim: str, amount: int) -> None:
            totals[(members.get(victim), "taken") if victim in friends else (members.get(by), "dealt")] += amount

        for event in events:
            if isinstance(event, Turn):
                acting, rounds = event.who, event.number
            elif isinstance(event, Hurt):
                harm(acting, event.who, event.amount)
            elif isinstance(event, AttackResult):
                by, victim = (event.target, event.who) if isinstance(event, Riposte) else (event.who, event.target)
                harm(by, victim, event.amount)
                rounds += 1
            elif isinstance(event, Down):
                fallen.append(event.who)
            elif isinstance(event, EncounterOver):
                down = [members[name] for name in dict.fromkeys((*fallen, *event.fallen)) if name in members]
                totals.update((place, "fell") for place in down)
                totals.update((place, "fell first") for place in down[:1])
                totals.update((place, "fights") for place in members.values())
                self.results[event.result] += 1
                self.rounds[rounds] += 1
                return
        raise Refused(f"Encounter {self.encounter} never came to a fight. It needs a classmate to be its `who`.")


@lru_cache(maxsize=1)
def _campaign(encoded: bytes) -> Campaign:
    return Campaign(msgspec.msgpack.decode(encoded, type=Content))


def _fight_batch(
    encoded: bytes, start: bytes, encounter: str, seed: int, numbers: range
) -> tuple[Counter[str], Counter[int], Counter[tuple[int | None, str]]]:
    bouts = Bouts(_campaign(encoded), start, encounter, seed)
    for number in numbers:
        bouts.fight(number)
    return bouts.results, bouts.rounds, bouts.totals
