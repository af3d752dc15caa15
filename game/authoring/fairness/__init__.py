"""Is a fight fair for a party, and which edit would give the win rate that its GM wants?"""

import sys
from collections.abc import Callable
from typing import Any

import msgspec
import yaml
from msgspec import Struct

from game.authoring import staging
from game.authoring.fairness import levers
from game.authoring.fairness.bouts import Bouts
from game.authoring.playtest import Request, material, prepare
from game.authoring.playtest.report import Located, Rate, rate
from game.content.loader import SHIPPED, Loaded
from game.fsm.game import Game
from game.mechanics import stats

RUNS, HANDFUL, SEARCH_RUNS = 100, 10, 40
NEAR_ENOUGH = 0.05
_VERDICTS = {0.95: "a walkover", 0.8: "easy", 0.55: "fair", 0.3: "hard", 0: "too hard"}
"""The least win rate that earns each."""


class Member(Struct):
    """Damage is an average for one fight."""

    name: str
    hp: int
    dealt: float
    taken: float
    falls: Rate
    falls_first: Rate


class Edit(Located, kw_only=True):
    """`yaml` takes the place of `was`. `shared_with` names the other encounters that it would change."""

    was: str
    yaml: str
    shared_with: list[str]


class Remedy(Struct):
    """The nearest that a lever or two come to the wanted rate, measured with dice that the search did not use."""

    lever: str
    enough: bool
    wins: Rate
    edits: list[Edit]


class Answer(Struct, kw_only=True):
    """As `--json` prints it. Without a map, `rounds` counts attacks."""

    encounter: str
    title: str
    week: int
    on_map: bool
    has_aim: bool
    verdict: str
    wins: Rate
    results: dict[str, int]
    rounds: float
    fewest_rounds: int
    most_rounds: int
    dealt: float
    taken: float
    party: list[Member]
    wanted: float | None = None
    on_target: bool = False
    remedies: list[Remedy] = []


def _is_near(wins: Rate, wanted: float) -> bool:
    return abs(wins.rate - wanted) <= NEAR_ENOUGH or wins.low <= wanted <= wins.high


def _yaml(key: str, value: Any) -> str:
    text = yaml.safe_dump([msgspec.to_builtins(value)], default_flow_style=True, sort_keys=False, width=sys.maxsize)
    return f"{key}: {text.strip()[1:-1]}"


def _edit(loaded: Loaded, change: levers.Change, encounter: str) -> Edit:
    spot = loaded.spot((change.section, change.id, change.key))
    shared = [
        each.id
        for each in loaded.content.encounters.values()
        if change.section == "creatures"
        and each.id != encounter
        and change.id in (*each.foes, *each.allies, *(name for wave in each.reinforcements for name in wave.foes))
    ]
    return Edit(
        id=change.id, what=f"{change.section.removesuffix('s')} {change.id}", own=spot.pack not in ("", *SHIPPED),
        **spot._asdict(), was=_yaml(change.key, change.before), yaml=_yaml(change.key, change.after),
        shared_with=shared,
    )  # fmt: skip


def _search(written: Bouts, ladder: list[levers.Setting], wanted: float, fought: Callable[[], None]) -> levers.Setting:
    """Halve the ladder until two rungs stand either side of the wanted rate, and take the nearer.

    A rung is left as soon as its margin shows which side it is on.
    """
    low, high, too_easy = -1, len(ladder), written.wins.rate > wanted
    rates: dict[int, float] = {}
    while high - low > 1:
        rung = (low + high) // 2
        trial = Bouts(levers.edited(written.campaign, ladder[rung]), written.start, written.encounter, written.seed)
        while (wins := trial.wins).tried < HANDFUL or (wins.tried < SEARCH_RUNS and wins.low <= wanted <= wins.high):
            trial.fight()
            fought()
        rates[rung] = wins.rate
        low, high = (rung, high) if (wins.rate > wanted) == too_easy else (low, rung)
    return ladder[min((rung for rung in (low, high) if rung in rates), key=lambda rung: abs(rates[rung] - wanted))]


