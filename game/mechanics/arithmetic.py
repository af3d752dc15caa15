"""Rolls with their sums shown, and odds and costs as an option states them."""

from game.content import conditions
from game.content.conditions import Clause, Expression
from game.content.facts import FACTS, SAME, SUM
from game.content.grammar import a
from game.content.schema.magic import AMOUNTS, Component, Item, Power, Spell
from game.content.schema.values import TIE
from game.mechanics import facts, rolls, tag_solutions
from game.rules import combat
from game.rules.names import ATTRIBUTES
from game.text import names
from game.text.names import noun, signed
from game.text.page import Para
from game.world.events import Roll
from game.world.frames import Fight, Test
from game.world.person import PLAYER, Held
from game.world.play import Play

_TERMS = {"attribute": "", "exhaustion": "exhausted"}
_CHECK_PURPOSES = {"surge": "for more AP", "dodge": "to dodge", "opposed": "to hold opposing elements"}


def percent(chance: float) -> str:
    """Rounding never makes a thing look certain or impossible."""
    return "<1%" if 0 < chance < 0.01 else ">99%" if 0.99 < chance < 1 else f"{round(chance * 100)}%"


def _term(play: Play, name: str, amount: int) -> str:
    label = noun(play, "trait", name) if name in play.content.traits else _TERMS.get(name, name)
    label = noun(play, "status", name).lower() if label == name and name in play.content.statuses else label
    return f"{'−' if amount < 0 else '+'} {abs(amount)} {label}".rstrip()


def _faces(faces: list[int]) -> str:
    return f"[{'+'.join(map(str, faces))}]"


def _learning(play: Play, roll: Roll) -> str:
    pairs = " then ".join(f"[{a}, {b}]" for a, b in zip(roll.dice[::2], roll.dice[1::2], strict=True))
    terms = "".join(f" {_term(play, name, amount)}" for name, amount in roll.modifiers.items())
    return f"Learning  2d20 {pairs}{terms}, both to beat {roll.target}: {'learned' if roll.success else 'not yet'}"


def roll_line(play: Play, roll: Roll) -> Para:
    if roll.rule == "learn":
        return Para(_learning(play, roll), "good" if roll.success else "bad", 2, True)
    if not roll.dice:
        return Para(f"{names.rolled(play, roll.stat)}  not attempted: failed", "bad", 2, True)
    parts = [f"half of d{roll.die} {_faces(roll.dice)}" if roll.took_time else f"d{roll.die} {_faces(roll.dice)}"]
    parts += [f"+ magic d{play.tables.magic_die} {_faces(roll.magic)}"] if roll.magic else []
    parts += [f"+ {roll.value}"] if roll.rule in ("attribute", "skill") else []
    parts += [_term(play, name, amount) for name, amount in roll.modifiers.items()]
    label = names.rolled(play, roll.stat) + (" again" if roll.reroll else "")
    if roll.actor != PLAYER:
        label = f"{names.capital(names.who(play, roll.actor))}, {label}"
    elif roll.reason in _CHECK_PURPOSES:
        label += f" {_CHECK_PURPOSES[roll.reason]}"
    elif status := play.content.statuses.get(roll.reason):
        label += " " + names.fill(play, status.purpose or f"against {status.name}")
    if roll.reason == rolls.UNOPPOSED:
        return Para(f"Casting  {parts[0]}; {a(str(play.tables.crit_roll))} is a critical", "roll", 2, True)
    text = f"{label}  {' '.join(parts)} = {roll.total}"
    if not roll.target:
        return Para(text + ", against a hidden d20" * (roll.rule in ("attack", "defence")), "roll", 2, True)
    verdict = ("passed" if roll.success else "failed") + (f", {roll.band}" if roll.band else "")
    return Para(f"{text} against {roll.target}: {verdict}", "good" if roll.success else "bad", 2, True)


def odds_of(play: Play, test: Test) -> str:
    """What is rolled, against what, and the player's chance."""
    player = play.player
    if test.rule == "learn":
        return f"rating {test.target}: {percent(rolls.chance(play, player, test))}"
    die = f" d{rolls.sides(player, test)}{' + magic' if test.magic else ''}" if test.rule == "cast" else ""
    text = f"{names.rolled(play, test.stat)}{die} v {test.target}: {percent(rolls.chance(play, player, test))}"
    if rolls.better_slow(play, player, test):
        text += f", or {percent(rolls.chance(play, player, test, True))} taking time"
    return text


_UNTOLD = "something you have not done or found out"
_UNDONE = "something to have gone differently"


def _subject(play: Play, name: Clause) -> str:
    """What the player would call a number, or nothing if it is not theirs to know."""
    need = FACTS[name.fact].need
    if (name.key and not need) or (name.fact == "counter" and play.content.counters[name.key].quiet):
        return ""
    kind, phrase = need or ("attribute" if name.fact in ATTRIBUTES else "word", "{}")
    return phrase.format(noun(play, kind, name.key or name.fact))


def _sum_need(play: Play, clause: Clause) -> str:
    subjects = {each.name: _subject(play, each) for _, each in conditions.terms(clause)}
    wording = subjects | {">=": "at least", ">": "above", "<=": "at most", "<": "below", "==": "equal to", "!=": "not"}
    return " ".join(wording.get(word, word) for word in str(clause).split()) if all(subjects.values()) else _UNTOLD


