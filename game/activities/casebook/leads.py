"""Leads, which are the action scenes that give a clue or say why they close, and why one can no longer be followed."""

from game.activities.scene import scenes
from game.content.index import Campaign
from game.content.schema.scripts import Scene
from game.content.timing import in_week
from game.content.walk import steps_of, within
from game.mechanics.tallies import CLUE
from game.text.names import fill, listed, noun
from game.world.play import Play


def _leads(campaign: Campaign) -> dict[str, list[str]]:
    """Each lead, with the clues that it can give."""
    found = {}
    for scene in campaign.scenes_by_kind["action"]:
        outcomes = (each for route, _, step in steps_of(scene) for _, each in within(route, step))
        clues = list(dict.fromkeys(name for each in outcomes for name in each.clue))
        if clues or scene.closed:
            found[scene.id] = clues
    return found


def _is_open(play: Play, scene: Scene) -> bool:
    return scene.id not in play.state.played and in_week(scene, play.now.week) and play.holds(scene.when)


def open_leads(play: Play) -> list[str]:
    """Those that have not been tried and could be this week, at some hour."""
    return [name for name in play.campaign.derived(_leads) if _is_open(play, play.content.scenes[name])]


def why_closed(play: Play, scene: Scene) -> str:
    """Why an untried lead is gone. Empty if it is not, or if no reason is known."""
    clues = play.campaign.derived(_leads).get(scene.id)
    if clues is None or not scenes.unplayed(play, scene) or _is_open(play, scene):
        return ""
    existing = [name for name in clues if play.holds(play.content.clues[name].when)]
    if clues and not existing:
        return ""
    if existing and all(CLUE.of(play, name) for name in existing):
        return f"You already have what it would show: {listed([noun(play, 'clue', name) for name in existing])}."
    if reason := next((each.text for each in scene.closed if play.holds(each.when)), ""):
        return fill(play, reason).strip()
    last = max(scene.weeks, default=play.now.week)
    return f"It could be done only until the end of week {last}." if play.now.week > last else ""
