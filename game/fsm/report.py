"""LEGACY."""

from game.fsm.flow import LegacyFlow
from game.mechanics.verbs import Verbs
from game.world.frames import Report

FLOW = LegacyFlow(Report, Verbs(), lambda play, frame: play.player.id)
