"""What caring for a familiar reports."""

from game.text.notices import Told


class Cared(Told):
    says, style = "Your familiar is content for {number} day(s), and will lend you {tag} once a day.", "dim"
    number: int
    tag: str
