"""The one list of the activities that can be started in free time. Its order is the order of the options."""

from game.activities.campus import campus
from game.activities.chores import chores
from game.activities.crafting import crafting
from game.activities.curses import curses
from game.activities.design import designer
from game.activities.exploring import exploring
from game.activities.growth import growth
from game.activities.improvising import improvising
from game.activities.lesson import lessons
from game.activities.routine import routines
from game.activities.shop import packing
from game.activities.social import persuading, quarrels, talk
from game.mechanics.verbs import Verbs

_ACTIVITIES = (
    campus.FREE_TIME,
    chores.FREE_TIME,
    curses.FREE_TIME,
    crafting.FREE_TIME,
    designer.FREE_TIME,
    exploring.FREE_TIME,
    growth.FREE_TIME,
    improvising.FREE_TIME,
    lessons.FREE_TIME,
    packing.FREE_TIME,
    persuading.FREE_TIME,
    quarrels.FREE_TIME,
    routines.FREE_TIME,
    talk.FREE_TIME,
)
FREE_TIME = Verbs({name: verb for verbs in _ACTIVITIES for name, verb in verbs.items()})
