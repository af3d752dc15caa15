"""`set`: changing what a condition reads."""

import re
from collections.abc import Iterator

from game.authoring import staging, typed_conditions
from game.content.conditions import KEYED, OPERATORS, PLAIN, WORDS, Clause, Expression, is_reserved, terms
from game.content.facts import FACTS, SAME, SUM
from game.content.phrases import as_id
from game.content.problems import Refused, suggestion
from game.content.schema.scripts import WORD
from game.content.timing import CLOCK_FACTS
from game.fsm.game import Game
from game.mechanics import facts, relationships
from game.rules.names import ATTRIBUTES, RANKS
from game.world.play import Play

_YES_OR_NO = {"": 1, "yes": 1, "true": 1, "on": 1, "no": 0, "false": 0, "off": 0}
_NAMED = _YES_OR_NO | {"none": 0} | {name: level for level, name in enumerate(RANKS, 1)}


def subject(play: Play, name: str) -> Clause:
    """The fact that a typed name means. A skill needs no `skill.` before it."""
    fact, _, key = as_id(name).partition(".")
    if not key and fact in (*ATTRIBUTES, *play.content.skills):
        return Clause("attribute" if fact in ATTRIBUTES else "skill", fact, "!=", 0)
    if not key and fact in KEYED:
        raise Refused(f"Say which, as in `set {fact}.some_id`.")
    if fact not in (names := KEYED if key else (*PLAIN, *WORDS)):
        hint = suggestion(fact, names, f"For a flag, write flag.{key or fact}.")
        raise Refused(f"'{name}' is not something that a condition reads. {hint}")
    if fact == "chance":
        raise Refused("A chance is rolled each day, and cannot be set. Try another day or --seed.")
    return Clause(fact, key and typed_conditions.known(play, KEYED[fact], key), "!=", 0)


def _number(name: str, text: str, least: int, most: int) -> int:
    number = int(text.removeprefix("d")) if re.fullmatch(r"[-+d]?[0-9]{1,9}", text) else _NAMED.get(text)
    if number is None or not least <= number <= most:
        wanted = "yes or no" if (least, most) == (0, 1) else f"a whole number from {least} to {most}"
        raise Refused(f"Set {name} to {wanted}.")
    return number


