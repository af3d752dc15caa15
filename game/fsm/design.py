"""LEGACY."""

from game.activities.design.designer import DESIGNING
from game.fsm.flow import LegacyFlow
from game.world.frames import Designing

FLOW = LegacyFlow(Designing, DESIGNING.verbs, DESIGNING.proceed)
