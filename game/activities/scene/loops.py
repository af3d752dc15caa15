"""Telling when the player is caught in a scene that goes round for ever."""

from game.activities.scene import scenes
from game.content import ways
from game.content.conditions import Clause
from game.content.index import Campaign
from game.content.loops import Loops, Trap, Values
from game.content.schema.scripts import Choice
from game.mechanics import facts, tag_solutions, tallies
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
        steps = scenes.script(play, frame).steps.values()
        fixed = any(choice.fixed for step in steps for choice in step.choices if choice.check == clause.key)
        chance = scenes.chance(play, play.player, Choice(label="", check=clause.key, fixed=fixed), "", frame)
        return ways.HOPELESS if chance <= 0 else ways.CERTAIN if chance >= 1 else ways.UNCERTAIN
    return facts.value(play, clause)


def trap_at(play: Play, frame: SceneFrame) -> Trap | None:
    """The loop that a step about to begin is part of, if it has no way out and nothing left to try.

    Once a block is overdue, having run on and on without asking the player anything, any scene counts as one.
    """
    loops, stop = play.campaign.derived(_loops), (frame.id, frame.step)
    if play.overdue and frame.section == "scenes":
        return Trap([stop], False, {})
    if frame.section != "scenes" or stop not in loops.doubtful(frame.id):
        return None
    values: Values = {clause.name: _value(play, frame, clause) for clause in loops.asked(stop)}
    tried = [scenes.was_taken(frame, choice) for choice in loops.open_choices(stop, values)]
    seen = tallies.SEEN.of(play, frame.id)
    if not (seen or all(tried)):
        return None
    traps, escapes, _ = loops.traps(stop, values, _MAX_POSITIONS)
    caught = (trap for trap in traps if stop in trap.stops and (seen or tried or not trap.asks))
    return None if escapes else next(caught, None)
