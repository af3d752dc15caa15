"""How a classmate, or the player's routine, goes about a recipe."""

from msgspec.structs import replace

from game.activities.crafting import crafting, methods
from game.content.schema.magic import Recipe
from game.mechanics import rolls
from game.rules.names import AIMS
from game.world.frames import Method
from game.world.person import Person
from game.world.play import Play


def expected_quality(play: Play, person: Person, recipe: Recipe, method: Method) -> float:
    """The product's quality times the chance of making it."""
    test = crafting.test_for(play, person, recipe, method)
    return rolls.best_chance(play, person, test) * methods.quality(play, method)


def _best_aim(play: Play, person: Person, recipe: Recipe, method: Method) -> tuple[Method, float]:
    """An aim changes only the roll's target and the product's quality, so the rest is worked out once."""
    needs, best, most = crafting.unmet(play, person, recipe, method), method, -1.0
    test = crafting.test_for(play, person, recipe, method, needs)
    added = rolls.bonus(play, person, test)
    for aim in AIMS:
        aimed = replace(method, aim=aim)
        test.target = crafting.target_for(play, recipe, aimed, needs)
        worth = rolls.best_chance(play, person, test, added) * methods.quality(play, aimed)
        if round(worth, 6) > round(most, 6):
            best, most = aimed, worth
    return best, most


def best_aim(play: Play, person: Person, recipe: Recipe, method: Method) -> Method:
    """The same method, with the aim that is worth most on average."""
    return _best_aim(play, person, recipe, method)[0]


def choose_method(play: Play, person: Person, recipe: Recipe) -> Method:
    """A classmate's method. They use what they carry, and a best friend who happens to be there."""
    play.npc_decisions += 1
    friend = play.others.get(person.friend)
    helping = friend and friend.place == person.place and friend.doing in ("roam", "seek")
    method = Method(helper=person.friend if friend and helping and methods.can_help(play, friend, recipe) else "")
    ways = [method]
    if swaps := {original: item for item, original in methods.substitutes(play, person, recipe, sold=False).items()}:
        ways.append(replace(method, swaps=swaps))
    if play.tick + 1 < play.campaign.ticks:
        following = play.campaign.moment(play.tick + 1)
        if following.block.kind == "main" and not (following.classes or following.curfew):
            ways.append(replace(method, slow=True))
    aimed = (_best_aim(play, person, recipe, way) for way in ways)
    return max(aimed, key=lambda each: each[1] / methods.blocks(recipe, each[0]))[0]
