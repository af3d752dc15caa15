"""The story as the runs saw it."""

from collections import Counter

from game.authoring.analysis import story
from game.authoring.playtest.coverage import Evidence
from game.authoring.playtest.report import Story, StoryLink, StoryPart


def story_of(evidence: Evidence) -> Story:
    graph, seen = evidence.graph, evidence.tally["seen"]
    entries, links = ([], []) if evidence.plan.material else story.outline(graph)
    lines, covered = graph.lines, evidence.tally.covered()
    written, run = Counter(route[:2] for route in lines), Counter(route[:2] for route in lines if route in covered)
    parts = [
        StoryPart(
            **evidence.locate(route), name=story.name(graph, route), kind=str(route[0]),
            plays=seen[route] or int(route in covered) if route in graph.everything else None,
            lines=written[route], lines_run=run[route],
        )
        for route in entries
    ]  # fmt: skip
    return Story(parts, [StoryLink(entries.index(a), entries.index(b), list(facts)) for a, b, facts in links])
