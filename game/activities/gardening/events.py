"""What gardening reports."""

from game.text.notices import Told
from game.world.play import Play


class Planted(Told):
    says = "You sow {item}. It needs {number} wet days: hope for rain, or spend a block to `tend` it."
    item: str
    number: int


class Tended(Told):
    brief = "gardened"
    success: bool

    def phrase(self, play: Play) -> str:
        return f"The plot is watered, {'weeded and looking pleased' if self.success else 'at any rate'}."


class Ripe(Told):
    says, style, in_summary = "It is time to `harvest` your {item}.", "good", "sentence"
    item: str
