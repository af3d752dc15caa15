"""How an encounter's beginning and end are told."""

from game.text import names
from game.text.notices import Told
from game.text.page import Page, title
from game.world.play import Play

_RESULTS = {"win": "You have won.", "loss": "You have lost.", "flight": "You are clear.", "draw": "It is a draw."}
_SUMMARIES = {"win": "won a fight", "loss": "lost a fight", "flight": "got clear of a fight", "draw": "drew a fight"}


class Encounter(Told):
    id: str

    def page(self, play: Play) -> Page:
        return [title(names.capital(names.fill(play, play.content.encounters[self.id].title, play.who)))]


class Becalmed(Told):
    says = "The truce you made with the beasts is holding, and you are let by."
    style = "good"


class Joins(Told):
    who: str
    says = "{who} arrives at a run and takes your side."
    style = "good"


class EncounterOver(Told):
    id: str
    result: str
    fallen: list[str]
    style = "title"

    def phrase(self, play: Play) -> str:
        return _RESULTS.get(self.result, "")

    def summary(self, play: Play) -> str:
        return _SUMMARIES.get(self.result, "")
