"""The verbs that start a craft, and those of its plan."""

from game.activities.crafting import crafting
from game.activities.crafting.events import Developed, Undeveloped
from game.activities.crafting.menu import recipe_summary
from game.activities.errand.errands import roll_for
from game.mechanics import effects, inventory, relationships, stats
from game.mechanics.arithmetic import odds_of
from game.mechanics.verbs import Slot, Verbs, section
from game.mechanics.walking import out_of_reach
from game.rules.books import TEENS_ON_MANA
from game.world.events import Roll
from game.world.frames import Crafting
from game.world.play import Play
from game.world.refs import Ref, ref

FREE_TIME = Verbs()


@FREE_TIME.add(
    "craft",
    section("recipe", "recipes"),
    time="main",
    refuse=lambda play, name: crafting.obstacle(play, play.player, play.content.recipes[name]),
    offers=lambda play: [(name,) for name in crafting.known(play, play.player)],
    heading="making",
    note=recipe_summary,
)
def craft(play: Play, name: str) -> None:
    """Make something from a recipe. You see what you lack before you start."""
    play.open(Crafting(recipe=name))


def _bearers(play: Play) -> list[str]:
    people = (ref("person", each.id) for each in (play.player, *play.students))
    return [*people, *(ref("item", item) for item in inventory.names(crafting.gear(play, play.player)))]


def _enchantments(play: Play) -> list[str]:
    return [name for name, recipe in play.content.recipes.items() if recipe.enchants]


def _cannot_enchant(play: Play, onto: str, name: str) -> str | None:
    person = Ref.parse(onto).id_if("person")
    return (person and out_of_reach(play, person)) or crafting.obstacle(
        play, play.player, play.content.recipes[name], onto
    )


def _enchantings(play: Play) -> list[tuple[str, str]]:
    """Each known enchantment, on the player or a classmate who is here."""
    names = [name for name in crafting.known(play, play.player) if play.content.recipes[name].enchants]
    people = play.player, *relationships.classmates_here(play)
    return [(ref("person", each.id), name) for each in people for name in names]


@FREE_TIME.add(
    "enchant",
    Slot("any", _bearers),
    Slot("recipe", _enchantments, "with"),
    time="main",
    refuse=_cannot_enchant,
    offers=_enchantings,
    heading="making",
)
def enchant(play: Play, onto: str, name: str) -> None:
    """Work an enchantment on yourself, a classmate or a piece of your gear."""
    play.open(Crafting(recipe=name, onto=onto))


def _cannot_develop(play: Play, name: str) -> str | None:
    recipe = play.content.recipes[name]
    if crafting.knows(play.player, recipe):
        return "You know that recipe already."
    if recipe.key_ingredient and not inventory.find(play.player.bag, recipe.key_ingredient):
        return "That one cannot be worked out without its key ingredient in front of you."
    return None


def _within_studies(play: Play) -> list[tuple[str]]:
    """The recipes of the crafts in which the player has a rank."""
    crafts = play.content.crafts.values()
    ranked = {craft.id for craft in crafts if craft.subject and stats.rank(play, play.player, craft.subject)}
    return [(name,) for name, recipe in play.content.recipes.items() if recipe.craft in ranked]


def _develop_note(play: Play, name: str) -> str:
    return f"{odds_of(play, crafting.develop_test(play, play.player, name))}; {recipe_summary(play, name)}"


def _developed(play: Play, roll: Roll, name: str) -> None:
    play.emit(Developed(name) if roll.success else Undeveloped(name))
    if roll.success:
        play.player.recipes.append(name)
    effects.twist(play, roll.band)


@FREE_TIME.add(
    "develop",
    section("recipe", "recipes"),
    time="main",
    refuse=_cannot_develop,
    offers=_within_studies,
    then=_developed,
    book=TEENS_ON_MANA,
    heading="making",
    note=_develop_note,
)
def develop(play: Play, name: str) -> None:
    """Work out a recipe that nobody has taught you. A rank in its craft helps."""
    play.spend_block("craft")
    roll_for(play, crafting.develop_test(play, play.player, name), "develop", name)
