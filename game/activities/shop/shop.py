"""Buying and selling."""

from game.activities.shop import events
from game.content.grammar import counted, stopped
from game.content.schema.magic import Item
from game.mechanics import inventory
from game.mechanics.arithmetic import power_summary
from game.mechanics.slots import CARRIED
from game.mechanics.verbs import NUMBER, Slot, Verbs
from game.mechanics.walking import is_at, lacks, walk_to
from game.text import names
from game.text.names import noun, pennies
from game.world.person import Held
from game.world.play import Play

FREE_TIME = Verbs()
_NOT_FOR_SALE = ("card", "key_ingredient", "thing")


def closed(play: Play) -> str | None:
    return "The shop is shut for the night." if play.now.block.kind == "night" else lacks("shop", "shop")(play)


def _price(play: Play, item: str, count: str) -> int:
    return play.content.items[item].price * int(count or 1)


def purpose(play: Play, known: Item) -> str:
    """What a seed grows into, and which of the player's recipes need a thing."""
    if known.grows:
        return f"Grows {noun(play, 'item', known.grows)} in {names.counted(known.days, 'day')}."
    recipes = (play.content.recipes[name] for name in play.campaign.recipes_with(play.player.recipes))
    needing = [each.id for each in recipes if known.id in (*each.ingredients, each.key_ingredient, each.tool)]
    return stopped(f"Needed for {names.listed([noun(play, 'recipe', each) for each in needing])}") if needing else ""


def _stock(play: Play, item: str) -> int:
    return sum(each.count for each in play.player.bag if each.item == item and not each.expires)


def _owned(play: Play, item: str) -> str:
    return f"; you have {_stock(play, item)}" if _stock(play, item) else ""


def _buy_note(play: Play, item: str, count: str = "") -> str:
    known = play.content.items[item]
    good_for = power_summary(play, known) or purpose(play, known).rstrip(".") or names.spaced(known.kind)
    return f"{_price(play, item, count)}p; {good_for[0].lower()}{good_for[1:]}{_owned(play, item)}"


def _sell_note(play: Play, item: str, *_: str) -> str:
    return pennies(max(resale(play, held) for held in play.player.bag if held.item == item)) + _owned(play, item)


def _counter(play: Play) -> str:
    return f"The shop (you have {pennies(play.player.money)})"


def _too_dear(play: Play, item: str, count: str) -> str | None:
    price = _price(play, item, count)
    return (
        f"That costs {counted(price, 'penny')} and you have {play.player.money}." if price > play.player.money else None
    )


@FREE_TIME.add(
    "buy",
    Slot("item", lambda play: play.campaign.wares),
    NUMBER.after("times", optional=True),
    barred=closed,
    refuse=_too_dear,
    offers=lambda play: [(item, "") for item in play.campaign.wares] if is_at(play, "shop") else [],
    heading="shopping",
    note=_buy_note,
    listing=_counter,
)
def buy(play: Play, item: str, count: str) -> None:
    """Buy from the shop: `buy salt`, or `buy salt times 3`."""
    walk_to(play, "shop")
    price = _price(play, item, count)
    play.player.money -= price
    inventory.add(play.player, Held(item, int(count or 1)))
    play.emit(events.Bought(item, int(count or 1), price))


def resale(play: Play, held: Held) -> int:
    """Shop goods fetch a share of their price, a crafted thing more the better its maker, a foraged one a penny."""
    item = play.content.items[held.item]
    if item.price:
        return item.price * min(play.tables.resale_percent, 100) // 100
    if item.role or item.kind in _NOT_FOR_SALE:
        return 0
    return 1 + held.skill // play.tables.skill_per_penny


def _saleable(play: Play, item: str) -> Held | None:
    return next((held for held in play.player.bag if held.item == item and not held.expires), None)


def _cannot_sell(play: Play, item: str, count: str) -> str | None:
    held = _saleable(play, item)
    if not (held and resale(play, held)):
        return "The shop will give you nothing for that."
    stock = _stock(play, item)
    return f"You have only {stock} to sell." if int(count or 1) > stock else None


@FREE_TIME.add(
    "sell",
    CARRIED,
    NUMBER.after("times", optional=True),
    barred=closed,
    refuse=_cannot_sell,
    offers=lambda play: [(item, "") for item in inventory.names(play.player.bag)] if is_at(play, "shop") else [],
    heading="shopping",
    note=_sell_note,
    listing=_counter,
)
def sell(play: Play, item: str, count: str) -> None:
    """Sell to the shop: `sell eel`, or `sell 3 eel`."""
    walk_to(play, "shop")
    number, price = int(count or 1), 0
    for _ in range(number):
        if held := _saleable(play, item):
            price += resale(play, held)
            inventory.split(play.player, held)
    play.player.money += price
    play.emit(events.Sold(item, price, number))
