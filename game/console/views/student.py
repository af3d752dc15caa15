"""The player's spells, belongings and recipes."""

from game.activities.enrolment import sheet_page
from game.activities.gardening import gardening
from game.activities.shop.shop import resale
from game.content.grammar import times
from game.mechanics import arithmetic, rolls, stats
from game.mechanics import inventory as belongings
from game.mechanics.arithmetic import power_summary
from game.text import names
from game.text.names import noun, stat
from game.text.page import Page, Para, Table, title
from game.world.person import Held
from game.world.play import Play

_BURDENS = {"free": "", "burdened": "too heavy to run or dodge", "overloaded": "overloaded: every step costs more"}


def spells(play: Play) -> Page:
    player, rows = play.player, []
    for name in stats.known_spells(play, player):
        spell, keyword = play.spell(name), player.spells.get(name, "")
        said = f'"{keyword}": ' if keyword not in ("", spell.name) else ""
        rows.append((spell.name, f"{said}{arithmetic.spell_summary(play, spell)}"))
    practice = [
        (
            noun(play, "spell", name),
            f"{arithmetic.odds_of(play, rolls.learn_test(play, name))}; {power_summary(play, play.spell(name))}",
        )
        for name in player.unlearned
    ]
    charms = [f"{noun(play, 'tag', charm.tag)} ({charm.scope})" for charm in play.state.charms]
    page: Page = [title("Spells"), Table(rows)] if rows else [Para("You know no spells yet. Classes teach them.")]
    page += [title("To practise"), Table(practice)] if practice else []
    return [*page, Para(f"Held charms: {', '.join(charms)}." if charms else "")]


def _stack(play: Play, held: Held) -> tuple[str, str, str]:
    known = play.content.items[held.item]
    notes = [power_summary(play, play.spell(held.spell) if held.spell else known, held)]
    notes += [f"holds {noun(play, 'spell', held.spell)}"] if held.spell else []
    notes += [noun(play, "trait", held.enchantment)] if held.enchantment else []
    notes += ["conjured"] if held.expires and known.kind != "card" else []
    weight = play.campaign.grams[held.item] * held.count if play.books.bamomaki else 0
    name = times(noun(play, "item", held.item), held.count)
    return name, f"{names.kilos(weight)} kg" if weight else "", "; ".join(filter(None, notes))


def trunk(play: Play) -> Page:
    if not play.player.trunk:
        return [Para("Your trunk is empty. `stow` puts things in it, to lighten your bag.")]
    return [title("Your trunk"), Table([_stack(play, held) for held in play.player.trunk], ("", "dim", "dim"))]


def inventory(play: Play) -> Page:
    player = play.player
    state = ", ".join(
        filter(
            None,
            [
                sheet_page.load(play) if play.books.bamomaki else "",
                names.pennies(player.money),
                _BURDENS[belongings.burden(play, player)],
            ],
        )
    )
    page: Page = [title(f"Your bag: {state}"), Table([_stack(play, held) for held in player.bag], ("", "dim", "dim"))]
    if player.trunk:
        page += trunk(play)
    beds = [
        (
            noun(play, "item", play.content.items[bed.seed].grows),
            "ripe" if gardening.ripe(play, bed) else f"day {bed.grown} of {play.content.items[bed.seed].days}",
        )
        for bed in play.state.garden
    ]
    return [*page, title("Your plot"), Table(beds)] if beds else page


def shop(play: Play) -> Page:
    if not play.campaign.place_for("shop"):
        return [Para("This school has no shop.")]
    wares = [play.content.items[name] for name in play.campaign.wares]
    by_kind = {
        kind: [each for each in wares if each.kind == kind] for kind in dict.fromkeys(each.kind for each in wares)
    }
    rows = [
        (stat(kind), ", ".join(f"{noun(play, 'item', each.id)} {each.price}p" for each in goods))
        for kind, goods in by_kind.items()
    ]
    offers = [
        f"{noun(play, 'item', held.item)} {price}p"
        for held in play.player.bag
        if not held.expires and (price := resale(play, held))
    ]
    rows += [("Will buy", ", ".join(offers))] if offers else []
    return [title(f"The shop (you have {names.pennies(play.player.money)})"), Table(rows, ("dim", ""))]
