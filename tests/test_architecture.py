import re
from pathlib import Path

import pytest
from transitions import Machine, MachineError, Transition

from game.activities.registry import FREE_TIME
from game.console.console import Console
from game.fsm import diagrams, lesson
from game.fsm.game import Game
from game.fsm.registry import FLOWS
from game.mechanics.verbs import Verbs
from game.text.notices import Told
from game.text.page import as_text
from game.world.frames import LessonFrame

ROOT = Path(__file__).parent.parent
PAGE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")


def test_the_diagrams_in_the_docs_are_those_of_the_machines():
    assert (ROOT / "docs" / "machines.md").read_text(encoding="utf-8") == diagrams.page()
    assert all(f"--> roll_{number}" in diagrams.page() for number in (1, 2, 3, 4))


def test_the_example_in_the_docs_sits_a_class():
    names = {}
    exec(re.search(r"```python\n(.*?)```", PAGE, re.S)[1], names)
    assert "lesson" in [getattr(event, "type", "") for event in names["events"]]


def test_the_machines_are_the_librarys_own_and_nothing_else_sets_a_state():
    for flow in FLOWS.values():
        assert type(flow.machine) is Machine and flow.machine.transition_cls is Transition
    sets_state = re.compile(r"(frame|fight|free)\.state(, [\w.]+)* = ")
    assert [path for path in (ROOT / "game").rglob("*.py") if sets_state.search(path.read_text("utf-8"))] == []


def test_a_state_with_no_way_on_is_an_error():
    with pytest.raises(MachineError):
        lesson.FLOW.advance(None, LessonFrame(lesson="any", state="done"))


def test_one_declaration_gives_a_verb_its_option_its_help_and_its_words(shipped, monkeypatch):
    class Yodelled(Told):
        says = "You yodel in {place}."
        place: str

    verbs = Verbs()

    @verbs.add("yodel", heading="exploring")
    def yodel(play):
        """Make a noise."""
        play.emit(Yodelled(play.player.place))

    monkeypatch.setitem(FREE_TIME, "yodel", verbs["yodel"])
    console = Console(Game.new(shipped, seed=1, quick=True))
    console.begin()
    assert ("yodel",) in console.game.options()
    assert "Make a noise." in as_text(console.handle("help yodel").page)
    assert "You yodel in the " in as_text(console.handle("yodel").page)


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))], ids=lambda page: page.name
)
def test_links_in_the_docs_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
