"""The player's answers to the questions of an attempt."""

from game.activities.attempt import attempts, menu
from game.mechanics import relationships, rolls
from game.mechanics.speech import Speech
from game.mechanics.verbs import NO, NUMBER, YES, Slot, Verbs
from game.world.frames import Attempt
from game.world.play import Play

VERBS = Verbs()
HELPERS_LISTED = 3


@VERBS.add("roll", note=menu.chance)
def roll_now(play: Play) -> None:
    """Roll the die."""
    attempts.throw(play, play.player, play.top(Attempt))


@VERBS.add("take time", note=menu.take_time_note)
def take_time(play: Play) -> None:
    """Take half the die instead of rolling it."""
    attempts.throw(play, play.player, play.top(Attempt), take_time=True)


@VERBS.add("reroll", also=YES, note=menu.reroll_note)
def reroll(play: Play) -> None:
    """Roll a failed check again, and be exhausted on the next roll."""
    attempts.throw_again(play, play.player, play.top(Attempt))


@VERBS.add(
    "spend",
    NUMBER,
    refuse=lambda play, n: f"You have {play.player.essence} essence." if int(n) > play.player.essence else None,
    offers=lambda play: [(str(amount),) for amount in reversed(attempts.worthwhile(play, play.top(Attempt)))],
    note=menu.spend_note,
)
def spend(play: Play, amount: str) -> None:
    """Spend essence to raise a cast."""
    rolls.boost(play, attempts.roll_of(play.top(Attempt)), play.player, int(amount))


@VERBS.add(
    "borrow",
    Slot("person", attempts.helpers, "from"),
    offers=lambda play: [(name,) for name in attempts.helpers(play)[:HELPERS_LISTED]],
    note=menu.borrow_note,
)
def borrow(play: Play, name: str) -> None:
    """Spend all your essence, and ask a classmate to add theirs."""
    frame, helper = play.top(Attempt), play.person(name)
    if why := attempts.reluctance(play, helper):
        relationships.refuse(play, helper, "lend", why)
    else:
        roll, amount = attempts.roll_of(frame), attempts.loan(play, frame, helper)
        if play.player.essence:
            rolls.boost(play, roll, play.player, play.player.essence)
        play.emit(Speech(who=name, mood="lend"))
        rolls.boost(play, roll, helper, amount, "help")
    frame.refused.append(name)


@VERBS.add("accept", also=NO, note=menu.accept_note)
def accept(play: Play) -> None:
    """Let the roll stand."""
