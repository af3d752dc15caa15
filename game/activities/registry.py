"""The one list of the activities that can be started in free time. Its order is the order of the options."""

from game.activities.campus import verbs as campus
from game.activities.casebook import hints, interviews, theory
from game.activities.crafting import verbs as crafting
from game.activities.curses import breaking, curses
from game.activities.design import verbs as design
from game.activities.exploring import exploring
from game.activities.familiars import familiars
from game.activities.gardening import gardening
from game.activities.growth import growth
from game.activities.healing import healing
from game.activities.herbalism import herbalism
from game.activities.improvising import improvising
from game.activities.infusion import infusion
from game.activities.lesson import verbs as lesson
from game.activities.practice import verbs as practice
from game.activities.projects import supplying
from game.activities.projects import verbs as projects
from game.activities.routine import verbs as routines
from game.activities.shop import packing, shop
from game.activities.social import asking, persuading, quarrels, remarks, talk
from game.activities.summoning import summoning
from game.mechanics.verbs import Verbs

_ACTIVITIES = (
    campus.FREE_TIME,
    herbalism.FREE_TIME,
    gardening.FREE_TIME,
    familiars.FREE_TIME,
    healing.FREE_TIME,
    curses.FREE_TIME,
    infusion.FREE_TIME,
    summoning.FREE_TIME,
    breaking.FREE_TIME,
    crafting.FREE_TIME,
    projects.FREE_TIME,
    supplying.FREE_TIME,
    design.FREE_TIME,
    exploring.FREE_TIME,
    practice.FREE_TIME,
    growth.FREE_TIME,
    improvising.FREE_TIME,
    lesson.FREE_TIME,
    shop.FREE_TIME,
    packing.FREE_TIME,
    persuading.FREE_TIME,
    quarrels.FREE_TIME,
    routines.FREE_TIME,
    talk.FREE_TIME,
    asking.FREE_TIME,
    remarks.FREE_TIME,
    theory.FREE_TIME,
    interviews.FREE_TIME,
    hints.FREE_TIME,
)
FREE_TIME = Verbs({name: verb for verbs in _ACTIVITIES for name, verb in verbs.items()})
