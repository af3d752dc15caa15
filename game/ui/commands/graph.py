"""`spellterm graph`: a scene's steps, or the whole story, as Mermaid."""

from argparse import Namespace

from game.authoring.analysis.graph import graph_of
from game.authoring.mermaid import flowchart
from game.content import cache
from game.content.phrases import as_id
from game.ui.output import deliver


def run(args: Namespace) -> int:
    deliver(flowchart(graph_of(cache.load(args.pack)), as_id(args.id)) + "\n", args.output)
    return 0
