"""Making what a project's job needs and handing it in, as one command."""

from typing import cast

from game.activities.crafting import crafting, methods
from game.activities.projects import projects
from game.activities.projects import verbs as jobs
from game.activities.projects.verbs import idle, open_jobs
from game.activities.shop import shop
from game.content.schema.magic import Recipe
from game.mechanics import rolls
from game.mechanics.arithmetic import percent
from game.mechanics.verbs import Slot, Verbs, words
from game.mechanics.walking import walk_to
from game.rules.names import AIMS, Aim
from game.text import names
from game.world.frames import Crafting, Method
from game.world.play import Play

FREE_TIME = Verbs()


def _recipes(play: Play) -> dict[str, Recipe]:
    """Each open job that takes something crafted, and the recipe for it."""
    found = {name: projects.recipe_for(play.content, project.jobs[name]) for name, project in open_jobs(play).items()}
    return {name: recipe for name, recipe in found.items() if recipe}


def _bill(play: Play, recipe: Recipe) -> int:
    """What the missing ingredients would cost, if they can all be bought and paid for now."""
    price = crafting.bill(play, crafting.shopping_list(play, play.player, recipe))
    return price if price <= play.player.money and not shop.closed(play) else 0


def outlook(play: Play, name: str) -> str:
    """What a job would add at each aim, with the odds of making its thing in the workshop, and what that lacks."""
    player, recipe, project = play.player, _recipes(play)[name], open_jobs(play)[name]
    price, skill = _bill(play, recipe), crafting.maker_skill(play, player, recipe)
    seen_to = ("place", "ingredients") if price else ("place",)
    needs = [need for need in crafting.unmet(play, player, recipe) if need not in seen_to]
    aims = []
    for method in (Method(aim=aim) for aim in AIMS):
        gain = projects.worth(play, project, name, skill, methods.quality(play, method))
        chance = rolls.best_chance(play, player, crafting.test_for(play, player, recipe, method, needs))
        aims.append(f"{method.aim} {projects.decimal(gain)} ({percent(chance)})")
    lacking = names.listed([names.noun(play, "item", each) for each in methods.missing(player, recipe)])
    parts = [", ".join(aims), *([names.counted(recipe.blocks, "block")] if recipe.blocks > 1 else [])]
    if lacking:
        parts.append(f"{names.pennies(price)} for {lacking}" if price else f"lacking {lacking}")
    return "; ".join(parts)


@FREE_TIME.add(
    "supply",
    Slot("word", _recipes),
    words(*AIMS).after("", optional=True),
    time="main",
    barred=idle,
    refuse=lambda play, name, aim: crafting.obstacle(play, play.player, _recipes(play)[name]),
    heading="making",
    note=lambda play, name, aim="": outlook(play, name),
)
def supply(play: Play, name: str, aim: str) -> None:
    """Make a job's thing in its workshop and hand it in. Add an aim, such as `fine`, to shop and start at once."""
    recipe = _recipes(play)[name]
    walk_to(play, recipe.craft)
    if aim:
        crafting.restock(play, play.player, recipe)
    planned = bool(aim) and not crafting.unmet(play, play.player, recipe)
    play.open(Crafting(recipe=recipe.id, method=Method(aim=cast(Aim, aim or "plain")), job=name, planned=planned))


def is_planned(play: Play, frame: Crafting) -> bool:
    return frame.planned


def hand_in(play: Play, frame: Crafting) -> None:
    """Do the job that a craft was for, if it succeeded and the job can still be done."""
    contribute = jobs.FREE_TIME["contribute"]
    if frame.job and frame.roll and frame.roll.success and contribute.refusal(play, (frame.job,)) is None:
        contribute.run(play, frame.job)
