"""The combat mind against a random chooser with the same sheet."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from benchmarks.measuring import Effort, Row, by_routine
from game.activities.encounter.events import EncounterOver
from game.content.cache import load
from game.content.index import Campaign
from game.content.schema.people import Sheet
from game.fsm.game import Game
from game.mechanics import sheets
from game.world.frames import EncounterFrame

TARGET_PERCENT = 90
_NOT_FIGHTING = ("yield", "flee", "recall", "auto")


def contestants(campaign: Campaign) -> list[Sheet]:
    """Every classmate as they are after one, six and eleven weeks."""
    plays = [by_routine(campaign, seed=weeks, weeks=weeks).play for weeks in (1, 6, 11)]
    return [sheets.export(play, person) for play in plays for person in play.students]


def mirror_match(campaign: Campaign, sheet: Sheet, seed: int) -> str:
    """How a school duel ends for the random chooser, who takes the player's seat."""
    game, luck = Game.new(campaign, seed, party=[sheet, sheet], quiet=True), Random(seed)
    game.play.open(EncounterFrame(encounter=campaign.setting.duel, who=game.state.party.pop()))
    game.settle()
    action: tuple[str, ...] = ("choose", "fight", "")
    while True:
        for event in game.apply(action):
            if isinstance(event, EncounterOver):
                return event.result
        action = luck.choice([option for option in game.options() if option[0] not in _NOT_FIGHTING])


def measure(effort: Effort) -> Iterator[Row]:
    campaign = load()
    entrants = contestants(campaign) * effort.times(5)
    results = Counter(mirror_match(campaign, sheet, seed) for seed, sheet in enumerate(entrants))
    percent = 100 * results["loss"] / len(entrants)
    yield Row(
        "Mirror matches that the combat mind wins against a random chooser",
        f"{TARGET_PERCENT}%",
        f"{percent:.1f}% of {len(entrants)} ({results['win']} lost, {results['draw']} drawn)",
        percent >= TARGET_PERCENT,
    )
