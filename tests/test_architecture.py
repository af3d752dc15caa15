import re
from pathlib import Path

import pytest
from transitions import MachineError

from game.fsm import machines
from game.world.frames import BlockFrame

ROOT = Path(__file__).parent.parent
PAGE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")


def test_the_diagrams_in_the_docs_are_those_of_the_machines(shipped):
    clock = machines.clock_machine(tuple(shipped.blocks), shipped.ticks // shipped.per_day)
    assert machines.diagram(machines.activity_machine()) in PAGE
    assert machines.diagram(clock) in PAGE


def test_the_example_in_the_docs_sits_a_class():
    names = {}
    exec(re.search(r"```python\n(.*?)```", PAGE, re.S)[1], names)
    assert "lesson" in [getattr(event, "type", "") for event in names["events"]]


def test_the_machine_refuses_an_activity_that_cannot_nest_there():
    with pytest.raises(MachineError):
        machines.enter(BlockFrame(activity="class"), "crafting")


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))], ids=lambda page: page.name
)
def test_links_in_the_docs_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
