"""Teens on Mana: skill dice, casts, essence, confrontations, ranks and crafting."""

from game.console.rule_pages.wording import by_week, columns, entries, listed, margins, named, steps
from game.mechanics.events import health_change
from game.rules.casts import CONDITIONS, HURT_STEPS, harm_damage
from game.rules.names import BANDS, HARMS, RANKS
from game.rules.tables import Tables
from game.text.names import counted
from game.text.page import Page, Para
from game.world.play import Play

_DOMAINS = {
    "smart": "reveals, decodes and foresees",
    "charm": "fools, calms and sways",
    "grit": "wards, dispels and mends",
    "vigor": "lifts, binds and shapes",
    "tussle": "attacks and breaks",
    "flight": "hides, escapes and travels",
}
_STAKES = {
    "flawless": "success, perhaps with a benefit",
    "impressive": "success, perhaps with a small benefit",
    "adequate": "success",
    "barely": "success",
    "inconsequential": "failure, and no harm done",
    "bad": "a minor consequence",
    "severe": "a significant consequence",
    "catastrophic": "a lasting consequence",
}
_NEARNESS = {"distant": "Minor or distant", "nearby": "Nearby or persistent", "present": "Present or overwhelming"}
_NEEDS = {
    "key_ingredient": "No key ingredient",
    "key_tool": "No key tool",
    "recipe": "No recipe",
    "ingredients": "No basic ingredients",
    "place": "The wrong place",
}


def dice(play: Play) -> Page:
    t, books = play.tables, play.books
    return [
        Para(
            f"You share out {listed(f'd{sides}' for sides in t.skill_dice)} among these."
            + " Enrolment offers the biggest die for your best attribute, and you may rearrange them." * books.bamomaki
        ),
        columns(
            (named(die), named(attribute) * books.bamomaki, _DOMAINS[die])
            for die, attribute in t.die_attributes.items()
        ),
        Para(
            f"Magic adds the magic die, a d{t.magic_die}. Any of these dice that shows its top face is rolled again "
            "and added, as often as that happens."
        ),
        Para("" if books.bamomaki else f"The school's own casts are set at: {entries(t.cast_levels)}."),
    ]


def casts(t: Tables) -> Page:
    return [
        Para(
            "A cast is a skill die plus your rank and traits, against a difficulty. Unless you are reacting, you may "
            "`take time` and count half the die instead of rolling it. The total less the difficulty gives the outcome:"
        ),
        columns((named(band), span, _STAKES[band]) for band, span in margins(t.band_margins, BANDS)),
        Para(
            f"Difficulties match D&D's DCs like this: {listed(f'{span} is DC {dc}' for span, dc in steps(t.dc_bands))}."
        ),
        Para("`odds cast DIE TARGET` shows the chance of each. See also `rules dice` and `rules essence`.", "tip"),
    ]


def essence(t: Tables) -> Page:
    rest = {0: "a block", 1: "a day"}.get(t.essence_rest_days, f"in {t.essence_rest_days} days")
    return [
        Para(
            f"You start with {t.starting_essence} essence and can hold {t.essence_max}. Once you see a total, you "
            f"may `spend` some for {t.essence_bonus:+} a point: to succeed, to fail less badly, or to do better still."
        ),
        *by_week(t.weekly_cast_target, "A cast that you choose in a scene has a difficulty of at least"),
        Para("If you have too little and are not reacting, willing classmates nearby can add theirs: `borrow`."),
        Para(
            f"A cast that still fails gives you {t.essence_per_failure} essence. One that is free to repeat must "
            f"have had a consequence, and pays once {rest}. Contests give none, and sleep does not restore it."
        ),
    ]


def improvising(play: Play) -> Page:
    t, books = play.tables, play.books
    fight = "a grid fight" if books.bamomaki else "a confrontation"
    hurry = "You are always reacting." if t.obstacles_are_rushed else "You may take your time, unless it hurries you."
    if t.potency_difficulty_percent:
        hurry += f" If it asks for a potency, {t.potency_difficulty_percent}% of that is added to the difficulty."
    parts = {
        "Effect": entries(t.improvised_effect),
        "Reach": entries(t.improvised_reach),
        "Duration": entries(t.improvised_duration),
        "Familiarity": entries(t.improvised_familiarity),
    }
    return [
        Para(
            f"Outside {fight} you can `improvise` any tag. You cast with the tag's die and the d{t.magic_die} "
            "magic die, and the difficulty is the sum of one entry from each line:"
        ),
        columns(parts.items()),
        Para("" if books.bamomaki else "The tags of a spell that you know count as done."),
        Para(f"Facing an obstacle, you get a single attempt, at a spell as big as it demands. {hurry}"),
        Para(
            "In free time you can try once a block. A spell that lasts is held as a charm, which answers one later "
            f"obstacle. You can hold {counted(t.most_charms, 'charm')}, and a further one pushes out the oldest. "
            "A spell that fills a room, and is more than subtle, uncovers secrets with its tag."
        ),
    ]


