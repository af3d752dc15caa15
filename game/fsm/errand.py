"""LEGACY."""

from game.activities.errand.free import ERRAND
from game.fsm.flow import LegacyFlow
from game.world.frames import Errand

FLOW = LegacyFlow(Errand, ERRAND.verbs, ERRAND.proceed)
