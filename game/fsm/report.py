"""The term is over: the game rests at the report card, where there is nothing left to do."""

from game.activities.report.card import menu
from game.fsm.flow import Flow, Prompt
from game.mechanics.verbs import Verbs
from game.world.frames import Report

FLOW = Flow(Report, [], {"start": Prompt(Verbs(), menu)})
