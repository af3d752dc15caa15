"""What ambitions report."""

from game.text import names
from game.text.names import capital, noun
from game.text.notices import Told
from game.text.page import Page, Para, Table, item, title
from game.world.play import Play


def _milestone(play: Play, ambition: str, number: int) -> str:
    return names.fill(play, play.content.ambitions[ambition].milestones[number].text)


class Reminders(Told):
    """Milestones are near. Each is an ambition's id and the milestone's position in it, from 0."""

    in_summary = "page"
    milestones: list[tuple[str, int]]

    def page(self, play: Play) -> Page:
        rows = [
            (f"Week {play.content.ambitions[name].milestones[number].week}", _milestone(play, name, number))
            for name, number in self.milestones
        ]
        return [title("To keep in mind (`ambitions` shows where you stand)"), Table(rows, ("dim", ""))]


class Milestone(Told):
    in_summary = "page"
    id: str
    number: int
    success: bool

    def page(self, play: Play) -> Page:
        verdict = "Milestone met" if self.success else "Milestone missed"
        return [item(f"{verdict}: {_milestone(play, self.id, self.number)}", "good" if self.success else "bad")]


class Achieved(Told):
    in_summary = "page"
    id: str

    def page(self, play: Play) -> Page:
        return [Para(f"Ambition achieved: {capital(noun(play, 'ambition', self.id))}", "good")]
