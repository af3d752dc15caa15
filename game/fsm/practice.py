"""LEGACY."""

from game.activities.growth.growth import KEYWORD
from game.fsm.flow import LegacyFlow
from game.world.frames import Keyword

FLOW = LegacyFlow(Keyword, KEYWORD.verbs, KEYWORD.proceed)
