"""Crafting: what is lacking, what that adds to the difficulty, and what comes of the attempt."""

from game.activities.attempt import attempts
from game.activities.errand.errands import roll_for
from game.activities.shop import packing
from game.content.grammar import counted
from game.content.schema.magic import Recipe
from game.mechanics import effects, inventory, relationships, rolls, stats
from game.mechanics.effects import Setting
from game.mechanics.verbs import NO, YES, Activity, Slot, Verbs, phase_is, section
from game.mechanics.walking import out_of_reach, walk_to
from game.rules import casts
from game.rules.names import Need
from game.world.events import Roll
from game.world.frames import BlockFrame, Crafting, Test
from game.world.person import PLAYER, Held, Person
from game.world.play import Play

FREE_TIME = Verbs()
CRAFTING = Activity()


def knows(person: Person, recipe: Recipe) -> bool:
    return recipe.common or recipe.id in person.recipes


def known(play: Play, person: Person) -> list[str]:
    recipes = play.content.recipes
    return play.campaign.common_recipes + [name for name in person.recipes if not recipes[name].common]


def missing_ingredients(person: Person, recipe: Recipe) -> list[str]:
    """An ingredient is listed once for each that is lacking."""
    lacking = list(recipe.ingredients)
    for held in person.bag:
        if held.item in lacking:
            for _ in range(min(held.count, lacking.count(held.item))):
                lacking.remove(held.item)
    return lacking


def in_workshop(play: Play, person: Person, recipe: Recipe) -> bool:
    workshops = play.campaign.offering(recipe.craft)
    return not workshops or play.is_at(person, workshops)


def unmet(play: Play, person: Person, recipe: Recipe) -> list[Need]:
    lacking: dict[Need, object] = {
        "key_ingredient": recipe.key_ingredient and not inventory.find(person.bag, recipe.key_ingredient),
        "key_tool": recipe.tool and not inventory.find(person.bag, recipe.tool),
        "recipe": not knows(person, recipe),
        "ingredients": missing_ingredients(person, recipe),
        "place": not in_workshop(play, person, recipe),
    }
    return [need for need, lacks in lacking.items() if lacks]


def test_for(play: Play, person: Person, recipe: Recipe, needs: list[Need] | None = None) -> Test:
    """Without a rank in the craft it is a reaction."""
    craft = play.content.crafts[recipe.craft]
    needs = unmet(play, person, recipe) if needs is None else needs
    target = casts.craft_difficulty(play.tables, recipe.difficulty, needs)
    if not craft.subject:
        return rolls.skill_test(play, craft.skill, "craft", target)
    return Test(
        rule="cast", stat=recipe.die, target=target, reason="craft", subjects=(craft.subject,), craft=True,
        rushed=not stats.rank(play, person, craft.subject),
    )  # fmt: skip


def _gear(play: Play, person: Person) -> list[Held]:
    return [held for held in person.bag if play.content.items[held.item].kind in ("gear", "tool")]


def enchantable(play: Play, person: Person, onto: str = "") -> Held | None:
    """The piece of gear that an enchantment would go on: the one named, the first that has none, or the first."""
    gear = [held for held in _gear(play, person) if onto in ("", f"item:{held.item}")]
    return min(gear, key=lambda held: held.fades, default=None)


def _lay_enchantment(play: Play, person: Person, trait: str, skill: int, onto: str) -> None:
    days = (play.content.traits[trait].days or 1) + skill // play.tables.skill_per_enchanted_day
    if bearer := play.state.people.get(onto.removeprefix("person:") if onto.startswith("person:") else ""):
        play.tell("enchanted_person", who=bearer.id, trait=trait, number=days)
        stats.gain_trait(play, bearer, trait, days)
        if bearer is not person:
            relationships.deed(play, "help", person, bearer)
    elif held := enchantable(play, person, onto):
        inventory.enchant(play, person, held, trait, days)
        play.tell_of(person, "enchanted", item=held.item, trait=trait, number=days)


