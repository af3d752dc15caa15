"""LEGACY."""

from game.activities.confrontation.confrontation import CONFRONTATION
from game.fsm.flow import LegacyFlow
from game.minds import fighting
from game.world.frames import Confrontation

FLOW = LegacyFlow(Confrontation, CONFRONTATION.verbs, CONFRONTATION.proceed, fighting.confront)
