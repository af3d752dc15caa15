"""How the questions of an attempt are put, with the odds of each answer."""

from game.activities.attempt import attempts
from game.mechanics import arithmetic, rolls
from game.mechanics.arithmetic import percent
from game.mechanics.prompts import MenuBuilder
from game.text import names
from game.text.menu import Menu
from game.text.page import Page, item
from game.world.frames import Attempt
from game.world.play import Play

_RESULTS = {
    "unaffected": "nobody is hurt", "inconvenienced": "no hurt, only lost balance", "moderate": "a moderate hurt",
    "significant": "a significant hurt", "grave": "a grave hurt", "riposte": "a riposte",
    "inconsequential": "no harm done", "impressive": "impressive, for a small benefit",
    "flawless": "flawless, for a benefit",
}  # fmt: skip


def spend_note(play: Play, amount: str) -> str:
    roll = attempts.roll_of(play.top(Attempt))
    passes, result = attempts.result_with(play, roll, int(amount))
    verdict = "" if roll.success else "passes" if passes else "still fails"
    return ": ".join(filter(None, [verdict, _RESULTS.get(result, result)]))


def borrow_note(play: Play, name: str) -> str:
    helper, own = play.person(name), play.player.essence
    amount = attempts.loan(play, play.top(Attempt), helper)
    spent = f"your {own} essence and {amount} of theirs" if own else f"{amount} of their essence"
    willing = "unlikely to agree" if attempts.reluctance(play, helper) else "willing"
    return f"{spent}; {spend_note(play, str(own + amount))}; {willing}"


def chance(play: Play, take_time: bool = False) -> str:
    return percent(rolls.chance(play, play.player, play.top(Attempt).test, take_time))


def take_time_note(play: Play) -> str:
    """Where half the die cannot pass by itself, says how much essence would have to make up."""
    test, player = play.top(Attempt).test, play.player
    short = test.target - rolls.sides(player, test) // 2 - rolls.bonus(play, player, test)
    if short > 0 and not test.magic:
        return f"half the die: {short} short, for essence or help to make up"
    return f"half the die: {chance(play, take_time=True)}"


def accept_note(play: Play) -> str:
    frame = play.top(Attempt)
    earns = frame.roll and rolls.earns_essence(play, play.player, frame.test, frame.roll)
    return f"+{play.tables.essence_per_failure} essence for failing" if earns else ""


def reroll_note(play: Play) -> str:
    return f"{chance(play)}, then {names.signed(play.tables.exhaustion)} on your next roll"


def pace(menu: MenuBuilder, frame: Attempt) -> Menu:
    test = frame.test
    dice = f"{names.stat(test.stat)} d{rolls.sides(menu.play.player, test)} against {test.target}."
    return Menu([item(dice, "roll")], menu.lines())


def reroll(menu: MenuBuilder, frame: Attempt) -> Menu:
    return Menu([], menu.lines())


def essence(menu: MenuBuilder, frame: Attempt) -> Menu:
    amounts = [menu.line(action, f"Spend {action[1]} essence") for action in menu.options("spend")]
    play = menu.play
    above: Page = [arithmetic.roll_line(play, attempts.roll_of(frame))]
    lesson = (
        f"Essence is magic in reserve: each point adds {play.tables.essence_bonus} to a cast. Failing one earns more."
    )
    return Menu(above, amounts + menu.lines("borrow", "accept"), below=lesson if play.now.week == 1 else "")
