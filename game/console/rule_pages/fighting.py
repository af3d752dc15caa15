"""Bamomaki on the grid: movement, turns, attacks, statuses and what you carry."""

from game.console.rule_pages.wording import check, columns
from game.rules.tables import NO_LIMIT, Tables
from game.text.names import counted, noun, weaknesses
from game.text.page import Page, Para
from game.text.traits import status_summary
from game.world.play import Play


def elements(play: Play) -> Page:
    weak = {noun(play, "element", name): weaknesses(play, name) for name in play.content.elements}
    return [
        Para(f"Damage of an element that you are weak to is multiplied by {play.tables.weakness_multiplier}."),
        columns((name, f"weak to {other or 'nothing'}") for name, other in weak.items()),
        Para(
            "Your blows and throws carry your own element, and a spell carries its own. "
            "A status may add a weakness, but weakness counts only once however many reasons there are. "
            "You may have no element, and `attune` changes yours at the cost of a block."
        ),
    ]


def movement(t: Tables) -> Page:
    moves = [
        ("Step", f"{t.ap_costs['step']} AP", "to the next square, diagonals included"),
        ("Run", f"{t.ap_costs['run']} AP", f"{counted(t.run_length, 'square')} in a straight line"),
        ("Jump", f"{t.ap_costs['jump']} AP", f"{counted(t.jump_length, 'square')}, over gaps and low obstacles"),
    ]
    return [
        columns(moves),
        Para("`move to` a name finds the cheapest path and shows its price. Weight can slow you: see `rules weight`."),
        Para(
            "Walls block movement and sight. The ground may give a status: see `rules statuses`. A hazard deals "
            f"{t.hazard_damage} damage unless you pass {check(t, t.hazard_level, 'Dexterity')}, which costs no AP."
        ),
    ]


def turns(t: Tables) -> Page:
    cap = f", up to one turn's worth or {t.least_ap_bank}, whichever is more" if t.least_ap_bank < NO_LIMIT else ""
    least = f", and a student never has fewer than {t.least_student_ap}" if t.least_student_ap else ""
    return [
        Para(
            "Everyone rolls a d20 and goes in order, highest first; Dexterity breaks ties. Each turn brings "
            f"{t.ap_per_will} AP for each point of Will{least}. For a student, "
            f"{check(t, t.surge_level, 'Will')} adds {t.surge_ap} more. Unspent AP carry over{cap}."
        ),
        columns(
            [
                ("Attack", f"{t.ap_costs['attack']} AP"),
                ("Throw", f"{t.ap_costs['throw']} AP"),
                ("Dodge", f"{t.ap_costs['dodge']} AP"),
                ("Card", f"{t.ap_costs['card']} AP"),
                ("Item", f"{t.ap_costs['item']} AP, for a potion, canister or contraption"),
                ("Spell", "its own AP, in instalments if you are short"),
            ]
        ),
        Para("While you wait out a spell's turns you may act, but not start another spell."),
        Para(
            "A wind-up lands on the squares drawn `!`. A push only moves it; a move that says `spoils` or `break` "
            "ends it. A watchful foe sends back whatever is cast or used on them from a square drawn `x`."
        ),
        Para(
            "You may always yield, or flee by an exit. A fight is drawn after "
            f"{counted(t.quiet_rounds, 'round')} without damage, or at round {t.last_round}."
        ),
    ]


def attacks(t: Tables) -> Page:
    often = f" {counted(t.throws_per_fight, 'time')} a fight" if t.throws_per_fight < NO_LIMIT else ""
    return [
        Para(
            "Each side rolls a d20, and the defender has to beat the attacker to escape the hit. You never see "
            f"an opponent's die. Damage is {t.attack_per_strength} for each point of Strength, plus any weapon. A hit "
            f"whose die shows at least {t.crit_roll} multiplies damage by {t.crit_multiplier}, and so too a "
            "spell's healing, shield, push, slowing, leap and stacks."
        ),
        Para(
            f"With no ranged weapon or spell, you can throw something{often}, up to "
            f"{counted(t.throw_range, 'square')} along a clear line, for {t.throw_penalty} less attack power. A low "
            f"obstacle beside the defender, on the line of a ranged attack, gives {t.cover_bonus:+} defence."
        ),
        Para(
            f"Spend {t.ap_costs['dodge']} AP during your turn to ready a `dodge`. When a blow is next about to land, "
            f"{check(t, t.dodge_level, 'Dexterity')} gets you clear."
        ),
        Para(f"A ward, as in a school duel, divides damage, healing and shields by {t.ward_divisor}, rounding up."),
    ]


def equipment(t: Tables) -> Page:
    kit = {
        "Wand": "School issue.",
        "Books": "Let you study away from the library.",
        "Familiar": "Lends its knack once a day, so long as you `care` for it.",
        "Deck": f"Deals {counted(t.cards_per_day, 'one-use spell')} each morning. The cards go blank at dawn.",
        "Bracelet": "Takes you to the infirmary when you fall or `recall`. You lose the next block.",
    }
    return [
        columns(kit.items()),
        Para(
            f"You start with {counted(t.starting_money, 'penny', 'pennies')} and get {t.pocket_money} more each week. "
            f"The shop buys its goods back at {t.resale_percent}% of their price. For what you find or make it pays a "
            f"penny, and another for every {t.skill_per_penny} of the maker's skill. Your garden plot has "
            f"{counted(t.garden_beds, 'bed')} to `plant`."
        ),
    ]


def weight(play: Play) -> Page:
    t, books = play.tables, play.books
    return [
        Para(f"Your limit is {t.kg_per_endurance} kg for each point of Endurance."),
        columns(
            [
                ("Burdened", f"From {t.burden_percent}% of the limit, you cannot run or dodge."),
                ("Overloaded", f"Above the limit, each step or jump also costs {t.overload_ap} AP more."),
            ]
        ),
        Para(
            f"A burden gives {-t.burden_penalty:+} to Dexterity rolls, or twice that if you are overloaded."
            + " It does the same to Flight, and in a confrontation stops you fleeing or defending with Flight."
            * books.teens_on_mana
        ),
        Para("`stow` leaves things in your trunk, and `take` gets them out. Conjured things vanish after a day."),
    ]


def statuses(play: Play) -> Page:
    return [
        columns(
            (noun(play, "status", name), status_summary(play, each)) for name, each in play.campaign.statuses.items()
        ),
        Para(
            "The checks that end a status are made for you as your turn starts, and a stack fades as it ends. "
            "An action that a status stops still costs its AP."
        ),
        Para(
            "Away from the grid, each roll that you choose to make is a turn for a status that can stop it. "
            "Statuses wear off with the block or, if they outlast it, when you rest. Their damage comes in one go, "
            "and cannot fell you."
        ),
    ]
