"""The choices in a piece of work: substitutes, the quality aimed for, extra time and a helper."""

from game.activities.lesson import lessons
from game.content.schema.magic import Recipe
from game.mechanics import inventory, relationships, stats
from game.world.frames import Method
from game.world.person import Person
from game.world.play import Play
from game.world.records import Cooldown

PLAIN = Method()
_ASSISTED = Cooldown("assist")


def ingredients(recipe: Recipe, method: Method) -> list[str]:
    return [method.swaps.get(item, item) for item in recipe.ingredients]


def missing(person: Person, recipe: Recipe, method: Method = PLAIN) -> list[str]:
    """An ingredient is listed once for each that is lacking."""
    lacking = ingredients(recipe, method)
    for held in person.bag:
        if held.item in lacking:
            for _ in range(min(held.count, lacking.count(held.item))):
                lacking.remove(held.item)
    return lacking


def substitutes(play: Play, person: Person, recipe: Recipe, sold: bool = True) -> dict[str, str]:
    """What could stand in for a lacking ingredient, and for which. Things carried come before any things sold."""
    found: dict[str, str] = {}
    if lacking := missing(person, recipe):
        for name in (*inventory.names(person.bag), *(play.campaign.wares if sold else ())):
            for original in play.content.items[name].replaces:
                if original in lacking and name not in recipe.ingredients:
                    found.setdefault(name, original)
    return found


def quality(play: Play, method: Method) -> int:
    """What the product will be, in per cent of a plain one."""
    tables = play.tables
    return max(1, tables.aim_quality[method.aim] - tables.substitute_quality * len(method.swaps))


def blocks(recipe: Recipe, method: Method) -> int:
    return recipe.blocks + method.slow


def help_from(play: Play, helper: Person, recipe: Recipe) -> int:
    """What a helper takes off the difficulty. They need a rank in the craft, if it has ranks."""
    subject = play.content.crafts[recipe.craft].subject
    rank = stats.rank(play, helper, subject) if subject else 1
    return rank and rank + play.tables.helper_bonus


def additions(play: Play, recipe: Recipe, method: Method) -> dict[str, int]:
    """What the aim, the time and the helper each add to the difficulty."""
    helper = play.state.people.get(method.helper)
    return {
        "aim": play.tables.aim_additions[method.aim],
        "time": play.tables.slow_addition * method.slow,
        "help": -help_from(play, helper, recipe) if helper else 0,
    }


def can_help(play: Play, helper: Person, recipe: Recipe) -> bool:
    """Whether a classmate is able, at liberty, and has not helped anybody lately."""
    taken = helper.busy or helper.doing in ("sleep", "detention", "event", "duel") or lessons.due(helper, play.now)
    rested = relationships.awake(play, helper) and _ASSISTED.ready(play, helper)
    return not taken and rested and help_from(play, helper, recipe) > 0


def enlist(play: Play, person: Person, helper: Person) -> None:
    """The helper gives up their block, and counts it as a favour."""
    helper.doing, helper.about, helper.place = "company", person.id, person.place
    _ASSISTED.start(play, helper, days=play.minds.assist_rest_days)
    relationships.bond(play, person, helper, -play.minds.favour_cost)
