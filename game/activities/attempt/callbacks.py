"""The guards and callbacks of the attempt machine."""

from game.activities.attempt import attempts
from game.mechanics import rolls
from game.world.frames import Attempt
from game.world.play import Play


def _could_take_time(play: Play, frame: Attempt) -> bool:
    return rolls.may_take_time(frame.test) and not play.state.forced and attempts.time_could_do(play, frame.test)


def _time_is_plainly_better(play: Play, frame: Attempt) -> bool:
    """It is likelier and safer, and a high roll would win nothing more."""
    player, test = play.player, frame.test
    return not test.stakes and rolls.chance(play, player, test, True) >= rolls.chance(play, player, test)


def pace_matters(play: Play, frame: Attempt) -> bool:
    return _could_take_time(play, frame) and not _time_is_plainly_better(play, frame)


def roll_at_best_pace(play: Play, frame: Attempt) -> None:
    attempts.throw(play, play.player, frame, _could_take_time(play, frame))


def may_reroll(play: Play, frame: Attempt) -> bool:
    return not frame.forced and attempts.may_reroll(play, play.player, frame)


def essence_could_help(play: Play, frame: Attempt) -> bool:
    if frame.forced or not attempts.may_spend(frame):
        return False
    return bool(attempts.worthwhile(play, frame) or attempts.helpers(play))


def lent_all_that_helps(play: Play, frame: Attempt) -> bool:
    """The last classmate asked has agreed, and nobody else could add anything."""
    return not attempts.reluctance(play, play.person(frame.refused[-1])) and not attempts.helpers(play)


def let_it_stand(play: Play, frame: Attempt) -> None:
    roll = attempts.conclude(play, play.player, frame)
    play.close("pass" if roll.success else "fail", roll)
