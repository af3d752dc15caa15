"""What planning and skipping report."""

from game.text.notices import Told
from game.world.events import Notice
from game.world.play import Play


class Skipping(Notice):
    """The routine has taken over."""


class Planned(Told):
    says = "Planned for {time}: {means}. `skip` will follow it."
    style = "dim"
    time: str
    means: str


class PlanDropped(Told):
    says = "Your plan ({means}) gives way to {name}."
    style = "dim"
    in_summary = "sentence"
    means: str
    name: str


class PlanFailed(Told):
    says = "Your plan ({means}) falls through. {name}"
    style = "dim"
    in_summary = "sentence"
    means: str
    name: str


class PlanClashes(Told):
    says = "But {who} [have|has] {course} then, and classes come first."
    style = "tip"
    who: str
    course: str


class Standing(Told):
    costs: list[str]
    style = "dim"

    def phrase(self, play: Play) -> str:
        return " ".join(("Noted.", *self.costs, "`standing` alone lists your answers."))


class TrainedOut(Told):
    says = "{skill} can go no higher: `standing train` another skill."
    style = "tip"
    in_summary = "page"
    skill: str
