"""The player's sheet, spells, belongings and recipes."""

from game.activities.combat import blows
from game.activities.gardening import gardening
from game.activities.lesson import lessons
from game.activities.shop.shop import resale
from game.content.grammar import times
from game.content.phrases import stated_pronouns
from game.mechanics import arithmetic, rolls, stats, tag_solutions
from game.mechanics import inventory as belongings
from game.mechanics.arithmetic import percent, power_summary
from game.rules import checks
from game.rules.names import ATTRIBUTES, SKILLS
from game.text import names
from game.text.names import counted, noun, signed, stat
from game.text.page import Page, Para, Table, item, title
from game.world.person import Held
from game.world.play import Play

_BURDENS = {"free": "", "burdened": "too heavy to run or dodge", "overloaded": "overloaded: every step costs more"}


def _limit(play: Play) -> int:
    return stats.endurance(play, play.player) * play.tables.kg_per_endurance


def load(play: Play) -> str:
    return f"{names.kilos(belongings.load(play, play.player))}/{_limit(play)} kg"


def status_line(play: Play) -> str:
    player = play.player
    parts = [f"HP {player.hp}/{stats.max_hp(play, player)}", f"Essence {player.essence}", f"Points {player.points}"]
    parts += [f"{player.money}p", load(play)]
    parts += (
        [stat(status) for status in player.statuses] + ["Exhausted"] * player.exhausted + ["No mana"] * player.drained
    )
    if play.tick + 1 < play.campaign.ticks and not play.state.closing:
        session = lessons.due(player, play.campaign.moment(play.tick + 1))
        parts += [f"Next: {noun(play, 'course', session.course) if session else names.block_name(play, play.tick + 1)}"]
    return "  ".join(parts)


def meaning(play: Play, name: str) -> str:
    """What the player's score in an attribute comes to."""
    player = play.player
    attribute = ATTRIBUTES[ATTRIBUTES.index(name)]
    medium = percent(rolls.chance(play, player, rolls.attribute_test(play, attribute, "medium", rolls.AUTOMATIC)))
    weak = any(play.content.items[held.item].role == "books" for held in player.trunk) and not play.tick
    return {
        "charisma": f"persuades {medium} of the time",
        "dexterity": f"{medium} at precise work; dodging",
        "diplomacy": f"{medium} to talk your way out, or end a feud",
        "endurance": f"{stats.max_hp(play, player)} HP, "
        + ("too weak to carry your books" if weak else f"carries {_limit(play)} kg"),
        "intellect": f"passes {medium} of class checks",
        "luck": f"{medium} to find things, or slip past curfew",
        "strength": f"hits for {blows.attack_power(play, player, melee=True)}",
        "will": f"{stats.ap_per_turn(play, player)} AP a turn "
        f"(an attack costs {stats.ap_cost(play, player, 'attack')})",
    }[name]


def attributes(play: Play) -> Table:
    values = {name: stats.attribute(play, play.player, name) for name in ATTRIBUTES}
    rows = [
        (stat(name), f"{value:>2} ({signed(checks.attribute_modifier(play.tables, value))})", meaning(play, name))
        for name, value in values.items()
    ]
    return Table(rows, ("", "roll", "dim"))


def dice(play: Play) -> str:
    return ", ".join(f"{stat(die)} d{sides}" for die, sides in play.player.dice.items())


def skills(play: Play) -> str:
    levels = play.player.skills
    raised = [f"{stat(skill)} {levels[skill]}" for skill in SKILLS if levels[skill] != play.tables.skill_start]
    return ", ".join([*raised, f"{'the rest' if raised else 'all'} {play.tables.skill_start}"][: len(SKILLS)])


def ranks(play: Play) -> str:
    player = play.player
    return ", ".join(
        f"{noun(play, 'subject', subject)} {points} ({names.rank(stats.rank(play, player, subject))})"
        for subject, points in player.study.items()
    )


def _familiar(play: Play) -> str:
    player = play.player
    if not player.familiar:
        return ""
    kind = play.content.familiars[player.familiar]
    mood = "content" if tag_solutions.familiar_content(play, player) else "wants `care`"
    return f"{player.familiar_name}, {noun(play, 'animal', kind.id)} [{noun(play, 'tag', kind.knack)}], {mood}"


def sheet(play: Play) -> Page:
    player = play.player
    unspent = {
        "skill point": player.points,
        "study point": player.study_points,
        "attribute point": player.attribute_points,
    }
    facts = {
        "Skills": skills(play),
        "Dice": dice(play),
        "Ranks": ranks(play),
        "Element": stat(player.element),
        "Fear": noun(play, "fear", player.fear) if player.fear else "",
        "Familiar": _familiar(play),
        "Traits": "; ".join(
            arithmetic.trait_with_summary(play, name) for name in dict.fromkeys((*player.traits, *player.worn))
        ),
        "Courses": ", ".join(noun(play, "course", course) for course in player.courses),
        "To spend": ", ".join(counted(number, what) for what, number in unspent.items() if number),
        "Demerits": f"{player.demerits} ({play.tables.demerits_per_detention} make a detention)"
        * bool(player.demerits),
    }
    return [
        title(f"{player.name} ({stated_pronouns(player.pronouns)})"),
        item(status_line(play)),
        attributes(play),
        Table([(label, text) for label, text in facts.items() if text], ("dim", "")),
    ]


def spells(play: Play) -> Page:
    player, rows = play.player, []
    for name in stats.known_spells(play, player):
        spell, keyword = play.spell(name), player.spells.get(name, "")
        said = f'"{keyword}": ' if keyword not in ("", spell.name) else ""
        rows.append((spell.name, f"{said}{arithmetic.spell_cost(spell)}; {power_summary(play, spell)}"))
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
    weight = play.campaign.grams[held.item] * held.count
    name = times(noun(play, "item", held.item), held.count)
    return name, f"{names.kilos(weight)} kg" if weight else "", "; ".join(filter(None, notes))


def inventory(play: Play) -> Page:
    player = play.player
    state = ", ".join(
        filter(None, [load(play), names.pennies(player.money), _BURDENS[belongings.burden(play, player)]])
    )
    page: Page = [title(f"Your bag: {state}"), Table([_stack(play, held) for held in player.bag], ("", "dim", "dim"))]
    if player.trunk:
        page += [title("Your trunk"), Table([_stack(play, held) for held in player.trunk], ("", "dim", "dim"))]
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
