"""LEGACY."""

from game.activities.crafting.crafting import CRAFTING
from game.fsm.flow import LegacyFlow
from game.world.frames import Crafting

FLOW = LegacyFlow(Crafting, CRAFTING.verbs, CRAFTING.proceed)
