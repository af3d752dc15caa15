"""What a player at a terminal is asked to confirm: a block spent at a cost, or a likely typo."""

from collections.abc import Iterable

from game.activities.campus import campus
from game.activities.lesson import lessons
from game.activities.registry import FREE_TIME
from game.content.grammar import stopped
from game.content.problems import LIKELY_TYPO, nearest
from game.fsm.game import Game
from game.mechanics import arithmetic, rolls
from game.text import names
from game.world.events import Action
from game.world.frames import AtLiberty, Keyword


def spends_time(game: Game, action: Action) -> bool:
    """Whether an action uses up the block or sets the clock running. If its verb does not say, a copy tries it."""
    verb, play = game.verbs[action[0]], game.play
    if verb.deliberate or verb.takes_block(play, action[1:]):
        return True
    if verb.harmless or not isinstance(game.frame, AtLiberty) or play.free.spent:
        return False
    trial = Game.restore(game.campaign, game.snapshot(), quiet=True).play
    verb.run(trial, *action[1:])
    return trial.free.spent or trial.state.skip_until != play.state.skip_until


def missed_class(game: Game, action: Action) -> str:
    """For an action that spends time: a warning, if the player has a class in this block."""
    play = game.play
    session = lessons.due(play.player, play.now) if isinstance(game.frame, AtLiberty) else None
    if not session or action[0] in ("attend", "skip"):  # A skip stops for classes, or sits them.
        return ""
    return f"That takes the block, so you would miss {stopped(names.noun(play, 'course', session.course))}"


def nap(game: Game, action: Action) -> str:
    """A warning, if an action is going to bed before bedtime."""
    if action[0] != "sleep" or game.options("sleep"):
        return ""
    cost = missed_class(game, action) or "A nap takes the block."
    return f"It is not bedtime yet. {cost}"


def _mistyped(word: str, commands: Iterable[str]) -> str:
    meant = "" if " " in word else nearest(word.casefold(), [*FREE_TIME, *commands], LIKELY_TYPO)
    return f"That looks like `{meant}`, but the game is waiting for the spell's keyword." if meant else ""


def caution(game: Game, action: Action, commands: Iterable[str]) -> str:
    """What an action would cost that its own words do not say, or the command that a keyword was perhaps meant as."""
    play = game.play
    if isinstance(game.frame, Keyword):
        return "" if action in game.options() else _mistyped(action[1], commands)
    verb = game.verbs[action[0]]
    if verb.deliberate or not verb.takes_block(play, action[1:]):
        return nap(game, action)
    if warning := missed_class(game, action):
        return warning
    if happening := campus.happening(play):
        if action[-1] in happening:
            return ""
        missed = names.listed([names.noun(play, "any", what) for what in happening])
        return f"That takes the block, so you would miss {stopped(missed)}"
    if play.now.curfew and not verb.at_home:
        luck = arithmetic.odds_of(play, rolls.attribute_test(play, "luck", play.tables.curfew_level, "curfew"))
        return f"It is after curfew. Outside the dormitory you must roll to avoid a demerit ({luck})."
    return ""
