"""What is on, and what there is to do, around the campus."""

from game.activities.scene import scenes
from game.content.schema.scripts import Scene
from game.mechanics import relationships, rolls
from game.mechanics.tallies import POSTED
from game.mechanics.verbs import Among
from game.world.frames import Test
from game.world.play import Play
from game.world.refs import ref


def is_night(play: Play) -> bool:
    return play.now.block.kind == "night"


def posted(play: Play, tick: int) -> list[Scene]:
    """The events on the notice board for a block."""
    return [scene for scene in play.campaign.events.get(tick, ()) if POSTED.of(play, scene.id)]


def happening(play: Play) -> list[str]:
    """What the player could join now: events and invitations."""
    people, tick = play.state.people, play.tick
    if not (play.state.promises or tick in play.campaign.events):
        return []
    found = [
        ref("scene", scene.id)
        for scene in posted(play, tick)
        if scene.id not in play.state.played
        and all(relationships.awake(play, people[name]) for name in (*scene.cast, scene.who) if name in people)
    ]
    invited = (promise.who for promise in play.state.promises if promise.place and promise.tick == tick)
    return found + [ref("person", name) for name in invited if relationships.awake(play, people[name])]


def _action_scenes(play: Play) -> dict[str, Scene]:
    return play.campaign.scenes_for("action", play.now.week, play.now.block.id)


def on_offer(play: Play) -> list[Scene]:
    """Scenes that wait for the player to choose them, anywhere on campus."""
    return [scene for scene in _action_scenes(play).values() if scenes.is_ready(play, scene)]


def put_off(play: Play) -> list[Scene]:
    """Those that the player has left for another day."""
    return [scene for scene in play.campaign.scenes_by_kind["action"] if _is_put_off(play, scene)]


def _is_put_off(play: Play, scene: Scene) -> bool:
    return scenes.back_tomorrow(play, scene) and scenes.fits(play, scene)


def doable(play: Play) -> Among:
    """The scenes and pastimes that `do` can name."""
    return Among(
        scene=(_action_scenes(play), lambda scene: scenes.is_ready(play, scene) or _is_put_off(play, scene)),
        pastime=(play.content.pastimes, lambda pastime: play.holds(pastime.when)),
    )


def _pastimes_here(play: Play) -> list[tuple[str]]:
    pastimes = play.campaign.pastimes[play.player.place]
    return [(ref("pastime", pastime.id),) for pastime in pastimes if play.holds(pastime.when)]


def doable_here(play: Play) -> list[tuple[str]]:
    found = [(ref("scene", scene.id),) for scene in on_offer(play) if scenes.is_here(play, scene)]
    return found + _pastimes_here(play)


def worth_doing(play: Play) -> list[tuple[str]]:
    """Those that are listed: scenes anywhere, and pastimes here."""
    return [(ref("scene", scene.id),) for scene in on_offer(play)] + _pastimes_here(play)


def pastime_test(play: Play, name: str) -> Test:
    pastime = play.content.pastimes[name]
    return rolls.written(play, pastime.check, "pastime", pastime.subjects)


def any_is_on(play: Play, names: list[str]) -> bool:
    """Whether any of these scenes is an event that can be joined in this block."""
    on = happening(play) if names else ()
    return any(ref("scene", name) in on for name in names)
