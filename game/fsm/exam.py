"""LEGACY."""

from game.activities.lesson.lessons import SITTING
from game.fsm.flow import LegacyFlow
from game.world.frames import ExamFrame

FLOW = LegacyFlow(ExamFrame, SITTING.verbs, SITTING.proceed)
