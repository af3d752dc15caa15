"""What foraging and treating herbs report."""

from game.text.notices import Told, sentence
from game.world.play import Play


class Foraged(Told):
    brief = "foraged"
    success: bool
    place: str

    def phrase(self, play: Play) -> str:
        haul = "full pockets" if self.success else "wet knees"
        return sentence(play, f"You come back from {{place}} with {haul}.", self.data)


class Treated(Told):
    says = "You pick over the {item}, and dry, bruise and steep what is worth keeping."
    item: str