def conclude(play: Play, person: Person, recipe: Recipe, roll: Roll, onto: str = "") -> None:
    """Use up or spoil the ingredients, pay any mana, and hand over the product."""
    spoiled = casts.spoils(play.tables, roll.total - roll.target)
    items: list[str] = []
    for item in (*recipe.ingredients, recipe.key_ingredient):
        if inventory.count(person.bag, item) > items.count(item):
            items.append(item)
    for item in items if roll.success or spoiled else ():
        if held := inventory.find(person.bag, item):
            inventory.split(person, held)
    result = "crafted" if roll.success else "spoiled" if spoiled else "craft_failed"
    play.tell_of(person, result, recipe=recipe.id, items=items)
    if recipe.mana:
        person.drained = True
        play.tell_of(person, "drained")
    if not roll.success:
        return
    skill = play.content.crafts[recipe.craft].skill
    rolls.use_skill(play, person, skill)
    for item in recipe.makes:
        inventory.give(play, person, item, person.skills[skill])
    if recipe.enchants:
        _lay_enchantment(play, person, recipe.enchants, person.skills[skill], onto)


def obstacle(play: Play, person: Person, recipe: Recipe, onto: str = "") -> str | None:
    """Why someone cannot so much as try a recipe."""
    if recipe.mana and person.drained:
        return "That takes mana, and you have none until you rest."
    if recipe.enchants and not onto and not enchantable(play, person):
        return "You are carrying no gear to enchant."
    return None


def _worker(play: Play, person: Person) -> BlockFrame | Person:
    """Whatever keeps count of the blocks that someone owes to their work."""
    return play.free if person is play.player else person


def start_work(play: Play, person: Person, recipe: Recipe) -> Test:
    """Commit to as many blocks as the recipe takes, and return the roll to make."""
    _worker(play, person).busy = recipe.blocks - 1
    return test_for(play, person, recipe)


def keep_working(play: Play, person: Person) -> bool:
    """Whether a long piece of work takes this block. Short blocks go to it, but do not count toward it."""
    worker = _worker(play, person)
    if not worker.busy:
        return False
    if play.now.block.kind != "short":
        worker.busy -= 1
        play.tell_of(person, "still_working")
    return True


def abandon_work(play: Play, person: Person) -> None:
    _worker(play, person).busy = 0


def finish_work(play: Play, setting: Setting, recipe: Recipe, roll: Roll, onto: str = "") -> None:
    """All that comes of the roll: the recipe's own outcome, the product and a twist."""
    effects.undergo(play, setting, recipe.passed if roll.success else recipe.failed)
    conclude(play, setting.person, recipe, roll, onto)
    if roll.success and setting.person is play.player:
        play.mark(f"made.{recipe.id}")
    effects.twist(play, roll.band, setting=setting)


@FREE_TIME.add(
    "craft",
    section("recipe", "recipes"),
    time="main",
    refuse=lambda play, name: obstacle(play, play.player, play.content.recipes[name]),
    offers=lambda play: [(name,) for name in known(play, play.player)],
)
def craft(play: Play, name: str) -> None:
    """Brew, enchant, build, cook or appeal. You see what you lack before you start."""
    play.open(Crafting(recipe=name, state="plan"))


def _bearers(play: Play) -> list[str]:
    people = (f"person:{each.id}" for each in (play.player, *play.students))
    return [*people, *(f"item:{item}" for item in inventory.names(_gear(play, play.player)))]


def _enchantments(play: Play) -> list[str]:
    return [name for name, recipe in play.content.recipes.items() if recipe.enchants]


def _cannot_enchant(play: Play, onto: str, name: str) -> str | None:
    away = out_of_reach(play, onto.removeprefix("person:")) if onto.startswith("person:") else None
    return away or obstacle(play, play.player, play.content.recipes[name], onto)


def _enchantings(play: Play) -> list[tuple[str, str]]:
    """Each known enchantment, on the player or a classmate who is here."""
    names = [name for name in known(play, play.player) if play.content.recipes[name].enchants]
    return [
        (f"person:{each.id}", name) for each in (play.player, *relationships.classmates_here(play)) for name in names
    ]


