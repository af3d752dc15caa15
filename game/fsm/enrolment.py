"""LEGACY."""

from game.activities.enrolment.enrolment import ENROLMENT
from game.fsm.flow import LegacyFlow
from game.world.frames import Enrolment

FLOW = LegacyFlow(Enrolment, ENROLMENT.verbs, ENROLMENT.proceed)
