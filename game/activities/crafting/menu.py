"""The plan that is shown before a craft begins, and the page of known recipes."""

from game.activities.crafting import crafting, methods
from game.content.grammar import stopped, tallied
from game.content.schema.magic import Recipe
from game.mechanics.arithmetic import power_summary
from game.mechanics.prompts import MenuBuilder
from game.rules.names import Need
from game.text import names
from game.text.menu import Menu
from game.text.names import capital, noun
from game.text.page import Page, Para, Table, item, title
from game.text.traits import trait_summary
from game.world.frames import Crafting, Method
from game.world.play import Play


def recipe_summary(play: Play, name: str) -> str:
    """Its craft, and what its products do."""
    recipe = play.content.recipes[name]
    products = [power_summary(play, play.content.items[made]) for made in dict.fromkeys(recipe.makes)]
    products += [trait_summary(play, recipe.enchants)] if recipe.enchants else []
    return "; ".join(filter(None, [noun(play, "craft", recipe.craft), *products]))


def recipe_needs(play: Play, name: str) -> str:
    """Its ingredients and its tool."""
    recipe = play.content.recipes[name]
    needs = [noun(play, "item", each) for each in (*recipe.ingredients, recipe.key_ingredient, recipe.tool) if each]
    return names.listed(tallied(needs)) or "nothing"


def recipe_details(play: Play, name: str) -> str:
    """Its summary, and what it needs."""
    return f"{stopped(recipe_summary(play, name))} Needs {stopped(recipe_needs(play, name))}"


def _readiness(play: Play, name: str) -> str:
    """Whether the ingredients are in the bag, once any of them is."""
    recipe = play.content.recipes[name]
    lacking = methods.missing(play.player, recipe)
    if len(lacking) == len(recipe.ingredients):
        return ""
    short = names.listed(tallied(noun(play, "item", each) for each in lacking)) if lacking else ""
    return f" You lack {stopped(short)}" if lacking else " You have the ingredients."


def recipes(play: Play) -> Page:
    known = crafting.known(play, play.player)
    rows = [(noun(play, "recipe", name), recipe_details(play, name) + _readiness(play, name)) for name in known]
    return (
        [title("Recipes you know (`craft` one)"), Table(rows, ("", "dim"))] if rows else [Para("You know no recipes.")]
    )


def _additions(play: Play, recipe: Recipe, method: Method) -> list[tuple[str, str, str]]:
    """A row for each thing that a recipe can need: what its lack adds to the difficulty, and whether it is lacking."""
    unmet = crafting.unmet(play, play.player, recipe, method)
    ingredients = methods.missing(play.player, recipe, method) or methods.ingredients(recipe, method)
    needs: dict[Need, tuple[str, str]] = {
        "key_ingredient": ("Key ingredient", noun(play, "item", recipe.key_ingredient)),
        "key_tool": ("Tool", noun(play, "item", recipe.tool)),
        "recipe": ("Recipe", noun(play, "recipe", recipe.id)),
        "ingredients": ("Ingredients", names.listed(tallied(noun(play, "item", each) for each in ingredients))),
        "place": ("Workshop", noun(play, "place", play.campaign.place_for(recipe.craft))),
    }
    return [
        (label, f"+{play.tables.craft_additions[need]}", f"lacking: {what}")
        if need in unmet
        else (label, "+0", f"have: {what}")
        for need, (label, what) in needs.items()
        if what
    ]


def _choices(play: Play, recipe: Recipe, method: Method) -> list[tuple[str, str, str]]:
    """A row for the aim, and for extra time and a helper if they have been chosen."""
    aim = f"{method.aim} with substitutes" if method.swaps else method.aim
    added = {name: names.signed(amount) for name, amount in methods.additions(play, recipe, method).items()}
    rows = [
        (
            "Aim",
            added["aim"],
            f"{aim}: quality {methods.quality(play, method)}%",
        )
    ]
    rows += [("Time", added["time"], "one more block")] if method.slow else []
    helper = play.state.people.get(method.helper)
    return [*rows, ("Help", added["help"], helper.called)] if helper else rows


def plan(menu: MenuBuilder, frame: Crafting) -> Menu:
    play = menu.play
    recipe = play.content.recipes[frame.recipe]
    test = crafting.test_for(play, play.player, recipe, frame.method)
    costs = [names.counted(methods.blocks(recipe, frame.method), "block"), *(["all your mana"] if recipe.mana else [])]
    rushed = "; with no rank in the craft you cannot take your time" if test.rushed else ""
    rows = [
        ("Base", str(recipe.difficulty), ""),
        *_additions(play, recipe, frame.method),
        *_choices(play, recipe, frame.method),
        ("Difficulty", str(test.target), f"costs {names.listed(costs)}{rushed}"),
    ]
    heading = title(capital(noun(play, "recipe", recipe.id)))
    return Menu([heading, item(names.fill(play, recipe.text)), Table(rows, ("", "roll", "dim"))], menu.lines())
