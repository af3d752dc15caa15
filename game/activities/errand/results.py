"""What the rolls for everyday work have in common."""

from game.text.notices import Told
from game.world.events import Roll
from game.world.play import Play


class NoLuck(Told):
    says = "It does not take."
    spell: str = ""
    who: str = ""


def extras(play: Play, roll: Roll) -> int:
    """How much more than the least a successful piece of work yields."""
    return (roll.total - roll.target) // play.tables.margin_per_extra
