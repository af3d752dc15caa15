"""What getting about and passing time report."""

from game.activities.campus import places
from game.mechanics.events import health_change
from game.text.notices import Told, sentence
from game.text.page import Page
from game.world.play import Play


class Arrived(Told):
    place: str

    def page(self, play: Play) -> Page:
        return places.place(play, self.place)


class Ate(Told):
    style = "dim"
    who: str
    amount: int

    def phrase(self, play: Play) -> str:
        company = sentence(play, "You eat next to {who}.", self.data) if self.who else "You eat by yourself."
        return company + (f" (+{self.amount} HP)" if self.amount else "")


class Rested(Told):
    amount: int

    def phrase(self, play: Play) -> str:
        healed = f", and get {health_change(play, self.amount)} back" if self.amount else ""
        return f"You lie down for a while{healed}."


class Waited(Told):
    says = "Time passes."
    style = "dim"


class Slept(Told):
    says = "You sleep."
    style = "dim"
    amount: int


class Recalled(Told):
    says = "You press the bracelet, and the room is swapped for the infirmary."


class Pastime(Told):
    says = "{pastime}"
    style = "title"
    brief = "{pastime}"
    pastime: str
