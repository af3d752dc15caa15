"""LEGACY."""

from game.activities.lesson.lessons import CLASS
from game.fsm.flow import LegacyFlow
from game.world.frames import LessonFrame

FLOW = LegacyFlow(LessonFrame, CLASS.verbs, CLASS.proceed)
