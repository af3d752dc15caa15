"""LEGACY."""

from game.activities.improvising.improvising import IMPROVISING
from game.fsm.flow import LegacyFlow
from game.world.frames import Improvising

FLOW = LegacyFlow(Improvising, IMPROVISING.verbs, IMPROVISING.proceed)
