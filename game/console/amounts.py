"""How many of something a loose line asks for: `max out healing`, `plant two turnips`."""

from collections.abc import Iterable, Iterator
from itertools import pairwise, takewhile

from game.console.gist import Gist
from game.console.lexicon import Lexicon
from game.console.patterns import Words
from game.console.readings import Parsed, Which, is_action
from game.fsm.game import Game
from game.mechanics.verbs import Verb
from game.world.events import Action
from game.world.play import Play

_MOST = 100


def asked_for(play: Play, verb: Verb, gist: Gist, named: list[str] | None) -> str:
    """The line's number or, if that is a level to reach (`train healing to 20`), the way still to go."""
    if verb.level and named and ("to", gist.number) in pairwise(gist.words):
        return str(int(gist.number) - verb.level(play, named[0]))
    return gist.number


def repeated(game: Game, verb: Verb, actions: Iterable[Action], times: int = _MOST) -> Iterator[Action]:
    """Each action that is allowed. One that uses up an item comes as often as a copy of the game allows it."""
    if verb.slots[0].kind != "item":
        yield from (action for action in actions if not game.refusal(action))
        return
    trial = Game.restore(game.campaign, game.snapshot(), quiet=True)
    for action in actions:
        for _ in range(times):
            if trial.refusal(action):
                break
            trial.apply(action)
            yield action


def lines(lexicon: Lexicon, actions: Iterable[Action]) -> list[Words]:
    return [tuple(lexicon.command(action).split()) for action in actions]


def applied(lexicon: Lexicon, verb: Verb, gist: Gist, found: Parsed) -> Parsed:
    """What was found, but with the greatest number allowed, or repeated if its verb takes no number."""
    game = lexicon.game
    if is_action(found) and gist.wants_most and verb.slots[-1].kind == "number":
        greater = ((*found[:-1], str(number)) for number in range(2, _MOST + 1))
        return [found, *takewhile(lambda action: not game.refusal(action), greater)][-1]
    if verb.takes_all and (gist.number or gist.wants_most):
        named = [found] if is_action(found) else found.candidates if isinstance(found, Which) else []
        if named and (gist.wants_most or not named[1:]):
            first, *rest = list(repeated(game, verb, named, int(gist.number or _MOST))) or named
            return Which([first], doubted=True, then=tuple(lines(lexicon, rest)))
    return found
