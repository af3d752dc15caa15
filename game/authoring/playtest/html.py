"""The whole report as one self-contained page, from the templates beside this file. Every value is escaped."""

from math import ceil, log10

from jinja2 import Environment, PackageLoader, StrictUndefined

from game.authoring.playtest import story_map, summary
from game.authoring.playtest.report import Report
from game.content import grammar


def _axis_top(value: float) -> int:
    """A round number, no less than the value, whose half is whole."""
    step: int = max(2, 10 ** (ceil(log10(max(value, 2))) - 1))
    return step * ceil(max(value, 2) / step)


def page(report: Report) -> str:
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(summary=summary, story_map=story_map, grammar=grammar, axis_top=_axis_top, zip=zip)
    return templates.get_template("report.html").render(report=report)
