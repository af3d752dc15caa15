"""The player's spells, belongings and recipes."""

from game.activities.enrolment import sheet_page
from game.console.views import goods
from game.content.grammar import times
from game.mechanics import arithmetic, rolls, stats
from game.mechanics import inventory as belongings
from game.mechanics.arithmetic import power_summary
from game.text import names
from game.text.names import noun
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
    return page + goods.beds(play)
