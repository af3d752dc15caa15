"""Letting the player out of a scene that goes round for ever."""

from game.activities.scene import scenes
from game.content import ways
from game.content.conditions import Clause
from game.content.index import Campaign
from game.content.loops import Loops, Trap, Values
from game.content.schema.scripts import Choice
from game.mechanics import effects, facts, tag_solutions
from game.world.frames import SceneFrame
from game.world.play import Play

_MAX_POSITIONS = 3000


def _loops(campaign: Campaign) -> Loops:
    return Loops(campaign.content)


def _value(play: Play, frame: SceneFrame, clause: Clause) -> int | str:
    if clause.fact == ways.IMPROVISE:
        tried = any(each.endswith(f" {clause.key}:{tag_solutions.IMPROVISE}") for each in frame.taken)
        return not (play.player.drained or tried)
    if clause.fact == ways.ODDS:
        chance = scenes.chance(play, play.player, Choice(label="", check=clause.key), "", frame)
        return ways.HOPELESS if chance <= 0 else ways.CERTAIN if chance >= 1 else ways.UNCERTAIN
    return facts.value(play, clause)


def trap_at(play: Play, frame: SceneFrame, overdue: bool) -> Trap | None:
    """The loop that a step about to begin is part of, if it has no way out and nothing left to try.

    Once a block is overdue, having run on and on without asking the player anything, any scene counts as one.
    """
    loops, stop = play.campaign.derived(_loops), (frame.id, frame.step)
    if overdue and frame.section == "scenes":
        return Trap([stop], False, {})
    if frame.section != "scenes" or stop not in loops.doubtful(frame.id):
        return None
    values: Values = {clause.name: _value(play, frame, clause) for clause in loops.asked(stop)}
    tried = [scenes.was_taken(frame, choice) for choice in loops.open_choices(stop, values)]
    seen = f"seen.{frame.id}" in play.state.marks
    if not (seen or all(tried)):
        return None
    traps, escapes, _ = loops.traps(stop, values, _MAX_POSITIONS)
    caught = (trap for trap in traps if stop in trap.stops and (seen or tried or not trap.asks))
    return None if escapes else next(caught, None)


def break_out(play: Play, frame: SceneFrame, trap: Trap, overdue: bool) -> None:
    """Play the step for the last time, and end the scene without the calls that would bring it back."""
    scenes.enter_step(play, effects.of_player(play), frame)
    looping = play.content.scenes.keys() if overdue else {scene for scene, _ in trap.stops}
    play.state.due = [due for due in play.state.due if due.tick > play.tick or due.scene not in looping]
    play.tell("endless_loop", section="scenes", id=trap.stops[0][0], step=trap.stops[0][1])
    scenes.finish(play, frame)
