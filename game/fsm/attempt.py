"""LEGACY."""

from game.activities.attempt.attempts import ATTEMPT
from game.fsm.flow import LegacyFlow
from game.world.frames import Attempt

FLOW = LegacyFlow(Attempt, ATTEMPT.verbs, ATTEMPT.proceed)
