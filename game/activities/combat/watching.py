"""Watchful foes, who note where they were hurt from and send back whatever is cast on them from there again."""

from game.activities.combat import events, field
from game.world.frames import Fight, Fighter
from game.world.play import Play

RADIUS = 2
PLACES = 2
"""How many places a foe can watch at once. The oldest is forgotten."""


def squares(play: Play, fight: Fight, foe: Fighter) -> frozenset[int]:
    """The squares from which a foe would send back a spell or an item's power."""
    if foe.out or not foe.watching:
        return frozenset()
    board = field.board(play, fight)
    return frozenset(foe.watching).union(*(board.within(place, RADIUS) for place in foe.watching))


def watched(play: Play, fight: Fight) -> frozenset[int]:
    """Every square that some foe is watching."""
    return frozenset().union(*(squares(play, fight, each) for each in fight.fighters if each.watching))


def take_note(play: Play, foe: Fighter, attacker: Fighter, damage: int) -> None:
    """Count damage against a watchful foe. The blow that makes it enough has them watch where it came from."""
    if not foe.watchful or foe.out or foe.side == attacker.side:
        return
    foe.unheeded += damage
    if foe.unheeded >= foe.watchful:
        foe.watching, foe.unheeded = [*foe.watching, attacker.at][-PLACES:], 0
        play.emit(events.Watches(who=foe.id))
