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
from game.authoring.playtest import Request, material, prepare, runner
from game.authoring.playtest.report import Located, Rate, rate
from game.content.loader import SHIPPED, Loaded
from game.fsm.game import Game
from game.mechanics import stats
from game.rules.books import BAMOMAKI

RUNS, HANDFUL, SEARCH_RUNS = 100, 10, 40
NEAR_ENOUGH = 0.05
MOST_MEASURES = 4
"""An edit whose win rate is in doubt is measured with up to this many times the usual number of fights."""
NUDGES = 2
"""How many rungs an edit may be moved when measuring shows that the search was off."""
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
    dice: dict[str, int]
    """Their Tussle and Grit, if the fight has no map."""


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
    results: dict[str, int]
    at_limit: bool
    """The edits can go no further in their direction."""


class Answer(Struct, kw_only=True):
    """As `--json` prints it. Without a map, `rounds` counts attacks."""

    encounter: str
    title: str
    week: int
    on_map: bool
    has_hp: bool
    """Without Bamomaki, `hp`, `dealt` and `taken` count steps of hurt."""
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
    allies: list[str]
    others_dealt: float
    others_taken: float
    """The part of `dealt` and `taken` that is no member's: that of allies, statuses and hazards."""
    drawn_after: int
    """The rounds, or attacks, after which it is a draw."""
    wanted: float | None = None
    on_target: bool = False
    remedies: list[Remedy] = []


def _is_near(wins: Rate, wanted: float) -> bool:
    return round(abs(wins.rate - wanted), 9) <= NEAR_ENOUGH


def _yaml(key: str, value: Any) -> str:
    if key == "dice":
        value = {die: f"d{sides}" for die, sides in value.items()}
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


def _search(written: Bouts, ladder: list[levers.Setting], wanted: float, fought: Callable[[], None]) -> int:
    """Halve the ladder until two rungs stand either side of the wanted rate, and take the nearer.

    A rung is left as soon as its margin shows which side it is on.
    """
    low, high, too_easy = -1, len(ladder), written.wins.rate > wanted
    rates: dict[int, float] = {}
    while high - low > 1:
        rung = (low + high) // 2
        trial = Bouts(levers.edited(written.campaign, ladder[rung]), written.start, written.encounter, written.seed)
        while (wins := trial.wins).tried < HANDFUL or (wins.tried < SEARCH_RUNS and wins.low <= wanted <= wins.high):
            trial.fight(wins.tried)
            fought()
        rates[rung] = wins.rate
        low, high = (rung, high) if (wins.rate > wanted) == too_easy else (low, rung)
    return min((rung for rung in (low, high) if rung in rates), key=lambda rung: abs(rates[rung] - wanted))


def _describe(game: Game, bouts: Bouts) -> Answer:
    play, totals, fights = game.play, bouts.totals, bouts.results.total()
    encounter, party = play.content.encounters[bouts.encounter], []
    for place, person in enumerate((play.player, *map(play.person, game.state.party))):
        own = totals[place, "fights"]
        dealt, taken = (round(totals[place, measure] / (own or 1), 1) for measure in ("dealt", "taken"))
        falls, first = rate(totals[place, "fell"], own), rate(totals[place, "fell first"], own)
        dice: dict[str, int] = {} if encounter.map else {die: person.dice[die] for die in levers.FIGHTING_DICE}
        party.append(Member(person.name, stats.max_hp(play, person), dealt, taken, falls, first, dice))
    dealt, taken = (sum(n for (_, measure), n in totals.items() if measure == kind) for kind in ("dealt", "taken"))
    return Answer(
        encounter=encounter.id, title=encounter.title, week=play.now.week, on_map=bool(encounter.map),
        verdict=next(word for least, word in _VERDICTS.items() if bouts.wins.rate >= least), wins=bouts.wins,
        results=dict(bouts.results.most_common()), rounds=round(sum(bouts.rounds.elements()) / fights, 1),
        fewest_rounds=min(bouts.rounds), most_rounds=max(bouts.rounds), dealt=round(dealt / fights, 1),
        taken=round(taken / fights, 1), party=party, has_aim=bool(encounter.aim), has_hp=play.books.has(BAMOMAKI),
        allies=list(encounter.allies), others_dealt=round(totals[None, "dealt"] / fights, 1),
        others_taken=round(totals[None, "taken"] / fights, 1),
        drawn_after=play.tables.last_round if encounter.map else play.tables.last_contest,
    )  # fmt: skip