def _describe(game: Game, bouts: Bouts) -> Answer:
    play, totals, fights = game.play, bouts.totals, bouts.results.total()
    encounter, party = play.content.encounters[bouts.encounter], []
    for place, person in enumerate((play.player, *map(play.person, game.state.party))):
        own = totals[place, "fights"]
        dealt, taken = (round(totals[place, measure] / (own or 1), 1) for measure in ("dealt", "taken"))
        falls, first = rate(totals[place, "fell"], own), rate(totals[place, "fell first"], own)
        party.append(Member(person.name, stats.max_hp(play, person), dealt, taken, falls, first))
    dealt, taken = (sum(n for (_, measure), n in totals.items() if measure == kind) for kind in ("dealt", "taken"))
    return Answer(
        encounter=encounter.id, title=encounter.title, week=play.now.week, on_map=bool(encounter.map),
        verdict=next(word for least, word in _VERDICTS.items() if bouts.wins.rate >= least), wins=bouts.wins,
        results=dict(bouts.results.most_common()), rounds=round(sum(bouts.rounds.elements()) / fights, 1),
        fewest_rounds=min(bouts.rounds), most_rounds=max(bouts.rounds), dealt=round(dealt / fights, 1),
        taken=round(taken / fights, 1), party=party, has_aim=bool(encounter.aim),
    )  # fmt: skip


def weigh(
    request: Request,
    grow: bool = False,
    wanted: float | None = None,
    progress: Callable[[float, float], None] = lambda *_: None,
) -> Answer:
    """The request's material is the one encounter. Raises Refused if the request cannot be carried out."""
    loaded, campaign, plan = prepare(request._replace(runs=request.runs or RUNS))
    name = plan.material[0][1]
    game = Game.restore(campaign, material.starting_game(campaign, plan, grow), quiet=True)
    staging.clear_the_way(game)
    for person in game.play.player, *map(game.play.person, game.state.party):
        person.hp, person.statuses, person.exhausted = stats.max_hp(game.play, person), {}, False
    done, expected = 0, plan.runs + (wanted is not None) * 3 * (plan.runs + 3 * SEARCH_RUNS)

    def fought() -> None:
        nonlocal done
        progress(done := done + 1, expected)

    def measured(bouts: Bouts) -> Bouts:
        for _ in range(plan.runs):
            bouts.fight()
            fought()
        return bouts

    written = measured(Bouts(campaign, game.snapshot(), name, plan.seed))
    answer = _describe(game, written)
    if wanted is None:
        return answer
    answer.wanted, answer.on_target = wanted, abs(answer.wins.rate - wanted) <= NEAR_ENOUGH
    ladders = levers.ladders(game.play, campaign.content.encounters[name], harder=answer.wins.rate > wanted)
    if answer.on_target:
        return answer
    settings: dict[str, levers.Setting] = {}

    def pull(lever: str, ladder: list[levers.Setting]) -> None:
        setting = settings[lever] = _search(written, ladder, wanted, fought)
        wins = measured(Bouts(levers.edited(campaign, setting), written.start, name, plan.seed + SEARCH_RUNS)).wins
        answer.remedies.append(Remedy(lever, _is_near(wins, wanted), wins, [_edit(loaded, c, name) for c in setting]))
        answer.remedies.sort(key=lambda each: (not each.enough, abs(each.wins.rate - wanted)))

    for lever, ladder in ladders.items():
        pull(lever, ladder)
    short = [each.lever for each in answer.remedies if (each.wins.rate > wanted) == (answer.wins.rate > wanted)]
    for lever in ladders:
        if short and lever != short[0] and not answer.remedies[0].enough:
            pull(f"{short[0]} and {lever}", [settings[short[0]] + more for more in ladders[lever]])
    return answer
