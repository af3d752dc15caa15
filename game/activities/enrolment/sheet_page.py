"""The player's character sheet and status line, as text."""

from game.activities.combat import blows
from game.activities.lesson import lessons
from game.content.grammar import stopped
from game.content.phrases import stated_pronouns
from game.mechanics import counters, rolls, stats, tag_solutions
from game.mechanics import inventory as belongings
from game.mechanics.arithmetic import percent
from game.rules import checks
from game.rules.names import ATTRIBUTES
from game.text import names
from game.text.names import counted, noun, signed, stat
from game.text.page import Page, Table, item, title
from game.text.traits import trait_with_summary
from game.world.frames import Fight
from game.world.play import Play

DICE_USES = {
    "smart": "reveal, decode or foresee on the spot", "charm": "fool, calm or sway", "grit": "protect or dispel",
    "vigor": "move or hold things", "tussle": "attack or break", "flight": "hide, evade or travel",
}  # fmt: skip


def _limit(play: Play) -> int:
    return stats.endurance(play, play.player) * play.tables.kg_per_endurance


def load(play: Play) -> str:
    return f"{names.kilos(belongings.load(play, play.player))}/{_limit(play)} kg"


def status_line(play: Play) -> str:
    """How the player is, and what they have to spend. In a fight that is AP, and not points or pennies."""
    player, fight = play.player, play.within(Fight)
    own = next((each for each in fight.fighters if each.id == player.id), None) if fight else None
    health, books = stats.health(play, player.hp), play.books
    parts = [f"HP {player.hp}/{stats.max_hp(play, player)}" if books.bamomaki else names.capital(health)]
    parts += [f"AP {own.ap}"] if own else []
    parts += [f"Essence {player.essence}"] if books.teens_on_mana else []
    if not own:
        parts += [f"Points {player.points}"] if books.bamomaki else []
        parts += [f"{player.money}p", *counters.status_parts(play)]
        parts += [load(play)] if books.bamomaki else []
    parts += (
        [names.status(play, *each) for each in player.statuses.items()]
        + ["Exhausted"] * player.exhausted
        + ["No mana"] * player.drained
    )
    if play.tick + 1 < play.campaign.ticks and not (play.state.closing or fight):
        session = lessons.due(player, play.campaign.moment(play.tick + 1))
        parts += [f"Next: {noun(play, 'course', session.course) if session else names.block_name(play, play.tick + 1)}"]
    return "  ".join(parts)


_CHECKS = "A check is a d20, plus the score, plus the modifier in brackets."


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
        "strength": f"hits for {blows.attack_power(play, player, None, melee=True)}",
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
    raised = [
        f"{noun(play, 'skill', skill)} {levels[skill]}"
        for skill in play.content.skills
        if levels[skill] != play.tables.skill_start
    ]
    return ", ".join([*raised, f"{'the rest' if raised else 'all'} {play.tables.skill_start}"][: len(levels)])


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
        "Skills": skills(play) if play.books.bamomaki else "",
        "Dice": dice(play) if play.books.teens_on_mana else "",
        "Ranks": ranks(play),
        "Element": noun(play, "element", player.element) if play.books.bamomaki else "",
        "Fear": noun(play, "fear", player.fear) if player.fear else "",
        "Familiar": _familiar(play),
        "Traits": "; ".join(trait_with_summary(play, name) for name in dict.fromkeys((*player.traits, *player.worn))),
        "Courses": ", ".join(noun(play, "course", course) for course in player.courses),
        "To spend": ", ".join(counted(number, what) for what, number in unspent.items() if number),
        "Demerits": f"{player.demerits} ({play.tables.demerits_per_detention} make a detention)"
        * bool(player.demerits),
    }
    scores: Page = [attributes(play), item(_CHECKS, "dim")] if play.books.bamomaki else []
    return [
        title(f"{player.name} ({stated_pronouns(player.pronouns)})"),
        item(status_line(play)),
        *scores,
        Table([(label, text) for label, text in facts.items() if text], ("dim", "")),
    ]


def first_look(play: Play) -> Page:
    """What a newcomer needs of their sheet: what they are best and worst at, and what each is rolled for."""
    player, rows = play.player, []
    if play.books.bamomaki:
        ranked = sorted(ATTRIBUTES, key=lambda name: -stats.attribute(play, player, name))
        for name in dict.fromkeys(("intellect", *ranked[:2], ranked[-1])):
            rows.append((f"{stat(name)} {stats.attribute(play, player, name)}", meaning(play, name)))
        for skill in sorted(player.skills, key=lambda name: -player.skills[name])[:2]:
            uses = names.fill(play, play.content.skills[skill].text)
            rows.append((f"{noun(play, 'skill', skill)} {player.skills[skill]}", f"a skill, for {uses}"))
    if play.books.teens_on_mana:
        die = max(player.dice, key=player.dice.__getitem__)
        rows.append((f"{stat(die)} d{player.dice[die]}", f"your best die, rolled to {DICE_USES[die]}"))
    courses = names.listed([noun(play, "course", course) for course in player.courses])
    return [
        title(f"{player.name} ({stated_pronouns(player.pronouns)})"),
        Table(rows, ("roll", "dim")),
        item(stopped(f"You take {courses}") + " `sheet` shows the rest." if courses else "`sheet` shows the rest."),
    ]
