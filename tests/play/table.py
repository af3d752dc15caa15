"""A game under test, and short ways to play it and to read what happened."""

from pathlib import Path

import pytest

from game.activities.combat import field
from game.authoring import staging
from game.fsm.game import Illegal
from game.mechanics import inventory
from game.world.events import Notice, Roll
from game.world.frames import Fight

LESSONS = Path(__file__).with_name("lessons.yaml").read_text(encoding="utf-8")
ENDINGS = "win: Won., loss: Lost., flight: Fled., draw: Drew."
PEACE = "peace: [{label: Talk, check: diplomacy medium, pass: Agreed., fail: Refused.}]"


def encounter(foes, grid="", more=""):
    """YAML for an encounter called `bout`. Spaces part the grid's rows; with no grid it is a confrontation."""
    rows = "".join(f"      {row}\n" for row in grid.split())
    ground = f"maps:\n  - id: floor\n    name: floor\n    grid: |\n{rows}" if grid else ""
    keys = ", ".join(filter(None, (f"foes: [{foes}]", grid and "map: floor", more, PEACE, ENDINGS)))
    return f"{ground}encounters:\n  - {{id: bout, title: Bout, text: Trouble., {keys}}}\n"


class Table:
    def __init__(self, game, dice):
        self.game, self.dice, self.play, self.state = game, dice, game.play, game.state
        self.events = game.settle()

    @property
    def me(self):
        return self.play.player

    @property
    def verbs(self):
        return {action[0] for action in self.game.options()}

    @property
    def rolls(self):
        return [event for event in self.events if isinstance(event, Roll)]

    @property
    def roll(self):
        return self.rolls[-1]

    @property
    def prose(self):
        return [data["text"] for data in self.told("prose")]

    def told(self, kind):
        """The data of the last action's notices of one type."""
        return [event.data for event in self.events if isinstance(event, Notice) and event.type == kind]

    def do(self, *action, dice=()):
        """Act, with the first dice that follow as given. They must all get rolled."""
        self.dice.load(*dice)
        self.events = self.game.apply(action)
        assert not self.dice.waiting
        return self

    def refused(self, *action):
        """Why an action is refused, having checked that it changed nothing."""
        before = self.game.snapshot()
        with pytest.raises(Illegal) as caught:
            self.game.apply(action)
        assert self.game.snapshot() == before
        return str(caught.value)

    def until(self, block, day=""):
        while self.play.now.block.id != block or day not in ("", self.play.now.day):
            self.do("wait")
        return self

    def tomorrow(self):
        return self.do("wait").until("preparation")

    def stage(self, section, name):
        staging.stage(self.game, section, name)
        self.events = self.game.settle()
        return self

    def choose(self, label, way="", dice=()):
        return self.do("choose", label, way, dice=dice)

    def scene(self, name, label, way="", dice=()):
        return self.stage("scenes", name).choose(label, way, dice)

    def meet(self, name, feeling=0):
        """Put a classmate beside the player, with nothing to do."""
        person = self.play.person(name)
        person.place, person.doing, person.feelings["player"] = self.me.place, "roam", feeling
        return person

    def count(self, item):
        return inventory.count(self.me.bag, item)

    def fight(self, dice=(20,)):
        """Start the bout. Unless the dice say otherwise, the player goes first."""
        return self.stage("encounters", "bout").choose("fight", dice=dice)

    def fighter(self, name="player"):
        return field.named(self.play.within(Fight), name)

    def where(self, name="player"):
        return field.board(self.play, self.play.within(Fight)).points[self.fighter(name).at]

    def hp(self, name):
        return self.play.person(name).hp

    @property
    def result(self):
        return "".join(data["result"] for data in self.told("encounter_over"))
