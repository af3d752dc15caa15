"""What to say when a command is understood but the game has nothing for it. None of it changes the game."""

from game.activities.campus import campus
from game.activities.casebook import leads
from game.activities.scene import scenes
from game.console.meaning import Fit
from game.console.patterns import Words, key
from game.console.readings import Puzzled
from game.console.sights import Sights
from game.content.grammar import stopped
from game.content.schema.scripts import Scene
from game.content.timing import in_week
from game.mechanics import inventory
from game.mechanics.slots import CARRIED
from game.mechanics.verbs import Slot, section
from game.text import names
from game.world.play import Play


def announced(play: Play) -> dict[str, int]:
    """The events on the notice board that are still to come, and their ticks."""
    ticks = (tick for tick in play.campaign.events if tick >= play.tick)
    return {scene.id: tick for tick in sorted(ticks, reverse=True) for scene in campus.posted(play, tick)}


_TITLE = Slot("scene", lambda play: [*(each.id for each in play.campaign.scenes_by_kind["action"]), *announced(play)])
_ANY_ITEM = section("item", "items")


def _why_not_now(play: Play, scene: Scene) -> str:
    if not scenes.unplayed(play, scene):
        return "You have done that already."
    if reason := leads.why_closed(play, scene):
        return f"That lead has closed. {reason}"
    if (tick := announced(play).get(scene.id)) is not None:
        return f"That is on {names.day_and_block(play, tick)}. When it is time, `join` takes you there."
    if in_week(scene, play.now.week) and (scene.days or scene.blocks) and play.holds(scene.when):
        days = names.listed([names.stat(day) for day in scene.days], "or") if scene.days else ""
        blocks = names.listed([names.spaced(each).lower() for each in scene.blocks], "or") if scene.blocks else ""
        if (days and play.now.day not in scene.days) or (blocks and play.now.block.id not in scene.blocks):
            times = [f"on {days}" * bool(days), f"in the {blocks} block" * bool(blocks)]
            return stopped(f"Not just now. That can be done {', '.join(filter(None, times))}")
    return "That is not on offer just now. `journal` lists what is."


def not_on_offer(sights: Sights, typed: Words) -> Puzzled | None:
    """When or why, for `do` or `join` with the title of a scene that cannot start, or with a good part of it."""
    if key(typed[0]) not in ("do", "join") or key(typed[0]) not in sights.lexicon.game.verbs or not typed[1:]:
        return None
    play, (fit, found) = sights.play, sights.lexicon.match(_TITLE, typed[1:])
    if fit > Fit.WORDS:
        return None
    scene = play.content.scenes[found[0]]
    over = len(found) == 1 and (not scenes.unplayed(play, scene) or leads.why_closed(play, scene))
    shut = typed[3:] and not any(scenes.is_ready(play, play.content.scenes[each]) for each in found)
    return Puzzled(_why_not_now(play, scene)) if fit <= Fit.ALIAS or over or shut else None


def not_carried(sights: Sights, typed: Words) -> Puzzled | None:
    """For `give ITEM to NAME` and its like, that the item is a real one which the player does not have."""
    play, verb, words = sights.play, sights.lexicon.game.verbs.get(key(typed[0])), list(map(key, typed))
    if not (verb and verb.slots[1:] and verb.slots[0] is CARRIED and verb.slots[1].joiner in words[2:]):
        return None
    fit, found = sights.lexicon.match(_ANY_ITEM, typed[1 : words.index(verb.slots[1].joiner, 2)])
    if fit > Fit.WORDS or any(inventory.count(play.player.bag, item) for item in found):
        return None
    return Puzzled(f"You are carrying no {names.noun(play, 'item', found[0])}.") if len(found) == 1 else None
