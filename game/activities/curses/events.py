"""What laying and breaking curses report."""

from game.text.notices import Told, sentence
from game.world.play import Play


class Cursed(Told):
    who: str
    trait: str
    success: bool
    hidden: bool

    def phrase(self, play: Play) -> str:
        result = "{who} now has {trait}" if self.success else "The curse slides off {who}"
        return sentence(play, f"{result}, and {'nobody saw a thing' if self.hidden else 'you were seen'}.", self.data)


class CursedItem(Told):
    says, style = "{trait} soaks into the {item}. Whoever carries it has the curse, so `give` it or `stow` it.", "good"
    item: str
    trait: str


class CurseBroken(Told):
    says, style = "You find where {trait} is fastened on, and hit it there. It goes like a bootlace.", "good"
    trait: str


class CurseHolds(Told):
    says = "{trait} stretches a long way, and snaps back where it was."
    trait: str
