"""What is settled, or takes the block, before the player can choose."""

from game.activities.block import discipline, events
from game.activities.campus import campus
from game.activities.crafting import crafting
from game.activities.social import talk
from game.mechanics import stats
from game.mechanics.walking import walk
from game.world.frames import BlockFrame
from game.world.play import Play


def perk_owed(play: Play, frame: BlockFrame) -> bool:
    return bool(frame.stepped)


def grant_perk(play: Play, frame: BlockFrame) -> None:
    friend, frame.stepped = play.person(frame.stepped), ""
    talk.grant_perk(play, friend)


def has_fallen(play: Play, frame: BlockFrame) -> bool:
    return not play.player.hp


def knock_out(play: Play, frame: BlockFrame) -> None:
    stats.knock_out(play, play.player)
    play.spend_block("recover")
    play.emit(events.KnockedOut())


def in_infirmary(play: Play, frame: BlockFrame) -> bool:
    return play.player.down_until > play.tick


def recover(play: Play) -> None:
    crafting.abandon_work(play, play.player)
    walk(play, play.campaign.place_for("infirmary"))
    play.spend_block("recover")
    play.emit(events.Recovering(stats.recover(play, play.player, 100)))


def work_unfinished(play: Play, frame: BlockFrame) -> bool:
    return bool(frame.busy)


def keep_working(play: Play, frame: BlockFrame) -> None:
    crafting.keep_working(play, play.player)
    play.spend_block("craft")


def detention_due(play: Play, frame: BlockFrame) -> bool:
    """A detention waits a day rather than displace an event that decides a milestone of an ambition."""
    if not discipline.has_detention(play, play.player):
        return False
    milestones = (each for ambition in play.content.ambitions.values() for each in ambition.milestones)
    return not campus.any_is_on(play, [scene for each in milestones for scene in each.scenes])
