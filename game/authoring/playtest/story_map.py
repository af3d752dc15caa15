"""Where each part of the story goes on the report's map."""

from collections import defaultdict
from statistics import fmean
from typing import NamedTuple

import networkx

from game.authoring.playtest.report import Story, StoryLink, StoryPart

WIDTH, HEIGHT, COLUMN, ROW = 150, 22, 200, 30
_SWEEPS = 4


class Drawing(NamedTuple):
    """One connected storyline: the top left corner of each part, by its number, and a curve for each link."""

    width: int
    height: int
    corners: dict[int, tuple[int, int]]
    curves: list[tuple[StoryLink, str]]


def _columns(linked: "networkx.DiGraph[int]") -> list[list[int]]:
    """Causes to the left of effects, each as late as it can go. Parts that lead to each other share a column."""
    loops = networkx.condensation(linked)
    layers = [sorted(layer) for layer in networkx.topological_generations(loops)]
    depth = {loop: number for number, layer in enumerate(layers) for loop in layer}
    for loop in (loop for layer in reversed(layers) for loop in layer):
        depth[loop] = min((depth[each] - 1 for each in loops.successors(loop)), default=depth[loop])
    columns = defaultdict(list)
    for part in sorted(linked):
        columns[depth[loops.graph["mapping"][part]]].append(part)
    return [columns[number] for number in sorted(columns)]


def _drawing(linked: "networkx.DiGraph[int]", links: list[StoryLink]) -> Drawing:
    columns = _columns(linked)
    tallest = max(map(len, columns))
    rows = {part: n + (tallest - len(column)) / 2 for column in columns for n, part in enumerate(column)}
    for column in columns * _SWEEPS:  # Each part moves level with its neighbours, so that fewer links cross.
        column.sort(key=lambda part: fmean(rows[each] for each in networkx.all_neighbors(linked, part)))
        rows |= {part: n + (tallest - len(column)) / 2 for n, part in enumerate(column)}
    corners = {part: (n * COLUMN + 1, round(rows[part] * ROW) + 1) for n, each in enumerate(columns) for part in each}
    curves = [(link, _curve(corners[link.source], corners[link.target])) for link in links if link.source in corners]
    return Drawing(len(columns) * COLUMN, tallest * ROW, corners, curves)


def _curve(source: tuple[int, int], target: tuple[int, int]) -> str:
    """From the right of one box to the left of another, or to its right if the two share a column."""
    bend, beside = COLUMN - WIDTH, source[0] == target[0]
    x, y, end_x, end_y = source[0] + WIDTH, source[1] + HEIGHT // 2, target[0] + WIDTH * beside, target[1] + HEIGHT // 2
    return f"M{x} {y}C{x + bend * 2 // 3} {y} {end_x + (bend if beside else -bend) * 2 // 3} {end_y} {end_x} {end_y}"


def drawings(told: Story) -> list[Drawing]:
    """The author's own storylines first, then those with an ending, then the largest."""
    whole: networkx.DiGraph[int] = networkx.DiGraph([(link.source, link.target) for link in told.links])

    def rank(group: set[int]) -> tuple[bool, bool, int, int]:
        parts = [told.parts[number] for number in group]
        return not any(p.own for p in parts), all(p.kind != "endings" for p in parts), -len(group), min(group)

    groups = sorted(networkx.weakly_connected_components(whole), key=rank)
    return [_drawing(networkx.DiGraph(whole.subgraph(group)), told.links) for group in groups]


def standing_alone(told: Story) -> list[StoryPart]:
    linked = {number for link in told.links for number in (link.source, link.target)}
    return sorted((part for n, part in enumerate(told.parts) if n not in linked), key=lambda part: not part.own)


def shade(part: StoryPart) -> str:
    if part.plays is None:
        return "uncounted"
    return "never" if not part.plays else "partly" if part.lines_run < part.lines else "wholly"
