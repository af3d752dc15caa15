"""LEGACY."""

from game.activities.encounter.encounters import MEETING
from game.fsm.flow import LegacyFlow
from game.world.frames import EncounterFrame

FLOW = LegacyFlow(EncounterFrame, MEETING.verbs, MEETING.proceed)
