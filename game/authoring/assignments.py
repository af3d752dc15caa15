"""`set`: changing what a condition reads."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, cast

from game.authoring import staging, typed_conditions
from game.content.conditions import KEYED, OPERATORS, PLAIN, WORDS, Clause, Expression
from game.content.phrases import as_id
from game.content.problems import Refused, suggestion
from game.content.timing import CLOCK_FACTS
from game.fsm.game import Game
from game.mechanics import effects, facts, inventory, relationships, stats
from game.rules.names import ATTRIBUTES, RANKS, SKILLS, Attribute, Die, Skill
from game.world.frames import Confrontation, Fight
from game.world.person import PLAYER, Held
from game.world.play import Play

MOST = 1_000_000
_MOST_CARRIED = 1000
_YES_OR_NO = {"": 1, "yes": 1, "true": 1, "on": 1, "no": 0, "false": 0, "off": 0}
_NAMED = _YES_OR_NO | {"none": 0} | {name: level for level, name in enumerate(RANKS, 1)}
_MARKS = ("seen", "failed", "missed", "attended", "made", "clue", "found", "won", "lost", "spared", "did")
_FOLLOWS = {
    "weekend": "day", "during": "week", "friends": "bond.ID", "rivals": "bond.ID", "clues": "clue.ID",
    "spells": "knows.ID", "secrets": "found.ID", "can": "knows.ID or has.ID", "average": "grade.ID",
}  # fmt: skip
"""Facts that are worked out from others."""
_STORY = (*_MARKS, "flag", "weather", "place", "bond", "step", "here")
"""What can be set without touching the character's sheet."""


class Setter(NamedTuple):
    """How to set a number, and its limits."""

    write: Callable[[Play, str, int], object]
    limits: Callable[[Play], tuple[int, int]] = lambda play: (0, MOST)


def _switch(on: Callable[[Play, str], object], off: Callable[[Play, str], object]) -> Setter:
    return Setter(lambda play, key, value: (on if value else off)(play, key), lambda play: (0, 1))


def _count(table: dict[str, int], key: str, value: int) -> None:
    table[key] = value
    if not value:
        del table[key]


def _field(name: str) -> Callable[[Play, str, Any], None]:
    return lambda play, key, value: setattr(play.player, name, value)


def _mark(kind: str) -> Setter:
    return Setter(lambda play, key, value: _count(play.state.marks, f"{kind}.{key}", value))


def _seen(play: Play, scene: str, value: int) -> None:
    """A scene that is not seen may be played again."""
    _count(play.state.marks, f"seen.{scene}", value)
    play.state.played.pop(scene, None)
    if value:
        play.state.played[scene] = play.tick


def _attribute(play: Play, key: str, value: int) -> None:
    """Conditions read an attribute with its traits counted, so that is what is set, as nearly as can be."""
    player, name = play.player, cast(Attribute, key)

    def distance(base: int) -> tuple[int, int]:
        player.attributes[name] = base
        return abs(stats.attribute(play, player, name) - value), abs(base - value)

    player.attributes[name] = min(range(1, play.tables.attribute_max + 1), key=distance)
    stats.change_hp(play, player, 0)


def _die(play: Play, key: str, sides: int) -> None:
    if sides not in play.tables.skill_dice:
        raise Refused(f"A skill die is one of {', '.join(map(str, play.tables.skill_dice))}. Choose one of those.")
    play.player.dice[cast(Die, key)] = sides


def _rank(play: Play, subject: str, level: int) -> None:
    _count(play.player.study, subject, play.tables.rank_points[RANKS[level - 1]] if level else 0)


def _has(play: Play, item: str, number: int) -> None:
    player = play.player
    more = number - inventory.count(player.bag, item)
    if more > 0:
        inventory.add(player, Held(item, more))
    for _ in range(-more):
        inventory.take(play, player, item)


def _recipe(play: Play, recipe: str, known: int) -> None:
    play.player.recipes = [each for each in play.player.recipes if each != recipe] + [recipe] * known


