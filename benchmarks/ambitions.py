"""Whole terms by a student who idles, and by bots that pursue each ambition with a suited and an ill-suited build."""

from collections.abc import Iterator
from itertools import permutations
from random import Random
from statistics import mean, median
from typing import NamedTuple

from msgspec.structs import replace

from benchmarks.measuring import Effort, Row
from game.activities.block.events import Report
from game.authoring.analysis.graph import ContentGraph
from game.authoring.playtest import aspirants, styles
from game.authoring.playtest.bots import Bot, Student
from game.content.cache import load
from game.fsm.game import Game
from game.rules import checks
from game.rules.names import ATTRIBUTES

FIRST_SEED = 20_000
"""The term is tuned on seeds below this one."""
TERMS = 40
SUITED_LEAST, SUITED_MOST, MOST_AMBITIONS, MOST_UNSPENT, MOST_REPEATED = 45, 80, 3, 10, 45


class Term(NamedTuple):
    report: Report
    unspent: int
    earned: int
    scenes: frozenset[str]


def live(bot: Bot) -> Term:
    """Play to the end. Points are skill points and study points together."""
    game = bot.game
    events = game.settle()
    while not game.over:
        events = game.apply(bot.decide())
    player, tables = game.play.player, game.play.tables
    spent = sum(checks.skill_cost(tables, tables.skill_start, level) for level in player.skills.values())
    unspent = player.points + player.study_points
    report = next(each for each in events if isinstance(each, Report))
    return Term(report, unspent, unspent + spent + sum(player.study.values()), frozenset(game.state.played))


def idle(graph: ContentGraph, seed: int) -> Term:
    return live(aspirants.Idler(Game.new(graph.campaign, seed, quick=True), Random(seed)))


def pursue(graph: ContentGraph, ambition: str, suited: bool, seed: int, after: Term | None = None) -> Term:
    """A term that comes `after` another is dealt as a player's second is: other draws, and unseen scenes first."""
    random, way = Random(seed), aspirants.approach(graph, graph.content.ambitions[ambition])
    sheet, met = aspirants.enrol(graph, way, random, suited), after.report.drawn if after else {}
    draws = {name: next(each for each in graph.content.draws[name].among if each != met[name]) for name in met}
    game = Game.new(graph.campaign, seed, party=[sheet], draws=draws)
    game.state.met = sorted(after.scenes) if after else []
    return live(way.bot(game, random, way.style))


def try_for_all(graph: ContentGraph, seed: int) -> Term:
    """The best scores go where most ambitions want them."""
    random = Random(seed)
    style = styles.STYLES["scholar"]._replace(attributes=("intellect", "charisma", "will", "diplomacy"))
    sheet = styles.enrol(graph.campaign, style, random.random)
    return live(aspirants.Allrounder(Game.new(graph.campaign, seed, party=[sheet]), random, graph))


def plod(graph: ContentGraph, seed: int) -> Term:
    """A scholar with Intellect 5 and 10 in everything else, who answers by their wits alone."""
    random, style = Random(seed), styles.STYLES["scholar"]
    sheet = styles.enrol(graph.campaign, style, random.random)
    sheet = replace(sheet, attributes=dict.fromkeys(ATTRIBUTES, 10) | {"intellect": 5}, ancestry="")
    return live(Student(Game.new(graph.campaign, seed, party=[sheet]), random, style))


def _idling(terms: list[Term]) -> Row:
    reports = [term.report for term in terms]
    passed, place = sum(each.passed for each in reports), median(each.place for each in reports)
    won, friends = sum(bool(each.ambitions) for each in reports), max(each.friends for each in reports)
    return Row(
        "The default student, idling",
        "passes; median place 13th or lower; no ambition; at most two friends",
        f"passed {passed} of {len(reports)}; median place {place:g}; an ambition in {won}; at most {friends} friends",
        passed == len(reports) and place >= 13 and not won and friends <= 2,
    )


def _rate(terms: list[Term], ambition: str) -> float:
    return 100 * sum(ambition in term.report.ambitions for term in terms) / len(terms)


def _second_terms(graph: ContentGraph, firsts: dict[str, Term], seed: int) -> Row:
    """Each ambition's term is followed by one for each other ambition."""
    shares = [
        100 * len(firsts[one].scenes & pursue(graph, other, True, each, firsts[one]).scenes) / len(firsts[one].scenes)
        for each, (one, other) in enumerate(permutations(firsts, 2), seed)
    ]
    return Row(
        "A first term's scenes that come again in a second, for another ambition",
        f"under {MOST_REPEATED}%",
        f"{min(shares):.0f}% to {max(shares):.0f}%, mean {mean(shares):.0f}%, in {len(shares)} pairs",
        max(shares) < MOST_REPEATED,
    )


def measure(effort: Effort) -> Iterator[Row]:
    graph, seeds = ContentGraph(load()), range(FIRST_SEED, FIRST_SEED + effort.times(TERMS))
    yield _idling([idle(graph, seed) for seed in seeds])
    pursuing: list[Term] = []
    firsts = {}
    for name, ambition in graph.content.ambitions.items():
        suited, unsuited = ([pursue(graph, name, fit, seed) for seed in seeds] for fit in (True, False))
        pursuing += suited + unsuited
        firsts[name] = suited[0]
        good, bad = _rate(suited, name), _rate(unsuited, name)
        yield Row(
            f"{ambition.name}, with a suited and an ill-suited build",
            f"{SUITED_LEAST}–{SUITED_MOST}%; at most half that",
            f"{good:.0f}%; {bad:.0f}% of {len(seeds)}",
            SUITED_LEAST <= good <= SUITED_MOST and bad <= good / 2,
        )
    greedy = [len(try_for_all(graph, seed).report.ambitions) for seed in seeds]
    most = max(len(term.report.ambitions) for term in pursuing)
    yield Row(
        "Most ambitions in one term",
        f"{MOST_AMBITIONS}",
        f"{most} in {len(pursuing)} terms after one; {max(greedy)} in {len(greedy)} after all five",
        max(most, *greedy) <= MOST_AMBITIONS,
    )
    reports = [plod(graph, seed).report for seed in seeds]
    passed, lowest = sum(each.passed for each in reports), min(each.average for each in reports)
    yield Row(
        "A diligent Intellect 5", "passes", f"{passed} of {len(seeds)}; lowest average {lowest}", passed == len(seeds)
    )
    unspent = 100 * sum(term.unspent for term in pursuing) / sum(term.earned for term in pursuing)
    yield Row("Points unspent by a pursuing bot", f"under {MOST_UNSPENT}%", f"{unspent:.1f}%", unspent < MOST_UNSPENT)
    yield _second_terms(graph, firsts, seeds.stop)
