"""LEGACY."""

from game.activities.combat import actions  # noqa: F401
from game.activities.combat.turns import FIGHT
from game.fsm.flow import LegacyFlow
from game.minds import fighting
from game.world.frames import Fight

FLOW = LegacyFlow(Fight, FIGHT.verbs, FIGHT.proceed, fighting.choose)