def _drop(play: Play, course: str) -> None:
    if course == play.course:
        raise Refused("You are in that class. Finish it first.")
    play.player.courses.pop(course, None)


def _take(play: Play, course: str) -> None:
    if play.course and course not in play.player.courses:
        raise Refused("You are in a class. Finish it before changing your timetable.")
    staging.enrol(play, course)


def _studied(play: Play, course: str, value: int) -> None:
    _take(play, course)
    play.player.courses[course].studied = bool(value)


def _grade(play: Play, course: str, mark: int) -> None:
    _take(play, course)
    record = play.player.courses[course]
    record.passed = record.attended = record.solved = mark
    record.credit = mark * play.tables.credit_span
    record.checks = record.meetings = record.tasks = 100


def _bond(play: Play, name: str, value: int) -> None:
    person = play.person(name)
    relationships.feel(play, person, PLAYER, value - person.feelings.get(PLAYER, 0))


def _here(play: Play, name: str, value: int) -> None:
    person = play.person(name)
    relationships.bring(play, person)
    if value:
        person.down_until = 0
    else:
        person.place = next((place for place in play.campaign.places if place != person.place), person.place)


def _standing(play: Play, key: str, place: int) -> None:
    others = [name for name in play.state.ranking or (person.id for person in play.students) if name != PLAYER]
    play.state.ranking = [*others[: place - 1], PLAYER, *others[place - 1 :]]


def _hp_limits(play: Play) -> tuple[int, int]:
    return int(bool(play.within(Fight) or play.within(Confrontation))), stats.max_hp(play, play.player)


_SETTERS: dict[str, Setter] = {
    **{kind: _mark(kind) for kind in _MARKS},
    **{name: Setter(_field(name)) for name in ("money", "points", "demerits", "absences", "knockouts")},
    "seen": Setter(_seen),
    "hp": Setter(_field("hp"), _hp_limits),
    "essence": Setter(_field("essence"), lambda play: (0, play.tables.essence_max)),
    "attribute": Setter(_attribute, lambda play: (1, play.tables.attribute_max)),
    "skill": Setter(
        lambda play, key, value: play.player.skills.update({cast(Skill, key): value}),
        lambda play: (0, play.tables.skill_max),
    ),
    "die": Setter(_die),
    "rank": Setter(_rank, lambda play: (0, len(RANKS))),
    "flag": Setter(lambda play, key, value: _count(play.state.flags, key, value), lambda play: (-MOST, MOST)),
    "knows": _switch(
        lambda play, key: effects.learn(play, play.player, key), lambda play, key: play.player.spells.pop(key, None)
    ),
    "has": Setter(_has, lambda play: (0, _MOST_CARRIED)),
    "recipe": Setter(_recipe, lambda play: (0, 1)),
    "trait": _switch(
        lambda play, key: stats.gain_trait(play, play.player, key),
        lambda play, key: stats.lose_trait(play, play.player, key),
    ),
    "mana": Setter(lambda play, key, value: setattr(play.player, "drained", not value), lambda play: (0, 1)),
    "cared": _switch(
        lambda play, key: play.wait(play.player, "cared", days=1), lambda play, key: play.player.waits.pop("cared", 0)
    ),
    "takes": _switch(_take, _drop),
    "studied": Setter(_studied, lambda play: (0, 1)),
    "grade": Setter(_grade, lambda play: (0, 100)),
    "standing": Setter(_standing, lambda play: (1, len(play.students) + 1)),
    "bond": Setter(_bond, lambda play: (-relationships.LIMIT, relationships.LIMIT)),
    "step": Setter(
        lambda play, key, value: _count(play.state.steps, key, value), lambda play: (0, len(play.minds.bond_steps))
    ),
    "here": Setter(_here, lambda play: (0, 1)),
}


def _place(play: Play, place: str) -> None:
    if play.open_place(place) != place:
        raise Refused(f"This week {place} is shut. Its business has moved to {play.open_place(place)}.")
    play.player.place = place


def _familiar(play: Play, kind: str) -> None:
    play.player.familiar, play.player.familiar_name = kind, play.content.familiars[kind].pet_name


