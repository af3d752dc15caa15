"""A confrontation: an engagement, then contests in turn.

In `start` whoever is set upon stands or flees, and in `turn` one side makes a move. `rolled` waits for the player's
roll, `settled` has its result, and in `narrate` the player says how it went.
"""

from game.activities.confrontation import confrontation, menu
from game.activities.confrontation.verbs import VERBS
from game.fsm.flow import NEXT, Flow, Prompt, row
from game.minds import fighting
from game.world.frames import Confrontation

FLOW = Flow(
    Confrontation,
    [
        row("start", "stand", "rolled"),
        row(["start", "turn"], "flee", "rolled"),
        row("turn", "attack", "rolled"),
        row("turn", "cast", "rolled"),
        row("rolled", NEXT, "turn", when=confrontation.faltered),
        row("rolled", NEXT, "settled", do=confrontation.settle),
        row("settled", NEXT, "narrate", when=confrontation.has_a_choice_of_flourish),
        row("settled", NEXT, "turn", do=confrontation.use_last_flourish),
        row("narrate", "choose", "turn"),
        row(["start", "turn"], NEXT, "done", when=confrontation.is_over, do=confrontation.finish),
    ],
    {
        "start": Prompt(VERBS.only("stand", "flee"), menu.moves),
        "turn": Prompt(VERBS.only("attack", "cast", "flee", "yield"), menu.moves),
        "narrate": Prompt(VERBS.only("choose"), menu.flourishes),
    },
    decider=confrontation.decider,
    mind=fighting.confront,
)
