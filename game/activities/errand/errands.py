"""Starting an action that needs a roll."""

from game.activities.attempt import attempts
from game.world.frames import Errand, Test
from game.world.play import Play


def roll_for(play: Play, test: Test, *action: str) -> None:
    """Roll, with all the usual questions. If the action is a verb's, its `then` gets the roll and the arguments."""
    play.open(Errand(action=action))
    attempts.begin(play, test)
