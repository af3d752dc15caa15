"""The guards and callbacks of the scene machine."""

from game.activities.attempt import attempts
from game.activities.scene import events, loops, scenes, verbs
from game.content.index import FIGHT
from game.mechanics import effects, tallies
from game.world.frames import EncounterFrame, SceneFrame
from game.world.play import Play


def leads_nowhere(play: Play, frame: SceneFrame) -> bool:
    return not frame.step


def finish(play: Play, frame: SceneFrame) -> None:
    if frame.section == "scenes":
        tallies.SEEN.add(play, frame.id)
        play.emit(events.SceneOver(id=frame.id))
    play.close("fail" if frame.failed else "pass")


def loops_for_ever(play: Play, frame: SceneFrame) -> bool:
    return loops.trap_at(play, frame) is not None


def break_out(play: Play, frame: SceneFrame) -> None:
    """Play the step for the last time, and end the scene without the calls that would bring it back."""
    trap = loops.trap_at(play, frame)
    assert trap is not None
    enter_step(play, frame)
    looping = play.content.scenes.keys() if play.overdue else {scene for scene, _ in trap.stops}
    play.state.due = [due for due in play.state.due if due.tick > play.tick or due.scene not in looping]
    play.emit(events.EndlessLoop(section="scenes", id=trap.stops[0][0], step=trap.stops[0][1]))
    finish(play, frame)


def enter_step(play: Play, frame: SceneFrame) -> None:
    scenes.enter_step(play, effects.of_player(play), frame)


def _automatic(play: Play, frame: SceneFrame) -> str:
    if not any(choice.automatic for choice in scenes.step_of(play, frame).choices):
        return ""
    return next((key for key, choice in scenes.unlocked(play) if choice.automatic), "")


def has_automatic_choice(play: Play, frame: SceneFrame) -> bool:
    return bool(_automatic(play, frame))


def take_automatic_choice(play: Play, frame: SceneFrame) -> None:
    verbs.choose(play, _automatic(play, frame), "")


def has_open_choice(play: Play, frame: SceneFrame) -> bool:
    return bool(scenes.unlocked(play))


def pass_over(play: Play, frame: SceneFrame) -> None:
    frame.step = scenes.pass_over(play, play.player, frame, scenes.step_of(play, frame))


def is_sure(play: Play, frame: SceneFrame) -> bool:
    """Whether the choice just made takes no means, roll or fight."""
    choice = scenes.chosen(play, frame)
    return not (choice.tag or choice.check or choice.encounter)


def needs_no_means(play: Play, frame: SceneFrame) -> bool:
    return not scenes.chosen(play, frame).tag


def note_means(play: Play, frame: SceneFrame) -> None:
    if frame.roll:
        scenes.note_means(play, play.player, scenes.chosen(play, frame), frame.roll)


def means_worked(play: Play, frame: SceneFrame) -> bool:
    return frame.result == "pass"


def start_check_or_fight(play: Play, frame: SceneFrame) -> None:
    choice = scenes.chosen(play, frame)
    if choice.check:
        attempts.begin(play, scenes.check_of(play, play.player, choice, frame))
    elif choice.encounter:
        play.open(EncounterFrame(encounter=choice.encounter, who=frame.who))


def follow_branch(play: Play, frame: SceneFrame) -> None:
    choice = scenes.chosen(play, frame)
    passed, band = frame.result == "pass" and choice is not FIGHT, frame.roll.band if frame.roll else ""
    frame.step = scenes.resolve_choice(play, effects.of_player(play), frame, choice, passed, band)
    frame.choice, frame.labels = "", []
