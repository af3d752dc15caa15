"""What a player at a terminal is warned of before a block is spent."""

from game.fsm.game import Game
from game.school import campus, lessons, rolls
from game.text import arithmetic, names
from game.world.events import Action
from game.world.frames import Break

_MEANT = ("attend", "skip", "wait", "sleep", "join")
"""Verbs that nobody types without knowing that time will pass."""


def takes_block(game: Game, action: Action) -> bool:
    if action[0] == "do":
        kind, _, name = action[1].partition(":")
        return kind == "pastime" or game.campaign.content.scenes[name].takes_block
    return isinstance(game.frame, Break) and (bool(game.verbs[action[0]].time) or action[0] in ("eat", "recall"))


def caution(game: Game, action: Action) -> str:
    """What an action would cost that its own words do not say."""
    play = game.play
    if action[0] in _MEANT or not takes_block(game, action):
        return ""
    if session := lessons.due(play.player, play.now):
        return f"That takes the block, so you would miss {names.noun(play, 'course', session.course)}."
    if happening := campus.happening(play):
        missed = names.listed([names.noun(play, "any", what) for what in happening])
        return f"That takes the block, so you would miss {missed}."
    if play.now.curfew and action[0] != "rest":
        luck = arithmetic.odds_of(play, rolls.attribute_test(play, "luck", play.tables.curfew_level, "curfew"))
        return f"It is after curfew. Outside the dormitory you need luck to avoid a demerit ({luck})."
    return ""
