"""A story, or the steps of one scene, as a Mermaid flowchart."""

import re
from collections.abc import Iterator

from game.authoring.analysis import grants, story
from game.authoring.analysis.graph import ContentGraph
from game.authoring.analysis.visits import Visits, is_rolled
from game.content.grammar import singular
from game.content.problems import Unknown, printable, suggestion
from game.content.schema.scripts import WORD, Choice, Outcome
from game.content.walk import Route

_SHAPES = {"scenes": '["{}"]', "endings": '(["{}"])', "encounters": '{{{{"{}"}}}}'}
_OTHER_SHAPE, _CHOICE_SHAPE = '[/"{}"/]', '("{}")'
_WITH_STEPS = ("scenes", "lessons", "exams", "encounters")
_FACTS_SHOWN = 3


def _text(*lines: str) -> str:
    """Anything that Mermaid or a browser could take for markup is written as a character code."""
    safe = (re.sub(r'["#<>&`|%\\$]', lambda mark: f"#{ord(mark[0])};", printable(line)) for line in lines if line)
    return "<br>".join(safe)


class _Chart:
    def __init__(self, direction: str) -> None:
        self.lines = [f"flowchart {direction}"]
        self.ids: dict[Route, str] = {}

    def box(self, route: Route, shape: str, *lines: str) -> None:
        if route not in self.ids:
            self.ids[route] = f"n{len(self.ids)}"
            self.lines.append(f"  {self.ids[route]}{shape.format(_text(*lines))}")

    def arrow(self, source: Route, target: Route, label: str = "", dotted: bool = False) -> None:
        shaft = ("-.->" if dotted else "-->") + f'|"{_text(label)}"|' * bool(label)
        self.lines.append(f"  {self.ids[source]} {shaft} {self.ids[target]}")

    def entry(self, graph: ContentGraph, route: Route) -> None:
        shape = _SHAPES.get(str(route[0]), _OTHER_SHAPE)
        fallback = route[0] == "endings" and not graph.requirements(route)
        self.box(
            route,
            shape,
            story.name(graph, route),
            "if no earlier ending holds" * fallback,
            f"{singular(str(route[0]))} {route[1]}",
        )


def _story(graph: ContentGraph, ending: str) -> _Chart:
    chart, (entries, links) = _Chart("LR"), story.outline(graph, ending)
    for route in entries:
        chart.entry(graph, route)
    for link in links:
        label = ", ".join(link.facts[:_FACTS_SHOWN]) + "…" * (len(link.facts) > _FACTS_SHOWN)
        chart.arrow(link.source, link.target, label, dotted=bool(link.facts))
    return chart


def _effects(outcome: Outcome | None) -> Iterator[str]:
    if outcome is None:
        return
    for change in grants.changes(outcome):
        if "." in change.name and not change.name.startswith(("bond.", "did.", "encounter.", WORD)):
            yield f"{change.verb} {change.name}"
    yield "can be tried again" * outcome.again
    yield "ends the term" * outcome.end_term


def _draw_part(chart: _Chart, graph: ContentGraph, route: Route) -> None:
    outcome = graph.outcomes.get(route)
    needs = " and ".join(map(str, graph.requirements(route)))
    notes = [needs and f"if {needs}", *_effects(outcome)]
    if isinstance(outcome, Choice):
        roll = outcome.check or (outcome.tag and f"tag {outcome.tag}") or ""
        chart.box(route, _CHOICE_SHAPE, outcome.label, roll * is_rolled(outcome), *notes)
    elif graph.choice_above(route):
        chart.box(route, _SHAPES["endings"], str(route[-1]), *notes)
    else:
        chart.box(route, _SHAPES["scenes"], str(route[-1]) if route[2:] else story.name(graph, route), *notes)


def _steps(graph: ContentGraph, entry: Route) -> _Chart:
    chart, visits = _Chart("TD"), Visits(graph)
    parts = [route for route in visits.next if route[:2] == entry]
    for route in entry, *parts:
        _draw_part(chart, graph, route)
    for route in parts:
        if route != entry and entry[0] != "scenes" and not visits.previous[route]:
            chart.arrow(entry, route)
        for following in visits.next[route]:
            chart.arrow(route, following)
    for target, leads in graph.leads.items():
        for lead in leads if not target[2:] else ():
            if lead in parts:
                chart.entry(graph, target)
                chart.arrow(lead, target, dotted=True)
    return chart


def flowchart(graph: ContentGraph, name: str = "") -> str:
    """With no name, the whole story. Raises Refused if nothing that can be drawn has the name."""
    content = graph.content
    if section := next((each for each in _WITH_STEPS if name in getattr(content, each)), ""):
        return "\n".join(_steps(graph, (section, name)).lines)
    if name and name not in content.endings:
        hint = suggestion(name, [*content.scenes, *content.endings], "`spellterm list scenes` gives their ids.")
        raise Unknown(f"There is no scene, lesson, encounter or ending '{printable(name)}'. {hint}")
    return "\n".join(_story(graph, name).lines)
