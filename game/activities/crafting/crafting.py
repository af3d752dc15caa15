"""Crafting: what is lacking, what that adds to the difficulty, and what comes of the attempt."""

from itertools import islice

from game.activities.crafting import events, methods
from game.activities.crafting.methods import PLAIN
from game.activities.shop import shop
from game.content.schema.magic import Recipe
from game.mechanics import effects, inventory, relationships, rolls, stats
from game.mechanics.effects import Setting
from game.mechanics.events import Change
from game.mechanics.tallies import MADE
from game.rules import casts
from game.rules.names import Need
from game.world.events import Roll
from game.world.frames import BlockFrame, Crafting, Method, Test
from game.world.person import Held, Person
from game.world.play import Play
from game.world.refs import Ref, ref


def knows(person: Person, recipe: Recipe) -> bool:
    return recipe.common or recipe.id in person.recipes


def known(play: Play, person: Person) -> list[str]:
    return play.campaign.recipes_with(person.recipes)


def in_workshop(play: Play, person: Person, recipe: Recipe) -> bool:
    workshops = play.campaign.offering(recipe.craft)
    return not workshops or play.is_at(person, workshops)


def unmet(play: Play, person: Person, recipe: Recipe, method: Method = PLAIN) -> list[Need]:
    lacking: dict[Need, object] = {
        "key_ingredient": recipe.key_ingredient and not inventory.find(person.bag, recipe.key_ingredient),
        "key_tool": recipe.tool and not inventory.find(person.bag, recipe.tool),
        "recipe": not knows(person, recipe),
        "ingredients": methods.missing(person, recipe, method),
        "place": not in_workshop(play, person, recipe),
    }
    return [need for need, lacks in lacking.items() if lacks]


def target_for(play: Play, recipe: Recipe, method: Method, needs: list[Need]) -> int:
    target = casts.craft_difficulty(play.tables, recipe.difficulty, needs)
    return max(1, target + sum(methods.additions(play, recipe, method).values()))


def test_for(
    play: Play, person: Person, recipe: Recipe, method: Method = PLAIN, needs: list[Need] | None = None
) -> Test:
    """Without a rank in the craft it is a reaction."""
    craft = play.content.crafts[recipe.craft]
    target = target_for(play, recipe, method, unmet(play, person, recipe, method) if needs is None else needs)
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


def _lay_enchantment(play: Play, person: Person, trait: str, skill: int, quality: int, onto: str) -> None:
    days = (play.content.traits[trait].days or 1) + skill // play.tables.skill_per_enchanted_day
    days = max(1, days * quality // 100)
    if bearer := play.state.people.get(Ref.parse(onto).id_if("person")):
        play.emit(events.EnchantedPerson(bearer.id, trait, days))
        stats.gain_trait(play, bearer, trait, days)
        if bearer is not person:
            relationships.be_seen(play, "helping", person, bearer)
    elif held := enchantable(play, person, onto):
        inventory.enchant(play, person, held, trait, days)
        play.emit_for(person, events.Enchanted(held.item, trait, days))


def maker_skill(play: Play, person: Person, recipe: Recipe) -> int:
    """The skill that someone's product would have behind it."""
    skill = play.content.crafts[recipe.craft].skill
    return person.skills[skill] if skill else play.tables.skill_start


def conclude(play: Play, person: Person, recipe: Recipe, method: Method, roll: Roll, onto: str = "") -> None:
    """Use up or spoil the ingredients, pay any mana, and hand over the product."""
    spoiled = casts.spoils(play.tables, roll.total - roll.target)
    items: list[str] = []
    for item in (*methods.ingredients(recipe, method), recipe.key_ingredient):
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
    skill, quality = play.content.crafts[recipe.craft].skill, methods.quality(play, method)
    if quality != 100:
        play.emit_for(person, events.Quality(quality))
    level = maker_skill(play, person, recipe)
    if skill:
        rolls.use_skill(play, person, skill)
    for item in recipe.makes:
        inventory.give(play, person, item, level, quality=quality)
    if recipe.enchants:
        _lay_enchantment(play, person, recipe.enchants, level, quality, onto)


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


def later_blocks(play: Play, blocks: int) -> list[int]:
    """The ticks after this one that count toward work of this length, as far as the end of term."""
    ticks = range(play.tick + 1, play.campaign.ticks)
    return list(islice((tick for tick in ticks if play.campaign.moment(tick).block.kind != "short"), blocks - 1))


def start_work(play: Play, person: Person, recipe: Recipe, method: Method) -> Test:
    """Commit to as many blocks as the work takes, fetch any helper, and return the roll to make."""
    _worker(play, person).busy = methods.blocks(recipe, method) - 1
    if helper := play.state.people.get(method.helper):
        play.emit_for(person, events.Assisted(helper.id))
        methods.enlist(play, person, helper)
    return test_for(play, person, recipe, method)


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


def finish_work(play: Play, setting: Setting, recipe: Recipe, method: Method, roll: Roll, onto: str = "") -> None:
    """All that comes of the roll: the recipe's own outcome, the product and a twist."""
    effects.undergo(play, setting, recipe.passed if roll.success else recipe.failed)
    conclude(play, setting.person, recipe, method, roll, onto)
    if roll.success and setting.person is play.player:
        MADE.add(play, recipe.id)
    effects.twist(play, roll.band, setting=setting)


def develop_test(play: Play, person: Person, name: str) -> Test:
    """Working a recipe out is harder than following it, but needs no ingredients, tool or workshop."""
    test = test_for(play, person, play.content.recipes[name], needs=[])
    test.target += play.tables.develop_addition
    return test


def shopping_list(play: Play, person: Person, recipe: Recipe, method: Method = PLAIN) -> list[str]:
    """The missing ingredients, if the shop has them all."""
    wanted = methods.missing(person, recipe, method)
    sold = wanted and play.campaign.place_for("shop") and all(play.content.items[item].price for item in wanted)
    return wanted if sold else []


def bill(play: Play, items: list[str]) -> int:
    return sum(play.content.items[item].price for item in items)


def restock(play: Play, person: Person, recipe: Recipe, method: Method = PLAIN) -> None:
    """Buy the missing ingredients, if the shop is open and they can all be had and paid for."""
    wanted = shopping_list(play, person, recipe, method)
    if wanted and not shop.closed(play) and (price := bill(play, wanted)) <= person.money:
        person.money -= price
        play.emit_for(person, Change("money", -price))
        for item in wanted:
            inventory.give(play, person, item)


def finish(play: Play, frame: Crafting) -> None:
    """End the player's crafting, once its roll stands."""
    assert frame.roll is not None
    finish_work(play, effects.of_player(play), play.content.recipes[frame.recipe], frame.method, frame.roll, frame.onto)
    play.close()