def weigh(
    request: Request,
    grow: bool = False,
    wanted: float | None = None,
    progress: Callable[[float, float], None] = lambda *_: None,
) -> Answer:
    """The request's material is the one encounter. Raises Refused if the request cannot be carried out."""
    with runner.processes(request.jobs or 1) as share:
        return _weigh(request, grow, wanted, progress, share)


def _weigh(
    request: Request, grow: bool, wanted: float | None, progress: Callable[[float, float], None], share: runner.Map
) -> Answer:
    loaded, campaign, plan = prepare(request._replace(runs=request.runs or RUNS))
    name = plan.material[0][1]
    game = Game.restore(campaign, material.starting_game(campaign, plan, grow), quiet=True)
    staging.clear_the_way(game)
    for person in game.play.player, *map(game.play.person, game.state.party):
        person.hp, person.statuses, person.exhausted = stats.max_hp(game.play, person), {}, False
    done, expected = 0, plan.runs + (wanted is not None) * 3 * (plan.runs + 3 * SEARCH_RUNS)

    def fought() -> None:
        nonlocal done
        progress(done := done + 1, max(done, expected))

    def measured(bouts: Bouts) -> Bouts:
        bouts.fight_more(plan.runs, share, fought)
        return bouts

    written = measured(Bouts(campaign, game.snapshot(), name, plan.seed))
    answer = _describe(game, written)
    if wanted is None:
        return answer
    answer.wanted, answer.on_target = wanted, _is_near(answer.wins, wanted)
    harder = answer.wins.rate > wanted
    ladders = levers.ladders(game.play, campaign.content.encounters[name], harder)
    if answer.on_target:
        return answer
    settings: dict[str, levers.Setting] = {}

    def proven(setting: levers.Setting) -> Bouts:
        """Fight on while the wanted rate is within the margin, but the measured one is not near it."""
        bouts = Bouts(levers.edited(campaign, setting), written.start, name, plan.seed + SEARCH_RUNS)
        for _ in range(MOST_MEASURES):
            if _is_near(wins := measured(bouts).wins, wanted) or not wins.low <= wanted <= wins.high:
                break
        return bouts

    def pull(lever: str, ladder: list[levers.Setting]) -> None:
        rung, trials = _search(written, ladder, wanted, fought), dict[int, Bouts]()
        while 0 <= rung < len(ladder) and rung not in trials and len(trials) <= NUDGES:
            trials[rung] = proven(ladder[rung])
            if not _is_near(wins := trials[rung].wins, wanted):
                rung += 1 if (wins.rate > wanted) == harder else -1
        rung = min(trials, key=lambda each: (abs(trials[each].wins.rate - wanted), -each))
        setting, best = settings.setdefault(lever, ladder[rung]), trials[rung]
        after = Game.restore(best.campaign, written.start, quiet=True).play
        at_limit = levers.ladders(after, after.content.encounters[name], harder).keys().isdisjoint(lever.split())
        edits, results = [_edit(loaded, change, name) for change in setting], dict(best.results.most_common())
        answer.remedies.append(Remedy(lever, _is_near(best.wins, wanted), best.wins, edits, results, at_limit))
        answer.remedies.sort(key=lambda each: (not each.enough, abs(each.wins.rate - wanted)))

    for lever, ladder in ladders.items():
        pull(lever, ladder)
    short = [each.lever for each in answer.remedies if not each.enough and (each.wins.rate > wanted) == harder]
    for lever in ladders:
        mild = any(each.enough and not levers.is_slog(settings[each.lever]) for each in answer.remedies)
        if short and lever != short[0] and not mild:
            pull(f"{short[0]} and {lever}", [settings[short[0]] + more for more in ladders[lever]])
    return answer