@FREE_TIME.add(
    "enchant",
    Slot("any", _bearers),
    Slot("recipe", _enchantments, "with"),
    time="main",
    refuse=_cannot_enchant,
    offers=_enchantings,
)
def enchant(play: Play, onto: str, name: str) -> None:
    """Work an enchantment on yourself, a classmate or a piece of your gear."""
    play.open(Crafting(recipe=name, onto=onto, state="plan"))


def develop_test(play: Play, person: Person, name: str) -> Test:
    """Working a recipe out is harder than following it, but needs no ingredients, tool or workshop."""
    test = test_for(play, person, play.content.recipes[name], needs=[])
    test.target += play.tables.develop_addition
    return test


def _cannot_develop(play: Play, name: str) -> str | None:
    recipe = play.content.recipes[name]
    if knows(play.player, recipe):
        return "You know that recipe already."
    if recipe.key_ingredient and not inventory.find(play.player.bag, recipe.key_ingredient):
        return "That one cannot be worked out without its key ingredient in front of you."
    return None


def _within_studies(play: Play) -> list[tuple[str]]:
    """The recipes of the crafts in which the player has a rank."""
    crafts = play.content.crafts.values()
    ranked = {craft.id for craft in crafts if craft.subject and stats.rank(play, play.player, craft.subject)}
    return [(name,) for name, recipe in play.content.recipes.items() if recipe.craft in ranked]


def _developed(play: Play, roll: Roll, name: str) -> None:
    play.tell("developed" if roll.success else "undeveloped", recipe=name)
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
)
def develop(play: Play, name: str) -> None:
    """Work out a recipe that nobody has taught you. A rank in its craft helps."""
    play.spend_block("craft")
    roll_for(play, develop_test(play, play.player, name), "develop", name)


def recipe_of(play: Play) -> Recipe:
    return play.content.recipes[play.top(Crafting).recipe]


@CRAFTING.verb("begin", also=YES, barred=phase_is("plan"))
def begin(play: Play) -> None:
    """Make the attempt here and now."""
    recipe = recipe_of(play)
    play.top(Crafting).state = "rolled"
    play.spend_block("craft")
    attempts.begin(play, start_work(play, play.player, recipe))


@CRAFTING.verb(
    "workshop", barred=lambda play: "You are in it." if in_workshop(play, play.player, recipe_of(play)) else None
)
def workshop(play: Play) -> None:
    """Walk to the proper place first."""
    walk_to(play, recipe_of(play).craft)


def shopping(play: Play, person: Person, recipe: Recipe) -> list[str]:
    """The missing ingredients, if the shop has them all."""
    wanted = missing_ingredients(person, recipe)
    sold = wanted and play.campaign.place_for("shop") and all(play.content.items[item].price for item in wanted)
    return wanted if sold else []


def bill(play: Play, items: list[str]) -> int:
    return sum(play.content.items[item].price for item in items)


def restock(play: Play, person: Person, recipe: Recipe) -> None:
    wanted = shopping(play, person, recipe)
    if wanted and not packing.closed(play) and (price := bill(play, wanted)) <= person.money:
        person.money -= price
        play.tell_of(person, "change", what="money", amount=-price)
        for item in wanted:
            inventory.give(play, person, item)


def _cannot_stock(play: Play) -> str | None:
    wanted = shopping(play, play.player, recipe_of(play))
    if not wanted:
        return "The shop cannot supply what is missing."
    if shut := packing.closed(play):
        return shut
    price = bill(play, wanted)
    return f"That would cost {counted(price, 'penny')}." if price > play.player.money else None


@CRAFTING.verb("stock up", acts_on=lambda play: ("missing ingredients", "what is missing"), barred=_cannot_stock)
def stock_up(play: Play) -> None:
    """Fetch the missing ingredients from the shop."""
    restock(play, play.player, recipe_of(play))


@CRAFTING.verb("cancel", also=NO)
def cancel(play: Play) -> None:
    """Leave it. No time is lost."""
    play.close()


@CRAFTING.steps
def proceed(play: Play, frame: Crafting) -> str | None:
    if frame.roll is None:
        return PLAYER
    finish_work(play, effects.of_player(play), recipe_of(play), frame.roll, frame.onto)
    play.close()
    return None
