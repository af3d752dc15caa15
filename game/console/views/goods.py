"""What things cost, weigh and are good for: one item, the shop's shelves and the garden plot."""

from game.activities.combat import blows
from game.activities.crafting import crafting
from game.activities.crafting.menu import recipe_needs
from game.activities.gardening import gardening
from game.activities.shop.shop import purpose, resale
from game.content.grammar import stopped, the
from game.content.phrases import folded
from game.content.problems import Refused
from game.content.schema.magic import Item
from game.mechanics.arithmetic import power_summary
from game.text import names
from game.text.names import noun, stat
from game.text.page import Page, Para, Table, title
from game.world.frames import AtLiberty
from game.world.play import Play
from game.world.state import Bed

_SELLING = "It buys back its own goods, and whatever you `forage`, grow or `craft`. Finer work fetches more."


def wild(play: Play) -> list[str]:
    """Whatever can be foraged."""
    return list(dict.fromkeys(name for place in play.content.places.values() for name in place.forage))


def where_wild(play: Play, name: str) -> str:
    """Where an item can be foraged, if it can."""
    places = [noun(play, "place", place.id) for place in play.content.places.values() if name in place.forage]
    return stopped(f"You can `forage` for {noun(play, 'item', name)} in {names.listed(places, 'or')}") if places else ""


def particulars(play: Play, name: str) -> str:
    """An item's uses, recipe, weight and prices."""
    known, player = play.content.items[name], play.player
    held = [each for each in player.bag if each.item == name]
    recipes = (each for each in crafting.known(play, player) if name in play.content.recipes[each].makes)
    notes = [purpose(play, known), *(f"To `craft` it takes {stopped(recipe_needs(play, each))}" for each in recipes)]
    notes.append(where_wild(play, name))
    if known is blows.weapon(play, player):
        notes.append("It is your best weapon, so you fight with it.")
    if name in play.campaign.wares:
        notes.append(f"The shop sells it for {names.pennies(known.price)}.")
    if price := max((resale(play, each) for each in held if not each.expires), default=0):
        notes.append(f"You could `sell` yours for {names.pennies(price)}.")
    if play.books.bamomaki and (grams := play.campaign.grams[name]):
        notes.append(f"It weighs {names.kilos(grams)} kg.")
    return " ".join(filter(None, notes))


def _offers(play: Play) -> list[str]:
    """What the shop would give for the things in the bag, most first."""
    prices = {held.item: resale(play, held) for held in play.player.bag if not held.expires}
    return [
        f"{noun(play, 'item', name)} {prices[name]}p"
        for name in sorted(prices, key=lambda n: -prices[n])
        if prices[name]
    ]


def _shelves(play: Play) -> dict[str, list[Item]]:
    """The wares under each word that `shop` takes. The best weapon is first, and so is the cheapest thing."""
    wares = sorted((play.content.items[name] for name in play.campaign.wares), key=lambda each: each.price)
    return {each.kind: [other for other in wares if other.kind == each.kind] for each in wares} | {
        "weapon": sorted((each for each in wares if each.weapon), key=lambda each: -each.weapon),
        "affordable": [each for each in wares if each.price <= play.player.money],
    }


def shop(play: Play, shelf: str = "") -> Page:
    """Every price, or one shelf in detail, or what the shop would buy."""
    if not play.campaign.place_for("shop"):
        return [Para("This school has no shop.")]
    heading, offers = title(f"The shop (you have {names.pennies(play.player.money)})"), ", ".join(_offers(play))
    free = isinstance(play.state.stack[-1], AtLiberty)
    shelves, shelf = _shelves(play), folded(shelf).removesuffix("s").replace(" ", "_")
    if shelf == "offer":
        nothing = "The shop wants nothing that you are carrying."
        return [Para(f"The shop would give you: {offers}." if offers else nothing), Para(_SELLING, "dim")]
    if shelf and shelf not in shelves:
        raise Refused(f"The shop has no shelf of that. Try `shop` with {names.listed([*shelves, 'offers'], 'or')}.")
    if shelf:
        rows = [
            (noun(play, "item", each.id), f"{each.price}p", power_summary(play, each) or purpose(play, each))
            for each in shelves[shelf]
        ]
        table = Table(rows, ("", "roll", "dim"), taps=[f"buy {row[0]}" for row in rows if free])
        return [heading, table if rows else Para("There is nothing of that sort for you.")]
    wares = [play.content.items[name] for name in play.campaign.wares]
    kinds = [
        (stat(kind), ", ".join(f"{noun(play, 'item', each.id)} {each.price}p" for each in wares if each.kind == kind))
        for kind in dict.fromkeys(each.kind for each in wares)
    ]
    taps = [f"shop {kind.casefold()}" for kind, _ in kinds] + ["sell"] * bool(offers and free)
    table = Table(kinds + [("Will buy", offers)] * bool(offers), ("dim", ""), taps=taps)
    return [heading, table, Para("`buy` and `sell` take you to the counter.", "dim")]


def _growth(play: Play, bed: Bed) -> str:
    if gardening.ripe(play, bed):
        return "ripe: `harvest` it"
    water = "watered today" if gardening.is_watered(play, bed) else "dry: it grows tonight only if you `tend` it"
    return f"day {bed.grown} of {play.content.items[bed.seed].days}, {water}"


def beds(play: Play) -> Page:
    """How each crop is getting on, if there are any."""
    rows = [(noun(play, "item", play.content.items[bed.seed].grows), _growth(play, bed)) for bed in play.state.garden]
    return [title("Your plot"), Table(rows)] if rows else []


def crops(play: Play) -> Page:
    garden = play.campaign.place_for("garden")
    if not (garden and play.books.bamomaki):
        return [Para("This school gives you no plot to plant.")]
    seeds = [noun(play, "item", held.item) for held in play.player.bag if play.content.items[held.item].grows]
    free = play.tables.garden_beds - len(play.state.garden)
    sowing = (
        f"You could `plant` {the(names.listed(seeds, 'or'))}." if seeds else "`shop seeds` lists what you could sow."
    )
    room = f"Your plot in {noun(play, 'place', garden)} has {names.counted(free, 'empty bed')}. {sowing}"
    return [
        *(beds(play) or [Para("You have nothing planted.")]),
        Para(room if free > 0 else ""),
        Para("A crop grows on each day that you `tend` it, or that it rains.", "dim"),
    ]
