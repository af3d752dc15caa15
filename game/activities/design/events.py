"""What designing a spell reports."""

from game.text.notices import Told


class Designed(Told):
    says, style = "You write {spell} in the back of your notebook.", "good"
    spell: str
