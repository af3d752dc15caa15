"""A fight on a map, one fighter's turn at a time.

In `start` a turn is about to begin, and foes show their next moves. In `act` the fighter spends AP, until
they run out or pass.
"""

from functools import partial

from game.activities.combat import menu, turns
from game.activities.combat.verbs import VERBS
from game.fsm.flow import NEXT, Flow, Prompt, row
from game.minds import intents, tactician
from game.world.frames import Fight

FLOW = Flow(
    Fight,
    [
        row("start", NEXT, "done", when=turns.is_decided, do=turns.finish),
        row("start", NEXT, "done", when=turns.has_dragged_on, do=turns.finish),
        row("start", NEXT, "start", when=turns.is_out, do=turns.end_turn),
        row("start", NEXT, "act", before=intents.declare, do=turns.start_turn),
        row("act", NEXT, "done", when=turns.is_decided, do=turns.finish),
        row("act", NEXT, "start", unless=turns.can_act, do=turns.end_turn),
        row("act", "pass", "start", do=turns.end_turn),
    ],
    {"act": Prompt(VERBS, partial(menu.turn, tactician.best_moves))},
    decider=turns.whose_turn,
    mind=tactician.choose,
)