def confrontations(play: Play) -> Page:
    t, books = play.tables, play.books
    losses = {
        name: f"{share}% of full HP" if books.bamomaki else health_change(play, harm_damage(t, name, HURT_STEPS))
        for name, share in t.harm_percent.items()
    }
    steps_of_health = f"Health goes down in steps: {listed(reversed(CONDITIONS))}. Under a ward, hurts are smaller."
    results = {name: f"the defender loses {losses.get(name, 'nothing')}" for name in HARMS} | {
        "inconvenienced": f"{t.inconvenience:+} on the defender's next roll",
        "unaffected": "nothing happens",
        "riposte": f"the attacker loses {losses['riposte']}",
    }
    return [
        Para(
            "A scuffle or a chase needs no map. To see who goes first, the attacker rolls Tussle; the defender answers "
            "with Grit if standing firm, or Flight if running. On your go you strike, make a break for it or give in."
        ),
        Para(
            f"You strike with Tussle or with a {'harmful ' * books.bamomaki}spell you know, each spell once. "
            "The defender resists with the "
            "better of Grit and Flight, and against a spell adds their rank in a subject that defends. The attacker's "
            "lead gives the result:"
        ),
        columns((named(name), span, results[name]) for name, span in margins(t.contest_margins, reversed(HARMS))),
        Para("" if books.bamomaki else steps_of_health),
        Para(
            f"Everyone is reacting. If nobody has fallen within {counted(t.last_contest, 'contest')}, "
            "neither side wins."
        ),
    ]


def fear(play: Play) -> Page:
    t, books = play.tables, play.books
    return [
        Para("Everyone is afraid of something. Where a scene or a creature embodies your fear, your casts suffer:"),
        columns((_NEARNESS[nearness], f"{penalty:+}") for nearness, penalty in t.fear_levels.items()),
        Para(
            "The Fear that a spell inflicts in a fight is a different thing: see `rules statuses`." * books.bamomaki,
            "tip",
        ),
    ]


def ranks(t: Tables) -> Page:
    sisters = (
        "Reaching Trained in a specialisation gives each of its sisters a free point."
        if t.sister_discount
        else "Each specialisation stands alone."
    )
    return [
        Para(
            f"You get {counted(t.starting_study_points, 'study point')} at enrolment and {t.weekly_study_points} at "
            "each week's end. `invest` them in subjects to gain ranks:"
        ),
        columns((named(rank), counted(t.rank_points[rank], "point"), f"{t.rank_bonus[rank]:+}") for rank in RANKS),
        Para(f"A cast adds your best rank among the subjects that apply. {sisters}"),
    ]


def crafting(play: Play) -> Page:
    t, books = play.tables, play.books
    roll = "`craft` brews, enchants, builds or cooks, with a check of the craft's skill."
    if books.teens_on_mana:
        roll = (
            "`craft` brews, enchants, builds, refines or appeals to nature, with a cast of the recipe's die. With no "
            "rank in the craft you are reacting; with one you add its bonus, may take your time, and may "
            "borrow essence from someone who also has a rank."
        )
    by_skill = (
        f" Your skill sets how strong the product is, and every {t.skill_per_enchanted_day} of it adds a day to an "
        "enchantment."
    )
    developing = f"`develop` works out a recipe you were never taught: a block, and its roll at +{t.develop_addition}."
    mana = f" Some take your mana, which stops spells{', but not cards,' * books.bamomaki} until you rest."
    return [
        Para(f"{roll} Everything you lack adds to the difficulty:"),
        columns((_NEEDS[need], f"{added:+}") for need, added in t.craft_additions.items()),
        Para(
            f"A margin of {t.spoil_margin:+} or worse spoils the ingredients."
            + by_skill * books.bamomaki
            + " Cooking is a skill check instead of a cast." * all(books)
        ),
        Para(developing * books.teens_on_mana),
        Para("Some recipes take extra blocks." + mana * books.teens_on_mana + " See also `rules quality`."),
    ]


def quality(play: Play) -> Page:
    t = play.tables
    helper = f"by {t.helper_bonus + 1}"
    if play.books.teens_on_mana:
        helper = f"by {t.helper_bonus} and one more for each of their ranks in the craft; they need at least one"
    return [
        Para("Before you `begin` a craft, you may `aim` higher:"),
        columns((named(aim), f"{t.aim_additions[aim]:+}", f"quality {share}%") for aim, share in t.aim_quality.items()),
        Para(
            f"You may also `substitute` for an ingredient ({t.substitute_quality} less quality), `take longer` "
            f"({t.slow_addition:+} for one more block) or `enlist` a classmate, who lowers the difficulty {helper}."
        ),
        Para("Quality multiplies a product's strength and an enchantment's days."),
    ]


def traits(play: Play) -> Page:
    t, books = play.tables, play.books
    adjusted = "rolls, attributes and AP prices" if books.bamomaki else "casts"
    breaking = (
        "`break curse` frees a person, or a thing they carry. It is Tussle with the magic die, against the "
        f"curse's difficulty divided by {t.curse_divisor}."
    )
    return [
        Para(
            "Your ancestry, the perks of friendship, enchantments, curses and lasting hurts are all traits. They "
            f"adjust {adjusted}, and a few give you a spell. Some apply only at certain times, and some wear off."
        ),
        Para(
            "Each shows by name in the arithmetic of any roll it adds to."
            + f" None lifts an attribute above {t.attribute_max}. `heal` can remove a curse or a hurt." * books.bamomaki
        ),
        Para(breaking * books.teens_on_mana),
    ]