def _ancestry(play: Play, trait: str) -> None:
    if play.content.traits[trait].kind != "ancestry":
        raise Refused(f"'{trait}' is not an ancestry. Try `set trait.{trait}`.")
    stats.lose_trait(play, play.player, play.player.ancestry)
    stats.gain_trait(play, play.player, trait)
    play.player.ancestry = trait


_WORDS: dict[str, Callable[[Play, str], None]] = {
    "place": _place,
    "familiar": _familiar,
    "ancestry": _ancestry,
    "element": lambda play, word: setattr(play.player, "element", word),
    "fear": lambda play, word: setattr(play.player, "fear", word),
    "weather": lambda play, word: setattr(play.state, "weather", word),
}


def subject(play: Play, name: str) -> Clause:
    """The fact that a typed name means. A skill needs no `skill.` before it."""
    fact, _, key = as_id(name).partition(".")
    if not key and fact in (*ATTRIBUTES, *SKILLS):
        return Clause("attribute" if fact in ATTRIBUTES else "skill", fact, "!=", 0)
    if not key and fact in KEYED:
        raise Refused(f"Say which, as in `set {fact}.some_id`.")
    if fact not in (names := KEYED if key else (*PLAIN, *WORDS)):
        hint = suggestion(fact, names, f"For a flag, write flag.{key or fact}.")
        raise Refused(f"'{name}' is not something that a condition reads. {hint}")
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
    play, fact, value = game.play, name.fact, "_".join(value.casefold().split())
    if fact in ("week", "date", "day", "block"):
        staging.live_until(game, _later_tick(play, fact, as_id(value) if fact in WORDS else value or "?"))
    elif fact in _WORDS:
        if not value:
            example = next(iter(typed_conditions.ids(play, WORDS[fact])), "some_id")
            raise Refused(f"Say which, as in `set {fact} {example}`.")
        _WORDS[fact](play, typed_conditions.known(play, WORDS[fact], as_id(value)))
    elif setter := _SETTERS.get(fact):
        countable = fact in (*_MARKS, "flag", "has") or setter.limits(play) == (0, 1)
        setter.write(play, name.key, _number(name.name, value or ("" if countable else "?"), *setter.limits(play)))
    else:
        instead = f"Set {_FOLLOWS[fact]} instead." if fact in _FOLLOWS else "It comes of playing."
        raise Refused(f"{name.name} cannot be set. {instead}")


def _repairs(play: Play, expression: Expression, wanted: bool = True) -> Iterator[tuple[Clause, str]]:
    """Values that would make a condition come out as wanted, for as long as it does not."""
    if not isinstance(expression, Clause):
        for part in expression.parts:
            if typed_conditions.holds(play, expression) != wanted:
                yield from _repairs(play, part, wanted != (expression.join == "not"))
    elif typed_conditions.holds(play, expression) != wanted and expression.fact not in CLOCK_FACTS:
        value = expression.value
        if expression.fact == "clues":
            for clue in play.content.clues:
                if typed_conditions.holds(play, expression) != wanted:
                    yield Clause("clue", clue, "!=", 0), str(int(wanted == (expression.op in (">", ">=", "!="))))
            return
        near = (
            typed_conditions.ids(play, WORDS[expression.fact])
            if isinstance(value, str)
            else (value, value + 1, value - 1)
        )
        fitting = (each for each in near if OPERATORS[expression.op](each, value) == wanted)
        yield from ((subject(play, expression.name), str(each)) for each in [*fitting][:1])


def satisfy(game: Game, requirements: tuple[Expression, ...], keep_sheet: bool) -> list[str]:
    """Set what can be set to make all the requirements hold, and say what was."""
    changed = []
    for name, value in (repair for each in requirements for repair in _repairs(game.play, each)):
        if name.fact in _STORY or not keep_sheet:
            before = facts.value(game.play, name)
            try:
                assign(game, name, value)
            except Refused:
                continue
            if facts.value(game.play, name) != before:
                changed.append(typed_conditions.values(game.play, name))
    return changed
