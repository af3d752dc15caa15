"""What infusion reports."""

from game.text.notices import Told
from game.text.page import Page, Para
from game.world.play import Play


class _Infusion(Told):
    """Its sentence starts with the spell's name, which keeps the case that it was given."""

    style = "good"
    spell: str

    def page(self, play: Play) -> Page:
        return [Para(self.phrase(play), self.style)]


class Infused(_Infusion):
    says = "{spell} sinks into the {item}, and waits there for you to `use` it."
    item: str


class InfusedPerson(_Infusion):
    says = "{spell} settles under the skin, and will go off by itself once {who} [are|is] hurt in a fight."
    who: str
