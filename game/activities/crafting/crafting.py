"""Crafting: what is lacking, what that adds to the difficulty, and what comes of the attempt."""

from game.activities.crafting import events
from game.activities.shop import shop
from game.content.schema.magic import Recipe
from game.mechanics import effects, inventory, relationships, rolls, stats
from game.mechanics.effects import Setting
from game.mechanics.events import Change
from game.mechanics.tallies import MADE
from game.rules import casts
from game.rules.names import Need
from game.world.events import Roll
from game.world.frames import BlockFrame, Crafting, Test
from game.world.person import Held, Person
from game.world.play import Play
from game.world.refs import Ref, ref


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


def gear(play: Play, person: Person) -> list[Held]:
    return [held for held in person.bag if play.content.items[held.item].kind in ("gear", "tool")]


def enchantable(play: Play, person: Person, onto: str = "") -> Held | None:
    """The piece of gear that an enchantment would go on: the one named, the first that has none, or the first."""
    pieces = [held for held in gear(play, person) if onto in ("", ref("item", held.item))]
    return min(pieces, key=lambda held: held.fades, default=None)


def _lay_enchantment(play: Play, person: Person, trait: str, skill: int, onto: str) -> None:
    days = (play.content.traits[trait].days or 1) + skill // play.tables.skill_per_enchanted_day
    if bearer := play.state.people.get(Ref.parse(onto).id_if("person")):
        play.emit(events.EnchantedPerson(bearer.id, trait, days))
        stats.gain_trait(play, bearer, trait, days)
        if bearer is not person:
            relationships.be_seen(play, "helping", person, bearer)
    elif held := enchantable(play, person, onto):
        inventory.enchant(play, person, held, trait, days)
        play.emit_for(person, events.Enchanted(held.item, trait, days))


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
    result = events.Crafted if roll.success else events.Spoiled if spoiled else events.CraftFailed
    play.emit_for(person, result(recipe.id, items))
    if recipe.mana:
        person.drained = True
        play.emit_for(person, events.Drained())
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
        play.emit_for(person, events.StillWorking())
    return True


def abandon_work(play: Play, person: Person) -> None:
    _worker(play, person).busy = 0


def finish_work(play: Play, setting: Setting, recipe: Recipe, roll: Roll, onto: str = "") -> None:
    """All that comes of the roll: the recipe's own outcome, the product and a twist."""
    effects.undergo(play, setting, recipe.passed if roll.success else recipe.failed)
    conclude(play, setting.person, recipe, roll, onto)
    if roll.success and setting.person is play.player:
        MADE.add(play, recipe.id)
    effects.twist(play, roll.band, setting=setting)


def develop_test(play: Play, person: Person, name: str) -> Test:
    """Working a recipe out is harder than following it, but needs no ingredients, tool or workshop."""
    test = test_for(play, person, play.content.recipes[name], needs=[])
    test.target += play.tables.develop_addition
    return test


def shopping_list(play: Play, person: Person, recipe: Recipe) -> list[str]:
    """The missing ingredients, if the shop has them all."""
    wanted = missing_ingredients(person, recipe)
    sold = wanted and play.campaign.place_for("shop") and all(play.content.items[item].price for item in wanted)
    return wanted if sold else []


def bill(play: Play, items: list[str]) -> int:
    return sum(play.content.items[item].price for item in items)


def restock(play: Play, person: Person, recipe: Recipe) -> None:
    """Buy the missing ingredients, if the shop is open and they can all be had and paid for."""
    wanted = shopping_list(play, person, recipe)
    if wanted and not shop.closed(play) and (price := bill(play, wanted)) <= person.money:
        person.money -= price
        play.emit_for(person, Change("money", -price))
        for item in wanted:
            inventory.give(play, person, item)


def finish(play: Play, frame: Crafting) -> None:
    """End the player's crafting, once its roll stands."""
    assert frame.roll is not None
    finish_work(play, effects.of_player(play), play.content.recipes[frame.recipe], frame.roll, frame.onto)
    play.close()