def _later_tick(play: Play, fact: str, text: str) -> int:
    campaign = play.campaign
    if fact in ("week", "date"):
        length = campaign.per_week if fact == "week" else campaign.per_day
        tick = (_number(fact, text, 1, campaign.ticks // length) - 1) * length
    else:
        word, coming = typed_conditions.known(play, WORDS[fact], text), range(play.tick + 1, campaign.ticks)
        starts = (each for each in map(campaign.moment, coming) if fact == "block" or not each.tick % campaign.per_day)
        tick = next((each.tick for each in starts if word == (each.day if fact == "day" else each.block.id)), 0)
    if tick <= play.tick:
        raise Refused("Time only goes forward, and only as far as the end of term. `undo`, or start with --week.")
    return tick


def assign(game: Game, name: Clause, value: str) -> None:
    """Make a fact stand at a typed value, or raise Refused. Moving the clock lives the time between by routine."""
    typed_conditions.require_in_play(game.play, name)
    play, fact, value = game.play, name.fact, "_".join(value.casefold().split())
    if fact in ("week", "date", "day", "block"):
        staging.live_until(game, _later_tick(play, fact, as_id(value) if fact in WORDS else value or "?"))
    elif (write := facts.ACCESS[fact].write) is None:
        instead = f"Set {FACTS[fact].follows} instead." if FACTS[fact].follows else "It comes of playing."
        raise Refused(f"{name.name} cannot be set. {instead}")
    elif name.words:
        if not value:
            example = next(iter(typed_conditions.ids(play, name.words)), "some_id")
            raise Refused(f"Say which, as in `set {name.written} {example}`.")
        write(play, name.key, typed_conditions.known(play, name.words, as_id(value)))
    elif (
        fact == "flag"
        and value[:1].isalpha()
        and typed_conditions.ids(play, f"{WORD}.{name.key}")
        and not is_reserved(value)
    ):
        assign(game, Clause(WORD, name.key, "!=", 0), value)
    else:
        limits = facts.limits(play, fact)
        countable = FACTS[fact].earned or FACTS[fact].kept == "tally" or limits == (0, 1)
        write(play, name.key, _number(name.name, value or ("" if countable else "?"), *limits))


def _compound_repairs(play: Play, clause: Clause, wanted: bool) -> Iterator[tuple[Clause, str]]:
    """For each name of a sum or a pair in turn, the value that would make up the whole difference."""
    names = terms(clause)
    for position, (sign, name) in enumerate(names):
        if typed_conditions.holds(play, clause) == wanted or name.fact in (*CLOCK_FACTS, "chance"):
            continue
        if clause.fact == SUM:
            totals = (int(clause.value) + step for step in (0, 1, -1))
            total = next(each for each in totals if OPERATORS[clause.op](each, clause.value) == wanted)
            short = total - int(facts.value(play, clause))
            yield subject(play, name.name), str(int(facts.value(play, name)) + sign * short)
        else:
            other, alike = facts.value(play, names[1 - position][1]), OPERATORS[clause.op](1, 0) == wanted
            fitting = (each for each in typed_conditions.ids(play, name.words) if (each == other) == alike)
            yield from ((name, each) for each in [*fitting][:1])


def _contributions(play: Play, clause: Clause, wanted: bool) -> list[tuple[str, str, int]]:
    """For a number that is worked out from others: those, each with a value that moves it the wanted way."""
    if isinstance(clause.value, str):
        return []
    fact, now = clause.fact, int(facts.value(play, clause))
    fitting = [n for n in range(clause.value - 1, clause.value + 2) if OPERATORS[clause.op](n, clause.value) == wanted]
    up = fitting[-1] > now
    if counted := FACTS[fact].counts or ("knows" if fact == "spells" else ""):
        return [(counted, key, int(up)) for key in typed_conditions.ids(play, KEYED[counted])]
    if fact in ("friends", "rivals"):
        bond = play.minds.friend if fact == "friends" else play.minds.grudge
        return [("bond", person.id, bond * up) for person in play.students]
    if fact == "average":
        return [("grade", course, fitting[0 if up else -1]) for course in play.player.courses]
    if fact == "ahead":
        return [("standing", "", 1 if up else len(play.students) + 1)]
    if fact == "stories":
        return [("step", person.id, int(clause.key) * up) for person in relationships.with_stories(play)]
    if fact == "can":
        spells = [("knows", each.id, int(up)) for each in play.content.spells.values() if clause.key in each.tags]
        return spells + [("has", each.id, int(up)) for each in play.content.items.values() if clause.key in each.tags]
    return []


def _repairs(play: Play, expression: Expression, wanted: bool = True) -> Iterator[tuple[Clause, str]]:
    """Values that would make a condition come out as wanted, for as long as it does not."""
    if not isinstance(expression, Clause):
        for part in expression.parts:
            if typed_conditions.holds(play, expression) != wanted:
                yield from _repairs(play, part, wanted != (expression.join == "not"))
    elif expression.fact in (SUM, SAME):
        yield from _compound_repairs(play, expression, wanted)
    elif typed_conditions.holds(play, expression) != wanted and expression.fact not in (*CLOCK_FACTS, "chance"):
        value = expression.value
        if contributions := _contributions(play, expression, wanted):
            for fact, key, amount in contributions:
                if typed_conditions.holds(play, expression) != wanted:
                    yield Clause(fact, key, "!=", 0), str(amount)
            return
        near = typed_conditions.ids(play, expression.words) if isinstance(value, str) else (value, value + 1, value - 1)
        fitting = (each for each in near if OPERATORS[expression.op](each, value) == wanted)
        name = subject(play, expression.name) if expression.fact in ATTRIBUTES else expression
        yield from ((name, str(each)) for each in [*fitting][:1])


def satisfy(game: Game, requirements: tuple[Expression, ...], keep_sheet: bool) -> list[str]:
    """Set what can be set to make all the requirements hold, and say what was."""
    changed = []
    for name, value in (repair for each in requirements for repair in _repairs(game.play, each)):
        if FACTS[name.fact].story or not keep_sheet:
            before = facts.value(game.play, name)
            try:
                assign(game, name, value)
            except Refused:
                continue
            if facts.value(game.play, name) != before:
                changed.append(typed_conditions.values(game.play, name))
    return changed
