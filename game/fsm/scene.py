"""LEGACY."""

from game.activities.scene.scenes import PASSAGE
from game.fsm.flow import LegacyFlow
from game.world.frames import SceneFrame

FLOW = LegacyFlow(SceneFrame, PASSAGE.verbs, PASSAGE.proceed)
