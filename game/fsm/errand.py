"""An errand waits beneath its roll, and then hands the roll to its verb, or else to the activity that started it."""

from game.activities.registry import FREE_TIME
from game.fsm.flow import Flow, row
from game.world.frames import Errand
from game.world.play import Play

_SEQUELS = {name: sequel for verb in FREE_TIME.values() for name, sequel in verb.sequels.items()}


def has_sequel(play: Play, frame: Errand) -> bool:
    return frame.action[0] in _SEQUELS


def run_sequel(play: Play, frame: Errand) -> None:
    play.close()
    _SEQUELS[frame.action[0]](play, frame.roll, *frame.action[1:])


def hand_back_roll(play: Play, frame: Errand) -> None:
    play.close(frame.result, frame.roll)


FLOW = Flow(
    Errand,
    [
        row("start", "next", "done", when=has_sequel, do=run_sequel),
        row("start", "next", "done", do=hand_back_roll),
    ],
)
