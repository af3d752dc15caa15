"""One run that follows a condition from week to week, and stops when the last week asked about is over."""

from game.authoring.analysis.distance import shortfall
from game.authoring.analysis.graph import ContentGraph
from game.authoring.playtest.plan import TABLE_BOTS, Plan
from game.authoring.playtest.recorder import Recorder
from game.authoring.playtest.semester import BotSetup, play_until
from game.authoring.playtest.tally import Tally
from game.content.conditions import parse
from game.content.walk import Route

WATCHED: tuple[Route, int] = ((), 0)
"""The key of the condition among a tally's near misses."""


def play_watched(graph: ContentGraph, plan: Plan, run: int, tally: Tally) -> None:
    """A party's members take turns to be the player, each with every bot."""
    lead = (run + run // len(TABLE_BOTS) * (len(plan.party) % 2 == 0)) % (len(plan.party) or 1)
    plan = plan._replace(party=plan.party[lead:] + plan.party[:lead])
    everything: frozenset[Route] = graph.lines.union(*graph.coverable.values())
    setup = BotSetup(graph, plan, everything, run)
    game = setup.new_game(plan)
    play, recorder = game.play, Recorder(game, graph, tally, everything, run, setup.name)
    who, at_end, ever = plan.party[0].name if plan.party else setup.name, dict[int, bool](), set[int]()

    watched = parse(plan.watch)

    def look() -> None:
        miss = shortfall(play, watched)
        at_end[play.now.week] = not miss.gap
        if not miss.gap:
            ever.add(play.now.week)
        if play.now.week <= plan.last_week:
            tally.came_within(WATCHED, miss)

    game.observer = look
    with recorder.watching():
        recorder.after(game.settle())
        play_until(game, setup.bot(game), recorder, lambda: game.over or play.now.week > plan.last_week)
        tally["watched"][who] += 1
        for week in range(1, plan.last_week + 1):
            tally["held at the end"][who, week] += at_end[max(each for each in at_end if each <= week)]
            tally["held by"][who, week] += any(each <= week for each in ever)