def _clause_need(play: Play, clause: Clause) -> str:
    if clause.fact == SUM:
        return _sum_need(play, clause)
    if clause.fact in ("leader", "yours") and clause.value != TIE:
        place = "in the lead" if clause.fact == "leader" else "yours"
        return f"{noun(play, 'counter', str(clause.value))} {'to' if clause.op == '==' else 'not to'} be {place}"
    if clause.fact == SAME or FACTS[clause.fact].wordy:
        return _UNTOLD
    if clause.fact == conditions.ROLE:
        return f"things to be different for {names.who(play, play.meant_by(conditions.about_someone(clause.key)[0]))}"
    if isinstance(clause.value, str):
        return f"{clause.fact} {'to be' if clause.op == '==' else 'other than'} {names.spaced(clause.value)}"
    if not (subject := _subject(play, clause)):
        return _UNTOLD
    if (clause.op, clause.value) == ("!=", 0) or (clause.fact, clause.value) == ("has", 1):
        return "a content familiar" if clause.fact == "cared" else subject
    if clause.fact == "rank":
        return f"{names.rank(max(0, min(4, clause.value + (clause.op == '>'))))} rank in {subject}"
    bound = {">=": "{}", ">": "above {}", "<=": "{} or less", "<": "below {}", "==": "{}", "!=": "not {}"}[clause.op]
    priced = clause.name == "money"
    wanted = bound.format(names.pennies(clause.value)) if priced else f"{subject} {bound.format(clause.value)}"
    return f"{wanted} ({'now' if clause.fact == 'counter' else 'you have'} {facts.value(play, clause)})"


def _need(play: Play, expression: Expression) -> str:
    if isinstance(expression, Clause):
        return _clause_need(play, expression)
    parts = list(dict.fromkeys(_need(play, part) for part in expression.parts))
    if expression.join == "not":
        return _UNDONE if parts[0] == _UNTOLD else f"not {parts[0]}"
    return names.listed(parts, expression.join)


def needs(play: Play, condition: str) -> str:
    """The unmet parts of a condition, in words."""
    unmet = [part for part in conditions.requirements(conditions.parse(condition)) if not play.holds(str(part))]
    return "needs " + names.listed(list(dict.fromkeys(_need(play, part) for part in unmet)))


def _tags(play: Play, power: Power, held: Held | None) -> str:
    """The obstacles that a power answers, as in "good for reveal or decode (potency 5) on writing"."""
    by_potency: dict[str, list[str]] = {}
    for tag in power.tags:
        potency = f" (potency {tag_solutions.potency(play, play.player, power, tag, held)})" if power.potency else ""
        by_potency.setdefault(potency, []).append(noun(play, "tag", tag))
    uses = names.listed([names.listed(tags, "or") + potency for potency, tags in by_potency.items()], "or")
    return f"good for {uses}" + (f" on {names.listed(list(power.works_on), 'or')}" if power.works_on else "")


def power_summary(play: Play, power: Power, held: Held | None = None, fight: Fight | None = None) -> str:
    """What a spell, component or item does, at the player's skill. In a fight, any ward counts and tags do not."""
    warded = fight is not None and fight.warded
    amounts = {
        "healing" if each == "heal" else each: combat.through_ward(
            play.tables, tag_solutions.strength(play.player, power, each, held), warded
        )
        for each in AMOUNTS
    }
    parts = [f"{number} {label}" for label, number in amounts.items() if number]
    parts += (
        [noun(play, "element", power.element)]
        if power.element != "none" and (power.damage or isinstance(power, Component))
        else []
    )
    parts += [noun(play, "status", status) for status in power.status] + [
        f"ends {noun(play, 'status', status)}" for status in power.cure
    ]
    numbers = {"pushes {}": power.push, "slows by {} AP": power.slow, "jumps {}": power.blink, "area {}": power.area}
    parts += [label.format(number) for label, number in numbers.items() if number]
    parts += [f"range {power.range}"] if power.range > 1 and (parts or isinstance(power, Component)) else []
    parts += [f"conjures {noun(play, 'item', power.conjure)}"] if power.conjure else []
    parts += [f"gives {noun(play, 'trait', power.trait)}"] if power.trait else []
    parts += [f"weapon {signed(power.weapon)}"] if isinstance(power, Item) and power.weapon else []
    parts += [f"potency {signed(power.potency)}"] if power.potency and not power.tags else []
    parts += [_tags(play, power, held)] if power.tags and fight is None else []
    parts += [f"quality {held.quality}%"] if held and held.quality != 100 else []
    return ", ".join(parts)


def spell_summary(play: Play, spell: Spell) -> str:
    """What a spell does, after its cost if there are AP to pay."""
    return (f"{spell_cost(spell)}; " if play.books.bamomaki else "") + power_summary(play, spell)


def spell_cost(spell: Spell) -> str:
    turns = f" and {names.counted(spell.turns, 'turn')}" if spell.turns else ""
    return f"{spell.ap} AP{turns}{', with a Will check' if spell.opposed else ''}"
