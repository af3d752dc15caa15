"""`spellterm graph`: a scene's steps, or the whole story, as Mermaid."""

from argparse import Namespace

from game.authoring.analysis.graph import graph_of
from game.authoring.mermaid import flowchart
from game.content import cache
from game.content.phrases import as_id


def run(args: Namespace) -> int:
    print(flowchart(graph_of(cache.load(args.pack)), as_id(args.id)))
    return 0
