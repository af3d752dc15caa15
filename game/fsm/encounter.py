"""An encounter, from first sight to aftermath. It asks nothing itself.

Once the foes are `sighted`, `parley` waits for the scene that offers ways round them, and `fought` for the fight or
confrontation.
"""

from game.activities.encounter import encounters
from game.fsm.flow import NEXT, Flow, row
from game.world.frames import EncounterFrame

FLOW = Flow(
    EncounterFrame,
    [
        row("start", NEXT, "done", when=encounters.nobody_to_meet, do=encounters.call_off),
        row("start", NEXT, "sighted", do=encounters.sight),
        row("sighted", NEXT, "done", when=encounters.truce_holds, do=encounters.pass_by),
        row("sighted", NEXT, "parley", when=encounters.has_ways_round, do=encounters.offer_ways_round),
        row("sighted", NEXT, "fought", do=encounters.fight),
        row("parley", NEXT, "done", when=encounters.found_a_way_round, do=encounters.end_in_peace),
        row("parley", NEXT, "fought", do=encounters.fight),
        row("fought", NEXT, "done", do=encounters.aftermath),
    ],
)
